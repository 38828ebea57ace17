"""What a text is about, so that one box can take whatever a table is arguing over."""

from contextlib import suppress

from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import picker
from cribengine.rules.notation.codes import Tokens, only_codes
from cribengine.rules.notation.languages import readings
from cribengine.rules.notation.patterns import every, has, matches
from cribengine.rules.notation.picked_play import with_loose_names
from cribengine.rules.notation.plain_play import count_after, plain_play
from cribengine.rules.notation.words import HELD, tokens, with_suits
from cribengine.rules.ruleset import STANDARD

_MOST_PEGGED = 14
_BEFORE_THE_CUT = "OF_A_HAND|AS_A_HAND|points|^ count"  # four cards are a hand, and no play
_FEWEST = 3  # fewer cards than this, in a sentence, are only part of a question about the rules


def subject_of(text: str, home: str = "hand") -> str:
    """One of "hand", "discard", "play" and "position", or "words" if the text has no cards.

    `home` is the box's own subject, which stands unless the text points elsewhere. With none, the
    number of cards decides.

    >>> subject_of("7 8 8 9 K", "play"), subject_of("7 8 8 9 K, 14 points", "play")
    ('play', 'hand')
    >>> subject_of("do you get 2 for 30")
    'words'
    """
    subjects = [_subject_of(each, home) for each in readings(text)]
    return home if home in subjects else subjects[0]


def _subject_of(text: str, home: str) -> str:
    with suppress(CribbageError):
        if 0 < len(only_codes(text)) <= HELD + 1 and home:
            return home
        whole = tokens(text)
        read = with_suits(picker.settled(picker.scores_in(whole)[0]), spread=False)
        cards = len(every(read, "RANK|STARTER|BAD"))
        subject = _pointed_at(whole, read)
        short_play = has(read, "RANK .* (RANK|_MAYBE|another)") or plain_play(whole)
        if home == "play" and short_play:
            return subject or home
        worded = has(whole, "(?!MARK|RANK|BIG|HUGE|BAD|SUIT|ACE|SPADE|of|and|hold) .")
        if not subject and (not cards or (cards < _FEWEST and (worded or not home))):
            return "words"
        if cards == STANDARD.dealt and home == "hand" and not worded:
            home = "discard"
        if cards == HELD and not (subject or home) and _before_the_cut(whole):
            return "hand"
        return subject or home or {HELD + 1: "hand", STANDARD.dealt: "discard"}.get(cards, "play")
    return home or "words"


def _before_the_cut(whole: Tokens) -> bool:
    """Whether four cards are told as a hand. Nobody tells a play in sets, as "three fives"."""
    words = [token.text.lower() for token in every(whole, "CARD")]
    in_sets = any(word.endswith("s") and words.count(word) > 1 for word in words)
    return in_sets or has(whole, _BEFORE_THE_CUT)


def _pointed_at(whole: Tokens, read: Tokens) -> str:
    """The subject that the words point to, if they do."""
    found = picker.groups(read)
    cards = sum(len(group.ranks) for group in found)
    sizes = {cards, *(len(group.ranks) for group in found)}
    held = sum(len(g.ranks) for g in found if g.role == "HOLDS" and not g.theirs)
    puts = sum(group.role == "PUTS" for group in found)
    named = len(matches(with_loose_names(whole), "NAME ONE"))
    asks = has(read, "WHAT_TO_PLAY") and cards > 1 and STANDARD.dealt not in sizes
    if has(read, "^ hold .* SEMI") or (held and asks) or (puts and 1 < held < min(cards, HELD + 1)):
        return "position"
    if has(read, "STARTER") and sizes & {HELD, HELD + 1, STANDARD.dealt} and max(puts, named) < 2:
        return "hand"
    if STANDARD.dealt in sizes and has(read, "OF_A_DISCARD") and not has(read, "LAYS|pegging"):
        return "discard"
    in_mid_count = cards and (puts or named) and has(read, "(at|on|from|MAKES) .{0,2} (BIG|_CLAIM)")
    too_many = cards > STANDARD.dealt + 1 and len(found) == 1
    pegged = puts or named > 1 or has(read, "OF_A_PLAY") or has(whole, "A_COUNT")
    if in_mid_count or too_many or (cards > 1 and pegged):
        return "play"
    of_a_hand = (
        held or has(whole, "OF_A_HAND|AS_A_HAND") or (len(found) == 1 and _claims_a_hand(read))
    )
    return "hand" if HELD + 1 in sizes and of_a_hand else ""


def _claims_a_hand(read: Tokens) -> bool:
    """Whether points are claimed that are too many to peg, or for more cards than fit one count."""
    count, points = count_after(read)
    one_count = count == sum(token.card.value for token in every(read, "RANK"))
    as_pegged = {claim.number for claim in every(read, "for (?P<it>_CLAIM)")}  # "for 3", "for 24"
    claims = {claim.number for claim in every(read, "_CLAIM")} - points - ({count} & as_pegged)
    return max(claims, default=0) > _MOST_PEGGED or (not one_count and bool(claims - as_pegged))
