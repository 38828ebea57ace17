"""Over whole games, a screen reader hears each thing once. Here the wording is the point."""

import re
from collections import Counter

import pytest

from cribengine.rules.cards import DECK
from cribengine.rules.ruleset import Rules
from tests.widgets.playing import Player

# What tells of each kind of event. A card's place in a deal is unique, so it is named.
SIGNS = {
    "play": r"lays? the ({})".format("|".join(card.name for card in DECK)),
    "starter": r"The starter is",
    "say-go": r"says? “go”:",
    "go": r"for the go",
    "last-card": r"for laying the last card",
    "show": r"(?:hand|crib) (?:scores|is turned up)",
    "claim": r"claims? (?:\d|nothing)",
    "muggins": r"Muggins! ",
    "over-claim": r"over-claimed",
}


def happened(steps):
    events = [event for step in steps for event in step.events]
    kinds = Counter("show" if e.kind in ("hand", "crib") else e.kind for e in events)
    laid = [e.cards[-1].name for e in events if e.kind == "play"]
    return {kind: kinds[kind] for kind in SIGNS}, laid


def heard(said):
    kinds = {kind: len(re.findall(sign, said)) for kind, sign in SIGNS.items()}
    return kinds, re.findall(SIGNS["play"], said)


@pytest.mark.slow(2)
@pytest.mark.parametrize("style", ["guided", "brisk"])
@pytest.mark.parametrize("way", ["", "four", "muggins", "self-count", "pass-and-play"])
def test_no_event_is_announced_twice_or_never(style, way):
    player, said, steps = Player(game=11, way=way, style=style, house=Rules(target=61)), {}, {}
    while player.stage != "over":
        if player.offers("muggins") and player.random.random() < 0.5:
            player.do("muggins")
        else:
            player.move()
        deal = len(player.sitting.record.deals)
        said.setdefault(deal, []).append(player.said)
        steps[deal] = player.sitting.steps
    for deal, lines in said.items():
        assert heard(" ".join(lines)) == happened(steps[deal])
    whole = " ".join(line for lines in said.values() for line in lines)
    assert len(re.findall(r"It ends ", whole)) == len(re.findall(r" wins?!", whole)) == 1


@pytest.mark.parametrize("style", ["guided", "brisk"])
def test_the_hand_is_read_once_as_it_is_dealt_and_the_scores_as_they_change(style):
    player = Player(game=7, style=style).until("discard")
    assert all(card.name in player.said for card in player.sitting.game.hand(0))
    assert player.do("think").said == ""  # the computer's discard
    for _ in range(40):
        before = player.scores
        mine, theirs = player.move().scores
        told = re.findall(r"You (\d+), \w+ (\d+)\.", player.said)
        assert told == ([] if [mine, theirs] == before else [(str(mine), str(theirs))])


def test_coming_back_to_the_table_describes_it_afresh():
    player = Player(game=7, style="brisk").until("shown")
    assert heard(player.do("screen", "more").do("leave").said)[0]["show"] == 3
