"""The starter: cut the deck, and see what every card that might turn up does to a hand."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from cribengine.messages import gettext
from cribengine.rules.cards import DECK, RANKS, Card, Cards, rank_label, without
from cribengine.rules.deck import shuffled
from cribengine.rules.errors import CribbageError
from cribengine.rules.figures import plain
from cribengine.rules.game import score_starter
from cribengine.rules.report import HAND
from cribengine.rules.score import Score
from cribengine.rules.show import find_combinations, score_hand
from cribengine.teaching.speech.spoken import either, points_text, spoken_count
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import a_card, a_rank, action
from cribengine.widgets.core.options import Options, with_suits


class RankKey(NamedTuple):
    """What the starters of one rank would make of the hand."""

    rank: int
    totals: str
    percent: int  # of the best that any starter makes
    turned: bool


@dataclass
class Starter(Editable):
    """A hand, a deck to cut, his heels, and the hand's total with each possible starter.

    `expect:` is the hand's total: with the starter if one is given, and otherwise without.
    """

    OPTIONS: ClassVar = {
        "cards": "Four cards. A fifth is the starter, already turned.",
        "table": "`false` to leave out the table of every possible starter.",
    }

    def setup(self, options: Options) -> None:
        options.flag("table")
        self.set_cards(with_suits(options.cards("cards", "4H 5C 6D JS", (HAND, HAND + 1))))

    def result(self) -> int:
        return self.score.total

    @property
    def hand(self) -> Cards:
        return self.cards[:HAND]

    @property
    def starter(self) -> Card | None:
        """The card turned up, once the deck has been cut."""
        return self.cards[HAND] if self.cards[HAND:] else None

    @property
    def score(self) -> Score:
        """What the hand is worth as things stand."""
        return Score(*find_combinations(self.hand, self.starter))

    @property
    def heels(self) -> int:
        """What the dealer pegs for the starter."""
        return score_starter(self.starter).total if self.starter else 0

    @cached_property
    def totals(self) -> dict[Card, int]:
        """The hand's total with each card that could be turned."""
        hand = self.hand
        return {card: score_hand(hand, card).total for card in without(DECK, hand)}

    @property
    def by_rank(self) -> dict[int, list[int]]:
        """The different totals that each rank can give, lowest first."""
        totals = self.totals.items()
        return {rank: sorted({t for card, t in totals if card.rank == rank}) for rank in RANKS}

    @property
    def rank_keys(self) -> list[RankKey]:
        best, keys = max(self.totals.values()), []
        for rank, totals in self.by_rank.items():
            ends = sorted({*totals[:1], *totals[-1:]})
            text = "–".join(map(str, ends)) or gettext("none")
            percent = round(100 * max(totals, default=0) / best)
            keys.append(
                RankKey(rank, text, percent, bool(self.starter and self.starter.rank == rank))
            )
        return keys

    @property
    def suits(self) -> dict[Card, int]:
        """The totals for the starters of the same rank as the one turned."""
        rank = self.starter.rank if self.starter else 0
        return {card: total for card, total in self.totals.items() if card.rank == rank}

    @property
    def outlook(self) -> str:
        """The table in a sentence."""
        totals = self.totals.values()
        low, high, mean = min(totals), max(totals), sum(totals) / len(totals)
        best = [rank_label(rank) for rank, made in self.by_rank.items() if high in made]
        return gettext(
            "Over all %(starters)s starters this hand makes from %(low)s to %(high)s, and "
            "%(mean)s on average. The best cut: %(ranks)s.",
            starters=len(totals),
            low=low,
            high=high,
            mean=plain(mean, 1),
            ranks=either(best),
        )

    @property
    def story(self) -> str:
        """What the starter did."""
        if not self.starter:
            return gettext("That is the hand by itself. The starter can only add to it.")
        sure = Score(*find_combinations(self.hand)).total
        if added := self.score.total - sure:
            return gettext(
                "The %(card)s adds %(added)s to the hand’s own %(own)s.",
                card=self.starter.name,
                added=added,
                own=sure,
            )
        return gettext("The %(card)s adds nothing to this hand.", card=self.starter.name)

    @property
    def spoken(self) -> str:
        return spoken_count(self.score)

    def announcement(self) -> str:
        said = [gettext("%(points)s.", points=points_text(self.score.total)), self.story]
        if self.heels:
            said.append(gettext("His heels: %(points)s to the dealer.", points=self.heels))
        return " ".join(said)

    @action()
    def on_cut(self) -> None:
        """Turn a new card from the deck."""
        self.on_turn(without(shuffled(self.page.seed), self.cards)[0])

    @action(a_rank)
    def on_try_rank(self, rank: int) -> None:
        """Turn a card of this rank, keeping the suit if that card is in the deck."""
        suit = self.cards[-1].suit
        left = [card for card in without(DECK, self.hand) if card.rank == rank]
        if not left:
            raise CribbageError(
                gettext("All four of those are in the hand, so none can be turned.")
            )
        self.on_turn(max(left, key=lambda card: card.suit == suit))

    @action(a_card)
    def on_turn(self, starter: Card) -> None:
        """Make a card the starter."""
        self.set_cards((*self.hand, starter))

    @action()
    def on_deal(self) -> None:
        self.set_cards(tuple(sorted(shuffled(self.page.seed)[:HAND])))
