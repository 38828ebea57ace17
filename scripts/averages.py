"""Prints the expert's points a deal, for EXPERT in `cribengine/teaching/history/figures.py`."""

from collections.abc import Iterator
from itertools import count

from cribengine.rules.deck import deal_of, first_dealer
from cribengine.rules.game import Game
from cribengine.rules.moves import Discard, Move, Play
from cribengine.rules.record import Step
from cribengine.rules.ruleset import STANDARD
from cribengine.strategy.bots import choose_discard, choose_play
from cribengine.teaching.history.entry import Scored, scored_by
from cribengine.teaching.history.figures import per_deal, summed

GAMES = 300


def _move(game: Game, number: int, deal: int, level: str) -> Move:
    if game.phase in ("deal", "cut"):
        return deal_of(number, deal, game.rules)[game.phase == "cut"]
    move = game.legal_moves()[0]
    if isinstance(move, Discard):
        return Discard(move.seat, choose_discard(game.view(move.seat), level))
    return Play(choose_play(game.view(game.turn), level)) if isinstance(move, Play) else move


def play(number: int, level: str = "expert") -> Iterator[Step]:
    """A numbered game between two computers."""
    game, deals, deal = Game.new(STANDARD, first_dealer(number, STANDARD.players)), count(), 0
    while game.winner is None:
        deal = next(deals) if game.phase == "deal" else deal
        move = _move(game, number, deal, level)
        step = Step(deal, game, move, *game.apply(move))
        game = step.after
        yield step


def measure(games: int) -> dict[str, tuple[float, ...]]:
    """Pegging, hand and crib, counted just as the history counts a player's."""
    played, found = [list(play(number)) for number in range(games)], {}
    for role in ("dealer", "pone"):
        rows = (scored_by(s, seat, dealer=role == "dealer") for s in played for seat in (0, 1))
        means = per_deal(Scored(*summed(rows, len(Scored._fields))))
        found[role] = tuple(round(points, 2) for points in means)
    return found


if __name__ == "__main__":
    print(measure(GAMES))
