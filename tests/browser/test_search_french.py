"""The search box in French, and in a language that brings no words for it."""

import re
import unicodedata
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP
from tests.browser.hosts import SAVE_DATA
from tests.browser.test_search import QUERIES, addresses, labelled, misses

FIRST_RESULTS = """async (queries) => {
  const script = (name) => import(new URL(`../../../assets/cribengine/js/${name}.js`, location));
  const data = async (name) => (await fetch(`../../search/${name}.json`)).json();
  const [{ Finder }, { listed }] = await Promise.all(
    ["search-ranking", "search-listed"].map(script),
  );
  const finder = new Finder(await data("search_index"), listed(await data("words")));
  return queries.map((query) => finder.find(query)[0]?.location ?? "nothing");
}"""
PROMISED = {"règle", "cœur", "l’écart", "qu’est-ce qu’un nobs", "his heels", "pegging", "flush"}


@pytest.fixture(scope="module")
def page(module_visitor):
    return glossary_page(module_visitor.new_page(size=DESKTOP), "fr/")


def glossary_page(page, root):
    page.add_init_script(SAVE_DATA)
    page.goto(f"{root}reference/glossary/")
    return page


def search(page, query):
    page.locator("input[name=query]").fill(query)
    expect(page.locator(".site-search [role=status]")).to_contain_text(re.compile("résultat|found"))
    return page.locator("a[data-result]")


def bare(query):
    return re.sub("[\u0300-\u036f’]", "", unicodedata.normalize("NFD", query)).replace("œ", "oe")


@pytest.mark.parametrize("typed", [str, bare])
def test_what_players_type_finds_the_right_section_first(page, typed):
    right = labelled(QUERIES.with_stem("search_queries_fr"))
    wrong = misses(right, page.evaluate(FIRST_RESULTS, list(map(typed, right))))
    assert len(right) > 150
    assert len(wrong) <= 0.04 * len(right), wrong
    assert right.keys() >= PROMISED
    assert not wrong.keys() & PROMISED


def test_a_result_is_a_french_page_with_the_answer_in_it(page, site_url):
    first = search(page, "qui brasse en premier").first
    expect(first).to_have_attribute("href", f"{site_url}fr/rules/deal/#cut-for-deal")
    expect(first).to_contain_text("basse")
    assert (
        "Valet retourné («\xa0his heels\xa0»)\xa0: " in search(page, "heels").first.text_content()
    )


@pytest.mark.parametrize(
    ("query", "tool"),
    [
        ("5 5 V D R", "score/"),
        ("555VD", "score/"),
        ("5♥ 5♣ V♠ D♦ R♥", "score/"),
        ("deux cinq, valet, dame, roi", "score/"),
        ("valet de cœur et trois 5", "score/"),
        ("as 2 3 4 V D", "discard/"),
        ("R D 6 passe 2 2", "settle/"),
        ("j’ai joué un 4, elle a joué un 6, puis moi un 5", "settle/"),
    ],
)
def test_french_cards_are_handed_whole_to_the_engine(page, site_url, query, tool):
    first = urlsplit(addresses(search(page, query), site_url)[0])
    assert (first.path, parse_qs(first.query)) == (f"fr/{tool}", {"ask": [query]})


@pytest.mark.parametrize(
    "query",
    [
        "quinze-deux, quinze-quatre, et une paire fait six",
        "l’as vaut 1 ou 11",
        "à 2 ou à 3 joueurs",
        "quatre-vingt-dix ou quatre-vingt-onze",
        "tu as 2 points et j’ai 3 cartes, ça se peut?",
    ],
)
def test_french_words_and_figures_are_not_cards(page, site_url, query):
    assert "?" not in "".join(addresses(search(page, query), site_url))


def test_an_english_reader_fetches_nothing_of_another_language(visitor):
    page, asked = visitor.new_page(size=DESKTOP), []
    page.on("request", lambda request: asked.append(request.url))
    expect(search(glossary_page(page, ""), "nobs").first).to_be_visible()
    assert not [url for url in asked if re.search("/fr/|words.json|search-listed", url)]


def test_a_language_with_no_lists_still_finds_its_words(visitor, site_url):
    page = visitor.new_page(size=DESKTOP)
    page.route("**/words.json", lambda request: request.fulfill(body="null"))
    first = search(glossary_page(page, "fr/"), "valet retourne").first
    expect(first).to_have_attribute("href", f"{site_url}fr/rules/starter/#his-heels")
