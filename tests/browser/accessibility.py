"""axe's verdict on a page."""

from functools import cache

from cribengine.site.runtime.fetch import Package, fetch

AXE = Package(
    "axe-core",
    "4.14.1",
    {"axe.min.js": "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c"},
)
# WCAG 2.2 at levels A and AA, and axe's own further advice.
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


@cache
def _script():
    return fetch(AXE)["axe.min.js"].decode()


def axe_faults(page):
    """What axe finds on the page as it stands: a line for each rule and element."""
    # Rising points fade in and out, and half-faded they would fail for contrast.
    page.wait_for_function("!document.querySelector('.crib-rising')")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_script())
    found = page.evaluate(
        "async (tags) => (await axe.run({runOnly: tags, resultTypes: ['violations']})).violations",
        TAGS,
    )
    return [
        f"{rule['id']} at {node['target'][0]}: {' '.join(node['failureSummary'].split())}"
        for rule in found
        for node in rule["nodes"]
    ]


def sideways_scroll(page):
    """How many pixels of the page lie beyond the right of the screen."""
    # Material hides the overflow on <html>, which would cut it off unseen: ask the body too.
    return page.evaluate(
        """() => Math.max(document.documentElement.scrollWidth, document.body.scrollWidth)
          - document.documentElement.clientWidth"""
    )
