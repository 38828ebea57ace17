"""A host that can misbehave, and a few steps that the tests of the runtime share."""

import threading
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.driving import SUB_PATH, SiteHandler, eventually

WASM = "pyodide.asm.wasm"
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
NAMES = {"en": "Club", "fr": "Club"}  # for `offline.finish`, on a copy of the standard site
AUTOPLAY = Path(__file__).with_name("autoplay.js").read_text("utf-8")


def host():
    """A new handler class, which a test may break and mend while it serves."""

    class Host(SiteHandler):
        served = []  # noqa: RUF012 - paths within the site
        down = False
        cut_short = spoilt = missing = held = "nothing"  # the end of a path
        let_go = threading.Event()  # sends the second half of the file that is held
        wrong_types = False

        def do_GET(self):  # noqa: N802
            self.file = urlsplit(self.path).path.removeprefix(SUB_PATH)
            if self.down:
                return
            self.served.append(self.file)
            if self.file.endswith(self.missing):
                self.send_error(404)
            else:
                super().do_GET()

        def guess_type(self, path):
            wrong = self.wrong_types and path.endswith((".wasm", ".zip", ".mjs"))
            return "text/plain" if wrong else super().guess_type(path)

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")  # only the site's own keeping counts
            super().end_headers()

        def copyfile(self, source, out):
            content = source.read()
            if self.file.endswith(self.cut_short):
                content = content[: len(content) // 2]
            if self.file.endswith(self.held):
                out.write(content[: len(content) // 2])
                self.let_go.wait(120)
                content = content[len(content) // 2 :]
            out.write(content[::-1] if self.file.endswith(self.spoilt) else content)

    return Host


def rewriting(ending, rewrite):
    """A `host` that passes each file whose name has this ending through `rewrite`."""

    class Host(host()):
        def send_header(self, name, value):
            if name != "Content-Length":
                super().send_header(name, value)

        def copyfile(self, source, out):
            content = source.read()
            out.write(rewrite(content) if source.name.endswith(ending) else content)

    return Host


def follow(page, path):
    """Click a link to `path` in the site, and wait for the page to be replaced."""
    page.evaluate(
        """(path) => {
          const main = document.querySelector("main");
          main.dataset.left = "";
          const root = document.querySelector("link[rel=manifest]").href;
          const link = Object.assign(document.createElement("a"), { href: new URL(path, root) });
          main.append(link);
          link.click();
        }""",
        path,
    )
    page.wait_for_selector("main:not([data-left])")


def total(page):
    return page.locator("[data-total]").first


def engine_of(page):
    (worker,) = (worker for worker in page.workers if worker.url.endswith("/js/worker.js"))
    return worker


KEPT_SNAPSHOT = """async () => {
  const name = (await caches.keys()).find((name) => name.includes("snapshot"));
  const cache = name && (await caches.open(name));
  return cache && [cache, ...(await cache.keys())];
}"""


# Whether the offline copy has all the files of the page's language.
LANGUAGE_KEPT = """async () => {
  const worker = navigator.serviceWorker.controller;
  if (!worker) return false;
  window.listed ??= await (await fetch(worker.scriptURL, { cache: "force-cache" })).text();
  const { id, languages } = JSON.parse(/RELEASE = (.*);/.exec(listed)[1]);
  const { files } = languages.find(({ code }) => code === document.documentElement.lang);
  const cache = await caches.open(`cribengine:${new URL("./", worker.scriptURL).pathname}:${id}`);
  const kept = (await cache.keys()).map(({ url }) => url.split("?v=")[1]);
  return Object.values(files).every((version) => kept.includes(version));
}"""


def wait_for_snapshot(page):
    is_kept = f"async () => (await ({KEPT_SNAPSHOT})())?.length > 1"
    eventually(page, lambda: page.evaluate(is_kept))


def wait_for_language(page):
    eventually(page, lambda: page.evaluate(LANGUAGE_KEPT))


def table(page):
    """The game as it is shown: its stage, its scores and its cards."""
    return page.locator("[data-stage], [data-score], [data-card]").evaluate_all(
        "(parts) => parts.map(({ dataset }) => dataset.stage ?? dataset.score ?? dataset.card)"
    )


def move(page):
    """Make the first move on offer, and wait until the computer has had its turn."""
    before = page.locator(".crib-body").inner_html()
    page.locator("button[data-move]:enabled").first.dispatch_event("click")
    page.wait_for_function(
        """(before) => document.querySelector(".crib-body").innerHTML !== before
          && !document.querySelector("[data-then]")""",
        arg=before,
    )


def get_into_the_game(page):
    page.wait_for_selector("[data-stage]:not(:has([data-then]))")
    while not page.locator("[data-busy]").count():
        move(page)


def as_ipad(visitor, **options):
    """A blank page in a browser that passes for a Mac with a touch screen, as an iPad does."""
    agent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
    page = visitor.new_page(user_agent=agent, has_touch=True, **options)
    page.context.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    return page
