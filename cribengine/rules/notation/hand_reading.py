"""Reading a hand: at once from a plain form, or as a draft from prose."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import product, zip_longest

from cribengine.messages import gettext
from cribengine.rules.cards import JACK, Card, Cards
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import picker
from cribengine.rules.notation.codes import (
    Tokens,
    is_face,
    miscounted,
    no_card,
    only_codes,
    ranks_of,
)
from cribengine.rules.notation.hands import (
    COURT,
    TypedHand,
    cards_held,
    could_be_flush,
    of_one_suit,
    wanted,
)
from cribengine.rules.notation.languages import agreed
from cribengine.rules.notation.patterns import every, has, marked, matches, rewrite, spans
from cribengine.rules.notation.plain import plain_cards
from cribengine.rules.notation.words import HELD, the_jack, tokens, with_suits


def read_hand(
    text: str, so_far: bool = False, crib: bool = False, seven_card: bool = False
) -> TypedHand:
    """Read four cards and a starter, or with `seven_card` five and a starter.

    With `so_far`, the starter may be still to come. `crib` is the reader's switch. It only words
    the offers of a draft.
    """
    held = cards_held(seven_card)
    return agreed(text, partial(_read_hand, so_far=so_far, crib=crib, held=held), _answer)


def _answer(typed: TypedHand) -> object:
    return ranks_of(typed.cards), typed.score(crib=False).total, typed.score(crib=True).total


def _read_hand(text: str, so_far: bool, crib: bool, held: int) -> TypedHand:
    if len(cards := only_codes(text)) == held + 1:
        return TypedHand(cards, held=held)
    sure = partial(_sure, so_far=so_far, held=held)
    if typed := sure(text):
        return typed
    raise picker.draft(_picked(_tokens(text, held), so_far, crib, held), sure, _worth)


def _tokens(text: str, held: int) -> Tokens:
    """Six cards can be worth more than 31, the highest number that the grammar takes as a claim."""
    if held == HELD:
        return tokens(text)
    claim = "(?<=for|worth|count) HUGE|HUGE (?=points)"
    return rewrite(tokens(text), claim, lambda found: [found[0].as_a("31")])


def _worth(typed: TypedHand) -> object:
    """What a reading comes to. Two that agree on this need not both be offered."""
    return *sorted(typed.cards), typed.score().total


def _as_named(ranks: Tokens, read: Tokens, held: int) -> TypedHand:
    """The cards, and the claims. A face card is refused if its rank could change the score."""
    cards = tuple(token.card for token in ranks)
    faces = tuple(at for at, token in enumerate(ranks) if is_face(token))
    for at in faces:
        hands = (
            TypedHand((*cards[:at], Card(rank), *cards[at + 1 :]), held=held) for rank in COURT
        )
        if len({hand.score().total for hand in hands}) > 1 or len(cards) == held:
            raise no_card(ranks[at])
    claims = dict.fromkeys(token.number for token in every(read, "_CLAIM"))
    return TypedHand(cards, claims=(*claims,), faces=faces, held=held)


def _sure(text: str, so_far: bool, held: int) -> TypedHand | None:
    plain = plain_cards(_tokens(text, held), held)
    if not plain or has(plain.read, "_MINE|_THEIRS|_SCORES|_CRIB .* _HAND|_HAND .* _CRIB"):
        return None
    read, size = plain.read, len(plain.ranks)
    if size != held + 1:
        # "8 for a run" may be a card, and the starter may be named twice.
        if has(read, "_ALOUD") or plain.may_have_an_ace or (plain.labelled and size > held):
            return None
        if size != held or plain.labelled or not so_far:
            raise miscounted(wanted(held), plain.ranks)
    typed = _as_named(plain.ranks, read, held)
    for token in every(read, "ALL"):
        if any(card.suit for card in typed.cards):
            return None
        typed = typed._replace(cards=of_one_suit(typed.cards, range(size), token.suit))
    for token in every(read, "_RULED_OUT"):
        if token.number > held + 1:
            return None
        question = "five" if token.number > held else token.parts[-1].kind
        typed = typed.answered(question, yes=False)
    for label in every(read, "_CRIB|_HAND"):
        typed = typed._replace(called=label.kind.lower())
    flush = _flush_said(read, typed.cards, held)
    return None if flush is None else typed.with_said(flush, has(read, "_NOBS"))


def _flush_said(read: Tokens, cards: Cards, held: int) -> int | None:
    """The size of a flush that is said. None, if it could be with the starter or without."""
    sizes = {4: "_FOUR_FLUSH", 5: "_FIVE_FLUSH", 6: "_SIX_FLUSH"}
    size = max((size for size, phrase in sizes.items() if has(read, phrase)), default=0)
    if 0 < size < held:
        raise CribbageError(gettext("In seven-card cribbage, four cards of a suit are no flush."))
    if size > held + 1:
        return None
    if size > held or not has(read, "_FLUSH"):
        return size
    before_starter = has(read, "_FLUSH .* (RANK|STARTER)") and not has(read, "_CRIB")
    settled = len(cards) == held or not could_be_flush(cards) or all(card.suit for card in cards)
    return held if before_starter or settled else None


def _picked(read: Tokens, so_far: bool, crib: bool, held: int) -> Iterator[TypedHand]:
    ways = [*map(_with_mentions, picker.ways(picker.scores_in(read)[0]))]
    ways = [with_suits(way, spread, held) for way in ways for spread in (False, True)]
    found = [(cost, (ranks, way)) for way in ways for cost, ranks in _whole_hands(way, held)]
    read, among = ways[0], picker.groups(ways[0])
    if not found:  # "4 5 6 7 and 8 for a run"
        way = rewrite(read, "RANK and? (?P<it>_MAYBE)", lambda maybe: [maybe[0].as_card()])
        found = [(cost, (ranks, way)) for cost, ranks in _whole_hands(way, held)]
    for number in every(read, "(?<=RANK) (11|12|13)|(11|12|13) RANK") if not found else ():
        raise no_card(number)
    if not found and so_far and not has(read, "STARTER|CUTS"):
        found = [(cost, (ranks, read)) for cost, ranks in picker.choices(read, among, [held])]
    if not found:
        own = [g for g in among if g.role != "THROWS" and g.theirs == among[0].theirs]
        raise miscounted(
            wanted(held), [t for g in own for t in g.ranks] + every(read, "STARTER")[:1]
        )
    meanings = (_meanings(*choice, crib, held) for choice in picker.likeliest(found)[: 2 * held])
    return (typed for each in zip_longest(*meanings) for typed in each if typed)


def _with_mentions(read: Tokens) -> Tokens:
    """Mark suits that are only asked about, and cards named again: "my jack is a spade"."""
    read = rewrite(read, "(?P<it>all SUIT) ASK", lambda found: [found[-1].as_a("ALL")])
    read = rewrite(marked(read, "ITS_SUIT"), "LIKE_JACK", the_jack)
    return rewrite(read, "JACK_MATCHES", the_jack)


def _whole_hands(read: Tokens, held: int) -> Iterator[tuple[float, Tokens]]:
    """A hand and a starter, with the weight of the cards that they leave out."""
    found, starters = picker.groups(read), every(read, "STARTER")
    thrown = [group for group in found if group.role == "THROWS" and len(group.ranks) <= 2]
    among = [group for group in found if group not in thrown]
    sizes = range(held, held + 3)
    for starter, (cost, ranks) in product(starters, picker.choices(read, among, sizes)):
        # One card more may be the starter named again, and two more the discards.
        gone = ([], [starter], [t for group in thrown for t in group.ranks])[len(ranks) - held]
        if (kept := picker.less(ranks, gone)) and len(kept) == held:
            yield cost + 1.2 * (gone == [starter]), [*kept, starter]
    for cost, ranks in picker.choices(read, among, [held + 1]):
        if not has(read, "CUT_FIRST"):
            yield cost + 2 * len(starters), ranks
        if has(read, "CUT_FIRST") or not (starters or has(read, "(?!RANK|MARK|and) .")):
            yield cost, [*ranks[1:], ranks[0]]


def _meanings(ranks: Tokens, read: Tokens, switch: bool, held: int) -> Iterator[TypedHand]:
    """The hand with what the words may say of its suits, and then with nothing said."""
    bare = _as_named(ranks, read, held)
    cards, hands = bare.cards, []
    for told in every(read, "_ITS_SUIT"):
        places = [at for at, card in enumerate(cards) if card == Card(told.number)]
        cards = of_one_suit(cards, places[:1], told.parts[-1].suit)
    for found in matches(read, "CUT_SUIT"):
        cards = of_one_suit(cards, range(held, len(cards)), every(found, "SUIT")[0].suit)
    bare = bare._replace(cards=cards)
    for suit, flush, nobs in _said_of_suits(bare, read):
        with suppress(CribbageError):
            suited = bare._replace(cards=of_one_suit(cards, range(len(cards))[:flush], suit))
            hands.append(suited.with_said(flush, nobs))
    calls = ["crib", "hand"] if switch and has(read, "hand") else ["crib" if switch else ""]
    if has(read, "A_CRIB") and not switch:
        calls = ["crib", ""] if has(read, "IN_CRIB") and not has(read, "TO_CRIB") else ["", "crib"]
    return (typed._replace(called=called) for typed in [*hands, bare] for called in calls)


def _said_of_suits(typed: TypedHand, read: Tokens) -> Iterator[tuple[str, int, bool]]:
    """A suit, the size of a flush, and his nobs, in each way that they could be meant."""
    held, jack = typed.held, any(card.rank == JACK for card in typed.hand)
    suits = every(read, "(?<!a|NOT) (ALL|SUIT)|SUIT flush")
    suit = suits[0].suit if len({token.suit for token in suits}) == 1 else ""
    same = _is_said(read, "SAME")
    of_starter = same and has(read, "SAME_AS_CUT")
    nobs = jack and (of_starter or _is_said(read, "nobs|nibs|_NOBS"))
    suited = all(card.suit for card in typed.hand)
    if suit or suited or _is_said(read, "flush") or (same and not of_starter):
        with_cut = of_starter or any(t.number == held + 1 for t in every(read, "ALL|ASIDE flush"))
        sizes = [held + 1, held] if with_cut else [held, held + 1]
        yield from ((suit, size, nobs) for size in sizes if with_cut or not suited)
    yield "", 0, nobs


def _is_said(read: Tokens, phrase: str) -> bool:
    """Whether a phrase is stated, and is not only asked about, wished for or denied."""
    for at, _ in spans(read, phrase):
        clause = matches(read[:at], "WORD* $")[0]
        asks = "^ (so|but|and)? QUESTION|whether|if|QUESTION (ME|THEM|it|that|this|there)"
        asked = has(clause, asks) or has(read[at:], "^ WORD* ASK") or has(read[:1], "QUESTION")
        owned = has(clause[-3:], "my|with|HOLDS") and not has(clause, "QUESTION (ME|THEM)")
        if not has(clause[-4:], "NOT|need|needed|hoping|hoped|wish") and (owned or not asked):
            return True
    return False
