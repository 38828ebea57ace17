"""An example whose cards can be tapped in from nothing, one rank at a time."""

from dataclasses import dataclass
from typing import ClassVar

from cribengine.rules.cards import KING, Card, Cards, check_one_deck
from cribengine.rules.errors import CribbageError
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.options import whole_number


@dataclass
class Entering(Editable):
    """Holds up to `SIZE` cards, and the text they were typed as."""

    SIZE: ClassVar[int]

    typed: str = ""

    @property
    def whole(self) -> bool:
        """Whether every card is there."""
        return len(self.cards) == self.SIZE

    def set_cards(self, cards: Cards) -> None:
        check_one_deck(cards)
        super().set_cards(cards)

    def on_clear(self, _: str) -> None:
        """Start from no cards."""
        self.typed, self.picking = "", 0
        self.set_cards(())
        self.page.focus("picker")

    def on_pick(self, place: str) -> None:
        chosen = min(whole_number(place, 0, self.SIZE - 1), len(self.cards))
        self.picking = -1 if chosen == self.picking else chosen
        self.page.focus("picker")

    def on_rank(self, rank: str) -> None:
        """While a hand is being filled, each rank adds a card: suits are optional."""
        self.typed = ""
        if self.whole or (self.picked and self.picking < len(self.cards) - 1):
            super().on_rank(rank)
        else:
            self.set_cards((*self.cards, Card(whole_number(rank, 1, KING))))
            self.picking = len(self.cards) - 1

    def on_suit(self, suit: str) -> None:
        if not self.picked:
            raise CribbageError("Tap the card’s rank first, then its suit.")
        if not self.picked.suit:  # a swap would quietly take the other card's suit away
            others = (card for place, card in enumerate(self.cards) if place != self.picking)
            check_one_deck((*others, Card(self.picked.rank, suit)))
        self.typed = ""
        super().on_suit(suit)

    def on_back(self, _: str) -> None:
        """Take back the last card tapped in."""
        self.set_cards(self.cards[:-1])
        self.picking = max(len(self.cards) - 1, 0)
