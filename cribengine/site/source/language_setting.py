"""The `languages` setting, as people type it."""

import re
from unicodedata import normalize

from cribengine.rules.errors import CribbageError
from cribengine.site.languages.codes import read_code

MOST_LANGUAGES = 8  # each is a process of its own
_NAMES = {"english": "en", "anglais": "en", "french": "fr", "français": "fr", "francais": "fr"}
_EXAMPLE = "list the site's languages by their codes, such as [en, fr]"


def read_languages(typed: object) -> tuple[str, ...]:
    """The codes, each once. `typed` is text or a list of it; a mistake's `key` is the item."""
    items = typed if isinstance(typed, list) else [typed]
    if not all(isinstance(item, str) for item in items):
        raise CribbageError(f"{_EXAMPLE}.")
    codes = [_code(word, item) for item in map(str, items) for word in _words(item)]
    if not codes:
        raise CribbageError(f"{_EXAMPLE}, or take the line out.")
    if len(set(codes)) > MOST_LANGUAGES:
        raise CribbageError(f"the limit is {MOST_LANGUAGES} languages.")
    return tuple(dict.fromkeys(codes))


def _words(item: str) -> list[str]:
    words = (word.strip("-'\"“”‘’") for word in re.split(r"[\s,;/+&\[\]]+", item[:200]))
    return [word for word in words if word not in ("", "and")]


def _code(word: str, item: str) -> str:
    try:
        return _NAMES.get(normalize("NFC", word).lower()) or read_code(word)
    except CribbageError as error:
        raise CribbageError(str(error), key=item) from None
