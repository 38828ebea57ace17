"""Whatever is done at one device, no card is drawn or said for someone with no right to it.

The rights are worked out here, from the stored game and from what the players have tapped.
"""

import random
import re

import pytest

from tests.widgets.playing import Player

NAMES = ("Ann", "Bob", "Cat", "Dan")
TABLES = {
    "two": {"seat1": "person"},
    "two and the computer": {"players": "3", "seat2": "person"},
    "muggins": {"seat1": "person", "counting": "muggins"},
    "alone": {},
    "four": {"players": "4", "seat1": "person", "seat2": "person", "seat3": "person"},
    "five-card": {"seat1": "person", "length": "five-card"},
    "three, counting": {"players": "3", "seat1": "person", "seat2": "person", "counting": "self"},
}
# What someone may do while holding the device, and still be known to hold it.
IN_HAND = {"card", "discard", "hint", "sure", "rethink", "go", "think", "muggins", "undo", "redo"}
# Taps that can arrive late, when their control has gone.
STRAY = ("next", "hint", "think", "undo", "redo", "leave", "away", "story", "share", "all", "go")
NEW_GAMES = ("start", "rematch", "same-cards", "step-up", "file", "export", "type", "usual")
WELCOME = re.compile(r'<div class="crib-welcome.*?</div>', re.DOTALL)


class Tab:
    """One tab, and who has said that they hold the device since it was last put down."""

    def __init__(self, stored):
        self.player, self.holder = Player(stored=stored), None

    def do(self, name, value=""):
        player = self.player
        called = re.search(r"Pass the device to (\w+)", player.text)
        stale = player.stored != player.seen
        player.do(name, value, screen=player.state["screen"])
        if called and name == "next":
            self.holder = NAMES.index(called[1])
        elif stale or not (name in IN_HAND or player.refused):
            self.holder = None
        if self.holder not in to_choose(player.sitting.game):
            self.holder = None

    def act(self, rng):
        chance, player = rng.random(), self.player
        controls = [c for c in player.find("data-do") if c["data-do"] not in NEW_GAMES]
        moves = [c for c in controls if "data-move" in c]
        if chance < 0.05:
            return self.do(rng.choice(("follow", "open")))
        if chance < 0.12:
            return self.do(rng.choice(STRAY))
        if chance > 0.4 and player.find("data-then"):
            return self.do("think")
        if chance > 0.4 and moves:
            controls = moves
        else:  # each action is as likely as another, however many buttons it has
            name = rng.choice(sorted({control["data-do"] for control in controls}))
            controls = [control for control in controls if control["data-do"] == name]
        control = rng.choice(controls)
        return self.do(control["data-do"], control.get("data-value", ""))


def to_choose(game):
    """The seats that have cards to choose from now."""
    if game.phase == "discard":
        return [seat for seat, thrown in enumerate(game.discards) if not thrown]
    return [game.turn] if game.phase == "play" else []


def given_away(player, cards):
    """Those of some cards that are drawn, named or spoken."""
    output = " ".join((WELCOME.sub("", player.html), player.said, player.effects.get("speak", "")))
    codes = " ".join(re.findall('data-(?:card|value|for)="(.*?)"', output)).split()
    return [c for c in cards if str(c) in codes or c.label in output or c.name in output.lower()]


@pytest.mark.slow(3)
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("seed", range(2))
def test_no_card_reaches_someone_who_has_no_right_to_it(table, seed):
    rng, stored = random.Random(f"{table} {seed}"), {}
    first = Player(stored=stored).do("help", "warn=on")
    first.seed = rng.randrange(10**6)
    first.do("start", **TABLES[table], **{f"name{n}": name for n, name in enumerate(NAMES)})
    tabs, turned_up, hands_seen = [Tab(stored)], {}, 0
    for _ in range(250):
        if rng.random() < 0.03:
            tabs = [tabs[-1], Tab(stored)]
        else:
            if rng.random() < 0.1:
                tabs.reverse()
            tabs[-1].act(rng)
        player = tabs[-1].player
        sitting = player.sitting
        if not sitting.steps or sitting.game.winner is not None:
            continue
        # A card that was laid and taken back has been seen by all.
        public = turned_up.setdefault(len(sitting.record.deals), set())
        public |= {card for step in sitting.steps for e in step.events for card in e.cards}
        looking = sitting.people[0] if len(sitting.people) == 1 else tabs[-1].holder
        own = () if looking is None else sitting.game.dealt[looking]
        dealt = {*sum(sitting.game.dealt, ()), *sitting.game.extra}
        assert not given_away(player, dealt - public - set(own)), player.text
        if looking is None:
            assert not re.search("is-hint|starred|Are you sure", player.html + player.said)
        hands_seen += bool(given_away(player, set(own) - public))
    assert hands_seen > 10  # so the walk gets to the hands, and a card would be noticed
