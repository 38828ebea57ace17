"""Live examples in someone else's MkDocs site."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, serving, wait_live
from tests.site.projects import Project

PAGE = """\
# Tuesday

Braces stay as they are: {{ name }}.

```crib
widget: show
cards: 2H 4H 6H 8H QS
expect: 4
```

```crib
widget: game
```
"""
# With the settings that keep each theme from asking other hosts for its own things.
THEMES = {
    "mkdocs": "{name: mkdocs, highlightjs: false}",
    "readthedocs": "{name: readthedocs, highlightjs: false}",
    "material": "{name: material, font: false}",
}


def pytest_generate_tests(metafunc):
    metafunc.parametrize("theme", THEMES if metafunc.config.getoption("thorough") else ["mkdocs"])


@pytest.mark.slow
def test_examples_go_live_in_any_theme(visitor, tmp_path, theme):
    blog = Project(tmp_path / "blog")
    plugins = "plugins: [search, {cribengine: {examples_only: true}}]"
    blog.write("mkdocs.yml", f"site_name: Blog\ntheme: {THEMES[theme]}\n{plugins}")
    blog.write("docs/index.md", "# Home")
    blog.write("docs/2030/tuesday.md", PAGE)
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-qs"], cwd=blog.folder, check=True)
    site = blog.folder / "site"
    assert {path.parent.name for path in site.rglob("index.html")} == {"site", "tuesday"}
    assert "Pyodide" in (site / "assets/cribengine/runtime/licences.txt").read_text("utf-8")
    assert len(list((site / "assets/cribengine/prepared").iterdir())) == 1

    with serving(site) as url:
        page = visitor.new_page(url=url)
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto("./", wait_until="networkidle")
        assert not [address for address in asked if "/runtime/" in address]
        page.goto("2030/tuesday/")
        wait_live(page)
        expect(page.get_by_text("Braces stay as they are: {{ name }}.")).to_be_visible()
        page.get_by_role("button", name="Crib", exact=True).click()
        expect(page.locator("[data-total]")).to_have_attribute("data-total", "0")
        assert page.locator("crib-widget a[href]").count() == 0

        page.get_by_role("button", name="Start a game").click()
        table = page.locator("[data-whole][role=dialog]")  # Material's search is a dialog too
        assert table.bounding_box() == {"x": 0, "y": 0, **PHONE}
        expect(page.get_by_role("button", name="Crib", exact=True)).to_be_hidden()
        page.goto("2030/tuesday/?again")  # a game that is waiting does not cover the page
        expect(page.get_by_role("button", name="Back to the game")).to_be_visible()
        expect(page.get_by_role("button", name="Crib", exact=True)).to_be_visible()
