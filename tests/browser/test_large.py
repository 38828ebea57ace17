"""Showing an example to a room."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_faults
from tests.browser.driving import DESKTOP, wait_live


@pytest.mark.slow
def test_a_clicker_works_a_worksheet_and_escape_or_back_leaves_it(visitor):
    page = visitor.open("worksheets/", size=DESKTOP)
    opener, frame = page.get_by_role("button", name="Show large"), page.locator(".crib-large")
    total = page.locator("[data-total]")
    opener.click()
    expect(frame).to_contain_text("Question 1 of 10")
    assert frame.bounding_box() == {"x": 0, "y": 0, **DESKTOP}
    assert frame.locator(".crib-card").first.bounding_box()["width"] > DESKTOP["width"] / 7
    expect(total).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(total).to_be_visible()
    assert axe_faults(page) == []
    page.keyboard.press("PageDown")
    expect(frame).to_contain_text("Question 2 of 10")
    page.reload()
    wait_live(page)
    expect(frame).to_contain_text("Question 2 of 10")
    expect(total).to_have_count(0)
    page.go_back()
    expect(opener).to_be_visible()
    opener.click()
    expect(frame).to_be_visible()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    expect(page.get_by_role("heading", name="Worksheets")).to_be_visible()
