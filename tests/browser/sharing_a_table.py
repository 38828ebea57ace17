"""Steps that the tests of playing together share, whichever broker they use."""

import re
from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from cribengine.site.project.relay import free_port
from tests.browser.driving import TIMEOUT_MS, SiteHandler, eventually, serving, wait_live
from tests.browser.native import WithNativeEngine
from tests.browser.relays import host_for

# Taps whatever moves the game on until `until` is on the page. The pauses are cut out.
PLAY_ON = """(until) => {
  window.patient ??= setTimeout.bind(window);
  const find = (selector) => document.querySelector(`.crib-body ${selector}`);
  window.setTimeout = (then, ms) => patient(then, ms < 5000 && find("[data-then]") ? 0 : ms);
  let [tapped, picked] = ["", ""];
  const tap = () => {
    if (find(until)) return;
    const screen = document.querySelector(".crib-body").innerHTML;
    const move = !find("[data-then]") && screen !== tapped && find("button[data-move]:enabled");
    // A friend's discard may redraw the screen before a pick shows, and a second tap unpicks it.
    const pick = move?.matches?.("[data-stage=discard] [data-card]") ? move.dataset.card : "";
    if (move && !(pick && pick === picked)) {
      [tapped, picked] = [screen, pick];
      move.click();
    }
    patient(tap, 20);
  };
  tap();
}"""
# Another client of the test's own broker. It gives what it hears on `filter` within a second.
CLIENT = """async ({ address, username, filter, messages = [] }) => {
  const mqtt = await import("../assets/cribengine/vendor/mqtt.js");
  const [client, heard] = [await mqtt.connectAsync(address, { username }), []];
  client.on("message", (topic, message) => heard.push([topic, [...message]]));
  await client.subscribeAsync(filter).catch(() => {});
  for (const [topic, message] of messages) {
    const bytes = typeof message === "number" ? new Uint8Array(message) : Uint8Array.from(message);
    client.publish(topic, bytes, { retain: true });
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
  client.end(true);
  return heard;
}"""
TABLE_NAME = """async () => {
  const { lockFor } = await import("../assets/cribengine/js/sealing.js");
  return (await lockFor(location.hash.split("=")[1])).table;
}"""


class Relay:
    """A broker that can be stopped, and started again empty at the same address."""

    def __init__(self, broker):
        self.broker, self.port, self.running = broker, free_port(), ExitStack()
        self.start()

    def start(self):
        self.address = self.running.enter_context(self.broker(self.port))

    def stop(self):
        self.running.close()


@contextmanager
def club(site, broker, thorough):
    """A relay, whose `url` is that of a site which uses it."""
    relay = Relay(broker)
    handler = host_for(relay.address, SiteHandler if thorough else WithNativeEngine)
    with relay.running, serving(site, handler) as relay.url:
        yield relay


def open_table(visitor, url, **options):
    """The host's page and the table's link, for a game to 61."""
    host = visitor.open("together/", url=url, ignore_https_errors=True, **options)
    host.get_by_label("Your name").fill("Annabel")
    host.get_by_role("button", name="Choose the rules").click()
    host.locator("[name=length]").select_option("61")
    host.get_by_role("button", name="Open this table").click()
    return host, host.locator("[data-invite]").get_attribute("data-invite")


def sit_down(visitor, url, link, **options):
    guest = visitor.open(link, url=url, ignore_https_errors=True, **options)
    guest.get_by_label("Your name").fill("Robert")
    guest.get_by_role("button", name="Sit down").click()
    return guest


def play_to(until, *pages):
    for page in pages:
        page.evaluate(PLAY_ON, until)
    for page in pages:
        page.locator(until).first.wait_for(state="attached", timeout=240_000)


def dealt(visitor, url, **options):
    """Two browsers with their first cards in hand."""
    host, link = open_table(visitor, url, **options)
    guest = sit_down(visitor, url, link, **options)
    play_to("[data-stage=discard]", host, guest)
    return host, guest


def discard(page):
    for place in (0, 1):
        page.locator(".crib-held button").nth(place).click()
    page.get_by_role("button", name="Discard").click()


def reload(page):
    page.reload()
    wait_live(page)


def at_stage(stage, *pages):
    for page in pages:
        expect(page.locator("[data-stage]")).to_have_attribute("data-stage", stage)


def finish(*pages):
    """Play briskly to the end, and see that the screens agree."""
    for page in pages:
        page.get_by_role("button", name="More").click()
        page.get_by_role("button", name="Brisk").click()
        page.get_by_role("button", name="Back to the game").click()
    play_to("[data-winner]", *pages)
    ends = [page.locator("[data-score], [data-winner]").evaluate_all(_VALUES) for page in pages]
    assert ends[0] == ends[1]
    assert "61" in ends[0]


_VALUES = "(all) => all.map(({ dataset }) => dataset.score ?? dataset.winner)"


def excuse_lost_connections(visitor):
    """The browser logs each try at a relay that is down."""
    lost = re.compile("WebSocket|ERR_INTERNET_DISCONNECTED")
    visitor.problems[:] = [problem for problem in visitor.problems if not lost.search(problem)]


def client_for(relay, page):
    """What `CLIENT` needs to hear all of a page's table."""
    table = page.evaluate(TABLE_NAME)
    return {"address": relay.address, "username": table, "filter": f"cribengine/{table}/#"}


def kept_by(relay, page, count):
    """The relay's retained messages for a page's table, by topic, once there are `count`.

    No screen shows when a spent message has been cleared.
    """

    def retained():
        heard = dict(page.evaluate(CLIENT, client_for(relay, page)))
        return {topic: text for topic, text in heard.items() if text and topic.count("/") == 2}

    return eventually(page, retained, lambda kept: len(kept) == count)


def lose_the_signal(host, guest):
    """The guest is seen to go, and to come back."""
    guest.context.set_offline(True)
    # With a message on its way the socket cannot close, and the broker must notice the silence.
    expect(host.locator(".crib-friends")).to_contain_text("Robert is away", timeout=2 * TIMEOUT_MS)
    guest.context.set_offline(False)
    expect(host.locator(".crib-friends")).to_contain_text("Robert is here")


def lose_the_line(host, guest):
    """The same, with a socket that is sure to close: amqtt never notices a silence."""
    guest.evaluate("""() => {
      window.working = WebSocket;
      window.WebSocket = class { constructor() { throw new Error("no signal"); } };
      dispatchEvent(new Event("offline"));
    }""")
    expect(host.locator(".crib-friends")).to_contain_text("Robert is away")
    guest.evaluate("() => { window.WebSocket = working; dispatchEvent(new Event('online')); }")
    expect(host.locator(".crib-friends")).to_contain_text("Robert is here")


def outlast_every_mishap(visitor, relay):
    """One game, through all that can befall its connection."""
    host, guest = dealt(visitor, relay.url)
    client, early = client_for(relay, host), list(kept_by(relay, host, count=2).items())
    assert not any(word in bytes(sealed) for _, sealed in early for word in (b"Annabel", b"moves"))

    relay.stop()
    for page in (host, guest):  # both discard, and neither can hear of it
        expect(page.get_by_role("button", name="Try again")).to_be_visible()
        discard(page)
    at_stage("wait", host, guest)
    reload(guest)
    relay.start()
    at_stage("cut", host, guest)

    # Late, repeated, garbled, empty and oversized; and all of it left on the relay.
    noise = [
        *early,
        *early,
        *([topic, message] for topic, _ in early for message in (0, 200_000, 5)),
    ]
    host.evaluate(
        CLIENT, client | {"messages": [*noise[:4], [early[0][0], early[1][1]], *noise[4:]]}
    )

    lose_the_line(host, guest)

    third = visitor.open(host.url, url=relay.url, ignore_https_errors=True)
    expect(third.get_by_text("This table is full")).to_be_visible()
    assert not third.locator("[data-card]").count()
    third.close()

    tab = guest.context.new_page()
    tab.goto(guest.url)
    at_stage("cut", tab)
    play_to("[data-do=recount]", host, tab)
    tab.close()
    finish(host, guest)
    expect(host.locator(".crib-friends")).to_contain_text("Robert is here")
    excuse_lost_connections(visitor)
    return host, guest
