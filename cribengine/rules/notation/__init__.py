"""Cards as people type them: in a hand, for a discard, in a play, or just in a row.

Text becomes tokens, and a small grammar gives each its part. Every word is understood, known to be
filler, or refused by name. No card and no suit is made up. `plays.read_play` reads the play.
"""

from collections.abc import Sequence

from cribengine.rules.cards import Cards, check_one_deck, from_codes, is_codes, labels
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation.discards import TypedDiscard, read_discard
from cribengine.rules.notation.hands import TypedHand, read_hand
from cribengine.rules.notation.sets import readings
from cribengine.rules.notation.words import LONGEST_TEXT, refusal

__all__ = ["TypedDiscard", "TypedHand", "parse_cards", "read_cards", "read_discard", "read_hand"]


def parse_cards(text: str) -> Cards:
    """Read cards as people type them, in their order. One labelled as the starter comes last.

    Args:
        text: Cards in any common style, with or without suits, in at most 500 characters.

    Raises:
        CribbageError: A word is not understood, or the cards could not come from one deck.

    >>> parse_cards("cut 5♠, three fives and the jack of spades")
    (5, 5, 5, JS, 5S)
    """
    return read_cards(text)


def read_cards(text: str, count: int | Sequence[int] | None = None, wanted: str = "") -> Cards:
    """Read `count` cards, or any number. `wanted` opens the error for the wrong number."""
    sizes = [count] if isinstance(count, int) else count
    # Most text is the engine's own, and needs no grammar.
    if isinstance(text, str) and len(text) <= LONGEST_TEXT and is_codes(text):
        cards = from_codes(text)
        if not sizes or len(cards) in sizes:
            check_one_deck(cards)
            return cards
    first, *others = readings(text, sizes, wanted)
    for token in first.read:
        # Cards alone cannot carry these, and to drop them would change the score.
        if token.kind in ("flush", "fullflush", "same", "nobs") and not all(
            card.suit for card in first.cards
        ):
            raise refusal(token)
    for other in others:
        if [card.rank for card in other.cards] != [card.rank for card in first.cards]:
            raise CribbageError(
                f"That could mean {labels(first.cards)}, or {labels(other.cards)}. "
                "Please type each card by itself."
            )
    return first.cards
