"""The coach: what to do and why, and what a choice costs. It sees only what the player sees.

For most of a standard game it weighs choices in points, and near the finish by the chance of
winning. In the other ways to play, and for a skunk, it takes the expert's order.
"""

from functools import lru_cache

from cribengine.messages import Message, gettext
from cribengine.rules.cards import Cards, labels, without
from cribengine.rules.errors import CribbageError
from cribengine.rules.match import skunk_level
from cribengine.rules.play import LIMIT, check_fits, playable, score_play
from cribengine.rules.view import View
from cribengine.strategy.bots import choose_discard
from cribengine.strategy.certain import winning_cards
from cribengine.strategy.plays import PlayOption
from cribengine.strategy.skunks import cards_of
from cribengine.teaching.coaching import discard_words, play_words
from cribengine.teaching.coaching.advice import (
    COSTLY_CHANCE,
    COSTLY_DISCARD,
    COSTLY_PLAY,
    SAME,
    SAME_CHANCE,
    Advice,
    Verdict,
    is_discard,
    near_end,
    said,
)
from cribengine.teaching.coaching.amounts import about, percent
from cribengine.teaching.coaching.weighing import (
    Rated,
    Weighing,
    analysed,
    chance_of,
    option_for,
    ranked,
    weigh,
)

__all__ = [
    "Advice",
    "Verdict",
    "analysed",
    "cards_of",
    "chance_of",
    "hint",
    "judge",
    "near_end",
    "option_for",
    "ranked",
]

LONG_SHOT = 0.05
BOARD_PLAY = 1.5  # the most points that it can be right to give up before the end is near
SAY_GO = Message("Each of your cards would pass %(limit)s, so say “go”.")

# Each is said of a throw, of a lead, and of any other card.
_ORDER = (
    Message("Throw %(cards)s."),
    Message("Lead the %(cards)s."),
    Message("Play the %(cards)s."),
)
_COSTS = (
    Message("Throwing %(cards)s costs %(amount)s."),
    Message("Leading the %(cards)s costs %(amount)s."),
    Message("Playing the %(cards)s costs %(amount)s."),
)
_CUTS = (
    Message("Throwing %(cards)s cuts your chance of winning from %(best)s to %(chance)s."),
    Message("Leading the %(cards)s cuts your chance of winning from %(best)s to %(chance)s."),
    Message("Playing the %(cards)s cuts your chance of winning from %(best)s to %(chance)s."),
)
_UNSUITED = (
    Message("Throwing %(cards)s does not suit these scores."),
    Message("Leading the %(cards)s does not suit these scores."),
    Message("Playing the %(cards)s does not suit these scores."),
)


def hint(view: View) -> Advice:
    """The cards to throw, or the card to lay, and why. No cards means go."""
    fits = playable(view.hand, view.pile)
    if not fits:
        return Advice((), SAY_GO(limit=LIMIT))
    if _is_forced(view):
        cards, why = fits[:1], play_words.forced(view)
    elif cards := _winners(view)[:1]:
        why = play_words.wins(view, cards[0], named=False)
    else:
        weighing = weigh(view)
        cards, why = weighing.best.cards, _why_best(weighing)
    return Advice(cards, said(_of(view, _ORDER, cards), why))


def judge(view: View, cards: Cards) -> Verdict:
    """How good it is to throw or lay `cards`. The words suit the moment before, or after."""
    _check(view, cards)
    if _is_forced(view):
        return Verdict("best", 0.0, play_words.forced(view))
    if _winners(view):
        return _judge_by_winning(view, cards)
    weighing = weigh(view)
    best, chosen = weighing.best, weighing.choice(cards)
    cost, lost = max(best.net - chosen.net, 0.0), best.worth - chosen.worth
    dear = cost >= (COSTLY_DISCARD if is_discard(view) else COSTLY_PLAY)
    if lost >= COSTLY_CHANCE and weighing.chances:
        chances = {"best": percent(best.worth), "chance": percent(chosen.worth)}
        unquoted = weighing._replace(chances=False)  # the reason need not give them again
        return _corrected(unquoted, chosen, _of(view, _CUTS, cards, **chances))
    if dear and (excuse := _excuse(weighing, chosen, cost)):
        return Verdict("fine", cost, excuse)
    if dear:
        return _corrected(weighing, chosen, _of(view, _COSTS, cards, amount=about(cost)))
    if lost >= COSTLY_CHANCE:
        return _corrected(weighing, chosen, _of(view, _UNSUITED, cards))
    return _praised(weighing, chosen, cost)


def _of(view: View, messages: tuple[Message, ...], cards: Cards, **values: str) -> str:
    throw, lead, play = messages
    if is_discard(view):
        return throw(cards=labels(cards), **values)
    return (play if view.pile else lead)(cards=cards[0].definite_label, **values)


def _check(view: View, cards: Cards) -> None:
    wanted = view.rules.thrown if is_discard(view) else 1
    if len(cards) != wanted or len(without(view.hand, cards)) != len(view.hand) - wanted:
        if wanted == 1:
            raise CribbageError(gettext("Choose one card from your hand."))
        raise CribbageError(gettext("Choose two cards from your hand."))
    if not is_discard(view):
        check_fits(cards[0], view.pile)


def _is_forced(view: View) -> bool:
    return not is_discard(view) and len({card.rank for card in playable(view.hand, view.pile)}) == 1


@lru_cache(maxsize=4)
def _winners(view: View) -> Cards:
    """Cards that are certain to win, in any way of playing. They outrank every other reason."""
    return () if is_discard(view) else winning_cards(view)


def _judge_by_winning(view: View, cards: Cards) -> Verdict:
    if play_words.is_sure_to_win(view, cards[0]):
        return Verdict("best", 0.0, play_words.wins(view, cards[0]))
    winner = _winners(view)[0]
    more = score_play((*view.pile, winner)).total - score_play((*view.pile, *cards)).total
    return Verdict("costly", max(more, 0), play_words.wins(view, winner), (winner,))


def _why_best(weighing: Weighing) -> str:
    if is_discard(weighing.view):
        why = discard_words.explain(weighing)
    else:
        why = play_words.explain(weighing, weighing.best)
    chance = percent(weighing.best.worth)
    if not weighing.chances or chance in why:
        return why
    return said(why, gettext("Chance of winning: %(chance)s.", chance=chance))


def _corrected(weighing: Weighing, chosen: Rated, opening: str) -> Verdict:
    words = discard_words if is_discard(weighing.view) else play_words
    best, (why, instead) = weighing.best, words.fault(weighing, chosen)
    return Verdict(
        "costly", max(best.net - chosen.net, 0.0), said(opening, why), best.cards, instead
    )


def _excuse(weighing: Weighing, chosen: Rated, cost: float) -> str:
    """Why the points that a choice gives up do not matter, if they do not."""
    if weighing.chances and not _every_point_counts(weighing, chosen):
        return gettext(
            "It gives up %(amount)s, but leaves your chance of winning much the same (%(chance)s).",
            amount=about(cost),
            chance=percent(chosen.worth),
        )
    by_points = chosen.option and not (weighing.chances or weighing.race)
    if by_points and cost < BOARD_PLAY and _suits_the_board(weighing, chosen):
        return gettext(
            "Well judged. It gives up %(amount)s, but at these scores it wins more games.",
            amount=about(cost),
        )
    return ""


def _every_point_counts(weighing: Weighing, chosen: Rated) -> bool:
    """In a game that is all but lost: points may save a skunk, or be most of what hope is left."""
    view, best = weighing.view, weighing.best.worth
    skunked = skunk_level(view.rules, view.scores[view.seat]) > 0
    return best < LONG_SHOT and (skunked or best - chosen.worth > max(best / 2, SAME_CHANCE))


def _suits_the_board(weighing: Weighing, chosen: Rated) -> bool:
    """Whether the expert, who always watches the scores, would choose the same."""
    view = weighing.view
    if isinstance(chosen.option, PlayOption):
        return chance_of(chosen.option) >= chance_of(analysed(view, True)[0]) - 1e-9
    return abs(weighing.choice(choose_discard(view, "expert")).net - chosen.net) < 1e-9


def _praised(weighing: Weighing, chosen: Rated, cost: float) -> Verdict:
    """The verdict on a choice that costs little or nothing."""
    if cost < SAME and weighing.best.worth - chosen.worth < SAME_CHANCE:
        return Verdict("best", 0.0, said(gettext("The best choice."), _merits(weighing, chosen)))
    if weighing.chances:
        text = gettext(
            "Good. Your chance of winning is %(chance)s, and nothing else does much better.",
            chance=percent(chosen.worth),
        )
    elif cost < SAME:
        text = gettext("Good for points, though another choice suits the scores better.")
    elif cost < COSTLY_PLAY:
        text = said(gettext("Good: very close to the best."), _merits(weighing, chosen))
    else:
        text = said(gettext("Good: within a point of the best."), _merits(weighing, chosen))
    return Verdict("fine", cost, text)


def _merits(weighing: Weighing, chosen: Rated) -> str:
    if is_discard(weighing.view):
        return discard_words.merits(weighing, chosen)
    return play_words.explain(weighing, chosen)
