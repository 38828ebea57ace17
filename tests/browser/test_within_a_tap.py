"""Sharing, copying, speaking, printing and files, where a browser allows them only in a tap."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import wait_live

STRICT = Path(__file__).with_name("strict_safari.js")
HAND = "score/?cards=5H+5C+5D+JS+5S"


def strict(visitor, path, **options):
    page = visitor.new_page(**options)
    page.add_init_script(path=STRICT)
    page.goto(path)
    wait_live(page)
    return page


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def done(page, kind, count=1):
    """What the stand-in has allowed, once it has allowed `count` things."""
    allowed = f"done.filter(([kind]) => kind === '{kind}').map(([, what]) => what)"
    page.wait_for_function(f"{allowed}.length >= {count}")
    return page.evaluate(allowed)


@pytest.mark.parametrize(("kind", "touch"), [("share", True), ("copy", False)])
def test_one_tap_shares_or_copies_a_hand(visitor, kind, touch):
    page = strict(visitor, HAND, has_touch=touch)
    tap(page, "Share this hand")
    assert done(page, kind) == [visitor.url + HAND]


@pytest.mark.parametrize(
    ("kind", "touch", "again"), [("share", True, "Share it"), ("copy", False, "Copy it")]
)
def test_what_was_just_typed_is_shared_by_one_more_tap(visitor, kind, touch, again):
    page = strict(visitor, "score/", has_touch=touch)
    page.get_by_label("Type five cards").fill("2H 4C 6D 8S KS")
    tap(page, "Share this hand")
    expect(page.get_by_role("button", name=again)).to_be_in_viewport()
    tap(page, again)
    assert done(page, kind) == [f"{visitor.url}score/?cards=2H+4C+6D+8S+KS"]
    expect(page.get_by_role("button", name=again)).to_be_hidden()


def test_a_closed_share_sheet_says_nothing_and_a_forbidden_one_shows_the_link(visitor):
    page = strict(visitor, HAND, has_touch=True)
    page.evaluate("window.cancelled = true")
    tap(page, "Share this hand")
    expect(page.locator(".crib-notice:visible")).to_have_count(0)
    page.evaluate("window.forbidden = true")
    tap(page, "Share this hand")
    expect(page.get_by_label("The link")).to_have_value(visitor.url + HAND)
    expect(page.get_by_role("button", name="Share it")).to_have_count(0)


def test_a_sheet_prints_in_one_tap_and_after_typing_in_two(visitor):
    page = strict(visitor, "worksheets/?set=7")
    page.wait_for_selector("[data-do=print][data-effects]")
    tap(page, "Print")
    page.locator("crib-widget input[name=set]").fill("42")
    tap(page, "Print")
    tap(page, "Print it")
    first, second = done(page, "print", 2)
    assert "7" in first
    assert second == first.replace("7", "42")
    expect(page.get_by_role("button", name="Print it")).to_be_hidden()


def test_the_count_is_spoken_on_a_later_visit(visitor):
    page = strict(visitor, "settings/")
    page.get_by_label("Spoken aloud").check()
    page.goto(HAND)
    wait_live(page)
    tap(page, "Count it step by step")
    assert done(page, "speak") == ["fifteen two"]


def test_a_wake_lock_that_is_refused_or_taken_away_is_asked_for_again(visitor):
    page = strict(visitor, "board/")
    assert page.evaluate("done") == []
    tap(page, "+2")
    assert done(page, "awake") == ["screen"]
    page.evaluate("granted.onrelease()")
    tap(page, "+3")
    assert done(page, "awake", 2) == ["screen", "screen"]


def test_a_game_goes_out_as_a_file_and_comes_back_through_the_picker(visitor):
    page = strict(visitor, "play/?game=77")
    tap(page, "More")
    with page.expect_download() as saving:
        tap(page, "Save to a file")
    page.goto("play/?game=5")
    wait_live(page)
    tap(page, "More")
    expect(page.locator("crib-widget")).to_contain_text("Game 5")
    with page.expect_file_chooser() as picker:
        page.locator(".is-file").click()
    picker.value.set_files(saving.value.path())
    tap(page, "More")
    expect(page.locator("crib-widget")).to_contain_text("Game 77")
