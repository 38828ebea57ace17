"""The coach line: what has happened, and why it scored."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import Cards, from_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.moves import Deal, Discard, Event, Muggins
from cribengine.rules.ruleset import PAIRS_SIDE
from cribengine.rules.view import Seen
from cribengine.teaching.counting.pegging import made
from cribengine.teaching.narration import commentary
from cribengine.teaching.narration.commentary import Line
from cribengine.teaching.speech.cast import Cast
from cribengine.teaching.speech.spoken import apart, phrases, sentence, spoken_count
from cribengine.widgets.game import sharing
from cribengine.widgets.game.scene import Scene

_ROOM_FOR_PRAISE = 2  # lines of news, beyond which praise would only distract from them
_CHALLENGED_BY = Message("%(name)s has played these cards. You can compare your games at the end.")
_PEGGED_FOR = {
    "starter": Message("his heels"),
    "go": Message("the go"),
    "last-card": Message("last card"),
    "muggins": Message("muggins"),
}
_COUNTED = {
    "fifteen": Message("“%(call)s”: these add up to 15, for %(points)s."),
    "run": Message("“%(call)s”: these follow one another, for %(points)s."),
    "pair": Message("“%(call)s”: two of the same rank, for %(points)s."),
    "flush": Message("“%(call)s”: all of one suit, for %(points)s."),
    "nobs": Message("“%(call)s”: the jack of the starter’s suit, for %(points)s."),
}
_TOTAL = {
    "hand": (Message("your hand %(points)s"), Message("%(name)s’s hand %(points)s")),
    "crib": (Message("your crib %(points)s"), Message("%(name)s’s crib %(points)s")),
}


class Remarks(NamedTuple):
    """The coach's words for anyone to hear. They last until the next move."""

    remark: str = ""  # on the last tap
    praise: str = ""  # for the card just laid: it outlasts the computer's reply
    miscalled: str = ""  # the cards on which muggins was called for nothing: so do they


def the_play() -> Line:
    """What a beginner is told before their first card."""
    return Line(
        gettext("The count adds up the cards laid. Score by making 15, 31, a pair or a run."),
        "play",
    )


def in_vain() -> Line:
    """The answer to a mistaken call of muggins."""
    return Line(gettext("Nothing was missed, so there is nothing to take."), "muggins")


def challenged(rival: str, seat: int) -> Line:
    """The first word on a game that a friend has set. `rival` is their game, as a link has it."""
    with suppress(CribbageError):  # a damaged one is told of when the games are compared
        names = sharing.unpacked(rival).names
        if seat < len(names) and (name := names[seat].strip()):
            return Line(_CHALLENGED_BY(name=name))
    return Line(gettext("A friend has played these cards. You can compare your games at the end."))


def lines(scene: Scene, remarks: Remarks) -> list[Line]:
    """The coach line, less its last part, which says what to do."""
    private, news = scene.private, []
    if not private.hinted and not private.doubted:
        news = list(_news(scene, from_codes(remarks.miscalled)))
    if word := private.advice or remarks.remark:
        return [*news, Line(word)]
    if remarks.praise and len(news) <= _ROOM_FOR_PRAISE:
        return [Line(remarks.praise), *news]
    return news


def _news(scene: Scene, miscalled: Cards) -> Iterator[Line]:
    """What has happened since the player last moved."""
    if scene.stage == "opening":
        yield from _opening(scene)
        return
    if scene.stage == "counting":
        yield counting(scene)
        return
    if pegged := scene.passed_by:
        scores = apart([_in_brief(event, scene.cast) for event in pegged])
        yield Line(gettext("Just pegged: %(scores)s.", scores=scores))
    if scene.counts and scene.table.phase == "over":
        table = scene.table
        target = table.rules.targets[table.rules.needs(table.scores).index(0)]
        yield Line(gettext("That reaches %(target)s, so the game ends.", target=target), "winning")
    yield from let_go(scene)
    for step in scene.news:
        if step.before.owed and step.before.owed.cards == miscalled:
            yield from commentary.tell(step, scene.cast, checked=False, standing=scene.standing)
            yield in_vain()
        elif _worth_telling(step, scene):
            yield from told(step, scene)
    if new_to_the_play(scene):
        yield the_play()


def told(step: Seen, scene: Scene) -> list[Line]:
    """A step in words, but not what it is worth while that is still to be claimed or checked."""
    checked = not (scene.secret and step is scene.felt.latest[-1])
    return commentary.tell(step, scene.cast, checked=checked, standing=scene.standing)


def counting(scene: Scene) -> Line:
    """The combination that a count has come to."""
    found = scene.counted[-1]
    return Line(_COUNTED[found.kind](call=sentence(aloud(scene)), points=found.points), found.rule)


def _in_brief(event: Event, cast: Cast) -> str:
    if event.kind == "play":
        why = made(event.score)
    elif event.kind in _PEGGED_FOR:
        why = _PEGGED_FOR[event.kind]()
    else:
        bare = Message("you %(points)s"), Message("%(name)s %(points)s")
        return cast.about(event.seat, *bare, points=event.pegged)
    pegged = Message("you %(points)s for %(why)s"), Message("%(name)s %(points)s for %(why)s")
    return cast.about(event.seat, *pegged, points=event.pegged, why=why)


def new_to_the_play(scene: Scene) -> bool:
    """Whether a beginner is about to lay the first card of their game."""
    table = scene.table
    scored = any(event.pegged for step in scene.news for event in step.events)
    asked = scene.stage == "play" and not scene.beats
    untouched = asked and all(seat != table.turn for seat, _ in table.played)
    return (
        scene.deals == 1
        and untouched
        and not (scored or table.rules.claims or table.rules.avoids_points)
    )


def _worth_telling(step: Seen, scene: Scene) -> bool:
    """All that scored, and the last move. The cards on the table say the rest."""
    if isinstance(step.move, Deal | Discard):
        return bool(step.events)
    if step.after.phase == "claim":  # its claim tells it, once that is made
        return step is scene.felt.latest[-1] and not scene.felt.shown
    scored = any(e.score.total or e.claimed or e.kind == "starter" for e in step.events)
    return scored or step in scene.felt.latest


def let_go(scene: Scene) -> Iterator[Line]:
    """A card of the computer's on which muggins could have been called, and was not."""
    first = scene.news[0] if scene.news else None
    missed = first and not isinstance(first.move, Muggins) and first.before.missed
    if missed and len(scene.people) == 1 and not scene.felt.shown and not scene.cursor.checked:
        words = Message("You could have called muggins: their card scored for %(why)s.")
        yield Line(words(why=made(missed.score)), "muggins")


def _opening(scene: Scene) -> Iterator[Line]:
    rules = scene.table.rules
    if rules.captain is None:
        yield from _dealer_and_target(scene)
    else:
        yield _captaincy(scene.cast, rules.captain)
    if rules.match_to:
        yield commentary.match_line(scene.cast, scene.standing or (0,) * rules.entrants)


def _captaincy(cast: Cast, captain: int) -> Line:
    pair = cast.rules.seats_of(PAIRS_SIDE)
    alone, together = cast.rules.targets
    leads = (
        Message("You are captain: you deal first, and need %(target)s."),
        Message("%(name)s is captain, deals first, and needs %(target)s."),
    )
    one, other = sorted(pair, key=lambda seat: seat != cast.you)
    share = (
        Message("You and %(other)s score together, and need %(target)s."),
        Message("%(name)s and %(other)s score together, and need %(target)s."),
    )
    first = cast.about(captain, *leads, target=alone)
    return Line(f"{first} {cast.about(one, *share, other=cast.names[other], target=together)}")


def _dealer_and_target(scene: Scene) -> Iterator[Line]:
    rules = scene.table.rules
    first = Message("You deal first."), Message("%(name)s deals first.")
    said = [scene.cast.about(scene.table.dealer, *first)]
    if scene.cuts:
        said.insert(0, gettext("The lowest card deals, with aces low."))
    elif scene.standing:
        said.insert(0, gettext("The loser starts the next game."))
    if len(scene.cuts) > 1:
        said.insert(0, gettext("The first cut was a tie."))
    yield Line(" ".join(said), "cut-for-deal" if scene.cuts else "")
    if rules.avoids_points:
        goal, rule = Message("This is lowball: the first to %(target)s loses."), "lowball"
    else:
        goal, rule = Message("The first to %(target)s points wins."), "winning"
    yield Line(goal(target=rules.target), rule)


def aloud(scene: Scene) -> str:
    """What a player would say at the table for the last move."""
    if scene.counts:
        return ", ".join(
            scene.cast.about(shown.seat, *_TOTAL[shown.kind], points=shown.score.total)
            for _, shown, _ in scene.counts
        )
    if scene.felt.shown and not scene.secret:
        score, whole = scene.felt.shown.score, scene.stage != "counting"
        return spoken_count(score) if whole else phrases(score)[len(scene.counted) - 1]
    return "" if scene.cleared else commentary.aloud(scene.felt.latest)
