"""French in a box, read by the words that come in the French pack."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_one_box import type_in


@pytest.mark.slow
def test_french_is_asked_about_and_then_scored(visitor):
    page = visitor.open("fr/score/")
    type_in(page, "cards", "deux cinq, valet, dame, roi")
    page.locator("[data-do=accept]").first.click()
    expect(page).to_have_url(re.compile(r"fr/score/\?cards=5\+5\+J\+Q\+K$"))
    expect(page.locator("input[name=cards]")).to_have_value("5 5 J Q, coupe K")
