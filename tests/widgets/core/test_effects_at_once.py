"""The effects that a control carries are those that the engine would answer."""

import json

import pytest

from tests.widgets.driving import Example


def assert_carried_effects_are_the_engines(example):
    controls = example.find("data-effects")
    assert controls
    for control in controls:
        assert example.tap(control).effects == json.loads(control["data-effects"])


@pytest.mark.parametrize("kind", ["score", "discard", "dispute", "links", "worksheet"])
def test_a_tools_share_and_print(kind):
    example = Example(kind)
    while example.find("data-then"):
        example.do("work")
    assert_carried_effects_are_the_engines(example)
