"""The analyser and the review, with the engine and its tables as the browser gets them."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cribengine.rules.record_link import to_link
from tests.browser.accessibility import axe_faults, sideways_scroll
from tests.teaching.playing import played

NARROW = {"width": 320, "height": 640}


def test_a_linked_hand_is_analysed_and_fits_a_small_phone(visitor):
    page = visitor.open("discard/?cards=5h+5d+6c+7s+jh+kd&opponent=random", size=NARROW)
    rows = page.locator(".crib-ranking tbody")
    expect(rows).to_have_count(15)
    expect(rows.first).to_contain_text("12.22 +3.98")
    page.locator("crib-widget summary").click()
    page.get_by_label("My score").fill("100")
    page.get_by_label("Their score").fill("105")
    page.keyboard.press("Enter")
    expect(rows.first).to_contain_text("%")
    assert "scores=100-105" in page.url
    table, frame = (page.locator(s).first.bounding_box() for s in (".crib-ranking", ".crib-body"))
    assert table["width"] <= frame["width"]
    assert sideways_scroll(page) <= 0
    assert axe_faults(page) == []


@pytest.mark.slow
def test_a_linked_play_is_answered_and_carried_on_by_taps(visitor):
    page = visitor.open("what-to-play/?hand=3+4+9&played=6+K&scores=100-105", size=NARROW)
    rows = page.locator("[data-option]")
    expect(rows.first).to_contain_text("%")
    expect(rows).to_have_count(3)
    assert axe_faults(page) == []
    page.get_by_label("Add a card to the play").click()
    page.get_by_label("9, nine").click()
    page.get_by_role("button", name="Go", exact=True).click()
    expect(page.get_by_label("The play so far").first).to_have_value("6 K 9 go")
    expect(rows).to_have_count(2)
    assert "played=6+K+9+go" in page.url
    assert sideways_scroll(page) <= 0
    assert axe_faults(page) == []


def test_a_game_is_reviewed_and_a_slip_tried_again(visitor):
    record = replace(played(7, scores=(75, 80)), seats=("person", "medium"))
    page = visitor.open(f"review/#record={to_link(record)}&seat=0", size=NARROW, dark=True)
    page.get_by_role("button", name="Try it again").first.click()
    page.get_by_role("button", name="Show me").click()
    expect(page.locator("[data-grade=best]")).to_be_visible()
    expect(page.locator("[data-checked]")).to_contain_text("game number 7")
    page.locator(".crib-deal summary").first.click()
    assert sideways_scroll(page) <= 0
    assert axe_faults(page) == []


@pytest.mark.slow
def test_a_score_out_of_range_is_told_in_view_and_by_its_box(visitor):
    page = visitor.open("discard/", size=NARROW)
    page.locator("crib-widget summary").click()
    page.get_by_label("Their score").fill("100")
    page.get_by_label("My score").fill("121")
    page.keyboard.press("Enter")
    expect(page.locator("[data-problem]")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_label("My score")).to_be_in_viewport()


def test_a_linked_hand_never_shows_the_pages_own_total(visitor):
    page = visitor.new_page()
    page.route("**/worker.js*", lambda route: None)  # the engine never arrives
    page.goto("score/?cards=8+8+7+9+K")
    expect(page.locator("crib-widget:defined")).to_be_attached()
    expect(page.locator("[data-total]")).to_be_attached()
    expect(page.locator("[data-total]")).to_be_hidden()
