"""The grammar of cards that are held: what a hand, a discard and any set of cards share."""

from collections.abc import Iterator, Sequence
from itertools import product, takewhile
from typing import NamedTuple

from cribengine.rules.cards import JACK, Card, Cards, check_one_deck, labels
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation.ranks import rank_readings, with_small_words
from cribengine.rules.notation.speakers import with_holders
from cribengine.rules.notation.starter import starters, with_labels
from cribengine.rules.notation.suits import suit_readings
from cribengine.rules.notation.words import (
    Token,
    Tokens,
    check_kinds,
    joined,
    near,
    rewrite,
    spans,
    tokens,
)
from cribengine.rules.show import FIFTEEN, is_run

_HELD = 4
_UNDERSTOOD = """card suit starter crib hand flush fullflush same nobs heels remark run filler verb
    throw article and then of all is for on by to points scores says count me pronoun person dealer
    dealt pone comma bar semicolon colon open close dash plus bang"""
_TWO_PAIRS = {("two", "pair"), ("two", "pairs"), ("2", "pair"), ("2", "pairs")}
_PLURAL = "(plural|card)"
_MATCHING = "same (article|filler|of|to|me)*"


class Held(NamedTuple):
    """One way to read some cards: the starter last, and the tokens that they came from."""

    cards: Cards
    labelled: bool  # the text marks its starter
    read: Tokens


def readings(text: str, sizes: Sequence[int] | None, wanted: str = "") -> list[Held]:
    """Each reading with the first of `sizes` that any has, likeliest first, or else a refusal."""
    found: list[Held] = []
    errors: list[CribbageError] = []
    for ranked in rank_readings(_with_remarks(with_small_words(with_holders(tokens(text))))):
        try:
            check_kinds(ranked, _UNDERSTOOD)
            found += _one_deck(ranked, errors)
        except CribbageError as error:
            errors.append(error)
    found = [held for at, held in enumerate(found) if held.cards not in _cards(found[:at])]
    for size in sizes or [_HELD + 1]:
        if fitting := [held for held in found if len(held.cards) == size]:
            return fitting
    if found and not sizes:
        return found
    if errors or not sizes:
        raise errors[0]
    wanted = wanted or f"This needs {' or '.join(map(str, sizes))} card{'s' * (max(sizes) > 1)}"
    raise CribbageError(f"{wanted}, and that is {len(found[0].cards)}: {labels(found[0].cards)}.")


def _cards(found: list[Held]) -> list[Cards]:
    return [held.cards for held in found]


def _one_deck(ranked: Tokens, errors: list[CribbageError]) -> Iterator[Held]:
    """The readings of the suits that one deck could hold. The others' faults go in `errors`."""
    places = [at for at, token in enumerate(ranked) if token.kind == "card"]
    if not places:
        raise CribbageError("There are no cards here. Type some, like 5 5 J 4 6.")
    for starter, read in product(starters(ranked), suit_readings(ranked)):
        order = sorted(places, key=lambda at: at == starter)
        cards = tuple(Card(read[at].number, read[at].suit) for at in order)
        try:
            check_one_deck(cards)
        except CribbageError as error:
            errors.append(error)
        else:
            yield Held(cards, starter is not None, read)


def _with_remarks(read: Tokens) -> Tokens:
    """Set aside all that is said about the cards, so that no number in it is taken for one."""
    read = rewrite(read, "nobsjack", lambda f: [Token("card", f[0].text, JACK), f[0].as_a("nobs")])
    read = rewrite(read, f"{_MATCHING} card", _like_the_jack)
    read = rewrite(
        read,
        f"card (filler|is|of|article|open|suit)* {_MATCHING} starter",
        lambda f: _as_the_cut(f, read),
    )
    read = rewrite(
        read,
        "rank is (article|of)? suit",
        lambda f: [joined("unclear", f)] if _mentioned(f[0], read) else f,
    )
    read = rewrite(read, "number (for (article|filler)*)(nobs|heels|flush|run)", _points_for)
    read = rewrite(read, "all? number suit", lambda found: _suit_count(found, read))
    read = rewrite(read, "^number suit (?=colon (rank (comma|dash)?){4})", _suit_heading)
    read = rewrite(with_labels(read), "number (dash|for)? number", _fifteen_two)
    read = rewrite(read, "run and number (?!(comma|dash|and)? rank|starter|of|suit)", _counted_on)
    read = rewrite(read, "run of number (?!to|through) ((comma|dash|and)? rank){0,3}", _run_of)
    read = rewrite(read, "number dash? filler run", lambda f: f[-1:] if f[-2].word == "card" else f)
    read = rewrite(
        read,
        f"number (quantity|run) ((comma|colon|dash|open|of)? {_PLURAL} and {_PLURAL}|(?!of|rank))",
        lambda found: _two_pairs(found, read),
    )
    read = rewrite(read, "quantity (?!(of|open|comma|colon)? plural|of? rank)", "run")
    read = [t.as_a("run") if _counts_a_part(read, at) else t for at, t in enumerate(read)]
    read = rewrite(read, "(run|flush) (is|for|count|scores) number points?", _part_of_the_count)
    read = rewrite(read, "number dash? points", "remark")
    read = [t.as_a("remark") if _is_claim(read, at) else t for at, t in enumerate(read)]
    return rewrite(read, "remark or (number|remark)", lambda f: [f[0], f[2].as_a("remark")])


def _like_the_jack(found: Tokens) -> Tokens:
    return [joined("nobs", found)] if found[-1].number == JACK and not found[-1].suit else found


def _mentioned(card: Token, read: Tokens) -> bool:
    """Whether a rank has come up already, so that this may be the same card again."""
    earlier = takewhile(lambda token: token is not card, read)
    return any(t.number == card.number and t.kind in ("card", "number") for t in earlier)


def _as_the_cut(found: Tokens, read: Tokens) -> Tokens:
    """In "the jack matches the cut", nothing says which card the cut is."""
    same = next(at for at, token in enumerate(found) if token.kind == "same")
    listed = any(token.kind in ("open", "of") for token in found[:same])
    again = _mentioned(found[0], read) and not listed
    return [
        *found[: 0 if again else same],
        joined("nobs" if found[0].number == JACK else "unclear", found[same:]),
    ]


def _points_for(found: Tokens) -> Tokens:
    worth = {"nobs": (1,), "heels": (2,)}.get(found[-1].kind, ())
    return [found[-1]] if found[0].number in worth else found


def _suit_count(found: Tokens, read: Tokens) -> Tokens:
    """The four in "four hearts" counts them, unless other cards too are written with no "of"."""
    many, suit = found[-2:]
    counts = many.word in ("four", "five") and len(list(spans(read, "rank suit"))) == 1
    counts &= sum(token.kind in ("card", "number") for token in read) > _HELD
    if many.number in (4, 5) and suit.word.endswith("s") and (counts or len(found) == 3):
        return [many.as_a("all"), suit, *[many.as_a("fullflush")] * (many.number == 5)]
    return found


def _suit_heading(found: Tokens) -> Tokens:
    counts = found[0].number == _HELD and found[1].word.endswith("s") and found[1].word != "s"
    return [found[0].as_a("all"), found[1]] if counts else found


def _ranks(read: Tokens) -> list[int]:
    return [token.number for token in read if token.kind in ("card", "number")]


def _run_of(found: Tokens) -> Tokens:
    """What follows "a run of" is its cards if they make one, and otherwise its length."""
    ranks = _ranks(found)
    listed = any(len(set(part)) > 2 and is_run([*set(part)]) for part in (ranks[:3], ranks))
    twice = found[2].text.isalpha() and near(found, 3).text.isdecimal()  # "run of three 3 4 5"
    if (listed and not twice) or not 3 <= ranks[0] <= 5:
        return found
    return [joined("run", found[:3]), *found[3:]]


def _two_pairs(found: Tokens, read: Tokens) -> Tokens:
    """The two in "two pair" is no card. Ranks may follow: "two pair, 7s and 8s"."""
    if (found[0].word, found[1].word) not in _TWO_PAIRS:
        return found
    named = [token for token in found[2:] if token.word.endswith("s")]
    if len(named) == 2:
        return [Token("card", token.text, token.number) for token in named for _ in range(2)]
    ranks = _ranks([token for token in read if token is not found[0]])
    paired = found[0].text.isalpha() or len(ranks) - len(set(ranks)) > 1
    return [joined("run", found)] if paired and not found[2:] else found


def _counted_on(found: Tokens) -> Tokens:
    """The eight in "fifteen four and eight" is more points."""
    return [joined("run", found)] if found[0].number == FIFTEEN else found


def _fifteen_two(found: Tokens) -> Tokens:
    return [joined("run", found)] if found[0].number == 15 and found[-1].number % 2 == 0 else found


def _part_of_the_count(found: Tokens) -> Tokens:
    """Words like "a pair is six" are a step in counting aloud, and need not give the total."""
    return [found[0], joined("run", found[1:])]


def _counts_a_part(read: Tokens, at: int) -> bool:
    """Whether a number that is set off from the cards is like "two runs" or "2 for the pair"."""
    number, earlier = read[at].number, _ranks(read[:at])
    if read[at].kind != "number" or len(earlier) < _HELD:
        return False
    if near(read, at + 1).word.startswith(("runs", "fifteens")):
        return read[at].text.isalpha() or read[at - 1].kind not in ("card", "number")
    set_off = read[at - 1].kind in ("comma", "and") and read[at - 3].kind != "comma"
    extends = number not in earlier and bool({number - 1, number + 1} & set(earlier))
    if any(spans(read[at:], "^number for article? flush")):
        return set_off and number in (_HELD, _HELD + 1)
    reasons = [read[at + end - 1].word for _, end in spans(read[at:], "^number for article? run")]
    return set_off and any(not (extends and "run" in reason) for reason in reasons)


def _is_claim(read: Tokens, at: int) -> bool:
    """Whether a number is what the hand is said to be worth."""
    if read[at].kind != "number":
        return False
    earlier = [t for t in read[:at] if t.kind not in ("filler", "article", "of", "colon")]
    before, after = near(earlier, len(earlier) - 1), near(read, at + 1)
    if before.kind in ("me", "pronoun", "person"):  # "gives me 8"
        before = near(earlier, len(earlier) - 2)
    if after.kind in ("card", "number", "suit", "plural", "of", "dash"):
        return False
    if 10 < read[at].number < 30 or read[at].number == 0:
        spoken = before.kind in ("for", "scores", "says", "count", "is", "open", "verb", "points")
        return spoken or after.kind == "hand" or read[at].word == "nineteen"
    if after.word == "with" and near(read, at - 1).word in ("got", "get", "scored", "pegged"):
        return True
    ranks = [t for t in earlier if t.kind in ("card", "number", "plural")]
    if not ranks and any(spans(read[at:], "^number for (rank (comma|dash)?){4}")):
        return True
    if sum(1 + (t.kind == "plural") for t in ranks) < _HELD - 1 or after.kind == "starter":
        return False
    if read[at - 1].word == "only" and before.kind != "starter":
        return True
    if before.kind in ("is", "verb"):  # "the cut is 8" names a card, and "6 7 8 9 is 8" does not
        since = takewhile(lambda t: t is not ranks[-1], reversed(earlier))
        named = any(t.kind in ("starter", "hand", "crib") for t in since)
        listed = after.kind == "comma" and near(read, at + 2).kind in ("card", "number")
        return not (named or listed) and read[at - 1].kind != "article"
    return before.kind in ("for", "scores", "says", "count")
