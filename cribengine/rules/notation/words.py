"""Typed text as tokens, and the patterns that the grammar is written in."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from cribengine.rules.cards import RANK_LETTERS, RANKS
from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.notation import vocabulary as known

LONGEST_TEXT = 500
_LONGEST_PHRASE = 5


class Token(NamedTuple):
    """A piece of what was typed. Its `kind` is one of the vocabulary's, or one of these.

    card, plural, suit and quantity; number, which may yet prove to be a card; and unknown.
    """

    kind: str
    text: str
    number: int = 0  # a rank, a quantity or a number
    suit: str = ""
    tight: bool = False  # no space came before it

    @property
    def word(self) -> str:
        """The text, in lower case."""
        return self.text.lower()

    def as_a(self, kind: str) -> "Token":
        """The same piece, now known to play this part."""
        return self._replace(kind=kind)


Tokens = list[Token]
NOTHING = Token("nothing", "")

_SYMBOLS = str.maketrans(
    dict.fromkeys("♣♧", "♣")
    | dict.fromkeys("♦♢◆◇🔶", "♦")
    | dict.fromkeys("♥♡❤💗", "♥")
    | dict.fromkeys("♠♤", "♠")
    | dict.fromkeys("’‘`´ʼ", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060", "")
)
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")
_RANK_CODES = {RANK_LETTERS[rank].lower(): rank for rank in RANKS} | {"10": 10, "1": 1, "0": 10}
_RANK, _SUIT = "10|[1-9atjqk]", "[cdhs]"
_MARKS = {mark: kind for kind, marks in known.MARKS.items() for mark in marks}
_HEADINGS = {
    r"(?i)\b(?:round|count) #?{} ?:": ", new count,",
    r"(?i)\b(?:card|turn|move) #?{}(?: ?:| is| was)": ",",
    r"(?m)^{} - (?=[^\n-]+$)": ",",
}
_ALIASES = {"rank": "card|number", "who": "me|pronoun|person|dealer|pone|name"}


def tokens(text: str) -> Tokens:
    """All of the text, piece by piece."""
    if not isinstance(text, str):
        raise CribbageError(f"Cards are read from text, not from {quoted(text)}.")
    if len(text) > LONGEST_TEXT:
        raise CribbageError(f"That is too long to be cards: the limit is {LONGEST_TEXT} letters.")
    found = list(re.finditer(r"[^\W_]+'[a-zA-Z]{1,2}\b|(?:[^\W_]|[♣♦♥♠])+|[^ \t]", _plain(text)))
    pieces = [
        Token("unknown", piece[0], tight=at > 0 and found[at - 1].end() == piece.start())
        for at, piece in enumerate(found)
    ]
    read: Tokens = []
    while pieces:
        size, phrase = _phrase(pieces)
        first, *rest = [phrase] if phrase else _piece(pieces[0].text)
        read += [first._replace(tight=pieces[0].tight), *(t._replace(tight=True) for t in rest)]
        del pieces[:size]
    return _without_numbering(read)


def _plain(text: str) -> str:
    """The text with one spelling for each symbol, and 2x7 or 7x2 written out."""
    text = re.sub("[-=]+>", "→", normalize("NFKC", text.translate(_SYMBOLS)))
    text = _without_headings(text)
    text = re.sub(r"#([1-8])\b[.:)]?", r"\1)", re.sub(r"(?i)(?<=player) ?#|(?<=\bw)/", " ", text))
    text = re.sub(
        r"(?i)\b([1-4]) ?[x×] ?(10|[2-9atjqk])(?:'?s)?\b", lambda m: f" {m[2]}" * int(m[1]), text
    )
    return re.sub(r"(?i)\b(10|[5-9atjqk]) ?[x×] ?([2-4])\b", lambda m: f" {m[1]}" * int(m[2]), text)


def _without_headings(text: str) -> str:
    """Leave out the numbers in "Hand 2:", and in headings that count up from "Round 1:"."""
    text = re.sub(r"(?i)\b(hand|game|deal) ?(#\d+:?|\d+:)", r"\1:", text)
    for heading, meaning in _HEADINGS.items():
        if all(re.search(heading.format(number), text) for number in "12"):
            text = re.sub(heading.format("1"), ",", text)
            text = re.sub(heading.format("[2-9]"), meaning, text)
    return text


def _phrase(pieces: Tokens) -> tuple[int, Token | None]:
    """The longest known phrase that these pieces begin with, and how many of them it takes."""
    best: tuple[int, Token | None] = 1, None
    words: list[str] = []
    for size, piece in enumerate(pieces[: 2 * _LONGEST_PHRASE], 1):
        if piece.text != "-" or not words:
            words.append(piece.text)
            if token := _word(" ".join(words)):
                best = size, token
    return best


def _word(text: str) -> Token | None:
    word = text.lower()
    owner = word.removesuffix("'s")
    if word in known.NUMBERS:
        return Token("number", text, known.NUMBERS[word])
    if word in known.RANK_WORDS:
        return Token("card", text, known.RANK_WORDS[word])
    if word in known.QUANTITIES:
        return Token("quantity", text, known.QUANTITIES[word])
    if suit := known.SUIT_WORDS.get(word.translate(_SUIT_LETTERS)):
        return Token("suit", text, suit=suit)
    if kind := known.KINDS.get(word) or known.KINDS.get(owner) or _MARKS.get(word):
        return Token(kind, text)
    rank = known.PLURALS.get(word) or known.RANK_WORDS.get(owner)
    if rank := rank or (owner != word and _RANK_CODES.get(owner)):
        return Token("plural", text, rank)
    return None


def _piece(text: str) -> Tokens:
    """A piece that is no word: a number, cards run together, or words run into either."""
    if re.fullmatch("[0-9]|[1-9][0-9]", text):
        return [Token("number", text, int(text))]
    if text.isspace():
        return [Token("filler", text)]
    if (name := _word(text[:-1])) and name.kind == "card" and text[-1] in "♣♦♥♠":
        return [name, _word(text[-1]) or NOTHING]
    if cards := run_together(text):
        return cards
    parts = [part for part in re.split("(?i)([♣♦♥♠]|go|pts|for)", text) if part]
    if len(parts) > 1:  # five♠, KQ6go22, 2pts
        read = [[word] if (word := _word(part)) else run_together(part) for part in parts]
        if "go" not in text.lower():
            read = [_piece(p) if p.isdecimal() else r for p, r in zip(parts, read, strict=True)]
        if all(read) and not text.isalpha():
            return [token for part in read for token in part]
    return [Token("unknown", text)]


def run_together(text: str) -> Tokens:
    """The cards in "5H5C" or "23910J", with suits after their ranks or before them, if any."""
    letters = text.lower().translate(_SUIT_LETTERS)
    # 11 to 19 might be a court card by number, or an ace and another card: never guess.
    if re.fullmatch(f"{_SUIT}?1[1-9]{_SUIT}?|1st|0|[2-9]0{_SUIT}|[4-9]th|10th", letters):
        return []
    after, before = f"(?P<r>{_RANK}|0(?={_SUIT}))(?P<s>{_SUIT}?)", f"(?P<s>{_SUIT})(?P<r>{_RANK})"
    for pattern in (after, before):
        found = list(re.finditer(pattern, letters))
        if sum(len(card[0]) for card in found) == len(letters) and not _is_english(text, found):
            cards = [
                Token("card", card[0].upper(), _RANK_CODES[card["r"]], card["s"].upper())
                for card in found
            ]
            return cards if len(cards) > 1 else [cards[0]._replace(text=text)]
    return []


def _is_english(text: str, found: Sequence[re.Match[str]]) -> bool:
    """Whether letters that could spell cards are likelier a word: "task", "ha" or "tat"."""
    if not text.isalpha() or text.isupper():
        return False
    suited = {bool(card["s"]) for card in found}
    suit_first = found[0].start("s") == 0
    return (
        len(suited) > 1
        or (suit_first and text.lower() in ("ha", "da", "ca", "sa", "st", "data"))
        or text.lower() in ("ta", "tat", "kat", "taj", "tata")
    )


def _without_numbering(read: Tokens) -> Tokens:
    """Leave out the numbers of a list: "1) 4 2) 5 3) 6"."""
    places: list[int] = []
    for at, (token, mark) in enumerate(pairwise(read[:-1])):
        numbered = token.text == str(len(places) + 1) and mark.tight and mark.text in ").:-"
        numbered &= mark.text != "-" or not read[at + 2].tight
        if numbered and (not places or (at > places[-1] + 2 and mark == read[places[0] + 1])):
            places.append(at)
    others = [at for at in range(1, len(read) - 1) if places and read[at] == read[places[0] + 1]]
    players = any(read[at].text == ":" and at - 1 not in places for at in others)
    if len(places) < 2 or players or any(near(read, at - 1).kind == "player" for at in places):
        return read
    return [
        Token("comma", token.text) if at in places or at - 1 in places else token
        for at, token in enumerate(read)
    ]


def near(read: Tokens, place: int) -> Token:
    """The token at a place, which may be off either end."""
    return read[place] if 0 <= place < len(read) else NOTHING


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    def kinds(name: re.Match[str]) -> str:
        return "(?:" + "|".join(f"<{k}>" for k in _ALIASES.get(name[0], name[0]).split("|")) + ")"

    return re.compile(re.sub("[a-z]+", kinds, pattern).replace(" ", ""))


def spans(read: Tokens, pattern: str) -> Iterator[tuple[int, int]]:
    """Where a pattern matches. It is a regular expression with kinds of token for its letters."""
    kinds = "".join(f"<{token.kind}>" for token in read)
    for match in _compiled(pattern).finditer(kinds):
        yield kinds.count("<", 0, match.start()), kinds.count("<", 0, match.end())


def rewrite(read: Tokens, pattern: str, meaning: Callable[[Tokens], Tokens] | str) -> Tokens:
    """Put what each match means in its place: other tokens, or one token of the kind named."""
    read = read.copy()
    for start, end in reversed(list(spans(read, pattern))):
        found = read[start:end]
        read[start:end] = [joined(meaning, found)] if isinstance(meaning, str) else meaning(found)
    return read


def joined(kind: str, found: Tokens) -> Token:
    """Several tokens as one, which keeps their text and their first number."""
    text = "".join(token.text if token.tight else f" {token.text}" for token in found).strip()
    number = next((token.number for token in found if token.kind == "number"), 0)
    return Token(kind, text, number, tight=found[0].tight)


def refusal(token: Token) -> CribbageError:
    """The error for a word that has no meaning where it stands."""
    word, name = token.word, quoted(token.text)
    if word in known.TEN_CARDS or re.fullmatch(f"(?:{_RANK})*x(?:x|{_RANK})*", word):
        return CribbageError(
            f"{name} could be a ten, jack, queen or king, and pairs and runs depend on which. "
            "Please say which."
        )
    if token.kind in ("quantity", "plural"):
        return CribbageError(f"{name} needs a number and a rank, like two sevens.")
    if token.kind in ("unknown", "number"):
        return CribbageError(
            f"{name} is no card. Ranks are A, 2 to 10, J, Q and K; suits are C, D, H and S."
        )
    return CribbageError(f"It is not clear what {name} means here. Try it with just the cards.")


def check_kinds(read: Tokens, allowed: str) -> None:
    """Refuse a token that is of none of these kinds: an unknown word, if there is one."""
    kinds = allowed.split()
    for token in sorted(read, key=lambda token: token.kind != "unknown"):
        if token.kind not in kinds:
            raise refusal(token)
