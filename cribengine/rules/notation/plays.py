"""A typed play: its cards, the gos, who laid what, and the counts and claims written in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import Card, typed_codes
from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.laid import Laid
from cribengine.rules.notation import picker
from cribengine.rules.notation.codes import NO_CARDS, Token, Tokens, cards_of
from cribengine.rules.notation.languages import agreed, worded
from cribengine.rules.notation.patterns import every, has
from cribengine.rules.notation.picked_play import picked_plays
from cribengine.rules.notation.plain_play import plain_play
from cribengine.rules.notation.words import tokens
from cribengine.rules.play import GO_POINTS, LIMIT
from cribengine.rules.report import ANY_CARD_FITS, Report, Turn
from cribengine.rules.ruleset import MOST_PLAYERS
from cribengine.rules.ruling import Ruling, rule_on
from cribengine.rules.show import FIFTEEN

_FOUR_ALIKE = 12
_TOO_HIGH = Message("Nothing can be laid at %(count)s: the count stops at %(limit)s.")
_WRONG_COUNT = Message(
    "The %(card)s makes the count %(count)s, and %(text)s says %(said)s. Is a card missing? "
    "To start in the middle of a count, begin like “at 24”."
)


class Claim(NamedTuple):
    """Points, or a pair or a run, claimed for the card at a place, and whether it holds."""

    place: int
    text: str
    holds: bool


class TypedPlay(NamedTuple):
    """A play as it was read and played out. `str` gives a text that is sure, and reads the same."""

    ruling: Ruling
    claims: tuple[Claim, ...] = ()
    starter: Card | None = None  # it was mentioned, and takes no part

    def __str__(self) -> str:
        report = self.ruling.report
        text = report.written({claim.place: claim.text for claim in self.claims if not claim.holds})
        if self.ruling.players > report.fewest_players and report.turns:
            text = f"{self.ruling.players} players: {text}"
        return f"{text}, cut {typed_codes([self.starter])}" if self.starter else text


def read_play(text: str, players: int = 2, seven_card: bool = False) -> TypedPlay:
    """Read a play, for at least this many players: more, if its cards or its names need them.

    A text that names its game, as "5 players:" or "seven-card:", overrules the arguments.
    A count that is written in must be right. A claim need not be, since that may be the argument.

    >>> play = read_play("I led a 7, she played an 8 for 2, and I played a 9 for 5")
    >>> [laid.points for laid in play.ruling.laid], [claim.holds for claim in play.claims]
    ([0, 2, 3], [True, False])
    """
    return agreed(text, lambda each: _read_play(each, players, seven_card), without_suits)


def without_suits(told: object) -> str:
    """The text of a play or a position, less its suits, which score nothing there."""
    return re.sub(r"(?<=[\dAJQK])[CDHS]\b", "", str(told))


def _read_play(text: str, players: int, seven_card: bool) -> TypedPlay:
    if play := sure_play(tokens(text), players, seven_card):
        return play
    raise picker.draft(plays_in(tokens(text), players, seven_card), str)


def sure_play(read: Tokens, players: int = 2, seven_card: bool = False) -> TypedPlay | None:
    """The play, if it is in a plain form that reads only one way."""
    plain = plain_play(read)
    return _played(plain, players, seven_card) if plain else None


def plays_in(read: Tokens, players: int = 2, seven_card: bool = False) -> Iterator[TypedPlay]:
    """The plays that prose could mean, likeliest first. If none could be played, why is raised."""
    faults, found = [], set()
    for versions in picked_plays(read):
        for version in versions:
            try:
                meant = _played(version, players, seven_card)
                play = sure_play(tokens(str(meant)), meant.ruling.players)
            except CribbageError as fault:
                faults.append(fault)
                continue
            if play:
                if (cards := (play.ruling.report.start, play.ruling.report.cards)) not in found:
                    found.add(cards)
                    yield play
                break
    if not found:
        raise faults[0] if faults else CribbageError(NO_CARDS())


def _played(read: Tokens, players: int, seven_card: bool) -> TypedPlay:
    """The play from tokens that each have one meaning."""
    start = max((token.number for token in every(read, "_START")), default=0)
    if start >= LIMIT:
        raise CribbageError(_TOO_HIGH(count=start, limit=LIMIT))
    report, remarks = _reported(read, start)
    if said := every(read, "_PLAYERS"):
        seven_card = any(has([*token.parts], "card") for token in said)
        players = max(token.number for token in said)
    players = 2 if seven_card else min(max(players, report.fewest_players), MOST_PLAYERS)
    ruling = rule_on(report._replace(seven_card=seven_card), players)
    laid, places = ruling.laid, [place for place, _ in remarks]
    claims = tuple(
        Claim(place, remark.text, _holds(remark, laid, place, places.count(place) > 1))
        for place, remark in remarks
        if remark.points is not None or remark.kind
    )
    return TypedPlay(ruling, claims, next((t.card for t in every(read, "STARTER")), None))


class _Remark(NamedTuple):
    """What is said after a card."""

    text: str
    reached: int | None = None
    points: int | None = None
    kind: str = ""  # a pair or a run
    size: int = 0


def _remark(token: Token, count: int) -> _Remark:
    parts = [*token.parts]
    numbers = [part.number for part in every(parts, "NUMBER")]
    if kinds := every(parts, "pair|run"):
        return _Remark(token.text, kind=kinds[0].kind, size=sum(numbers))
    if len(numbers) > 1:
        return _Remark(token.text, numbers[0], numbers[1])
    # Past ten, only four alike pegs so much: 12, or 14 with 31.
    could_be_points = numbers[0] <= 10 or numbers[0] == _FOUR_ALIKE + 2 * (count == LIMIT)
    if has(parts, "points") or (could_be_points and numbers[0] != count):
        return _Remark(token.text, points=numbers[0])
    return _Remark(token.text, reached=numbers[0])


def _reported(read: Tokens, start: int) -> tuple[Report, list[tuple[int, _Remark]]]:
    report, remarks, who = Report(start=start), [], ""
    cards = len(cards_of(every(read, "RANK")))
    for token in read:
        if token.kind == "NAME":
            who = token.text
        elif has([token], "RANK"):
            report, who = report._replace(turns=(*report.turns, Turn(token.card, who))), ""
        elif token.kind in ("GO", "END", "SAID"):
            if not report.turns:
                raise CribbageError(gettext("Start with a card: a go comes after one."))
            place, turn, count = len(report.turns) - 1, report.turns[-1], [*report.counts()][-1]
            ends = token.kind == "END"
            if token.kind == "SAID":
                remarks.append((place, remark := _remark(token, count)))
                if remark.reached not in (None, count):
                    said = {"text": quoted(worded(remark.text)), "said": remark.reached}
                    raise CribbageError(
                        _WRONG_COUNT(card=turn.card.definite_name, count=count, **said)
                    )
                # One point can only be for the go.
                could_end = count < LIMIT and (count > ANY_CARD_FITS or place + 1 == cards)
                ends = remark.points == GO_POINTS and could_end
            turn = turn._replace(gos=turn.gos + (token.kind == "GO"), ends=turn.ends or ends)
            report, who = report.amended(place, turn), ""
    return report, remarks


def _holds(remark: _Remark, laid: list[Laid], place: int, in_parts: bool) -> bool:
    """Points may be claimed with the go or without it, or for one combination at a time."""
    card = laid[place]
    named = [found for found in card.earned if found.kind == remark.kind]
    if remark.kind:
        return bool(named) and remark.size in (0, len(named[0].cards))
    bare = card.score.total
    right = {card.points, bare}
    if card.points > bare:
        right.add(card.points - bare)
    if in_parts or remark.reached in (FIFTEEN, LIMIT):
        right |= {found.points for found in card.earned}
    could_end = card.reached > ANY_CARD_FITS or remark.reached is not None
    if place + 1 == len(laid) and card.reached < LIMIT and could_end:
        right.add(bare + GO_POINTS)
    return remark.points in right
