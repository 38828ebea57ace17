"""Playing together through Mosquitto, set up as the manual says. `.ci/run` installs it."""

from contextlib import contextmanager
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import launch
from tests.browser.driving import Visitor, eventually
from tests.browser.relays import mosquitto, with_passwords
from tests.browser.sharing_a_table import (
    CLIENT,
    TABLE_NAME,
    club,
    dealt,
    excuse_lost_connections,
    finish,
    lose_the_signal,
    open_table,
    outlast_every_mishap,
    play_to,
    sit_down,
)


@pytest.fixture
def relay(relay_site_dir, tmp_path):
    with club(relay_site_dir, partial(mosquitto, tmp_path), thorough=True) as relay:
        yield relay


def test_two_separate_browsers_finish_a_game(visitor, relay, playwright):
    with launch(playwright) as browser:
        other = Visitor(browser, relay.url)
        host, link = open_table(visitor, relay.url)
        guest = sit_down(other, relay.url, link)
        play_to("[data-stage=discard]", host, guest)
        finish(host, guest)
        assert other.problems == []


def test_a_game_outlasts_every_mishap(visitor, relay):
    outlast_every_mishap(visitor, relay)


def test_a_phone_that_goes_silent_is_seen_to_be_away(visitor, relay):
    host, guest = dealt(visitor, relay.url)
    guest.evaluate("() => { WebSocket.prototype.close = () => {}; }")
    lose_the_signal(host, guest)
    excuse_lost_connections(visitor)


def test_tables_cannot_be_listed_and_a_large_message_is_not_passed_on(visitor, relay):
    host, _ = dealt(visitor, relay.url)
    table, client = host.evaluate(TABLE_NAME), {"address": relay.address}
    for username in (None, "0" * 32):
        for wanted in ("#", f"cribengine/{table}/#", "$SYS/#"):
            named = {"username": username} if username else {}
            assert host.evaluate(CLIENT, client | named | {"filter": wanted}) == []
    topic = f"cribengine/{table}/size"
    sizes = {"username": table, "filter": topic, "messages": [[topic, 100], [topic, 62_000]]}
    heard = eventually(host, lambda: host.evaluate(CLIENT, client | sizes))
    assert {len(message) for _, message in heard} == {100}


def test_a_refused_login_says_so_and_is_not_hammered(visitor, relay_site_dir, tmp_path):
    broker = partial(mosquitto, tmp_path, more=with_passwords(tmp_path, club="nobs"))
    with club(relay_site_dir, broker, thorough=False) as relay:
        host, _ = open_table(visitor, relay.url)
        expect(host.get_by_text("refused its login").first).to_be_visible()
        calls = []
        host.on("websocket", lambda call: calls.append(call))
        host.wait_for_timeout(5000)
        assert calls == []
        with host.expect_websocket():
            host.get_by_role("button", name="Try again").click()
    excuse_lost_connections(visitor)


def test_a_login_in_the_address_works_with_the_wider_rule(visitor, relay_site_dir, tmp_path):
    @contextmanager
    def broker(port):
        logins, acl = with_passwords(tmp_path, club="nobs"), "pattern readwrite cribengine/#\n"
        with mosquitto(tmp_path, port, logins, acl) as address:
            yield address.replace("//", "//club:nobs@")

    with club(relay_site_dir, broker, thorough=False) as relay:
        host, _ = dealt(visitor, relay.url)
        expect(host.locator(".crib-friends")).to_contain_text("Robert is here")
