"""The search box, with no engine running."""

import json
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_faults
from tests.browser.driving import DESKTOP, PHONE
from tests.browser.hosts import SAVE_DATA
from tests.site.conftest import club  # noqa: F401 - a fixture

QUERIES = Path(__file__).parents[1] / "data/search_queries.txt"
SLIPS = ["mugins", "skunck", "nobbs", "peging", "flsh", "cribage", "renig", "his heals", "nibs"]
PLAIN_QUESTIONS = ["3 players", "four players", "five card", "what is a skunk", "who deals first"]
PLAIN_QUESTIONS += [
    "my husband said go but he had a card he could play",
    "dealer gave me five cards",
]
PLAIN_QUESTIONS += ["can I take back a card I played", "do you get 2 for 30", "wat is a flush"]
TABLET = {"width": 768, "height": 1024}
AT_THE_TOP = """(anchor) => {
  const top = document.getElementById(anchor)?.getBoundingClientRect().top;
  return location.hash === `#${anchor}` && top > 48 && top < 100;
}"""
FIRST_RESULTS = """async ([queries, added]) => {
  const { Finder } = await import(new URL("../assets/cribengine/js/search-ranking.js", location));
  const sections = await (await fetch("../search/search_index.json")).json();
  const finder = new Finder([...sections, ...added]);
  return queries.map((query) => finder.find(query)[0]?.location ?? "nothing");
}"""


@pytest.fixture(scope="module")
def page(module_visitor):
    return module_visitor.open("manual/", size=DESKTOP)


def search(page, query):
    """The results, once the search has loaded."""
    page.locator("input[name=query]").fill(query)
    expect(page.locator(".site-search [role=status]")).to_contain_text("found")
    return page.locator("a[data-result]")


def addresses(results, site_url):
    return [link.get_attribute("href").removeprefix(site_url) for link in results.all()]


def labelled(path):
    """Each query, with the addresses that may come first."""
    lines = [line for line in path.read_text("utf-8").splitlines() if line[:1] not in "#"]
    return {
        query: places.replace("./", "index").split()
        for places, queries in (line.split(" : ") for line in lines)
        for query in queries.split(" | ")
    }


def misses(right, first_results):
    found = zip(right, first_results, strict=True)
    return {query: at for query, at in found if not {at, at.partition("#")[0]} & {*right[query]}}


def test_what_players_type_finds_the_right_section_first(page):
    right = labelled(QUERIES)
    wrong = misses(right, page.evaluate(FIRST_RESULTS, [list(right), []]))
    assert len(right) > 200
    assert len(wrong) <= 0.03 * len(right), wrong  # any page's new words may move one or two
    assert not wrong.keys() & {*SLIPS, *PLAIN_QUESTIONS}


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("what is a skunk", "90 or less"),
        ("who deals first", "lower card"),
        ("nibs", "nibs"),
        ("how much is a king worth", "king 10"),
    ],
)
def test_the_answer_is_in_the_result(page, query, answer):
    expect(search(page, query).first).to_contain_text(answer)


def test_rules_come_before_lessons_and_the_manual_last(page, site_url):
    parts = [address.split("/")[0] for address in addresses(search(page, "pairs"), site_url)]
    assert parts.index("rules") < parts.index("learn")
    parts = [address.split("/")[0] for address in addresses(search(page, "undo"), site_url)]
    assert parts[0] != "manual"
    assert parts == sorted(parts, key=lambda part: part == "manual")


@pytest.mark.parametrize(
    ("query", "tool"),
    [
        ("5h 5c 5d js 5s", "score/"),
        ("555J5", "score/"),
        ("what is 7 8 8 9 K♥ worth?", "score/"),
        ("Pat had 2 3 9 10 & a jack was cut", "score/"),
        ("three fives and a jack", "score/"),
        ("two sevens two eights and a nine", "score/"),
        ("K Q 7 go 2 3", "settle/"),
        ("a 2 3 4 j q", "discard/"),
        ("I played 4, she played 6, I played 5 what do I score", "settle/"),
        ("is 8 6 7 a run", "settle/"),
        ("pair of 7s and a pair of 8s with a 6 turned up", "score/"),
    ],
)
def test_a_query_with_cards_is_handed_whole_to_the_engine(page, site_url, query, tool):
    first = urlsplit(addresses(search(page, query), site_url)[0])
    assert (first.path, parse_qs(first.query)) == (tool, {"ask": [query]})


@pytest.mark.parametrize(
    "query",
    [
        "15 2 15 4",
        "is an ace 1 or 11",
        "3 of a kind",
        "121",
        "we had 7 cards and 5 cards, 2 players",
        "fifteen two fifteen four fifteen six and a pair is eight",
        "is 2 for a pair 6 for three and 12 for four",
    ],
)
def test_figures_in_a_question_are_not_cards(page, site_url, query):
    assert "?" not in "".join(addresses(search(page, query), site_url))


def test_finding_nothing_leads_somewhere_and_the_query_stays_text(page):
    expect(search(page, "<qqq>zzyzx")).to_have_count(0)
    panel = page.locator(".site-search")
    expect(panel).to_contain_text("<qqq>zzyzx")
    expect(panel.get_by_role("link", name="The rules")).to_be_visible()
    assert axe_faults(page) == []


def test_it_loads_when_reached_for_and_works_by_keyboard_on_a_phone(visitor, site_url):
    page, asked = visitor.new_page(dark=True), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("manual/")
    assert not [url for url in asked if "search_index" in url or "minisearch" in url]
    page.get_by_title("Search").click()
    page.keyboard.type("nobbs")
    first = page.locator("a[data-result]").first
    expect(first).to_have_attribute("href", f"{site_url}rules/show/#nobs")
    page.keyboard.press("ArrowDown")
    expect(first).to_be_focused()
    assert axe_faults(page) == []
    page.keyboard.press("Escape")
    expect(first).to_be_hidden()

    page.locator("input[name=query]").focus()
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site_url}rules/show/#nobs")
    expect(first).to_be_hidden()


def open_the_search(page, query):
    """As a finger does: Playwright's own click would first scroll the page to clear the header."""
    page.get_by_title("Search").dispatch_event("click")
    return search(page, query).first


def outlast_materials_timers(page):
    """It pins the page 400 ms after the search opens, and notes or restores a place after 100."""
    page.clock.run_for(500)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")
    page.clock.run_for(200)


def take_the_result(page, query):
    outlast_materials_timers(page)  # it shuts the search 125 ms after any step of the history
    result = open_the_search(page, query)
    outlast_materials_timers(page)
    result.click()


@pytest.fixture(
    params=[PHONE, pytest.param(TABLET, marks=pytest.mark.slow)], ids=["phone", "tablet"]
)
def reading(request, visitor):
    """Part of the way down a long page, with no engine."""
    page = visitor.new_page(size=request.param)
    page.add_init_script(SAVE_DATA)
    page.clock.install()
    page.goto("rules/pegging/")
    page.evaluate("scrollTo(0, 900)")
    return page


def test_a_result_lands_on_its_heading_and_back_returns(reading):
    page = reading
    take_the_result(page, "nobs")
    page.wait_for_function(AT_THE_TOP, arg="nobs")
    page.go_back()
    page.wait_for_function("document.getElementById('reset') && scrollY === 900")
    for _ in range(2):  # on this page, and then the same one again
        take_the_result(page, "who plays after 31")
        page.wait_for_function(AT_THE_TOP, arg="reset")
        outlast_materials_timers(page)
        page.wait_for_function(AT_THE_TOP, arg="reset")
        page.evaluate("scrollBy(0, -700)")


def test_it_lands_when_the_page_is_slow_and_stays_while_examples_grow(reading):
    page, waiting = reading, []
    page.route("**/irregularities/*", lambda request: waiting.append(request))
    with page.expect_request("**/irregularities/*"):
        take_the_result(page, "renege")
    page.evaluate("dispatchEvent(new Event('resize'))")  # the keyboard goes away
    outlast_materials_timers(page)
    waiting[0].continue_()
    page.wait_for_function(AT_THE_TOP, arg="renege")
    page.add_style_tag(content="* { overflow-anchor: none } h1 { height: 900px }")  # as in Safari
    page.wait_for_function(AT_THE_TOP, arg="renege")


def test_typing_does_not_move_the_page(visitor):
    page = visitor.open("reference/glossary/", size=DESKTOP)
    page.evaluate(
        "scrollTo(0, 900); document.querySelector('[name=query]').focus({ preventScroll: true })"
    )
    page.keyboard.type("nobs")
    expect(page.locator("a[data-result]").first).to_be_visible()
    assert page.evaluate("scrollY") == 900


def test_a_clubs_own_rule_comes_first_only_when_it_is_asked_about(page, club):  # noqa: F811
    club.settings(
        """
        house: {muggins: true}
        own_rules:
          - Nineteen: Anyone whose hand scores nothing buys the crisps.
          - After a misdeal the crib passes to the other player.
        """
    )
    club.build()
    sections = json.loads((club.out / "search/search_index.json").read_bytes())
    house = [section for section in sections if section["location"].startswith("rules/house/")]
    ours = ["what is a nineteen", "who buys the crisps", "what happens after a misdeal", "mugins"]
    others = ["what is a flush", "play a game", "how to count a hand", "who gets the crib"]
    found = page.evaluate(FIRST_RESULTS, [ours + others, house])
    assert [at.startswith("rules/house/#") for at in found] == [True] * 4 + [False] * 4, found
