"""The engine's own text in French. Suits become signs, since their letters would be asked about."""

import re

from cribengine.rules.cards import from_codes, is_codes
from cribengine.rules.notation import english
from cribengine.rules.notation.languages.fr.words import NUMBERS, WRITTEN

_FRENCH = {number: word for word, number in NUMBERS.items()}
_WORDS = {word: _FRENCH.get(number, str(number)) for word, number in english.NUMBERS.items()}
_WORDS |= WRITTEN | {"one": "1"}
_PIECE = re.compile(rf"\b(?:{'|'.join(sorted(_WORDS, key=len, reverse=True))})\b|\w+")


def written(text: str) -> str:
    """A text with any other words in it is someone's own English, and stays so."""
    french, end = "", 0
    for found in _PIECE.finditer(text):
        piece, code = found[0], found[0].replace("10", "T")
        if piece in _WORDS:
            piece = _WORDS[piece]
        elif is_codes(code):
            piece = from_codes(code)[0].label
        elif not (piece.isdigit() or text[found.end() :].startswith(":")):  # a player's name
            return text
        french, end = french + text[end : found.start()] + piece, found.end()
    return (french + text[end:]).replace(":", "\N{NO-BREAK SPACE}:")
