"""Figures as the reader's language writes them. Not for storage, links or geometry."""

from collections.abc import Callable

from cribengine.messages import gettext, ngettext, pgettext


def decimal_mark() -> str:
    """A point, or a comma."""
    return pgettext("a decimal, as 4.7", "%(whole)s.%(fraction)s", whole="", fraction="")


def _thousands_mark() -> str:
    mark = pgettext("thousands, as 12,994", "%(thousands)s,%(units)s", thousands="", units="")
    return mark.replace(" ", "\u00a0")


def thousands(number: int) -> str:
    """A whole number that may be large.

    >>> thousands(12994800)
    '12,994,800'
    """
    return f"{number:,}".replace(",", _thousands_mark())


def signed(number: float, places: int = 2) -> str:
    """With a plus or a true minus, and neither on a zero."""
    text = f"{abs(number):.{places}f}"
    sign = "+" if number > 0 else "−"
    return (sign if float(text) else "") + text.replace(".", decimal_mark())


def plain(number: float, places: int = 2) -> str:
    """With a true minus where it needs one."""
    return signed(number, places).removeprefix("+")


def per_cent(figure: int | str) -> str:
    """So many in a hundred."""
    return gettext("%(number)s%%", number=figure)


def chance(share: float) -> str:
    """To a tenth of a per cent, which the best few choices often differ by."""
    return per_cent(plain(100 * share, 1))


def mean_points(points: float, written: Callable[[float, int], str] = plain) -> str:
    """An average, to a tenth. Its whole part picks the form, since French has "1,5 point"."""
    figure = written(points, 1)
    whole = int(abs(round(points, 1)))
    return ngettext("%(average)s points", "%(average)s points", whole, average=figure)
