"""English and French share one engine, one storage and one offline copy, and a reader's place."""

import shutil

import pytest
from playwright.sync_api import expect

from cribengine.site.offline import finish
from cribengine.site.project.relay import embedded
from scripts.quick_start import arrive, main_path
from tests.browser.accessibility import axe_faults
from tests.browser.driving import SUB_PATH, eventually, serving, wait_live
from tests.browser.hosts import (
    KEPT_SNAPSHOT,
    NAMES,
    WASM,
    engine_of,
    follow,
    get_into_the_game,
    host,
    move,
    table,
    total,
    wait_for_language,
    wait_for_snapshot,
)
from tests.browser.learning import Learner
from tests.browser.sharing_a_table import club, open_table, play_to

PACK = "assets/cribengine/packs/fr.zst"
SCORER = "score/?cards=5H+5C+5D+JS+5S"
TOP_OF = "(id) => document.getElementById(id).getBoundingClientRect().top"


def switch(page, code):
    """Tap the header's link, which must load a page and not swap one in."""
    with page.expect_event("load"):
        page.locator(f".site-languages a[hreflang={code}]").click()


def body(page):
    return page.locator(".crib-body").first


def is_french(path):
    return path.startswith("fr/") or path == PACK


@pytest.fixture
def server(site_dir, tmp_path, visitor):
    """A host of its own, with the real engine."""
    handler = host()
    handler.folder = shutil.copytree(site_dir, tmp_path / "site")
    with serving(handler.folder, handler) as handler.url:
        yield handler
    visitor.problems[:] = [said for said in visitor.problems if "net::ERR_" not in said]


def test_switching_keeps_the_page_and_the_section_even_after_turning_pages(visitor):
    page = visitor.open("rules/", size={"width": 320, "height": 640}, live=False)
    follow(page, "rules/show/")
    heading = page.locator("article h2").nth(3)
    name = heading.get_attribute("id")
    heading.evaluate("(it) => scrollBy(0, it.getBoundingClientRect().top - 47)")
    link = page.locator(".site-languages a")
    expect(link).to_have_text("Français")
    assert min(link.bounding_box()[side] for side in ("width", "height")) >= 44
    switch(page, "fr")
    assert page.url == f"{visitor.url}fr/rules/show/"
    page.wait_for_function(f"Math.abs(({TOP_OF})('{name}') - 47) < 5")
    expect(link).to_have_text("English")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert axe_faults(page) == []
    page.go_back()
    expect(link).to_have_text("Français")
    assert page.url == f"{visitor.url}rules/show/"


def test_switching_keeps_tapped_cards_and_what_is_being_typed(visitor):
    page = visitor.open("score/")
    box = page.locator("crib-widget input[name]").first
    box.fill("5H 5H")
    box.press("Enter")
    expect(body(page)).to_contain_text("twice")
    switch(page, "fr")
    expect(body(page)).to_contain_text("deux fois")
    expect(box).to_have_value("5♥ 5♥")

    wait_live(page)
    box.fill("5 5 5 V R")
    box.press("Enter")
    expect(total(page)).to_have_attribute("data-total", "20")
    box.fill("7 7 8")
    switch(page, "en")
    wait_live(page)
    expect(total(page)).to_have_attribute("data-total", "20")
    expect(box).to_have_value("7 7 8")

    page.evaluate("Worker.prototype.postMessage = () => {}; 0")  # the engine is slow to answer
    box.fill("7 7 8 8 9")
    box.press("Enter")
    switch(page, "fr")
    expect(box).to_have_value("7 7 8 8 9")


def test_switching_keeps_a_lessons_step_and_its_hint_is_worded_afresh(visitor):
    page = visitor.open("learn/pairs/")
    page.get_by_role("button", name="Skip").click()
    expect(body(page)).to_contain_text("Step 2 of")
    before = body(page).inner_text()
    page.get_by_role("button", name="Hint").click()
    expect(body(page)).not_to_have_text(before, use_inner_text=True)
    english = {line for line in body(page).inner_text().splitlines() if len(line) > 12}
    switch(page, "fr")
    expect(body(page)).to_contain_text("Étape 2 sur")
    assert english.isdisjoint(body(page).inner_text().splitlines())


def test_a_game_and_the_settings_are_the_sites_and_back_finds_the_game_as_it_now_is(visitor):
    page = visitor.open("play/?game=7")
    get_into_the_game(page)
    move(page)
    game = table(page)
    page.locator("[data-do=away]").click()
    page.locator(".site-text-size").click()
    switch(page, "fr")
    wait_live(page)
    expect(page.locator("html")).to_have_attribute("data-crib-text", "large")
    page.locator("[data-do=screen][data-value=table]").click()
    expect(page.locator("[data-do=away]")).to_have_text("Quitter")
    assert table(page) == game
    while table(page) == game or not page.locator("[data-stage=play]").count():
        move(page)
    game = table(page)
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "/fr/" in key]

    page.go_back()
    while "/fr/" in page.url:  # the table has a step of its own
        page.go_back()
    wait_live(page)
    page.locator("[data-do=screen][data-value=table]").click()
    expect(page.locator("[data-do=away]")).to_have_text("Leave")
    assert table(page) == game


def test_the_link_needs_no_script(visitor):
    page = visitor.open("fr/rules/show/", live=False, java_script_enabled=False)
    page.get_by_role("link", name="English", exact=True).click()
    page.wait_for_url(f"**{SUB_PATH}rules/show/")


def test_two_people_at_one_table_each_read_their_own_language(visitor, relay_site_dir):
    with club(relay_site_dir, embedded, thorough=False) as relay:
        english, link = open_table(visitor, relay.url)
        french = visitor.open(link, url=relay.url)
        switch(french, "fr")
        french.locator("crib-widget input[name]").fill("Rémi")
        french.locator("crib-widget input[name]").press("Enter")
        play_to("[data-stage=discard]", english, french)
        expect(english.locator("[data-do=away]")).to_have_text("Leave")
        expect(french.locator("[data-do=away]")).to_have_text("Quitter")
        expect(body(english)).to_contain_text("Rémi")
        expect(body(french)).to_contain_text("Annabel")
        visitor.close()


def test_an_english_reader_gets_no_french_until_they_ask_and_the_engine_comes_once(visitor, server):
    page = visitor.open(SCORER, url=server.url, service_workers="allow")
    wait_for_language(page)
    wait_for_snapshot(page)
    assert not [*filter(is_french, server.served)]

    server.down = True
    switch(page, "fr")
    expect(page.get_by_role("alert")).to_contain_text("not on this device yet")
    assert page.url == server.url + SCORER
    expect(total(page)).to_have_attribute("data-total", "29")

    server.down = False
    switch(page, "fr")
    wait_live(page)
    expect(body(page)).to_contain_text("Quinze")  # so not from the English snapshot
    wait_for_language(page)
    for name in (WASM, "python_stdlib.zip", "engine.zst", PACK):
        assert sum(path.endswith(name) for path in server.served) == 1, name

    one_french_snapshot = f"""async () => {{
      const [cache, ...kept] = (await ({KEPT_SNAPSHOT})()) ?? [];
      const stamp = kept.length === 1 && (await cache.match(kept[0]))?.headers.get("Stamp");
      return stamp && stamp.includes("%2Cfr%2C");
    }}"""
    eventually(page, lambda: page.evaluate(one_french_snapshot))
    server.down = True
    page.goto("fr/score/")
    wait_live(page)
    box = page.locator("crib-widget input[name]").first
    box.fill("cinq, cinq, cinq, valet, roi")
    box.press("Enter")
    expect(total(page)).to_have_attribute("data-total", "20")
    expect(body(page)).to_contain_text("Quinze")
    assert engine_of(page).evaluate("Boolean(pyodide._api.config._loadSnapshot)")


@pytest.mark.slow
def test_the_quick_start_is_finished_offline_by_a_reader_who_has_only_french(
    visitor, server, monkeypatch
):
    page = visitor.new_page(url=server.url, service_workers="allow")
    finger, twin = Learner(page), arrive()
    page.goto("fr/")
    wait_for_language(page)
    pages = [path for path in server.served if path.endswith("/") or not path]
    assert len(pages) > 50
    assert all(map(is_french, pages))

    server.down = True
    page.goto("learn/quick-start/")  # a friend's English link
    assert page.url == f"{server.url}fr/learn/quick-start/"
    page.locator(".crib-moved button").click()
    wait_live(page)
    press = twin.press
    monkeypatch.setattr(twin, "press", lambda *tap: (finger.press(*tap), press(*tap))[1])
    for _ in main_path(twin):
        pass
    expect(page.locator("[data-winner]")).to_have_attribute("data-winner", "0")
    expect(body(page)).to_contain_text("partie")


@pytest.mark.slow
def test_a_pack_that_does_not_arrive_is_a_fault_told_in_french(visitor, server):
    server.spoilt = PACK
    page = visitor.open(f"fr/{SCORER}", url=server.url, live=False)
    expect(page.locator("[data-state=failed] .crib-notice")).to_contain_text("téléchargement")
    server.spoilt = "nothing"
    page.get_by_role("button", name="Réessayer").click()
    expect(total(page)).to_have_attribute("data-total", "29")
    expect(body(page)).to_contain_text("Quinze")
    visitor.problems[:] = [said for said in visitor.problems if "Fault: download" not in said]


@pytest.mark.slow
def test_a_language_first_opened_after_a_release_lets_it_in_and_both_are_kept(visitor, server):
    page = visitor.open("play/?game=7", url=server.url, service_workers="allow")
    get_into_the_game(page)
    wait_for_language(page)
    game = table(page)
    (server.folder / "news.txt").write_text("Club night is Tuesday")
    finish(server.folder, names=NAMES)
    page.locator("[data-do=away]").click()
    switch(page, "fr")
    page.wait_for_selector("crib-widget[data-state=live]")
    expect(page.locator("[data-do=away]")).to_have_text("Quitter")
    assert table(page) == game
    wait_for_language(page)
    server.down = True
    for path in ("rules/", "fr/rules/", "news.txt"):
        assert page.goto(path).ok
        assert page.url == server.url + path
