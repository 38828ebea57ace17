"""Why cards that look as if they score do not, and what unknown suits could add."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.card_names import definite, suit_name
from cribengine.rules.cards import (
    ACE,
    JACK,
    KING,
    SUITS,
    Card,
    Cards,
    rank_label,
)
from cribengine.rules.show import find_combinations, flush_points, nobs_card
from cribengine.teaching.speech.spoken import either, listed, number_word


class Note(NamedTuple):
    """A remark on a hand: the rule it rests on, its words, and the places of its cards."""

    rule: str
    text: str
    places: tuple[int, ...] = ()


def near_misses(hand: Sequence[Card], starter: Card, crib: bool = False) -> list[Note]:
    """The flush, run, pair or nobs that a beginner might count here, and why it is none."""
    cards = (*hand, starter)
    kinds = {found.kind for found in find_combinations(hand, starter, crib)}
    return [
        Note(
            "heels" if kind == "nobs" and starter.rank == JACK else kind,
            why_not(kind, tempting, hand, starter),
            tuple(place for place, card in enumerate(cards) if card in tempting),
        )
        for kind, tempting in _tempting(cards).items()
        if tempting and kind not in kinds
    ]


def _tempting(cards: Cards) -> dict[str, Cards]:
    """For each kind, the cards that come nearest to making it. The last card is the starter."""
    *hand, starter = cards
    ranks = sorted({card.rank for card in cards})
    gapped = (ranks[n : n + 3] for n in range(len(ranks) - 2) if ranks[n + 2] - ranks[n] == 3)
    run = corner_ranks(cards) or next(gapped, [])
    tens = tuple(card for card in cards if card.value == 10)
    jacks = [card for card in hand if card.rank == JACK]
    wrong_jacks = jacks and all(card.suit for card in (*jacks, starter))
    suited = [tuple(card for card in cards if card.suit == suit) for suit in SUITS]
    # Four of a suit tempt in seven-card too, where a flush is five.
    four = [group for group in suited if min(len(hand), 4) <= len(group) <= len(hand)]
    return {
        "run": tuple(card for card in cards if card.rank in run),
        "pair": tens if len(tens) == 2 else (),
        "nobs": (starter,) if starter.rank == JACK else (*jacks, starter) if wrong_jacks else (),
        "flush": four[0] if four and all(card.suit for card in cards) else (),
    }


def corner_ranks(cards: Cards) -> list[int]:
    """The ranks held that would be a run if the ace followed the king; none if there are none."""
    held = {card.rank for card in cards}
    if not held >= {KING, ACE}:
        return []
    ranks = [KING, ACE]
    while ranks[0] - 1 in held:
        ranks.insert(0, ranks[0] - 1)
    while ranks[-1] + 1 in held:
        ranks.append(ranks[-1] + 1)
    return ranks if len(ranks) > 2 else []


def in_a_row(ranks: Iterable[int]) -> str:
    """Ranks as a run is written: 4-5-6."""
    return "-".join(map(rank_label, ranks))


def why_not(kind: str, cards: Cards, hand: Sequence[Card], starter: Card | None) -> str:
    """Why these cards, out of a hand and its starter, are no run, pair, flush or nobs."""
    if kind == "run":
        return _no_run(cards, starter)
    if kind == "pair":
        return _no_pair(cards)
    return _no_flush(cards, hand, starter) if kind == "flush" else _no_nobs(cards, starter)


def _no_run(cards: Cards, starter: Card | None) -> str:
    ranks = sorted({card.rank for card in cards})
    if corner := corner_ranks(cards):
        return gettext("%(ranks)s is no run: the ace is always low.", ranks=in_a_row(corner))
    if len(cards) < 3:
        return gettext("A run takes at least three cards.")
    if gaps := [rank for rank in range(ranks[0], ranks[-1]) if rank not in ranks]:
        return gettext(
            "%(ranks)s is no run: the %(rank)s is missing.",
            ranks=in_a_row(ranks),
            rank=definite(gaps[0], rank_label(gaps[0])),
        )
    if len(ranks) < len(cards):
        return gettext("A run has only one card of each rank. Pick one run at a time.")
    said = [gettext("Those do follow on, but the run is longer, and only all of it counts.")]
    if starter and starter not in cards:
        said.append(gettext("Remember the starter."))
    return " ".join(said)


def _no_pair(cards: Cards) -> str:
    if len(cards) != 2:
        return gettext("A pair is two cards of the same rank. Pick one pair at a time.")
    both = listed([rank_label(card.rank) for card in cards])
    if cards[0].value == cards[1].value:
        return gettext(
            "%(both)s are no pair: both count ten, but a pair is two of the same rank.", both=both
        )
    return gettext("%(both)s are no pair: a pair is two of the same rank.", both=both)


def _no_flush(cards: Cards, hand: Sequence[Card], starter: Card | None) -> str:
    suit, *others = (suit_name(suit) for suit in dict.fromkeys(card.suit for card in cards))
    if others:
        return gettext(
            "A flush is all one suit, and these are %(suits)s.", suits=listed([suit, *others])
        )
    size = number_word(len(hand))
    if not set(cards) >= set(hand):
        if starter in cards and any(card.suit != cards[0].suit for card in hand):
            return gettext(
                "No flush: the starter cannot make one up. "
                "All %(size)s held cards must be %(suit)s.",
                size=size,
                suit=suit,
            )
        return gettext("A flush needs all %(size)s cards of the hand.", size=size)
    if starter and starter.suit == cards[0].suit:
        return gettext("The starter is that suit too, so it belongs in the flush.")
    return gettext(
        "No flush: in the crib all %(size)s cards must be %(suit)s, the starter too.",
        size=number_word(len(hand) + 1),
        suit=suit,
    )


def _no_nobs(cards: Cards, starter: Card | None) -> str:
    jacks = [card for card in cards if card.rank == JACK]
    if not jacks or starter is None:
        return gettext("His nobs is a jack in the hand, of the same suit as the starter.")
    if starter.rank == JACK:
        return gettext(
            "No nobs: a jack turned as the starter is “his heels”, two to the dealer at the cut."
        )
    if nobs_card(starter.suit) in jacks:
        return gettext("His nobs is one card alone: pick only the jack of the starter’s suit.")
    return gettext(
        "No nobs: only the jack of %(suit)s, the starter’s suit, scores.",
        suit=suit_name(starter.suit),
    )


def suits_could_add(hand: Sequence[Card], starter: Card, crib: bool = False) -> list[Note]:
    """What a flush or nobs could add to a hand that was typed without all its suits."""
    cards = (*hand, starter)
    if all(card.suit for card in cards):
        return []
    choices = [[card] if card.suit else [Card(card.rank, s) for s in SUITS] for card in cards]
    deals = [deal for deal in product(*choices) if len(set(deal)) == len(deal)]
    sure = flush_points(hand, starter, crib)
    flushes = sorted({flush_points(deal[:-1], deal[-1], crib) - sure for deal in deals} - {0})
    notes = []
    if flushes:
        extra = either([str(points) for points in flushes])
        words = Message("A flush would add %(points)s, if the cards are all one suit.")
        if sure:
            words = Message("A flush would add %(points)s, if the starter is that suit too.")
        notes.append(Note("flush", words(points=extra)))
    if nobs_card(starter.suit) not in hand and any(nobs_card(d[-1].suit) in d[:-1] for d in deals):
        notes.append(
            Note("nobs", gettext("His nobs would add 1, if a held jack is the starter’s suit."))
        )
    return notes
