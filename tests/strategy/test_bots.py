import random
from dataclasses import replace

import pytest

from cribengine import CribbageError
from cribengine.rules.cards import DECK, from_codes, to_codes, without
from cribengine.rules.moves import Discard, Play
from cribengine.rules.play import score_play
from cribengine.rules.ruleset import STANDARD, Rules
from cribengine.rules.view import View
from cribengine.strategy.bots import LEVELS, choose_discard, choose_play
from tests.strategy.positions import RULE_SETS, random_deal, random_turns, replayed, view_of

every_level = pytest.mark.parametrize("level", LEVELS)


def move(game, level):
    view = game.view(game.turn)
    if game.phase == "discard":
        return Discard(game.turn, choose_discard(view, level))
    return Play(choose_play(view, level))


@every_level
@pytest.mark.parametrize("name", RULE_SETS)
def test_every_move_is_legal(name, level):
    for seed in range(6):
        for game in random_deal(RULE_SETS[name], seed, within=8 if seed % 2 else None):
            assert move(game, level) in game.legal_moves()


def with_other_hidden_cards(game, rng):
    """The same position to the player on turn, or None if these cards could not have led to it."""
    laid = [card for _, card in game.played]
    known = [*game.dealt[game.turn], *laid, *game.extra, game.starter]
    hidden = list(without(DECK, known))
    rng.shuffle(hidden)
    swap = {card: card if card in known else hidden.pop() for hand in game.dealt for card in hand}
    dealt, discards = (
        tuple(tuple(map(swap.get, cards)) for cards in each) for each in (game.dealt, game.discards)
    )
    if game.phase == "discard":
        return replace(game, dealt=dealt, discards=discards)
    return replayed(game, dealt, discards)


@every_level
@pytest.mark.parametrize("name", ["standard", "three", "four", "five-card"])
def test_changing_the_hidden_cards_changes_no_choice(name, level):
    rng, compared = random.Random(1), 0
    for seed in range(5):
        for game in random_deal(RULE_SETS[name], seed):
            other = with_other_hidden_cards(game, rng)
            if other and other.dealt != game.dealt:
                assert move(other, level) == move(game, level)
                compared += 1
    assert compared > 20


@every_level
@pytest.mark.parametrize("name", ["standard", "stinkhole", "three", "four", "five-card"])
def test_a_card_that_wins_at_once_is_never_passed_up(name, level):
    chances = 0
    for game in random_turns(RULE_SETS[name], 60, within=4):
        view = game.view(game.turn)
        need = game.rules.target - game.scores[game.rules.side(game.turn)]
        winners = [m for m in game.legal_moves() if score_play((*view.pile, m.card)).total >= need]
        if winners:
            assert move(game, level) in winners
            chances += 1
    assert chances > 5


@every_level
def test_a_go_that_must_win_is_taken(level):
    # All four aces are in sight, so nothing can follow the nine.
    view = view_of("AC 9C AD", "TC *AH TD", scores=(120, 120), starter="AS")
    assert str(choose_play(view, level)) == "9C"


@every_level
def test_in_lowball_a_card_that_loses_at_once_is_avoided(level):
    view = view_of("5C 9D TH 2S", "TC", scores=(119, 0), rules=Rules(lowball=True))
    assert str(choose_play(view, level)) in ("9D", "2S")


def test_only_easy_forgets_whose_crib_it_is():
    def throws(level):
        hand = from_codes("2C 3D 7H 8S QC KD")
        views = (View(STANDARD, 0, dealer, (0, 0), hand) for dealer in (0, 1))
        return {to_codes(choose_discard(view, level)) for view in views}

    assert [len(throws(level)) for level in LEVELS] == [1, 2, 2]


def test_only_easy_leads_a_five():
    views = [view_of("5C 4D 9H QC", scores=(score, 0)) for score in range(0, 60, 3)]
    leads = {level: {str(choose_play(view, level)) for view in views} for level in LEVELS}
    assert [level for level in LEVELS if "5C" in leads[level]] == ["easy"]


@every_level
def test_bad_questions_are_refused(level):
    with pytest.raises(CribbageError, match="it is a go"):
        choose_play(view_of("9C 9D 8H", "TC *TD 5S"), level)
    with pytest.raises(CribbageError, match=r"\b6\b.*\b4\b"):
        choose_discard(view_of("9C 9D 8H 2C"), level)
    with pytest.raises(CribbageError, match=rf"\b{level}\?"):
        choose_play(view_of("9C 9D 8H 2C"), level + "s")
