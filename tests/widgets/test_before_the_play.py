"""Card values, the cut for deal, the crib and the starter."""

import pytest

from cribengine import CribbageError, parse_cards, score_hand
from cribengine.strategy.cribs import crib_table
from tests.widgets.driving import Example


def in_view(example):
    return [card["data-card"] for card in example.find("data-card")]


def test_values_add_up_and_ranks_make_pairs_and_runs():
    example = Example("values", cards="J K 5", expect="25")
    assert "10 + 10 + 5 = 25" in example.text
    assert example.text.count("Fifteen, by value") == 2
    assert "J and K are no pair" in example.text
    assert "A run of three, by rank" in example.do("pick", 2).do("rank", 12).text
    assert "A pair, by rank" in example.do("rank", 13).text


def test_values_say_nothing_of_suits():
    assert "No fifteen, run or pair" in Example("values", cards="2H 4H 6H 8H QH").text


def test_values_keep_between_two_and_five_cards():
    example = Example("values", cards="A 2 3 4")
    assert len(set(in_view(example.do("add")))) == 5
    assert example.do("add").refused
    example.do("pick", 4).do("remove").do("remove").do("remove")
    assert example.do("remove").refused
    assert len(in_view(example)) == 2


@pytest.mark.parametrize(
    ("cards", "dealer", "why"),
    [
        ("4H JS", "you", "four of hearts is lower"),
        ("2 A", "opponent", "The ace is the lowest"),
        ("K 10", "opponent", "by rank, not value"),
        ("6C 6S", "nobody", "Two sixes are equal"),
    ],
)
def test_the_low_cut_deals(cards, dealer, why):
    assert why in Example("cut", cards=cards, expect=dealer).text


def test_two_cards_go_to_the_crib_and_score_for_the_dealer():
    example = Example("deal", cards="2C 5D 7H 8S 9C KD")
    assert example.do("next").refused
    example.do("choose", 0).do("choose", 1).do("choose", 5)  # the third replaces the first
    assert "You keep 5 points" in example.text
    assert f"averages {crib_table(True)[5, 13]:.1f} points, for you" in example.text
    assert in_view(example.do("next")) == ["2C", "7H", "8S", "9C"]
    *crib, starter = parse_cards(" ".join(in_view(example.do("next"))[:5]))
    assert crib[:2] == list(parse_cards("5D KD"))
    assert example.total == score_hand(crib, starter, crib=True).total >= 2
    assert "to you: “fifteen two" in example.text
    assert "to your opponent:" in example.do("dealer", "false").text


def test_the_crib_is_valued_for_whoever_owns_it():
    example = Example("deal", cards="5 5 2 9 Q K", throw="5 5", dealer="false", expect="0")
    assert f"averages {crib_table(False)[5, 5]:.1f} points, for your opponent" in example.text


@pytest.mark.parametrize(
    ("options", "message"),
    [({"throw": "3C KD"}, "three of clubs is not in"), ({"expect": "5"}, "with throw")],
)
def test_a_deal_that_makes_no_sense_is_refused(options, message):
    with pytest.raises(CribbageError, match=message):
        Example("deal", **options)


def test_the_cut_turns_a_new_card_and_only_a_jack_is_his_heels():
    example, starters = Example("starter", cards="4H 5C 6D JS", expect="7"), set()
    for _ in range(30):
        *hand, starter = parse_cards(" ".join(in_view(example.do("cut"))))
        assert example.total == score_hand(hand, starter).total
        assert bool(example.find("data-heels")) == (starter.rank == 11)
        starters.add(starter)
    assert len(starters) > 15


def test_each_possible_starter_can_be_tried():
    example = Example("starter", cards="5C 5D 5H JS")
    assert "5 makes 29" in example.text
    assert "K makes 20–21" in example.text
    assert "all 48 starters this hand makes from 14 to 29" in example.text
    assert example.do("try-rank", 5).total == 29
    assert example.do("try-rank", 13).total == 21
    assert example.do("turn", "KH").total == 20
    assert "His heels" in example.do("try-rank", 11).said
    assert example.do("turn", "JS").refused  # that jack is in the hand
    assert len(in_view(example.do("reset"))) == 4


def test_a_rank_that_is_all_in_the_hand_cannot_be_turned():
    example = Example("starter", cards="5 5 5 5")
    assert "5 makes none" in example.text
    assert example.do("try-rank", 5).refused
