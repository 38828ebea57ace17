"""The one way to choose some of the cards in view."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def choose(chosen: Sequence[T], tapped: T, most: int) -> list[T]:
    """The choice after a tap, oldest first. A chosen card goes back; one too many replaces the
    oldest."""
    if tapped in chosen:
        return [one for one in chosen if one != tapped]
    return [*chosen, tapped][-most:]
