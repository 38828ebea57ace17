"""From cards in the order they were laid, "K 8 8 go 8", to two hands and the moves between them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, product
from operator import xor
from typing import NamedTuple

from cribengine.rules.cards import Card, Cards, check_one_deck, count_of
from cribengine.rules.deck import shuffled
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.moves import Event, Go, Play
from cribengine.rules.notation import read_cards
from cribengine.rules.play import LIMIT
from cribengine.rules.ruleset import STANDARD
from cribengine.rules.score import Combination
from cribengine.teaching.near_misses import Note
from cribengine.teaching.play_reasons import play_near_misses
from cribengine.widgets.core.options import with_suits

HAND = 4
PONE, DEALER = 0, 1
GO = -1  # any other move is the place of a card: pone's four come first, then the dealer's
_LOVE_ALL = Game.new(STANDARD, DEALER)  # no house rule changes what a card is worth


def opening(cards: Cards, start: Game = _LOVE_ALL) -> Game:
    """The play about to begin, with the rules and the scores of `start`."""
    hands = (cards[:HAND], cards[HAND:])
    return replace(start, phase="play", dealt=hands, discards=((), ()))


def move_of(cards: Cards, move: int) -> Go | Play:
    """A stored move as the engine knows it."""
    return Go() if move == GO else Play(cards[move])


class Laid(NamedTuple):
    """A card on the table: who laid it, the count it ends, and all that it earned."""

    seat: int
    pile: Cards
    earned: list[Combination]

    @property
    def card(self) -> Card:
        return self.pile[-1]

    @property
    def reached(self) -> int:
        return count_of(self.pile)

    @property
    def points(self) -> int:
        return sum(found.points for found in self.earned)


class Table(NamedTuple):
    """Where some moves lead."""

    game: Game
    laid: list[Laid]
    latest: tuple[Event, ...]  # what the last move brought about
    moves: list[int]

    def notes(self, index: int) -> list[Note]:
        """What one of the laid cards looked as if it might score."""
        pile = self.laid[index].pile
        earlier = self.laid[index - len(pile)].pile if index >= len(pile) else ()
        return play_near_misses(pile, earlier)


def note_events(laid: list[Laid], events: Sequence[Event]) -> None:
    """Add what a move brought about to the cards on the table."""
    for event in events:
        if event.kind == "play":
            laid.append(Laid(event.seat, event.cards, []))
        laid[-1].earned.extend(() if event.stuck else event.score.combinations)


def play_out(cards: Cards, moves: list[int], start: Game = _LOVE_ALL) -> Table:
    """Make the moves, as far as they are legal."""
    table = Table(opening(cards, start), [], (), [])
    for move in moves:
        try:
            game, events = table.game.apply(move_of(cards, move))
        except CribbageError:
            break
        note_events(table.laid, events)
        table = Table(game, table.laid, events, [*table.moves, move])
    return table


def read_script(text: str) -> tuple[Cards, list[int]]:
    """Eight cards, and legal moves that lay the written ones in order. A go may be left out."""
    laid, gos = _read(text)
    for owners in _ownerships(len(laid)):
        cards = _hands(laid, owners, only_tens=bool(gos) or count_of(laid) > LIMIT)
        try:
            return cards, _moves(cards, laid, gos)
        except CribbageError:
            continue
    raise CribbageError(
        "Two players with four cards each could not lay these in this order. "
        f"A player says go only when no card in their hand can be laid without passing {LIMIT}."
    )


def _read(text: str) -> tuple[Cards, set[int]]:
    """The cards, and how many had been laid at each written go."""
    laid: list[Card] = []
    marks = []
    for part in re.split(r"(?i)\bgo\b", text):
        if re.search(r"\w", part):
            laid += read_cards(part)
        marks.append(len(laid))
    if not 1 <= len(laid) <= 2 * HAND:
        raise CribbageError(f"Two players lay from 1 to {2 * HAND} cards, not {len(laid)}.")
    check_one_deck(laid)
    return with_suits(laid), set(marks[:-1])


def _ownerships(size: int) -> Iterator[list[int]]:
    """Each way to share the cards between the players, those that take turns longest first."""
    for changes in product((1, 0), repeat=size - 1):
        owners = list(accumulate(changes, xor, initial=PONE))
        if max(owners.count(PONE), owners.count(DEALER)) <= HAND:
            yield owners


def _hands(laid: Cards, owners: Sequence[int], only_tens: bool) -> Cards:
    """Both hands, made up to four. Ten-cards are the padding that can never spoil a go."""
    deck = shuffled(*laid)
    spare = [card for card in deck if card not in laid and (card.value == 10 or not only_tens)]
    cards: list[Card] = []
    for seat in (PONE, DEALER):
        own = [card for card, owner in zip(laid, owners, strict=True) if owner == seat]
        cards += sorted(own + spare[seat::2][: HAND - len(own)])
    return tuple(cards)


def _moves(cards: Cards, laid: Cards, gos: set[int]) -> list[int]:
    game, moves = opening(cards), []
    for done in range(len(laid) + 1):
        card = laid[done] if done < len(laid) else None
        stuck = game.legal_moves() == [Go()]
        # A go written where the count has already ended is only the other player's echo.
        if (done in gos and (game.pile or not done)) or (card and stuck):
            game, _ = game.apply(Go())
            moves.append(GO)
        if card:
            game, _ = game.apply(Play(card))
            moves.append(cards.index(card))
    return moves
