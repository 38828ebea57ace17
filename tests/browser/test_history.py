"""The history in a browser: the shelf of games, other tabs, and files."""

from playwright.sync_api import expect

from tests.browser.accessibility import axe_faults, sideways_scroll
from tests.browser.driving import fill, wait_live
from tests.widgets.history.games import many, stored_without_a_label


def test_games_are_listed_moved_and_deleted(visitor, tmp_path):
    page = visitor.open("history/")
    fill(page, many(1500, kinds=2) | {"game": stored_without_a_label(1, lowball=True)})
    table = page.context.new_page()
    table.goto("play/")
    wait_live(table)
    expect(page.get_by_text("1–10 of 1,501")).to_be_visible()
    assert (axe_faults(page), sideways_scroll(page)) == ([], 0)

    with page.expect_download() as download:
        page.locator("[data-do=export]").click()
    download.value.save_as(file := tmp_path / "mine.json")
    assert file.stat().st_size > 1_000_000
    page.locator("[data-do=delete-all]").click()
    page.locator("[data-do=yes]").click()
    expect(page.locator("[data-do=import]")).to_be_attached()
    assert not page.evaluate("Object.keys(localStorage).filter((k) => k.includes(':history.'))")

    page.locator("[data-do=import]").set_input_files(file)
    expect(page.get_by_text("1–10 of 1,501")).to_be_visible()
    page.locator("[data-game] a[href*=replay]").first.click()
    expect(page.locator("[data-widget=replay] [data-card]").first).to_be_visible()
