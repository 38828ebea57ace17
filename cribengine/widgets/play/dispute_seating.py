"""Whose card each was, with three or four players, from the cards and the gos alone.

The game decides the turns. Nobody's hand is known, so before each move the cards still held are
made whatever lets the reported play go on.
"""

from dataclasses import replace

from cribengine.rules.cards import ACE, KING, Card, Cards, count_of
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.moves import Go, Play
from cribengine.rules.play import playable
from cribengine.rules.ruleset import Rules
from cribengine.widgets.play.pegging_script import HAND, Laid, note_events

_SMALLEST, _BIGGEST = Card(ACE), Card(KING)


def seat_play(cards: Cards, gos: tuple[int, ...], players: int) -> list[Laid]:
    """Lay the cards from seat 0. `gos` holds how many were down as each go was said."""
    game = Game.new(Rules(players=players), dealer=players - 1)
    game = replace(game, phase="play", discards=((),) * players)
    laid: list[Laid] = []

    def make(move: Play | Go, following: Card) -> Game:
        after, events = _holding(game, move, following).apply(move)
        note_events(laid, events)
        return after

    for done, card in enumerate(cards, 1):
        last = _BIGGEST if done in gos else _SMALLEST
        following = cards[done] if done < len(cards) else last
        game = make(Play(card), following)
        fits, said = playable([following], laid[-1].pile), gos.count(done)
        # The gos that end a count need not be written, and any after its end are only echoes.
        while game.pile and (said > 0 or not fits):
            game, said = make(Go(), following), said - 1
        if fits and not game.pile and done < len(cards):
            raise CribbageError(
                f"Everyone has said go or run out of cards at {count_of(laid[-1].pile)}, yet the "
                f"{following.name} fits. Check the gos and the number of players. "
                "Holding a card back is a renege."
            )
    return laid


def _holding(game: Game, move: Play | Go, following: Card) -> Game:
    """The game with hands from which this move can be made, and anyone could lay the next card."""
    hands = []
    for seat in range(game.rules.players):
        own = [card for who, card in game.played if who == seat]
        if seat == game.turn:
            own += [move.card] if isinstance(move, Play) else [_BIGGEST] * HAND
        hands.append(tuple((own + [following] * HAND)[:HAND]))
    return replace(game, dealt=tuple(hands))
