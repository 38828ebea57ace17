"""What the rows share: the built site, a host that compresses as real ones do, and Chromium."""

import gzip
import mimetypes
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache, cached_property
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

from cribengine.site.project import building
from cribengine.site.runtime.fetch import PYODIDE, fetch
from cribengine.site.source.settings import STANDARD
from tests.browser.chromium import launch
from tests.browser.driving import PHONE, SUB_PATH, serving, wait_live

STOCK_PAGE = """<link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
window.finished = performance.now();
</script>"""
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
SENT: dict[Path, int] = {}  # the bytes that the host has sent of each file


class Figure(NamedTuple):
    what: str
    measured: str
    baseline: str = ""
    budget: str = ""
    met: bool | None = None


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Host(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, *args: Any, directory: str) -> None:
        self.folder = Path(directory)
        super().__init__(*args)

    def do_GET(self) -> None:
        path = self.folder / unquote(urlsplit(self.path).path).removeprefix(SUB_PATH)
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        body = gzipped(path)
        SENT[path] = SENT.get(path, 0) + len(body)
        self.send_response(200)
        kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Lab(ExitStack):
    """Each part is made when a row first needs it."""

    @cached_property
    def scratch(self) -> Path:
        return Path(self.enter_context(TemporaryDirectory()))

    @cached_property
    def site(self) -> Path:
        building.build(STANDARD / "mkdocs.yml", self.scratch / "site")
        return self.scratch / "site"

    @cached_property
    def url(self) -> str:
        return self.serve(self.site)

    @cached_property
    def stock_url(self) -> str:
        """A page that does nothing but boot Pyodide as it is published."""
        folder = self.scratch / "stock"
        folder.mkdir()
        for name, content in (fetch(PYODIDE) | {"index.html": STOCK_PAGE.encode()}).items():
            (folder / name).write_bytes(content)
        return self.serve(folder)

    def serve(self, folder: Path) -> str:
        for path in filter(Path.is_file, folder.rglob("*")):
            gzipped(path)  # now, so that it is not timed
        return str(self.enter_context(serving(folder, Host)))

    @cached_property
    def browser(self) -> Browser:
        browser: Browser = launch(self.enter_context(sync_playwright()))
        self.callback(browser.close)
        return browser

    def new_page(self, script: str = "", **options: Any) -> Page:
        """A phone-sized page in a new profile. `script` runs before the page's own."""
        context = self.browser.new_context(viewport=PHONE, **options)
        context.set_default_timeout(120_000)
        context.add_init_script(script)
        return context.new_page()

    def open(self, path: str, script: str = "") -> Page:
        """A page of the site, once it is live."""
        page = self.new_page(script, service_workers="block")
        page.goto(self.url + path)
        wait_live(page)
        return page

    def close_pages(self) -> None:
        for context in self.browser.contexts:
            context.close()
