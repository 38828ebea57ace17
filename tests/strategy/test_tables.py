"""A sample of each table, worked out again by its generator."""

import gzip
import random
import subprocess
import sys

import numpy as np
import pytest

from cribengine import CribbageError
from cribengine.strategy import openings as stored_openings
from cribengine.strategy import store
from cribengine.strategy.habits import STAGES, TRAITS
from cribengine.strategy.ranks import KEPT, numbered
from scripts.tables import discarding, fitting, layout, openings, outcomes, selfplay, training
from scripts.tables.arrays import DEALER, PONE, show_table
from scripts.tables.pegging import MOST, make_space

HANDS = list(numbered(KEPT))


def stored(name, like):
    """A table as it ships, with the type and the leading axes of `like`."""
    return np.frombuffer(store.read_bytes(name), like.dtype).reshape(*like.shape[:-1], -1)


def floats(name, rows=2):
    return np.array(store.read_floats(name)).reshape(rows, -1)


@pytest.fixture(scope="module")
def steps():
    return layout.read_steps()


@pytest.fixture(scope="module")
def rates():
    return discarding.Rates(floats("keeps"), floats("throws"), floats("cribs"))


@pytest.fixture(scope="module")
def space():
    return make_space(floats("habits", STAGES))


def test_the_show():
    assert store.read_bytes("show") == show_table().tobytes()


def test_keeps_throws_and_cribs(steps, rates):
    before = discarding.even_rates()._replace(throw=steps.throw_rates)
    again = training.discard_rates(before, steps.pegging, training.ROUNDS - 1)
    for made, kept in zip(again, rates, strict=True):
        np.testing.assert_allclose(made, kept, rtol=1e-5)


@pytest.mark.slow
def test_leads_replies_and_dealing(space, rates):
    sample = random.Random(1).sample(range(len(HANDS)), 12)
    rows = [openings.solve_hand(space, rates.keep, hand, (PONE, DEALER)) for hand in sample]
    made = layout.pegging_tables(openings.Openings(*map(np.stack, zip(*rows, strict=True))))
    for name, table in made.items():
        # Another machine may round the last digit the other way.
        np.testing.assert_allclose(stored(name, table)[..., sample], table.astype(int), atol=1)


def test_wins_race_and_hands(steps):
    for name, table in layout.game_tables(steps.tallies).items():
        np.testing.assert_allclose(stored(name, table), table.astype(int), atol=1)


@pytest.fixture(scope="module")
def fresh_play(request, space, rates, steps):
    if not request.config.getoption("thorough"):
        pytest.skip("self-play is slow to compile: use --thorough")
    leads, replies = np.zeros((len(HANDS), KEPT, 2, MOST)), np.zeros((len(HANDS), 13, KEPT, 2))
    for row, hand in enumerate(HANDS):
        for choice, pegs in enumerate(stored_openings.leads(hand).values()):
            leads[row, choice, :, : store.PEG_LIMIT + 1] = pegs
        for led in range(13):
            means = list(stored_openings.replies(hand, led + 1).values())
            replies[row, led, : len(means)] = means
    player = selfplay.searcher(space, rates.keep, openings.Openings(leads, replies, leads[:, 0]))
    return player, discarding.deal(4000, rates, steps.pegging, seed=1)


@pytest.mark.slow
def test_the_habits_explain_fresh_play_as_well_as_a_new_fit(fresh_play):
    player, deals = fresh_play
    log = training.watch([player], deals)
    kept, new, guess = (
        fitting.log_likelihood(weights.reshape(STAGES, TRAITS), log)
        for weights in (floats("habits"), fitting.fit(log), fitting.first_guess())
    )
    assert kept - guess > 0.75 * (new - guess) > 0


def test_the_tallies_are_those_of_fresh_play(fresh_play, steps):
    player, deals = fresh_play
    fresh = outcomes.tally(deals, selfplay.play(deals, player, player))
    for name in ("pone_first", "pone_pegs_first"):
        shares = [getattr(each, name) / each.totals.sum() for each in (fresh, steps.tallies)]
        np.testing.assert_allclose(*shares, atol=0.035)


def test_the_tables_are_small():
    sizes = [len(gzip.compress(path.read_bytes())) for path in layout.FOLDER.iterdir()]
    assert 0 < sum(sizes) < 500_000


def test_a_table_is_read_only_when_it_is_needed():
    program = """
import pkgutil
read = pkgutil.get_data
pkgutil.get_data = lambda package, path: print(path) or read(package, path)
from cribengine.strategy import book, bots, discards, plays, winning
winning.win_chance(0, 0, dealer=True)
"""
    done = subprocess.run(
        [sys.executable, "-c", program],
        capture_output=True,
        text=True,
        cwd=layout.FOLDER.parents[2],
    )
    assert done.stdout.split() == ["tables/wins.bin"]


def test_a_table_from_another_version_is_refused(monkeypatch):
    monkeypatch.setattr("pkgutil.get_data", lambda *_: b"CRIB\x02\x00\x00\x00")
    with pytest.raises(CribbageError, match="another version"):
        store.read_bytes("newer")
