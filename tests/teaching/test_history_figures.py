from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from cribengine.rules.cards import RANKS, from_codes
from cribengine.rules.record import Record
from cribengine.rules.show import rank_points
from cribengine.strategy.chances import mean
from cribengine.strategy.winning import hand_chances
from cribengine.teaching.hindsight.reveal import reveal
from cribengine.teaching.hindsight.review import SKILL, GameReview, review_deal
from cribengine.teaching.history import analysis, figures, habits
from cribengine.teaching.history.entry import entry_of
from cribengine.teaching.history.fairness import HAND_POINTS, fairness
from cribengine.teaching.practice.mistakes import Mistake
from cribengine.teaching.practice.progress import MOST_MISTAKES, Progress, read_progress
from cribengine.teaching.practice.skills import SKILLS
from scripts import averages
from tests.widgets.history.games import entry, finished


def ended(mine, theirs, level="easy"):
    game = entry(1, seats=("person", level))
    return game._replace(scores=[mine, theirs], winner=int(theirs > mine))


def test_results_and_streaks():
    games = [
        ended(121, 90),
        ended(121, 91),
        ended(121, 5),
        ended(90, 121, "expert"),
        ended(99, 121),
    ]
    assert figures.results_by_level(games) == {"easy": (3, 1, 2, 0), "expert": (0, 1, 0, 1)}
    assert figures.streaks(games) == (False, 2, 3, 2)


def test_a_game_is_summed_up_from_its_cards():
    first = {"hands": ["2C 9D AD 8D 2H 4H", "4C TD 5S 7S 6H QH"], "discards": ["2H 4H", "6H QH"]}
    first |= {"starter": "KS", "plays": "2C 4C 9D TD AD 5S 8D 7S"}
    last = {"hands": ["5C 5D 5H 10S js KD", "AC 2D 3H 7S 8S 9S"], "discards": ["TS KD", "8S 9S"]}
    data = {"format": 1, "dealer": 1, "scores": [117, 0], "seats": ["person", "easy"]}
    record = Record.from_json(data | {"deals": [first, last | {"starter": "JH"}]})
    game = entry_of(record, list(record.steps()), "2030-01-15", 0, "")
    # As pone: 2 for fifteen at the 9, and nothing in hand. Then his heels wins.
    assert (game.won, game.scored) == (True, [0, 0, 0, 0, 1, 2, 0, 0])
    assert game.dealt[1:6] == [3, 3, 1, 1, 1]
    assert game.whole().replay().dealt[0] == from_codes("5C 5D 5H TS JS KD")


@pytest.mark.parametrize("size", HAND_POINTS)
def test_what_chance_predicts_is_over_every_hand(size):
    hands = combinations_with_replacement(RANKS, size)
    ways = {hand: prod(comb(4, hand.count(rank)) for rank in set(hand)) for hand in hands}
    first, second = (
        sum(n * rank_points(hand) ** power for hand, n in ways.items() if n) / comb(52, size)
        for power in (1, 2)
    )
    assert HAND_POINTS[size] == pytest.approx((first, second - first**2), abs=1e-5)


def test_a_fair_deck_passes_a_stacked_one_does_not_and_repeats_count_once():
    games = [entry(number) for number in range(12)]
    fair = fairness(games)
    assert (fair.hands, fair.unusual) == (sum(game.deals for game in games), [])
    assert fair.counts["fives"][0].expected == pytest.approx(fair.hands * 6 / 13)
    assert fairness(games * 3) == fair
    stacked = [g._replace(dealt=[*g.dealt[:7], g.deals, *g.dealt[8:]]) for g in games]
    assert fairness(stacked).unusual == ["fives"]


def test_the_experts_hands_agree_with_the_tables():
    for role, (_, hand, _) in figures.EXPERT.items():
        usual = sum(mean(hand_chances(role == "dealer", rank)) for rank in RANKS) / len(RANKS)
        # A little lower, since a game's last deal is left out, and big hands end games.
        assert usual - 0.3 < hand < usual


@pytest.mark.slow
def test_the_experts_averages_are_what_the_script_measures(request):
    thorough = request.config.getoption("--thorough")
    # A hand's points vary by 4, and 60 games hold 500 of each role's: 0.5 is under three errors.
    games, within = (60, 0.5) if thorough else (10, 1)
    for role, points in averages.measure(games).items():
        assert points == pytest.approx(figures.EXPERT[role], abs=within)


@pytest.mark.parametrize(
    ("gave_up", "trend"),
    [
        ([3, 1] * 4, "too-few"),
        ([3, 1] * 5, "unclear"),
        ([3] * 5 + [1] * 5, "better"),
        ([1] * 5 + [3] * 5, "worse"),
        ([1.04] * 5 + [1.0] * 5, "unclear"),
    ],
)
def test_a_trend_must_stand_out_from_chance(gave_up, trend):
    assert figures.Form(gave_up, []).trend.verdict == trend


def test_the_findings_are_the_reviews_own():
    deals = reveal(finished(5, target=61, self_count=True).record)[:3]
    review = GameReview(deals, list(map(review_deal, deals)), 0)
    found = analysis.findings([analysis.look_at(deal, 0) for deal in deals])
    assert found.gave_up == round(-100 * sum(review.points(0, kind) for kind in SKILL))
    assert found.habits.keys() <= habits.HABITS.keys()


def test_the_costliest_habit_is_by_points_and_must_recur():
    game = entry(1)._replace(found=[0, 0, {"lead": [2, 100], "gift": [1, 300]}])
    assert habits.costliest([game]) is None
    assert habits.costliest([game] * 3) == (habits.HABITS["gift"], 3, 9, 3)
    assert habits.costliest([game._replace(found=[0, 0, {"count": [4, 0]}])]) is None
    assert {habit.skill for habit in habits.HABITS.values()} <= SKILLS.keys()


def test_a_slip_put_right_stays_right_and_makes_way_first():
    deal = analysis.lone_deal(reveal(finished(1).record)[0])
    due = Mistake("2030-01-15", deal, 1, "2030-01-16")
    here, there = (Progress(mistakes={"z": one}) for one in (due, due.after(True, "2030-01-16")))
    assert here.merged(there) == there.merged(here) == there
    there.mistakes |= {f"m{n}": due for n in range(MOST_MISTAKES)}
    assert list(read_progress(there.write()).mistakes.values()) == [due] * MOST_MISTAKES
