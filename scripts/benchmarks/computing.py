"""The engine's own speed, in CPython and in the browser."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import Any

from cribbage_scorer.cribbage_scorer import show_calc_score

from cribengine import score_hand
from cribengine.rules.deck import shuffled
from tests.browser.hosts import engine_of

from . import timings
from .lab import Figure, Lab

HANDS = 50_000
GAMES = 10
OTHER_GAMES = 3
OTHER_WAYS = {
    "with three players": "players=3",
    "with four players": "players=4",
    "with five cards": "five_card=True, target=61",
    "in lowball": "lowball=True",
    "in a match": "match_to=7",
}
ANALYSES = 200
ANSWERED_GAMES = 3
WITH_TABLES = """async (code) => {
  const runtime = new URL("../runtime/", location.href);
  for (const table of (await (await fetch(`${runtime}runtime.json`)).json()).tables) {
    const bytes = await (await fetch(runtime + table)).arrayBuffer();
    pyodide.FS.writeFile("/table", new Uint8Array(bytes));
    pyodide.pyimport("boot").add_table(table, "/table");
  }
  return pyodide.runPython(code);
}"""


def in_browser(lab: Lab, call: str) -> Any:
    """Call a function of timings.py in a newly started engine, so that nothing is warm."""
    code = f"{Path(timings.__file__).read_text('utf-8')}\n{call}"
    result = engine_of(lab.open("score/")).evaluate(WITH_TABLES, code)
    lab.close_pages()
    return json.loads(result)


def score(lab: Lab) -> Iterator[Figure]:
    """score_hand(...).total in CPython, against cribbage-scorer"""
    dealt = [shuffled("bench", number)[:5] for number in range(HANDS)]
    hands = [(cards[:4], cards[4]) for cards in dealt]
    pairs = [[(card.rank, card.suit) for card in cards] for cards in dealt]
    theirs = [(cards[4], cards[:4]) for cards in pairs]
    scorers: list[Callable[[], list[int]]] = [
        lambda: [score_hand(hand, starter).total for hand, starter in hands],
        lambda: [show_calc_score(starter, hand)[0] for starter, hand in theirs],
    ]
    if scorers[0]() != scorers[1]():
        raise SystemExit("The two scorers disagree, so their speeds cannot be compared.")
    rounds = [[_rate(scorer) for scorer in scorers] for _ in range(3)]
    ours, baseline = map(median, zip(*rounds, strict=True))
    yield Figure(
        "`score_hand(...).total` in CPython",
        f"{round(ours, -3):,.0f} hands/s, {ours / baseline:.0f} times the baseline",
        f"cribbage-scorer 0.2.5: {round(baseline, -2):,.0f} hands/s",
        "30 times",
        ours >= 30 * baseline,
    )


def _rate(scorer: Callable[[], list[int]]) -> float:
    began = process_time()
    return len(scorer()) / (process_time() - began)


def census(lab: Lab) -> Iterator[Figure]:
    """recounting every hand in the browser"""
    seconds, hands = map(
        median, zip(*(in_browser(lab, "recount()") for _ in range(3)), strict=True)
    )
    what = f"Recounting all {hands:,.0f} hands in the browser"
    yield Figure(what, f"{seconds:.2f} s", budget="1 s", met=seconds <= 1)


def decide(lab: Lab) -> Iterator[Figure]:
    """the expert's decisions, in CPython and in the browser"""
    here = json.loads(timings.decisions(GAMES))
    yield _within(10, f"The expert’s mean decision in CPython, of {len(here)}", mean(here))
    there = in_browser(lab, f"decisions({GAMES})")
    yield _within(300, "The slowest of the same decisions in the browser", max(there))
    for way, rules in OTHER_WAYS.items():
        there = in_browser(lab, f"decisions({OTHER_GAMES}, {rules})")
        yield _within(300, f"The slowest of {len(there)} in the browser, {way}", max(there))


def analyse(lab: Lab) -> Iterator[Figure]:
    """a full discard analysis in the browser"""
    seconds = in_browser(lab, f"analyses({ANALYSES})")
    yield _within(
        100, f"A full discard analysis in the browser: median of {ANALYSES}", median(seconds)
    )
    yield _within(
        100, "The slowest of them, counting the first, when nothing is cached", max(seconds)
    )


def lay(lab: Lab) -> Iterator[Figure]:
    """an answer on the What to play page, in the browser"""
    seconds = in_browser(lab, f"answers({ANSWERED_GAMES})")
    what = f"What to play in the browser, from the text to the HTML: median of {len(seconds)}"
    yield _within(300, what, median(seconds))
    yield _within(300, "The slowest of them, counting the first", max(seconds))


def _within(budget_ms: int, what: str, seconds: float) -> Figure:
    ms = seconds * 1000
    return Figure(what, f"{ms:.{int(ms < 20)}f} ms", budget=f"{budget_ms} ms", met=ms <= budget_ms)
