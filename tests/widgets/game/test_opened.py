"""The replay and the review open a game in the same way."""

import json
from dataclasses import replace
from functools import cache

import pytest

from cribengine.rules.record_link import from_link, to_link
from tests.teaching.playing import played
from tests.widgets.driving import Example
from tests.widgets.playing import Player

both = pytest.mark.parametrize("kind", ["replay", "review"])


@cache
def game():
    return played(7, scores=(40, 45))


def stopping_at(*deals):
    """The game, with its last deal dealt and no more."""
    *counted, last = (game().deals[index] for index in deals)
    return replace(game(), deals=(*counted, {"hands": last["hands"]}))


def settled(example):
    while example.find("data-then"):
        example.do("work")
    return example


def linked(kind, record):
    return settled(Example(kind, query={"record": to_link(record)}))


def carried(link):
    return from_link(link.partition("#record=")[2].partition("&")[0])


@both
def test_a_stored_game_is_withheld_until_it_is_over(kind):
    player = Player(game=7, way="short").until("play")
    example = Example(kind, stored=player.stored)
    assert example.find("data-withheld")
    assert not example.do("uncover").do("yes").do("share").effects.get("share")
    assert "hands" not in json.dumps(example.state)
    player.until("over")
    assert carried(example.do("follow").do("share").effects["share"]).replay().winner is not None


@both
def test_a_newer_game_is_refused_as_newer_and_left_alone(kind):
    stored = Player(game=7).until("play").stored
    stored["game"] = newer = json.dumps(json.loads(stored["game"]) | {"format": 99})
    assert "newer version" in Example(kind, stored=stored).said
    assert stored["game"] == newer
    file = json.dumps(game().to_json() | {"format": 99})
    assert "newer version" in Example(kind).do("file", file).said


@both
@pytest.mark.parametrize("counted", [(), (0,)])
def test_an_unfinished_deal_changes_nothing_until_the_warning_is_accepted(kind, counted):
    pair = [linked(kind, stopping_at(*counted, last)) for last in (1, 2)]
    taps = ["share", "download", "uncover", "no"] + ["forward"] * 30 * (kind == "replay")
    for tap in taps:
        first, second = (example.do(tap) for example in pair)
        assert (first.html, first.said, first.effects) == (second.html, second.said, second.effects)
    assert all(example.do("uncover").asks for example in pair)
    assert first.do("yes").html != second.do("yes").html
    assert carried(first.do("share").effects["share"]) == stopping_at(*counted, 1)


@both
def test_the_table_is_given_the_whole_game(kind):
    record = stopping_at(0, 1)
    example = linked(kind, record)
    assert carried(example.do("share").effects["share"]).number is None
    assert carried(example.do("carry-on").effects["visit"]) == record


def test_a_reload_with_a_file_open_keeps_the_place():
    example = Example("replay").do("file", json.dumps(game().to_json()))
    assert carried(example.effects["address"]) == game()
    before = example.do("jump", 2).do("forward").html
    assert example.reload().html == before != example.do("back").html
