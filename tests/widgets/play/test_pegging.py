import random

import pytest

from cribengine import CribbageError
from cribengine.rules.cards import from_codes
from cribengine.rules.ruleset import Rules
from tests.widgets.driving import Example


def lay(example, code):
    (card,) = [c for c in example.find("data-card") if c["data-card"] == code]
    return example.tap(card)


def count(example):
    return int(example.find("data-count")[0]["data-count"])


def scores(example):
    dealer, pone = (int(tag["data-score"]) for tag in example.find("data-score"))
    return pone, dealer


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("3 5 4 2 3", "0 0 3 4 4"),
        ("6 7 8 6", "0 0 3 3"),
        ("7 6 8 6", "0 0 3 0"),
        ("3 2 A A", "0 0 3 2"),
        ("4 2 3 A 5 2 4", "0 0 3 4 7 0 5"),
        ("6 5 6 5", "0 0 0 0"),
        ("4 6 5", "0 0 5"),
        ("10 Q K", "0 0 0"),
        ("10 Q K go", "0 0 1"),
        ("K 8 8 go 8", "0 0 3 0"),
        ("K 8 8 8", "0 0 3 0"),
        ("K, 8, 8, Go, go, 8", "0 0 3 0"),
        ("K Q 9 go 2", "0 0 0 2"),
        ("K Q 8 go A A", "0 0 0 0 3"),
        ("K Q J go 9 8 7 5 2", "0 0 4 0 0 3 0 2"),
        ("K Q 6 5 9 9 9 2", "0 0 0 2 0 2 6 1"),
        ("K Q 2 3 4 2 8 7", "0 0 0 0 3 5 0 3"),
    ],
)
def test_each_card_earns_what_the_rules_say(cards, points):
    example = Example("pegging", cards=cards, expect=points)
    assert sum(scores(example)) == sum(map(int, points.split()))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cards": "4 6 5", "expect": "0 0 3"}, "makes it 0 0 5"),
        ({"cards": "4 go 5"}, "Nobody can say go at 4"),
        ({"cards": "go 5"}, "Start with a card"),
        ({"cards": "A 2 3 4 5 6 7 8 9"}, "not 9"),
        ({"cards": "go"}, "Start with a card"),
        ({"cards": "KH QH 9C go KH"}, "appears twice"),
        ({"cards": "4 6 5", "laid": "4"}, "laid: .* from 0 to 3"),
    ],
)
def test_an_example_that_could_not_happen_is_refused(options, message):
    with pytest.raises(CribbageError, match=message):
        Example("pegging", **options)


def test_a_score_comes_with_its_reason_and_its_call():
    example = Example("pegging", cards="4H 6S 5D", laid="2")
    assert count(example) == 10
    lay(example, "5D")
    assert (count(example), scores(example)) == (15, (5, 0))
    assert "the count to exactly 15" in example.text
    assert "make 4-5-6: the order does not matter" in example.text
    assert example.effects["speak"] == "fifteen and a run of three for five"
    assert count(example.do("undo")) == 10


def test_illegal_moves_are_explained_and_change_nothing():
    example = Example("pegging", cards="KH QS 8D 2C 9H 9S 7D 6C", laid="3")
    before = example.state
    assert "from 28 to 37" in lay(example, "9S").said
    assert "it is the dealer’s turn" in lay(example, "7D").said
    assert "two of clubs fits" in example.do("go").said
    assert example.refused
    assert example.state == before


def test_a_go_ends_the_count_and_the_other_player_leads():
    example = Example("pegging", cards="KH 8S 8D go 8C", laid="3")
    assert "must say go" in example.text
    example.do("go")
    assert (count(example), scores(example)) == (0, (3, 0))
    assert "The count goes back to 0. Dealer leads" in example.text
    assert "belongs to the count that has ended" in lay(example, "8C").text


@pytest.mark.parametrize(
    ("cards", "note"),
    [
        ("6 5 6", "the 5 came between the two sixes"),
        ("K J", "K and J both count ten"),
        ("7 6 8 6", "No pair: the 8 came"),
        ("4 5 9 6", "the 9 lies among 4-5-6"),
        ("4 5 5 6", "the extra 5 lies among 4-5-6"),
        ("Q K A", "the ace is always low"),
        ("K 8 9 go 10", "cannot reach back"),
        ("10 Q K", "Thirty is not two fifteens"),
    ],
)
def test_near_misses_are_explained(cards, note):
    assert note in Example("pegging", cards=cards).text


def test_changing_a_laid_card_keeps_the_moves_that_are_still_legal():
    example = Example("pegging", cards="4H 6S 5D 9C")
    lay(example, "5D").do("rank", 6)
    assert (count(example), scores(example)) == (25, (2, 0))
    example.do("done")
    lay(example, "4H").do("rank", 13)
    assert count(example) == 0  # 10 + 6 + 6 + 9 is 31
    example.do("done")
    lay(example, "6S").do("rank", 12)
    assert count(example) == 26  # the 9 no longer fits, and is back in hand
    assert "from 26 to 35" in example.said
    assert scores(example.do("reset")) == (5, 0)


def test_every_card_can_be_changed_even_from_an_ended_count():
    example = Example("pegging", cards="K 8 8 go 8").do("change")
    assert sorted(b["data-value"] for b in example.find("data-do") if b["data-do"] == "pick") == [
        str(place) for place in range(8)
    ]


def test_forward_controls_always_finish_a_deal_whatever_the_house_rules():
    example, rng = Example("pegging", house=Rules(target=61, muggins=True)), random.Random(1)
    for _ in range(6):
        example.do("deal")
        while moves := example.find("data-move"):
            assert not example.tap(rng.choice(moves)).refused
        assert len(set(from_codes(example.state["now"]["codes"]))) == 8
        assert "The play is over" in example.text
        assert sum(scores(example)) >= 1
