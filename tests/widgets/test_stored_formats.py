"""What a device stored in format 1 opens whole. Add a file for each new format; never edit one."""

import json

from tests.rules.cases import cases
from tests.widgets.driving import Example
from tests.widgets.playing import Player


def device():
    return {key: json.dumps(data) for key, data in cases("stored_format_1").items()}


def test_the_game_resumes_at_the_same_card():
    player = Player(stored=device())
    assert (player.stage, player.scores) == ("play", [14, 50])
    assert player.face_up == ["3D", "4C", "6S", "8C", "9C"]
    assert "Zoë" in player.text


def test_the_style_is_remembered_and_guided_without_one():
    style = {key: json.dumps(data) for key, data in cases("stored_style_1").items()}
    for stored, wanted in ((device(), "guided"), (device() | style, "brisk")):
        pressed = Player(stored=stored).do("screen", "more").find("aria-pressed")
        assert wanted in [tag["data-value"] for tag in pressed if tag["aria-pressed"] == "true"]


def test_the_options_are_remembered():
    assert (
        "to 61, with muggins, in a match to 3" in Player(stored=device()).do("screen", "start").text
    )


def test_the_peg_board_keeps_its_pegs_and_can_undo():
    board = Example("scoreboard", stored=device())
    for scores in (["12", "7"], ["12", "0"]):
        assert [tag["data-score"] for tag in board.find("data-score")] == scores
        board.do("undo")
