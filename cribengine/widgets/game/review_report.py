"""A review's findings, as the words, figures and chart that its template sets out."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cribengine.messages import Message, gettext, ngettext
from cribengine.rules.cards import Cards
from cribengine.rules.figures import signed
from cribengine.rules.view import View
from cribengine.teaching.coaching.advice import is_discard
from cribengine.teaching.coaching.amounts import about, percent
from cribengine.teaching.hindsight.review import (
    Choice,
    GameReview,
    chance_between_deals,
    decision,
)
from cribengine.teaching.hindsight.verdict import Figures, Points
from cribengine.teaching.speech.spoken import listed

MOST_TICKS = 12
LEAST_COST = 0.25  # in points: less is not worth naming
_KINDS = {
    "dealt": Message("Cards dealt"),
    "starter": Message("Starters"),
    "crib": Message("Cribs"),
    "discards": Message("Discards"),
    "play": Message("The play"),
    "counting": Message("Counting"),
}


class Made(NamedTuple):
    """A choice, and what it cost if it was costly."""

    choice: Choice
    deal: int
    move: str  # "threw", "led" or "played"
    cards: Cards
    cost: str
    view: View


class Spot(NamedTuple):
    """A place on the chart, in hundredths of its width and from its top."""

    x: float
    y: float
    label: str = ""


MARK = Spot(8, 14)  # the room that a numbered mark takes on a phone


@dataclass(frozen=True)
class Report:
    review: GameReview

    @property
    def chances(self) -> list[str]:
        """The chance of winning after each deal."""
        games = (deal.game for deal in self.review.deals)
        seat = self.review.seat
        return [percent(chance_between_deals(g, seat)) if g.winner is None else "" for g in games]

    @cached_property
    def figures(self) -> Figures:
        return Figures.of(self.review)

    @property
    def tally(self) -> list[str]:
        """How many of the player's choices were sound, and what the chart's numbers mark."""
        made, marked = len(self.choices), len(self.slips)
        sound = sum(not each.choice.fault for each in self.choices)
        if not marked:
            return [gettext("Every choice you made was the best or close to it. Well played!")]
        return [
            ngettext(
                "%(num)s of your %(made)s choices was the best or close to it.",
                "%(num)s of your %(made)s choices were the best or close to it.",
                sound,
                made=made,
            ),
            ngettext(
                "Here is the one that cost you most, marked on the chart.",
                "Here are the %(num)s that cost you most, numbered as on the chart.",
                marked,
            ),
        ]

    @staticmethod
    def table(rows: dict[str, Points]) -> list[tuple[str, str, str]]:
        """Each kind of luck or skill, and then all together: its name, my points and theirs."""
        named = {_KINDS[kind](): row for kind, row in rows.items()}
        named[gettext("In all")] = Points.total(list(rows.values()))
        return [
            (name, signed(row.mine / 10, 1), signed(row.theirs / 10, 1))
            for name, row in named.items()
        ]

    @cached_property
    def choices(self) -> list[Made]:
        """Every choice that the player made, in order."""
        steps = [step for deal in self.review.deals for step in deal.steps]
        choices = []
        for choice in self.review.choices(self.review.seat):
            made = decision(steps[choice.step])
            assert made  # only decisions are weighed
            view, cards = made
            deal = steps[choice.step].deal + 1
            choices.append(Made(choice, deal, _move(view), cards, _cost(choice), view))
        return choices

    @cached_property
    def slips(self) -> list[Made]:
        by_step = {made.choice.step: made for made in self.choices}
        return [by_step[choice.step] for choice in self.review.costliest()]

    def _spot(self, along: float, chance: float, label: str = "") -> Spot:
        return Spot(
            round(100 * along / len(self.review.deals), 1), round(100 - 100 * chance, 1), label
        )

    @property
    def line(self) -> str:
        """The chart's line, as an SVG list of points."""
        spots = (self._spot(along, chance) for along, chance, _ in self.review.course())
        return " ".join(f"{spot.x},{spot.y}" for spot in spots)

    @property
    def marks(self) -> list[Spot]:
        """Where each costly choice falls on the line, or just off it if another is in the way."""
        numbers = {slip.choice: str(number) for number, slip in enumerate(self.slips, 1)}
        marks: list[Spot] = []
        for along, chance, choice in self.review.course():
            if choice in numbers:
                mark = self._spot(along, chance, numbers[choice])
                step = MARK.y if mark.y < 50 else -MARK.y
                while any(abs(mark.x - m.x) < MARK.x and abs(mark.y - m.y) < MARK.y for m in marks):
                    mark = mark._replace(y=mark.y + step)
                marks.append(mark)
        return marks

    @property
    def ticks(self) -> list[Spot]:
        """The middle of each deal, or of every few in a very long game."""
        deals = len(self.review.deals)
        every = 1 + (deals - 1) // MOST_TICKS
        return [self._spot(deal + 0.5, 0, str(deal + 1)) for deal in range(0, deals, every)]

    @property
    def chart_in_words(self) -> str:
        start, later = percent(self.review.ledger().start), list(filter(None, self.chances))
        if not later:
            return gettext("Your chance of winning began at %(start)s.", start=start)
        return gettext(
            "Your chance of winning began at %(start)s. After each deal it was %(chances)s.",
            start=start,
            chances=listed(later),
        )


def _move(view: View) -> str:
    if is_discard(view):
        return "threw"
    return "played" if view.pile else "led"


def _cost(choice: Choice) -> str:
    """Nothing is claimed that the rounded figures do not show."""
    before, after = percent(choice.win + choice.chance_lost), percent(choice.win)
    cost = {"points": about(choice.points_lost), "before": before, "after": after}
    if choice.points_lost < LEAST_COST:
        if before == after:
            return gettext("That cut your chance a little.") if choice.chance_lost else ""
        return gettext("That cut your chance from %(before)s to %(after)s.", **cost)
    if before == after:
        return gettext("That cost %(points)s.", **cost)
    return gettext("That cost %(points)s and cut your chance from %(before)s to %(after)s.", **cost)
