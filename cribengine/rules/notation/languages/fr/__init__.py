"""French, put word for word into the English that the reader knows.

Nothing here decides what a text is worth, or whether it is sure. A word that is not known is left
as it is, and so makes a draft. Whatever could mean two things gives a reading for each.
"""

from itertools import islice, product

from cribengine.rules.notation.codes import Tokens
from cribengine.rules.notation.languages import MOST_READINGS
from cribengine.rules.notation.languages.fr.glossing import glossed, is_english, is_french, words_of
from cribengine.rules.notation.languages.fr.letters import with_letters
from cribengine.rules.notation.languages.fr.writing import written
from cribengine.rules.notation.patterns import has
from cribengine.rules.notation.plain import plain_cards
from cribengine.rules.notation.plain_play import plain_play
from cribengine.rules.notation.words import tokens

__all__ = ["readings", "written"]


def readings(text: str, linked: str) -> list[str]:
    """Each English text that was perhaps meant, likeliest first.

    An address that is plain English means what it does on an English page. But no link that the
    site makes has a D that stands alone, so that may be the queen.
    """
    words = words_of(text)
    if is_english(words) and not is_french(words):
        return [text]
    found = _each_way(glossed(with_letters(words)))
    plain = plain_play if linked in ("play", "played") else plain_cards
    if linked and plain(tokens(text)):
        has_a_queen = any(word.kind == "d" for word in words)
        return [*found[: MOST_READINGS - 1], text] if has_a_queen else [text]
    if has(words, "a SMALL .* a SMALL|a go") and not is_french(words):  # an ace, or an article
        return [*found[: MOST_READINGS - 1], text]
    return found


def _each_way(read: Tokens) -> list[str]:
    """A token with `parts` is any one of them. Those whose parts are of one kind go together."""
    doubts = {token.parts[0].kind: len(token.parts) for token in read if token.parts}
    choices = [*islice(product(*map(range, doubts.values())), MOST_READINGS - 1)]
    choices.append(tuple(size - 1 for size in doubts.values()))
    texts = []
    for choice in choices:
        chosen = dict(zip(doubts, choice, strict=True))
        meant = (t.parts[chosen[t.parts[0].kind]] if t.parts else t for t in read)
        texts.append("".join(t.text if t.tight else f" {t.text}" for t in meant if t.text).strip())
    *others, last = texts
    return [*dict.fromkeys(text for text in others if text != last), last]
