"""The two-player, six-card expert in a match, where it plays for match points."""

from dataclasses import replace

from cribengine.rules.cards import Cards
from cribengine.rules.view import View
from cribengine.strategy.discards import DiscardOption, analyse_discards
from cribengine.strategy.plays import PlayOption, analyse_plays
from cribengine.strategy.stakes import Race, races
from cribengine.strategy.winning import POINT_WORTH, win_chance

Option = DiscardOption | PlayOption
NEAR = 40  # until both sides are this close to the end of a race, it is left out
SETTLED = 0.005  # a race with less doubt than this is left out


def skunk_race(view: View) -> Race | None:
    """The skunk that is most in doubt, if any is worth the time of a second analysis."""
    target, seat = view.rules.target, view.seat

    def doubt(race: Race) -> float:
        mine, theirs = race.scores[seat], race.scores[1 - seat]
        chance = win_chance(mine, theirs, dealer=view.own_crib, target=target)
        return race.weight * chance * (1 - chance)

    near = [race for race in races(view)[1:] if target - min(race.scores) <= NEAR]
    return max((race for race in near if doubt(race) > SETTLED), key=doubt, default=None)


def rate(view: View, race: Race) -> list[tuple[Cards, Option, float]]:
    """Each choice, best first, with its chance of winning and the skunk `race` weighed in."""
    # The stinkhole is at the finish, not at the line.
    line = replace(view, scores=race.scores, rules=replace(view.rules, stinkhole=False))
    skunk = _options(line)
    rated = [
        (cards, option, (option.win or 0) + race.weight * (skunk[cards].win or 0))
        for cards, option in _options(view).items()
    ]
    return sorted(rated, key=lambda each: -round(each[2] + POINT_WORTH * each[1].net, 9))


def _options(view: View) -> dict[Cards, Option]:
    if len(view.hand) < view.rules.dealt:
        return {(option.card,): option for option in analyse_plays(view)}
    scores = view.scores[view.seat], view.scores[1 - view.seat]
    options = analyse_discards(
        view.hand, dealer=view.own_crib, scores=scores, target=view.rules.target
    )
    return {option.discard: option for option in options}
