"""The home page and the rules pages hold what the engine cites, and follow the house rules."""

import re
from pathlib import Path

import pytest
from markdown import Markdown

from cribengine.rules.citations import ADDRESSES
from cribengine.rules.ruleset import Rules
from cribengine.site.booklet.figures import worked_figure
from cribengine.site.content.templating import Templates
from cribengine.site.source.fence import CribExtension, FenceContext
from cribengine.site.source.settings import STANDARD, Site
from tests.site.projects import numbers_in, words_of

DOCS = STANDARD / "docs"
MADE_UP = {DOCS / "rules/house.md", DOCS / "rules/booklet.md"}  # of the settings, or other pages
PAGES = [DOCS / "index.md", *sorted(set(DOCS.glob("rules/*.md")) - MADE_UP)]
SHORT = Rules(target=61, muggins=True, stinkhole=True, skunk_lines=(45,))


def filled_in(house, on_screen=True):
    """Each page's Markdown under these house rules, by its path."""
    templates = Templates(
        Site("Club", Path("mkdocs.yml"), house), course_outline=dict, on_screen=on_screen
    )
    return {
        page.relative_to(DOCS).as_posix(): templates.render(page.read_text("utf-8"), page)
        for page in PAGES
    }


def section(markdown, anchor):
    """The words under a heading, without the examples."""
    text = markdown.split(f"{{#{anchor}}}")[1].partition("\n## ")[0]
    return re.sub(r"(?s)```.*?```", "", text)


def test_every_rule_that_the_engine_cites_has_its_heading(site_dir):
    for address in ADDRESSES.values():
        page, _, anchor = address.partition("#")
        assert f' id="{anchor}"' in (site_dir / page / "index.html").read_text("utf-8"), address


@pytest.mark.parametrize("house", [SHORT, Rules(skunk_lines=(119, 0))])
def test_every_example_holds_under_other_house_rules(house):
    problems = []
    context = FenceContext(house, "../", lambda line, problem: problems.append(problem))
    for name, text in filled_in(house).items():
        html = Markdown(extensions=[CribExtension(lambda: context)]).convert(text)
        assert "<crib-widget" in html, name
        assert not problems, name


@pytest.mark.parametrize("house", [SHORT, Rules(skunk_lines=())])
def test_every_example_is_worked_for_paper_under_other_house_rules(house):
    context = FenceContext(house, None, lambda _, problem: pytest.fail(problem), draw=worked_figure)
    pages = filled_in(house, on_screen=False)
    for name in ("starter", "pegging", "winning", "counting-aloud", "first-games"):
        text = pages[f"rules/{name}.md"]
        html = Markdown(extensions=[CribExtension(lambda: context)]).convert(text)
        assert html.count("<figure") == text.count("```crib")


def test_a_short_game_club_is_never_told_to_play_to_121():
    pages = filled_in(SHORT)
    about_other_tables = {"rules/board.md": 1, "rules/winning.md": 1}
    for name, text in pages.items():
        found = re.findall(r"\b(?:119|120|121|90)\b(?!,\d)", re.sub("<[^>]*>", "", text))
        assert len(found) == about_other_tables.get(name, 0), name
    assert numbers_in(section(pages["rules/winning.md"], "skunks")) == [45, 1, 2]
    assert "(house.md)" in section(pages["rules/winning.md"], "mid-deal")  # the stinkhole
    assert "(house.md)" in pages["rules/counting-aloud.md"]  # muggins


def test_a_club_without_skunks_is_given_no_skunk_line():
    skunks = section(filled_in(Rules(skunk_lines=()))["rules/winning.md"], "skunks")
    assert numbers_in(skunks) == []
    assert "(house.md)" in skunks


def test_the_figures_in_the_text_are_the_published_ones():
    pages = filled_in(Rules())
    for row in ("3,248,700 | 170,984", "649,740 | 39,506", "216,580 | 15,028"):
        assert row in pages["rules/perfect-29.md"]
    totals = " ".join(pages["rules/impossible-totals.md"].split())
    assert re.findall(r"\b4\.7\d\b", totals) == ["4.77", "4.73"]  # a hand, then a crib
    assert "| 19 | 0 | 0 |" in totals


def test_nothing_says_that_the_count_must_stay_under_31(site_dir):
    pages = site_dir.glob("**/index.html")
    assert not [page for page in pages if re.search(r"fits? under 31", page.read_text("utf-8"))]


def test_pages_for_players_have_curly_quotes(site_dir):
    for page in site_dir.glob("**/index.html"):
        if not {"manual", "licences", "embed"} & {*page.relative_to(site_dir).parts}:
            article = re.search(r"(?s)<article.*</article>", page.read_text("utf-8"))[0]
            assert not re.findall(r"\w*['\"]\w*", words_of(article)), page


def test_the_one_page_is_a_thousand_words_at_most_with_its_examples(site_dir):
    html = (site_dir / "rules/in-brief/index.html").read_text("utf-8")
    article = re.search(r"(?s)<article.*</article>", html)[0]
    assert len(re.findall(r"\S*\w\S*", words_of(article))) <= 1000
    stages = article.split("<h2")[1:]
    assert len(stages) == 5
    assert all("<crib-widget" in stage and 'href="../' in stage for stage in stages)


def test_the_one_page_follows_the_house():
    ending = section(filled_in(SHORT)["rules/in-brief.md"], "winning")
    assert numbers_in(ending)[:3] == [61, 45, 60]
    assert "muggins" in ending
    usual = section(filled_in(Rules(skunk_lines=()))["rules/in-brief.md"], "winning")
    assert not re.search("muggins|skunk|heels", usual)


def test_rules_leads_a_stranger_to_the_one_page(site_dir):
    home = (site_dir / "index.html").read_text("utf-8")
    assert set(re.findall(r'href="([^"]*)"[^>]*>\s*Rules\s*<', home)) == {"rules/in-brief/"}
