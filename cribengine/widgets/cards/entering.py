"""An example whose cards can be tapped in from nothing, one rank at a time."""

from dataclasses import dataclass
from typing import ClassVar

from cribengine.rules.cards import SUITS, Card, Cards, check_one_deck
from cribengine.rules.errors import CribbageError
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import (
    a_place,
    a_rank,
    action,
    one_of,
)


@dataclass
class Entering(Editable):
    """Holds up to `SIZE` cards, which can also be typed into the box `cards`."""

    SIZE: ClassVar[int]

    @property
    def whole(self) -> bool:
        """Whether every card is there."""
        return len(self.cards) == self.SIZE

    def set_cards(self, cards: Cards) -> None:
        check_one_deck(cards)
        super().set_cards(cards)

    @action()
    def on_clear(self) -> None:
        """Start from no cards."""
        self.fill(cards="")
        self.picking = 0
        self.set_cards(())
        self.page.focus("picker")

    @action(a_place)
    def on_pick(self, place: int) -> None:
        chosen = min(place, len(self.cards))
        self.picking = -1 if chosen == self.picking else chosen
        self.page.focus("picker")

    @action(a_rank, repeats="at-once")
    def on_rank(self, rank: int) -> None:
        """While a hand is being filled, each rank adds a card: suits are optional."""
        self.fill(cards="")
        if self.whole or (self.picked and self.picking < len(self.cards) - 1):
            super().on_rank(rank)
        else:
            self.set_cards((*self.cards, Card(rank)))
            self.picking = len(self.cards) - 1

    @action(one_of("suit", SUITS), repeats="at-once")
    def on_suit(self, suit: str) -> None:
        if not self.picked:
            raise CribbageError("Tap the card’s rank first, then its suit.")
        if not self.picked.suit:  # a swap would quietly take the other card's suit away
            others = (card for place, card in enumerate(self.cards) if place != self.picking)
            check_one_deck((*others, Card(self.picked.rank, suit)))
        self.fill(cards="")
        super().on_suit(suit)

    @action(repeats="at-once")
    def on_back(self) -> None:
        """Take back the last card tapped in."""
        self.set_cards(self.cards[:-1])
        self.picking = max(len(self.cards) - 1, 0)
