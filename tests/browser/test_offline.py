"""One visit keeps the whole site; a new release arrives whole, and between games."""

import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from cribengine.site.offline import finish
from tests.browser.driving import serving, wait_live
from tests.browser.hosts import (
    AUTOPLAY,
    NAMES,
    SAVE_DATA,
    WASM,
    follow,
    get_into_the_game,
    host,
    move,
    rewriting,
    table,
    total,
)

REGISTRATION = "await navigator.serviceWorker.getRegistration()"
# A page of many pictures, whose requests keep coming for a while after it has arrived.
SLOW_TO_LOAD = """(async () => {
  for (let picture = 0; picture < 60; picture++) {
    await fetch(location.pathname + "?picture").catch(() => {});
    await new Promise((next) => setTimeout(next, picture % 20));
  }
})()"""


@pytest.fixture
def site(site_dir, tmp_path, visitor):
    """A copy of the site on a host of its own, open in a browser that has kept it."""
    folder, server = shutil.copytree(site_dir, tmp_path / "site"), host()
    with serving(folder, server) as url:
        page = visitor.open("score/", url=url, service_workers="allow")
        wait_kept(page, url)
        yield SimpleNamespace(folder=folder, server=server, url=url, page=page)
    visitor.problems[:] = [said for said in visitor.problems if "net::ERR_" not in said]


def wait_kept(page, url):
    page.wait_for_function(f"navigator.serviceWorker.controller?.scriptURL === '{url}sw.js'")


def kept_releases(page):
    """The names of the caches, less the snapshot's and the drawings', which are no release's."""
    return [name for name in page.evaluate("caches.keys()") if name.startswith("cribengine:")]


def publish(folder, news, **options):
    page = folder / "manual/index.html"
    page.write_bytes(page.read_bytes().replace(b"</h1>", f"</h1><p>{news}</p>".encode()))
    finish(folder, names=NAMES, **options)


def look_for_update(page):
    """Ask the browser to look now, and say how the new release ended up."""
    return page.evaluate(
        f"""async () => {{
          const registration = {REGISTRATION};
          const found = () => registration.installing ?? registration.waiting;
          await registration.update();
          // That may only have joined the page's own look, begun before the release was there.
          if (!found()) await registration.update();
          const next = found();
          while (next.state === "installing") await new Promise((r) => (next.onstatechange = r));
          return next.state;
        }}"""
    )


def release(page):
    return page.locator("meta[name=cribengine]").get_attribute("content")


@pytest.mark.slow
def test_a_host_that_rewrites_html_is_kept_and_updated_all_the_same(site_dir, tmp_path, visitor):
    injected = b"<script>window.injected = true</script>"
    server = rewriting((".html", ".htm"), lambda html: b" ".join(html.split()) + injected)
    folder = shutil.copytree(site_dir, tmp_path / "site")
    (folder / "old").mkdir()
    for own in ("results.html", "old/404.html", "old/index.htm"):
        (folder / own).write_text("<h1>Results of 2029</h1>\n")
    finish(folder, names=NAMES)
    with serving(folder, server) as url:
        page = visitor.open("score/", url=url, service_workers="allow")
        wait_kept(page, url)
        (folder / "results.html").write_text("<h1>Results of 2030</h1>\n")
        finish(folder, names=NAMES)
        assert look_for_update(page) == "installed"
        server.down = True
        earlier = release(page)
        page.reload()
        expect(page.locator("meta[name=cribengine]")).not_to_have_attribute("content", earlier)
        page.goto("results.html")
        expect(page.locator("h1")).to_have_text("Results of 2030")
        assert page.evaluate("window.injected")
    visitor.problems[:] = [said for said in visitor.problems if "net::ERR_" not in said]


def test_after_one_visit_everything_works_with_no_network(site):
    page = site.page
    assert sum(path.endswith(WASM) for path in site.server.served) == 1
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == site.url
    site.server.down = True

    skipped, unasked = ("404.html", "sitemap.xml", "sw.js"), {"lunr", "previews", "fr", "packs"}
    wanted = [
        path.relative_to(site.folder).as_posix().removesuffix("index.html")
        for path in site.folder.rglob("[!.]*.*")
        if path.name not in skipped and path.suffix != ".map" and not unasked & set(path.parts)
    ]
    fetch_all = "(urls) => Promise.all(urls.map(async (url) => (await fetch(url)).status))"
    assert set(page.evaluate(fetch_all, [site.url + path for path in wanted])) == {200}

    page.goto("score?cards=5H+5C+5D+JS+5S")
    expect(total(page)).to_have_attribute("data-total", "29")
    page.locator("label[for=__search].md-header__button").click()
    page.keyboard.type("score")
    expect(page.locator("a[data-result]").first).to_be_visible()
    page.keyboard.press("Escape")
    follow(page, "learn/fifteens/")
    wait_live(page)
    move(page)
    follow(page, "play/")
    wait_live(page)
    page.get_by_role("button", name="Expert").click()  # who needs every table
    expect(page.get_by_role("button", name="Expert")).to_have_attribute("aria-pressed", "true")
    follow(page, "play/?game=3&way=short")
    page.wait_for_selector("[data-stage]")
    page.evaluate(AUTOPLAY)
    expect(page.locator("[data-winner]")).to_be_visible()


@pytest.mark.slow
def test_a_release_arrives_whole_and_never_during_a_game(site):
    page, old = site.page, release(site.page)
    follow(page, "play/?game=3")
    get_into_the_game(page)

    site.server.cut_short = "runtime.json"  # first, since the browser also looks unasked
    publish(site.folder, "Club night is Tuesday")
    assert look_for_update(page) == "redundant"
    site.server.cut_short = "nothing"
    assert look_for_update(page) == "installed"
    assert sum(path.endswith(WASM) for path in site.server.served) == 1

    page.reload()
    get_into_the_game(page)
    move(page)
    game = table(page)
    other_tab = page.context.new_page()
    other_tab.goto("manual/")
    follow(page, "manual/")  # as if to look up a rule
    page.wait_for_timeout(2000)  # longer than a change of release takes
    assert release(page) == release(other_tab) == old
    expect(page.get_by_text("Club night is Tuesday")).to_have_count(0)

    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + 2 * 60 * 60)  # game abandoned
    follow(page, "score/?cards=5H+5C+5D+JS+5S")
    other_tab.get_by_text("Club night is Tuesday").wait_for()
    expect(page.locator("meta[name=cribengine]")).not_to_have_attribute("content", old)
    expect(total(page)).to_have_attribute("data-total", "29")
    assert [old in name for name in kept_releases(page)] == [False]
    follow(page, "play/")
    wait_live(page)
    assert table(page) == game


@pytest.mark.slow
def test_a_release_gets_past_a_page_that_is_still_loading_and_spares_a_page_in_use(site):
    page, old = site.page, release(site.page)
    in_use = page.context.new_page()
    in_use.goto("score/")
    wait_live(in_use)
    in_use.locator("crib-widget input[name]").fill("5 5 5")
    publish(site.folder, "Club night is Tuesday")
    assert look_for_update(page) == "installed"

    page.add_init_script(SLOW_TO_LOAD)
    page.goto("manual/", wait_until="commit")
    expect(page.get_by_text("Club night is Tuesday")).to_be_visible()
    assert release(in_use) == old
    expect(in_use.locator("crib-widget input[name]")).to_have_value("5 5 5")
    follow(in_use, "manual/")
    expect(in_use.get_by_text("Club night is Tuesday")).to_be_visible()


@pytest.mark.slow
def test_two_sites_on_one_host_stay_apart_and_live_reload_clears_only_its_own(site, site_dir):
    page = site.page
    inner = shutil.copytree(site_dir, site.folder / "juniors")
    publish(inner, "Juniors meet at four")
    follow(page, "play/?game=3")
    get_into_the_game(page)
    game = table(page)
    page.goto("juniors/play/")
    wait_kept(page, f"{site.url}juniors/")
    expect(page.get_by_role("button", name="Start a game")).to_be_visible()
    site.server.down = True
    page.goto("juniors/manual/")
    expect(page.get_by_text("Juniors meet at four")).to_be_visible()

    site.server.down = False
    publish(inner, "An edit under live reload", offline=False)
    page.add_init_script(SLOW_TO_LOAD)
    page.reload(wait_until="commit")
    page.get_by_text("An edit under live reload").wait_for()
    assert not [name for name in kept_releases(page) if "juniors" in name]

    site.server.down = True
    page.goto("play/")
    wait_live(page)
    assert table(page) == game


@pytest.mark.slow
def test_without_a_service_worker_pages_and_engine_still_never_mix(visitor, site_dir, tmp_path):
    folder, server = shutil.copytree(site_dir, tmp_path / "site"), host()
    with serving(folder, server) as url:
        page = visitor.new_page(url=url)
        page.add_init_script(SAVE_DATA)
        page.goto("score/")  # with no cards in the address, the engine waits for a tap
        publish(folder, "First news")
        page.locator("[data-do=clear]").click()
        expect(page.locator(".crib-notice")).to_contain_text("has just been updated")
        with page.expect_navigation():
            page.get_by_role("button", name="Try again").click()

        publish(folder, "Second news")
        with page.expect_event("load"):
            follow(page, "manual/")
        expect(page.get_by_text("Second news")).to_be_visible()
