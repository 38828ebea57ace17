"""An example whose cards the reader can change."""

from dataclasses import dataclass

from cribengine.rules.cards import SUITS, Card, Cards, from_codes, to_codes
from cribengine.rules.deck import shuffled
from cribengine.widgets.core.actions import (
    a_place,
    a_rank,
    action,
    one_of,
    place_in,
)
from cribengine.widgets.core.widget import Widget


@dataclass
class Editable(Widget):
    """Keeps all an example's cards in one row, so that no card can be in two places.

    Draw them with the `editable` and `picker` macros of `ui.html`.
    """

    codes: str = ""
    picking: int = -1  # the place of the card being changed

    @property
    def cards(self) -> Cards:
        """Every card in the example."""
        return from_codes(self.codes)

    @property
    def picked(self) -> Card | None:
        """The card being changed."""
        return self.cards[self.picking] if 0 <= self.picking < len(self.cards) else None

    def set_cards(self, cards: Cards) -> None:
        """Replace the cards."""
        self.codes = to_codes(cards)
        self.changed()

    def changed(self) -> None:
        """The cards are different: forget whatever depended on the old ones."""

    @action()
    def on_deal(self) -> None:
        """Deal as many cards again."""
        self.picking = -1
        self.set_cards(shuffled(self.page.seed)[: len(self.cards)])

    @action(a_place)
    def on_pick(self, place: int) -> None:
        """Open the picker on a card, or close it if it is open there."""
        chosen = place_in(place, self.cards)
        self.picking = -1 if chosen == self.picking else chosen
        if self.picking >= 0:
            self.page.focus("picker")

    @action()
    def on_done(self) -> None:
        """Close the picker."""
        self.page.focus(f"card-{self.picking}")
        self.picking = -1

    @action(a_rank, repeats="at-once")
    def on_rank(self, rank: int) -> None:
        """Change the card's rank, and its suit too if that card is already on the table."""
        if old := self.picked:
            choices = [Card(rank, suit) for suit in (old.suit, *SUITS)]
            free = [c for c in choices if c is old or not c.suit or c not in self.cards]
            self.put((free or choices)[0])

    @action(one_of("suit", SUITS), repeats="at-once")
    def on_suit(self, suit: str) -> None:
        """Change the card's suit."""
        if old := self.picked:
            self.put(Card(old.rank, suit))

    def put(self, card: Card) -> None:
        """Put a card in the picked place. If it is elsewhere on the table, the two swap."""
        cards = list(self.cards)
        if card.suit and card in cards:
            cards[cards.index(card)] = cards[self.picking]
        cards[self.picking] = card
        self.set_cards(tuple(cards))
