"""The table has the whole window, and all of it fits."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_faults
from tests.browser.driving import DESKTOP, PHONE, SUB_PATH
from tests.browser.fitting import CUT_SHORT, SIZES, faults_at_every_size
from tests.widgets.game.positions import before_the_show, third_win
from tests.widgets.playing import Player

LONG_NAMES = {f"name{seat}": f"Wilhelmina Montgomery-Smythe {seat}" for seat in range(4)}
GAMES = {
    "two": {},
    "three": {"players": "3"},
    "four": {"players": "4"},
    "captain": {"players": "captain"},
    "against-captain": {"players": "captain", "captain": "2"},
    "five-card": {"length": "five-card"},
    "lowball": {"lowball": "on"},
    "muggins": {"counting": "muggins", "players": "3"},
    "named": {"players": "4", "seat1": "person", "match": "3", **LONG_NAMES},
}
# As another tab would, and then wait for the table to follow.
SIT_DOWN = """([prefix, stored]) => new Promise((drawn, stuck) => {
  setTimeout(() => stuck(Error("the table did not follow")), 60000);
  const watcher = new MutationObserver(() => drawn(watcher.disconnect()));
  watcher.observe(document.querySelector("crib-widget [aria-live]"), { childList: true });
  for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(prefix + key, text);
  dispatchEvent(new StorageEvent("storage", { key: `${prefix}game` }));
})"""


def sit_down(page, stored):
    page.evaluate(SIT_DOWN, [f"cribengine:{SUB_PATH}:", stored])


@cache
def fullest(name, style):
    """For each stage of a game, what is stored when its screen holds most."""
    player, found = Player().do("start", **GAMES[name]).do("style", style), {}
    while True:
        crowd = len(player.text.partition("so far")[0]) + 20 * len(player.face_up)
        if crowd > found.get(player.stage, (0,))[0]:
            found[player.stage] = crowd, dict(player.stored)
        if player.stage == "over":
            return {stage: stored for stage, (_, stored) in found.items()}
        player.move()


def check_game(page, name, sizes=SIZES):
    faults = []
    for style in ("guided", "brisk"):
        for stage, stored in fullest(name, style).items():
            # A stage that passes by itself would be gone before it was measured.
            if not Player(stored=stored).find("data-beats"):
                sit_down(page, stored)
                faults += faults_at_every_size(page, f"{name} {style} {stage}", sizes)
                hint = page.get_by_role("button", name=re.compile("Hint|Indice"))
                if hint.count() and stage != "claim":
                    hint.click()
                    expect(page.locator(".is-hint").first).to_be_visible()
                    faults += faults_at_every_size(page, f"{name} {style} {stage} hint", sizes)
    return faults


@pytest.mark.slow
def test_the_table_fits_every_screen_and_can_be_left(visitor):
    page = visitor.open("play/")
    faults = []
    for name, player in {
        "discard": Player(game=21).until("discard"),
        "three": Player(game=21, way="three").until("played"),
        "four": Player(game=21, way="four").until("pause"),
        "29": before_the_show([0, 0]).until("shown"),
        "win": third_win(),
        "skunk": before_the_show([20, 120]).until("over"),
    }.items():
        sit_down(page, player.stored)
        faults += faults_at_every_size(page, name) + axe_faults(page)
    page.locator("[data-do=recount]").first.click()
    expect(page.locator(".crib-recount .crib-card")).to_have_count(5)
    faults += faults_at_every_size(page, "recount") + axe_faults(page)
    assert faults == []

    page.go_back()
    expect(page.locator("[data-winner]")).to_be_visible()
    for _ in range(20):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.matches('body, crib-widget *')")
    expect(page.get_by_role("link", name="The course")).to_be_hidden()
    page.get_by_role("button", name="Leave the table").click()
    expect(page.get_by_role("link", name="The course")).to_be_visible()
    page.get_by_role("button", name="Back to the game").click()
    page.get_by_role("link", name="Rule", exact=True).first.click()
    page.wait_for_url("**/rules/**")
    expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_the_board_names_both_partners(visitor):
    page = visitor.open("play/")
    sit_down(page, Player(game=21, way="four").until("over").stored)  # the widest scores
    names = page.locator(".crib-top .crib-side bdi")
    expect(names).to_have_text(["You & Bobbin", "Bleep & Pixel"])
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        assert names.evaluate_all(CUT_SHORT) == []


def test_a_narrow_phone_names_both_winners_in_french(visitor):
    page = visitor.open("fr/play/", size={"width": 320, "height": 640})
    headline, said = page.locator("[data-winner]"), set()
    for way in ("four", "captain"):
        for game in (21, 22):
            sit_down(page, Player(game=game, way=way).until("over").stored)
            assert faults_at_every_size(page, way, SIZES[:1]) == []
            assert headline.evaluate_all(CUT_SHORT) == []
            said.add(headline.inner_text())
    assert "Victoire pour Bip et Bobine!" in said


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_stage_fits_every_screen(visitor, name):
    assert check_game(visitor.open("play/"), name) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_stage_fits_a_narrow_phone_in_french(visitor, name):
    assert check_game(visitor.open("fr/play/"), name, [SIZES[0], SIZES[2]]) == []
