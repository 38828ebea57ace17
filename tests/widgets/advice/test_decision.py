import pytest

from cribengine import CribbageError
from cribengine.rules.ruleset import Rules
from cribengine.strategy.winning import win_chance
from tests.widgets.driving import Example


def grade(example):
    return [tag["data-grade"] for tag in example.find("data-grade")]


def test_a_discard_is_judged_once_two_cards_are_chosen():
    example = Example("decision", cards="2C 6D 7H 8S 8D KC", dealer="false")
    assert not grade(example.do("choose", "7H"))
    assert grade(example.do("choose", "KC")) == ["costly"]
    assert "7 K chosen" in example.text
    assert not grade(example.do("choose", "7H"))
    assert grade(example.do("choose", "2C")) == ["best"]
    assert "2 8 chosen" in example.do("choose", "8S").text  # a third replaces the oldest


def test_show_me_chooses_the_best_card():
    example = Example("decision", cards="5 9 K", played="4 6", expect="5").do("answer")
    assert grade(example) == ["best"]
    assert "fifteen and a run of three for 5" in example.said


def test_a_card_that_does_not_fit_is_explained():
    example = Example("decision", cards="2H 5S KD", played="KH 4C 9S").do("choose", "KD")
    assert example.refused
    assert "from 23 to 33" in example.text


@pytest.mark.parametrize("target", [61, 121])
def test_needs_are_counted_back_from_the_houses_target(target):
    options = {"cards": "AC AS 4C 7C 8D TD", "dealer": "false", "needs": "9 9", "expect": "7 8"}
    example = Example("decision", house=Rules(target=target), **options).do("answer")
    assert "Chance of winning" in example.text


@pytest.mark.parametrize(
    "options", [{}, {"cards": "2 5 K", "played": "K 4 9"}, {"cards": "2 3 4 5"}]
)
def test_any_deal_can_be_answered_and_reset(options):
    example = Example("decision", **options)
    first = example.text
    for _ in range(5):
        assert grade(example.do("deal").do("answer")) == ["best"]
    assert example.do("reset").text == first


def test_changing_a_card_forgets_the_verdict_and_keeps_the_count_legal():
    example = Example("decision", cards="2H 5S KD", played="KH 4C 9S").do("answer").do("change")
    example.do("pick", 0).do("rank", 1)
    assert not example.do("pick", 4).do("rank", 12).refused
    assert example.do("pick", 0).do("rank", 7).refused
    assert not grade(example.do("done"))


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"cards": "2 3 4", "played": "5"}, "cards"),
        ({"cards": "2H 3 4 5", "played": "2H"}, "cards"),
        ({"cards": "9 9 K", "played": "K Q J"}, "cards"),
        ({"needs": "5"}, "needs"),
        ({"needs": "0 5"}, "needs"),
    ],
)
def test_an_impossible_example_names_its_option(options, key):
    with pytest.raises(CribbageError) as error:
        Example("decision", **options)
    assert error.value.key == key


def test_the_chances_follow_the_pegs():
    example = Example("chances", house=Rules(target=61), needs="6 9").do("type", theirs="40")
    dealing, not_dealing = (win_chance(55, 40, dealer=d, target=61) for d in (True, False))
    assert f"{dealing:.0%} to win if you deal" in example.text
    assert f"{not_dealing:.0%} to win if they deal" in example.text
    assert example.do("type", mine="61").refused
