import pytest

from cribengine import CribbageError
from cribengine.rules.ruleset import Rules
from tests.widgets.driving import Example

HAND = "4H 5C 6D JS 5S"  # four fifteens, two runs, a pair and nobs: 17


def lit(example):
    return [card["data-card"] for card in example.find("data-card") if "is-lit" in card["class"]]


def test_a_right_claim_pegs_it_all():
    example = Example("count", cards=HAND, expect="17").do("claim", 17)
    assert "Right: 17 points. You peg 17." in example.text
    assert "Missed" not in example.text


def test_a_short_claim_lights_what_was_missed():
    example = Example("count", cards=HAND).do("claim", 16)
    assert lit(example) == ["JS"]
    assert "Missed One for his nobs" in example.text
    assert "You peg 16, and the 1 you missed cannot be had later." in example.said


def test_an_over_claim_lights_what_does_not_score():
    example = Example("count", cards="2H 4H QH KH AS", crib="true").do("claim", 8)
    assert lit(example) == ["2H", "4H", "QH", "KH"]
    assert "4 too many" in example.text
    assert "No flush" in example.text
    assert "You peg 4." in example.text


@pytest.mark.parametrize(
    ("cards", "verdict"), [("2H 4C 6H 8H QS", "Right: no points"), (HAND, "17 were missed")]
)
def test_nineteen_means_nothing(cards, verdict):
    assert verdict in Example("count", cards=cards).do("claim", 19).text


@pytest.mark.parametrize(
    ("claim", "pegging"),
    [
        (13, "You peg 13. Your opponent calls “Muggins!” and takes the 4 you missed."),
        (20, "You peg 17, and your opponent takes the 3 you claimed too many."),
    ],
)
def test_muggins_comes_from_the_option_or_the_house(claim, pegging):
    house = Rules(muggins=True)
    assert pegging in Example("count", cards=HAND, muggins="true").do("claim", claim).text
    assert pegging in Example("count", cards=HAND, house=house).do("claim", claim).text
    plain = Example("count", cards=HAND, house=house, muggins="false").do("claim", claim)
    assert "opponent" not in plain.text


def test_a_card_in_the_play():
    example = Example("count", cards="4H 6S 5D", play="true", expect="5").do("claim", 3)
    assert "Missed Fifteen" in example.text
    assert lit(example) == ["4H", "6S", "5D"]


def test_an_over_claim_in_the_play_is_told_why_not():
    example = Example("count", cards="7 6 8 6", play="true").do("claim", 3)
    assert "You peg nothing. No run" in example.said


def test_the_verdict_stays_while_it_is_explored_and_goes_with_the_cards():
    example = Example("count", cards=HAND).do("claim", 16).do("light", 1)
    assert "You said 16" in example.text
    assert "What is this hand worth?" in example.do("pick", 0).do("rank", 9).text


def test_a_change_that_passes_31_is_refused():
    example = Example("count", cards="K Q 9 A", play="true").do("pick", 3).do("rank", 5)
    assert example.refused
    assert "never pass 31" in example.text


@pytest.mark.parametrize("play", ["true", "false"])
def test_every_deal_has_a_key_for_its_answer(play):
    example, totals = Example("count", play=play), set()
    for _ in range(24):
        totals.add(example.do("deal").total)
        keys = {key["data-value"] for key in example.find("data-move")}
        assert str(example.total) in keys
        assert "Right" in example.do("claim", example.total).text
    assert len(totals) > 2


def test_a_fence_that_makes_no_sense_names_its_option():
    with pytest.raises(CribbageError, match=r"cards: .*never pass 31"):
        Example("count", cards="K Q J 10", play="true")
    with pytest.raises(CribbageError, match="crib: "):
        Example("count", play="true", crib="true")
