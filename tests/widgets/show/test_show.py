"""The show, the scorer, and what all examples share."""

import pytest

from cribengine import CribbageError
from tests.widgets.driving import Example


def lit(example):
    return [card["data-card"] for card in example.find("data-card") if "is-lit" in card["class"]]


def test_stepping_lights_each_combination_and_speaks_it():
    show = Example("show", cards="4H 5C 6D KS 2S")
    assert lit(show.do("step")) == ["5C", "KS"]
    assert lit(show.do("step").do("step")) == ["4H", "5C", "6D"]
    assert show.effects["speak"] == "a run of three is seven"


def test_the_crib_switch_explains_the_lost_flush():
    show = Example("show", cards="2H 4H 6H 8H QS")
    assert (show.total, show.do("crib", "true").total) == (4, 0)
    assert "in the crib all five" in show.text


def test_change_a_card_deal_and_reset():
    show = Example("show", cards="5H 5C 5D JS 5S")
    assert show.do("pick", 3).do("suit", "H").total == 28
    assert len({card["data-card"] for card in show.do("rank", 5).find("data-card")}) == 5
    assert show.do("deal").total < 28
    assert show.do("reset").total == 29


@pytest.mark.parametrize(
    ("options", "key", "message"),
    [
        ({"cards": "5H 5C 5D JS 5S", "expect": "28"}, "expect", "makes it 29"),
        ({"cards": "5H 5H 5D JS 5S"}, "cards", "appears twice"),
        ({"crb": "true"}, "crb", "did you mean crib"),
        ({"crib": "perhaps"}, "crib", "true or false"),
    ],
)
def test_a_wrong_fence_names_its_option(options, key, message):
    with pytest.raises(CribbageError, match=message) as error:
        Example("show", **options)
    assert error.value.key == key


def test_the_scorer_opens_its_own_link():
    scorer = Example("score").do("type", cards="2h 4h 6h 8h qs").do("crib", "true").do("share")
    assert scorer.effects["share"] == "?cards=2H+4H+6H+8H+QS&crib=1"
    assert Example("score", query={"cards": "2H 4H 6H 8H QS", "crib": "1"}).total == 0


def test_tapping_a_hand_in_with_one_suit():
    scorer = Example("score").do("clear")
    for rank in (7, 8, 8, 9):
        scorer.do("rank", rank)
    assert not scorer.do("suit", "H").find("data-total")
    assert scorer.do("rank", 13).total == 12


def test_unreadable_cards_leave_no_total_and_stay_text():
    scorer = Example("score", query={"cards": '"><img src=x> 5 6'})
    assert scorer.find("data-problem")
    assert not scorer.find("data-total")
    assert "<img" not in scorer.html


def test_a_typed_crib_holds_for_one_hand_and_the_switch_for_all():
    flush = "2h 4h 6h 8h qs"
    scorer = Example("score")
    assert scorer.do("type", cards=f"{flush} crib").total == 0
    assert scorer.do("type", cards=flush).total == 4
    assert scorer.do("crib", "true").do("type", cards=flush).total == 0


def test_a_double_double_run_is_totalled_beside_its_parts():
    assert Example("show", cards="4C 4D 5H 5S 6C").find("data-run")[0]["data-run"] == "16"
    assert not Example("show", cards="4C 5H 6C KD KS").find("data-run")
