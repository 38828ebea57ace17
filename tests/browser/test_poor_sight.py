"""Nothing is cut off or overlaps with large text, larger cards or the browser's zoom."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import fill
from tests.browser.fitting import BROKEN_WORDS, CUT_SHORT, POOR_SIGHT, faults_for_poor_sight
from tests.browser.test_layout import dealt
from tests.browser.test_table import sit_down
from tests.widgets.driving import Example
from tests.widgets.game.positions import before_the_show, third_win
from tests.widgets.night.test_club_night import begun, play
from tests.widgets.playing import Player

TIGHTEST = POOR_SIGHT[1:3]
CARD_WIDTH = """async ([cards, card]) => {
  document.documentElement.dataset.cribCards = cards;
  for (const _ of [0, 1, 2]) await new Promise(requestAnimationFrame);
  return document.querySelector(card).offsetWidth;
}"""


def growth(page, card):
    usual, large = (page.evaluate(CARD_WIDTH, [cards, card]) for cards in ("normal", "large"))
    return large / usual


@pytest.mark.slow(1)
@pytest.mark.parametrize("path", ["discard/", "score/", "settle/", "what-to-play/"])
def test_a_tool_has_larger_cards_on_a_phone_and_reflows(visitor, path):
    page = visitor.open(path)
    assert growth(page, ".crib-felt .crib-card") > 1.25
    assert faults_for_poor_sight(page, TIGHTEST) == []


@pytest.mark.slow
@pytest.mark.parametrize("path", ["", "board/", "ways/three-players/"])
def test_a_page_reflows(visitor, path):
    assert faults_for_poor_sight(visitor.open(path, live=False), TIGHTEST) == []


@pytest.mark.slow
@pytest.mark.parametrize("path", ["board/", "discard/", "settle/", "practice/", "score/"])
def test_a_tool_reflows_in_french(visitor, path):
    assert faults_for_poor_sight(visitor.open(f"fr/{path}"), POOR_SIGHT[:4]) == []


@pytest.mark.slow
def test_the_historys_tables_reflow_in_french(visitor):
    page = visitor.open("fr/history/")
    fill(page, Player(game=21).until("over").stored)
    page.reload()
    for name, table in (("Résultats", "[data-results]"), ("La donne", ".is-fairness")):
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator(table)).to_be_visible()
        assert faults_for_poor_sight(page, POOR_SIGHT[:3]) == []


@pytest.mark.slow
def test_a_club_night_reflows_in_french_with_its_headings_whole(visitor):
    night, page = begun(), visitor.open("fr/club-night/")
    play(night, 0)
    fill(page, night.stored)
    page.clock.set_fixed_time(f"{night.today}T19:00")
    page.reload()
    for tab in ("standings", "season", "players", "games"):
        button = page.locator(f"[data-do=tab][data-value={tab}]")
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
        assert faults_for_poor_sight(page, POOR_SIGHT[2::-1]) == []
        assert page.locator("crib-widget :is(h2, thead)").evaluate_all(BROKEN_WORDS) == []


@pytest.mark.slow
def test_a_narrow_peg_board_names_the_pair_in_french(visitor):
    board, page = Example("scoreboard"), visitor.open("fr/board/")
    names = {f"name-{n}": name for n, name in enumerate(("Annabel", "Robert", "Ginette"))}
    fill(page, board.do("view", "players").do("players", way="captain", **names).stored)
    page.reload()
    sides = page.locator(".crib-tracks.is-uneven bdi")
    expect(sides.last).to_contain_text("Ginette")
    assert faults_for_poor_sight(page, POOR_SIGHT[2::-1]) == []
    assert sides.evaluate_all(CUT_SHORT) == []


@pytest.mark.slow
def test_the_game_has_larger_cards_on_a_phone_and_reflows(visitor):
    page = dealt(visitor, {"width": 360, "height": 740})
    assert growth(page, ".crib-held button") > 1.2
    assert faults_for_poor_sight(page) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", ["", "fr/"])
def test_the_later_stages_of_a_game_reflow(visitor, language):
    page = visitor.open(f"{language}play/")
    faults = []
    for name, player in {
        "three": Player(game=21, way="three").until("played"),
        "four": Player(game=21, way="four").until("pause"),
        "captain": Player(game=21, way="captain").until("over"),
        "29": before_the_show([0, 0]).until("shown"),
        "win": third_win(),
    }.items():
        sit_down(page, player.stored)
        faults += [f"{name} {fault}" for fault in faults_for_poor_sight(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_a_captains_game_that_is_waiting_reflows_with_its_names_whole(visitor):
    page = visitor.open("fr/play/")
    sit_down(page, Player(game=21, way="captain").until("over").stored)
    page.locator("[data-do=away]").click()
    expect(page.locator("[data-do=screen][data-value=table]")).to_be_visible()
    assert faults_for_poor_sight(page, POOR_SIGHT[2::-1]) == []
    assert page.locator(".crib-side bdi").evaluate_all(CUT_SHORT) == []


def test_the_sweep_can_fail(visitor):
    page = visitor.open("404.html")
    expect(page.locator("h1")).to_be_visible()
    assert faults_for_poor_sight(page, TIGHTEST) == []
    page.add_style_tag(content="h1 { overflow: hidden; white-space: nowrap; width: 5em }")
    page.add_style_tag(content="p + p { margin-top: -2.5em }")
    faults = "\n".join(faults_for_poor_sight(page, TIGHTEST))
    assert "is past" in faults
    assert "is under" in faults
    page.add_style_tag(content="h1 { white-space: normal; width: 1.5em }")
    assert "page" in page.locator("h1").evaluate_all(BROKEN_WORDS)
