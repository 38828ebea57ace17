"""Who laid each card of a reported play, and what it earned, for two to six players.

The game decides the turns and the points. Nobody's hand is known, so before each move the cards
still held are made whatever lets the report go on. Where a go may have gone unwritten, players are
taken to have laid in turn, unless the rest of the play rules that out.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cribengine.messages import gettext
from cribengine.rules.cards import ACE, KING, RANKS, SUITS, Card, Cards, check_one_deck, count_of
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game, put
from cribengine.rules.laid import Laid, laid_cards
from cribengine.rules.moves import Event, Go, Play
from cribengine.rules.play import LIMIT, check_fits, score_play
from cribengine.rules.record import Step
from cribengine.rules.report import ANY_CARD_FITS, Report
from cribengine.rules.ruleset import MOST_PLAYERS, Rules
from cribengine.rules.score import Score

_SMALLEST, _BIGGEST = Card(ACE), Card(KING)
_MOST_EXPLAINED = 100  # positions tried in full, for the sake of a better reason
_BY_COUNT = ("fifteen", "thirty-one")


class HeldBack(NamedTuple):
    """A renege: the place of a card, and the count at which it should have been laid."""

    place: int
    at: int


class Ruling(NamedTuple):
    """A reported play, played out. Seat 0 lays the first card."""

    report: Report
    players: int
    steps: tuple[Step, ...]  # the hands in their games are only stand-ins
    held_back: tuple[HeldBack, ...]  # where the report itself says that the count had ended

    @property
    def rules(self) -> Rules:
        """Who scores together, and how many cards each holds."""
        return self.report.rules(self.players)

    @property
    def laid(self) -> list[Laid]:
        """Each card, with its seat and all that it earned."""
        laid = _laid(self.steps)
        return [
            each._replace(unseen=count - count_of(each.pile))
            for each, count in zip(laid, self.report.counts(), strict=True)
        ]

    def assumed(self) -> dict[int, Report]:
        """The cards that may be another player's, each with the report that would make it so."""
        laid, found = self.laid, {}
        for place, (each, turn) in enumerate(zip(laid, self.report.turns, strict=True)):
            said_go = self.report.turns[place - 1].gos and self.players == 2
            if (
                len(each.pile) < 2
                or turn.who
                or said_go
                or laid[place - 1].reached <= ANY_CARD_FITS
            ):
                continue
            other = self.report.with_go(place - 1)
            seats = _seats(other, self.players)
            if seats and seats[place] != each.seat:
                found[place] = other
        return found


@lru_cache(maxsize=64)  # a drawing asks for each card, and its picture asks again
def _seats(report: Report, players: int) -> list[int]:
    """Who laid each card. Empty if the play cannot have gone so."""
    steps = _Seating(report, players, explains=False).steps()
    return [each.seat for each in _laid(steps or ())]


def _laid(steps: tuple[Step, ...]) -> list[Laid]:
    return laid_cards(event for step in steps for event in step.events)


def check_players(report: Report, players: int) -> None:
    """Refuse too few players for a report."""
    most = players * report.rules(players).kept
    if len(report.turns) > most:
        raise CribbageError(
            gettext(
                "That is %(cards)s cards, and %(players)s players hold %(most)s.",
                cards=len(report.turns),
                players=players,
                most=most,
            )
        )
    if report.fewest_players > players:
        raise CribbageError(
            gettext(
                "That names %(named)s players, not %(players)s.",
                named=report.fewest_players,
                players=players,
            )
        )


def rule_on(report: Report, players: int = 2) -> Ruling:
    """Play a report out. One that breaks the rules is refused, with the card and the reason."""
    check_players(report, players)
    check_one_deck(report.cards)
    if report.turns and report.start:
        check_fits(report.cards[0], _standing_in(report))
    held_back = _held_back(report)
    seating = _Seating(report, players)
    steps = seating.steps()
    if steps is None:
        raise CribbageError(seating.fault[1])
    return Ruling(report, players, steps, held_back)


def renege(card: Card, count: int) -> str:
    """Why a card may not be kept for later."""
    return gettext(
        "The %(card)s would have fitted at %(count)s, so it had to be laid then. "
        "Holding a card back is a renege.",
        card=card.definite_name,
        count=count,
    )


def _held_back(report: Report) -> tuple[HeldBack, ...]:
    """Cards that fitted when a count ended. Unless the report says it ended, that is refused."""
    counts, cards = list(report.counts()), report.cards
    found: dict[int, HeldBack] = {}
    for place, count in enumerate(counts[:-1]):
        if counts[place + 1] == count + cards[place + 1].value:
            continue
        for later in range(place + 1, len(cards)):
            if count + cards[later].value <= LIMIT:
                if not report.turns[place].ends:
                    raise CribbageError(renege(cards[later], count))
                found.setdefault(later, HeldBack(later, count))
    return tuple(found.values())


def _standing_in(report: Report) -> Cards:
    """Cards that add up to the count at which a report starts, of ranks that it has room for."""
    cards: list[Card] = []
    for rank in reversed(RANKS):
        card = Card(rank)
        room = len(SUITS) - sum(other.rank == rank for other in report.cards)
        cards += [card] * min(room, (report.start - count_of(cards)) // card.value)
    if count_of(cards) != report.start:
        raise CribbageError(
            gettext("No cards left in the deck make a count of %(count)s.", count=report.start)
        )
    return tuple(cards)


class _Progress(NamedTuple):
    game: Game
    steps: tuple[Step, ...] = ()
    gos: int = 0  # written after the latest card, and not yet said
    stuck_at: tuple[int, ...] = (
        LIMIT,
    ) * MOST_PLAYERS  # the lowest count at which each seat said go
    names: tuple[str, ...] = ("",) * MOST_PLAYERS


class _Seating:
    """A search for the turns that fit a report. If none do, `fault` is the furthest one met."""

    def __init__(self, report: Report, players: int, explains: bool = True) -> None:
        self.report, self.players, self.explains = report, players, explains
        self.rules = report.rules(players)
        self.counts = list(report.counts())
        self.unseen = _standing_in(report)
        self.fault = (-1, "")
        self.tried: set[object] = set()

    def steps(self) -> tuple[Step, ...] | None:
        game = Game.new(self.rules, dealer=self.players - 1)
        game = replace(game, phase="play", discards=((),) * self.players, pile=self.unseen)
        return self.search(_Progress(game))

    def search(self, at: _Progress) -> tuple[Step, ...] | None:
        game, done = at.game, len(at.game.played)
        if done == len(self.counts):
            return at.steps
        seats = sorted(seat for seat, _ in game.played)
        stuck_at = [count for seat, count in enumerate(at.stuck_at) if self.holds(game, seat)]
        key = (*seats, game.turn, frozenset(game.passed), at.gos, *stuck_at, at.names)
        if key in self.tried:
            return None
        self.tried.add(key)
        if (not self.explains or len(self.tried) > _MOST_EXPLAINED) and self.is_hopeless(at):
            return None
        for step in (self.say_go,) if at.gos else (self.lay, self.say_go):
            try:
                after = step(at)
            except CribbageError as error:
                if done > self.fault[0]:
                    self.fault = done, str(error)
                continue
            if (steps := self.search(after)) is not None:
                return steps
        return None

    def is_hopeless(self, at: _Progress) -> bool:
        """Whether more small cards are to come than the players could hold, given their gos.

        That saves most of the search, but stops short of the card that would name the fault.
        """
        seats = [seat for seat, _ in at.game.played]
        room = [(self.rules.kept - seats.count(s), at.stuck_at[s]) for s in range(self.players)]
        values = sorted(card.value for card in self.report.cards[len(seats) :])
        return any(
            sum(held for held, stuck in room if stuck + value > LIMIT) < smaller
            for smaller, value in enumerate(values, 1)
        )

    def lay(self, at: _Progress) -> _Progress:
        game, seat, place = at.game, at.game.turn, len(at.game.played)
        turn = self.report.turns[place]
        if at.stuck_at[seat] + turn.card.value <= LIMIT:
            raise CribbageError(renege(turn.card, at.stuck_at[seat]))
        if turn.who and at.names[seat] != turn.who:
            if at.names[seat] or turn.who in at.names:
                raise CribbageError(
                    gettext(
                        "The %(card)s was laid out of turn. Give the cards in the order they "
                        "were laid: players take turns until one says go.",
                        card=turn.card.definite_name,
                    )
                )
            at = at._replace(names=put(at.names, seat, turn.who))
        following = self.following(place)
        closes = following is None
        at = self.make(at, Play(turn.card), following or self.closing(place))
        self.check_gos(at.game, place)
        if closes:
            last = place + 1 == len(self.counts)
            while at.game.pile and (not last or turn.gos or turn.ends):
                at = self.make(at, Go(), self.closing(place))
            return at
        if turn.gos >= self.players or not at.game.pile:
            raise CribbageError(renege(self.report.cards[place + 1], self.counts[place]))
        # Someone who has said go may say it again, after each card that follows.
        left = sum(s not in game.passed and self.holds(game, s) for s in range(self.players))
        echoes = self.players - left
        return at._replace(gos=max(turn.gos - echoes, min(turn.gos, left - 1)))

    def say_go(self, at: _Progress) -> _Progress:
        game, place = at.game, len(at.game.played)
        count, card = count_of(game.pile), self.report.cards[place]
        if count <= ANY_CARD_FITS or not place:
            raise CribbageError(_no_go(count))
        stuck_at = put(at.stuck_at, game.turn, min(count, at.stuck_at[game.turn]))
        at = self.make(at, Go(), card)._replace(gos=max(at.gos - 1, 0), stuck_at=stuck_at)
        if not at.game.pile:
            raise CribbageError(renege(card, count))
        return at

    def check_gos(self, game: Game, place: int) -> None:
        """At a low count, a go can only be from a player who has no cards left."""
        turn, count = self.report.turns[place], self.counts[place]
        anyone_out = not all(self.holds(game, seat) for seat in range(self.players))
        early = turn.ends and place + 1 < len(self.counts)
        if count <= ANY_CARD_FITS and (early or (turn.gos and not anyone_out)):
            raise CribbageError(_no_go(count))

    def following(self, place: int) -> Card | None:
        """The next card, if it is in the same count."""
        cards = self.report.cards[place + 1 :]
        same = cards and self.counts[place + 1] == self.counts[place] + cards[0].value
        return cards[0] if same else None

    def closing(self, place: int) -> Card | None:
        """What everyone is taken to hold when no card follows this one in its count."""
        turn = self.report.turns[place]
        if turn.gos or turn.ends or place + 1 < len(self.counts):
            return _BIGGEST if self.counts[place] > ANY_CARD_FITS else None
        return _BIGGEST if self.players == 2 else _SMALLEST

    def holds(self, game: Game, seat: int) -> bool:
        return sum(who == seat for who, _ in game.played) < self.rules.kept

    def make(self, at: _Progress, move: Play | Go, held: Card | None) -> _Progress:
        """Make a move, from hands that allow it and are otherwise full of `held`."""
        hands, size = [], self.rules.kept
        for seat in range(self.players):
            own = [card for who, card in at.game.played if who == seat]
            if seat == at.game.turn:
                own += [move.card] if isinstance(move, Play) else [_BIGGEST] * size
            hands.append(tuple(own + [held] * size if held else own)[:size])
        game, events = replace(at.game, dealt=tuple(hands)).apply(move)
        first_count = len(at.game.pile) > len(at.game.played)
        if first_count:
            events = tuple(_as_seen(event, len(self.unseen)) for event in events)
        return at._replace(game=game, steps=(*at.steps, Step(0, at.game, move, game, events)))


def _no_go(count: int) -> str:
    return gettext(
        "Nobody can say go at %(count)s: any card would fit. "
        "A player who has run out of cards says nothing.",
        count=count,
    )


def _as_seen(event: Event, unseen: int) -> Event:
    """An event without the cards that stood in for the count, or any pair or run made with them."""
    seen = event.cards[unseen:]
    if event.kind != "play":
        return replace(event, cards=seen)
    places = tuple(range(len(seen)))
    score = Score(
        *(
            found._replace(cards=seen, places=places)
            for found in event.score.combinations
            if found.kind in _BY_COUNT
        ),
        *(found for found in score_play(seen).combinations if found.kind not in _BY_COUNT),
    )
    return replace(event, cards=seen, score=score, pegged=score.total)
