"""The cards on the table, and what each earned, worked out from a game's events."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cribengine.rules.cards import Card, Cards, count_of
from cribengine.rules.moves import Event
from cribengine.rules.score import Combination, Score


class Laid(NamedTuple):
    """A card of the play: who laid it, the count so far, and what it earned.

    `earned` is all that the card is worth, with a go or last card. `points` is what that brought
    its owner, which is less when players count for themselves and claim short, or have yet to.
    """

    seat: int
    pile: Cards
    earned: tuple[Combination, ...] = ()
    points: int = 0
    unseen: int = 0  # the count before `pile`, in a play that was joined part of the way through

    @property
    def card(self) -> Card:
        """The card itself."""
        return self.pile[-1]

    @property
    def reached(self) -> int:
        """The count that it made."""
        return self.unseen + count_of(self.pile)

    @property
    def score(self) -> Score:
        """What it scored as it was laid, without a go or last card."""
        return Score(*(found for found in self.earned if found.kind not in ("go", "last-card")))


def laid_cards(events: Iterable[Event]) -> list[Laid]:
    """Each card that these events laid, in order. Events outside the play are passed over."""
    laid: list[Laid] = []
    playing = False  # a claim is for the latest card only until a hand is shown
    for event in events:
        worth, found = event.score.total if event.pegged else 0, event.score.combinations
        if event.kind == "play":
            laid.append(Laid(event.seat, event.cards, found, worth))
            playing = True
        elif event.kind in ("hand", "crib"):
            playing = False
        elif playing and event.kind == "claim":
            laid[-1] = laid[-1]._replace(points=min(worth, event.claimed))
        elif playing and event.kind in ("go", "last-card") and not event.stuck:
            last = laid[-1]
            laid[-1] = last._replace(earned=last.earned + found, points=last.points + worth)
    return laid


def last_count(laid: Sequence[Laid]) -> Sequence[Laid]:
    """The cards of the latest count, whether or not it has ended."""
    return laid[-len(laid[-1].pile) :] if laid else ()


def count_before(laid: Sequence[Laid], place: int) -> Cards:
    """The whole count before the one that `laid[place]` is in. Nothing, for the first count."""
    start = place + 1 - len(laid[place].pile)
    return laid[start - 1].pile if start > 0 else ()
