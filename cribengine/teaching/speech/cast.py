"""The players of a game, and which of them is spoken to."""

from dataclasses import dataclass, replace

from cribengine.messages import Message, gettext, pgettext
from cribengine.rules.record import Record
from cribengine.rules.ruleset import Rules

PERSON = "person"  # a seat that someone at this device plays
FRIEND = "friend"  # and one that someone plays on another device
YOUR_NAME = Message("You", "player")
_SOUTH, _WEST, _NORTH, _EAST = Message("South"), Message("West"), Message("North"), Message("East")
_COMPASS = {2: (_SOUTH, _NORTH), 3: (_SOUTH, _WEST, _EAST), 4: (_SOUTH, _WEST, _NORTH, _EAST)}
# The computer's characters: for each level, one for each seat.
ROBOTS = {
    "easy": (Message("Button", "robot"), Message("Bleep"), Message("Bobbin"), Message("Pixel")),
    "medium": (Message("Rivet"), Message("Gizmo"), Message("Ratchet"), Message("Piston")),
    "expert": (Message("Vector"), Message("Abacus"), Message("Quartz"), Message("Dynamo")),
}


def usual_name(seats: tuple[str, ...], seat: int, taken: tuple[str, ...] = ()) -> str:
    """What a player is called who gave no name. A robot gives up a name that is `taken`."""
    if seats[seat] == PERSON and seats.count(PERSON) == 1:
        return YOUR_NAME()
    if seats[seat] in (PERSON, FRIEND):
        return gettext("Player %(number)s", number=seat + 1)
    if seats[seat] in ROBOTS and seat < len(ROBOTS[seats[seat]]):
        name = ROBOTS[seats[seat]][seat]()
        if name not in taken:
            return name
    if len(seats) - seats.count(PERSON) == 1:
        return gettext("Computer")
    return compass(len(seats))[seat]


def _from_afar(given: str) -> str:
    """Everyone is "You" on their own screen, so nobody can be on another's."""
    name = given.strip()
    return "" if name.casefold() == YOUR_NAME().casefold() else name


def compass(players: int) -> tuple[str, ...]:
    """Players named for where they sit, or numbered where the compass has too few points."""
    if players not in _COMPASS:
        return tuple(gettext("Player %(number)s", number=seat + 1) for seat in range(players))
    return tuple(name() for name in _COMPASS[players])


@dataclass(frozen=True)
class Cast:
    """Each seat's name. The seat `you` is spoken to, and the rest are spoken of."""

    rules: Rules
    names: tuple[str, ...]
    you: int | None = None

    @classmethod
    def of(cls, record: Record) -> "Cast":
        """The players that a record names. A lone person who gave no name is spoken to."""
        players = record.rules.players
        seats, given = record.seats or (PERSON,) * players, record.names or ("",) * players
        given = tuple(map(_from_afar if FRIEND in seats else str.strip, given))
        names = tuple(name or usual_name(seats, seat, given) for seat, name in enumerate(given))
        unnamed = seats.count(PERSON) == 1 and not given[seats.index(PERSON)]
        return cls(record.rules, names, seats.index(PERSON) if unnamed else None)

    def addressing(self, seat: int) -> "Cast":
        """The same players, with this one spoken to."""
        renamed = {self.you: pgettext("player", "Opponent"), seat: YOUR_NAME()}
        names = tuple(renamed.get(each, name) for each, name in enumerate(self.names))
        return replace(self, names=names, you=seat)

    def about(self, seat: int, to_you: Message, of_another: Message, /, **values: object) -> str:
        """Whichever of two messages suits a seat, with `%(name)s` and the values filled in.

        >>> cast = Cast(Rules(), ("You", "Ann"), you=0)
        >>> pegs = Message("You peg %(points)s."), Message("%(name)s pegs %(points)s.")
        >>> [cast.about(seat, *pegs, points=2) for seat in (0, 1)]
        ['You peg 2.', 'Ann pegs 2.']
        """
        message = to_you if seat == self.you else of_another
        return message(name=self.names[seat], **values)

    def about_side(
        self, side: int, to_you: Message, of_one: Message, of_two: Message, /, **values: object
    ) -> str:
        """The same for a side, which may be two partners."""
        seat, *partner = self.rules.seats_of(side)
        if not partner:
            return self.about(seat, to_you, of_one, **values)
        return of_two(name=self.sides[side], **values)

    @property
    def sides(self) -> list[str]:
        """The name beside each score."""
        return [self._side_name(side) for side in range(self.rules.sides)]

    def _side_name(self, side: int) -> str:
        seats = sorted(self.rules.seats_of(side), key=lambda seat: seat != self.you)  # "You" first
        one, *partner = (self.names[seat] for seat in seats)
        return gettext("%(one)s & %(other)s", one=one, other=partner[0]) if partner else one
