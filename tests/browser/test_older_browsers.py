"""An iPad is spared the WebAssembly that crashes it, and too old a browser is told so."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import serving, wait_live
from tests.browser.hosts import as_ipad, engine_of, follow, rewriting, total

# Pyodide's two modules that use garbage collection, each known by what it exports.
WATCH_FOR_GC = b"""
self.usedGc = new Set();
const note = (bytes) => {
  const start = String.fromCharCode(...new Uint8Array(bytes.slice(0, 300)));
  for (const [name] of start.matchAll(/JsvError_Check|trampoline_call/g)) usedGc.add(name);
};
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (compile, _, [bytes]) => (note(bytes), compile(bytes)),
});
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [bytes]) => (note(bytes), new Module(bytes)),
});
"""
# What a browser from before Safari 15 makes of a private method.
NO_PRIVATE_METHODS = """window.Function = new Proxy(Function, {
  construct: (Function, [code]) => Function(code.replace("#", "# ")),
})"""


@pytest.mark.slow
@pytest.mark.parametrize(("ipad", "used"), [(True, 0), (False, 2)])
def test_only_an_ipad_goes_without_garbage_collection(visitor, site_dir, ipad, used):
    with serving(site_dir, rewriting("js/worker.js", lambda js: WATCH_FOR_GC + js)) as url:
        page = as_ipad(visitor, url=url) if ipad else visitor.new_page(url=url, has_touch=True)
        page.goto("score/?cards=5H+5C+5D+JS+5S")
        wait_live(page)
        expect(total(page)).to_have_attribute("data-total", "29")
        assert engine_of(page).evaluate("usedGc.size") == used


def test_a_browser_that_cannot_parse_the_modules_is_told_on_every_page(visitor, site_dir):
    with serving(site_dir, rewriting("js/widget.js", lambda js: js.replace(b"#", b"# "))) as url:
        page = visitor.new_page(url=url)
        page.add_init_script(NO_PRIVATE_METHODS)
        page.goto("score/")
        expect(page.locator(".crib-notice")).to_contain_text("too old")
        expect(total(page)).to_be_visible()
        follow(page, "rules/show/")
        told = page.locator("crib-widget .crib-notice", has_text="too old")
        expect(told).to_have_count(page.locator("crib-widget").count())
    visitor.problems[:] = [said for said in visitor.problems if not said.startswith("uncaught")]


def test_a_script_that_cannot_be_parsed_is_not_blamed_on_the_download(visitor, site_dir):
    with serving(site_dir, rewriting("pyodide.asm.js", lambda js: b"# " + js)) as url:
        page = visitor.open("score/", url=url, live=False)
        expect(page.locator(".crib-notice[data-kind=failed]")).to_contain_text("your browser")
    visitor.problems[:] = [said for said in visitor.problems if "SyntaxError" not in said]
