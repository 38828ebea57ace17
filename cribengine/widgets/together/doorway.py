"""What a device is shown of a table while it has no game there to play."""

from typing import Literal, NamedTuple

from cribengine.messages import gettext, pgettext
from cribengine.widgets.together import moving, words
from cribengine.widgets.together.letters import HOST
from cribengine.widgets.together.party import Party

# Each is a macro of doorway.html.
Situation = Literal[
    "leaving", "closed", "looking", "ready", "claiming", "asked", "displaced", "invited", "full"
]


class Chair(NamedTuple):
    """One seat, on the felt."""

    player: str  # a person, or a computer's level
    name: str
    note: str  # whether a friend is here
    is_free: bool


def situation(party: Party) -> Situation:
    if party.leaving or party.closed:
        return "leaving" if party.leaving else "closed"
    if party.handing_over:
        return "displaced"
    if not party.seating:
        return "looking"
    if party.seat is not None:  # if every seat is taken, the host's letter is yet to come
        return "looking" if all(party.holders) else "ready"
    return _without_a_seat(party)


def _without_a_seat(party: Party) -> Situation:
    letter, has_room = party.letters.get(party.who), not all(party.holders)
    if letter and moving.claimed(party, letter) in moving.claimable(party):
        return "claiming"
    if letter and not letter.visitor and has_room:
        return "asked"
    if party.displaced:
        return "displaced"
    return "invited" if has_room else "full"


def chairs(party: Party, here: list[str] | None) -> list[Chair]:
    """`here` is who is connected, if that is known."""
    if not party.seating or party.closed:
        return []
    found, names = [], words.cast_of(party).names
    for seat, (player, who) in enumerate(
        zip(party.seating.record.seats, party.holders, strict=True)
    ):
        note = ""
        if seat in party.friends and here is not None:
            note = gettext("Here") if who in here else gettext("Away")
        found.append(Chair(player, names[seat] if who else pgettext("seat", "Free"), note, not who))
    return found


def claims(party: Party, here: list[str]) -> dict[str, str]:
    """The names of those whom this might be. Someone who is away is likelier, and a guest too."""
    people = sorted(moving.claimable(party), key=lambda who: (who in here, who == HOST))
    return {who: words.name_of(party, who) for who in people}
