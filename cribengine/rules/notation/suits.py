"""Which cards a suit names, when it stands apart from them: "6, 7 and 8 of spades"."""

from collections.abc import Iterator
from itertools import islice, product

from cribengine.rules.cards import JACK
from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.notation.ranks import MOST_READINGS
from cribengine.rules.notation.starter import find_starter
from cribengine.rules.notation.words import Tokens, near

_LABELS = ("starter", "hand", "crib")
_WALLS = ("bar", "open", "close", "semicolon", "plus", "then", "go", "remark")
_HELD = 4


def suit_readings(read: Tokens, lists: bool = True) -> Iterator[Tokens]:
    """Each way to give the suits to cards, likeliest first. Without `lists`, one card each."""
    places = [at for at, token in enumerate(read) if token.kind == "suit"]
    leading = bool(places) and not any(token.kind == "card" for token in read[: places[0]])
    choices = [_owners(read, at, leading, lists) for at in places]
    for choice in islice(product(*choices), MOST_READINGS):
        suited = read.copy()
        for at, owners in zip(places, choice, strict=True):
            for owner in owners:
                if suited[owner].suit:
                    raise _stray(read, at)
                suited[owner] = suited[owner]._replace(suit=read[at].suit)
        yield suited


def _stray(read: Tokens, at: int) -> CribbageError:
    return CribbageError(f"{quoted(read[at].text)} is a suit with no rank beside it.")


def _owners(read: Tokens, at: int, leading: bool, lists: bool) -> list[list[int]]:
    """The choices of cards for one suit. `leading` is whether suits come before their ranks."""
    before, after = near(read, at - 1), near(read, at + 1)
    heads = (leading and before.kind != "of") or after.kind == "colon"
    step = 1 if heads else -1
    whole = "all" in (before.kind, near(read, at - 2).kind) or after.kind in ("flush", "fullflush")
    if not (cards := _beside(read, at, step, whole)):
        step = -step
        cards = _beside(read, at, step, whole)
    if not cards:
        raise _stray(read, at)
    if whole:  # a starter that is labelled at the far end was told of separately
        apart = lists and len(cards) > _HELD and find_starter(read) == cards[-1]
        return [cards[:-1], cards] if apart else [cards]
    between = read[min(at, cards[-1]) : max(at, cards[-1])]
    ranks = [read[place].number for place in cards]
    letter = read[at].text.isalpha() and len(read[at].text) == 1
    if not lists or letter or len(set(ranks)) < max(len(ranks), 2):
        return [cards[:1]]
    if step > 0:
        return [cards]
    kinds = {token.kind for token in between}
    # A jack's suit is often the only one given, for the sake of his nobs.
    alone = sum(bool(token.suit) for token in read) == 1
    for_nobs = ranks[0] == JACK and not ("and" in kinds and alone)
    if for_nobs or "article" in kinds or (len(cards) != _HELD and before.kind != "of"):
        return [cards[:1], cards]
    return [cards] if len(cards) == _HELD and "and" not in kinds else [cards, cards[:1]]


def _beside(read: Tokens, at: int, step: int, whole: bool) -> list[int]:
    """The list of cards without suits on one side of a suit, nearest first."""
    cards: list[int] = []
    for place in range(at + step, len(read) if step > 0 else -1, step):
        token = read[place]
        if token.suit:
            break
        if token.kind == "card":
            cards.append(place)
        elif whole and len(cards) < 2:
            continue  # "all" is never one card, so it reaches past the starter's label
        elif cards and (token.kind in (*_LABELS, *_WALLS) or token.word == "with"):
            break
    # A suit said of the hand stops short of a starter that is labelled from its far side.
    if len(cards) > _HELD and any(t.kind == "starter" for t in read) and not whole:
        labelled_first = near(read, min(cards) - 1).kind in ("starter", "article", "is", "colon")
        return cards[:_HELD] if step > 0 or labelled_first else cards[:1]
    return cards
