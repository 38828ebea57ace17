"""A position in which the reader makes a choice and hears what the coach thinks of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cribengine.messages import gettext
from cribengine.rules import figures
from cribengine.rules.cards import Card, Cards, count_of, from_codes, to_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.play import check_fits, playable
from cribengine.rules.view import View
from cribengine.teaching.coaching import coach
from cribengine.teaching.coaching.advice import is_discard
from cribengine.widgets.cards.choosing import choose
from cribengine.widgets.core.actions import a_card, action
from cribengine.widgets.core.widget import Widget

SHOWN = 4  # choices listed: every play, or the leading discards


class Row(NamedTuple):
    """One choice, set against the coach's own."""

    cards: Cards
    points: str
    win: str
    chosen: bool


@dataclass(frozen=True)
class Attempt:
    """Draw it with the macros of `deciding.html`. A widget keeps only `codes`."""

    view: View
    codes: str = ""  # the cards tapped so far

    @property
    def chosen(self) -> Cards:
        return from_codes(self.codes)

    @property
    def discarding(self) -> bool:
        return is_discard(self.view)

    @property
    def wanted(self) -> int:
        return self.view.rules.thrown if self.discarding else 1

    @property
    def count(self) -> int:
        return count_of(self.view.pile)

    @property
    def near_end(self) -> bool:
        return coach.near_end(self.view)

    @property
    def scores(self) -> tuple[int, int]:
        """Mine, theirs."""
        return self.view.scores[self.view.seat], self.view.scores[1 - self.view.seat]

    @property
    def needs(self) -> tuple[int, ...]:
        """The holes to go: mine, theirs."""
        return tuple(self.view.rules.target - score for score in self.scores)

    @property
    def earlier(self) -> Cards:
        """The opponent's cards from counts that are over."""
        view = self.view
        return tuple(c for seat, c in view.played if seat != view.seat and c not in view.pile)

    @property
    def question(self) -> str:
        if not self.discarding:
            if self.view.pile:
                return gettext("Tap the card you would play.")
            return gettext("Tap the card you would lead.")
        if self.view.own_crib:
            if self.chosen:
                return gettext("Tap one more card to throw into your own crib.")
            return gettext("Tap two cards to throw into your own crib.")
        if self.chosen:
            return gettext("Tap one more card to throw into their crib.")
        return gettext("Tap two cards to throw into their crib.")

    @property
    def question_for_a_room(self) -> str:
        if not self.discarding:
            return gettext("Which card would you play?")
        if self.view.own_crib:
            return gettext("What would you throw into your crib?")
        return gettext("What would you throw into their crib?")

    def fits(self, card: Card) -> bool:
        return self.discarding or bool(playable([card], self.view.pile))

    @cached_property
    def verdict(self) -> coach.Verdict | None:
        """The coach's word, once the choice is complete."""
        return coach.judge(self.view, self.chosen) if len(self.chosen) == self.wanted else None

    @property
    def rows(self) -> list[Row]:
        """The leading choices, and the reader's own wherever it comes."""
        options, mine = coach.ranked(self.view), coach.option_for(self.view, self.chosen)
        rows = []
        for place, option in enumerate(options):
            if place < SHOWN or option is mine:
                points = figures.signed(option.net - options[0].net, 1)
                if not (place or self.near_end):
                    points = gettext("best")
                win = figures.chance(coach.chance_of(option)) if self.near_end else ""
                rows.append(Row(coach.cards_of(option), points, win, option is mine))
        return rows

    def tapped(self, card: Card) -> str:
        """The choice after a tap on a card."""
        if card not in self.view.hand:
            raise CribbageError(gettext("That card is not in your hand."))
        if not self.discarding:
            check_fits(card, self.view.pile)
        return to_codes(choose(self.chosen, card, self.wanted))

    def answer(self) -> str:
        """The coach's own choice."""
        return to_codes(coach.hint(self.view).cards)

    def announcement(self) -> str:
        return self.verdict.text if self.verdict else self.question


@dataclass
class Attempting(Widget):
    """An example in which the reader tries a decision. A subclass says which."""

    chosen: str = ""

    @property
    def attempt(self) -> Attempt:
        raise NotImplementedError

    @action(a_card)
    def on_choose(self, card: Card) -> None:
        """Choose a card, or put it back."""
        self.chosen = self.attempt.tapped(card)

    @action()
    def on_answer(self) -> None:
        """Show the coach's own choice."""
        self.chosen = self.attempt.answer()
