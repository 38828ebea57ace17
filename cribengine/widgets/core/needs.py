"""Positions given by how far each player is from the end, so that they suit any target."""

from collections.abc import Sequence

from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.ruleset import Rules
from cribengine.widgets.core.options import Options


def read_needs(options: Options, house: Rules, default: str = "") -> list[int]:
    """The `needs` option: the points that each of two players needs to win."""
    needs = options.numbers("needs", default, 1, house.target)
    if len(needs) != 2:
        raise CribbageError("needs: this should be two numbers, one for each player.", key="needs")
    return needs


def near_the_end(house: Rules, needs: Sequence[int], dealer: int) -> Game:
    """A two-player game that ends as the house's does, and in which nobody miscounts."""
    rules = Rules(target=house.target, stinkhole=house.stinkhole, skunk_lines=house.skunk_lines)
    return Game.new(rules, dealer, tuple(rules.target - need for need in needs))
