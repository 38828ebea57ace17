"""The discard analyser: every way to throw two of six cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from cribengine.messages import gettext, per_language
from cribengine.rules import figures
from cribengine.rules.cards import Cards
from cribengine.rules.deck import shuffled
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import read_discard
from cribengine.rules.ruleset import STANDARD
from cribengine.strategy.discards import OPPONENTS, DiscardOption
from cribengine.teaching.coaching.amounts import any_of
from cribengine.teaching.coaching.discard_advice import DiscardAdvice, advise, helpful_starters
from cribengine.teaching.speech.spoken import listed
from cribengine.widgets.advice.pictures import discard_picture
from cribengine.widgets.advice.standing import STANDING_OPTIONS, Standing
from cribengine.widgets.cards import tools
from cribengine.widgets.cards.drafting import Drafting
from cribengine.widgets.cards.own_cards import OwnCards
from cribengine.widgets.core.actions import a_flag, a_place, action, one_of, place_in
from cribengine.widgets.core.addresses import flag_in, query_of
from cribengine.widgets.core.holding import AlwaysHeld
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.picture import Picture

# Choosing a row redraws the same analysis.
_advise = per_language(advise, 4)


@dataclass
class Analyser(OwnCards, Drafting):
    """Every discard from six cards, with its hand, crib, pegging, spread and helpful starters.

    `expect:` is the best two cards to throw, in the order they are written in `cards`.
    """

    PLACES = STANDARD.dealt
    SUBJECT = "discard"
    READ_AS: ClassVar = {"cards": SUBJECT}
    OPTIONS: ClassVar = {
        "cards": "Six cards. The address's `?cards=`, `&dealer=0`, `&scores=100-105`, "
        "`&skunks=1` and `&opponent=random` replace the example.",
        "dealer": "`false` if the crib is the opponent's.",
        **STANDING_OPTIONS,
        "opponent": "`random` if the opponent throws any two cards.",
    }

    dealer: bool = True
    opponent: str = OPPONENTS[0]
    row: int = 0  # the discard whose starters are in view

    figures = figures
    standing = AlwaysHeld(Standing)

    def setup(self, options: Options) -> None:
        self.dealer = options.flag("dealer", True)
        self.opponent = options.choice("opponent", OPPONENTS, OPPONENTS[0])
        self.standing.take_options(options)
        self.set_cards(options.cards("cards", "5H 5D 6C 7S JH KD", self.PLACES))

    def take(self, text: str) -> None:
        self.standing.hear(())
        # "My crib" is only where the switch starts, so a draft then offers both cribs.
        typed = read_discard(text, None if self.dealer else False)
        self.lay_out(typed.cards)
        self.standing.hear(typed.scores)
        if typed.dealer is not None:
            self.dealer = typed.dealer

    def result(self) -> Cards:
        return self.options[0].discard

    @property
    def advice(self) -> DiscardAdvice | None:
        if not self.whole:
            return None
        scores, rules = tuple(self.standing.scores), self.standing.rules
        return _advise(
            self.cards, dealer=self.dealer, opponent=self.opponent, scores=scores, rules=rules
        )

    @property
    def options(self) -> list[DiscardOption]:
        """Every discard, best first."""
        return self.advice.options if self.advice else []

    @property
    def thrown_places(self) -> list[int]:
        """Where the chosen row's cards lie. Two fives without suits look alike."""
        first, second = self.options[self.row].discard
        place = self.cards.index(first)
        return [place, self.cards.index(second, place + 1)]

    @staticmethod
    def outlook(option: DiscardOption) -> str:
        """How the hand may turn out, and the starters that do most for it."""
        values = {"low": option.low, "high": option.high, "spread": figures.plain(option.spread, 1)}
        if ranks := helpful_starters(option, most=5):
            return gettext(
                "Hand %(low)s to %(high)s (spread %(spread)s), best with %(starters)s.",
                starters=any_of(ranks),
                **values,
            )
        return gettext(
            "Hand %(low)s to %(high)s (spread %(spread)s), no starter stands out.", **values
        )

    def own_address(self) -> str:
        if not (self.whole or self.draft):
            return ""
        return query_of(
            cards=self.boxes["cards"] if self.draft else self.codes,
            dealer=None if self.dealer else 0,
            **self.standing.in_address,
            opponent=None if self.opponent == OPPONENTS[0] else self.opponent,
        )

    def picture(self) -> Picture | None:
        if not (advice := self.advice):
            return None
        given = self.standing.in_words
        if self.opponent != OPPONENTS[0]:
            given.append(gettext("The opponent throws any two cards."))
        return discard_picture(self.cards, advice, self.dealer, given)

    def enter(self, typed: Mapping[str, str]) -> None:
        super().enter(typed)
        if typed:  # new scores put the rows in a new order
            self.row = 0

    def perform(self, name: str, value: str) -> None:
        super().perform(name, value)
        if name in ("skunks", "no-scores"):
            self.row = 0

    def changed(self) -> None:
        self.row = 0

    def announcement(self) -> str:
        if self.draft:
            return self.draft.announcement()
        if not self.whole:
            return super().announcement()
        option = self.options[self.row]
        cards = listed([card.the_name for card in option.discard])
        said = [gettext("Best: throw %(cards)s.", cards=cards)]
        if self.row:
            said = [gettext("Number %(place)s: throw %(cards)s.", place=self.row + 1, cards=cards)]
        net = figures.plain(option.net)
        if option.win is None:
            said.append(gettext("Net %(net)s.", net=net))
        else:
            said.append(
                gettext(
                    "Net %(net)s, winning %(chance)s.", net=net, chance=figures.chance(option.win)
                )
            )
        return " ".join(said)

    @action()
    def on_open(self) -> None:
        if (text := tools.opening_text(self, self.SUBJECT)) is None:
            return
        self.dealer = flag_in(self.page.query, "dealer") is not False
        self.standing.open()
        self.set_cards(())
        self.enter({"cards": text})
        try:
            self.perform("opponent", self.page.query.get("opponent", self.opponent))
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

    @action(a_place)
    def on_row(self, row: int) -> None:
        """Show one discard's cards and starters."""
        self.stop_changing()
        self.row = place_in(row, self.options)

    @action()
    def on_deal(self) -> None:
        self.set_cards(tuple(sorted(shuffled(self.page.seed)[: self.PLACES])))
