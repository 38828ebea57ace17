"""The forgiving picker: it finds cards in prose, passing over the words that it does not know.

Nothing that it finds is ever an answer. It becomes an offer, which the strict grammar must take.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from cribengine.messages import Message
from cribengine.rules.cards import ACE
from cribengine.rules.errors import CribbageError, DraftError
from cribengine.rules.notation import english
from cribengine.rules.notation.codes import NO_CARDS, Token, Tokens, alike, digit_cards, no_card
from cribengine.rules.notation.patterns import every, has, marked, matches, rewrite, spans, without
from cribengine.rules.notation.words import is_plural, numerals, ranged, repeated, with_starter
from cribengine.rules.ruleset import STANDARD

MOST_OFFERS = 3
CHECK = Message("Please check that these are your cards.")
_MOST_TRIES = 30
_NEARLY_AS_LIKELY = 1.6  # in the units of `Group.weight`
_GROUP = "ONE ((COMMA|DASH|PLUS|BAR|ARROW|OPEN|CLOSE|QUOTE|STAR|and|plus|then|_NOBS){0,3} ONE)*"
Item = TypeVar("Item")


def draft(
    meanings: Iterable[object], sure: Callable[[str], object], key: Callable[[Any], object] = str
) -> CribbageError:
    """A draft of the first meanings that `sure` takes, one for each `key`; or else the cause."""
    offers: dict[object, str] = {}
    faults = []
    texts = map(str, meanings)
    for _ in range(_MOST_TRIES):
        try:  # a later guess that fails must not lose an earlier one, or its cause
            if len(offers) == MOST_OFFERS or not (text := next(texts, "")):
                break
            if typed := sure(text):
                offers.setdefault(key(typed), text)
        except CribbageError as fault:
            faults.append(fault)
    if offers:
        return DraftError(CHECK(), [*offers.values()])
    return faults[0] if faults else CribbageError(NO_CARDS())


def ways(read: Tokens, *doubts: str) -> Iterator[Tokens]:
    """The tokens with each doubt settled the likelier way, and then with one settled the other."""
    for pattern in ("RANK AND (?P<it>BAD|face (?!up|down))", "(?P<it>BAD) (AND RANK|$)"):
        for token in every(read, pattern):  # to pass over it would lose a card
            raise no_card(token)
    yield (likelier := settled(read))
    for doubt in ("ACE", "SPADE", *doubts, "HUGE|BIG", "(4|5) SUIT", "2|3|4"):
        if has(read, doubt) and (other := settled(read, doubt)) != likelier:
            yield other


def settled(read: Tokens, contrary: str = "") -> Tokens:
    """The tokens with the starter marked, and without the numbers that are no cards."""
    read = rewrite(read, "A_SUIT", lambda found: [found[0].as_a("SUIT")])
    for at, _ in spans(read, "ACE"):
        is_ace = (read[at].text == "A") != (contrary == "ACE")
        read[at] = Token("CARD" if is_ace else "a", read[at].text, ACE)
    spades = has(read, "SUITED AND SUITED") != (contrary == "SPADE")
    read = rewrite(read, ". SPADE", lambda f: [f[0], f[1].as_card()] if spades else repeated(f))
    for at in reversed(numerals(read)) if contrary == "2|3|4" else ():
        read[at : at + 2] = repeated(read[at : at + 2])
    read = marked(_with_loose_cards(read), "NO_CARD", "ASIDE")
    if contrary == "HUGE|BIG" or not has(read, "RANK AND RANK"):
        digits = "(?<!at|to|on|for) HUGE|(?<=HUGE) BIG|BIG (?=HUGE)"
        read = rewrite(read, digits, lambda found: digit_cards(found[0]) or found)
    if contrary != "(4|5) SUIT" and len(spans(read, "RANK SUIT")) <= 2:
        read = rewrite(read, "(?<!RANK|cut|a|the) (4|5) SUIT", _how_many)
    read = with_starter(marked(read, "POINTS", "CLAIM"), "CUT_IS", "IS_CUT")
    if contrary != "SMALL":
        read = marked(read, "TWO_FOR", "MAYBE")
    read = marked(marked(marked(read, "CALL", "SAID"), "SIZE", "ASIDE"), "FOR", "CLAIM")
    if contrary == "SMALL":
        return read
    return marked(marked(marked(read, "SCORED", "CLAIM"), "REMARK", "ASIDE"), "MAYBE")


def _how_many(found: Tokens) -> Tokens:
    return [found[1]._replace(kind="ALL", number=found[0].number)] if found[1].spelt else found


def _with_loose_cards(read: Tokens) -> Tokens:
    """Cards that are named in ways that the strict grammar does not take."""
    nickname = f"(?<=a|RANK|COMMA|and) ({'|'.join(english.NICKNAMES)})"
    read = rewrite(
        read, nickname, lambda f: [Token("CARD", f[0].text, english.NICKNAMES[f[0].kind])]
    )
    # "One" is how many, except in "one two three".
    read = rewrite(read, "one RANK RANK?", lambda f: f if sum(t.spelt for t in f) > 2 else f[1:])
    read = rewrite(read, "(2|3) (more|other) (RANKS|SUITED)", _if_plural)
    read = rewrite(read, "THROWS the (?P<it>RANKS)", _pairs)
    ace = "(?<=for|a) one|one (?=of SUIT|AND RANK AND RANK)"
    read = rewrite(read, ace, lambda found: [found[0].as_a("1")])
    read = rewrite(read, "CARD (?=(HOLDS|PUTS|says|said|cut) (ONE|go|PUTS|HOLDS))", jack_by_name)
    several, plural = f"({'|'.join(english.QUANTITIES)}|(3|4) of a kind)", "(RANKS|SUITED)"
    read = rewrite(read, f"(2|3)? (pair|pairs) (of|MARK)? {plural} (AND {plural})+", _pairs)
    read = rewrite(read, f"(?<!for a) {several} (of|in|OPEN|COLON)? {plural}", _if_plural)
    return rewrite(read, "(^|run|of|HOLDS|STOP|COLON) (a|an)? (?P<it>BARE to BARE)", ranged)


def jack_by_name(found: Tokens) -> Tokens:
    """The Jack in "Jack plays a 4" is no card."""
    return [found[0].as_a("jack")] if found[0].text == "Jack" else found


def _if_plural(found: Tokens) -> Tokens:
    return repeated(found) if is_plural(found[-1]) else found


def _pairs(found: Tokens) -> Tokens:
    ranks = [Token("CARD", token.text, token.number) for token in found if is_plural(token)]
    return [card for card in ranks for _ in range(2)] or found


class Group(NamedTuple):
    """Cards that are named together."""

    start: int
    end: int
    ranks: Tokens
    theirs: bool  # the words give them to someone other than the writer
    role: str  # "THROWS", "HOLDS", "PUTS" or ""
    weight: float  # how surely they are meant as cards: about 2 for each that is


def groups(read: Tokens) -> list[Group]:
    """Each list of cards, with what the words round it say of it."""
    found, theirs = [], False
    for start, end in spans(read, _GROUP):
        clause = matches(read[max(start - 8, 0) : start], "WORD* $")[0]
        for who in every(clause, "(?=.{0,3} (HOLDS|PUTS|THROWS)|. $) (ME|THEM|dealer|pone)"):
            theirs = has([who], "THEM|dealer|pone") and not has(clause, "as|here|with")
        verbs = matches(clause, "THROWS|HOLDS|PUTS")
        role = next((r for r in ("THROWS", "HOLDS", "PUTS") if verbs and has(verbs[-1], r)), "")
        into = "to|into|in" if role == "PUTS" else "to|into"
        if has(read[end:], f"^ (went|goes)? ({into}) .{{0,2}} A_CRIB|^ BE THROWS"):
            role = "THROWS"
        elif has(read[end:], "^ (left|remaining|in .? hand)"):
            role = "HOLDS"
        elif has(read[end:], "^ (out|down|on the table|BE (led|played|laid))"):
            role = "PUTS"
        ranks = every(read[start:end], "RANK")
        bare = len(ranks) == 1 and has(read[start:end], "^ (the|SMALL)")
        found.append(Group(start, end, ranks, theirs, role, 0.5 if bare else 2 * len(ranks)))
    return found


def only(read: Tokens, gone: Sequence[Group]) -> Tokens:
    """The tokens that are in none of these groups."""
    return [t for at, t in enumerate(read) if not any(g.start <= at < g.end for g in gone)]


def choices(read: Tokens, among: list[Group], sizes: Sequence[int]) -> list[tuple[float, Tokens]]:
    """Ways to take one of these numbers of one person's cards, each with the weight left out."""
    found: list[tuple[float, Tokens, bool]] = [(0, [], False)]
    for group in among:
        parts = [(0.0, group.ranks)]
        # A number at either end may go with the word beside it, and "A" may open a sentence.
        opens_with_a = not group.start and read[0].text == "A" and has(read, "(?!MARK|RANK) .")
        if has(read[group.end - 1 :], "^ SMALL (?!MARK|_CLAIM|STARTER) ."):
            parts.append((2.5, group.ranks[:-1]))
        if has(read[: group.start + 1], "(?!MARK|HOLDS) . SMALL $") or opens_with_a:
            parts.append((1 if opens_with_a else 2.5, group.ranks[1:]))
        # The writer's own cards are likelier, and so are cards that are named together.
        grown = [
            (cost + trimmed + (0.8 if taken else 0.1 * group.theirs), taken + ranks, group.theirs)
            for cost, taken, theirs in found
            for trimmed, ranks in parts
            if ranks and len(taken + ranks) <= max(sizes) and (theirs == group.theirs or not taken)
        ]
        found = [(cost + group.weight, taken, theirs) for cost, taken, theirs in found] + grown
        found = sorted(found, key=lambda way: way[0] + 2 * len(way[1]))[:_MOST_TRIES]
    return [(cost, taken) for cost, taken, _ in found if len(taken) in sizes]


def likeliest(found: Iterable[tuple[float, Item]]) -> list[Item]:
    """Those that leave out least, and any that are nearly as likely."""
    ranked = sorted(found, key=lambda one: one[0])
    return [item for cost, item in ranked if cost <= ranked[0][0] + _NEARLY_AS_LIKELY]


def less(ranks: Tokens, gone: Tokens) -> Tokens | None:
    """Cards without one of each that is named again. None, if one is not among them."""
    left = list(ranks)
    for card in gone:
        places = [at for at, token in enumerate(left) if alike(token.card, card.card)]
        if not places:
            return None
        del left[places[-1]]
    return left


def who_deals(read: Tokens) -> bool | None:
    """Whether the words make the writer the dealer. "You" is taken for the writer."""
    owned = every(read, "(?!BE|QUESTION|NOT|dealers) . (?=A_CRIB|deal)")  # "Tom's crib"
    read = [t.as_a("their") if t in owned and t.text.endswith("'s") else t for t in read]
    said = {
        sum(has(found, turn) for turn in ("NOT", "AS_PONE", "OF_OTHERS")) % 2 == 0
        for found in matches(read, "DEALS")
    }
    return said.pop() if len(said) == 1 else None


def scores_in(read: Tokens) -> tuple[Tokens, list[tuple[int, ...]]]:
    """The tokens without the game's scores, and what those could be, the writer's first."""
    for start, end in spans(read, "STANDING"):
        one, other = (token.number for token in every(read[start:end], "HUGE|NUMBER"))
        near, rest = read[max(start - 2, 0) : end], read[:start] + read[end:]
        if has(near, "BEHIND|AHEAD"):
            ahead = has(near, "AHEAD") != has(near, "THEM")
            return rest, [tuple(sorted((one, other), reverse=ahead))]
        return rest, [(one, other), (other, one)]
    for found in matches(read, "LEVEL"):
        said = max(token.number for token in found)
        score = STANDARD.target - said if has(found, "need") else said
        return without(read, "LEVEL"), [(score, score)]
    holes = {has(found, "ME"): found[-1].number for found in matches(read, "AT_HOLE")}
    if len(holes) == 2:
        return without(read, "AT_HOLE"), [(holes[True], holes[False])]
    return read, [()]
