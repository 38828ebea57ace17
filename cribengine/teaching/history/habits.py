"""The kinds of slip that a player can fall into, and which costs them most."""

from collections.abc import Sequence
from typing import NamedTuple

from cribengine.teaching.history.entry import Entry
from cribengine.teaching.history.figures import summed

FEWEST_TIMES = 3  # less is no habit


class Habit(NamedTuple):
    name: str
    cure: str
    skill: str  # which gives its lesson and its drill


_COUNT_IN_ORDER = "Count in the same order every time: fifteens, runs, pairs, flush, his nobs."
# The keys are stored with each game, so they never change.
HABITS = {
    "keep": Habit(
        "Keeping the wrong four cards",
        "First find the four that score most together, then ask which starters would help them.",
        "discard",
    ),
    "gift": Habit(
        "Giving too much to their crib",
        "When the crib is theirs, hold back fives, pairs and cards that are close together.",
        "discard",
    ),
    "starve": Habit(
        "Putting too little in your own crib",
        "When the crib is yours, a five, a pair or a fifteen is not wasted there.",
        "discard",
    ),
    "lead": Habit(
        "Leading a risky card",
        "Before you lead, ask what a ten-card would make of it. Under five is safe from a fifteen.",
        "play",
    ),
    "pass": Habit(
        "Passing up points in the play",
        "Try each of your cards for a fifteen, 31, a pair or a run before you lay one.",
        "play-points",
    ),
    "reply": Habit(
        "Laying the wrong card in reply",
        "Ask what they could score on your card, and what that would leave for you.",
        "play",
    ),
    "peg": Habit(
        "Miscounting in the play",
        "Say the new count, then read back from your card for a pair or a run.",
        "play-points",
    ),
    "fifteen": Habit(
        "Miscounting fifteens", "Try the cards in twos, then in threes and fours.", "fifteens"
    ),
    "run": Habit("Miscounting runs", "A pair inside a run makes the run twice.", "double-runs"),
    "pair": Habit("Miscounting pairs", "Three of a kind is three pairs, for six.", "pairs"),
    "flush": Habit("Miscounting flushes", _COUNT_IN_ORDER, "flush"),
    "nobs": Habit("Miscounting his nobs", _COUNT_IN_ORDER, "nobs"),
    "count": Habit("Miscounting your hand", _COUNT_IN_ORDER, "missed"),
}


class Costliest(NamedTuple):
    habit: Habit
    times: int
    points: float
    games: int


def costliest(games: Sequence[Entry]) -> Costliest | None:
    """The habit that cost the most points in these games, if any has shown often enough."""
    found = [one.habits for game in games if (one := game.findings)]
    totals = {key: summed((one[key] for one in found if key in one), 2) for key in HABITS}
    habits = (
        Costliest(HABITS[key], times, cost / 100, len(found))
        for key, (times, cost) in totals.items()
        if times >= FEWEST_TIMES
    )
    return max(habits, key=lambda one: one.points, default=None)
