"""Cards as people type them: in a hand, for a discard, in a play, or just in a row.

A text is sure, a draft or refused. A strict grammar takes notation and the plain forms. From any
other text a picker makes offers, which a `DraftError` carries. No card and no suit is made up.
"""

from collections.abc import Sequence

from cribengine.messages import ngettext
from cribengine.rules.cards import DECK, Cards, typed_codes
from cribengine.rules.notation.codes import only_codes, ranks_of
from cribengine.rules.notation.discards import TypedDiscard, picked_cards, read_discard
from cribengine.rules.notation.hand_reading import read_hand
from cribengine.rules.notation.hands import TypedHand
from cribengine.rules.notation.languages import agreed
from cribengine.rules.notation.picker import draft
from cribengine.rules.notation.plain import counted, plain_cards
from cribengine.rules.notation.words import tokens

__all__ = ["TypedDiscard", "TypedHand", "parse_cards", "read_cards", "read_discard", "read_hand"]


def parse_cards(text: str) -> Cards:
    """Read cards as people type them, in their order. One labelled as the starter comes last.

    Args:
        text: Cards in any common style, with or without suits, in at most 500 characters.

    Raises:
        CribbageError: The cards could not come from one deck, or the text is not notation or a
            plain form. If cards can be picked out of it, the message offers texts that are.

    >>> parse_cards("cut 5♠, three fives and the jack of spades")
    (5, 5, 5, JS, 5S)
    """
    return read_cards(text)


def read_cards(text: str, count: int | Sequence[int] | None = None, wanted: str = "") -> Cards:
    """Read `count` cards, or any number. `wanted` is a sentence that says how many."""
    return agreed(text, lambda each: _read_cards(each, count, wanted), ranks_of, typed_codes)


def _read_cards(text: str, count: int | Sequence[int] | None, wanted: str) -> Cards:
    sizes = [count] if isinstance(count, int) else count or range(1, len(DECK) + 1)
    if len(cards := only_codes(text)) in sizes:
        return cards
    numbers = "/".join(map(str, sizes)) if len(sizes) < 3 else f"{min(sizes)}–{max(sizes)}"
    wanted = wanted or ngettext(
        "This needs %(n)s card.", "This needs %(n)s cards.", max(sizes), n=numbers
    )

    def sure(text: str) -> Cards:
        return counted(plain_cards(tokens(text)), sizes, wanted)

    if cards := sure(text):
        return cards
    picked = picked_cards(tokens(text), sizes, wanted, with_starter=True)
    raise draft(map(typed_codes, picked), sure)
