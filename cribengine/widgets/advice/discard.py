"""The discard analyser: all 15 ways to throw two of six cards."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from cribengine.rules.cards import Cards
from cribengine.rules.deck import shuffled
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import TypedDiscard, read_discard
from cribengine.rules.ruleset import STANDARD
from cribengine.strategy.discards import OPPONENTS, DiscardOption, analyse_discards
from cribengine.teaching.coaching import discard_reasons
from cribengine.teaching.coaching.amounts import any_of
from cribengine.widgets.advice.scores import WithScores
from cribengine.widgets.cards.own_cards import OwnCards
from cribengine.widgets.core import figures
from cribengine.widgets.core.actions import a_flag, action, number, one_of
from cribengine.widgets.core.options import Options

WAYS = 15
# Choosing a row redraws the same analysis.
_analysis = lru_cache(maxsize=4)(analyse_discards)


@dataclass
class Analyser(OwnCards[TypedDiscard], WithScores):
    """Every discard from six cards, with its hand, crib, pegging, spread and helpful starters.

    `expect:` is the best two cards to throw, in the order they are written in `cards`.
    """

    PLACES = STANDARD.dealt
    OPTIONS: ClassVar = {
        "cards": "Six cards. The address's `?cards=`, `&dealer=0`, `&scores=100-105` and "
        "`&opponent=random` replace the example.",
        "dealer": "`false` if the crib is the opponent's.",
    }

    dealer: bool = True
    opponent: str = OPPONENTS[0]
    row: int = 0  # the discard whose starters are in view

    figures = figures

    def setup(self, options: Options) -> None:
        self.dealer = options.flag("dealer", True)
        self.set_cards(options.cards("cards", "5H 5D 6C 7S JH KD", self.PLACES))

    def parse(self, text: str) -> TypedDiscard:
        return read_discard(text)

    def heed(self, typed: TypedDiscard) -> None:
        self.dealer = self.dealer if typed.dealer is None else typed.dealer

    def result(self) -> Cards:
        return self.options[0].discard

    @property
    def options(self) -> list[DiscardOption]:
        """Every discard, best first."""
        return _analysis(
            self.cards,
            dealer=self.dealer,
            opponent=self.opponent,
            scores=tuple(self.scores) or None,
            target=self.page.house.target,
        )

    @property
    def thrown_places(self) -> list[int]:
        """Where the chosen row's cards lie. Two fives without suits look alike."""
        first, second = self.options[self.row].discard
        place = self.cards.index(first)
        return [place, self.cards.index(second, place + 1)]

    @property
    def reason(self) -> str:
        """Why the first is best."""
        needs = [self.page.house.target - score for score in self.scores]
        return discard_reasons.explain(self.options[0], self.options, self.dealer, needs)

    @staticmethod
    def helped_by(option: DiscardOption) -> str:
        """The starters that do most for the hand, in words."""
        ranks = discard_reasons.helpful_starters(option, most=5)
        return f"best with {any_of(ranks)}" if ranks else "no starter stands out"

    @property
    def query(self) -> str:
        query = f"?cards={self.codes.replace(' ', '+')}{'&dealer=0' * (not self.dealer)}"
        query += self.scores_query
        return query + f"&opponent={self.opponent}" * (self.opponent != OPPONENTS[0])

    def changed(self) -> None:
        self.row = 0
        super().changed()

    def announcement(self) -> str:
        if not self.whole:
            return super().announcement()
        option = self.options[self.row]
        names = " and the ".join(card.name for card in option.discard)
        place = f"Number {self.row + 1}" if self.row else "Best"
        throw, net = f"{place}: throw the {names}.", figures.plain(option.net)
        if option.win is None:
            return f"{throw} Net {net}."
        return f"{throw} Net {net}, winning {figures.chance(option.win)}."

    @action()
    def on_open(self) -> None:
        query = self.page.query
        if "cards" not in query:
            return
        self.dealer = query.get("dealer", "").lower() not in ("0", "false", "no")
        self.take_scores()
        super().on_open()
        try:
            self.perform("opponent", query.get("opponent", self.opponent))
        except CribbageError as error:
            self.problem = str(error)

    @action(a_flag)
    def on_dealer(self, dealer: bool) -> None:
        """Say whose crib it is."""
        self.dealer = dealer
        self.changed()

    @action(one_of("opponent", OPPONENTS))
    def on_opponent(self, opponent: str) -> None:
        """Say how the other player discards."""
        self.opponent = opponent
        self.changed()

    @action(number(0, WAYS - 1))
    def on_row(self, row: int) -> None:
        """Show one discard's cards and starters."""
        self.stop_changing()
        self.row = row

    @action()
    def on_deal(self) -> None:
        self.set_cards(tuple(sorted(shuffled(self.page.seed)[: self.PLACES])))
