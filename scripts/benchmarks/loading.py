"""What a first visit costs: time, bytes and movement on the page."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from tests.browser.driving import wait_live
from tests.browser.hosts import SAVE_DATA, wait_for_language, wait_for_snapshot

from .lab import SENT, Figure, Lab, gzipped

RUNS = 15  # with five, the ratio wanders by a tenth
# What an English reader downloaded when the site had no other language. None of them may grow.
ENGINE_BYTES, COPY_BYTES, PAGE_BYTES = 5_349_487, 7_593_951, 212_614
UNTIL_SCORED = """new MutationObserver(() => {
  if (document.querySelector('[data-total="29"]')) window.finished ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""
BOXES = """() => [...document.querySelectorAll("article > *, crib-widget button")].map((part) => {
  const { x, y } = part.getBoundingClientRect();
  return [x, y];
})"""
START_ENGINE = (
    "async (url) => (await import(`${url}assets/cribengine/js/engine.js`)).engine.start()"
)


def start(lab: Lab) -> Iterator[Figure]:
    """from opening score/ until it has scored a hand, cold and later, against stock Pyodide"""
    scorer = f"{lab.url}score/?cards=5H+5C+5D+JS+5S"
    runs = []
    for _ in range(RUNS):  # in turns, so that a slow spell of the machine falls on all three
        tab = lab.new_page(UNTIL_SCORED)
        first = _seconds(tab, scorer)
        tab.wait_for_function("navigator.serviceWorker.controller")
        wait_for_snapshot(tab)
        later = tab.context.new_page()
        tab.close()
        runs.append([first, _seconds(later, scorer)])
        lab.close_pages()
        runs[-1].append(_seconds(lab.new_page(), lab.stock_url))
        lab.close_pages()
    *ours, stock = map(median, zip(*runs, strict=True))
    visits = ("A first visit to `score/`", 0.45), ("A later visit, with all on the device", 0.25)
    for seconds, (visit, budget) in zip(ours, visits, strict=True):
        yield Figure(
            f"{visit}, until it has scored a hand",
            f"{seconds:.2f} s, {seconds / stock:.2f} of the baseline",
            f"stock Pyodide boots in {stock:.2f} s",
            str(budget),
            seconds / stock <= budget,
        )


def _seconds(tab: Page, url: str) -> float:
    tab.wait_for_timeout(500)  # the new tab's own start-up
    tab.goto(url)
    return float(tab.wait_for_function("window.finished", polling=250).json_value()) / 1000


def page(lab: Lab) -> Iterator[Figure]:
    """the heaviest rule page before the engine, and how far anything moves on going live"""
    weights, shifts = {}, []
    for file in sorted(lab.site.glob("rules/**/index.html")):
        path = file.relative_to(lab.site).as_posix().removesuffix("index.html")
        tab = _before_the_engine(lab, path)
        weights[path] = sum(SENT.values())
        before = tab.evaluate(BOXES)
        tab.evaluate(START_ENGINE, lab.url)
        wait_live(tab)
        for old, new in zip(before, tab.evaluate(BOXES), strict=True):
            shifts.append(max(abs(old[0] - new[0]), abs(old[1] - new[1])))
        lab.close_pages()
    heaviest = max(weights, key=weights.__getitem__)
    yield Figure(
        f"All that the heaviest rule page, `{heaviest}`, loads before the engine",
        f"{weights[heaviest] / 1000:.0f} KB",
        budget=f"{PAGE_BYTES / 1000:.0f} KB",
        met=weights[heaviest] <= PAGE_BYTES,
    )
    _before_the_engine(lab, f"fr/{heaviest}")
    french = sum(SENT.values())
    yield Figure(
        "The same page in French", f"{french / 1000:.0f} KB", budget="300 KB", met=french <= 300_000
    )
    yield Figure(
        f"The furthest anything moves on going live, over {len(weights)} rule pages",
        f"{max(shifts):.0f} px",
        budget="0 px",
        met=max(shifts) < 0.5,
    )


def _before_the_engine(lab: Lab, path: str) -> Page:
    tab = lab.new_page(SAVE_DATA)
    SENT.clear()
    tab.goto(lab.url + path)
    tab.wait_for_timeout(1000)  # for whatever the page asks for late
    return tab


def download(lab: Lab) -> Iterator[Figure]:
    """the engine's bytes, and the whole first visit's, and what French adds"""
    tab = lab.new_page()
    SENT.clear()
    tab.goto(lab.stock_url)
    tab.wait_for_function("window.finished")
    stock = _sent(lab.scratch / "stock")

    runtime = lab.site / "assets/cribengine/runtime"
    tab = lab.new_page()
    _visit(lab, tab, "")
    yield Figure(
        "The engine with all its tables, over a first visit and a reload",
        f"{_sent(runtime) / 1e6:.2f} MB",
        f"stock Pyodide {stock / 1e6:.2f} MB",
        f"{ENGINE_BYTES / 1e6:.2f} MB",
        _sent(runtime) <= ENGINE_BYTES,
    )
    tables = sum(len(gzipped(path)) for path in runtime.rglob("tables/*"))
    yield Figure(
        "Of that, the opponent’s tables",
        f"{tables / 1000:.0f} KB",
        budget="500 KB",
        met=tables < 500_000,
    )
    yield Figure(
        "The whole site in English, kept for use offline",
        f"{_sent(lab.site) / 1e6:.2f} MB",
        budget=f"{COPY_BYTES / 1e6:.2f} MB",
        met=_sent(lab.site) <= COPY_BYTES,
    )
    _visit(lab, tab, "fr/")
    yield Figure("What French then adds to that copy", f"{_sent(lab.site) / 1e6:.2f} MB")
    pack = _sent(lab.site / "assets/cribengine/packs")
    yield Figure("Of that, the engine’s French pack", f"{pack / 1000:.0f} KB")
    _visit(lab, lab.new_page(), "fr/")
    yield Figure("The whole site in French alone", f"{_sent(lab.site) / 1e6:.2f} MB")


def _visit(lab: Lab, tab: Page, folder: str) -> None:
    """Count afresh what is sent until one language is on the device, and for a reload."""
    address = f"{lab.url}{folder}score/"
    SENT.clear()
    tab.goto(address)
    wait_for_language(tab)
    tab.reload()
    wait_live(tab)


def _sent(folder: Path) -> int:
    return sum(size for path, size in SENT.items() if path.is_relative_to(folder))
