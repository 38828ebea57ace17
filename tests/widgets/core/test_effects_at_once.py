"""The effects that a control carries are those that the engine would answer."""

import json

import pytest

from tests.widgets.driving import Example
from tests.widgets.playing import Player


def assert_carried_effects_are_the_engines(example):
    controls = example.find("data-effects")
    assert controls
    for control in controls:
        assert example.tap(control).effects == json.loads(control["data-effects"])


@pytest.mark.parametrize("kind", ["score", "discard", "links", "worksheet"])
def test_a_tools_share_and_print(kind):
    example = Example(kind)
    while example.find("data-then"):
        example.do("work")
    assert_carried_effects_are_the_engines(example)


def test_a_settled_plays_share():
    assert_carried_effects_are_the_engines(Example("dispute", query={"play": "K Q 6 go 3"}))


def test_a_games_share_at_the_table_and_afterwards():
    player = Player(game=7, way="short").until("over")
    for kind in ("replay", "review"):
        example = Example(kind, stored=dict(player.stored))
        while example.find("data-at-once"):
            example.do(example.find("data-then")[0]["data-then"])
        assert_carried_effects_are_the_engines(example)
    assert_carried_effects_are_the_engines(player.do("screen", "more"))
