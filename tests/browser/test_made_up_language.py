"""The site built in a made-up language: its engine, scripts and theme."""

import html
import json
import os
import re
import subprocess
import sys

import pytest

from cribengine.site.languages.extracting import PACKAGE
from cribengine.site.plugin import UNPREPARED
from cribengine.widgets import KINDS
from tests.browser.driving import Visitor, serving, wait_live
from tests.browser.hosts import AUTOPLAY
from tests.made_up import english_in, texts_of, written

pytestmark = pytest.mark.slow

# Notes each screen of every example, with the scripts' own notices and what is announced.
WATCH = """window.screens = new Set();
new MutationObserver(() => {
  for (const it of document.querySelectorAll("crib-widget")) screens.add(it.innerHTML);
}).observe(document, { subtree: true, childList: true, characterData: true });"""
# Puts an example on the page, and taps some of its controls in turn.
DRIVE = """async (figure) => {
  document.querySelector("article").innerHTML = figure;
  const widget = document.querySelector("crib-widget");
  const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
  while (widget.dataset.state !== "live") await pause();
  const inward = "button[data-do]:enabled:not([data-effects], [data-do=print], [data-do=export])";
  for (let tap = 0; tap < 8; tap++) {
    const controls = widget.querySelectorAll(tap % 3 < 2 ? "button[data-move]" : inward);
    const said = widget.querySelector("[aria-live]").firstChild;
    const control = controls[tap % controls.length];
    control?.click();
    while (control && widget.isConnected && widget.querySelector("[aria-live]").firstChild === said)
      await pause();
  }
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("made-up") / "site"
    command = [sys.executable, "-m", "tests.made_up", out]
    subprocess.run(command, cwd=PACKAGE.parent, env=os.environ | {UNPREPARED: "1"}, check=True)
    return out


@pytest.fixture(scope="module")
def page(browser, built):
    with serving(built) as url:
        visitor = Visitor(browser, url)
        page = visitor.new_page()
        page.add_init_script(WATCH)
        yield page
        visitor.close()


def english_seen(page, content=""):
    screens = page.evaluate("() => { const seen = [...screens]; screens.clear(); return seen; }")
    assert any("⟦" in screen for screen in screens)
    return english_in({text for screen in screens for text in texts_of(screen)}, content)


def figures_of(built):
    for path in sorted(built.rglob("index.html")):
        figures = r'(?s)<crib-widget [^>]*data-widget="(.*?)".*?data-start="(.*?)".*?</crib-widget>'
        for figure in re.finditer(figures, path.read_text("utf-8")):
            yield figure[1], figure[0], written(json.loads(html.unescape(figure[2]))["options"])


def test_every_example_as_it_is_built(built):
    english = {
        words
        for _, figure, content in figures_of(built)
        for words in english_in(texts_of(figure), content)
    }
    assert english == set()


def test_every_kind_of_example_as_it_is_tapped(page, built):
    figures = {kind: rest for kind, *rest in figures_of(built)}
    assert figures.keys() == KINDS.keys()
    english = {}
    page.goto("score/")
    wait_live(page)
    english["loading"] = english_seen(page, figures["score"][1])
    for kind, (figure, content) in figures.items():
        if kind != "together":  # it would dial its relay
            page.evaluate(DRIVE, figure)
            english[kind] = english_seen(page, content)
    assert {kind: words for kind, words in english.items() if words} == {}


def test_a_whole_game(page):
    page.goto("play/?game=7")
    wait_live(page)
    assert len(page.evaluate(AUTOPLAY)) > 50
    assert english_seen(page) == set()
