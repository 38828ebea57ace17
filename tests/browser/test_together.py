"""Separate browser profiles at one table, through the broker that a preview starts."""

import pytest
from playwright.sync_api import expect

from cribengine.site.project.relay import embedded
from tests.browser.accessibility import axe_faults
from tests.browser.driving import fill, wait_live
from tests.browser.fitting import FAULTS, SIZES, faults_at_every_size
from tests.browser.sharing_a_table import (
    at_stage,
    club,
    dealt,
    discard,
    excuse_lost_connections,
    finish,
    kept_by,
    open_table,
    outlast_every_mishap,
    play_to,
    reload,
)
from tests.widgets.together.meeting import exchange, finished, meet, play_until

SMALLEST = {"width": 320, "height": 640}


@pytest.fixture
def relay(relay_site_dir):
    """The engine is this Python: `check_mosquitto.py` does the same with Pyodide."""
    with club(relay_site_dir, embedded, thorough=False) as relay:
        yield relay


def test_a_game_outlasts_every_mishap_and_a_rematch_needs_no_new_link(visitor, relay):
    pages = outlast_every_mishap(visitor, relay)
    for page in pages:
        page.get_by_role("button", name="Play again").click()
    at_stage("discard", *pages)
    pages[1].goto("history/")
    expect(pages[1].locator("[data-game]")).to_contain_text("Annabel")


def test_a_teacher_sees_and_points_once_the_pupil_agrees(visitor, relay):
    teacher, pupil = dealt(visitor, relay.url, size=SMALLEST)
    teacher.locator(".crib-friends").click()
    assert axe_faults(teacher) == []
    teacher.get_by_role("button", name="Ask to see their cards").click()
    pupil.get_by_role("button", name="Show my cards").click()
    card = teacher.locator(".crib-open-hand button").nth(2)
    card.click()
    expect(pupil.locator(".is-pointed")).to_have_attribute(
        "data-card", card.get_attribute("data-card")
    )
    for page in (teacher, pupil):
        assert page.evaluate(FAULTS, "usual") == []
        assert axe_faults(page) == []

    discard(pupil)
    pupil.get_by_role("button", name="Undo").click()
    expect(teacher.locator(".crib-open-hand button")).to_have_count(4)
    teacher.get_by_role("button", name="Take it back").click()
    expect(teacher.locator(".crib-open-hand button")).to_have_count(6)
    at_stage("discard", pupil)


def test_a_seat_moves_to_another_browser_and_leaving_clears_the_relay(visitor, relay):
    host, old = dealt(visitor, relay.url)
    held = old.locator(".crib-held [data-card]").first.get_attribute("data-card")
    seats = kept_by(relay, host, count=2).keys()
    new = visitor.open(host.url, url=relay.url)
    new.locator("button[data-move]", has_text="I am Robert").click()
    expect(host.locator(".crib-asked [data-move]")).to_be_visible()
    assert not new.locator("[data-card]").count()
    assert axe_faults(new) == []
    host.locator(".crib-asked [data-move]").click()
    expect(new.locator(f".crib-held [data-card='{held}']")).to_be_visible()
    expect(old.get_by_text("Your seat has moved").first).to_be_visible()
    assert not old.locator("[data-card]").count()
    assert kept_by(relay, host, count=2).keys() == seats  # the claim has been cleared

    for name in ("More", "Forget this table", "End it for everyone"):
        new.get_by_role("button", name=name).click()
    for page in (new, host, visitor.open(host.url, url=relay.url)):
        expect(page.get_by_text("This table is closed").first).to_be_visible()
    ((topic, note),) = kept_by(relay, host, count=1).items()
    assert (topic.endswith("/closed"), len(note) < 70) == (True, True)


def test_a_guest_whose_storage_filled_catches_up_after_a_reload(visitor, relay):
    host, guest = dealt(visitor, relay.url)
    guest.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    scored = "[data-score]:not([data-score='0'])"
    play_to(scored, host, guest)
    reload(guest)
    expect(guest.locator(scored).first).to_be_visible()
    finish(host, guest)


@pytest.mark.slow
def test_another_tables_link_opens_though_a_player_is_just_leaving(visitor, relay):
    host, guest = dealt(visitor, relay.url)
    other, link = open_table(visitor, relay.url)
    other.wait_for_selector("[data-line=up]")
    guest.evaluate("(link) => setTimeout(() => (location.href = link), 20)", link)
    host.close()
    expect(guest.get_by_text("You are invited").first).to_be_visible()
    assert guest.url == link


@pytest.mark.slow
def test_a_guest_can_sit_down_while_the_host_is_away(visitor, relay):
    host, link = open_table(visitor, relay.url)
    expect(host.locator("crib-qr svg")).to_be_visible()
    expect(host.locator("[data-invite]")).to_contain_text("works only on this computer")
    assert axe_faults(host) == []
    guest = visitor.open(link, url=relay.url)
    expect(guest.get_by_text("Here", exact=True)).to_be_visible()
    host.get_by_role("button", name="Your tables").click()
    expect(guest.get_by_text("Away", exact=True)).to_be_visible()
    guest.get_by_role("button", name="Sit down").click()
    expect(guest.get_by_text("Taking your seat")).to_be_visible()
    host.get_by_role("button", name="Waiting for players").click()
    at_stage("opening", host, guest)


@pytest.mark.slow
def test_a_relay_that_cannot_be_reached_says_so_and_is_tried_again(visitor, relay):
    relay.stop()
    host, _ = open_table(visitor, relay.url)
    host.get_by_role("button", name="Try again").click()
    expect(host.get_by_text("cannot be reached").first).to_be_visible()
    relay.start()
    host.wait_for_selector("[data-line=up]")
    excuse_lost_connections(visitor)


def test_with_no_relay_no_other_host_is_asked(visitor, site_dir):
    page = visitor.new_page()
    sockets = []
    page.on("websocket", sockets.append)
    page.goto(f"together/#table={'a' * 32}")
    wait_live(page)
    page.get_by_role("link", name="Send a challenge").click()
    expect(page.get_by_role("heading", name="Your games")).to_be_visible()
    assert (sockets, list(site_dir.rglob("mqtt.js"))) == ([], [])


def test_the_relays_library_is_no_part_of_the_offline_copy(relay_site_dir):
    assert list(relay_site_dir.rglob("mqtt.js"))
    assert "mqtt.js" not in (relay_site_dir / "sw.js").read_text("utf-8")


def each_stage(people, style, **choices):
    """What the host has stored as each stage last comes round, with every hand face up."""
    devices = meet(("Annabel", "Robert", "Wilhelmina", "")[:people], [style] * people, **choices)
    host, found = devices[0], {}
    host.do("face-up")
    exchange(devices)
    for device in devices[1:]:
        device.press("agree")
    exchange(devices)

    def note():
        if not host.find("data-then"):
            found[host.stage] = dict(host.stored)
        return finished(devices)()

    play_until(devices, note)
    return host.post["key"], found


@pytest.mark.slow
@pytest.mark.parametrize(
    ("people", "style", "choices"),
    [
        (2, "guided", {}),
        (2, "brisk", {"players": "3", "seat2": "easy", "counting": "muggins"}),
        (4, "brisk", {"players": "4"}),
    ],
)
def test_a_shared_table_fits_every_screen(visitor, relay, people, style, choices):
    key, stages = each_stage(people, style, length="61", **choices)
    faults = []
    for stage, stored in stages.items():
        page = visitor.open("together/", url=relay.url)
        fill(page, stored)
        page.goto(f"together/#table={key}")
        page.wait_for_selector("[data-stage] [data-line=up]")
        faults += faults_at_every_size(page, stage)
        page.goto(f"fr/together/#table={key}")
        page.wait_for_selector("[data-stage] [data-line=up]")
        faults += faults_at_every_size(page, f"French {stage}", [SIZES[0], SIZES[2]])
        page.close()
    assert faults == []
