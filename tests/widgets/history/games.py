"""Finished games, played by the engine, as a device would keep them."""

import json
import random
from functools import cache

from cribengine.rules.moves import Claim, Muggins
from cribengine.rules.record import Record
from cribengine.rules.ruleset import Rules
from cribengine.teaching.history.entry import entry_of
from cribengine.widgets.game.sitting import Sitting
from tests.widgets.driving import Example

OUTLINE = {"lessons": [], "pages": ["learn", "practice", "play"]}


@cache
def finished(number, seats=("person", "easy"), names=(), **rules):
    """Every seat moves at random, and one count in four is two short."""
    record = Record(Rules(players=len(seats), **rules), 0, number=number, seats=seats, names=names)
    sitting, rng = Sitting.resume(record), random.Random(number)
    while (game := sitting.game).winner is None:
        moves = game.legal_moves()
        if moves and isinstance(moves[-1], Muggins):
            move = moves[-1]
        elif game.phase in ("deal", "cut"):
            move = sitting.next_deal() if game.phase == "deal" else sitting.starter()
        elif game.owed:
            move = Claim(max(game.owed.score.total - 2 * (rng.random() < 0.25), 0))
        else:
            move = rng.choice(moves)
        sitting = sitting.apply(move)
    return sitting


def entry(number, day="2030-01-15", marks="", **how):
    sitting = finished(number, **how)
    return entry_of(sitting.record, sitting.every_step, day, number, marks)


def device(*entries):
    return {f"history.g{place}": one.write() for place, one in enumerate(entries)}


def many(count, kinds=20):
    """A device with a long history, which the coach has been through."""
    found = [1500, -300, {"keep": [3, 640], "gift": [2, 210], "lead": [2, 150], "pass": [1, 200]}]
    played = [entry(number)._replace(found=found) for number in range(kinds)]
    return device(*(played[n % kinds]._replace(time=1_900_000_000 + n) for n in range(count)))


def stored_without_a_label(number, **rules):
    sitting = finished(number, target=61, **rules)
    return json.dumps(sitting.to_json() | {"seen": 0, "checked": False})


def history(stored):
    return Example("history", stored=stored, outline=OUTLINE)


def studied(example):
    while example.find("data-then"):
        example.do("work")
    return example


def kept(stored):
    """The games on a device, as JSON."""
    keys = (key for key in stored if key.startswith("history.") and key.count(".") == 1)
    return [json.loads(stored[key]) for key in keys if stored[key]]
