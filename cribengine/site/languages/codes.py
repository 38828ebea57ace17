"""A language's code, as people write it, and what follows from it."""

from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_locale_identifier, parse_locale

from cribengine.rules.errors import CribbageError


def read_code(text: str) -> str:
    """`pt-BR` for `pt_br`. Raises a `CribbageError` if it is no language's code."""
    written = text.strip().replace("_", "-")
    try:
        Locale.parse(written, sep="-")
        return get_locale_identifier(parse_locale(written, sep="-"), sep="-")
    except (ValueError, UnknownLocaleError):
        raise CribbageError(f"{text}: {_fix(written)}") from None


def base_of(code: str) -> str:
    """`fr` for `fr-CA`."""
    return code.partition("-")[0]


@cache
def direction_of(code: str) -> str:
    """`ltr` or `rtl`."""
    return Locale.parse(code, sep="-").text_direction


def _fix(written: str) -> str:
    for names in (Locale("en").languages, Locale("fr").languages):
        for code, name in names.items():
            if name.casefold() == written.casefold():
                return f"write its code, {code.replace('_', '-')}."
    return "this is not a language's code. Write one such as fr, de or pt-BR."
