"""A language with no words of its own here: it has the ranks and suits of its catalogue."""

import re

from cribengine.messages import gettext
from cribengine.rules.card_names import RANK_WORDS, SUIT_NAMES
from cribengine.rules.cards import is_codes
from cribengine.rules.names import unaccented

_NUMBER = "two|three|four"


def readings(text: str, linked: str) -> list[str]:
    """The text with English names for the cards."""
    if is_codes(text.replace("10", "T")):
        return [text]
    names = {unaccented(name()): name.text for name in SUIT_NAMES.values()}
    alike = []  # ranks whose plural is their singular
    for words in RANK_WORDS.values():
        names |= {unaccented(form()): form.text for form in reversed(words)}
        if words.plural() == words.name():
            alike.append(words)
    names = {name: english for name, english in names.items() if name != english}
    bare = unaccented(text)
    # A name that spells a card, as "as" does, is that card among other codes.
    if not names or (linked and is_codes(text.upper().replace("10", "T"))):
        return [text]
    if of := unaccented(gettext("%(rank)s of %(suit)s", rank="", suit="")).strip():
        names.setdefault(of, "of")
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    english, found = re.subn(rf"(?<!\w)({known})(?!\w)", lambda name: names[name[0]], bare)
    if not found:
        return [text]
    counted = english
    for words in alike:
        counted = re.sub(rf"\b({_NUMBER}) {words.name.text}\b", rf"\1 {words.plural.text}", counted)
    return [*dict.fromkeys([counted, english])]


def written(text: str) -> str:
    """Codes are the same in every language."""
    return text
