"""What to tell someone about a play that they reported, besides its points."""

from collections.abc import Sequence

from cribengine.messages import Message, gettext
from cribengine.rules.laid import Laid, count_before
from cribengine.rules.notation.languages import worded
from cribengine.rules.notation.plays import TypedPlay
from cribengine.rules.play import GO_POINTS, LIMIT
from cribengine.rules.ruling import Ruling, renege
from cribengine.teaching.counting.near_misses import Note
from cribengine.teaching.counting.pegging import play_near_misses
from cribengine.teaching.speech.cast import Cast
from cribengine.teaching.speech.spoken import points_text

_PLAYERS = (
    Message("First player"),
    Message("Second player"),
    Message("Third player"),
    Message("Fourth player"),
    Message("Fifth player"),
    Message("Sixth player"),
)
# The names that a report gives for "I", "she" and the like. Any other is the typist's own word.
_CALLED = {
    "Me": Message("Me", "who laid a card"),
    "You": Message("You", "who laid a card"),
    "He": Message("He", "who laid a card"),
    "She": Message("She", "who laid a card"),
    "They": Message("They", "who laid a card"),
}
_TOTALS = {  # by the way
    "two": Message("The first player pegs %(first)s in all, and the second %(second)s."),
    "three": Message(
        "Of three players, the first pegs %(first)s in all, the second %(second)s "
        "and the third %(third)s."
    ),
    "four": Message(
        "The first and third players peg %(first)s in all, and the second and fourth %(second)s."
    ),
    "five": Message(
        "Of five players, the first pegs %(first)s in all, the second %(second)s, "
        "the third %(third)s, the fourth %(fourth)s and the fifth %(fifth)s."
    ),
    "six": Message(
        "The first and fourth players peg %(first)s in all, the second and fifth %(second)s, "
        "and the third and sixth %(third)s."
    ),
    "seven-card": Message(
        "In seven-card, the first player pegs %(first)s in all, and the second %(second)s."
    ),
}


def cast_of(ruling: Ruling) -> Cast:
    """The players, by the order in which they play."""
    return Cast(ruling.rules, tuple(name() for name in _PLAYERS[: ruling.players]))


def player(ruling: Ruling, seat: int) -> str:
    """A label for a player, with whatever the report called them."""
    turns = zip(ruling.report.turns, ruling.laid, strict=True)
    who = next((turn.who for turn, laid in turns if turn.who and laid.seat == seat), "")
    if not who:
        return _PLAYERS[seat]()
    return gettext("%(player)s (%(name)s)", player=_PLAYERS[seat](), name=called(who))


def called(who: str) -> str:
    """What a report calls a player, in the page's language."""
    return _CALLED[who]() if who in _CALLED else worded(who)


def side_totals(ruling: Ruling) -> list[int]:
    """What each side pegs in all. The first card is the first side's."""
    rules, laid = ruling.rules, ruling.laid
    return [sum(e.points for e in laid if e.seat in rules.seats_of(s)) for s in range(rules.sides)]


def totals(ruling: Ruling) -> str:
    """The same, in words."""
    places = ("first", "second", "third", "fourth", "fifth")
    return _TOTALS[ruling.rules.way](**dict(zip(places, side_totals(ruling), strict=False)))


def open_end(ruling: Ruling) -> str:
    """The point that the cards alone cannot settle: whether the count ended with the last."""
    last = ruling.laid[-1]
    kinds = {found.kind for found in last.earned}
    if "go" in kinds:
        return gettext("The point for the go holds so long as nobody has another card that fits.")
    if last.reached == LIMIT or "last-card" in kinds:
        return ""
    return gettext(
        "If nobody could follow it, the last card pegs %(points)s more.", points=GO_POINTS
    )


def looked_like(laid: Sequence[Laid], place: int) -> list[Note]:
    """What one of the laid cards looked as if it might score."""
    return play_near_misses(laid[place].pile, count_before(laid, place))


def ruling_notes(play: TypedPlay) -> list[str]:
    """What was left out, what cannot be known, cards held back, and claims that fail."""
    ruling, notes = play.ruling, []
    laid = ruling.laid
    if play.starter:
        notes.append(
            gettext(
                "The starter, the %(card)s, takes no part in the play.",
                card=play.starter.definite_name,
            )
        )
    if start := ruling.report.start:
        notes.append(
            gettext(
                "This starts at a count of %(count)s. A pair or a run with the cards before that "
                "cannot be known: add those cards to be sure.",
                count=start,
            )
        )
    notes += [renege(laid[place].card, count) for place, count in ruling.held_back]
    return notes + [_failed(c.text, laid[c.place]) for c in play.claims if not c.holds]


def _failed(claim: str, laid: Laid) -> str:
    values = {
        "claim": worded(claim),
        "card": laid.card.definite_name,
        "points": points_text(laid.points),
    }
    if laid.unseen:
        return gettext(
            "The claim “%(claim)s” depends on the earlier cards. "
            "Without them, the %(card)s earns %(points)s.",
            **values,
        )
    return gettext("The claim “%(claim)s” does not hold: the %(card)s earns %(points)s.", **values)
