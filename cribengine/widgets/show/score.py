"""The scorer: any hand, tapped in or typed."""

from dataclasses import dataclass
from typing import ClassVar

from cribengine.rules.notation import read_hand
from cribengine.widgets.core.actions import (
    action,
    reads,
)
from cribengine.widgets.core.options import Options
from cribengine.widgets.show.show import Show


@dataclass
class Scorer(Show):
    """The show, with a box to type in, a hand that can start empty, and a link to share."""

    PLACES = 5
    QUERY: ClassVar[tuple[str, ...]] = ("cards",)
    OPTIONS: ClassVar = {
        "cards": "The hand to start with. The address's `?cards=` and `&crib=1` replace it.",
        "crib": "`true` to count it as the crib.",
    }

    typed_crib: bool = False  # "crib" was typed, and so holds for that hand only

    def setup(self, options: Options) -> None:
        self.crib = options.flag("crib")
        self.set_cards(options.cards("cards", "4H 5C 6D JS 5S", self.PLACES))

    @property
    def query(self) -> str:
        """The address's ending for this hand."""
        return f"?cards={self.codes.replace(' ', '+')}{'&crib=1' * self.crib}"

    def changed(self) -> None:
        super().changed()
        self.page.show_address(self.query if self.whole else "")

    def announcement(self) -> str:
        if self.whole:
            return super().announcement()
        return ", ".join(card.name for card in self.cards) or "No cards yet. Choose the first."

    @action()
    def on_open(self) -> None:
        if "cards" in self.page.query:
            self.crib = self.page.query.get("crib", "") in ("1", "true")
            self.enter({"cards": self.page.query["cards"]})

    @action(str)
    def on_type(self, box: str) -> None:
        super().on_type(box)
        self.page.speak(self.spoken if self.whole else "")

    @reads("cards")
    def read(self, text: str) -> None:
        """Take typed cards. If they cannot be read, no other hand's total is left in view."""
        self.codes, self.picking = "", -1
        super().changed()
        hand = read_hand(text)
        self.crib = hand.crib or (self.crib and not self.typed_crib)
        self.typed_crib = hand.crib
        self.set_cards((*hand.hand, hand.starter))

    @action()
    def on_deal(self) -> None:
        self.fill(cards="")
        self.codes = ""
        super().on_deal()

    @action()
    def on_share(self) -> None:
        """Share a link to this hand."""
        self.page.share(self.query)
