"""The package as a club gets it: installed in a clean environment, far from this checkout."""

import os
import shutil
import subprocess
import sys
import venv
from zipfile import ZipFile

import pytest
import yaml
from playwright.sync_api import expect

from cribengine.site.project.scaffold import WORKFLOW
from cribengine.site.source.settings import STANDARD
from tests.browser.driving import serving, wait_live
from tests.site.projects import contents

NAME = "Bob’s <b>Café</b> & Co"
SOURCES = (
    "cribengine",
    "docs",
    "scripts",
    "translations",
    "tutorials",
    "mkdocs.yml",
    "pyproject.toml",
    "README.md",
    "LICENSE",
)
PAGE = """\
# Tuesdays

We meet on Tuesdays, and play to {{ house.target }}.

```crib
widget: show
cards: 5H 5C 5D JS 5S
expect: 29
```
"""
# After a link is followed, the menu is shut by a timer of 125 ms and by the focus moving in the
# next frame. A page runs its timers and frames in order, so this is after both at any speed.
AFTER_THE_THEME = "new Promise((done) => setTimeout(() => requestAnimationFrame(done), 125))"
# Nothing of this checkout on the path, and another day, time zone and hash seed than its build had.
ELSEWHERE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
    "PYTHONHASHSEED": "29",
    "PYTHONUTF8": "1",
    "SOURCE_DATE_EPOCH": "86400",
    "TZ": "Pacific/Kiritimati",
}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ELSEWHERE, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Environment:
    def __init__(self, folder):
        venv.create(folder / "env", symlinks=os.name != "nt")
        self.folder = folder
        self.programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")

    def install(self, *arguments):
        pip = (sys.executable, "-m", "pip", "--python", self.folder / "env", "install", "--quiet")
        pins = ("--constraint", STANDARD / "scripts/pins.txt")
        run(*pip, "--no-compile", *pins, *arguments, cwd=self.folder)

    def cribengine(self, *arguments):
        return run(self.programs / "cribengine", *arguments, cwd=self.folder)


def source_in_workflow(project):
    return yaml.safe_load((project / WORKFLOW).read_bytes())["env"]["CRIBENGINE_SOURCE"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = (sys.executable, "-m", "build", "--wheel", "--no-isolation")
    run(*build, "--outdir", folder, STANDARD, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(tmp_path_factory, wheel):
    environment = Environment(tmp_path_factory.mktemp("clean"))
    environment.install(wheel)
    return environment


@pytest.mark.slow
def test_a_club_makes_a_site_to_61_with_muggins_and_its_own_page_and_lesson(
    installed, wheel, visitor
):
    installed.cribengine("new", "Café crib", "--name", NAME)
    club = installed.folder / "Café crib"
    assert (club / source_in_workflow(club)).read_bytes() == wheel.read_bytes()
    settings = (club / "mkdocs.yml").read_text("utf-8")
    settings = settings.replace("target: 121", "target: 61")
    (club / "mkdocs.yml").write_text(settings.replace("muggins: false", "muggins: true"), "utf-8")
    (club / "docs/tuesdays.md").write_text(PAGE, "utf-8")
    installed.cribengine("build", "Café crib", "--out", "the site", "--strict")

    with serving(installed.folder / "the site") as url:
        page = visitor.open(url=url)
        article = page.locator("article")

        def follow(*names):
            page.evaluate(AFTER_THE_THEME)
            page.get_by_role("button", name="Menu", exact=True).click()
            for name in names:
                page.locator(".site-menu").get_by_text(name, exact=True).first.click()

        expect(article.locator("h1")).to_have_text(NAME)
        article.get_by_role("link", name="our house rules", exact=True).click()
        expect(article).to_contain_text("The first to reach 61 points wins.")
        expect(article).to_contain_text("Your opponent may call “muggins”")

        follow("Tuesdays")
        expect(article).to_contain_text("We meet on Tuesdays, and play to 61.")
        wait_live(page)
        expect(page.locator("[data-total]")).to_have_attribute("data-total", "29")
        page.get_by_role("button", name="Deal another").click()
        expect(page.locator("[data-total]")).not_to_have_attribute("data-total", "29")

        follow("Learn", "At our club", "Your first club night")
        lesson = page.locator("crib-widget")
        expect(lesson).to_contain_text("Every game here begins with a cut")
        wait_live(page)
        while "You have won the cut" not in (before := lesson.inner_text()):
            lesson.locator("[data-move]").first.click(delay=400)  # slower than a double tap
            expect(lesson).not_to_have_text(before, use_inner_text=True)

        follow("Home")
        article.get_by_role("link", name="Play", exact=True).click()
        expect(article).to_contain_text("to 61, with muggins")
        page.get_by_role("button", name="Start a game").click()
        expect(page.locator("[data-stage]")).to_be_visible()
        saved = page.evaluate("JSON.parse(localStorage[`cribengine:/some/club/:game`]).record")
        assert saved["rules"] == {"players": 2, "target": 61, "muggins": True}


@pytest.mark.slow
def test_the_installed_package_builds_the_same_bytes_as_the_checkout(installed, site_dir):
    installed.cribengine("build", "--out", "standard")
    theirs, ours = contents(installed.folder / "standard"), contents(site_dir)
    assert [name for name in theirs | ours if theirs.get(name) != ours.get(name)] == []


@pytest.mark.slow
def test_pip_installs_the_same_files_from_a_local_git_url(tmp_path, wheel):
    clone = tmp_path / "clone"
    others = {path.name for path in STANDARD.iterdir()} - {*SOURCES, ".gitignore"}
    shutil.copytree(STANDARD, clone, ignore=lambda at, _: others if at == str(STANDARD) else ())
    author = ("-c", "user.name=A", "-c", "user.email=a@club.example", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "--message", "All"]):
        run("git", *author, *command, cwd=clone)
    environment = Environment(tmp_path)
    environment.install("--no-deps", f"git+{clone.as_uri()}", "pyyaml")  # enough for `new`

    (package,) = (tmp_path / "env").glob("**/site-packages/cribengine")
    with ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if name.startswith("cribengine/")}
    assert {f"cribengine/{name}" for name in contents(package)} == packed
    assert "29 points" in environment.cribengine("score", "5H 5C 5D JS 5S")
    environment.cribengine("new", "club")
    assert source_in_workflow(tmp_path / "club") == f"git+{clone.as_uri()}"
