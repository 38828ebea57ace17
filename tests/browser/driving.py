"""Serving a built site and opening its pages in Chromium."""

import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
SUB_PATH = "/some/club/"
# Generous, because it only matters when something is wrong or the machine is busy.
TIMEOUT_MS = 60_000


# A script taps far faster than a person, and the page would take two taps in one place for a double
# tap. So each tap seems to come a second after the last, or `window.tapGap` ms if a test sets it.
TAP_CLOCK = """{
  let now = 0;
  addEventListener("pointerdown", () => (now += window.tapGap ?? 1000), true);
  addEventListener("click", (tap) => Object.defineProperty(tap, "timeStamp", { value: now }), true);
}"""


class SiteHandler(SimpleHTTPRequestHandler):
    """A plain static host with the site under SUB_PATH."""

    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/not-the-site")

    def log_message(self, *args):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A page that closes in the middle of a download is no fault."""


@contextmanager
def serving(folder: Path, handler=SiteHandler):
    """Serve `folder` on this machine, and give the site's address."""
    with _Server(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def wait_live(page):
    """Wait until every example on the page is live."""
    page.wait_for_function(
        """() => {
          const states = [...document.querySelectorAll("crib-widget")].map((w) => w.dataset.state);
          return states.includes("failed") || states.every((state) => state === "live");
        }"""
    )
    failed = page.locator("crib-widget[data-state=failed]")
    assert not failed.count(), failed.first.inner_text()


def eventually(page, look, is_right=bool):
    """What `look()` gives, once that is right. For what no locator shows: Playwright's own wait
    does not await a condition, and one look would race with the page."""
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while not is_right(found := look()):
        assert time.monotonic() < deadline, f"It is still {found}."
        page.wait_for_timeout(100)
    return found


def fill(page, stored):
    """Put these on a browser's device."""
    page.evaluate(
        "([site, all]) => all.forEach(([key, text]) => localStorage.setItem(site + key, text))",
        [f"cribengine:{SUB_PATH}:", list(map(list, stored.items()))],
    )


class Visitor:
    """Opens pages, each in a fresh profile, and notes console errors and outside requests."""

    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.problems = []
        self._contexts = []

    def open(self, path="", *, size=PHONE, dark=False, live=True, url=None, **options):
        """Open `path` of the site, or of the one at `url`. `options` go to `new_context`."""
        page = self.new_page(size=size, dark=dark, url=url, **options)
        page.goto(path or "./")
        if live:
            wait_live(page)
        return page

    def new_page(self, *, size=PHONE, dark=False, url=None, **options):
        """A blank page on which `goto` takes paths within the site."""
        url = url or self.url
        # The offline copy is a download of the whole site, so only its own tests allow it.
        options = {"service_workers": "block", "reduced_motion": "reduce", **options}
        context = self.browser.new_context(
            base_url=url, viewport=size, color_scheme="dark" if dark else "light", **options
        )
        self._contexts.append(context)
        context.add_init_script(TAP_CLOCK)
        context.set_default_timeout(TIMEOUT_MS)
        context.on("console", self._note_console)
        context.on("weberror", lambda error: self.problems.append(f"uncaught: {error.error}"))
        context.on("request", lambda request: self._note_request(request.url, url))
        return context.new_page()

    def _note_console(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location['url']})")

    def _note_request(self, requested, site):
        if not requested.startswith((site, "data:", "blob:")):
            self.problems.append(f"request outside the site: {requested}")

    def close(self):
        for context in self._contexts:
            context.close()
