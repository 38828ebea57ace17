"""What only the host's device does: it seats people, plays the computers, and begins each round.

One device has to, so that two can never do it differently. The computer's choices may differ
between releases too. These duties go with the host's seat when it moves.
"""

from dataclasses import replace
from hashlib import sha256

from cribengine.rules.cards import to_codes
from cribengine.rules.record import LONGEST_NAME, Record
from cribengine.strategy.bots import choose_discard, choose_play
from cribengine.teaching.speech.cast import PERSON
from cribengine.widgets.game import computer
from cribengine.widgets.game.sitting import Sitting
from cribengine.widgets.together import script
from cribengine.widgets.together.letters import HOST, UNDO, Letter, Seating, first_letter
from cribengine.widgets.together.party import Party
from cribengine.widgets.together.script import Decision

_SHORT_NUMBERS = 999_999


def open_table(key: str, record: Record, name: str) -> Party:
    """A table with the host in the first seat."""
    holders = (HOST, *("" if who == PERSON else HOST for who in record.seats[1:]))
    names = (_unique(name, ()), *[""] * len(holders[1:]))
    seating = Seating(replace(record, names=names), holders)
    return Party(key, HOST, {HOST: first_letter(HOST, name, seating)})


def _unique(name: str, taken: tuple[str, ...]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 2]} {n}" for n in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if not each or each not in taken)


def preside(party: Party) -> None:
    """Do whatever the letters now call for."""
    if party.who != HOST or not party.seating:
        return
    _seat_guests(party)
    letters = [party.current(who) for who in (HOST, *party.friends.values())]
    present = [letter for letter in letters if letter]
    if not party.playing or len(present) < len(letters):
        return
    if all(letter.again for letter in present) and party.reach().game.phase == "over":
        _begin_round(party, party.reach().rematch(_next_number(party)).record, "")
    elif cut := _agreed_undo(present):
        _begin_round(party, party.record, cut)


def _next_number(party: Party) -> int:
    """It is not left to chance, so a host who loses their place deals the same game again."""
    drawn = sha256(f"{party.key} {party.round}".encode()).digest()
    return 1 + int.from_bytes(drawn) % _SHORT_NUMBERS


def _seat_guests(party: Party) -> None:
    for who, letter in list(party.letters.items()):
        assert party.seating
        record, holders, _ = party.seating
        if who not in holders and "" in holders and not letter.visitor:
            seat = holders.index("")
            name = _unique(letter.name, record.names)
            names = (*record.names[:seat], name, *record.names[seat + 1 :])
            holders = (*holders[:seat], who, *holders[seat + 1 :])
            party.say(seating=Seating(replace(record, names=names), holders))


def _agreed_undo(letters: list[Letter]) -> str:
    for asker in letters:
        if (ask := asker.ask) and ask.kind == UNDO and ask.about in asker.moves:
            answers = (other.answers.get(asker.who) for other in letters if other is not asker)
            if all(answer == [ask.n, 1] for answer in answers):
                return ask.about
    return ""


def _begin_round(party: Party, record: Record, cut: str) -> None:
    assert party.seating
    record = replace(record, seats=party.seating.record.seats)
    seating = Seating(record, party.seating.holders, cut)
    party.begin_round(party.round + 1, seating)
    party.say(seating=seating, agreed=party.round)


def robots_turns(party: Party) -> list[Decision]:
    """The decisions that this device owes for the computers."""
    if party.who != HOST or not party.playing:
        return []
    sitting = party.reach()
    return [turn for turn in script.turns(sitting, party.made) if turn.seat in sitting.robots]


def play_robots(party: Party) -> None:
    """Decide for the computers until a person must."""
    while due := robots_turns(party):
        party.decide({due[0].slot: _choice(party.reach(), due[0])})


def _choice(sitting: Sitting, turn: Decision) -> str:
    view, level = sitting.game.view(turn.seat), sitting.record.seats[turn.seat]
    if turn.kind == "claim":
        return str(computer.claim(sitting).game.claims[-1].points)
    if turn.kind == "play":
        return str(choose_play(view, level))
    return to_codes(choose_discard(view, level))
