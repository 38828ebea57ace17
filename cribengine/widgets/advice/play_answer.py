"""All that What to play says of a position."""

from itertools import groupby
from typing import NamedTuple

from cribengine.messages import per_language, pgettext
from cribengine.rules.cards import Card, count_of
from cribengine.rules.errors import CribbageError
from cribengine.rules.position import Position, Told, position_of
from cribengine.strategy.skunks import skunk_race
from cribengine.strategy.stakes import Race
from cribengine.teaching.coaching import play_advice
from cribengine.teaching.coaching.play_advice import Weighed
from cribengine.teaching.coaching.their_cards import TheirCards, their_cards

# Many taps redraw the same position.
_weighed = per_language(play_advice.weighed, 4)
_their_cards = per_language(their_cards, 4)


class PlayAnswer(NamedTuple):
    """Empty until enough has been given."""

    position: Position | None = None
    theirs: TheirCards | None = None
    impossible: str = ""  # why the boxes, though each can be read, make no position

    @property
    def choices(self) -> list[list[Weighed]]:
        """The cards that fit, best first, with those of one rank together."""
        if not self.position or self.position.next != "lay":
            return []
        choices = _weighed(self.position.view)
        ranks = [choice.option.card.rank for choice in choices]
        choices = sorted(choices, key=lambda choice: ranks.index(choice.option.card.rank))
        return [list(alike) for _, alike in groupby(choices, lambda c: c.option.card.rank)]

    @property
    def best(self) -> list[Card]:
        return [choice.option.card for alike in self.choices[:1] for choice in alike]

    @property
    def no_choice(self) -> str:
        """Why no card is advised."""
        return play_advice.no_choice(self.position.next) if self.position else self.impossible

    @property
    def race(self) -> Race | None:
        """The skunk that was weighed."""
        return skunk_race(self.position.view) if self.position else None

    @property
    def running_count(self) -> int:
        return count_of(self.position.view.pile) if self.position else 0

    def who_laid(self, place: int) -> str:
        if not self.position:
            return ""
        if self.position.ruling.laid[place].seat == self.position.view.seat:
            return pgettext("under a card laid", "You")
        return pgettext("under a card laid", "They")


def answer_to(told: Told) -> PlayAnswer:
    try:
        position = position_of(told)
        mine = position.next in ("lay", "go")
        return PlayAnswer(position, _their_cards(position.view) if mine else None)
    except CribbageError as error:
        return PlayAnswer(impossible=str(error))
