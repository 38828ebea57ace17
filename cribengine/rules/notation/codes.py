"""Card codes, numbers and marks: the part of a typed text that is the same in every language."""

import re
from typing import NamedTuple
from unicodedata import normalize

from cribengine.messages import Message, gettext, ngettext
from cribengine.rules.cards import (
    RANK_LETTERS,
    RANKS,
    Card,
    Cards,
    check_one_deck,
    from_codes,
    is_codes,
)
from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.play import LIMIT

LONGEST_TEXT = 500
NO_CARDS = Message("I found no cards in that.")
_NO_CARD = Message(
    "%(text)s is no card. Ranks are A, 2 to 10, J, Q and K; suits are C, D, H and S."
)
_WHICH_RANK = Message("%(text)s could be more than one rank. Please say which.")
_TOO_LONG = Message("That is too long to be cards: the limit is %(most)s letters.")


class Token(NamedTuple):
    """A piece of what was typed. A word's `kind` is itself, and a small number's is its digits.

    Other kinds are in capitals: CARD (which has no suit), SUITED, SUIT, HUGE (a number past 31),
    BAD (it looks like a card, and is none), the marks, and the parts that phrases turn out to play.
    """

    kind: str
    text: str
    number: int = 0  # or a rank
    suit: str = ""
    tight: bool = False  # no space came before it
    parts: tuple["Token", ...] = ()  # the pieces of a phrase

    @property
    def card(self) -> Card:
        """The card that it stands for."""
        return Card(self.number, self.suit)

    @property
    def spelt(self) -> bool:
        """Whether it is a word, such as "five", rather than a code."""
        return len(self.text) > 2 and self.text[:3].isalpha()

    def as_a(self, kind: str) -> "Token":
        """The same piece, now known to play this part."""
        return self._replace(kind=kind)

    def as_card(self, suit: str = "") -> "Token":
        """The same piece, now known to be a card, and perhaps of this suit."""
        suit = suit or self.suit
        return self._replace(kind="SUITED" if suit else "CARD", suit=suit)


Tokens = list[Token]

RANK_CODES = {RANK_LETTERS[rank].lower(): rank for rank in RANKS} | {"10": 10, "1": 1, "0": 10}
_RANK, _SUIT = "10|[1-9atjqk]", "[cdhs]"
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")
_SPELLINGS = {"♣": "♧", "♦": "♢◆◇🔶", "♥": "♡❤💗", "♠": "♤", "'": "’‘`´ʼ", "-": "‐‑‒–—―−"}
_SPELLINGS[""] = "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"
_SYMBOLS = {ord(other): usual for usual, others in _SPELLINGS.items() for other in others}
_MARKS = {"COMMA": ",、\n·•_", "STOP": ".。", "ASK": "?", "BANG": "!", "SEMI": ";", "COLON": ":"}
_MARKS |= {"BAR": "|/\\", "OPEN": "([{<", "CLOSE": ")]}>", "DASH": "-", "PLUS": "+", "STAR": "*"}
_MARKS |= {"EQUALS": "=", "ARROW": "→⇒➡", "QUOTE": "'\"“”„‚«»‹›"}
MARKS = {mark: kind for kind, marks in _MARKS.items() for mark in marks}


def only_codes(text: str) -> Cards:
    """The cards of a text such as links carry, which needs no grammar. Of any other, none."""
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        return ()
    codes = text.replace("10", "T")
    check_one_deck(cards := from_codes(codes) if is_codes(codes) else ())
    return cards


def pieces(text: str, most: int = LONGEST_TEXT) -> Tokens:
    """The text cut into words, codes and marks, none of which has a kind yet."""
    if not isinstance(text, str):
        raise CribbageError(f"Cards are read from text, not from {quoted(text)}.")
    if len(text) > most:
        raise CribbageError(_TOO_LONG(most=most))
    text = re.sub("[-=]+>", "→", normalize("NFKC", text.translate(_SYMBOLS)))
    text = _without_numbering(_multiplied(text.strip()))
    found = re.finditer(r"[^\W_]+'[a-zA-Z]{1,2}\b|(?:[^\W_]|[♣♦♥♠])+|\S|\n", text)
    return [Token("", one[0], tight=bool(text[: one.start()][-1:].strip())) for one in found]


def _multiplied(text: str) -> str:
    """Write out 2x7 and 7x2. In 2x3 either number could be the rank, so that is left."""
    rank, times = "(?P<rank>10|[5-9atjqk])", "(?P<times>[2-4])"
    for pattern in (rf"{times} ?[x×] ?{rank}(?:'?s)?", rf"{rank} ?[x×] ?{times}"):
        text = re.sub(rf"(?i)\b{pattern}\b", lambda m: f" {m['rank']}" * int(m["times"]), text)
    return text


def _without_numbering(text: str) -> str:
    """Leave out the numbers of a list: "1) 4 2) 5 3) 6"."""
    styles = [r"(?<!\S)#?(\d)[).-](?= \S)", r"(?m)^#?(\d) ?[-:](?= )"]
    for style in [*styles, r"\((\d)\)"] if text.startswith("(1)") else styles:
        numbers = "".join(re.findall(style, text))
        if len(numbers) > 1 and "123456789".startswith(numbers):
            return re.sub(style, ",", text)
    return text


def number_token(text: str, number: int) -> Token:
    """A number, which may yet prove to be a card."""
    return Token(str(number) if number <= LIMIT else "HUGE", text, number)


def coded(text: str) -> Tokens:
    """A mark, a number, a suit or cards. Nothing, if the piece is none of those."""
    letters = text.lower().translate(_SUIT_LETTERS)
    if text in MARKS:
        return [Token(MARKS[text], text)]
    if re.fullmatch("[0-9]+", text):
        return [number_token(text, int(text))]
    if re.fullmatch(_SUIT, letters):
        return [Token("SUIT", text, suit=letters.upper())]
    if re.fullmatch(rf"{_SUIT}?(1[1-9]|[2-9]0){_SUIT}?|({_RANK})*x(x|{_RANK})*{_SUIT}?", letters):
        return [Token("BAD", text)]
    return run_together(text)


def run_together(text: str) -> Tokens:
    """The cards in "5H5C" or "23910J", with suits after their ranks or before them, if any."""
    letters = text.lower().translate(_SUIT_LETTERS)
    after, before = f"(?P<r>{_RANK}|0(?={_SUIT}))(?P<s>{_SUIT}?)", f"(?P<s>{_SUIT})(?P<r>{_RANK})"
    for pattern in (after, before):
        found = list(re.finditer(pattern, letters))
        if sum(len(card[0]) for card in found) == len(letters):
            return [
                Token("", text[card.start() : card.end()], RANK_CODES[card["r"]]).as_card(
                    card["s"].upper()
                )
                for card in found
            ]
    return []


def digit_cards(token: Token) -> Tokens:
    """The cards that a number could be: 7788. A lone 1 might begin 11, so it is never an ace."""
    return run_together(token.text) if re.fullmatch("(10|[2-9]){2,}", token.text) else []


def alike(card: Card, other: Card) -> bool:
    """Whether two cards could be one, named with its suit or without."""
    return card.rank == other.rank and (card.suit == other.suit or not (card.suit and other.suit))


def ranks_of(cards: Cards) -> tuple[int, ...]:
    """All that matters of some cards, where suits do not."""
    return tuple(card.rank for card in cards)


def is_face(token: Token) -> bool:
    """Whether it is "a face card", whose rank is only a stand-in."""
    return any(part.kind == "FACE" for part in (token, *token.parts))


def cards_of(ranks: Tokens) -> Cards:
    """The cards of these tokens, each of which must name its rank."""
    for face in filter(is_face, ranks):
        raise no_card(face)
    return tuple(token.card for token in ranks)


def no_card(token: Token) -> CribbageError:
    """The error for a piece that stands where a card should."""
    several = token.kind == "face" or is_face(token) or "x" in token.text.lower()
    return CribbageError((_WHICH_RANK if several else _NO_CARD)(text=quoted(_as_typed(token))))


def _as_typed(token: Token) -> str:
    """Another language's word for a face card has been put into English."""
    return gettext("face card") if token.text == "face card" else token.text


def miscounted(wanted: str, ranks: Tokens) -> CribbageError:
    """The error for too many cards or too few. `wanted` is a sentence that says how many."""
    if not ranks:
        return CribbageError(NO_CARDS())
    cards = " ".join(_as_typed(token) if is_face(token) else token.card.label for token in ranks)
    found = ngettext(
        "I found one: %(cards)s.", "I found %(num)s: %(cards)s.", len(ranks), cards=cards
    )
    return CribbageError(f"{wanted} {found}")
