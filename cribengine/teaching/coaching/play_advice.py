"""The whole answer to “what shall I play?”, for its page and its command."""

from typing import NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import count_of
from cribengine.rules.play import LIMIT
from cribengine.rules.position import Position
from cribengine.rules.view import View
from cribengine.strategy import skunks
from cribengine.strategy.plays import PlayOption, analyse_plays
from cribengine.teaching.coaching import play_words
from cribengine.teaching.coaching.advice import near_end
from cribengine.teaching.coaching.coach import SAY_GO
from cribengine.teaching.coaching.weighing import Rated, Weighing, of_options

_NO_CHOICE = {
    "go": SAY_GO,
    "wait": Message("It is their turn. Add the card that they lay."),
    "out": Message("You have laid all four of your cards."),
}


def no_choice(following: str) -> str:
    """What to say of a position whose `next` is not to lay a card."""
    return _NO_CHOICE[following](limit=LIMIT)


class Weighed(NamedTuple):
    option: PlayOption
    reason: str


def weighed(view: View) -> list[Weighed]:
    """Every card that fits, the expert's own first."""
    race = skunks.skunk_race(view)
    options = skunks.analyse_plays_for(view, race) if race else analyse_plays(view)
    weighing = of_options(view, options, chances=near_end(view), race=race)
    reasons = [_reason(weighing, choice) for choice in weighing.choices]
    return list(map(Weighed, options, reasons))


def _reason(weighing: Weighing, choice: Rated) -> str:
    view, (card,), (best,) = weighing.view, choice.cards, weighing.best.cards
    if play_words.is_sure_to_win(view, card):
        return play_words.wins(view, card)
    if play_words.is_sure_to_win(view, best):
        return gettext("It passes up a sure win.")
    if all(each.cards[0].rank == card.rank for each in weighing.choices):
        return play_words.forced(view)
    if card.rank == best.rank:
        return play_words.explain(weighing, choice)
    return play_words.runner_up(weighing, choice)


def assumptions(position: Position, scored: bool) -> list[str]:
    """All that the answer takes for granted, so that the player can put it right."""
    view, notes = position.view, []
    if position.stuck_at:
        stuck = Message(
            "This takes it that they could not play at %(count)s. If they laid a card, add it."
        )
        notes.append(stuck(count=position.stuck_at))
    if laid := position.doubtful:
        yours = Message(
            "The %(card)s that made %(count)s is taken to be yours. "
            "If it was not, put “go” before it."
        )
        theirs = Message(
            "The %(card)s that made %(count)s is taken to be theirs. "
            "If it was not, put “go” before it."
        )
        doubt = yours if laid.seat == view.seat else theirs
        notes.append(doubt(card=laid.card.definite_label, count=count_of(laid.pile)))
    if scored and position.next == "lay" and not view.starter:
        notes.append(
            gettext("Without the starter, the chance of winning is only rough: add it if you can.")
        )
    return notes
