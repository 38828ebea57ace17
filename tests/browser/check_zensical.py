"""The fence under Zensical, set up as the manual says. `.ci/run` installs it."""

import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

from cribengine.site.source.settings import STANDARD
from tests.browser.driving import DESKTOP, serving
from tests.site.projects import Project

PAGE = """\
# Ours

```crib
widget: show
cards: 5H 5C 5D JS 5S
expect: 29
```
"""


def run(project, *command):
    python = os.environ["CRIBENGINE_PYTHON314"]
    return subprocess.run(
        [python, "-m", *command], cwd=project.folder, capture_output=True, encoding="utf-8"
    )


@pytest.fixture
def project(tmp_path):
    manual = (STANDARD / "docs/manual/examples.md").read_text("utf-8")
    settings = re.search(r"```yaml\n(markdown_extensions:.*?)```", manual, re.DOTALL)[1]
    project = Project(tmp_path / "club")
    project.write("mkdocs.yml", "site_name: Club\ntheme: {font: false}\n" + settings)
    project.write("docs/index.md", "# Home")
    project.write("docs/hands/best.md", PAGE)
    return project


def test_an_example_goes_live_under_the_house_rules(project, visitor):
    for command in (["cribengine", "assets", "docs"], ["zensical", "build"]):
        done = run(project, *command)
        assert done.returncode == 0, done.stderr
    with serving(project.folder / "site") as url:
        page = visitor.open("hands/best/", url=url, size=DESKTOP)
        assert '"target":61' in page.locator("crib-widget").get_attribute("data-start")
        page.get_by_role("button", name="Count it step by step").click()
        expect(page.locator("[data-total='29'] b")).to_have_text("2")


def test_a_wrong_example_stops_the_build(project):
    project.write("docs/hands/best.md", PAGE.replace("29", "28"))
    done = run(project, "zensical", "build")
    assert done.returncode != 0
    assert "makes it 29" in done.stderr + done.stdout
