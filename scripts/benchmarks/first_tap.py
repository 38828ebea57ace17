"""The first tap on a rule page, made long before the engine can arrive."""

from collections.abc import Iterator
from statistics import median

from .lab import Figure, Lab, gzipped

PAGES = ("rules/show/", "rules/pegging/", "rules/starter/", "rules/first-games/", "rules/deal/")
SLOW = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
READING_MS = (0, 1000)
RUNS = 7
BUDGET_MS = 200
# From a tap on the first move until the frame that shows its answer has been drawn.
TAP = """async (wait) => {
  const move = document.querySelector("crib-widget button[data-move]");
  move.scrollIntoView({ block: "center" });
  await new Promise((resolve) => setTimeout(resolve, wait));
  const [body, began] = [move.closest(".crib-body"), performance.now()];
  const before = body.textContent;
  await new Promise((resolve) => {
    const watch = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => body.textContent !== before && resolve()).observe(body, watch);
    move.click();
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - began;
}"""


def first(lab: Lab) -> Iterator[Figure]:
    """the first tap on a rule page, at 1.6 Mbit/s with the processor slowed four times"""
    at_once, after_reading = (
        [median(_tap(lab, path, wait) for _ in range(RUNS)) for path in PAGES]
        for wait in READING_MS
    )
    yield Figure(
        f"The first tap on a rule page, a second after it loads: the slowest of {len(PAGES)} pages",
        f"{max(after_reading):.0f} ms",
        budget=f"{BUDGET_MS} ms",
        met=max(after_reading) <= BUDGET_MS,
    )
    yield Figure("The same tap the instant the page loads: median", f"{median(at_once):.0f} ms")
    largest = max(len(gzipped(path)) for path in lab.site.glob("assets/cribengine/prepared/*"))
    yield Figure(
        "The prepared replies of the page that has most",
        f"{largest / 1000:.0f} KB",
        budget="40 KB",
        met=largest <= 40_000,
    )


def _tap(lab: Lab, path: str, wait: int) -> float:
    tab = lab.new_page()
    devtools = tab.context.new_cdp_session(tab)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tab.goto(lab.url + path)
    milliseconds = float(tab.evaluate(TAP, wait))
    if tab.locator("crib-widget[data-state=live]").count():
        raise RuntimeError("The engine arrived first, so the network was not slowed.")
    lab.close_pages()
    return milliseconds
