"""Each way that the engine can fail gives a plain message and a way on, with the game intact."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import serving
from tests.browser.hosts import WASM, engine_of, get_into_the_game, host, move, table, total


@pytest.fixture
def server(site_dir, visitor):
    handler = host()
    with serving(site_dir, handler) as handler.url:
        yield handler
    # The console keeps the technical cause of each fault.
    visitor.problems[:] = [said for said in visitor.problems if not said.startswith("console")]


def expect_failure(page, words):
    expect(page.locator("crib-widget[data-state=failed] .crib-notice")).to_contain_text(words)


def try_again(page):
    page.get_by_role("button", name="Try again").click()


def test_a_bad_download_can_be_tried_again_and_wrong_types_do_no_harm(visitor, server):
    server.cut_short, server.wrong_types = WASM, True
    page = visitor.open("score/?cards=5H+5C+5D+JS+5S", url=server.url, live=False)
    expect_failure(page, "The download did not finish")
    expect(total(page)).to_be_hidden()  # the page's own hand is not the one asked for

    server.cut_short, server.missing = "nothing", "runtime.json"
    try_again(page)
    expect_failure(page, "Part of this site is missing")

    server.missing, server.spoilt = "nothing", WASM
    try_again(page)
    expect_failure(page, "The download did not finish")

    server.spoilt, server.missing = "nothing", "js/worker.js"
    try_again(page)
    expect_failure(page, "The download did not finish")

    server.missing = "nothing"
    try_again(page)
    expect(total(page)).to_have_attribute("data-total", "29")


def test_without_webassembly_the_page_says_so_and_stays_readable(visitor, server):
    page = visitor.new_page(url=server.url)
    page.add_init_script("delete window.WebAssembly")
    page.goto("score/")
    expect_failure(page, "open this page in another one")
    expect(total(page)).to_be_visible()
    assert not [path for path in server.served if "runtime/" in path]


def test_opened_as_a_file_the_page_says_how_to_serve_it_and_links_work(visitor, site_dir):
    page = visitor.open("score/index.html", url=f"{site_dir.as_uri()}/", live=False)
    expect_failure(page, "python3 -m http.server")
    expect(total(page)).to_be_visible()
    page.locator("a.md-logo").first.dispatch_event("click")
    page.wait_for_url(f"{site_dir.as_uri()}/index.html")
    visitor.problems.clear()  # the browser's own refusal to load modules


@pytest.mark.slow
def test_a_game_outlives_a_crash_a_death_and_a_hang(visitor, server):
    page = visitor.new_page(url=server.url)
    page.clock.install()
    page.goto("play/?game=7")
    get_into_the_game(page)
    faults = {
        "setTimeout(() => { throw new Error('crashed') })": 0,
        "onmessage = () => close()": 6,
        "onmessage = () => { postMessage({type: 'thinking'}); for (;;); }": 46,
    }
    for fault, seconds in faults.items():
        while not page.locator("[data-stage=play]").count():  # so that Undo changes the table
            move(page)
        before = table(page)
        engine_of(page).evaluate(f"() => {{ {fault} }}")
        if seconds:
            page.get_by_role("button", name="Undo").dispatch_event("click")
            while not page.locator("[data-state=failed]").count():
                page.clock.run_for(seconds * 1000)
        expect_failure(page, "Nothing is lost")
        assert table(page) == before
        shown = page.locator(".crib-body").inner_text()
        try_again(page)
        page.wait_for_selector("crib-widget[data-state=live]")
        if seconds:  # the tap that went unanswered is made now
            expect(page.locator(".crib-body")).not_to_have_text(shown, use_inner_text=True)
            assert table(page) != before


@pytest.mark.slow
def test_a_saved_game_outlives_a_visit_on_which_the_engine_fails(visitor, server):
    page = visitor.open("play/?game=7", url=server.url)
    get_into_the_game(page)
    move(page)
    before = table(page)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    server.cut_short = WASM
    page.reload()
    expect_failure(page, "The download did not finish")
    server.cut_short = "nothing"
    page.evaluate("dispatchEvent(new Event('online'))")  # the signal comes back: no tap is needed
    page.wait_for_selector("crib-widget[data-state=live]")
    assert table(page) == before
