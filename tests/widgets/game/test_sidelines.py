"""The seats, the story, the ending and the next level."""

import json
import re

import pytest

from cribengine.rules.record import Record
from cribengine.rules.ruleset import Rules
from cribengine.teaching.speech.cast import ROBOTS, Cast
from cribengine.widgets.game.sitting import Sitting
from tests.widgets.game.positions import before_the_show, third_win, won
from tests.widgets.playing import Player


def sitting_of(player):
    return Sitting.from_json(json.loads(player.stored["game"]))


def counts_in_story(player):
    return [tag for tag in player.find("data-do") if tag["data-do"] == "recount"]


def look_of(player):
    (ending,) = (tag for tag in player.find("class") if "crib-ending" in tag["class"])
    return {word for word in ending["class"].split() if word.startswith("is-")}


def test_every_robot_has_its_own_name_and_gives_it_up_to_a_person():
    assert len({name for names in ROBOTS.values() for name in names}) == 12
    record = Record(Rules(), 0, names=("Bleep", ""), seats=("person", "easy"))
    assert Cast.of(record).names == ("Bleep", "Computer")


@pytest.mark.parametrize("way", ["", "three", "four"])
def test_every_card_laid_stays_before_its_owner(way):
    player = Player(game=21, way=way).until("played")
    sitting = sitting_of(player)
    seats = (*range(1, sitting.record.rules.players), 0)
    rows = player.html.split('class="crib-before"')[1:]
    assert [re.findall(r'data-card="(..)" [^>]*laid by', row) for row in rows] == [
        [str(card) for by, card in sitting.game.played if by == seat] for seat in seats
    ]


def test_an_earlier_count_opens_on_its_cards_and_changes_nothing():
    player = before_the_show([0, 0]).until("shown")
    saved, (first, _, hand) = player.stored["game"], counts_in_story(player.do("story"))
    assert player.state["inner"]
    assert player.tap(first).face_up == ["5H", "4C", "5C", "TD", "5D"]
    assert (player.tap(hand).total, "crib-rare" in player.html) == (29, True)
    assert not player.do("recount", 19).face_up
    assert (player.do("leave").stage, player.stored["game"]) == ("shown", saved)


def test_the_story_gives_away_no_count_that_is_still_to_be_made():
    player = before_the_show([0, 0]).until("counting")
    assert (len(counts_in_story(player)), "crib-rare" in player.html) == (2, False)
    player = Player(game=8, way="muggins").until("played")
    counts = len(counts_in_story(player))
    assert player.do("next").stage in ("claim", "challenge")
    assert len(counts_in_story(player)) == counts


@pytest.mark.parametrize(
    ("scores", "look"),
    [
        ([100, 100], {"is-won"}),
        ([100, 89], {"is-won", "is-skunk"}),
        ([90, 120], {"is-lost"}),
        ([89, 120], {"is-lost", "is-skunk"}),
    ],
)
def test_each_ending_has_its_look(scores, look):
    assert look_of(before_the_show(scores).until("over")) == look


def test_the_ending_has_the_best_hand_and_the_points_by_source():
    player = won()
    assert (player.total, sorted(player.face_up)) == (29, ["5C", "5D", "5H", "5S", "JS"])
    assert "Start Pegging Hands Cribs You 100 1 20 0 Bleep 100 1 0 0" in player.text


@pytest.mark.parametrize(("way", "better"), [("short", max), ("lowball", min)])
def test_high_scores_are_praised_only_where_they_help(way, better):
    player = Player(game=7, way=way, house=Rules(target=61)).until("over")
    cells = re.findall(r'<b role="cell"( class="is-best")?>(\d+)', player.html)
    for column in zip(cells[:3], cells[3:], strict=True):
        points = {int(figure) for _, figure in column}
        praised = [int(figure) for mark, figure in column if mark]
        assert praised == [better(points)] * (len(points) - 1)
    assert ("Best hand" in player.text) == (way != "lowball")


def test_the_cards_that_ended_the_game_stay_in_view():
    assert "Ended on 6 J 7" in before_the_show([0, 120]).until("over").text


def test_claims_and_muggins_are_put_down_to_their_source():
    player = Player().do("start", counting="muggins", length="61").until("over")
    table = player.text.partition("Player ")[2]
    rows = re.match(r"Pegging Hands Cribs Muggins You ([\d ]+) Bleep ([\d ]+)", table).groups()
    assert [sum(map(int, row.split())) for row in rows] == player.scores


def test_the_same_cards_are_dealt_again_but_not_in_the_middle_of_a_match():
    player = Player(game=22, way="short").until("discard")
    dealt = player.face_up
    assert player.do("same-cards").refused
    assert player.until("over").do("same-cards").until("discard").face_up == dealt
    assert not won(rules={"match_to": 3}).offers("same-cards")


def test_the_next_level_is_suggested_at_the_third_win():
    player = third_win().do("step-up")
    assert (player.stage, sitting_of(player).record.seats) == ("opening", ("person", "medium"))
    assert json.loads(player.stored["game-options"])["choices"]["seat1"] == "medium"


def test_a_game_counts_once_and_only_if_it_was_won_here():
    player = won(game=1).do("undo").do("redo").do("undo").until("over").reload()
    player = won(game=1, stored=player.stored)
    assert json.loads(player.stored["wins"]) == {"format": 1, "won": {"easy": [1]}}
    assert player.do("step-up").refused
    assert "wins" not in Player().do("file", json.dumps(sitting_of(player).record.to_json())).stored
    assert "wins" not in before_the_show([90, 120]).until("over").stored


def test_a_page_with_more_on_it_is_covered_only_when_asked(monkeypatch):
    stored = Player(game=7).until("discard").stored
    assert Player(stored=stored).find("data-window")
    monkeypatch.setattr(Player, "shared", True)
    player = Player(stored=stored)
    assert not player.find("data-window")
    assert (player.move().stage, len(player.find("data-window"))) == ("discard", 1)
    assert not player.do("away").reload().find("data-window")
