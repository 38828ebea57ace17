"""Whole games between the computer's levels, for the coach to look over."""

from cribengine.rules.deck import deal_of, first_dealer
from cribengine.rules.game import Game
from cribengine.rules.moves import Claim, Discard, Go, Play, Show
from cribengine.rules.record import Record, write_deal
from cribengine.rules.ruleset import STANDARD
from cribengine.strategy.bots import choose_discard, choose_play


def played(number, rules=STANDARD, levels=("easy", "medium"), scores=None):
    """The record of game `number`, played to its end."""
    dealer = first_dealer(number, rules.players)
    game, deals = Game.new(rules, dealer, scores), []
    while game.phase != "over":
        if game.phase == "deal":
            move, cut = deal_of(number, len(deals), rules)
            deals.append(None)
        else:
            move = cut if game.phase == "cut" else _move(game, levels[game.turn % len(levels)])
        game, _ = game.apply(move)
        deals[-1] = write_deal(game)
    return Record(rules, dealer, tuple(deals), scores, number)


def _move(game, level):
    if game.phase == "discard":
        return Discard(game.turn, choose_discard(game.view(game.turn), level))
    if game.phase == "claim":
        return Claim(game.owed.score.total)
    if game.phase == "show":
        return Show()
    return Go() if Go() in game.legal_moves() else Play(choose_play(game.view(game.turn), level))


def decisions(record):
    """Each view from which cards were chosen, with the cards."""
    for step in record.steps():
        if isinstance(step.move, Discard):
            yield step.before.view(step.move.seat), step.move.cards
        elif isinstance(step.move, Play):
            yield step.before.view(step.before.turn), (step.move.card,)


def plays(numbers, **settings):
    """Each view from which a card was laid in these games."""
    views = (view for number in numbers for view, _ in decisions(played(number, **settings)))
    return [view for view in views if view.starter]
