"""The home page, before and after the engine knows the reader."""

from playwright.sync_api import expect

from tests.browser.accessibility import axe_faults
from tests.browser.driving import SUB_PATH, wait_live
from tests.widgets.playing import Player


def places(page):
    return [part.bounding_box() for part in page.locator(".crib-door:visible, .crib-tiles").all()]


def test_a_returning_reader_is_offered_their_game_and_nothing_jumps(visitor, site_url):
    page, engine = visitor.new_page(), []
    page.route("**/runtime.json*", lambda route: engine.append(route))
    page.goto("./")
    offers = page.locator(".crib-door:visible")
    expect(offers).to_have_count(1)
    assert offers.evaluate("link => link.href") == f"{site_url}learn/quick-start/"
    below = places(page)[1:]

    game = Player(game="1").stored["game"]
    page.evaluate(
        "(entry) => localStorage.setItem(...entry)", [f"cribengine:{SUB_PATH}:game", game]
    )
    page.reload()
    expect(offers).to_have_count(4)
    expect(offers.first).not_to_contain_text("You 0")
    before = places(page)
    assert before[4:] == below

    page.unroute("**/runtime.json*")
    wait_live(page)
    expect(offers.first).to_contain_text("You 0")
    assert places(page) == before
    assert axe_faults(page) == []
