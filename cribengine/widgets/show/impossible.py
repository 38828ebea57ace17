"""A dare: build a hand worth a total that no hand makes."""

from dataclasses import dataclass, field
from typing import ClassVar

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.score import BEST_HAND, NINETEEN, Score
from cribengine.teaching.counting.rare_hands import one_card_away, total_of
from cribengine.teaching.speech.spoken import listed, points_text
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import action, number
from cribengine.widgets.core.options import Options, with_suits
from cribengine.widgets.show.counted import CountedHand, deal_hand, worth


@dataclass
class Impossible(Editable):
    """The reader changes cards in search of a total, and sees how near each change comes."""

    OPTIONS: ClassVar = {
        "cards": "The hand to start from, its starter last.",
        "aims": "The totals to choose between, the first to start with. Left out, 19.",
    }

    aim: int = NINETEEN
    searched: str = ""  # what trying every change of one card found
    seen: list[int] = field(default_factory=list)  # the totals that the reader has made

    def setup(self, options: Options) -> None:
        if not self.aims:
            raise CribbageError("aims: this should be one total or more.", key="aims")
        self.aim = self.aims[0]
        self.set_cards(with_suits(options.cards("cards", "3H 3C 3D 6S 6H", 5)))

    @property
    def aims(self) -> list[int]:
        return self.page.options.numbers("aims", str(NINETEEN), 0, BEST_HAND)

    @property
    def choices(self) -> list[tuple[int, str]]:
        """The aims, as a switch wants them."""
        return [(aim, str(aim)) for aim in self.aims]

    @property
    def counted(self) -> CountedHand:
        return CountedHand(self.cards)

    @property
    def score(self) -> Score:
        return self.counted.score

    def result(self) -> int:
        return self.score.total

    def changed(self) -> None:
        self.searched, self.seen = "", sorted({*self.seen, self.score.total})

    @property
    def story(self) -> str:
        """How near this hand is."""
        over = self.score.total - self.aim
        if not over:
            return gettext("That is %(aim)s!", aim=self.aim)
        if over > 0:
            return gettext("%(points)s too many for %(aim)s", points=over, aim=self.aim)
        return gettext("%(points)s short of %(aim)s", points=-over, aim=self.aim)

    def reword(self) -> None:
        super().reword()
        self.searched = ""

    def announcement(self) -> str:
        hand = worth(self.card_names(), points_text(self.score.total))
        return f"{self.searched} {hand} {self.story}".strip()

    @action(number(0, BEST_HAND))
    def on_aim(self, aim: int) -> None:
        """Go after another total."""
        self.aim, self.searched = aim, ""

    @action()
    def on_nearer(self) -> None:
        """Try every change of one card, and make one that comes nearest."""
        totals = {cards: total_of(cards) for cards in one_card_away(self.cards)}
        moved = {cards: total for cards, total in totals.items() if total != self.score.total}
        miss = min(abs(total - self.aim) for total in moved.values())
        nearest = [cards for cards, total in moved.items() if abs(total - self.aim) == miss]
        self.set_cards(nearest[self.page.seed % len(nearest)])
        made = listed([str(total) for total in sorted(set(totals.values()))])
        ways = gettext("There were %(ways)s ways to change one card.", ways=len(totals))
        if self.aim in totals.values():
            found = gettext("They made %(totals)s.", totals=made)
        else:
            found = gettext("They made %(totals)s, but never %(aim)s.", totals=made, aim=self.aim)
        self.searched = f"{ways} {found}"

    @action()
    def on_deal(self) -> None:
        self.set_cards(deal_hand(self.page.seed, len(self.cards)))
