"""Taps end the same whether they are made before the engine is live or after."""

import html
import json
import re
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cribengine.widgets import KINDS, kind
from tests.widgets.driving import Example

TAPPING = Path(__file__).with_name("tapping.js").read_text("utf-8")
TEXTS = ("4 4 5 6 7", "5 5 6 7 J K", "12", "banana", "")
OUTWARD = {"share", "download", "print", "visit"}


@pytest.fixture(scope="module")
def page(module_visitor):
    """Not a tool's own page, from which a text that is meant for another tool would lead away."""
    page = module_visitor.open("play/")
    page.evaluate("document.querySelector('article').replaceChildren()")
    return page


@pytest.fixture(scope="module")
def figure_of(site_dir):
    """An example of each kind, as the standard site has it."""
    paths = {*site_dir.rglob("index.html")} - {*site_dir.glob("fr/**/index.html")}
    pages = (path.read_text("utf-8") for path in sorted(paths))
    found = (
        re.finditer(r'(?s)<crib-widget [^>]*data-widget="(.*?)".*?</crib-widget>', p) for p in pages
    )
    moved = re.compile(' data-prepared=".*?"')  # that address holds only on the example's own page
    return {figure[1]: moved.sub("", figure[0]) for each in found for figure in each}.get


def controls(example):
    buttons = [tag for tag in example.find("data-do") if tag["tag"] == "button"]
    return {(b["data-do"], b.get("data-value")) for b in buttons if "disabled" not in b}


def boxes(example):
    return {
        tag["name"] for tag in example.find("name") if tag["tag"] == "input" and "type" not in tag
    }


def choose_taps(name, figure, data, today):
    """Taps and typing that could be done on the page as it was built, and on the live one too."""
    start = json.loads(html.unescape(re.search('data-start="(.*?)"', figure)[1]))
    example = Example(name, **{k: v for k, v in start["options"].items() if k != "widget"})
    example.today, example.shared = today, True
    at_first = Example.drawn(figure)
    taps, typed = [], {}
    for _ in range(6):
        moved_on = example.state["screen"] != start["screen"]
        both = controls(example) & controls(at_first)
        both = {
            c
            for c in both
            if c[0] != "recount" and not (moved_on and kind(name).ACTIONS[c[0]].aimed)
        }
        if not both:
            break
        if (typable := sorted(boxes(example) & boxes(at_first))) and data.draw(st.booleans()):
            box, text = data.draw(st.sampled_from(typable)), data.draw(st.sampled_from(TEXTS))
            typed[box] = text
            taps.append((f'input[name="{box}"]', text))
        do = data.draw(st.sampled_from(sorted({do for do, _ in both})))
        value = data.draw(st.sampled_from(sorted((v for d, v in both if d == do), key=str)))
        example.seed = 2**47 - 1
        if OUTWARD & example.do(do, value or "", late=True, **typed).effects.keys():
            break
        typed = {}
        valued = ":not([data-value])" if value is None else f'[data-value="{value}"]'
        taps.append((f'button[data-do="{do}"]{valued}', None))
        if example.refused:  # early taps stop there
            break
    return taps


@pytest.mark.slow(6)
@pytest.mark.parametrize("name", KINDS)
@settings(max_examples=3, phases=[Phase.generate])  # shrinking in a browser takes minutes
@given(data=st.data())
def test_taps_end_the_same_before_and_after_the_engine_is_live(page, figure_of, name, data):
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    taps = choose_taps(name, figure_of(name), data, today)
    after, before = (
        page.evaluate(TAPPING, {"html": figure_of(name), "taps": taps, "early": early})
        for early in (False, True)
    )
    assert page.url.endswith("/play/"), taps
    assert before == after
