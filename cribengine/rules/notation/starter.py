"""Which card is the starter: the one that a word labels, or that stands apart, or the last."""

from itertools import groupby, pairwise

from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.notation.words import Tokens, near, rewrite, spans

_APART = ("bar", "open", "close", "plus", "semicolon", "colon", "hand", "crib")
_SUITING = ("of", "suit")
_BREAKS = (*_APART, "comma", "and", "then", "bang", "remark")


def with_labels(read: Tokens) -> Tokens:
    """One `starter` token for each mention. Words like "up" count where no plainer one is used."""
    plain = any(token.kind == "starter" for token in read)
    read = rewrite(read, "showing", "filler" if plain else "starter")
    return rewrite(read, "starter ((filler|on|article|is|dash)* starter)+", "starter")


def find_starter(read: Tokens) -> int | None:
    """The place of the card that is marked as the starter, if one is."""
    marked = {_labelled(read, at) for at, token in enumerate(read) if token.kind == "starter"}
    if len(marked) > 1:
        raise CribbageError("More than one card is called the starter.")
    return marked.pop() if marked else _set_apart(read)


def starters(read: Tokens) -> list[int | None]:
    """The starter's place; or both ways, where only its spacing sets the first of five apart."""
    marked = find_starter(read)
    places = [at for at, token in enumerate(read) if token.kind == "card"]
    gaps = [
        (
            "".join(token.text for token in read[a + 1 : b] if token.kind not in _SUITING),
            read[b].tight,
        )
        for a, b in pairwise(places)
    ]
    if marked is not None or len(gaps) != 4 or len(set(gaps[1:])) > 1 or gaps[0] == gaps[1]:
        return [marked]
    marks = gaps[0][0] + gaps[1][0]
    if any(map(str.isalpha, marks)) or read[places[1]] is read[places[2]]:
        return [None]
    plainly = {"-", "\n"} & set(marks) and gaps[0] != ("-", True)
    return [places[0], None] if plainly else [None, places[0]]


def _set_apart(read: Tokens) -> int | None:
    """The one card that a bar or brackets set apart from the rest: "5S | 5H 5C 5D JS"."""
    read = [t.as_a("filler") if _round_a_suit(read, at) else t for at, t in enumerate(read)]
    groups = [
        [at for at in group if read[at].kind == "card"]
        for _, group in groupby(range(len(read)), key=lambda at: read[at].kind in _APART)
    ]
    sizes = [len(group) for group in groups if group]
    bracketed = [start + 1 for start, _ in spans(read, "open card close")]
    stars = [at for at, token in enumerate(read) if token.text == "*"]
    if len(stars) == 1 and read[stars[0]].tight and read[stars[0] - 1].kind == "card":
        bracketed.append(stars[0] - 1)
    if len(bracketed) == 1 and sum(sizes) == 5:
        return bracketed[0]
    return next(group[0] for group in groups if group) if sizes == [1, 4] else None


def _round_a_suit(read: Tokens, at: int) -> bool:
    inside = {"open": at + 1, "close": at - 1}.get(read[at].kind)
    return inside is not None and near(read, inside).kind == "suit"


def _labelled(read: Tokens, place: int) -> int:
    """Which card a word like "cut" names: the one after it, or the one before."""
    before, after = _phrase(read, place, -1), _phrase(read, place, 1)
    follows = near(read, place + 1)
    later = [at for at in range(place, len(read)) if read[at].kind == "card"]
    earlier = [at for at in range(place) if read[at].kind == "card"]
    if earlier and not later and any(t.word in ("first", "1st card") for t in read[earlier[-1] :]):
        return earlier[0]  # "the first card is the cut"
    if len(before) == 1 and (follows.kind == "close" or (not after and follows.kind == "comma")):
        return before[0]
    if later and (follows.text in (":", "=") or (len(later) == 1 and len(earlier) > 1)):
        return later[0]
    if after and (not before or len(after) == 1 < len(before)):
        return after[0]
    if before and (not after or len(before) == 1 < len(after)):
        return before[0]
    if not before and not after and (earlier or later):
        return earlier[-1] if earlier and (follows.kind == "close" or not later) else later[0]
    raise CribbageError(f"Which card does {quoted(read[place].text)} mean? Put the starter last.")


def _phrase(read: Tokens, place: int, step: int) -> list[int]:
    """The cards on one side of a word, nearest first, as far as the next comma or the like."""
    found: list[int] = []
    for at in range(place + step, len(read) if step > 0 else -1, step):
        if read[at].kind in _BREAKS or (found and read[at].kind in ("verb", "me")):
            break
        if read[at].kind == "card":
            found.append(at)
    return found
