"""Cards: their ranks, suits, values and names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from cribengine.messages import gettext
from cribengine.rules.card_names import definite, rank_name, rank_plural, suit_name, the_rank
from cribengine.rules.errors import CribbageError, quoted

ACE, JACK, KING = 1, 11, 13
RANKS = range(ACE, KING + 1)
RANK_LETTERS = " A23456789TJQK"
SUITS = ("C", "D", "H", "S")
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "": ""}
_PRIMES = (0, 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_MADE: dict[tuple[int, str], Card] = {}


def rank_value(rank: int) -> int:
    """What a rank adds to a count: court cards are 10."""
    return min(rank, 10)


def rank_label(rank: int) -> str:
    """A rank as it is printed on a card."""
    return "10" if rank == 10 else RANK_LETTERS[rank]


class Card:
    """A playing card. It cannot be changed, and sorts by rank and then suit.

    Args:
        rank: From 1 (ace) to 13 (king).
        suit: `"C"`, `"D"`, `"H"` or `"S"`, or `""` for a card typed without its suit.

    Attributes:
        value: What it adds to a count: its rank, or 10 for a court card.

    Raises:
        CribbageError: There is no such rank or suit.

    >>> card = Card(12, "H")
    >>> str(card), card.rank, card.suit, card.value
    ('QH', 12, 'H', 10)
    """

    # There is one object for each card, so comparing and hashing cost nothing. `prime` and `bit`
    # let the scorer tell a hand's ranks by one product, and a repeated card by one union.
    __slots__ = ("bit", "prime", "rank", "suit", "value")
    rank: int
    suit: str
    value: int
    prime: int
    bit: int

    def __new__(cls, rank: int, suit: str = "") -> Card:
        if card := _MADE.get((rank, suit)):
            return card
        if rank not in RANKS or suit not in SUIT_SYMBOLS:
            raise CribbageError(f"No card has the rank {rank!r} and the suit {suit!r}.")
        card = _MADE[rank, suit] = super().__new__(cls)
        bit = 1 << (4 * (rank - 1) + SUITS.index(suit)) if suit else 0
        for name, value in zip(
            cls.__slots__, (bit, _PRIMES[rank], rank, suit, rank_value(rank)), strict=True
        ):
            object.__setattr__(card, name, value)
        return card

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type[Card], tuple[int, str]]:
        return Card, (self.rank, self.suit)

    def __lt__(self, other: Card) -> bool:
        return (self.rank, self.suit) < (other.rank, other.suit)

    def __repr__(self) -> str:
        return RANK_LETTERS[self.rank] + self.suit

    @property
    def label(self) -> str:
        """The card as people see it: 10♦."""
        return rank_label(self.rank) + SUIT_SYMBOLS[self.suit]

    @property
    def name(self) -> str:
        """The card as people say it: ten of diamonds."""
        return self.with_suit(rank_name(self.rank))

    @property
    def the_name(self) -> str:
        """The card in a sentence: the 10 of diamonds."""
        return self.with_suit(the_rank(self.rank))

    @property
    def definite_name(self) -> str:
        """Its name, for a message that says "the %(card)s"."""
        return definite(self.rank, self.name)

    @property
    def definite_label(self) -> str:
        """Its label, for such a message."""
        return definite(self.rank, self.label)

    def with_suit(self, rank: str) -> str:
        """Some name for the rank, followed by the suit if that is known."""
        if not self.suit:
            return rank
        return gettext("%(rank)s of %(suit)s", rank=rank, suit=suit_name(self.suit))


Cards = tuple[Card, ...]
DECK: Cards = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
_BY_CODE = {str(card): card for card in (*DECK, *map(Card, RANKS))}


def from_codes(text: str) -> Cards:
    """Cards from the form they print in, "5H TD". `notation` reads what people type."""
    try:
        return tuple(_BY_CODE[code] for code in text.split())
    except KeyError as error:
        raise CribbageError(gettext("%(text)s is no card.", text=quoted(error.args[0]))) from None


def to_codes(cards: Iterable[Card]) -> str:
    """The inverse of `from_codes`."""
    return " ".join(map(str, cards))


def is_codes(text: str) -> bool:
    """Whether `from_codes` would find cards, and nothing else, in this text."""
    return bool(text.split()) and all(code in _BY_CODE for code in text.split())


def typed_codes(cards: Iterable[Card]) -> str:
    """Cards as a player would type them: "5H 10D"."""
    return " ".join(rank_label(card.rank) + card.suit for card in cards)


def labels(cards: Iterable[Card]) -> str:
    """Cards as people see them: "5♥ 10♦"."""
    return " ".join(card.label for card in cards)


def count_of(cards: Iterable[Card]) -> int:
    """The cards' values added up."""
    return sum(card.value for card in cards)


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """`cards` in their order, less one of each card in `gone`."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def check_one_deck(cards: Sequence[Card]) -> None:
    """Refuse cards that could not all come from one deck."""
    for card in cards:
        if not isinstance(card, Card):
            raise CribbageError(f"{quoted(card)} is not a Card: read text with parse_cards first.")
    for card, times in Counter(cards).items():
        if card.suit and times > 1:
            raise CribbageError(
                gettext(
                    "The %(card)s appears twice, and a deck has only one.", card=card.definite_name
                )
            )
    for rank, times in Counter(card.rank for card in cards).items():
        if times > len(SUITS):
            raise CribbageError(
                gettext(
                    "That is %(times)s %(ranks)s, and a deck has only four.",
                    times=times,
                    ranks=rank_plural(rank),
                )
            )
