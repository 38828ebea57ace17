"""The reason for a discard agrees with the figures beside it."""

import random
from collections import Counter

import pytest

from cribengine import parse_cards
from cribengine.rules.cards import labels
from cribengine.rules.deck import shuffled
from cribengine.strategy.chances import mean
from cribengine.strategy.discards import analyse_discards, pegs_of
from cribengine.teaching.coaching.discard_reasons import EDGES, edge, explain


def analysed(cards, own, scores):
    options = analyse_discards(cards, dealer=own, scores=scores)
    needs = (121 - scores[0], 121 - scores[1])
    usual = max(options, key=lambda option: option.net)
    return options[0], usual, needs, explain(options[0], options, own, needs)


def figures(option, own, need):
    """For each edge, the figure that it speaks of, the higher the better."""
    mine, theirs = pegs_of(option.keep, own)
    return {
        "sure": option.low >= need,
        "peg-out": sum(mine[need:]),
        "reach": sum(starter.count for starter in option.starters if starter.hand >= need - 1),
        "starve": -option.crib,
        "guard": -mean(theirs),
        "pegging": option.pegging,
        "ceiling": option.high,
        "floor": option.low,
        "other": option.win,
    }


@pytest.mark.parametrize(
    ("cards", "own", "scores", "wanted"),
    [
        ("5h 6c 7c 7s 8s jc", True, (111, 103), "guard"),
        ("AS 5D 5H 6H 9C KC", False, (120, 113), "peg-out"),
        ("3H 3S 5C 5D 9C 9H", False, (113, 109), "sure"),
    ],
)
def test_it_finds_why_the_lower_average_wins_more(cards, own, scores, wanted):
    best, usual, needs, _ = analysed(parse_cards(cards), own, scores)
    assert edge(best, usual, own, needs) == wanted


@pytest.mark.slow
def test_no_endgame_gets_a_reason_that_its_figures_deny():
    dice, met = random.Random(1), Counter()
    for number in range(300):
        own, scores = number % 2 == 0, (dice.randint(96, 120), dice.randint(96, 120))
        best, usual, needs, text = analysed(shuffled("endgame", number)[:6], own, scores)
        assert text.count(" but ") <= 1, text
        gives_up_points = f"Throwing {labels(usual.discard)} averages more points" in text
        assert gives_up_points == (usual.net - best.net >= 0.05), text
        if "wins more often" in text:
            assert round(best.win, 3) > round(usual.win, 3), text
        if gives_up_points:
            name = edge(best, usual, own, needs)
            met[name] += 1
            assert figures(best, own, needs[0])[name] > figures(usual, own, needs[0])[name], text
            values = {"mine": needs[0], "theirs": needs[1], "low": best.low, "high": best.high}
            assert text.endswith(EDGES[name].format(cards="the four kept", **values))
    assert len(met) >= 6
    assert met["other"] < met.total() / 8
