"""What two discards are worth in the crib, beside the other player's two and the starter."""

from collections.abc import Mapping, Sequence
from functools import cache

from cribengine.rules.cards import DECK, JACK, RANKS, Card, Cards
from cribengine.rules.ruleset import CRIB_SIZE
from cribengine.rules.show import flush_points, nobs_card
from cribengine.strategy.chances import dot
from cribengine.strategy.ranks import SUIT_COUNT, numbered, show_row, unseen, ways
from cribengine.strategy.store import SHOW_TOTALS, read_floats

ANY_SUIT = 1 / SUIT_COUNT


def has_jack(cards: Sequence[Card]) -> bool:
    return JACK in [card.rank for card in cards]


def nobs_chance(cards: Sequence[Card], starter: Card) -> float:
    """1 or 0 where the suits are known; a jack typed without its suit counts a quarter."""
    if nobs_card(starter.suit) in cards:
        return 1.0
    if starter.rank == JACK or (starter.suit and Card(JACK) not in cards):
        return 0.0
    return ANY_SUIT * sum(card.rank == JACK and not (card.suit and starter.suit) for card in cards)


class CribOdds:
    """The crib as one player can foresee it, having seen `seen`."""

    def __init__(self, seen: Sequence[Card], *, own: bool, random: bool = False) -> None:
        self.left = unseen(seen)
        self._unseen = [card for card in DECK if card not in seen]
        self._jacks = [card for card in self._unseen if card.rank == JACK]
        pairs = numbered(2)
        rates = [1.0] * len(pairs) if random else read_floats("throws")[(not own) * len(pairs) :]
        self._thrown = [ways(pair, self.left) * rates[row] for pair, row in pairs.items()]
        self._by_starter: dict[int, tuple[list[float], float]] = {}

    def starters(self) -> list[tuple[Card, float]]:
        """Each card that may be cut, with its chance."""
        total = sum(self.left)
        named = [0] * len(self.left)  # more than are left, if cards were typed without suits
        for card in self._unseen:
            named[card.rank] += 1
        return [
            (card, self.left[card.rank] / named[card.rank] / total)
            for card in self._unseen
            if self.left[card.rank]
        ]

    def rank_mean(self, thrown: Cards, starter: int) -> float:
        """The mean of fifteens, pairs and runs."""
        return dot(self._their_throws(starter)[0], _crib_points(*thrown)[starter - 1])

    def rank_chances(self, thrown: Cards, starter: int) -> list[float]:
        """The chance of each total of fifteens, pairs and runs."""
        chances = [0.0] * SHOW_TOTALS
        points = _crib_points(*thrown)[starter - 1]
        for total, chance in zip(points, self._their_throws(starter)[0], strict=True):
            chances[total] += chance
        return chances

    def nobs(self, thrown: Cards, starter: Card) -> float:
        """The chance of his nobs, from either player's discards."""
        return nobs_chance(thrown, starter) + self._their_nobs(starter)

    def flush_mean(self, thrown: Cards, starter: Card) -> float:
        if not thrown[0].suit == thrown[1].suit == starter.suit:
            return 0.0
        suited = [c for c in self._unseen if c.suit == starter.suit and c is not starter]
        others = len(self._unseen) - 1
        chance = len(suited) * (len(suited) - 1) / (others * (others - 1))
        return chance * flush_points((*thrown, *suited)[:CRIB_SIZE], starter, crib=True)

    def means(self, thrown: Cards, starters: list[tuple[Card, float]]) -> list[float]:
        """The mean crib with each of `starters`."""
        plain = {rank: self.rank_mean(thrown, rank) for rank in RANKS if self.left[rank]}
        means = [plain[card.rank] + self._their_nobs(card) for card, _ in starters]
        if has_jack(thrown) or thrown[0].suit == thrown[1].suit:
            for at, (card, _) in enumerate(starters):
                means[at] += nobs_chance(thrown, card) + self.flush_mean(thrown, card)
        return means

    def _their_nobs(self, starter: Card) -> float:
        if starter.rank == JACK or nobs_card(starter.suit) not in self._jacks:
            return 0.0
        return self._their_throws(starter.rank)[1] / len(self._jacks)

    def _their_throws(self, starter: int) -> tuple[list[float], float]:
        """The chance of each pair of theirs once this rank is cut, and their mean of jacks."""
        if starter not in self._by_starter:
            left = self.left[starter]
            odds = [
                chance * (left - pair.count(starter))
                for pair, chance in zip(numbered(2), self._thrown, strict=True)
            ]
            total = sum(odds)
            chances = [each / total for each in odds]
            jacks = dot(chances, (pair.count(JACK) for pair in numbered(2)))
            self._by_starter[starter] = chances, jacks
        return self._by_starter[starter]


def _crib_points(first: Card, second: Card) -> list[bytes]:
    """Points by [starter, their pair]."""
    return _by_ranks(first.rank, second.rank)


@cache
def _by_ranks(first: int, second: int) -> list[bytes]:
    points = b"".join([show_row((first, second, *pair)) for pair in numbered(2)])
    return [points[at :: len(RANKS)] for at in range(len(RANKS))]


@cache
def crib_table(own: bool) -> Mapping[tuple[int, int], float]:
    """The mean crib for each of the 91 discards, lower rank first, between good players.

    Each mean is over the deals in which that discard is made, as in the published tables.
    """
    pairs = numbered(2)
    means = read_floats("cribs")[own * len(pairs) :]
    return {(pair[0], pair[1]): means[row] for pair, row in pairs.items()}
