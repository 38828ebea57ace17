"""The booklet: what is in it, what its figures say, and how it follows a club."""

import json
import re

import pytest

from cribengine.rules.ruleset import Rules
from cribengine.site.booklet.figures import FIGURES, worked_figure
from cribengine.site.content.glossary import glossary
from cribengine.site.content.paper_board import MARGIN, WIDTH, Tracks, paper_board
from tests.site.projects import words_of

SCREEN_WORDS = re.compile(
    r"\b(tap|click|swipe|scroll|press|watch|try|undo|button|screen|browser|device|link|live"
    r"|site|these pages|(change|make) the \w+ (to )?a)(s|ed|ing|ped|ping)?\b",
    re.IGNORECASE,
)
RULES = ("cards", "board", "deal", "starter", "pegging", "show", "winning", "counting-aloud")
BOOKLET = "---\nbooklet: [rules/show.md, rules/house.md, rules/ours.md]\n---\n# Booklet\n"


def article(site_dir, url):
    html = (site_dir / url / "index.html").read_text("utf-8")
    return re.sub(r"(?s)<style>.*?</style>", "", html.split("<article")[1].split("</article")[0])


def said(html):
    """The words, with each card's rank and each cell apart."""
    return words_of(html.replace("><", "> <"))


@pytest.fixture(scope="module")
def booklet(site_dir):
    return article(site_dir, "rules/booklet")


def test_nothing_in_it_speaks_of_a_screen(booklet, site_dir):
    assert SCREEN_WORDS.search(said(article(site_dir, "rules/pegging")))
    assert [found[0] for found in SCREEN_WORDS.finditer(said(booklet))] == []


@pytest.mark.parametrize("name", RULES)
def test_it_has_each_section_of_a_rule_and_a_figure_for_each_example(booklet, site_dir, name):
    page = article(site_dir, f"rules/{name}")
    chapter = booklet.split(f'<section id="rules-{name}">')[1].split("</section>")[0]
    headings = re.findall(r'<h[1-3] id="([^"]+)', page)
    assert re.findall(rf'<h[2-4] id="rules-{name}--([^"]+)', chapter) == headings
    assert chapter.count("<figure") == page.count("<crib-widget")


def test_it_has_the_whole_glossary(booklet):
    words = words_of(booklet)
    assert [term.name for term in glossary(Rules()) if term.meaning.strip() not in words] == []


def test_it_needs_no_engine_and_is_not_searched(booklet, site_dir):
    assert not re.search("crib-widget|data-prepared|popover", booklet)
    for folder in (site_dir, site_dir / "fr"):
        (index,) = folder.glob("search/search*.json")
        pages = {it["location"].partition("#")[0] for it in json.loads(index.read_text("utf-8"))}
        assert pages & {"rules/pegging/", "rules/booklet/"} == {"rules/pegging/"}


def test_each_link_within_it_leads_to_one_place(booklet):
    ids = re.findall(r'\sid="([^"]+)', booklet)
    assert len(ids) == len(set(ids))
    assert {*re.findall(r'href="#([^"]+)', booklet)} - {*ids} == set()


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("show", {"cards": "2C 6H 7S 9D KC"}, "Fifteen 6 9 2 6 7 4 “Fifteen two, fifteen four” 4"),
        ("show", {"cards": "2H 4H 6H 8H QS", "crib": "true", "about": "flush"}, "0 No flush"),
        ("perfect", {}, "one for his nobs is twenty-nine” 29"),
        ("count", {"cards": "6H 4S 5D", "play": "true"}, "Fifteen and a run of three for five"),
        ("count", {"cards": "AH 6C 7D 8S 7H", "muggins": "true"}, "takes the 2 you missed"),
        ("pegging", {"cards": "KH QC 7D go 2S", "laid": "0"}, "Pone 7 27 Dealer “Go” Pone 2 29"),
        ("pegging", {"cards": "5H KC 4D", "needs": "2 2"}, "15 Fifteen 2 Dealer wins the game"),
        ("starter", {"cards": "2S 3H 6C 8D"}, "each starter: A 5 2 4 3 2 4 7"),
        ("starter", {"cards": "3H 5S 9C 10D JC"}, "His heels: 2 to the dealer"),
        ("values", {"cards": "QS KH AD"}, "10 + 10 + 1 = 21 No fifteen"),
        ("cut", {"cards": "JH 4S"}, "Your opponent deals."),
        ("deal", {"cards": "2C 5D 7H 8S 9C KD"}, "Keep 2 7 8 9 To your crib 5 K You keep 5"),
        ("finish", {"needs": "8 2"}, "too late You have 121, your opponent 119. You win."),
        ("board", {"points": "4 2 6"}, "0 4 10 Your back peg jumps"),
    ],
)
def test_an_example_is_worked_to_its_end(kind, options, words):
    html = worked_figure({"widget": kind, **options}, house=Rules(), root=None, uid="it")
    assert words in said(html)


@pytest.mark.parametrize("kind", FIGURES)
def test_an_example_with_no_options_has_a_figure_with_no_words_for_a_screen(kind):
    html = worked_figure({"widget": kind, "caption": "<i>"}, house=Rules(), root=None, uid="it")
    assert "<figcaption>&lt;i&gt;</figcaption>" in html
    assert not SCREEN_WORDS.search(said(html))


def test_it_follows_a_clubs_rules_and_pages(club):
    club.settings("house: {target: 61}\nown_rules: [The loser makes the tea.]")
    club.write("mkdocs.yml", f"site_url: https://club.example/a/\n{club.config_file.read_text()}")
    club.write("docs/rules/booklet.md", BOOKLET)
    club.write("docs/us.svg", "<svg/>")
    club.write(
        "docs/rules/ours.md",
        """\
        # Ours

        To {{ house.target }}.{% if on_screen %} Tap it.{% else %} Read on.{% endif %}
        [Runs](show.md#runs), [again](show.md#runs), [tips](../strategy/index.md),
        [Pagat](https://www.pagat.com/) and [Go](../strategy/index.md){.md-button}.

        ## Runs {#runs}

        ![Us](../us.svg) [Here](#runs), [top](#ours).

        ```crib
        widget: scoreboard
        ```
        """,
    )
    club.build()
    html = club.article("rules/booklet")
    words = words_of(html)
    assert "3 Ours To 61. Read on. Runs (§1.1), again, tips (club.example/a/strategy)," in words
    assert "Pagat (www.pagat.com) and . 3.1 Runs Here, top (§3)." in words
    assert "The first to reach 61" in words
    assert "The loser makes the tea." in words
    assert 'src="../../us.svg"' in html
    assert "crib-widget" not in html
    assert "To 61. Tap it. Runs," in words_of(club.article("rules/ours"))


def test_a_page_that_is_left_out_is_not_in_it_and_nothing_points_there(club):
    club.settings("leave_out: [rules/show.md]")
    club.write("docs/rules/booklet.md", BOOKLET)
    club.write("docs/rules/ours.md", "Venue: the Red Lion, for [runs](show.md#runs).")
    club.build()
    html = club.article("rules/booklet")
    assert said(html).endswith("Booklet Ours 1 Ours Venue: the Red Lion, for runs.")
    assert "show" not in html


@pytest.mark.parametrize(
    ("ours", "mistake"),
    [
        (None, "docs/rules/booklet.md:2: rules/ours.md: did you mean"),
        ("{% if not on_screen %}\n{{ 1 // 0 }}{% endif %}", "docs/rules/ours.md:2: "),
        ("```crib\nwidget: cut\nexpect: {{ 'you' if on_screen else 'nobody' }}\n```", "md:3: "),
    ],
)
def test_a_mistake_that_only_the_booklet_meets_is_told_with_its_line(club, ours, mistake):
    club.write("docs/rules/booklet.md", BOOKLET)
    if ours:
        club.write("docs/rules/ours.md", ours)
    assert mistake in club.mistake()


@pytest.mark.parametrize(
    ("house", "lines"),
    [(Rules(), ["Skunk line", "Double skunk line"]), (Rules(target=61), ["Skunk line"])],
)
def test_the_paper_board_has_two_tracks_to_the_houses_target(house, lines):
    svg = paper_board(house)
    track = [str(hole) for hole in range(1, house.target)]
    labels = re.findall(r"<text[^>]*>([^<]*)", svg)
    assert labels == [*track, *track, "Start", str(house.target), *lines]
    places = re.findall(r"translate\([^)]*", svg)
    assert len(set(places)) == len(places)


def test_a_skunk_line_lies_between_its_hole_and_the_next():
    tracks = Tracks(121)
    for hole in (7, 22):  # going out, and coming back
        here, next_one = tracks.place(0, hole)[0], tracks.place(0, hole + 1)[0]
        assert tracks.beyond(hole)[0] == pytest.approx((here + next_one) / 2, abs=0.1)
    assert [tracks.beyond(hole)[0] for hole in (0, 15, 90)] == [MARGIN, WIDTH - MARGIN, MARGIN]
