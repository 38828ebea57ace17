"""The play: what a card scores as it is laid."""

from collections.abc import Iterable, Iterator, Sequence

from cribengine.messages import gettext
from cribengine.rules.cards import Card, Cards, check_one_deck, count_of, rank_value
from cribengine.rules.errors import CribbageError
from cribengine.rules.score import Combination, Score
from cribengine.rules.show import FIFTEEN, is_run

LIMIT = 31
GO_POINTS = 1
_RULES = {"fifteen": "play-fifteen", "pair": "play-pair", "run": "play-run"}


def _by_rank(ranks: Sequence[int]) -> Iterator[tuple[str, int, int]]:
    """Each kind the last card scores, how many of the latest cards make it, and its points."""
    count = sum(map(rank_value, ranks))
    if count in (FIFTEEN, LIMIT):
        yield "fifteen" if count == FIFTEEN else "thirty-one", len(ranks), 2
    for length in range(len(ranks), 2, -1):
        if is_run(ranks[-length:]):
            yield "run", length, length
            break
    alike = 1
    while alike < len(ranks) and ranks[-1 - alike] == ranks[-1]:
        alike += 1
    if alike > 1:
        yield "pair", alike, alike * (alike - 1)


def peg_points(ranks: Sequence[int]) -> int:
    """`score_play(...).total` from ranks alone, unchecked, for searches."""
    return sum(points for _, _, points in _by_rank(ranks))


def playable(hand: Iterable[Card], pile: Iterable[Card]) -> Cards:
    """The cards that would not take the count past 31."""
    room = LIMIT - count_of(pile)
    return tuple(card for card in hand if card.value <= room)


def check_fits(card: Card, pile: Sequence[Card]) -> None:
    """Refuse a card that would take the count past 31."""
    if not playable([card], pile):
        count = count_of(pile)
        raise CribbageError(
            gettext(
                "The %(card)s would take the count from %(count)s to %(reached)s, "
                "and it can never pass 31.",
                card=card.definite_name,
                count=count,
                reached=count + card.value,
            )
        )


def score_play(cards: Sequence[Card]) -> Score:
    """Score the card just laid in the play, without the point for the go.

    Args:
        cards: Every player's cards since the count last started from nothing, in the order laid.

    Returns:
        What the last of them pegs.

    Raises:
        CribbageError: There are no cards, one deck could not hold them, or they pass 31.

    >>> from cribengine import parse_cards
    >>> [(c.kind, c.points) for c in score_play(parse_cards("4H 6S 5D")).combinations]
    [('fifteen', 2), ('run', 3)]
    """
    pile = tuple(cards)
    if not pile:
        raise CribbageError(gettext("There are no cards to score."))
    check_one_deck(pile)
    if count_of(pile) > LIMIT:
        for place, card in enumerate(pile):
            check_fits(card, pile[:place])
    places = tuple(range(len(pile)))
    return Score(
        *(
            Combination(kind, pile[-length:], points, _RULES.get(kind, kind), places[-length:])
            for kind, length, points in _by_rank([card.rank for card in pile])
        )
    )
