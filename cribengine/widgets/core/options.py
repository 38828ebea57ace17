"""A fence's options, read as the types a widget wants. Errors name the option."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from cribengine.messages import gettext
from cribengine.rules.cards import DECK, JACK, Card, Cards, check_one_deck
from cribengine.rules.errors import CribbageError, quoted, unknown
from cribengine.rules.notation import read_cards

_IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.\s'’])\d{3}(\1\d{3})*")
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


def whole_number(text: str, low: int, high: int) -> int:
    """A number that someone typed or tapped, within its bounds.

    Its thousands may be parted, as any language does it. "12,5" is no whole number.
    """
    digits = text.strip()
    if _IN_THOUSANDS.fullmatch(digits):
        digits = re.sub(r"\D", "", digits)
    if digits.isdecimal() and len(digits) <= 20 and low <= int(digits) <= high:
        return int(digits)
    raise CribbageError(
        gettext(
            "That should be a whole number from %(low)s to %(high)s, not %(text)s.",
            low=low,
            high=high,
            text=quoted(text),
        )
    )


def within(number: int, low: int, high: int) -> int:
    """The same check, for bounds that depend on how things stand."""
    return whole_number(str(number), low, high)


def with_suits(cards: Sequence[Card]) -> Cards:
    """Give suits to the cards that lack them, and so far as can be, none that would score.

    The suits are spread out, for no flush. The last card may be a starter: no jack is to match it.
    """
    check_one_deck(cards)
    places = range(len(cards))
    suited = _spread_suits(cards, places)
    if _jacks_matching(suited) > _jacks_matching(cards):
        jacks = [place for place in places if cards[place].rank == JACK]
        return _spread_suits(cards, [places[-1], *jacks, *places])
    return suited


def _spread_suits(cards: Sequence[Card], order: Sequence[int]) -> Cards:
    chosen = list(cards)

    def drawbacks(place: int, new: Card) -> tuple[int, int]:
        tried = [*chosen[:place], new, *chosen[place + 1 :]]
        return _jacks_matching(tried), sum(new.suit == card.suit for card in chosen)

    for place in order:
        if not chosen[place].suit:
            free = [new for new in DECK if new.rank == chosen[place].rank and new not in chosen]
            chosen[place] = min(free, key=partial(drawbacks, place))
    return tuple(chosen)


def _jacks_matching(cards: Sequence[Card]) -> int:
    return sum(card.rank == JACK and "" != card.suit == cards[-1].suit for card in cards[:-1])


class Options:
    """What a page's author wrote. Every scalar is still text, since YAML would misread cards."""

    def __init__(self, written: Mapping[str, Any]) -> None:
        self.written = written

    def __contains__(self, key: str) -> bool:
        return key in self.written

    @contextmanager
    def reading(self, key: str) -> Iterator[None]:
        """Blame this option for any error raised inside."""
        try:
            yield
        except CribbageError as error:
            raise CribbageError(f"{key}: {error}", key=key) from None

    def text(self, key: str, default: str = "") -> str:
        """An option as written. A list reads as its items in a row."""
        value = self.written.get(key, default)
        if isinstance(value, dict):
            raise CribbageError(f"{key}: this should be plain text. Put it in quotes.", key=key)
        return ", ".join(map(str, value)) if isinstance(value, list) else str(value)

    def flag(self, key: str, default: bool = False) -> bool:
        """An option that is true or false."""
        word = self.text(key, str(default)).lower()
        if word not in _FLAGS:
            raise CribbageError(
                f"{key}: this should be true or false, not {quoted(word)}.", key=key
            )
        return _FLAGS[word]

    def number(self, key: str, default: int, low: int, high: int) -> int:
        """An option that is a whole number from `low` to `high`."""
        text = self.text(key, str(default))
        with self.reading(key):
            return whole_number(text, low, high)

    def numbers(self, key: str, default: str, low: int, high: int) -> list[int]:
        """An option that is several whole numbers: "114 115" or [114, 115]."""
        words = self.text(key, default).replace(",", " ").split()
        with self.reading(key):
            return [whole_number(word, low, high) for word in words]

    def choice(self, key: str, choices: Collection[str], default: str = "") -> str:
        """An option that is one of a few words."""
        word = self.text(key, default).lower()
        if word != default and word not in choices:
            raise unknown(key, word, choices).blaming(key)
        return word

    def cards(self, key: str, default: str, count: int | Sequence[int] | None = None) -> Cards:
        """An option that is cards, typed any way a player might."""
        text = self.text(key, default)
        with self.reading(key):
            return read_cards(text, count)
