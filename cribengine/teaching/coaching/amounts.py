"""Averages and chances, rounded to the words a player would use."""

from collections.abc import Collection

from cribengine.messages import gettext, ngettext
from cribengine.rules.card_names import a_rank
from cribengine.rules.cards import KING, RANKS, rank_value
from cribengine.rules.figures import per_cent
from cribengine.teaching.speech.spoken import either

TEN_CARDS = frozenset(rank for rank in RANKS if rank_value(rank) == 10)
HARDLY_EVER = 0.01
FEW = 3  # more ranks than this in a row are given as a range


def about(points: float) -> str:
    """Half a point, about 1 point, about 2½ points: to the nearest half while that matters."""
    halves = round(2 * points) if points < 3 else 2 * round(points)
    if halves < 1:
        return gettext("a fraction of a point")
    if halves == 1:
        return gettext("half a point")
    if halves % 2:
        return ngettext("about %(num)s½ points", "about %(num)s½ points", halves // 2)
    return ngettext("about %(num)s point", "about %(num)s points", halves // 2)


def percent(chance: float) -> str:
    """A chance that an estimate gave, so never quite certain."""
    if chance < 0.005:
        return gettext("under 1%%")
    if chance > 0.995:
        return gettext("over 99%%")
    return per_cent(min(max(round(100 * chance), 1), 99))


def how_often(chance: float) -> str:
    """About 1 time in 5, about 6 times in 10."""
    if chance > 0.95:
        return gettext("almost every time")
    if chance < HARDLY_EVER:
        return gettext("hardly ever")
    if chance < 0.36:
        odds = 1 / chance
        rounded = round(odds) if odds < 12.5 else 5 * round(odds / 5)
        return gettext("about 1 time in %(odds)s", odds=rounded)
    tenths = min(round(10 * chance), 9)
    if tenths == 5:
        return gettext("about half the time")
    return ngettext("about %(num)s time in 10", "about %(num)s times in 10", tenths)


def any_of(ranks: Collection[int]) -> str:
    """An ace, a 7 or a ten-card; anything from a 2 to a 6."""
    if set(ranks) == set(RANKS):
        return gettext("any card")
    if _is_range(ranks):
        low, high = a_rank(min(ranks)), a_rank(max(ranks))
        if max(ranks) == KING:
            return gettext("%(low)s or higher", low=low)
        return gettext("anything from %(low)s to %(high)s", low=low, high=high)
    names = [a_rank(rank) for rank in _singles(ranks)]
    if set(ranks) >= TEN_CARDS:
        names.append(gettext("a ten-card"))
    return either(names)


def is_short(ranks: Collection[int]) -> bool:
    """Whether `any_of` needs only a few words for these."""
    return _is_range(ranks) or _names(ranks) <= FEW


def _singles(ranks: Collection[int]) -> list[int]:
    wanted = set(ranks)
    return sorted(wanted - TEN_CARDS if wanted >= TEN_CARDS else wanted)


def _names(ranks: Collection[int]) -> int:
    return len(_singles(ranks)) + (set(ranks) >= TEN_CARDS)


def _is_range(ranks: Collection[int]) -> bool:
    return _names(ranks) > FEW and max(ranks) - min(ranks) + 1 == len(set(ranks))
