"""Changing the cards that a seat cannot see changes nothing on its screen."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cribengine.rules.cards import DECK
from cribengine.rules.errors import CribbageError
from cribengine.rules.record import write_deal
from cribengine.widgets.game.sitting import Sitting
from tests.rules.cases import RULE_SETS, random_record
from tests.widgets.playing import Player


def hidden_from(seat, steps):
    """The cards of this deal that have not been face up for a seat, or with None for everyone."""
    game = steps[-1].after
    seen = {card for step in steps for event in step.events for card in event.cards}
    own = () if seat is None else game.dealt[seat]
    return [card for card in (*sum(game.dealt, ()), *game.extra) if card not in {*seen, *own}]


def redealt(game, hidden, rng):
    """The same position with each hidden card changed for one from the deck."""
    used = {*sum(game.dealt, ()), *game.extra, game.starter}
    new = dict(
        zip(hidden, rng.sample([c for c in DECK if c not in used], len(hidden)), strict=True)
    )

    def changed(cards):
        return tuple(new.get(card, card) for card in cards)

    dealt, discards = tuple(map(changed, game.dealt)), tuple(map(changed, game.discards))
    return replace(game, dealt=dealt, discards=discards, extra=changed(game.extra))


def stopped(record, steps, game):
    deals = (*record.deals[: steps[-1].deal], write_deal(game))
    return Sitting.resume(replace(record, deals=deals), 1, len(steps))


def screens(sitting, uncover):
    """All that reaches the reader from the table, More, Share, the story and their own move."""
    player, shown = Player(stored={"game": json.dumps(sitting.to_json())}), []

    def look(_=None):
        effects = {name: it for name, it in player.effects.items() if name != "save"}
        shown.append((player.html, player.said, effects))

    look()
    for tap in (("screen", "more"), ("share",), ("story",), ("recount", 1), ("leave",)):
        look(player.do(*tap))
    if uncover and player.stage == "handover":
        look(player.do("next"))
    if player.stage in ("discard", "play"):
        look(player.tap(player.find("data-move")[0]))
    return shown


@pytest.mark.slow(4)
@pytest.mark.parametrize("name", RULE_SETS)
@settings(max_examples=12)
@given(
    seed=st.integers(0, 10**6),
    place=st.integers(0, 60),
    passed=st.booleans(),
    uncover=st.booleans(),
)
def test_hidden_cards_change_nothing_that_is_shown_said_or_shared(
    name, seed, place, passed, uncover
):
    rng, rules = random.Random(seed), RULE_SETS[name]
    seat = rng.randrange(rules.players)
    seats = tuple("person" if passed or each == seat else "easy" for each in range(rules.players))
    record = replace(random_record(rules, rng), seats=seats, number=None)
    so_far = list(record.steps())[: place + 1]
    steps = [step for step in so_far if step.deal == so_far[-1].deal]
    game = steps[-1].after
    if passed:
        seat = game.turn if uncover and game.phase in ("discard", "play") else None
    hidden = hidden_from(seat, steps)
    assume(hidden and game.winner is None)
    real = stopped(record, steps, game)
    for _ in range(50):  # a go that has been said rules out some cards
        try:
            other = stopped(record, steps, redealt(game, hidden, rng))
        except CribbageError:
            continue
        if [step.events for step in other.steps] == [step.events for step in real.steps]:
            break
    else:
        assume(False)
    assert other.record != real.record
    assert screens(other, uncover) == screens(real, uncover)
