"""Every hand there is, charted by its total."""

from dataclasses import dataclass, field
from functools import cache
from math import log
from typing import ClassVar

from cribengine.messages import gettext
from cribengine.rules.cards import SUITS, Card, from_codes, to_codes
from cribengine.rules.census import census
from cribengine.rules.figures import plain, thousands
from cribengine.rules.score import BEST_HAND, Score
from cribengine.teaching.counting.rare_hands import sample_hands
from cribengine.teaching.speech.spoken import listed, points_text
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import a_flag, action, number
from cribengine.widgets.core.options import Options, with_suits
from cribengine.widgets.show.counted import CountedHand, deal_hand, worth

counted_once = cache(census)  # for building pages; the reader's recount must do the work


@dataclass
class Totals(Editable):
    """A chart of all 12,994,800 hands, a recount, and a hand for any total the reader picks."""

    OPTIONS: ClassVar = {
        "cards": "The hand to start with, its starter last.",
        "crib": "`true` to chart cribs.",
    }

    could_be_crib = True

    crib: bool = False
    # Both are worked out when the page is built, so that no tap but the recount has to wait.
    counts: list[list[int]] = field(default_factory=list)  # for hands, then for cribs
    samples: list[list[str]] = field(default_factory=list)  # a few hands for each total
    missing: int = -1  # the impossible total that the reader has picked
    magnified: bool = False
    recounts: int = 0
    recounted: str = ""

    def setup(self, options: Options) -> None:
        self.counts = [list(counted_once(crib)) for crib in (False, True)]
        samples = sample_hands()
        self.samples = [list(map(to_codes, samples.get(t, ()))) for t in range(BEST_HAND + 1)]
        self.on_reset()

    @action()
    def on_reset(self) -> None:
        options = self.page.options
        self.crib, self.magnified = options.flag("crib"), False
        self.set_cards(with_suits(options.cards("cards", "4H 5C 6D JS 5S", 5)))

    @property
    def counted(self) -> CountedHand:
        return CountedHand(self.cards, self.crib)

    @property
    def score(self) -> Score:
        return self.counted.score

    def result(self) -> int:
        return self.score.total

    def changed(self) -> None:
        self.missing, self.recounted = -1, ""

    @property
    def chart(self) -> list[int]:
        """How many hands make each total."""
        return self.counts[self.crib]

    @property
    def chosen(self) -> int:
        """The total being looked at."""
        return self.missing if self.missing >= 0 else self.score.total

    @property
    def title(self) -> str:
        number = thousands(sum(self.chart))
        if self.crib:
            return gettext("All %(number)s cribs, by their total", number=number)
        return gettext("All %(number)s hands, by their total", number=number)

    @property
    def description(self) -> str:
        """The chart, for a screen reader."""
        return gettext(
            "A bar for each total from 0 to 29. The tallest is %(tallest)s. "
            "There are none at %(gaps)s.",
            tallest=self.chart.index(max(self.chart)),
            gaps=listed([str(total) for total, hands in enumerate(self.chart) if not hands]),
        )

    @property
    def scale(self) -> tuple[int, ...]:
        """The numbers of hands at which lines are ruled."""
        return (100, 10_000, 1_000_000) if self.magnified else (1_000_000, 2_000_000)

    def height(self, hands: int) -> float:
        """A bar as a share of the tallest."""
        most = max(self.chart)
        return log(1 + hands, 1 + most) if self.magnified else hands / most

    @property
    def story(self) -> str:
        """How common the chosen total is."""
        total, hands = self.chosen, self.chart[self.chosen]
        if not hands and self.crib:
            return gettext("Not one crib makes %(total)s. It is impossible.", total=total)
        if not hands:
            return gettext("Not one hand makes %(total)s. It is impossible.", total=total)
        odds = thousands(round(sum(self.chart) / hands))
        values = {"number": thousands(hands), "total": total, "odds": odds}
        if self.crib:
            return gettext("%(number)s cribs make %(total)s: about one in %(odds)s.", **values)
        return gettext("%(number)s hands make %(total)s: about one in %(odds)s.", **values)

    def reword(self) -> None:
        super().reword()
        self.recounted = ""

    def announcement(self) -> str:
        if self.recounted or self.missing >= 0:
            return self.recounted or self.story
        return f"{self.story} {worth(self.card_names(), points_text(self.score.total))}"

    @action(a_flag)
    def on_crib(self, crib: bool) -> None:
        """Chart cribs, or hands."""
        self.crib = crib
        self.changed()

    @action()
    def on_deal(self) -> None:
        self.set_cards(deal_hand(self.page.seed, len(self.cards)))

    @action(number(0, BEST_HAND))
    def on_total(self, wanted: int) -> None:
        """Show a hand that makes a total, and a different one each time."""
        hands = [
            tuple(Card(c.rank, SUITS[SUITS.index(c.suit) - turn]) for c in from_codes(codes))
            for codes in self.samples[wanted]
            for turn in range(len(SUITS))
        ]
        if fresh := [cards for cards in hands if cards != self.cards]:
            self.set_cards(fresh[self.page.seed % len(fresh)])
        else:
            self.missing, self.recounted = wanted, ""

    @action(a_flag)
    def on_magnify(self, magnified: bool) -> None:
        """Draw the bars true to scale, or so that the rare totals can be seen."""
        self.magnified = magnified

    @action()
    def on_recount(self) -> None:
        """Count every hand again, here, and chart the answer."""
        before, started = self.chart, self.page.clock()
        self.counts[self.crib] = census(self.crib)
        seconds = max(self.page.clock() - started, 0.01)
        self.recounts += 1
        counted = gettext(
            "Your device has counted all %(number)s in %(seconds)s seconds.",
            number=thousands(sum(self.chart)),
            seconds=plain(seconds),
        )
        if self.chart == before:
            agreed = gettext("The answers are the same.")
        else:
            agreed = gettext("The answers are different.")
        self.recounted = f"{counted} {agreed}"
