"""A figure from game to game, as a line in the review's kind of chart."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cribengine.teaching.history.figures import smoothed


class Chart(NamedTuple):
    """Places are in hundredths of the chart's width, and from its top."""

    line: str  # an SVG list of points
    top: int
    bottom: int

    @property
    def zero(self) -> float:
        return 100 * self.top / (self.top - self.bottom)


def chart(values: Sequence[float], *, signed: bool = False) -> Chart:
    """Of two values or more. A `signed` chart has nought across its middle."""
    means = smoothed(values)
    top = max(ceil(max(map(abs, means))), 1)
    bottom = -top if signed else 0
    spots = (
        f"{100 * place / (len(means) - 1):.1f},{100 * (top - value) / (top - bottom):.1f}"
        for place, value in enumerate(means)
    )
    return Chart(" ".join(spots), top, bottom)
