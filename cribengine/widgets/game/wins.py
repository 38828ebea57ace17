"""The games won against each level, kept only to know when to suggest the next."""

import json

from cribengine.rules.errors import CribbageError
from cribengine.rules.record import check_format, read_json
from cribengine.strategy.bots import LEVELS
from cribengine.widgets.core.page import Page
from cribengine.widgets.core.store import Store
from cribengine.widgets.game.sitting import Sitting

FORMAT = 1
ENOUGH = 3


def _read(text: str) -> dict[str, list[int]]:
    data = read_json(text, "list of wins")
    if isinstance(data, dict):
        check_format(data, FORMAT, "list of wins")
        won = data.get("won")
        if isinstance(won, dict) and all(map(_is_numbers, won.values())):
            return won
    raise CribbageError("It lists no games.")


def _is_numbers(games: object) -> bool:
    return isinstance(games, list) and all(type(number) is int for number in games)


WINS = Store("wins", "list of wins", _read)


def level_beaten(sitting: Sitting) -> str:
    """The weakest level among the opponents whom a lone player has beaten; or else nothing."""
    rules, winner, people = sitting.record.rules, sitting.game.winner, sitting.people
    if not sitting.solo or rules.side(people[0]) != winner:
        return ""
    beaten = (who for seat, who in enumerate(sitting.record.seats) if rules.side(seat) != winner)
    return min(beaten, key=LEVELS.index)


def note(page: Page, sitting: Sitting) -> None:
    """A win is kept by its game's number, so the same cards count once however they come round."""
    if level := level_beaten(sitting):
        won = WINS.load(page) or {}
        games = won.setdefault(level, [])
        if sitting.seed not in games and len(games) < ENOUGH:
            games.append(sitting.seed)
            WINS.save(page, json.dumps({"format": FORMAT, "won": won}))


def next_level(page: Page, sitting: Sitting) -> str:
    """The level to suggest after this game, if any."""
    level = level_beaten(sitting)
    if level not in LEVELS[:-1] or len((WINS.load(page) or {}).get(level, ())) < ENOUGH:
        return ""
    return LEVELS[LEVELS.index(level) + 1]
