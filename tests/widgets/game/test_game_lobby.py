"""Choosing a game, and games in storage, files and links."""

import json
import random

import pytest

from cribengine.rules.record_link import from_link, to_link
from cribengine.rules.ruleset import Rules
from tests.rules.cases import RULE_SETS, cases, random_record
from tests.widgets.driving import Example
from tests.widgets.playing import Player

MARKUP = '<img src=x onerror="a()">'


def record_of(player):
    return json.loads(player.stored["game"])["record"]


def test_one_tap_starts_the_house_s_game():
    player = Player(house=Rules(target=61, muggins=True, skunk_lines=(40,))).move()
    assert player.stage == "opening"
    rules = {"players": 2, "target": 61, "muggins": True, "skunk_lines": [40]}
    assert record_of(player)["rules"] == rules


def test_options_are_remembered_but_a_numbered_game_is_the_same_for_all():
    stored = Player().do("start", players="3", seat1="expert", seat2="person").stored
    del stored["game"]
    assert record_of(Player(stored=dict(stored)).move())["seats"] == ["person", "expert", "person"]
    numbered = Player(stored=stored, game=7).until("discard")
    assert numbered.face_up == Player(game=7).until("discard").face_up


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"players": "3", "length": "five-card"}, "for two players"),
        ({"lowball": "on", "counting": "muggins"}, "pay to miss"),
        ({"seat0": "easy"}, "must be a person"),
        ({"seat1": "person", "name0": "Ann", "name1": " Ann "}, "Two players are called"),
    ],
)
def test_nonsense_is_refused_with_the_reason(form, reason):
    player = Player().do("screen", "options").do("start", **form)
    assert player.refused
    assert player.text.count(reason) == 1
    assert player.stored == {}


@pytest.mark.parametrize(
    "query", [{"game": "abc"}, {"game": "9" * 40}, {"way": "x"}, {"record": "x"}]
)
def test_a_bad_link_leaves_the_game_alone(query):
    stored = Player(game=1).until("play").stored
    player = Player(stored=dict(stored), **query)
    assert "link" in player.effects["tell"]
    assert (player.stage, player.stored) == ("play", stored)


def test_a_link_to_the_same_cards_for_other_players_is_another_game():
    player = Player(stored=Player(game=1).stored, game=1, way="pass-and-play")
    assert record_of(player)["seats"] == ["person", "person"]


def test_a_link_asks_before_ending_a_match_between_its_games():
    record = {"format": 1, "rules": {"match_to": 5}, "dealer": 0, "scores": [120, 120], "deals": []}
    player = Player().do("file", json.dumps(record)).until("over")
    assert Player(stored=dict(player.stored), game=2).asks
    assert Player(stored=player.do("rematch").stored, game=2).asks


def test_the_start_says_that_pass_and_play_is_remembered():
    player = Player().do("start", seat1="person").do("help", "warn=on")
    assert "Pass and play" in player.do("screen", "start").text
    assert "Pass and play" not in player.do("usual").text
    assert json.loads(player.stored["game-options"])["choices"] == {"warn": "on"}


def by_start(player):
    return player.do("screen", "start").do("start")


def by_the_form(player):
    return player.do("screen", "options").do("start", length="61")


def by_link(player):
    return Player(stored=player.stored, way="three")


def by_file(player):
    return player.do("file", json.dumps(cases("games")[0]["record"]))


@pytest.mark.parametrize("replace", [by_start, by_the_form, by_link, by_file])
@pytest.mark.parametrize("stage", ["discard", "play"])
def test_whatever_would_end_a_game_asks_first(replace, stage):
    player = Player(game=123).until(stage)
    before = player.stored["game"]
    assert replace(player).asks
    assert replace(player).do("no").do("leave").stage == stage
    assert player.stored["game"] == before
    assert record_of(replace(player).do("yes")).get("game") != 123


def test_the_number_of_a_finished_game_offers_its_cards_again():
    done = Player(game=3, way="short").do("help", "stepwise=off").until("over")
    assert done.reload().stage == "over"
    assert Player(stored=done.stored, game=3, way="short").do("no").stage == "over"
    again = Player(stored=done.stored, game=3, way="short").do("yes").until("discard")
    assert again.face_up == Player(game=3, way="short").until("discard").face_up


@pytest.mark.parametrize("screen", ["more", "start", "options"])
def test_back_returns_to_the_game(screen):
    player = Player(game=1).until("play").do("screen", screen)
    assert player.state["inner"]
    assert (player.do("leave").stage, player.state["inner"]) == ("play", False)


def test_what_is_typed_in_the_options_is_never_reverted():
    def form():
        chosen = [tag["value"] for tag in player.find("selected")]
        return player.find("maxlength")[0]["value"], "3" in chosen, "five-card" in chosen

    player = Player().do("screen", "options").do("type", name0="Ann", length="five-card")
    assert player.do("type", players="3").refused
    assert player.do("start").refused
    assert form() == ("Ann", True, True)
    assert not player.do("type", length="61").refused
    player.do("leave").do("level", "expert").do("screen", "options")
    assert form() == ("Ann", True, False)
    assert record_of(player.do("start"))["seats"] == ["person", "expert", "expert"]


def test_a_game_under_way_shares_only_its_counted_deals_and_no_number():
    player = Player(game=5).do("help", "stepwise=off").until("shown").do("screen", "more")
    assert "record=" not in player.html
    assert player.do("share").refused
    player.do("leave").until("play").do("screen", "more")
    link = player.do("share").effects["share"]
    assert [tag["href"] for tag in player.find("href") if "record=" in tag["href"]] == [link]
    shared = from_link(link.partition("=")[2])
    assert (shared.number, list(shared.deals)) == (None, record_of(player)["deals"][:1])


def test_a_broken_file_names_the_card_and_leaves_the_game_alone():
    player = Player(game=1).until("play")
    before, broken = dict(player.stored), cases("games")[0]["record"]
    broken["deals"][0]["plays"] = "KH QD 6H 7S"
    assert "Deal 1, card 4" in player.do("screen", "more").do("file", json.dumps(broken)).text
    assert player.stored == before


@pytest.mark.parametrize("case", cases("games"), ids=lambda case: case["name"])
def test_any_record_can_be_played_on(case):
    player = Player().do("help", "stepwise=off").do("file", json.dumps(case["record"]))
    player.until(lambda: player.stage in ("discard", "over"))
    assert record_of(player)["deals"][0]["hands"] == case["record"]["deals"][0]["hands"]


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 1, "record": 3}'])
@pytest.mark.parametrize("key", ["game", "game-options", "game-style"])
def test_unreadable_storage_is_set_aside(key, text):
    player = Player(stored={key: text}).move()
    assert player.stage == "opening"
    assert [kept for name, kept in player.stored.items() if "unreadable" in name] == [text]


@pytest.mark.parametrize("key", ["game", "game-options", "game-style"])
def test_newer_storage_is_left_alone(key):
    text = '{"format": 2, "choices": {}}'
    player = Player(stored={key: text})
    assert "newer" in player.effects["tell"]
    assert player.do("level", "expert").until("play").stored[key] == text


def test_names_stay_text():
    player = Player().do("start", seat1="person", name0=MARKUP, name1="{{ 7*7 }}")
    while player.stage != "shown" or "Next deal" not in player.text:
        assert "<img" not in player.move().html
    assert MARKUP in player.text
    assert "{{ 7*7 }}" in player.text
    link = player.do("share").effects["share"].partition("=")[2]
    replay = Example("replay", query={"record": link})
    assert MARKUP in replay.text
    assert "<img" not in replay.html


@pytest.mark.parametrize("name", ["short", "five-card", "three-muggins", "four-lowball"])
def test_the_replay_steps_through_a_link(name):
    record = random_record(RULE_SETS[name], random.Random(name))
    replay, steps = Example("replay", query={"record": to_link(record)}), list(record.steps())
    for step in steps[1:]:
        assert replay.do("forward").said
        scores = tuple(int(tag["data-score"]) for tag in replay.find("data-score"))
        assert scores == step.after.scores
    end = replay.html
    assert replay.find("data-winner")
    assert not replay.do("back").find("data-winner")
    assert replay.do("jump", 1).do("jump", "end").html == end


def test_the_replay_does_not_give_away_a_game_under_way():
    stored = Player(game=1).until("play").stored
    assert not Example("replay", stored=stored).find("data-card")


def test_a_tab_left_at_the_start_asks_before_replacing_another_tab_s_game():
    idle = Player()
    Player(stored=idle.stored, game=1).until("play")
    assert idle.move().asks
    assert record_of(idle)["game"] == 1


def test_choices_that_new_house_rules_rule_out_give_way_to_the_house_s_game():
    stored = {"game-options": Player().do("start", lowball="on").stored["game-options"]}
    rules = record_of(Player(stored=stored, house=Rules(muggins=True)).move())["rules"]
    assert rules == {"players": 2, "target": 121, "muggins": True}
