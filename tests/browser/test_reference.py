"""The glossary's notes, printing, and the table tools in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_faults
from tests.browser.driving import PHONE, wait_live


def test_a_term_explains_itself_by_touch_and_keyboard_without_moving_the_page(visitor):
    page = visitor.open(
        "reference/irregularities/", has_touch=True, java_script_enabled=False, live=False
    )
    term, note = (
        page.locator("[popovertarget=term-pone].site-term").last,
        page.locator("#term-pone"),
    )
    term.scroll_into_view_if_needed()
    place = term.bounding_box()
    expect(note).to_be_hidden()
    term.tap()
    expect(note).to_contain_text("The player who did not deal")
    expect(note).to_be_in_viewport(ratio=1)
    assert term.bounding_box() == place
    page.keyboard.press("Escape")
    expect(note).to_be_hidden()
    term.press("Enter")
    page.keyboard.press("Tab")
    expect(note.get_by_role("link")).to_be_focused()


def test_the_chart_prints_on_one_page(visitor):
    page = visitor.open("chart/", java_script_enabled=False, live=False)

    def sheets(paper, scale):
        return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, scale=scale)))

    # A little enlarged, to leave room for a club's extra rules and for a wider typeface.
    assert (sheets("A4", 1.05), sheets("Letter", 1.05)) == (1, 1)
    assert sheets("Letter", 1.4) == 2


def test_a_rule_page_prints_its_cards_and_no_controls(visitor):
    page = visitor.open("rules/show/", java_script_enabled=False, live=False)
    page.emulate_media(media="print")
    expect(page.locator(".crib-card").first).to_be_visible()
    shown = ".md-header, .md-sidebar, .md-footer, .crib-button, .crib-switch, .site-meaning"
    expect(page.locator(shown).locator("visible=true")).to_have_count(0)


def test_an_argument_is_two_taps_from_home_and_a_link_opens_a_play(visitor):
    page = visitor.open(live=False)
    page.locator("article").get_by_role("link", name="Settle an argument").first.click()
    page.get_by_role("link", name="Does a pair carry on after a go?").click()
    expect(page.locator("#pair-after-go")).to_be_in_viewport()
    page.get_by_role("link", name="see it on the cards").click()
    expect(page.locator("[data-widget=dispute] li[data-points]").last).to_have_attribute(
        "data-points", "7"
    )
    expect(page.locator("[data-widget=dispute] .crib-pile")).to_be_in_viewport()


def test_a_play_tapped_in_while_the_engine_loads_is_ruled_on_whole(visitor):
    page, held = visitor.new_page(), []
    page.context.route("**/runtime.json", lambda route: held.append(route))
    page.goto("settle/")
    settle = page.locator("[data-widget=dispute]")
    settle.get_by_text("Tap them in instead").click()
    for rank in (4, 2, 3, 1, 5, 2, 4):
        settle.locator(f"[data-do=rank][data-value='{rank}']").click()
    expect(page.locator("crib-widget").first).to_have_attribute("data-state", "loading")
    for route in held:
        route.continue_()
    page.context.unroute("**/runtime.json")
    expect(settle.locator("input")).to_have_value("4 2 3 A 5 2 4")
    back = settle.get_by_role("button", name="Back").bounding_box()
    box = settle.bounding_box()
    assert back["x"] + back["width"] <= box["x"] + box["width"]


def test_tapping_a_card_of_a_disputed_play_brings_out_the_keys(visitor):
    settle = visitor.open("settle/?play=K+Q+6+go+2").locator("[data-widget=dispute]")
    settle.locator("[data-do=pick]").last.click()
    settle.locator("[data-do=rank][data-value='3']").click()
    expect(settle.locator("input")).to_have_value("K Q 6 go 3")


@pytest.mark.slow
def test_the_board_fits_a_phone_stays_awake_and_is_shared_by_two_tabs(visitor):
    page = visitor.new_page()
    page.add_init_script("navigator.wakeLock.request = async (kind) => { window.awake = kind; }")
    page.goto("board/")
    wait_live(page)
    page.get_by_role("button", name="Names and tracks").click()
    page.get_by_label("Who is playing?").select_option("three")
    expect(page.get_by_label("Green’s name")).to_be_visible()
    page.get_by_label("Red’s name").fill("<i>Wilhelmina the Third</i>")
    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_role("button", name="+12").click()
    expect(page.locator(".crib-tracks")).to_contain_text("<i>Wilhelmina the Third</i> 12")
    assert page.evaluate("window.awake") == "screen"
    last = page.get_by_role("button", name="Count a hand").bounding_box()
    assert page.evaluate("scrollY") + last["y"] + last["height"] <= PHONE["height"]
    assert axe_faults(page) == []

    other = page.context.new_page()
    other.goto("board/")
    wait_live(other)
    other.get_by_role("button", name="+5").click()
    expect(page.locator("[data-score]")).to_have_text(["17", "0", "0"])
