"""What follows from a language's code."""

from functools import cache

from babel import Locale


def base_of(code: str) -> str:
    """`fr` for `fr-CA`."""
    return code.partition("-")[0]


@cache
def direction_of(code: str) -> str:
    """`ltr` or `rtl`."""
    return Locale.parse(code, sep="-").text_direction
