"""Why one card is better to lay than another, read from the analysis of that position.

Each reason is a whole sentence, or "" if it does not apply.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cribengine.rules.cards import KING, Card, count_of, rank_plural, without
from cribengine.rules.play import LIMIT, playable, score_play
from cribengine.rules.score import Combination
from cribengine.rules.show import FIFTEEN
from cribengine.rules.view import View
from cribengine.strategy.plays import PlayOption, Reply
from cribengine.teaching.coaching.advice import COSTLY_PLAY, Fault, plays_the_board
from cribengine.teaching.coaching.amounts import TEN_CARDS, any_of, how_often
from cribengine.teaching.play_reasons import scored
from cribengine.teaching.spoken import name_of

NOTICEABLE = 0.15  # a difference in their likely answer, in points, that is worth a word
LIKELY = 0.5
TEN_COMES = 0.3  # about the share of ten-cards in the deck


def unanswered(view: View) -> bool:
    """Whether nobody else can lay another card in this count."""
    kept = view.rules.dealt - view.rules.thrown
    theirs = sum(seat != view.seat for seat, _ in view.played)
    gone = bool(view.pile) and view.played[-1][0] == view.seat
    return gone or theirs == kept * (view.rules.players - 1)


def explain(
    view: View, option: PlayOption, options: Sequence[PlayOption], needs: Sequence[int]
) -> str:
    """What is good about a card. `needs` are mine and theirs, if the scores are what matters."""
    usual = max(options, key=lambda other: other.net)
    if needs and plays_the_board(usual.net - option.net, option.win - usual.win):
        return _board(view, option, usual, needs)
    richest = max(options, key=lambda other: (other.points, other.net))
    if option.points < richest.points and option.net >= richest.net:
        why = _danger(view, richest) if richest.risk > option.risk else _prospect(view, option)
        made = scored(view.pile, richest.card)
        return f"The {richest.card.label} makes {made}, but is better kept. {why}".strip()
    if not option.points:
        return _virtue(view, option, options)
    then = follow_up(view, option.card)
    topped = sum(reply.chance for reply in option.replies if reply.points > option.points)
    if not then and topped > 0.05:
        then = f"They top that {how_often(topped)}, a risk worth taking."
    return f"It makes {scored(view.pile, option.card)}. {then}".strip()


def fault(view: View, worse: PlayOption, better: PlayOption, needs: Sequence[int]) -> Fault:
    """The chief way in which `worse` falls short of `better`."""
    other = f"The {better.card.label}"
    if needs and better.net - worse.net < COSTLY_PLAY / 2:
        return Fault(f"{other} is better. {_board(view, better, worse, needs)}")
    missed, exposed = better.points - worse.points, worse.risk - better.risk
    if missed > 0 and missed >= exposed:
        return Fault(f"{other} makes {scored(view.pile, better.card)}.")
    prospect = _prospect(view, better, worse)
    if exposed > (max(NOTICEABLE, (better.net - worse.net) / 2) if prospect else NOTICEABLE):
        return Fault(_danger(view, worse), f"{other} is safer.")
    return Fault(f"{other} is better. {prospect or _saving(view, better, worse)}")


def _board(view: View, better: PlayOption, worse: PlayOption, needs: Sequence[int]) -> str:
    """Why the scores favour `better`, whatever it pegs on average."""
    mine, theirs = needs
    if better.points > worse.points:
        return f"You need {mine}, and it makes {scored(view.pile, better.card)} now."
    if better.risk < worse.risk - 0.05:
        return f"They need {theirs}, and it gives them less to score off."
    wins = f"It wins more often when you need {mine} and they need {theirs}."
    return _prospect(view, better, worse) or wins


def _virtue(view: View, option: PlayOption, options: Sequence[PlayOption]) -> str:
    """What commends a card that scores nothing."""
    count = count_of((*view.pile, option.card))
    riskiest = max(options, key=lambda other: other.risk)
    poorest = min(options, key=lambda other: other.net)
    if prospect := _prospect(view, option):
        return prospect
    if not unanswered(view):
        if not view.pile and count + 10 < FIFTEEN:
            return "No card can make fifteen from a lead below 5."
        if riskiest.risk > option.risk + NOTICEABLE and riskiest.net < option.net:
            return f"It is safer than the {riskiest.card.label}. {_danger(view, riskiest)}"
        if count_of(view.pile) < FIFTEEN < count:
            return "It takes the count past 15, so they cannot make fifteen."
    if option.net > poorest.net + NOTICEABLE:
        return _saving(view, option, poorest)
    if max(other.net for other in options) < poorest.net + 2 * NOTICEABLE:
        return "There is little to choose between your cards here."
    return ""


def _prospect(view: View, option: PlayOption, rival: PlayOption | None = None) -> str:
    """What a card leads to, after its own points, that its rival does not."""
    if follow := follow_up(view, option.card):
        return f"They cannot play. {follow}"
    if _takes_go(view, option) and (not rival or option.go > rival.go + 0.1):
        count = count_of((*view.pile, option.card))
        surely = "almost surely" if option.go > 0.95 else "probably"
        return f"At {count} they will {surely} have to say go."
    trap = _trap(view, option)
    return trap.words if not rival or trap.worth > _trap(view, rival).worth else ""


def _saving(view: View, option: PlayOption, rival: PlayOption) -> str:
    """Why the rival card is better kept than laid."""
    rest, saved = without(view.hand, [option.card]), rival.card
    if sum(card.rank == saved.rank for card in rest) > 1:
        return f"You keep your {rank_plural(saved.rank)} together, and may pair them later."
    if saved.value < option.card.value and count_of(view.pile) + option.card.value > FIFTEEN:
        return f"You save the lower {saved.label}, which may still fit for a go or {LIMIT}."
    return f"You save the {saved.label}, which has better chances later."


def _takes_go(view: View, option: PlayOption) -> bool:
    count = count_of((*view.pile, option.card))
    return option.go > LIKELY and count < LIMIT and not unanswered(view)


def follow_up(view: View, card: Card) -> str:
    """With nobody to answer, what my own next card does."""
    pile = (*view.pile, card)
    fits = playable(without(view.hand, [card]), pile)
    if not unanswered(view) or not fits:
        return ""
    then = max(fits, key=lambda other: score_play((*pile, other)).total)
    made = scored(pile, then)
    return f"Your {then.label} then makes {made}." if made else f"Your {then.label} fits as well."


class _Trap(NamedTuple):
    worth: float  # its chance, times my points with any profit counted twice
    words: str


def _trap(view: View, option: PlayOption) -> _Trap:
    """A likely answer of theirs on which I would score at least as much."""
    pile, rest = (*view.pile, option.card), without(view.hand, [option.card])
    traps = [_ten_trap(view, option)]
    for reply in option.replies:
        answer = Card(reply.rank)
        bait = (
            "pair it" if answer.rank == option.card.rank else f"score with {any_of([answer.rank])}"
        )
        for card in playable(rest, (*pile, answer)):
            points = score_play((*pile, answer, card)).total
            if points >= reply.points and points * reply.chance > 2 * NOTICEABLE:
                words = f"If they {bait}, your {card.label} makes {scored((*pile, answer), card)}."
                traps.append(_Trap((2 * points - reply.points) * reply.chance, words))
    return max(traps, key=lambda trap: trap.worth)


def _ten_trap(view: View, option: PlayOption) -> _Trap:
    """A ten-card is the commonest answer: whether I then make fifteen or 31."""
    pile, ten = (*view.pile, option.card), Card(KING)
    if unanswered(view) or not playable([ten], pile) or any(r.rank >= 10 for r in option.replies):
        return _Trap(0, "")
    for card in without(view.hand, [option.card]):
        if count_of((*pile, ten, card)) in (FIFTEEN, LIMIT):
            made = scored((*pile, ten), card)
            return _Trap(2 * TEN_COMES, f"If they play a ten-card, your {card.label} makes {made}.")
    return _Trap(0, "")


def _danger(view: View, option: PlayOption) -> str:
    """Their most damaging kind of answer to a card."""
    pile, kinds = (*view.pile, option.card), dict[str, list[Reply]]()

    def chief(reply: Reply) -> Combination:
        return max(score_play((*pile, Card(reply.rank))).combinations, key=lambda c: c.points)

    for reply in option.replies:
        kinds.setdefault(chief(reply).kind, []).append(reply)
    kind, replies = max(kinds.items(), key=lambda one: sum(r.points * r.chance for r in one[1]))
    ranks = {reply.rank for reply in replies}
    if kind in ("fifteen", "thirty-one") and ranks <= TEN_CARDS:
        ranks = set(TEN_CARDS)
    made = "a run" if kind == "run" else name_of(chief(replies[0]))
    often = how_often(sum(reply.chance for reply in replies))
    return f"After the {option.card.label}, {any_of(ranks)} would give them {made} ({often})."
