import json

import pytest

from cribengine.cli import main
from cribengine.cli.bot import answer
from cribengine.rules.cards import to_codes
from cribengine.rules.position import report_of
from tests.teaching.playing import plays


def lay(capsys, *words):
    assert main(["lay", *words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_gives_every_legal_card_with_its_points(capsys):
    options = lay(capsys, "7H 8D 9C JS", "--dealer", "--played", "8C")["options"]
    assert {o["card"]: o["points"] for o in options} == {"7H": 2, "8D": 2, "9C": 0, "JS": 0}
    assert options[0]["points"] == 2
    assert "win" not in options[0]


def test_the_first_is_the_bots_own_answer(capsys):
    for view in plays([1]) + plays(range(2, 6), scores=(108, 110)):
        scores = [view.scores[view.seat], view.scores[1 - view.seat]]
        ask = {"ask": "play", "dealer": view.own_crib, "scores": scores}
        ask |= {k: list(map(str, getattr(view, k))) for k in ("hand", "discards", "pile")}
        ask["played"] = [["me" if s == view.seat else "them", str(c)] for s, c in view.played]
        ask["starter"] = str(view.starter)
        words = [to_codes(view.hand), "--dealer" if view.own_crib else "--pone"]
        words += ["--played", str(report_of(view)), "--starter", ask["starter"]]
        words += ["--discards", to_codes(view.discards), "--scores", *map(str, scores)]
        assert lay(capsys, *words)["options"][0]["card"] == answer(ask, "expert")


def test_with_no_card_that_fits_there_are_no_options(capsys):
    assert lay(capsys, "7 8 9", "--dealer", "--played", "K Q 6")["options"] == []


def test_an_unwritten_go_is_assumed_aloud(capsys):
    assert main(["lay", "2", "3", "--pone", "--played", "K Q 6", "--scores", "60", "119"]) == 0
    printed = capsys.readouterr().out
    assert "could not play at 26. If they laid a card" in printed
    assert "Wins" in printed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["4 5 6 K", "--dealer"], "their turn"),
        (["4H 5 6 K", "--pone", "--starter", "4H"], "appears twice"),
        (["4 5 6 K", "--pone", "--discards", "9"], "two cards"),
        (["4 5 6 K", "--pone", "--scores", "121", "0"], "from 0 to 120"),
        (["2 8 9", "--dealer", "--played", "K Q 6 go"], "renege"),
    ],
)
def test_an_impossible_position_exits_2_with_the_cause(capsys, words, cause):
    assert main(["lay", *words]) == 2
    assert cause in capsys.readouterr().err
