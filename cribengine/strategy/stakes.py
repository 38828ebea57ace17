"""What a game is played for: the win, and in a match the skunks as well.

To skunk someone is to win a race in which they need only get over the line, and to escape a skunk
is to win one in which I do. So match points are a weighted sum of chances of winning.
"""

from typing import NamedTuple

from cribengine.rules.view import View


class Race(NamedTuple):
    """Scores from which a plain win means the same as the thing at stake."""

    aim: str  # "win", "skunk" or "escape"
    weight: float  # its share of the swing from a plain loss to a plain win
    scores: tuple[int, ...]  # by side


def races(view: View) -> list[Race]:
    """The game itself, then each skunk line that a side has yet to pass."""
    rules, found = view.rules, [Race("win", 1.0, view.scores)]
    # Points beyond those that win the whole match are worth nothing, and outside a match all are.
    points = [min(each, rules.match_to) for each in rules.match_points]
    for line, fewer, more in zip(rules.skunks, points, points[1:], strict=False):
        for side, score in enumerate(view.scores):
            if more > fewer and score <= line:
                scores = list(view.scores)
                scores[side] += rules.target - line - 1
                aim = "escape" if side == rules.side(view.seat) else "skunk"
                found.append(Race(aim, (more - fewer) / (2 * points[0]), tuple(scores)))
    return found
