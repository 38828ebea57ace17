"""The board, and the ends of games."""

import pytest

from cribengine import CribbageError
from cribengine.rules.ruleset import STANDARD, Rules
from tests.widgets.driving import Example

SHORT = Rules(target=61, muggins=True, stinkhole=True, skunk_lines=(45, 20))


def scores(example):
    return [int(tag["data-score"]) for tag in example.find("data-score")]


def pegs(example):
    return {tag["id"].removeprefix("w-peg-") for tag in example.find("id") if "-peg-" in tag["id"]}


def test_the_back_peg_leapfrogs_the_front_one():
    example = Example("board", points="4 2 6", expect="10 2")
    assert pegs(example) == {"0-4", "0-10", "1-0", "1-2"}
    assert "over the one in hole 10 and lands 3 beyond it, in hole 13" in example.do("peg", 3).said
    assert pegs(example) == {"0-10", "0-13", "1-0", "1-2"}
    assert scores(example.do("side", 1).do("peg", 12)) == [13, 14]
    assert scores(example.do("undo")) == [13, 2]


def test_the_board_stops_at_the_house_target():
    example = Example("board", house=SHORT, points="12 1 " * 5)
    assert "no need to land exactly" in example.do("peg", 5).said
    assert example.do("peg", 1).refused
    assert scores(example) == [61, 5]
    assert scores(Example("board", house=SHORT, target="121", points="12 1 " * 6)) == [72, 6]


@pytest.mark.parametrize("house", [STANDARD, SHORT])
def test_pone_counts_first_and_the_rest_is_never_counted(house):
    example = Example("finish", house=house, needs="8 2", expect="you").do("count")
    assert scores(example) == [house.target, house.target - 2]
    assert "You win. Nobody gets the 26 points" in example.said
    assert not example.find("data-move")
    example.do("dealer", "true").do("count")
    assert scores(example) == [house.target - 8, house.target]


def test_one_hole_further_back_loses_the_game():
    example = Example("finish", needs="9 2").do("count").do("count")
    assert "Your opponent wins" in example.said
    assert "You win" in example.do("nearer", 0).do("count").said


def test_the_crib_is_counted_last_as_a_crib():
    cards = {"yours": "A 3 7 9", "theirs": "A 3 7 9", "crib": "2H 4H 6H 8H", "starter": "QS"}
    example = Example("finish", needs="20 1", expect="nobody", **cards)
    assert "Their crib: “nineteen" in example.do("count").do("count").do("count").said
    assert "the deal passes" in example.said


@pytest.mark.parametrize(
    ("house", "needs", "ending"),
    [
        (STANDARD, "8 30", "You win."),
        (STANDARD, "8 31", "it is a skunk"),
        (STANDARD, "8 61", "it is a double skunk"),
        (SHORT, "8 16", "it is a skunk"),
    ],
)
def test_a_skunk_is_named_by_the_house_lines(house, needs, ending):
    assert ending in Example("finish", house=house, needs=needs).do("count").said


def test_nobody_starts_off_the_board():
    example = Example("finish", needs="1 121").do("nearer", 0).do("further", 1)
    assert scores(example) == [120, 0]


@pytest.mark.parametrize(
    ("widget", "options", "message"),
    [
        ("finish", {"needs": "8"}, "two numbers"),
        ("finish", {"needs": "0 4"}, "from 1 to 121"),
        ("finish", {"yours": "6H 2C 3C 4C"}, "starter: The six of hearts appears twice"),
        ("board", {"target": "100"}, "Unknown target"),
        ("board", {"target": "61", "points": "12 " * 12}, "points: The game is over"),
    ],
)
def test_a_position_that_makes_no_sense_is_refused(widget, options, message):
    with pytest.raises(CribbageError, match=message):
        Example(widget, **options)


def test_a_game_can_be_won_in_the_play():
    example = Example("pegging", cards="5 K 4 9", needs="2 2", expect="0 2")
    assert "Dealer wins the game at once" in example.text
    assert example.do("go").refused
    assert "Dealer needs 2" in example.do("undo").text


def test_a_go_wins_from_the_last_hole_unless_it_is_the_stinkhole():
    options = {"cards": "K 9 8 go", "needs": "1 5"}
    assert "Pone wins" in Example("pegging", expect="0 0 1", **options).text
    stuck = Example("pegging", house=SHORT, expect="0 0 0", **options)
    assert "from the stinkhole" in stuck.text
