"""People's names, as they are typed and kept."""

from functools import lru_cache
from unicodedata import category, combining, normalize

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError

LONGEST_NAME = 60


@lru_cache(maxsize=1000)
def tidied(name: str) -> str:
    """A name without stray spaces, or anything that cannot be seen. Some scripts need joiners."""
    words = " ".join(name.split())
    seen = (c for c in words if category(c) not in ("Cc", "Cf", "Cs") or c in "\u200c\u200d")
    return normalize("NFC", " ".join("".join(seen).split()))


@lru_cache(maxsize=1000)
def folded(name: str) -> str:
    """What two spellings share if they differ only in capitals, or in a phone's apostrophe."""
    return normalize("NFKC", name).casefold().replace("’", "'")


@lru_cache(maxsize=1000)
def unaccented(name: str) -> str:
    """`folded`, and without its accents."""
    return "".join(c for c in normalize("NFD", folded(name)) if not combining(c))


def alphabetical(name: str) -> tuple[str, str, str]:
    """A key for sorting, by which Émile comes before Eva, and not after Zoe."""
    return unaccented(name), folded(name), name


def read_name(typed: str) -> str:
    """A person's name, or a class's."""
    if len(typed) > 10 * LONGEST_NAME or len(name := tidied(typed)) > LONGEST_NAME:
        raise CribbageError(gettext("A name can have at most %(most)s letters.", most=LONGEST_NAME))
    if not name.strip("\u200c\u200d "):
        raise CribbageError(gettext("Type a name first."))
    return name


def is_name(text: object) -> bool:
    return isinstance(text, str) and 0 < len(text) <= LONGEST_NAME and text == tidied(text)
