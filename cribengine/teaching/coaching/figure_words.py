"""What is said when no simple fact explains a choice: the figures, or that it is close."""

from cribengine.messages import Message
from cribengine.strategy.stakes import races
from cribengine.teaching.coaching.advice import is_discard
from cribengine.teaching.coaching.amounts import about, percent
from cribengine.teaching.coaching.weighing import Rated, Weighing

# Each as it is said of two cards, and of the worse of two throws.
_GAPS = {
    "skunk": (
        Message(
            "The %(card)s skunks them more often than the %(rival)s: %(more)s against %(less)s."
        ),
        Message("It skunks them less often: %(less)s against %(more)s."),
    ),
    "escape": (
        Message(
            "The %(card)s escapes a skunk more often than the %(rival)s: %(more)s against %(less)s."
        ),
        Message("It escapes a skunk less often: %(less)s against %(more)s."),
    ),
    "win": (
        Message("The %(card)s wins more often than the %(rival)s: %(more)s against %(less)s."),
        Message("Its chance of winning is %(less)s, against %(more)s."),
    ),
    "points": (
        Message("By the end of the play, the %(card)s does %(amount)s better than the %(rival)s."),
        Message("Over the whole deal it does %(amount)s worse."),
    ),
    "close": (
        Message("It is close, but the %(card)s has the edge on the %(rival)s."),
        Message("It is a close thing."),
    ),
    "match": (
        Message("At these scores the %(card)s earns more match points than the %(rival)s."),
        Message("Here match points matter most, and skunks count."),
    ),
    "board": (
        Message("At these scores the %(card)s wins more often than the %(rival)s."),
        Message("Here the chance of winning matters more than the average."),
    ),
}
NARROW, SLIM = 0.25, 0.01  # gaps in points, and in the chance of winning


def for_a_skunk(weighing: Weighing, better: Rated, worse: Rated) -> str:
    """The two chances of a skunk, if they are why `better` is so."""
    race, ours, others = weighing.race, better.option, worse.option
    if not (race and ours and others):
        return ""
    more, less = ours.skunk or 0, others.skunk or 0
    wins = (ours.win or 0) - (others.win or 0)
    if race.weight * (more - less) <= max(wins, 0) or percent(more) == percent(less):
        return ""
    return _say(weighing, race.aim, better, worse, more=percent(more), less=percent(less))


def gap(weighing: Weighing, better: Rated, worse: Rated) -> str:
    """By how much `better` is so."""
    if skunk := for_a_skunk(weighing, better, worse):
        return skunk
    more, less, points = percent(better.worth), percent(worse.worth), better.net - worse.net
    if weighing.chances and better.worth > worse.worth and more != less:
        return _say(weighing, "win", better, worse, more=more, less=less)
    if points >= NARROW:
        return _say(weighing, "points", better, worse, amount=about(points))
    if better.worth - worse.worth < SLIM:
        return _say(weighing, "close", better, worse)
    return _say(weighing, "match" if races(weighing.view)[1:] else "board", better, worse)


def _say(weighing: Weighing, key: str, better: Rated, worse: Rated, **values: str) -> str:
    of_cards, of_throw = _GAPS[key]
    words = of_throw if is_discard(weighing.view) else of_cards
    return words(card=better.cards[0].definite_label, rival=worse.cards[0].definite_label, **values)
