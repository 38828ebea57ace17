"""A figure from game to game, as a line in the review's kind of chart."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cribengine.rules.figures import plain, signed
from cribengine.teaching.history.figures import smoothed


class Chart(NamedTuple):
    """Places are in hundredths of the chart's width, and from its top."""

    words: str  # for a screen reader
    line: str  # an SVG list of points
    zero: int
    levels: list[str]  # at the top, the middle and the bottom


def chart(values: Sequence[float], words: str, *, either_way: bool = False) -> Chart:
    """Of two values or more. One that goes `either_way` has nought across its middle."""
    means = smoothed(values)
    top = max(ceil(max(map(abs, means))), 1)
    bottom = -top if either_way else 0
    line = " ".join(
        f"{100 * place / (len(means) - 1):.1f},{100 * (top - value) / (top - bottom):.1f}"
        for place, value in enumerate(means)
    )
    if either_way:
        return Chart(words, line, 50, [signed(level, 0) for level in (top, 0, bottom)])
    return Chart(words, line, 100, [plain(level, 1) for level in (top, top / 2, 0)])
