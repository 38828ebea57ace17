"""What each of the 91 discards is worth in a crib, as a shaded table."""

from dataclasses import dataclass
from typing import ClassVar

from cribengine.messages import gettext
from cribengine.rules import card_names
from cribengine.rules.figures import plain
from cribengine.strategy.cribs import crib_table
from cribengine.teaching.speech.spoken import listed
from cribengine.widgets.core.actions import a_rank, reads
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.widget import Widget


@dataclass
class HeatMap(Widget):
    """The average crib for every two ranks that can be thrown, with one of them picked out."""

    OPTIONS: ClassVar = {
        "cards": "The two cards picked out at first.",
        "dealer": "`false` for the opponent's crib.",
    }

    dealer: bool = True
    first: int = 5
    second: int = 5

    shades = (4, 4.5, 5, 6, 7)  # a crib worth this much takes the next darker shade

    def setup(self, options: Options) -> None:
        self.dealer = options.flag("dealer", True)
        first, second = options.cards("cards", "5 5", 2)
        self.enter({"first": str(first.rank), "second": str(second.rank)})

    def worth(self, first: int, second: int) -> float:
        """The mean crib, as the table prints it."""
        return round(crib_table(self.dealer)[min(first, second), max(first, second)], 1)

    @staticmethod
    def written(worth: float) -> str:
        """A shade's whole number has no tenths."""
        return plain(worth, 0 if isinstance(worth, int) else 1)

    def shade(self, worth: float) -> int:
        """From 0 for the poorest cribs upwards."""
        return sum(worth >= step for step in self.shades)

    def announcement(self) -> str:
        thrown = listed([card_names.a_rank(self.first), card_names.a_rank(self.second)])
        if self.first == self.second:
            thrown = gettext("two %(ranks)s", ranks=card_names.rank_plural(self.first))
        values = {"cards": thrown, "points": plain(self.worth(self.first, self.second), 1)}
        if self.dealer:
            return gettext(
                "Throw %(cards)s, and your own crib averages %(points)s points.", **values
            )
        return gettext("Throw %(cards)s, and their crib averages %(points)s points.", **values)

    @reads("first", "second")
    def read(self, *texts: str) -> None:
        self.first, self.second = map(a_rank, texts)
