"""What is said in a typed play besides its cards: "(15-2)", "for a run of 3", "one for the go"."""

from itertools import takewhile
from typing import NamedTuple

from cribengine.rules.notation.vocabulary import HAVING, HOLDING
from cribengine.rules.notation.words import Token, Tokens, joined, near, rewrite, spans, tokens
from cribengine.rules.play import LIMIT
from cribengine.rules.show import FIFTEEN, is_run

MOST_POINTS = 14  # four alike, for 31
_GAP = "(filler|article|is|to|of|colon|at)*"
_WORTH = f"((for|scores) {_GAP} number points?|number points)"
_RANKS = ("card", "number")


class Remark(NamedTuple):
    """What a remark says of the latest card."""

    text: str
    reached: int | None = None
    points: int | None = None
    either: int | None = None  # a number that may be the count or the points
    kind: str = ""  # "pair" or "run"
    size: int = 0  # how many cards are said to make it
    at: bool = False  # the count may be the one that the card was laid on
    spelt_out: bool = False  # it has words, and so may give the count that a play starts from


def with_remarks(read: Tokens) -> Tokens:
    """A token of the kind `remark` for each, so that no number in one is taken for a card."""
    read = rewrite(
        read, "showing", lambda f: [f[0].as_a("starter" if _names_starter(f[0]) else "filler")]
    )
    read = rewrite(read, "starter (filler* starter)+", "starter")
    read = rewrite(read, "name starter", lambda f: f[:1] if f[1].word == "turn" else f)
    read = rewrite(read, "hand|^after", "filler")
    read = rewrite(read, "verb (article? rank (comma|dash|and)*)+", lambda f: _only_held(f, read))
    read = rewrite(read, "scores name (?=number)", lambda f: f[:1] if f[0].word == "gives" else f)
    read = rewrite(read, "rank to name rank", lambda f: [f[0], f[1].as_a("on"), *f[2:]])
    read = rewrite(read, "number to name (?!rank)", "unclear")
    read = rewrite(read, "number for (article|filler)* heels", "filler")
    read = rewrite(read, "(for|count) number (plural|card)", _counted_again)
    read = rewrite(read, "number points? for (article|filler)* (go|last)", _point_for_go)
    read = rewrite(read, "(for|scores) article? (go|last)", "end")
    read = rewrite(read, "^article? last|(?<=name) last|last (?=(verb|is|article)+ rank)", "filler")
    read = rewrite(read, "last", "end")
    read = rewrite(read, "(go|end) (for number points?|open number points? close)", _go_for_one)
    read = rewrite(read, "(article|verb) go", "gopoint")
    read = rewrite(read, "number dash? (filler|points) run", _card_run)
    read = rewrite(read, "run of rank ((dash|comma)? rank)*", lambda f: _run_of(f, read))
    read = rewrite(read, "run colon? rank (dash? rank){2}", lambda f: _run_spelt_out(f, read))
    read = rewrite(read, "quantity of? (plural|rank)", lambda found: _named_pair(found, read))
    read = rewrite(read, "run", "remark")
    read = rewrite(read, "quantity (?!of? (plural|rank))", "remark")
    read = rewrite(read, "(for|count) article? quantity of? (plural|card)", "remark")
    read = _with_numbers(read)
    read = rewrite(read, "(rank|remark) open rank ((dash|plus|comma)? rank)+ close", _aside)
    return [token.as_a("remark") if _is_count(token) else token for token in read]


def _names_starter(token: Token) -> bool:
    return token.word.endswith("card") and "th " not in token.word


def _only_held(found: Tokens, read: Tokens) -> Tokens:
    """Cards that someone held need not have been laid: "I had 4 5 6 and led the 4"."""
    several = sum(token.kind in _RANKS for token in found) > 1
    lays = any(token.kind == "verb" and token.word not in HAVING for token in read)
    held = found[0].word in HOLDING or (found[0].word in HAVING and several and lays)
    return [joined("unclear", found)] if held else found


def _counted_again(found: Tokens) -> Tokens:
    """The words "for three 3s" tell of cards that are down already."""
    plural = found[2].kind == "plural" or found[2].text.endswith("s")
    return [joined("unclear", found)] if plural and found[1].text.isalpha() else found


def _ranks_before(end: Token, read: Tokens) -> list[int]:
    earlier = takewhile(lambda token: token is not end, read)
    return [token.number for token in earlier if token.kind in _RANKS]


def _run_of(found: Tokens, read: Tokens) -> Tokens:
    """What follows "a run of" is its cards if they make one, and otherwise its length."""
    earlier, ranks = _ranks_before(found[0], read), [t.number for t in found if t.kind in _RANKS]
    if not is_run(ranks[:3]) or len(ranks) < 3:
        return [joined("remark", found[:3]), *found[3:]] if found[2].kind == "number" else found
    if not earlier:
        return found
    if is_run(ranks) and set(ranks) <= set(earlier):
        return found[:1]  # the cards are down already
    return [joined("unclear", found)]


def _run_spelt_out(found: Tokens, read: Tokens) -> Tokens:
    ranks = [token.number for token in found if token.kind in _RANKS]
    again = is_run(ranks) and set(ranks) <= set(_ranks_before(found[0], read))
    return [joined("unclear", found)] if again else found


def _named_pair(found: Tokens, read: Tokens) -> Tokens:
    """After a card, "pair" calls what it made, and adds no cards of its own."""
    ranks = _ranks_before(found[0], read)
    if ranks and len(found) == 2 and found[1].kind in _RANKS:
        return [found[0].as_a("remark"), found[1]]
    return [joined("remark", found)] if ranks[-1:] == [found[-1].number] else found


def _aside(found: Tokens) -> Tokens:
    """Several cards in brackets may be laid, or may only spell out a run or a fifteen."""
    return [found[0], joined("unclear", found[1:])]


def _point_for_go(found: Tokens) -> Tokens:
    """The number is the point if it is one. Otherwise it is the card that earned it."""
    return [joined("end", found)] if found[0].number == 1 else found


def _go_for_one(found: Tokens) -> Tokens:
    return [found[0], joined("end", found[1:])] if joined("", found).number == 1 else found


def _card_run(found: Tokens) -> Tokens:
    return [joined("remark", found)] if found[-2].word in ("card", "point") else found


def _is_count(token: Token) -> bool:
    return token.kind == "number" and 10 < token.number <= LIMIT


def _with_numbers(read: Tokens) -> Tokens:
    """Join each number that is no card to the words round it, from left to right."""
    dashed = any(read[at].number <= 10 or read[at].kind == "card" for at in _dashes(read))
    done: Tokens = []
    while read:
        size = _remark_size(done, read, dashed)
        done.append(joined("remark", read[:size]) if size else read[0])
        read = read[size or 1 :]
    return done


def _dashes(read: Tokens) -> list[int]:
    """Where a dash joins two ranks outside brackets."""
    return [start for start, _ in spans(read, "(?<!open) rank (?=dash rank)")]


def _size(read: Tokens, pattern: str) -> int:
    return next(spans(read, f"^({pattern})"), (0, 0))[1]


def _remark_size(done: Tokens, read: Tokens, dashed: bool) -> int:
    """How many tokens make the remark that begins here, if one does."""
    first, after = read[0], near(read, 1)
    begun = any(token.kind in (*_RANKS, "plural") for token in done)
    latest = near(done, len(done) - 1)
    if first.kind == "open":
        bracketed = latest.kind in ("close", "nothing", "comma", "name", "verb", "colon")
        inside = "open plus? number ((dash|comma|bar|colon|for)? number)? points? close"
        return _size(read, inside) * (begun and not (bracketed and after.number <= 10))
    if first.kind == "plus":
        return _size(read, "plus number points?") * (begun and after.tight and not first.tight)
    if _is_count(first):
        return _count_and_points(read, dashed)
    if first.kind == "number":
        return _size(read, "number dash? points")
    size = _size(read, f"(count|at|to|on|is|for|scores|says) {_GAP} number")
    if first.word == "from" or (first.kind == "verb" and first.word in ("got", "get", "gets")):
        size = _size(read, "(filler|verb) number (?!starter)")
    number, then = near(read, size - 1), near(read, size)
    if not size or then.kind in ("plural", "suit"):
        return 0
    if _is_count(number):
        return size - 1 + _count_and_points(read[size - 1 :], dashed)
    if read[size - 2].kind == "article" or first.word == "from":
        return 0
    if not begun:  # "count 4 5 6" asks for a count, and "count 4, then 5" gives one
        listed = _size(read[size:], "(comma|dash)? rank") or number.number > LIMIT
        return size * (first.kind in ("count", "at") and not listed)
    sums_up = first.word in ("=", "that's", "thats")
    if first.kind == "is" and not sums_up and latest.kind not in (*_RANKS, "remark"):
        return 0
    if first.kind in ("on", "to"):  # "3, 4 to 7" gives the count, and "4 to 7" is four cards
        ranks = [token.number for token in done if token.kind in _RANKS]
        return size * (first.kind == "to" and len(ranks) > 1 and sum(ranks) == number.number)
    return size + (then.kind == "points")


def _count_and_points(read: Tokens, dashed: bool) -> int:
    """A count takes the points that follow it: "31 for 2", "25-2", "fifteen two"."""
    if size := _size(read, f"number {_WORTH}"):
        return size
    scoring = read[0].number in (FIFTEEN, LIMIT)
    size = _size(read, "number dash? number")
    mark, said = near(read, 1), near(read, 2)
    tied = mark.text == ":" or (scoring and mark.text == "/" and said.number == 2)
    if tied and said.kind == "number" and said.tight and said.number <= MOST_POINTS:
        return 3
    points = near(read, size - 1).number
    called = scoring and (points == 2 or (size == 3 and not dashed))
    return size if size and points <= MOST_POINTS and (called or (size == 3 and not dashed)) else 1


def remark_of(token: Token) -> Remark:
    """What a token of the kind `remark` says."""
    read = tokens(token.text)
    kinds = [each.kind for each in read]
    numbers = [each.number for each in read if each.kind == "number"]
    remark = Remark(token.text, at="at" in kinds or "on" in kinds)
    remark = remark._replace(spelt_out=kinds[0] in ("count", "at", "on", "is", "filler"))
    if "run" in kinds:
        return remark._replace(kind="pair" if "pair" in token.word else "run", size=sum(numbers))
    if "quantity" in kinds:
        return remark._replace(kind="pair", size=read[kinds.index("quantity")].number)
    if len(numbers) == 2:
        turned = numbers[1] in (FIFTEEN, LIMIT)  # "(2 for 15)"
        return remark._replace(reached=numbers[turned], points=numbers[not turned])
    if "points" in kinds or "plus" in kinds:
        return remark._replace(points=numbers[0])
    if kinds[0] in ("count", "at", "to", "on", "number"):
        return remark._replace(reached=numbers[0])
    return remark._replace(either=numbers[0])
