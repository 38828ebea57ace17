"""Whole games in the browser: how quick each tap is, and what memory does."""

from collections.abc import Iterator
from statistics import mean, median

from playwright.sync_api import Page

from tests.browser.hosts import AUTOPLAY, engine_of
from tests.widgets.playing import Player

from .lab import Figure, Lab, percentile

TAP_GAMES = {"brisk": 20, "guided": 6}  # 1,200 taps of each, or the slowest twentieth is too few
MEMORY_GAMES = 20
COUNTED_GAMES = {"guided": 20, "brisk": 200}  # the worst needs many games to show
MOST_BRISK_TAPS = 100
NOISE = 1.1  # medians this close are the same
HEAP_MB = "pyodide._module.HEAPU8.length / 1e6"


def _sit_down(lab: Lab, level: str, style: str = "guided") -> Page:
    page = lab.open(f"play/?style={style}")
    page.emulate_media(reduced_motion="no-preference")
    page.locator(f"[data-do=level][data-value={level}]").click()
    page.wait_for_selector(f"[data-value={level}][aria-pressed=true]")
    return page


def tap(lab: Lab) -> Iterator[Figure]:
    """tap to paint with motion on, in each style, and the last deal against the first"""
    for style, count in TAP_GAMES.items():
        page = _sit_down(lab, "easy", style)  # the level whose thinking is next to nothing
        games = [page.evaluate(AUTOPLAY) for _ in range(count)]
        page.close()
        every = [tap["ms"] for taps in games for tap in taps]
        slow = percentile(every, 0.95)
        what = f"Tap to paint with motion on, {style}: 95th percentile of {len(every):,} taps"
        yield Figure(what, f"{slow:.0f} ms", budget="50 ms", met=slow <= 50)
    # The first game is left out, as its first deal also pays for warming up.
    first = median(tap["ms"] for taps in games[1:] for tap in taps if tap["deal"] == 1)
    last = median(
        tap["ms"] for taps in games[1:] for tap in taps if tap["deal"] == taps[-1]["deal"]
    )
    yield Figure(
        "The median tap in a game’s last deal",
        f"{last:.0f} ms",
        f"first deal: {first:.0f} ms",
        "no slower",
        last <= first * NOISE,
    )


def _taps_in(number: int, style: str) -> int:
    player, made = Player(game=number, style=style), 1  # Start a game
    while player.stage != "over":
        made += not player.find("data-then")
        player.move()
    return made


def taps(lab: Lab) -> Iterator[Figure]:
    """the taps that a two-player game to 121 takes, in each style"""
    for style, games in COUNTED_GAMES.items():
        made = [_taps_in(number, style) for number in range(games)]
        what = f"Taps in a {style} game to 121: the most in {games} games"
        figure = Figure(what, f"{max(made)}, with a mean of {mean(made):.0f}")
        if style == "brisk":
            figure = figure._replace(budget=str(MOST_BRISK_TAPS), met=max(made) <= MOST_BRISK_TAPS)
        yield figure


def memory(lab: Lab) -> Iterator[Figure]:
    """the engine's heap over 20 games against the expert"""
    page, heaps = _sit_down(lab, "expert"), []
    page.emulate_media(reduced_motion="reduce")  # only so that the games take less time
    for _ in range(MEMORY_GAMES):
        page.evaluate(AUTOPLAY)
        heaps.append(engine_of(page).evaluate(HEAP_MB))
    yield Figure(
        f"The engine’s heap after {MEMORY_GAMES} games against the expert",
        f"{heaps[-1]:.0f} MB",
        f"after one game: {heaps[0]:.0f} MB",
        "100 MB, and level",
        heaps[-1] < 100 and heaps[-1] == heaps[0],
    )
