"""Score cards, and the order that they put a night or a season in."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from cribengine.rules.match import skunk_level
from cribengine.rules.names import alphabetical, folded
from cribengine.rules.ruleset import Rules
from cribengine.teaching.nights.draw import NOBODY
from cribengine.teaching.nights.night import Night


class Card(NamedTuple):
    """The figures of one game, or of many added up."""

    points: int = 0
    won: int = 0
    plus: int = 0
    minus: int = 0

    @property
    def spread(self) -> str:
        """The net spread, with its sign."""
        return f"{self.plus - self.minus:+}".replace("-", "−") if self.plus != self.minus else "±0"

    @property
    def order(self) -> tuple[int, int, int, int]:
        return self.points, self.won, self.plus - self.minus, self.plus

    def __str__(self) -> str:
        """As players quote it.

        >>> print(Card(13, 6, 110, 36))
        13/6 +74
        """
        return f"{self.points}/{self.won} {self.spread}"


class Line(NamedTuple):
    """One game on a player's card."""

    table: int  # 0 if they sit out, or are not there
    opponent: str
    card: Card | None  # None until there is a result
    there: bool = True


class Standing(NamedTuple):
    place: int
    level: bool  # the place is shared
    name: str
    card: Card
    nights: int = 1


def game_card(rules: Rules, won: bool, losing_score: int) -> Card:
    spread = rules.target - losing_score
    if not won:
        return Card(minus=spread)
    return Card(rules.match_points[skunk_level(rules, losing_score)], 1, spread)


def total(cards: Iterable[Card | None]) -> Card:
    return Card(*map(sum, zip(*filter(None, cards), strict=True)))


def lines(night: Night) -> dict[int, list[Line]]:
    """The card of each player who has a seat. Sitting out counts once its round has begun."""
    earns = {"win": Card(night.rules.match_points[0], 1), "point": Card(1), "nothing": Card()}
    cards: dict[int, list[Line]] = {}
    begun, away = night.begun, Line(0, "", None, there=False)
    for game, tables in enumerate(night.rounds):
        for number, table in enumerate(tables, 1):
            for player in {table.one, table.other} - {NOBODY}:
                if table.one == NOBODY:
                    line = Line(0, "", earns[night.sitting_out] if game < begun else None)
                else:
                    card = game_card(night.rules, table.winner == player, table.score)
                    opponent = night.names[table.opponent(player)]
                    line = Line(number, opponent, None if table.winner is None else card)
                cards.setdefault(player, [away] * len(night.rounds))[game] = line
    return cards


@lru_cache(maxsize=200)
def standings(night: Night) -> list[Standing]:
    names = night.names
    cards = {names[at]: total(line.card for line in some) for at, some in lines(night).items()}
    beat = Counter(
        (names[table.winner], names[table.opponent(table.winner)])
        for tables in night.rounds
        for table in tables
        if table.winner is not None
    )
    return _ranked(cards, beat)


def season(nights: Sequence[Night]) -> list[Standing]:
    """Nights added up. A player has the latest spelling of their name."""
    rows: dict[str, list[Standing]] = {}
    for night in nights:
        for row in standings(night) if night.counted and night.begun else ():
            rows.setdefault(folded(row.name), []).append(row)
    cards = {some[-1].name: total(row.card for row in some) for some in rows.values()}
    return [row._replace(nights=len(rows[folded(row.name)])) for row in _ranked(cards, Counter())]


def _ranked(cards: Mapping[str, Card], beat: Counter[tuple[str, str]]) -> list[Standing]:
    names = sorted(
        sorted(cards, key=alphabetical), key=lambda name: cards[name].order, reverse=True
    )
    rows: list[Standing] = []
    for _, tied in groupby(names, lambda name: cards[name].order):
        for level in _parted(list(tied), beat):
            place = len(rows) + 1
            rows += [Standing(place, len(level) > 1, name, cards[name]) for name in level]
    return rows


def _parted(tied: list[str], beat: Counter[tuple[str, str]]) -> list[list[str]]:
    """The games between them part those who are tied, if each has played each."""
    lead = {one: sum(beat[one, other] - beat[other, one] for other in tied) for one in tied}
    all_met = all(beat[one, other] or beat[other, one] for one, other in combinations(tied, 2))
    if not all_met or not any(lead.values()):
        return [tied]
    groups = groupby(sorted(tied, key=lambda name: -lead[name]), lead.get)
    return [level for _, some in groups for level in _parted(list(some), beat)]
