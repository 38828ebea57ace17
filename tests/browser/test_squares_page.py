"""A game of squares on a phone: every stage fits, and a reload loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, wait_live
from tests.browser.fitting import faults_for_poor_sight

BOTTOM = "document.querySelector('crib-widget').getBoundingClientRect().bottom + scrollY"


def tap(page, control, then):
    page.locator(control).first.evaluate("control => control.click()")
    page.locator(then).first.wait_for()


def faults(page):
    assert page.evaluate(BOTTOM) <= PHONE["height"]
    found = faults_for_poor_sight(page)
    page.set_viewport_size(PHONE)
    page.reload()
    wait_live(page)
    return found


@pytest.mark.slow
@pytest.mark.parametrize("language", ["", "fr/"])
def test_a_square_fits_a_phone_at_every_stage(visitor, language):
    page = visitor.open(f"{language}squares/?game=7", size=PHONE)
    page.locator("[data-stage=place]").wait_for()
    for place in range(16):
        if place == 8:
            assert faults(page) == []
        placed = f".crib-square-cards > [data-card]:nth-child({place + 1})"
        tap(page, f"[data-do=place][data-value='{place}']", placed)
    assert faults(page) == []
    tap(page, "[data-do=claim][data-value='29']", "[data-stage=explain]")
    assert faults(page) == []
    tap(page, "[data-do=next]", "[data-stage=count]")
    hand = page.locator(".crib-square-hand")
    expect(hand).to_be_hidden()
    page.set_viewport_size({"width": 320, "height": 640})
    page.locator("[data-do=tell-all]").scroll_into_view_if_needed()
    expect(hand).to_be_in_viewport(ratio=1)
    expect(hand.locator(".crib-mini")).to_have_count(5)
    asked = hand.inner_html()
    tap(page, "[data-do=tell]", "[data-stage=explain]")
    expect(hand).to_be_in_viewport(ratio=1)
    assert hand.inner_html() == asked
    tap(page, "[data-do=next]", "[data-stage=count]")
    page.set_viewport_size(PHONE)
    tap(page, "[data-do=tell-all]", "[data-finished]")
    assert faults(page) == []
