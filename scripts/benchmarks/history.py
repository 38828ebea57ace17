"""A long history in the browser."""

from collections.abc import Iterator
from statistics import median

from tests.browser.driving import fill
from tests.widgets.history.games import many

from .lab import Figure, Lab

GAMES = 2000
# From the moment that the engine is asked to open the page until the list has been drawn.
WATCH = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (String(message).includes('"widget":"history"')) window.asked ??= performance.now();
    return post.call(this, message, ...rest);
  };
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-game]")) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.took = performance.now() - window.asked));
  }).observe(document, { childList: true, subtree: true });
}"""


def history(lab: Lab) -> Iterator[Figure]:
    """opening a history of 2,000 games, once the engine is live"""
    page, times = lab.open("score/", WATCH), []
    fill(page, many(GAMES))
    for _ in range(5):
        page.goto(lab.url + "history/")
        times.append(page.wait_for_function("window.took").json_value())
    page.close()
    took = median(times)
    what = f"Opening a history of {GAMES:,} games in a newly started engine"
    yield Figure(what, f"{took:.0f} ms", budget="1 s", met=took < 1000)
