"""How a site's house rules differ from the standard game, in a player's words."""

from collections.abc import Callable
from dataclasses import dataclass

from cribengine.rules.ruleset import Rules


@dataclass(frozen=True)
class Difference:
    """One rule, as this house plays it and as the standard game does."""

    title: str
    topic: str
    page: str
    here: str
    standard: str


def _target(rules: Rules) -> str:
    return f"The first to reach {rules.target} points wins."


def _muggins(rules: Rules) -> str:
    if rules.muggins:
        return "Count your own points. Your opponent may call “muggins” and take any you miss."
    return "Nobody may take points that you miss."


def _skunks(rules: Rules) -> str:
    if not rules.skunks:
        return "There are no skunks: a loss is a loss, however heavy."
    skunk = f"A loser on {rules.skunks[0]} or less is skunked"
    if len(rules.skunks) == 1:
        return f"{skunk}. There is no double skunk."
    return f"{skunk}, and on {rules.skunks[1]} or less is double skunked."


def _match_points(rules: Rules) -> str:
    results = ("a win", "a skunk", "a double skunk")[: len(rules.skunks) + 1]
    worth = [
        f"{points} for {result}"
        for result, points in zip(results, rules.match_points, strict=False)
    ]
    return f"In a match over several games you earn {', '.join(worth)}."


def _stinkhole(rules: Rules) -> str:
    if rules.stinkhole:
        return (
            f"From hole {rules.target - 1}, one short of the game, you cannot go out on a go, "
            "the last card or his heels."
        )
    return "Any point will win the game, from any hole."


# Each house rule's title, topic, page and description.
_RULES: dict[str, tuple[str, str, str, Callable[[Rules], str]]] = {
    "target": ("The length of a game", "the short game", "ways/short-game.md", _target),
    "muggins": ("Muggins", "muggins", "ways/muggins.md", _muggins),
    "skunks": ("Skunks", "skunks", "rules/winning.md", _skunks),
    "match_points": ("Match points", "matches", "ways/matches.md", _match_points),
    "stinkhole": ("The stinkhole", "the stinkhole", "ways/stinkhole.md", _stinkhole),
}


def differences(house: Rules) -> list[Difference]:
    """Every way in which `house` is not the standard game."""
    standard = Rules()
    return [
        Difference(title, topic, page, describe(house), describe(standard))
        for name, (title, topic, page, describe) in _RULES.items()
        if getattr(house, name) != getattr(standard, name)
    ]
