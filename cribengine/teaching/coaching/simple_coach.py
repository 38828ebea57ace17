"""The coach for three or four players, five-card cribbage and lowball: the book's choice."""

from functools import lru_cache

from cribengine.rules.cards import RANKS, Card, Cards, count_of, labels, without
from cribengine.rules.play import LIMIT, peg_points, score_play
from cribengine.rules.view import View
from cribengine.strategy import book
from cribengine.teaching.coaching.advice import (
    Fault,
    Verdict,
    corrected,
    costly_points,
    costs,
    is_discard,
    praised,
)
from cribengine.teaching.coaching.amounts import about, any_of
from cribengine.teaching.coaching.discard_reasons import crib_asset, holding, sure_points
from cribengine.teaching.coaching.play_reasons import follow_up, unanswered
from cribengine.teaching.play_reasons import scored

_rate_discards = lru_cache(maxsize=4)(book.rate_discards)


def best(view: View) -> Cards:
    worth = _worth(view)
    return max(worth, key=worth.__getitem__)


def judge(view: View, cards: Cards) -> Verdict:
    worth, better = _worth(view), best(view)
    chosen = next(option for option in worth if sorted(option) == sorted(cards))
    cost = max(worth[better] - worth[chosen], 0.0)
    if cost < costly_points(view):
        return praised(cost, merit(view, chosen))
    if is_discard(view):
        fault = Fault(_discard_fault(view, chosen, better), f"Better to throw {labels(better)}.")
    else:
        fault = _play_fault(view, chosen[0], better[0])
    return corrected(cost, costs(view, chosen, cost), fault, better)


def _worth(view: View) -> dict[Cards, float]:
    """Each choice in points, the higher the better."""
    if not is_discard(view):
        return {(card,): worth for card, worth in book.rate_plays(view).items()}
    sign = -1 if view.rules.lowball else 1
    return {cards: round(sign * sum(parts), 9) for cards, parts in _rate_discards(view).items()}


def _crib_name(view: View) -> str:
    if not view.own_crib:
        return "the dealer’s crib" if view.rules.players == 3 else "their crib"
    return "your own crib" if view.seat == view.dealer else "your partner’s crib"


def merit(view: View, cards: Cards) -> str:
    return _discard_merit(view, cards) if is_discard(view) else _play_merit(view, cards[0])


def _discard_merit(view: View, thrown: Cards) -> str:
    sure, mean = sure_points(without(view.hand, thrown)), _rate_discards(view)[thrown][0]
    said = [holding(sure, mean)]
    if (asset := crib_asset(thrown)) and view.own_crib != view.rules.lowball:
        said.append(f"You put {asset} in {_crib_name(view)}.")
    return " ".join([*said, "In lowball, less is better."] if view.rules.lowball else said)


def _discard_fault(view: View, worse: Cards, better: Cards) -> str:
    rated, lowball = _rate_discards(view), view.rules.lowball
    hand, crib = (
        (a - b) * (-1 if lowball else 1) for a, b in zip(rated[better], rated[worse], strict=True)
    )
    if hand >= crib:
        return f"The hand averages {about(hand)} {'more' if lowball else 'less'}."
    if view.own_crib == lowball:
        return f"With {crib_asset(worse) or 'those'}, {_crib_name(view)} gets too much."
    return f"It does too little for {_crib_name(view)}."


def _openings(view: View, card: Card) -> list[int]:
    """The ranks that would score if laid next."""
    ranks = [each.rank for each in (*view.pile, card)]
    room = LIMIT - count_of((*view.pile, card))
    return [rank for rank in RANKS if Card(rank).value <= room and peg_points([*ranks, rank])]


def _play_merit(view: View, card: Card) -> str:
    made = scored(view.pile, card)
    if view.rules.lowball:
        if made:
            return f"It makes {made}, but so does every card that fits."
        return "It scores nothing, which is just what you want in lowball."
    if made:
        return f"It makes {made}."
    if unanswered(view):
        return f"Nobody else can play on this count. {follow_up(view, card)}".strip()
    if ranks := _openings(view, card):
        return f"Only {any_of(ranks)} can score off it."
    return "No card can score off it."


def _play_fault(view: View, worse: Card, better: Card) -> Fault:
    if view.rules.lowball:
        why = f"It makes {scored(view.pile, worse)}, and points count against you."
        return Fault(why, f"Try the {better.label}.")
    if score_play((*view.pile, better)).total > score_play((*view.pile, worse)).total:
        return Fault(f"The {better.label} makes {scored(view.pile, better)}.")
    if follow := follow_up(view, better):
        return Fault(f"The {better.label} is better. {follow}")
    if ranks := _openings(view, worse):
        why = f"The next player scores with {any_of(ranks)}."
        return Fault(why, f"The {better.label} is safer.")
    return Fault(f"The {better.label} leaves you more chances to score.")
