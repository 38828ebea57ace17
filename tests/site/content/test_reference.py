"""The reference pages, the glossary's notes and the chart."""

import re
from pathlib import Path

import pytest
from markdown import markdown

from cribengine.rules.citations import ADDRESSES
from cribengine.rules.ruleset import STANDARD as STANDARD_RULES
from cribengine.rules.ruleset import Rules
from cribengine.site.content.chart import chart
from cribengine.site.content.glossary import glossary
from cribengine.site.content.templating import Templates
from cribengine.site.source.fence import CribExtension, FenceContext
from cribengine.site.source.settings import STANDARD, read_site
from cribengine.widgets.game.choices import WAYS
from tests.site.projects import numbers_in

DOCS = STANDARD / "docs"
PAGES = [
    *(DOCS / f"{name}.md" for name in ("settle", "board", "chart")),
    *sorted(DOCS.glob("ways/*.md")),
    *sorted(DOCS.glob("reference/*.md")),
]
STRICT = {"target": 61, "muggins": True, "stinkhole": True, "skunk_lines": [45, 20]}


def built(site_dir, address):
    return (site_dir / address / "index.html").read_text(encoding="utf-8")


def has_place(site_dir, address):
    page, _, anchor = address.partition("#")
    html = built(site_dir, page.removesuffix(".md"))
    return not anchor or f' id="{anchor}"' in html


def test_every_rule_the_engine_can_cite_has_an_anchor(site_dir):
    assert [address for address in ADDRESSES.values() if not has_place(site_dir, address)] == []
    assert not has_place(site_dir, "rules/show/#no-such-rule")


def test_every_term_leads_to_its_explanation(site_dir):
    terms = glossary(STANDARD_RULES)
    assert [term.see for term in terms if not has_place(site_dir, term.see)] == []
    assert all(has_place(site_dir, f"reference/glossary#{term.anchor}") for term in terms)


def test_every_argument_is_listed_and_has_an_example(site_dir):
    index, *cases = built(site_dir, "settle").split('<h2 id="')
    assert len(cases) >= 16
    for case in cases:
        assert f'href="#{case.partition(chr(34))[0]}"' in index
        assert "<crib-widget" in case


def test_every_way_has_a_page_with_an_example_and_a_button_that_plays_it(site_dir):
    offered = []
    for page in site_dir.glob("ways/*/index.html"):
        html = page.read_text(encoding="utf-8")
        assert "<crib-widget" in html
        offered += re.findall(r'href="\.\./\.\./play/\?way=([\w-]+)"', html)
    assert sorted(offered) == sorted(WAYS)


def test_the_chart_has_the_standard_scores():
    points = {part: [line.points for line in chart()[part]] for part in ("cut", "play", "show")}
    assert points == {
        "cut": [2],
        "play": [2, 2, 2, 6, 12, 3, 4, 1],
        "show": [2, 3, 2, 6, 12, 4, 5, 1],
    }
    assert [line.points for line in chart()["shortcuts"]] == [8, 10, 15, 16]


def words(path, house):
    site = read_site("Club", Path("mkdocs.yml"), {"house": house})
    return site, Templates(site).render(path.read_text(encoding="utf-8"), path)


@pytest.mark.parametrize("house", [STRICT, {"skunk_lines": [], "match_points": [2, 3, 3]}])
def test_the_examples_hold_under_other_house_rules(house):
    mistakes = []
    for path in PAGES:
        site, text = words(path, house)
        context = FenceContext(site.house, "../", lambda *mistake: mistakes.append(mistake))
        markdown(text, extensions=[CribExtension(lambda context=context: context)])
    assert mistakes == []


@pytest.mark.parametrize(
    ("page", "figures"),
    [
        ("chart", {61, 60, 45}),
        ("settle", {60}),
        ("ways/matches", {45, 20}),
        ("ways/short-game", {45}),
        ("reference/glossary", {61, 45}),
    ],
)
def test_the_figures_follow_the_house_rules(page, figures):
    _, text = words(DOCS / f"{page}.md", STRICT)
    assert figures <= set(numbers_in(text))
    assert not {120, 90} & set(numbers_in(text))


@pytest.mark.parametrize(
    ("page", "rule"),
    [
        ("chart", "muggins"),
        ("settle", "stinkhole"),
        ("reference/glossary", "muggins"),
        ("reference/glossary", "stinkhole"),
    ],
)
def test_a_page_says_whether_the_house_plays_a_rule(page, rule):
    assert words(DOCS / f"{page}.md", {rule: True})[1] != words(DOCS / f"{page}.md", {})[1]


def test_no_meaning_promises_skunks_to_a_house_without_them():
    (skunk,) = (term for term in glossary(Rules(skunk_lines=())) if term.name == "Skunk")
    assert "do not count" in skunk.meaning
