from dataclasses import dataclass

import pytest

from cribengine.widgets import KINDS, kind
from cribengine.widgets.core.widget import Widget
from tests.widgets.driving import Example


def test_a_method_that_is_not_declared_cannot_pass_for_an_action():
    with pytest.raises(TypeError, match="on_offer"):

        @dataclass
        class Slip(Widget):
            def on_offer(self): ...


@pytest.mark.parametrize("name", ["setup", "state", "offered", "", "on_next"])
def test_only_declared_actions_can_be_asked_for(name):
    example = Example("way")
    before = example.state
    assert example.do(name).refused
    assert example.state == before


def test_a_template_that_names_an_unknown_action_fails(monkeypatch):
    monkeypatch.delitem(kind("show").ACTIONS, "step")
    with pytest.raises(LookupError, match="step"):
        Example("show")


@pytest.mark.parametrize("name", KINDS)
def test_a_value_of_the_wrong_type_is_refused_and_changes_nothing(name):
    example = Example(name)
    before = example.state
    for do, action in kind(name).ACTIONS.items():
        if action.read not in (None, str):
            assert example.do(do, "<b>").refused, do
            assert example.state == before


def test_an_aimed_action_counts_only_on_the_screen_it_was_made_on():
    example = Example("game", query={"game": "1", "way": "pass-and-play"})
    opening = example.state["screen"]
    assert not example.do("next", screen=opening).refused
    covered = example.state
    assert example.do("next", screen=opening).refused
    assert example.state == covered


def test_a_late_tap_on_a_control_that_has_gone_is_not_used_and_says_so():
    example = Example("count").do("claim", 3)
    claimed = example.state
    assert example.do("claim", 4, late=True).refused
    assert example.find("data-message")
    assert example.state == claimed
    assert not example.do("again", late=True).refused


def test_a_late_tap_is_drawn_as_any_other():
    late, prompt = (Example("finish").do("nearer", 0, late=late).html for late in (True, False))
    assert late == prompt


def test_what_was_typed_stands_even_if_the_tap_that_brought_it_is_refused():
    example = Example("score").do("light", 99, cards="5H 5C 5D JS 5S")
    assert example.refused
    assert example.total == 29


def test_text_that_cannot_be_read_stays_in_its_box_with_the_cause_until_it_is_mended():
    example = Example("discard").do("dealer", "false", mine="121", theirs="4").do("row", 1)
    assert [box["value"] for box in example.find("aria-invalid")] == ["121"]
    assert not example.do("type", mine="120").find("aria-invalid")
