"""Checked facts about the play, as sentences."""

from cribengine.messages import Message, gettext, ngettext
from cribengine.rules.card_names import a_rank
from cribengine.rules.cards import Card
from cribengine.rules.play import LIMIT, playable
from cribengine.rules.score import Score
from cribengine.rules.view import View
from cribengine.teaching.coaching import figure_words, play_reasons
from cribengine.teaching.coaching.advice import SAME, Fault, near_end, needs, said
from cribengine.teaching.coaching.amounts import any_of, how_often
from cribengine.teaching.coaching.facts import (
    Cornered,
    Danger,
    LowLead,
    Pegs,
    ShutsOut,
    Stranded,
    Trap,
    Unanswered,
)
from cribengine.teaching.coaching.play_checks import ByReply, stands
from cribengine.teaching.coaching.play_reasons import Reason
from cribengine.teaching.coaching.trial import trial
from cribengine.teaching.coaching.weighing import Rated, Weighing
from cribengine.teaching.counting.pegging import made, with_points
from cribengine.teaching.speech.spoken import listed, name_of


def explain(weighing: Weighing, choice: Rated) -> str:
    """What a card scores, and what puts it above its rival."""
    view, (card,) = weighing.view, choice.cards
    below, own = weighing.below(choice), scores(view, card)
    if tempting := _tempting(weighing, choice):
        (other,) = tempting.cards
        points = trial(view, other).laid.score.total
        kept = gettext(
            "The %(card)s would peg %(points)s now, but is better kept.",
            card=other.definite_label,
            points=points,
        )
        why = play_reasons.reason(view, choice, tempting)
        if why is None:
            return said(kept, figure_words.gap(weighing, choice, tempting))
        return said(kept, _worded(weighing, why, choice, tempting))
    rival = next((each for each in below if not choice.close_to(each)), None)
    if rival is None:
        run = play_reasons.unanswered(view, card)
        return said(_unanswered(view, run) if run and run.points else own, _as_good(below))
    why = play_reasons.reason(view, choice, rival)
    equals = _as_good(below[: below.index(rival)])
    if (own and equals) or (why and isinstance(why.fact, Pegs) and why.fact.card == card):
        return said(own, equals)
    if why is None:
        return said(own, figure_words.gap(weighing, choice, rival), equals or _warning(view, card))
    opening = "" if own else _opening(view, why, card, rival.cards[0])
    return said(own, opening, _worded(weighing, why, choice, rival), equals)


def fault(weighing: Weighing, worse: Rated) -> Fault:
    """The chief way in which a card falls short of the best. Its cost has just been given."""
    view, best = weighing.view, weighing.best
    why, card = play_reasons.reason(view, best, worse), best.cards[0]
    better = gettext("The %(card)s is better.", card=card.definite_label)
    if why is None:
        later = Message("The %(card)s works out better over the rest of the play.")
        return Fault(
            figure_words.for_a_skunk(weighing, best, worse) or later(card=card.definite_label)
        )
    words = _worded(weighing, why, best, worse)
    if why.lesser and not why.lesser.makes:  # it names both cards, and fills the line
        return Fault(words)
    if why.fact.card == card:
        return Fault(words if isinstance(why.fact, Pegs) else said(better, words))
    if isinstance(why.fact, Danger):
        return Fault(words, gettext("The %(card)s is safer.", card=card.definite_label))
    return Fault(words, better)


def runner_up(weighing: Weighing, choice: Rated) -> str:
    """What a card other than the best scores, and where it falls short."""
    view, best = weighing.view, weighing.best
    own = scores(view, choice.cards[0])
    if best.close_to(choice):
        close = gettext("It is about as good as the %(card)s.", card=best.cards[0].definite_label)
        return said(own, close)
    if play_reasons.reason(view, best, choice) is None:
        return said(own, figure_words.gap(weighing, best, choice))
    return said(own, fault(weighing, choice).why)


def forced(view: View) -> str:
    """Why there is no choice to make."""
    fits = playable(view.hand, view.pile)
    if len(fits) > 1:
        why = gettext("The suit makes no difference.")
    elif len(view.hand) == 1:
        why = gettext("It is your last card.")
    else:
        why = gettext("Nothing else fits within %(limit)s.", limit=LIMIT)
    if is_sure_to_win(view, fits[0]):
        return said(why, wins(view, fits[0], named=False))
    return said(why, scores(view, fits[0]))


def is_sure_to_win(view: View, card: Card) -> bool:
    """Whether it wins before anyone else can play, even if another card would do so sooner."""
    return not view.rules.avoids_points and trial(view, card).unanswered[-1].out


def wins(view: View, card: Card, *, named: bool = True) -> str:
    """For a card that is sure to win."""
    fact = play_reasons.pegs(view, card)
    if fact and fact.out and not _takes_go(fact.score):
        return _pegs(view, fact, named)
    if not named:
        return gettext("It is sure to win the game, before anyone else can lay a card.")
    return gettext(
        "The %(card)s is sure to win the game, before anyone else can lay a card.",
        card=card.definite_label,
    )


def scores(view: View, card: Card) -> str:
    """What a card is sure to peg. Empty if that is nothing."""
    fact = play_reasons.pegs(view, card)
    return _pegs(view, fact, named=False) if fact else ""


def _tempting(weighing: Weighing, choice: Rated) -> Rated | None:
    """A worse card that pegs more at once, which is the one that a player will ask about."""

    def points(each: Rated) -> int:
        return trial(weighing.view, each.cards[0]).laid.score.total

    richest = max(weighing.below(choice), key=points, default=choice)
    if weighing.view.rules.avoids_points or points(richest) <= points(choice):
        return None
    return richest


def _as_good(others: list[Rated]) -> str:
    cards = list({each.cards[0].rank: each.cards[0].definite_label for each in others}.values())
    if not cards:
        return ""
    return ngettext(
        "The %(cards)s is about as good.",
        "The %(cards)s are about as good.",
        len(cards),
        cards=listed(cards),
    )


def _opening(view: View, why: Reason, card: Card, rival: Card) -> str:
    """What leads up to a fact about the rival."""
    fact = why.fact
    if not isinstance(fact, Danger) or fact.card == card or not fact.makes or why.lesser:
        return ""
    if fact.makes.kind == "fifteen" and stands(view, LowLead(card), rival):
        return gettext("No card can make fifteen from a lead below 5.")
    return gettext("It is safer than the %(card)s.", card=rival.definite_label)


def _warning(view: View, card: Card) -> str:
    """No reason for a card, but what a player most needs to know of it."""
    fact = play_reasons.fatal(view, card)
    if fact is None or view.rules.avoids_points:
        return ""
    return gettext("Even so, %(reply)s would win it for them.", reply=_replies(view, fact))


def _worded(weighing: Weighing, why: Reason, better: Rated, worse: Rated) -> str:
    view, fact = weighing.view, why.fact
    words = _sentence(view, why, of_better=fact.card in better.cards)
    if view.rules.avoids_points or view.rules.sides > 2 or not near_end(view):
        return words
    # The scores are part of the reason where a reply ends the game, or points are given up.
    for_the_board = worse.net - better.net >= SAME
    mine, theirs = needs(view)
    defends = isinstance(fact, Danger) and (for_the_board or not fact.makes) and not why.lesser
    # To give up points and shut them out is defence too, unless the go is all that I need.
    if defends or (for_the_board and isinstance(fact, ShutsOut) and mine > 1):
        return said(gettext("They need %(points)s.", points=theirs), words)
    if for_the_board and fact.card in better.cards and not weighing.race:
        return said(gettext("You need %(points)s.", points=mine), words)
    return words


def _sentence(view: View, why: Reason, of_better: bool) -> str:
    match fact := why.fact:
        case Pegs():
            return _pegs(view, fact, named=True)
        case Unanswered():
            return _unanswered(view, fact)
        case Danger():
            return said(_danger(view, fact, odds=not why.lesser), _lesser(view, why.lesser))
        case Trap():
            return _trap(view, fact)
        case ShutsOut():
            return _shuts_out(view, fact)
        case Cornered():
            words = Message("After the %(card)s, %(reply)s would force you to score.")
        case Stranded() if of_better:
            words = Message("After the %(card)s, %(reply)s would leave you safely unable to play.")
        case Stranded():
            words = Message("After the %(card)s, %(reply)s would leave you unable to play.")
        case _:
            raise AssertionError(fact)
    return words(card=fact.card.definite_label, reply=_replies(view, fact))


def _replies(view: View, fact: ByReply) -> str:
    return any_of(play_reasons.to_name(trial(view, fact.card), fact.ranks))


def _takes_go(score: Score) -> bool:
    return score.combinations[-1].kind in ("go", "last-card")


def _pegs(view: View, fact: Pegs, named: bool) -> str:
    avoided, score = view.rules.avoids_points, fact.score
    if avoided and fact.out:
        words = Message("The %(card)s pegs %(points)s, for %(made)s, which loses the game.")
    elif avoided and named:
        words = Message("The %(card)s pegs %(points)s, for %(made)s, and points count against you.")
    elif fact.out and named:
        words = Message("The %(card)s makes %(score)s, which wins the game at once.")
    elif fact.out:
        words = Message("It makes %(score)s, which wins the game at once.")
    elif _takes_go(score) and named:
        words = Message("The %(card)s pegs %(points)s, for %(made)s.")
    elif _takes_go(score):
        words = Message("It pegs %(points)s, for %(made)s.")
    elif named:
        words = Message("The %(card)s makes %(score)s.")
    else:
        words = Message("It makes %(score)s.")
    values = {"points": score.total, "made": made(score), "score": with_points(score)}
    return words(card=fact.card.definite_label, **values)


def _unanswered(view: View, fact: Unanswered) -> str:
    if view.rules.avoids_points and fact.out:
        words = Message("Nobody can answer the %(card)s, so you must play on and lose the game.")
    elif view.rules.avoids_points:
        words = Message(
            "Nobody can answer the %(card)s, so you must play on and peg %(points)s in all."
        )
    elif fact.out:
        words = Message(
            "Nobody can answer the %(card)s, so you follow it with the %(then)s and win."
        )
    else:
        words = Message(
            "Nobody can answer the %(card)s, so you follow it with the %(then)s "
            "and peg %(points)s in all."
        )
    then = listed([card.definite_label for card in fact.then])
    return words(card=fact.card.definite_label, then=then, points=fact.points)


def _danger(view: View, fact: Danger, odds: bool) -> str:
    values = {"card": fact.card.definite_label, "reply": _replies(view, fact)}
    if view.rules.avoids_points and not fact.makes:
        return gettext("After the %(card)s, %(reply)s would lose them the game.", **values)
    if not fact.makes:
        return gettext("After the %(card)s, %(reply)s would win it for them.", **values)
    # Replies of different ranks may make runs of different lengths.
    values["made"] = gettext("a run") if fact.makes.kind == "run" else name_of(fact.makes)
    if view.rules.avoids_points:
        return gettext("After the %(card)s, %(reply)s would score %(made)s against them.", **values)
    if not odds:
        return gettext("After the %(card)s, %(reply)s would give them %(made)s.", **values)
    return gettext(
        "After the %(card)s, %(reply)s would give them %(made)s (%(often)s).",
        often=how_often(fact.chance),
        **values,
    )


def _lesser(view: View, fact: Danger | None) -> str:
    if fact is None:
        return ""
    return gettext(
        "After the %(card)s it takes %(reply)s, which is less likely.",
        card=fact.card.definite_label,
        reply=_replies(view, fact),
    )


def _trap(view: View, fact: Trap) -> str:
    if fact.next_count and fact.out and set(fact.ranks) == set(trial(view, fact.card).ranks):
        words = Message("Whatever they then lead, your %(answer)s wins the game.")
    elif fact.next_count and fact.out:
        words = Message("If they then lead %(reply)s, your %(answer)s wins the game.")
    elif fact.next_count:
        words = Message("If they then lead %(reply)s, your %(answer)s makes %(score)s.")
    elif fact.out:
        words = Message("If they play %(reply)s, your %(answer)s wins the game.")
    elif _takes_go(fact.score):
        words = Message("If they play %(reply)s, your %(answer)s pegs %(points)s, for %(made)s.")
    elif fact.ranks == (fact.card.rank,):
        words = Message("If they pair it, your %(answer)s makes %(score)s.")
    else:
        words = Message("If they play %(reply)s, your %(answer)s makes %(score)s.")
    score = fact.score
    values = {"points": score.total, "made": made(score), "score": with_points(score)}
    return words(reply=_replies(view, fact), answer=fact.answer.label, **values)


def _shuts_out(view: View, fact: ShutsOut) -> str:
    room = LIMIT - fact.reached
    if view.rules.avoids_points:
        words = Message("The %(card)s makes the count %(count)s, and may leave you with the go.")
    elif room == 1:
        words = Message("At %(count)s only an ace fits, so they must say go %(often)s.")
    else:
        words = Message("At %(count)s only %(rank)s or lower fits, so they must say go %(often)s.")
    often = how_often(fact.chance)
    return words(card=fact.card.definite_label, count=fact.reached, rank=a_rank(room), often=often)
