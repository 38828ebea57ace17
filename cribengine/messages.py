"""The catalogue: everything that a player reads or hears goes through these functions.

A message is a whole sentence or label in English, with its values named as `%(name)s`. A per cent
sign of its own is written `%%`. Babel finds messages by these functions' names, so give them
literal text.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, Protocol, TypeVar

Given = ParamSpec("Given")
Made = TypeVar("Made")


class Catalogue(Protocol):
    """What is needed of the standard library's `GNUTranslations`."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


class English:
    """The messages as they are written, which needs no file."""

    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return singular if count == 1 else plural

    def pgettext(self, context: str, message: str, /) -> str:
        return message


catalogue: Catalogue = English()


def gettext(message: str, /, **values: object) -> str:
    """A message in the reader's language.

    >>> gettext("You peg %(points)s.", points=2)
    'You peg 2.'
    """
    return catalogue.gettext(message) % values


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A message whose wording depends on a number, which it may show as `%(num)s`."""
    return catalogue.ngettext(singular, plural, count) % {"num": count, **values}


def pgettext(context: str, message: str, /, **values: object) -> str:
    """A message whose English could mean two things. `context` tells a translator which."""
    return catalogue.pgettext(context, message) % values


def per_language(make: Callable[Given, Made], most: int) -> Callable[Given, Made]:
    """`lru_cache` for whatever holds words, since a build speaks one language after another."""

    @lru_cache(maxsize=most, typed=True)  # typed, since Markup equals the text that it escapes
    def cached(_: object, /, *args: Any, **named: Any) -> Made:
        return make(*args, **named)

    def in_this_language(*args: Any, **named: Any) -> Made:
        language: object = catalogue
        return cached(language, *args, **named)

    return in_this_language


class Message:
    """A message that is kept in a constant or a table. Call it, with its values, to get words."""

    __slots__ = ("context", "text")

    def __init__(self, text: str, context: str = "") -> None:
        self.text, self.context = text, context

    def __call__(self, /, **values: object) -> str:
        if self.context:
            return pgettext(self.context, self.text, **values)
        return gettext(self.text, **values)
