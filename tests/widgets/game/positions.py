"""Games set up to reach a perfect hand, or an ending, within one deal."""

import json

from cribengine.rules.record import Record
from cribengine.widgets.game.sitting import Sitting
from tests.widgets.playing import Player

# Seat 0 pegs 1 and holds 29. Seat 1 deals, and pegs 1 after that.
PERFECT = {
    "hands": ["5H 5C 5D JS 2C 9D", "4C TD 6S 7S 6H QH"],
    "discards": ["2C 9D", "6H QH"],
    "starter": "5S",
    "plays": "5H 4C 5C TD 5D 6S JS 7S",
}


def before_the_show(scores, *, game=5, stored=None, **more):
    record = {"format": 1, "dealer": 1, "deals": [PERFECT], "scores": scores, "game": game}
    record = Record.from_json(record | {"seats": ["person", "easy"]} | more)
    played = sum(step.before.phase != "show" for step in record.steps())
    sitting = Sitting.resume(record, moves=played)
    return Player(stored=(stored or {}) | {"game": json.dumps(sitting.to_json())})


def won(**how):
    return before_the_show([100, 100], **how).until("over")


def third_win():
    return won(game=3, stored=won(game=2, stored=won(game=1).stored).stored)
