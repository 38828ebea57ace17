"""The narrator: what happened in a game and why it scored, in a beginner's words.

`tell` writes a step down, and `aloud` gives what the players would say at the table.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import DECK, Card, count_of, labels
from cribengine.rules.game import Game
from cribengine.rules.match import match_winners, skunk_level, standing_after
from cribengine.rules.moves import Deal, Discard, Event
from cribengine.rules.record import Step
from cribengine.rules.ruleset import CAPTAINS_SIDE, PAIRS_SIDE, Rules
from cribengine.rules.score import Score
from cribengine.rules.view import Onlooker, Seen
from cribengine.teaching.counting.claims import explain_claim
from cribengine.teaching.counting.pegging import made
from cribengine.teaching.speech.cast import Cast
from cribengine.teaching.speech.spoken import (
    listed,
    multiple_run,
    number_word,
    points_text,
    sentence,
    spoken_count,
    spoken_play,
)

_MOST_SPOKEN = 6  # combinations: a longer spoken count would crowd the cards off a phone
_BY_LABEL = {card.label: card for card in DECK}
_LABEL = re.compile("|".join(_BY_LABEL))
_CALLS = {
    "say-go": Message("go", "call"),
    "go": Message("one for the go"),
    "last-card": Message("one for last card"),
}

# Each sentence as it is said to the player, and of anyone else.
_SENTENCES = {
    "deal": (
        Message("You deal %(dealt)s cards each."),
        Message("%(name)s deals %(dealt)s cards each."),
    ),
    "deal-to-crib": (
        Message("You deal %(dealt)s cards each, and one straight to the crib."),
        Message("%(name)s deals %(dealt)s cards each, and one straight to the crib."),
    ),
    "deal-short": (
        Message("You deal %(dealt)s cards each, but take only %(kept)s and throw none."),
        Message("%(name)s deals %(dealt)s cards each, but takes only %(kept)s and throws none."),
    ),
    "deal-short-pair": (
        Message(
            "You deal %(dealt)s cards each, but you and %(partner)s take only %(kept)s "
            "and throw none."
        ),
        Message(
            "%(name)s deals %(dealt)s cards each, but the dealer and %(partner)s take only "
            "%(kept)s and throw none."
        ),
    ),
    "discard": (
        Message("You give %(cards)s to the crib."),
        Message("%(name)s gives %(cards)s to the crib."),
    ),
    "discard-one": (
        Message("You give one card to the crib."),
        Message("%(name)s gives one card to the crib."),
    ),
    "discard-two": (
        Message("You give two cards to the crib."),
        Message("%(name)s gives two cards to the crib."),
    ),
    "three-for-last": (
        Message("You peg %(points)s to make up for not dealing first."),
        Message("%(name)s pegs %(points)s to make up for not dealing first."),
    ),
    "starter": (Message("The starter is %(cards)s."), Message("The starter is %(cards)s.")),
    "heels": (
        Message("The starter is a jack! You peg %(points)s as dealer, “for his heels”."),
        Message("The starter is a jack! %(name)s pegs %(points)s as dealer, “for his heels”."),
    ),
    "stuck-heels": (
        Message("You cannot peg his heels from the stinkhole."),
        Message("%(name)s cannot peg his heels from the stinkhole."),
    ),
    "stuck-go": (
        Message("You cannot peg a go from the stinkhole."),
        Message("%(name)s cannot peg a go from the stinkhole."),
    ),
    "play": (Message("You lay %(cards)s."), Message("%(name)s lays %(cards)s.")),
    "play-scoring": (
        Message("You lay %(cards)s and peg %(points)s, for %(made)s."),
        Message("%(name)s lays %(cards)s and pegs %(points)s, for %(made)s."),
    ),
    "say-go": (
        Message("You say “go”: any card would pass 31."),
        Message("%(name)s says “go”: any card would pass 31."),
    ),
    "go": (
        Message("You peg %(points)s for the go, having laid the last card that fits."),
        Message("%(name)s pegs %(points)s for the go, having laid the last card that fits."),
    ),
    "last-card": (
        Message("You peg %(points)s for laying the last card."),
        Message("%(name)s pegs %(points)s for laying the last card."),
    ),
    "hand-turned": (Message("Your hand is turned up."), Message("%(name)s’s hand is turned up.")),
    "crib-turned": (Message("Your crib is turned up."), Message("%(name)s’s crib is turned up.")),
    "hand": (Message("Your hand scores %(worth)s."), Message("%(name)s’s hand scores %(worth)s.")),
    "crib": (Message("Your crib scores %(worth)s."), Message("%(name)s’s crib scores %(worth)s.")),
    "hand-run": (
        Message("Your hand scores %(worth)s, with %(run)s for %(points)s."),
        Message("%(name)s’s hand scores %(worth)s, with %(run)s for %(points)s."),
    ),
    "crib-run": (
        Message("Your crib scores %(worth)s, with %(run)s for %(points)s."),
        Message("%(name)s’s crib scores %(worth)s, with %(run)s for %(points)s."),
    ),
    "hand-nineteen": (
        Message("Your hand scores no points. Players call that “nineteen”."),
        Message("%(name)s’s hand scores no points. Players call that “nineteen”."),
    ),
    "crib-nineteen": (
        Message("Your crib scores no points. Players call that “nineteen”."),
        Message("%(name)s’s crib scores no points. Players call that “nineteen”."),
    ),
    "claim-card": (
        Message("You lay %(cards)s and claim %(claimed)s."),
        Message("%(name)s lays %(cards)s and claims %(claimed)s."),
    ),
    "claim-hand": (Message("You claim %(claimed)s."), Message("%(name)s claims %(claimed)s.")),
    "muggins": (
        Message("Muggins! You take the %(points)s missed."),
        Message("Muggins! %(name)s takes the %(points)s missed."),
    ),
    "over-claim": (
        Message("You take the %(points)s over-claimed."),
        Message("%(name)s takes the %(points)s over-claimed."),
    ),
    "next-deal": (
        Message("That ends the deal. You deal next."),
        Message("That ends the deal. %(name)s deals next."),
    ),
}
_ENDINGS = (  # by `skunk_level`
    Message("It ends at once, %(final)s."),
    Message("It ends %(final)s, a margin called a skunk."),
    Message("It ends %(final)s, a margin called a double skunk."),
)
_WAYS_OWN_ENDINGS = {("seven-card", 1): Message("It ends %(final)s, a margin called a lurch.")}


class Line(NamedTuple):
    """A sentence or two, and the rule behind it: a key of `citations.ADDRESSES`, or nothing."""

    text: str
    rule: str = ""
    spoken: str = ""  # with its cards spelt out; left empty, `in_words` of the text


def in_words(text: str) -> str:
    """Finished text with a name for each card, since screen readers garble the suit symbols."""
    return _LABEL.sub(lambda found: _BY_LABEL[found[0]].name, text)


def read_out(lines: Iterable[Line]) -> str:
    """Lines as a screen reader should get them."""
    return " ".join(line.spoken or in_words(line.text) for line in lines if line.text)


def tell(
    step: Step | Seen,
    cast: Cast,
    *,
    face_up: bool = False,
    checked: bool = True,
    calls: bool = False,
    standing: tuple[int, ...] = (),
) -> list[Line]:
    """All that happened in one step, to the end of the game if it ended there.

    Args:
        step: The move, and what came of it.
        cast: Who is playing.
        face_up: Whether the reader may see every hand. Only then is a discard named.
        checked: Whether a claim may be set beside what the cards are worth.
        calls: Whether to quote what is said as each card is laid.
        standing: Each side's match points before this game.
    """
    lines = list(_dealing(step, cast, face_up))
    for event in step.events:
        if event.kind == "claim":
            in_show = bool(step.before.owed and is_show(step.before.owed))
            lines.append(_claimed(event, cast, in_show, checked))
        elif is_show(event):
            lines += _shown(event, cast)
        else:
            lines.append(_happened(event, cast))
        if calls and event.kind == "play":
            lines.append(_quoted(_call(event, cast.rules)))
    return lines if step.after.winner is None else lines + ending(step.after, cast, standing)


def watched(
    step: Step, cast: Cast, *, face_up: bool = True, standing: tuple[int, ...] = ()
) -> list[Line]:
    """`tell`, for an onlooker, who has no prompt to say where the step leaves the game."""
    game, lines = step.after, tell(step, cast, face_up=face_up, standing=standing)
    play_ended = bool(step.before.pile) and game.phase == "show"
    if game.winner is not None:
        lines.append(Line(headline(game, cast)))
    elif game.phase == "deal":
        lines.append(next_deal(game, cast))
    elif play_ended and any(map(game.hand, range(game.rules.players))):
        lines.append(Line(gettext("There is no second count. Cards still held count in the show.")))
    return lines


def aloud(steps: Iterable[Step | Seen]) -> str:
    """What the players would say at the table: "fifteen for two, one for last card"."""
    calls = (_call(event, step.after.rules) for step in steps for event in step.events)
    return ", ".join(filter(None, calls))


def _call(event: Event, rules: Rules) -> str:
    """Where players count for themselves, nothing is said that would count for them."""
    claims = rules.claims
    if event.stuck:
        return ""
    if event.kind == "play":
        count = number_word(count_of(event.cards))
        return count if claims else spoken_play(event.cards, event.score)
    if is_show(event):
        return "" if claims else spoken_count(event.score, nineteen=rules.shows_five)
    if event.kind == "starter":
        return gettext("two for his heels") if event.pegged else ""
    return _CALLS[event.kind]() if event.kind in _CALLS else ""


def _quoted(words: str) -> Line:
    return Line(gettext("“%(words)s.”", words=sentence(words)))


def _line(
    key: str, rule: str, cast: Cast, seat: int, cards: Sequence[Card] = (), **values: object
) -> Line:
    """One of the sentences, written and spoken from the same values."""
    names = listed([gettext("the %(card)s", card=card.definite_name) for card in cards])
    to_you, of_another = _SENTENCES[key]
    written = cast.about(seat, to_you, of_another, cards=labels(cards), **values)
    return Line(written, rule, cast.about(seat, to_you, of_another, cards=names, **values))


def is_show(event: Event) -> bool:
    """Whether an event is a hand or the crib being turned up."""
    return event.kind in ("hand", "crib")


def _rule_of(score: Score) -> str:
    return score.combinations[-1].rule if score.combinations else ""


def _dealing(step: Step | Seen, cast: Cast, face_up: bool) -> Iterator[Line]:
    match step.move:
        case Deal():
            yield _dealt(cast, step.after.dealer)
        case Discard(seat, cards) if face_up:
            yield _line("discard", "", cast, seat, cards)
        case Discard(seat, cards):
            yield _line("discard-one" if len(cards) == 1 else "discard-two", "", cast, seat)


def _dealt(cast: Cast, dealer: int) -> Line:
    rules = cast.rules
    sizes = {"dealt": number_word(rules.dealt), "kept": number_word(rules.kept)}
    if rules.thrown_by(dealer, dealer):
        return _line("deal-to-crib" if rules.from_deck else "deal", "", cast, dealer, (), **sizes)
    for seat in rules.seats_of(rules.side(dealer)):
        if seat != dealer:
            return _line("deal-short-pair", "", cast, dealer, (), partner=cast.names[seat], **sizes)
    return _line("deal-short", "", cast, dealer, (), **sizes)


def _happened(event: Event, cast: Cast) -> Line:
    """Any event but a show or a claim."""
    kind, seat, score, card = event.kind, event.seat, event.score, event.cards[-1:]
    if event.stuck:
        return _line("stuck-heels" if kind == "starter" else "stuck-go", "stinkhole", cast, seat)
    if kind == "play" and event.pegged:
        values = {"points": score.total, "made": made(score)}
        return _line("play-scoring", _rule_of(score), cast, seat, card, **values)
    key = "heels" if kind == "starter" and score.total else kind
    rule = {"play": "", "say-go": "go"}.get(key, key)
    return _line(key, rule, cast, seat, card, points=abs(score.total - event.claimed))


def _shown(event: Event, cast: Cast) -> Iterator[Line]:
    seat, kind, score = event.seat, event.kind, event.score
    if cast.rules.claims:
        yield _line(f"{kind}-turned", "", cast, seat)
        return
    if not score.total and cast.rules.shows_five:
        yield _line(f"{kind}-nineteen", "nineteen", cast, seat)
        return
    worth = points_text(score.total)
    if run := multiple_run(score):
        yield _line(f"{kind}-run", "show", cast, seat, worth=worth, run=run.name, points=run.points)
    else:
        yield _line(kind, "show", cast, seat, worth=worth)
    if 0 < len(score.combinations) <= _MOST_SPOKEN:
        yield _quoted(spoken_count(score))


def _claimed(event: Event, cast: Cast, in_show: bool, checked: bool) -> Line:
    key, claimed = "claim-hand" if in_show else "claim-card", event.claimed or number_word(0)
    claim = _line(key, "", cast, event.seat, event.cards[-1:], claimed=claimed)
    if not checked:
        return claim
    text, rule, _ = verdict(event, in_show)
    return Line(f"{claim.text} {text}", rule, f"{claim.spoken} {text}")


def verdict(claim: Event, in_show: bool) -> Line:
    """A claim set beside what the cards are worth."""
    if in_show:
        return Line(explain_claim(claim.score, claim.claimed).text, "counting")
    return Line(_card_verdict(claim.score, claim.claimed), _rule_of(claim.score))


def _card_verdict(score: Score, claimed: int) -> str:
    if not score.total:
        return gettext("It scores nothing.") if claimed else gettext("Right.")
    if claimed == score.total:
        return gettext("Right, for %(made)s.", made=made(score))
    return gettext("It scores %(points)s, for %(made)s.", points=score.total, made=made(score))


def next_deal(game: Game | Onlooker, cast: Cast) -> Line:
    """Who deals, now that the crib has been counted."""
    return Line(cast.about(game.next_dealer, *_SENTENCES["next-deal"]))


def headline(game: Game | Onlooker, cast: Cast) -> str:
    """Who won a finished game."""
    assert game.winner is not None
    won = Message("You win!"), Message("%(name)s wins!"), Message("%(name)s win!")
    return cast.about_side(game.winner, *won)


def ending(game: Game | Onlooker, cast: Cast, standing: tuple[int, ...]) -> list[Line]:
    """How a finished game was won, and what it does to the match."""
    assert game.winner is not None
    rules, final = game.rules, _final_score(game.scores)
    if rules.avoids_points:
        text = gettext("It ends %(final)s, and in lowball the first home loses.", final=final)
        lines = [Line(text, "lowball")]
    elif rules.sides_change:
        lines = [Line(_captains_ending(game), "winning")]
    else:
        skunk = skunk_level(rules, min(game.scores))
        words = _WAYS_OWN_ENDINGS.get((rules.way, skunk), _ENDINGS[skunk])
        lines = [Line(words(final=final), "skunk" if skunk else "winning")]
    if rules.match_to:
        lines.append(match_line(cast, standing_after(game, standing or (0,) * rules.entrants)))
    return lines


def _captains_ending(game: Game | Onlooker) -> str:
    """The winner may have the lower score, so each is given with its own target."""
    scores, targets = game.scores, game.rules.targets
    return gettext(
        "It ends at once: the captain has %(captain)s of %(captains_target)s, "
        "and the pair %(pair)s of %(pairs_target)s.",
        captain=scores[CAPTAINS_SIDE],
        captains_target=targets[CAPTAINS_SIDE],
        pair=scores[PAIRS_SIDE],
        pairs_target=targets[PAIRS_SIDE],
    )


def _final_score(scores: tuple[int, ...]) -> str:
    first, second, *rest = sorted(scores, reverse=True)
    if len(rest) == 1:
        three = Message("%(first)s to %(second)s to %(third)s")
        return three(first=first, second=second, third=rest[0])
    others = listed([str(score) for score in (second, *rest)])
    return gettext("%(first)s to %(second)s", first=first, second=others)


def named_points(names: Sequence[str], points: Sequence[int]) -> list[str]:
    """Each name with its points, parted by a word where two numbers would run together.

    >>> named_points(["Ann", "Bob"], [2, 0]), named_points(["Ann", "Player 2"], [2, 0])
    (['Ann 2', 'Bob 0'], ['Ann on 2', 'Player 2 on 0'])
    """
    each = zip(names, points, strict=True)
    if any(name[-1:].isdigit() for name in names):
        return [gettext("%(name)s on %(points)s", name=name, points=won) for name, won in each]
    return [f"{name} {won}" for name, won in each]


def match_line(cast: Cast, standing: tuple[int, ...]) -> Line:
    """Where a match stands."""
    rules = cast.rules
    entrants = cast.names if rules.sides_change else cast.sides
    points = ", ".join(named_points(entrants, standing))
    winners = match_winners(rules, standing)
    if not winners and rules.sides_change:
        return Line(gettext("Wins so far, with each captain once: %(points)s.", points=points))
    if not winners:
        goal = rules.match_to
        return Line(gettext("Match points, to %(goal)s: %(points)s.", goal=goal, points=points))
    if len(winners) > 1:
        names = listed([entrants[winner] for winner in winners])
        return Line(gettext("%(names)s share the match: %(points)s.", names=names, points=points))
    won = Message("You win the match: %(points)s."), Message("%(name)s wins the match: %(points)s.")
    if rules.sides_change:
        return Line(cast.about(winners[0], *won, points=points))
    both_won = Message("%(name)s win the match: %(points)s.")
    return Line(cast.about_side(winners[0], *won, both_won, points=points))
