"""A typed play: its cards, the gos, who laid what, and the counts and claims written in."""

from collections.abc import Iterator
from typing import NamedTuple

from cribengine.rules.cards import Card
from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.laid import Laid
from cribengine.rules.notation.doubts import said_of_last_card
from cribengine.rules.notation.ranks import rank_readings, with_small_words
from cribengine.rules.notation.remarks import MOST_POINTS, Remark, remark_of, with_remarks
from cribengine.rules.notation.speakers import with_names
from cribengine.rules.notation.suits import suit_readings
from cribengine.rules.notation.words import (
    Token,
    Tokens,
    check_kinds,
    joined,
    near,
    refusal,
    spans,
    tokens,
)
from cribengine.rules.play import GO_POINTS, LIMIT
from cribengine.rules.report import ANY_CARD_FITS, Report, Turn
from cribengine.rules.ruling import Ruling, rule_on

MOST_PLAYERS = 4
_UNDERSTOOD = """card suit name remark go gopoint end starter filler verb article and then of is for
    on by to points scores says count comma bar semicolon colon open close dash plus bang"""


_ASKING = ("is", "are", "does", "do", "did", "would", "should", "can", "how", "what", "why", "who")


class Claim(NamedTuple):
    """Points, or a pair or a run, claimed for the card at a place, and whether it holds."""

    place: int
    text: str
    holds: bool


class TypedPlay(NamedTuple):
    """A play as it was read and played out. `str` gives a text that reads back as the same."""

    ruling: Ruling
    claims: tuple[Claim, ...] = ()
    starter: Card | None = None  # it was mentioned, and takes no part
    others: tuple["TypedPlay", ...] = ()  # other ways to read the text

    def __str__(self) -> str:
        return str(self.ruling.report)


def read_play(text: str, players: int = 2) -> TypedPlay:
    """Read a play, for at least this many players: more, if its cards or its names need them.

    A count that is written in must be right. A claim need not be, since that may be the argument.

    >>> play = read_play("I led a 7, she played an 8 for 2, and I played a 9 for 5")
    >>> [laid.points for laid in play.ruling.laid], [claim.holds for claim in play.claims]
    ([0, 2, 3], [True, False])
    """
    read = with_remarks(with_small_words(with_names(tokens(text))))
    found: dict[Report, TypedPlay] = {}
    errors: list[CribbageError] = []
    for ranked in rank_readings(read):
        try:
            check_kinds(ranked, _UNDERSTOOD)
            for play in _plays(next(suit_readings(ranked, lists=False)), players, errors):
                found.setdefault(play.ruling.report, play)
        except CribbageError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    first, *others = sorted(found.values(), key=_wrong_claims)
    return first._replace(others=tuple(others))


def _wrong_claims(play: TypedPlay) -> int:
    return sum(not claim.holds for claim in play.claims)


def _plays(read: Tokens, players: int, errors: list[CribbageError]) -> Iterator[TypedPlay]:
    """The play, and the play with each number in doubt taken the other way.

    If a claim fails, there is also the play in which "4 4, 8 for 2" calls the count.
    """

    def heard(listener: _Listener) -> list[TypedPlay]:
        try:
            return [listener.play(players)]
        except CribbageError as error:
            errors.append(error)
            return []

    likeliest = _Listener(read)
    plays = heard(likeliest)
    if likeliest.in_doubt:
        plays += heard(_Listener(read, contrary=True))
    yield from plays
    if wrong := min(map(_wrong_claims, plays), default=0):
        counted = heard(_Listener(read, calls_counts=True))
        yield from (play for play in counted if _wrong_claims(play) < wrong)


class _Listener:
    """Takes the tokens in order, and builds the report."""

    def __init__(self, read: Tokens, calls_counts: bool = False, contrary: bool = False) -> None:
        self.contrary, self.in_doubt = contrary, False
        self.read, self.calls_counts = read, calls_counts
        self.report = Report()
        self.remarks: list[tuple[int, Remark]] = []
        self.starter: Card | None = None
        self.who, self.just_named = "", False
        self.skip: set[int] = set()
        # With one player named, "I played 4, 5, 6" need not mean that they laid all three.
        heads = spans(read, "name (verb|article|colon|filler|dash|and|then)* card")
        self.several = len({read[start].text for start, _ in heads}) > 1

    def play(self, players: int) -> TypedPlay:
        self.set_starter_aside()
        for at, token in enumerate(self.read):
            if at not in self.skip:
                self.hear(at, token)
        if not self.report.turns:
            raise CribbageError("Type the cards in the order they were laid, like 3 5 4 2.")
        self.check_counts()
        ruling = rule_on(self.report, min(max(players, self.report.fewest_players), MOST_PLAYERS))
        laid = ruling.laid
        places = [place for place, _ in self.remarks]
        claims = tuple(
            Claim(place, remark.text, _holds(remark, laid, place, places.count(place) > 1))
            for place, remark in self.remarks
            if remark.points is not None or remark.kind or _is_for_points(remark, laid[place])
        )
        return TypedPlay(ruling, claims, self.starter)

    def set_starter_aside(self) -> None:
        after = "starter (filler|is|article|colon|of|dash)* card"
        before = "card (of? suit)? (filler|is|article|on|open)* starter"
        labels = [at for at, token in enumerate(self.read) if token.kind == "starter"]
        cards = [end - 1 for _, end in spans(self.read, after)]
        cards = cards or [start for start, _ in spans(self.read, before)]
        if len(cards) != len(labels) or len(cards) > 1:
            raise refusal(self.read[labels[0]])
        for at in cards:
            self.starter = Card(self.read[at].number, self.read[at].suit)
            self.skip.add(at)

    @property
    def count(self) -> int:
        return [self.report.start, *self.report.counts()][-1]

    def amend(self, turn: Turn) -> None:
        self.report = self.report.amended(len(self.report.turns) - 1, turn)

    def hear(self, at: int, token: Token) -> None:
        turns = self.report.turns
        if token.word == "go" and self.is_verb(at):
            return
        if token.kind == "card":
            self.hear_card(at, token)
        elif token.kind == "name":
            self.hear_name(at, token)
        elif token.kind == "remark":
            self.hear_remark(token)
        elif token.kind == "on" and turns:
            self.hear_on(at)
        elif token.kind in ("go", "gopoint", "end"):
            self.hear_go(token)
        elif token.kind == "bar" and turns and self.count > ANY_CARD_FITS and self.bars_end_counts:
            self.amend(turns[-1]._replace(ends=True))
        if token.kind in ("go", "gopoint", "remark") or token.text == ".":
            self.who, self.just_named = "", False
        elif token.kind == "then" and not self.just_named:
            self.who = ""

    def is_verb(self, at: int) -> bool:
        """While any card fits, "I go 7" lays the seven."""
        lays = any(spans(self.read[at:], "^go (filler|and|article|colon)* card"))
        subject = near(self.read, at - 1)
        named = subject.kind == "name" or subject.word == "cards"
        return lays and named and self.count <= ANY_CARD_FITS

    @property
    def bars_end_counts(self) -> bool:
        """Bars that come sooner than any count could end are only there to part the cards."""
        first = next(at for at, token in enumerate(self.read) if token.kind == "bar")
        before = [Card(token.number) for token in self.read[:first] if token.kind == "card"]
        return self.report.start + sum(card.value for card in before) > ANY_CARD_FITS

    def hear_card(self, at: int, token: Token) -> None:
        calls = token.text.isdecimal() and near(self.read, at + 1).kind == "remark"
        if self.calls_counts and calls and token.number == self.count:
            return
        if self.is_call(at) or self.is_mention(at) or self.is_said_of_last_card(at):
            return
        turn = Turn(Card(token.number, token.suit), self.who)
        self.report = self.report._replace(turns=(*self.report.turns, turn))
        self.who, self.just_named = self.who * self.several, False

    def is_call(self, at: int) -> bool:
        """Take "6-2" as a count and its points, if 6 is the count and dashes part nothing else."""
        found = self.read[at : at + 3]
        pair = [t.kind for t in found] == ["card", "dash", "card"] and found[2].text.isdecimal()
        listed = "dash" in (near(self.read, at - 1).kind, near(self.read, at + 3).kind)
        if not pair or listed or found[0].text != str(self.count) or not self.report.turns[1:]:
            return False
        self.skip.add(at + 2)
        self.hear_remark(joined("remark", found))
        return True

    def is_said_of_last_card(self, at: int) -> bool:
        """Whether a number is the last card's count or points: "run 3", "2 for the pair"."""
        likely = said_of_last_card(self.read, at, self.report)
        if likely is None:
            return False
        self.in_doubt = True
        return likely != self.contrary

    def is_mention(self, at: int) -> bool:
        """A question that follows the play lays no card: "does the 7 score?"."""
        token, cards = self.read[at], self.report.cards
        named = near(self.read, at - 1).word == "the"
        unmarked = "|filler" * named
        asks = spans(self.read[:at], f"(comma|dash|semicolon) (is|filler){unmarked}")
        first = next(place for place, each in enumerate(self.read) if each.kind == "card")
        if not any(end > first and self.read[end - 1].word in _ASKING for _, end in asks):
            return False
        if not named or not cards or cards[-1].rank != token.number:
            raise CribbageError(
                f"It is not clear whether {quoted(token.text)} was laid, or is only asked about. "
                "Try it without the question."
            )
        return True

    def hear_name(self, at: int, token: Token) -> None:
        before = [t.kind for t in self.read[:at] if t.kind not in ("suit", "of", "verb")][-2:]
        if before in (["card", "open"], ["card", "by"]) and self.report.turns:
            self.amend(self.report.turns[-1]._replace(who=token.text))
        elif not (self.just_named and near(self.read, at - 1).kind == "open"):
            self.who, self.just_named = token.text, True

    def hear_on(self, at: int) -> None:
        """In "a 5 on her king", the king came first, and may have been named already."""
        rest = self.read[at:]
        end = next((end for start, end in spans(rest, "on (name|article)* card") if not start), 0)
        if not end:
            return
        under, turns = rest[end - 1], self.report.turns
        self.skip.update(range(at, at + end))
        if len(turns) == 1 and not self.remarks and not self.report.start:
            who = rest[1].text if rest[1].kind == "name" else ""
            first = Turn(Card(under.number, under.suit), who)
            self.report = self.report._replace(turns=(first, *turns))
        elif len(turns) == 1 or turns[-2].card.rank != under.number:
            raise refusal(rest[0])

    def hear_go(self, token: Token) -> None:
        if not self.report.turns:
            raise CribbageError("Start with a card: a go comes after one.")
        turn = self.report.turns[-1]
        if token.kind == "go":
            self.amend(turn._replace(gos=turn.gos + 1))
        elif token.kind == "end":
            self.amend(turn._replace(ends=True))
        elif not turn.gos:
            self.amend(turn._replace(gos=1))

    def hear_remark(self, token: Token) -> None:
        remark, turns = remark_of(token), self.report.turns
        start = remark.reached if remark.reached is not None else remark.either
        opens = not turns or (len(turns) == 1 and remark.at and start != self.count)
        if opens and start is not None and not self.report.start and remark.spelt_out:
            if start >= LIMIT:
                raise CribbageError(f"Nothing can be laid at {start}: the count stops at {LIMIT}.")
            self.report = self.report._replace(start=start)
        elif turns:
            self.remarks.append((len(turns) - 1, remark))
            # One point can only be for the go.
            if remark.points == GO_POINTS or (remark.either == GO_POINTS != self.count):
                later = sum(t.kind == "card" for t in self.read) > len(turns) + len(self.skip)
                ends = self.count < LIMIT and (self.count > ANY_CARD_FITS or not later)
                self.amend(turns[-1]._replace(ends=ends or turns[-1].ends))
        elif not remark.kind and remark.points is None:
            raise refusal(token.as_a("number"))

    def check_counts(self) -> None:
        counts = list(self.report.counts())
        for place, remark in self.remarks:
            count, card = counts[place], self.report.cards[place]
            said = remark.reached
            if (
                said is None
                and remark.either is not None
                and not _could_be_points(remark.either, count)
            ):
                said = remark.either
            if said not in (None, count, count - card.value if remark.at else count):
                raise CribbageError(
                    f"The {card.name} makes the count {count}, and {quoted(remark.text)} says "
                    f"{said}. Is a card missing? To start in the middle of a count, begin like "
                    "“at 24”."
                )


def _could_be_points(number: int, count: int) -> bool:
    """Past ten, only four alike pegs so much: 12, or 14 with 31."""
    return number <= 10 or number == MOST_POINTS - 2 * (count != LIMIT)


def _is_for_points(remark: Remark, laid: Laid) -> bool:
    return remark.either is not None and remark.either != laid.reached


def _holds(remark: Remark, laid: list[Laid], place: int, in_parts: bool) -> bool:
    """Points may be claimed with the go or without it, or for one combination at a time."""
    earned = laid[place].earned
    named = [found for found in earned if found.kind == remark.kind]
    if remark.kind and not (named and remark.size in (0, len(named[0].cards))):
        return False
    points = remark.either if remark.points is None else remark.points
    total = laid[place].points
    bare = laid[place].score.total
    open_ended = place + 1 == len(laid) and laid[place].reached < LIMIT
    open_ended &= laid[place].reached > ANY_CARD_FITS or remark.reached is not None
    parts = [found.points for found in earned if in_parts or named or remark.reached in (15, LIMIT)]
    parts += [total - bare] * (total > bare)
    return points in (None, total, bare, bare + GO_POINTS * open_ended, *parts)
