"""The scorer, Settle and a returning player's table, while the engine is held back."""

import random
from itertools import combinations_with_replacement

import pytest
from playwright.sync_api import expect

from cribengine import parse_cards, score_hand
from cribengine.rules.cards import Card
from cribengine.rules.deck import shuffled
from tests.browser.driving import SUB_PATH, eventually, wait_live
from tests.browser.hosts import get_into_the_game, move, table, total
from tests.widgets.driving import Example

RANK_SETS = [s for s in combinations_with_replacement(range(1, 14), 5) if len(set(s)) > 1]
# Taps, and gives what a sketch and the engine both draw: on the page, and in the engine's HTML.
TAP_AND_COMPARE = """(body, [control, html]) => {
  body.querySelector(control).click();
  const parts = "[data-do=pick], .crib-pile > i, .crib-picker, .crib-bar, [data-message]";
  const marks = (tag) => [...tag.attributes]
    .filter(({ name }) => !["id", "data-focus-visible-added"].includes(name))
    .map(({ name, value }) => `${name}=${value.replace(/ (is-scoring|focus-visible)/g, "")}`);
  const seen = (part) => [part.textContent, ...[part, ...part.querySelectorAll("*")].map(
    (tag) => marks(tag).sort().join())];
  const engines = Object.assign(document.createElement("div"), { innerHTML: html });
  return [body, engines].map((whole) => [...whole.querySelectorAll(parts)].map(seen));
}"""
PLACES = """(parts) => parts.map((part) => {
  const { x, y } = part.getBoundingClientRect();
  return [Math.round(x), Math.round(y)];
})"""
TOTALS = """async (hands) => {
  const { sketchFor } = await import("../assets/cribengine/js/prepared.js");
  const sketch = await sketchFor(document.querySelector("crib-widget"));
  return hands.map(([row, crib]) => Object.assign(sketch, { row, crib }).total);
}"""
DRAWING_KEPT = """async (words) => {
  const name = (await caches.keys()).find((name) => name.includes("drawings"));
  const [kept] = name ? await (await caches.open(name)).matchAll() : [];
  return kept ? (await kept.json()).stamp.includes(JSON.stringify(words)) : null;
}"""


class Held:
    """Holds back the worker's script from a browser's pages, until `let_go`."""

    def __init__(self, page):
        self.context, self.routes = page.context, []
        self.context.route("**/js/worker.js", lambda route: self.routes.append(route))

    def let_go(self, page):
        self.context.unroute("**/js/worker.js")  # which sends on those that wait
        wait_live(page)


def arrive(visitor, path):
    page = visitor.new_page()
    held = Held(page)
    page.goto(path)
    page.wait_for_selector("crib-widget[data-ahead]")
    return page, held


def control(do, value=""):
    return f"button[data-do={do}]" + (f'[data-value="{value}"]' if value else "")


def tap(page, taps):
    for one in taps.split(", "):
        page.locator(control(*one.split())).click()


def test_the_total_is_the_engines_for_every_set_of_ranks_and_with_suits(visitor):
    page, _ = arrive(visitor, "score/")
    chance = random.Random(20)
    hands = [[Card(rank, "") for rank in chance.sample(ranks, 5)] for ranks in RANK_SETS]
    assert len(hands) == 6175
    for seed in range(2000):  # rich in flushes and jacks, and with some suits left out
        deck = [card for card in shuffled(seed) if card.suit == "H" or card.rank == 11]
        hands.append([Card(c.rank, c.suit if chance.random() < 0.9 else "") for c in deck[:5]])
    cases = [(hand, crib) for hand in hands for crib in (False, True)]
    found = page.evaluate(TOTALS, [[list(map(str, hand)), crib] for hand, crib in cases])
    assert found == [score_hand(hand[:4], hand[4], crib).total for hand, crib in cases]


@pytest.mark.parametrize(("path", "kind"), [("score/", "score"), ("settle/", "dispute")])
def test_any_taps_show_what_the_engine_would(visitor, path, kind):
    page, held = arrive(visitor, path)
    chance, example = random.Random(21), Example(kind)
    body = page.locator(".crib-body").first
    weights = {"rank": 4, "suit": 3, "pick": 1, "done": 4, "back": 3, "crib": 2, "clear": 1}
    for _ in range(60):
        offered = [(tag["data-do"], tag.get("data-value", "")) for tag in example.find("data-do")]
        offered = [(do, it) for do, it in offered if do != "rank" or it in ("1", "2", "11")]
        if kind == "dispute":
            weights |= {"clear": 0, "go": 4 * (len(example.state["now"]["codes"]) > 8)}
        do, value = chance.choices(offered, [weights.get(do, 0) for do, _ in offered])[0]
        if example.do(do, value).refused and kind == "dispute" and "deck" not in example.said:
            continue  # only the engine can rule on a play
        sketched, drawn = body.evaluate(TAP_AND_COMPARE, [control(do, value), example.html])
        assert sketched == drawn, (do, value)
    held.let_go(page)
    assert page.evaluate("location.search") == example.state["ending"]


def test_taps_after_choosing_seven_card_are_not_counted_as_the_usual_game(visitor):
    page, held = arrive(visitor, "score/")
    tap(page, "seven-card true, clear")
    held.let_go(page)
    expect(page.locator(".crib-card.is-empty")).to_have_count(6)


def test_a_hand_is_scored_and_the_engine_takes_over_with_nothing_moving(visitor):
    page, held = arrive(visitor, "score/")
    tap(page, "step, clear, rank 5, rank 5, rank 5, rank 5, rank 5")
    expect(page.locator("[data-problem]")).to_contain_text("All four of those")
    tap(page, "back, rank 11, suit S, rank 5")
    expect(total(page)).to_have_attribute("data-total", "28")
    page.reload()
    tap(page, "suit S")
    best = score_hand(parse_cards("5H 5C 5D JS"), parse_cards("5S")[0]).total
    expect(total(page)).to_have_attribute("data-total", str(best))
    expect(page.locator(".crib-notice[data-kind=loading]")).not_to_contain_text("kept")
    embed = page.locator("crib-embed")
    expect(embed).to_have_css("visibility", "hidden")  # it still holds the page's own hand

    parts = page.locator("[data-do=pick], .crib-key, .crib-total")
    before = parts.evaluate_all(PLACES)
    page.evaluate(
        """() => new MutationObserver(() => {
          window.flickered ||= !document.querySelector("[data-total='29']");
        }).observe(document.querySelector(".crib-body"), { subtree: true, childList: true })"""
    )
    held.let_go(page)
    expect(page.locator(".crib-combos")).to_contain_text("nobs")
    assert parts.evaluate_all(PLACES) == before
    assert page.evaluate("window.flickered") is False
    assert page.url.endswith("?cards=5+5+5+JS+5S")
    expect(embed).to_have_css("visibility", "visible")
    expect(embed).to_have_attribute("data-query", "?widget=score&cards=5+5+5+JS+5S")


def leave_a_game(visitor, path="play/?game=7"):
    page = visitor.open(path)
    get_into_the_game(page)
    return page


def wait_for_drawing(page, game, answer):
    eventually(page, lambda: page.evaluate(DRAWING_KEPT, game), lambda found: found is answer)


def come_back(page):
    """In a new tab, once the drawing of the stored game has been kept."""
    game = page.evaluate(f"localStorage['cribengine:{SUB_PATH}:game']")
    wait_for_drawing(page, game, True)
    later = page.context.new_page()
    held = Held(later)
    later.goto("play/")
    return later, held


def test_a_table_is_drawn_at_once_and_a_tap_on_it_counts(visitor):
    page = leave_a_game(visitor)
    while not page.locator("[data-stage=discard]").count():
        move(page)
    later, held = come_back(page)
    later.wait_for_selector("crib-widget[data-whole][data-state=loading] [data-stage]")
    assert table(later) == table(page)
    card = later.locator("button[data-card]").first
    card.click()
    held.let_go(later)
    expect(card).to_have_attribute("aria-pressed", "true")


def test_a_drawing_goes_when_another_tab_plays_on(visitor):
    page = leave_a_game(visitor)
    later, _ = come_back(page)
    later.wait_for_selector("[data-stage]")
    page.evaluate(f"localStorage['cribengine:{SUB_PATH}:game'] += ' '")
    expect(later.locator("[data-stage]")).to_have_count(0)
    later.reload()
    later.wait_for_selector("crib-widget[data-state=loading]")
    wait_for_drawing(later, "", None)  # it is found to be stale, and deleted
    expect(later.locator("[data-stage]")).to_have_count(0)
