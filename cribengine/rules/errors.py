"""The one error that bad input raises."""

from collections.abc import Iterable, Sequence

from cribengine.messages import gettext


class CribbageError(ValueError):
    """Bad cards, an illegal move or a broken file. It is a kind of `ValueError`.

    Args:
        message: The cause, in words fit to show a player. `str(error)` gives it.
        key: The option or setting at fault, if there is one, so that a build can name its line.

    >>> from cribengine import parse_cards
    >>> try:
    ...     parse_cards("5H 5H")
    ... except CribbageError as error:
    ...     print(error)
    The five of hearts appears twice, and a deck has only one.
    """

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key

    def blaming(self, key: str) -> "CribbageError":
        """The same error, laid at another option's door."""
        return CribbageError(str(self), key)


class DraftError(CribbageError):
    """Cards were picked out of a text, but only its writer can say that they are the right ones.

    `offers` has up to three texts, likeliest first, each of which the same reader takes at once.
    """

    def __init__(self, cause: str, offers: Sequence[str], key: str | None = None) -> None:
        self.cause, self.offers = cause, tuple(offers)
        lines = [gettext("Did you mean: %(text)s", text=offer) for offer in self.offers]
        super().__init__("\n".join([cause, *lines]), key)


class NewerFormatError(CribbageError):
    """Stored data from a later release, which must be left as it is."""


def quoted(value: object) -> str:
    """Someone's own text, short enough to repeat in a message."""
    text = str(value)
    short = f"{text[:30]}…" if len(text) > 30 else text
    return gettext("“%(text)s”", text=short)


def unknown(what: str, name: object, known: Iterable[str]) -> CribbageError:
    """The error for a name that is not one of `known`, with the likely fix."""
    from difflib import get_close_matches  # slow to import, and seldom needed

    choices = sorted(known)
    close = get_close_matches(str(name)[:50], choices, n=1)
    about = {"what": what, "name": quoted(name)}
    if close:
        text = gettext(
            "Unknown %(what)s %(name)s: did you mean %(close)s?", **about, close=close[0]
        )
    elif choices:
        listed = ", ".join(choices)
        text = gettext("Unknown %(what)s %(name)s: choose from %(known)s.", **about, known=listed)
    else:
        text = gettext("Unknown %(what)s %(name)s.", **about)
    return CribbageError(text, key=str(name))
