import json

import pytest

from cribengine import CribbageError
from cribengine.rules.ruleset import STANDARD, Rules
from cribengine.site.content.strategy_figures import MEASURED, StrategyFigures
from scripts.tips import measuring
from scripts.tips.tally import Tallies


def test_the_figures_are_what_the_script_measures():
    stored, fresh = json.loads(MEASURED.read_text()), measuring.measure(measuring.SAMPLE)
    advice = "The engine has changed: run `python -m scripts.tips`."
    assert stored["deals"] == measuring.DEALS, advice
    assert stored["sample"].keys() == fresh.keys(), advice
    for name, figures in fresh.items():
        assert stored["sample"][name] == pytest.approx(figures, abs=2e-4), advice


def test_a_tip_is_weighed_only_where_there_is_a_choice():
    tallies = Tallies()
    for options in ([1, 2, 6], [2, 4], [2, 5], [3, 8]):
        tallies.tip("even", options, lambda n: n % 2 == 0, float)
    assert tallies.to_json() == {
        "even": {"cases": 3, "worth": 2.3333, "right": 0.6667, "wrong": 0.3333}
    }


def test_a_page_cannot_recommend_what_the_engine_does_not():
    figures = StrategyFigures(STANDARD)
    assert "discard.md?cards=2C+6D" in figures.throw("2C 6D 7H 8S 8D KC", "2C KC", dealer=False)
    with pytest.raises(CribbageError, match="2♣ K♣"):
        figures.throw("2C 6D 7H 8S 8D KC", "8S 8D", dealer=False)
    with pytest.raises(CribbageError, match="loses on average"):
        figures.measured("five_to_own")


def test_chances_near_the_finish_are_the_same_in_a_short_game():
    long, short = StrategyFigures(STANDARD), StrategyFigures(Rules(target=61))
    assert long.chance(6, 9, dealer=True) == short.chance(6, 9, dealer=True)
    assert long.missed(10) != short.missed(10)
