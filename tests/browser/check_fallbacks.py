"""The site in Chromium with what Safari 15 lacks taken away. CI names this file; it needs npm."""

import pytest
from playwright.sync_api import expect

from cribengine.site.project.relay import embedded
from tests.browser.driving import PHONE, serving, wait_live
from tests.browser.hosts import AUTOPLAY, WASM, engine_of, host, total, wait_for_snapshot
from tests.browser.native import WithNativeEngine
from tests.browser.sharing_a_table import club, open_table
from tests.extra.safari15.imitation import Safari15

TABLET = {"width": 1024, "height": 768}
PAGES = ["./", "score/?cards=5H+5C+5D+JS+5S", "discard/", "play/?game=1", "board/", "rules/show/"]
CARD_WIDTHS = "(cards) => cards.map((card) => card.offsetWidth)"


@pytest.fixture(scope="module")
def safari(site_dir, tmp_path_factory):
    return Safari15(site_dir, tmp_path_factory.mktemp("safari") / "site")


def test_safari_15_2_scores_searches_and_plays_a_game_offline(safari, visitor):
    server = host()
    with serving(safari.folder, server) as url:
        page = safari.new_page(visitor, url=url, size=TABLET, service_workers="allow")
        page.goto("score/?cards=5H+5C+5D+JS+5S")
        wait_live(page)
        gone = "[typeof structuredClone, typeof [].findLast, typeof navigator.locks]"
        assert page.evaluate(gone) == engine_of(page).evaluate(gone) == ["undefined"] * 3
        expect(total(page)).to_have_attribute("data-total", "29")
        page.wait_for_function("navigator.serviceWorker.controller")
        wait_for_snapshot(page)

        server.down = True
        page.goto("./")
        page.locator("input[name=query]").fill("muggins")
        expect(page.locator("a[data-result]").first).to_contain_text("uggins")
        page.goto("play/?game=1")
        wait_live(page)
        assert engine_of(page).evaluate("Boolean(pyodide._api.config._loadSnapshot)")
        assert len(page.evaluate(AUTOPLAY)) > 20
        expect(page.locator("[data-winner]")).to_be_visible()
    visitor.problems[:] = [said for said in visitor.problems if "net::ERR_" not in said]


def test_safari_15_0_gets_the_truth_and_prepared_taps_but_no_download(safari, visitor):
    server = host()
    with serving(safari.folder, server) as url:
        page = safari.new_page(visitor, url=url, before_15_2=True)
        page.goto("rules/show/")
        example = page.locator("crib-widget").first
        expect(example.locator(".crib-notice[data-kind=failed]")).to_contain_text("iOS 15.2")
        example.locator("[data-do=step]").click()
        expect(example.locator("[data-do=light]").first).to_have_attribute("aria-pressed", "true")
    assert not any(path.endswith(WASM) for path in server.served)


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_cards_keep_their_size_and_pages_their_width(safari, visitor, site_dir, size):
    def card_widths(page, path):
        page.goto(path)
        wait_live(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], path
        return page.locator(".crib-card").evaluate_all(CARD_WIDTHS)

    with (
        serving(site_dir, WithNativeEngine) as new_url,
        serving(safari.folder, WithNativeEngine) as old_url,
    ):
        new = visitor.new_page(url=new_url, size=size)
        old = safari.new_page(visitor, url=old_url, size=size)
        for path in PAGES:
            assert card_widths(old, path) == pytest.approx(card_widths(new, path), rel=0.2), path


def test_safari_15_2_sits_down_at_a_shared_table(relay_site_dir, tmp_path, visitor):
    safari = Safari15(relay_site_dir, tmp_path / "site")
    with club(safari.folder, embedded, thorough=False) as relay:
        host, link = open_table(visitor, relay.url)
        guest = safari.new_page(visitor, url=relay.url)
        guest.goto(link)
        assert guest.evaluate("typeof structuredClone") == "undefined"
        guest.get_by_role("button", name="Sit down").click()
        for page in (host, guest):
            expect(page.locator("[data-stage]")).to_have_attribute("data-stage", "opening")
