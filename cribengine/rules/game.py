"""The game: one immutable state machine for every rule set."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from itertools import combinations
from typing import Any, Literal, NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import JACK, Card, Cards, check_one_deck, count_of, without
from cribengine.rules.errors import CribbageError
from cribengine.rules.moves import Claim, Cut, Deal, Discard, Event, Go, Move, Muggins, Play, Show
from cribengine.rules.play import GO_POINTS, LIMIT, check_fits, playable, score_play
from cribengine.rules.ruleset import Rules
from cribengine.rules.score import NOTHING, Combination, Score, hole_reached
from cribengine.rules.show import score_show
from cribengine.rules.view import Onlooker, View

Phase = Literal["deal", "discard", "cut", "play", "show", "claim", "over"]
_WAITING_FOR = {
    "deal": Message("Not now: the game is waiting for the next deal."),
    "discard": Message("Not now: the game is waiting for cards for the crib."),
    "cut": Message("Not now: the game is waiting for the starter."),
    "play": Message("Not now: the game is waiting for a card to be laid."),
    "show": Message("Not now: the game is waiting for the next hand to be shown."),
    "claim": Message("Not now: the game is waiting for points to be claimed."),
}


class Claimed(NamedTuple):
    """A claim as made, and the seat that called muggins on it."""

    points: int
    muggins: int | None = None


def score_starter(starter: Card) -> Score:
    """His heels: two to the dealer for turning a jack."""
    return Score(Combination("heels", (starter,), 2, "heels")) if starter.rank == JACK else NOTHING


@dataclass(frozen=True)
class Game:
    """A position, which never changes: `new` makes the first, and `apply` each one after it.

    It holds every card, hidden or not, so a player is given a `view`. Between deals it still
    holds the cards of the deal just counted.

    Attributes:
        rules: The rule set being played.
        dealer: The seat that dealt. Seats count from 0 in order of play.
        scores: A score for each side.
        phase: What the game is waiting for.
        turn: The seat whose turn it is.
        winner: The side that has won, or None.
        standing: Each entrant's match points before this game. Empty if there are none.

    >>> from cribengine import parse_cards
    >>> hands = parse_cards("2C 9D AD 8D 2H 4H"), parse_cards("4C TD 5S 7S 6H QH")
    >>> game = Game.new(Rules(), dealer=1)
    >>> for move in Deal(hands), Discard(0, hands[0][4:]), Discard(1, hands[1][4:]):
    ...     game, events = game.apply(move)
    >>> game, events = game.apply(Cut(Card(JACK, "S")))
    >>> game.phase, game.turn, game.scores
    ('play', 0, (0, 2))
    >>> [move.card for move in game.legal_moves()]
    [2C, 9D, AD, 8D]
    """

    rules: Rules
    dealer: int
    scores: tuple[int, ...]
    behind: tuple[int, ...]  # each side's back peg
    fresh: bool = False  # nothing has been dealt, and the scores were not set by hand
    phase: Phase = "deal"
    turn: int = 0
    dealt: tuple[Cards, ...] = ()
    discards: tuple[Cards, ...] = ()
    extra: Cards = ()  # the deck's card in the crib
    starter: Card | None = None
    played: tuple[tuple[int, Card], ...] = ()
    pile: Cards = ()
    passed: tuple[int, ...] = ()  # the seats that have said go in this count
    shown: int = 0
    owed: Event | None = None  # the card or hand that waits for its claim
    missed: Event | None = None  # the short claim that is open to muggins
    claims: tuple[Claimed, ...] = ()
    winner: int | None = None
    standing: tuple[int, ...] = ()

    @classmethod
    def new(
        cls,
        rules: Rules,
        dealer: int,
        scores: tuple[int, ...] | None = None,
        standing: tuple[int, ...] = (),
    ) -> Game:
        """A game before its first deal.

        Args:
            rules: The rule set to play.
            dealer: The seat that deals first.
            scores: A score for each side, to start part of the way through a game.
            standing: Each entrant's match points so far, in a match.

        Raises:
            CribbageError: There is no such seat, or the scores are not of an unfinished game.
        """
        if dealer not in range(rules.players):
            raise CribbageError(
                gettext("The dealer should be a seat from 0 to %(last)s.", last=rules.players - 1)
            )
        start = (0,) * rules.sides if scores is None else scores
        if len(start) != rules.sides or any(score not in range(rules.target) for score in start):
            raise CribbageError(
                gettext(
                    "The scores should be %(sides)s numbers from 0 to %(most)s.",
                    sides=rules.sides,
                    most=rules.target - 1,
                )
            )
        if min(rules.needs(start)) <= 0:
            raise CribbageError(
                gettext(
                    "The captain’s score should be below %(target)s.", target=min(rules.targets)
                )
            )
        return cls(rules, dealer, start, start, fresh=scores is None, standing=standing)

    @property
    def next_dealer(self) -> int:
        """Who deals the coming deal: the deal moves left."""
        return self.rules.after(self.dealer)[0] if self.dealt else self.dealer

    @property
    def crib(self) -> Cards:
        """The cards in the crib so far."""
        return sum(self.discards, ()) + self.extra

    @property
    def to_throw(self) -> list[int]:
        """The seats that have still to give to the crib, in order of play."""
        seats = self.rules.after(self.dealer) if self.dealt else ()
        return [seat for seat in seats if len(self.kept(seat)) > self.rules.kept]

    def kept(self, seat: int) -> Cards:
        """A seat's cards, less its discards."""
        return without(self.dealt[seat], self.discards[seat])

    def hand(self, seat: int) -> Cards:
        """The cards a seat still holds."""
        return without(self.kept(seat), (card for who, card in self.played if who == seat))

    def view(self, seat: int) -> View:
        """All that a seat may know."""
        return View(
            self.rules,
            seat,
            self.dealer,
            self.scores,
            self.hand(seat),
            self.discards[seat],
            self.starter,
            self.pile,
            self.played,
            self.standing,
        )

    def onlooker(self) -> Onlooker:
        """All that everyone may know."""
        seen = {f.name: getattr(self, f.name) for f in fields(Onlooker) if f.name != "held"}
        seen["held"] = tuple(len(self.hand(seat)) for seat in range(len(self.dealt)))
        seen["crib"] = len(self.crib)
        return Onlooker(**seen)

    def legal_moves(self) -> list[Move]:
        """What the players may do. Deal and Cut are left out: the deck decides those."""
        moves: list[Move] = []
        if self.phase == "discard":
            for seat in sorted(self.to_throw):
                throws = combinations(self.dealt[seat], self.rules.thrown)
                moves += [Discard(seat, cards) for cards in throws]
        elif self.phase == "play":
            moves += [Play(card) for card in playable(self.hand(self.turn), self.pile)] or [Go()]
        elif self.phase == "show":
            moves.append(Show())
        elif self.phase == "claim":
            moves += map(Claim, range(self.rules.best_show + 1))
        return moves + [Muggins(seat) for seat in self.may_call_muggins()]

    def may_call_muggins(self) -> list[int]:
        """The seats that could take missed points now, in order of play."""
        if self.missed is None or self.phase == "over":
            return []
        return list(self.rules.rivals(self.missed.seat))

    def apply(self, move: Move) -> tuple[Game, tuple[Event, ...]]:
        """Make a move.

        Args:
            move: One of `legal_moves`, or the `Deal` or the `Cut` when that is due.

        Returns:
            The position after it, and what happened, in order.

        Raises:
            CribbageError: The move is illegal. The message says why.
        """
        if self.phase == "over":
            raise CribbageError(gettext("The game is already over."))
        step = _Step(self)
        step.take(move)
        return step.game, tuple(step.events)


class _Step:
    """One move being worked out."""

    def __init__(self, game: Game) -> None:
        self.game, self.rules = game, game.rules
        self.events: list[Event] = []

    def take(self, move: Move) -> None:
        if isinstance(move, Muggins):
            self.muggins(move.seat)
            return
        if self.game.missed:
            self.set(missed=None)
        match move:
            case Deal(hands, crib):
                self.deal(hands, crib)
            case Discard(seat, cards):
                self.discard(seat, cards)
            case Cut(starter):
                self.cut(starter)
            case Play(card):
                self.play(card)
            case Go():
                self.go()
            case Show():
                self.show()
            case Claim(points):
                self.claim(points)

    def set(self, **changes: Any) -> None:
        """Change the position, unless the game has just ended: that stops everything."""
        if self.game.phase != "over":
            self.game = replace(self.game, **changes)

    def expect(self, phase: Phase) -> Game:
        if self.game.phase != phase:
            raise CribbageError(_WAITING_FOR[self.game.phase]())
        return self.game

    def peg(self, event: Event, points: int) -> None:
        game, side = self.game, self.rules.side(event.seat)
        if game.phase == "over":
            return
        before, target = game.scores[side], self.rules.targets[side]
        stuck = self.rules.in_stinkhole(side, before)
        if points and stuck and event.kind in ("starter", "go", "last-card"):
            event, points = replace(event, stuck=True), 0
        after = hole_reached(before, points, target)
        self.events.append(replace(event, pegged=after - before))
        if points:
            self.set(scores=put(game.scores, side, after), behind=put(game.behind, side, before))
        if after == target:
            self.set(phase="over", winner=self.rules.winner_once_home(side))

    def deal(self, hands: tuple[Cards, ...], crib: Cards) -> None:
        game, rules = self.expect("deal"), self.rules
        _check_hands(hands, rules, game.next_dealer)
        if len(crib) != rules.from_deck:
            words = Message("With %(players)s players the deck gives the crib no card.")
            if rules.from_deck:
                words = Message("With %(players)s players the deck gives the crib one card.")
            raise CribbageError(words(players=rules.players))
        _check_real((*sum(hands, ()), *crib))
        pone = rules.after(game.next_dealer)[0]
        self.game = Game(rules, game.next_dealer, game.scores, game.behind, standing=game.standing)
        self.set(phase="discard", turn=pone, dealt=hands, discards=((),) * len(hands), extra=crib)
        if rules.head_start and game.fresh:
            start = Combination("three-for-last", (), rules.head_start, "three-for-last")
            self.peg(Event(start.kind, pone, (), Score(start)), start.points)

    def discard(self, seat: int, cards: Cards) -> None:
        game, thrown = self.expect("discard"), self.rules.thrown
        if seat not in game.to_throw:
            raise CribbageError(gettext("That player has no cards to give to the crib."))
        if len(cards) != thrown:
            words = Message("Each player gives the crib two cards, not %(given)s.")
            if thrown == 1:
                words = Message("Each player gives the crib one card, not %(given)s.")
            raise CribbageError(words(given=len(cards)))
        check_one_deck(cards)
        for card in cards:
            if card not in game.dealt[seat]:
                raise CribbageError(
                    gettext(
                        "The %(card)s was not dealt to the player who threw it.",
                        card=card.definite_name,
                    )
                )
        waiting = [other for other in game.to_throw if other != seat]
        self.set(
            discards=put(game.discards, seat, cards),
            turn=(waiting or self.rules.after(game.dealer))[0],
            phase="discard" if waiting else "cut",
        )

    def cut(self, starter: Card) -> None:
        game = self.expect("cut")
        _check_real((*sum(game.dealt, ()), *game.extra, starter))
        self.set(starter=starter, phase="play")
        heels = score_starter(starter)
        self.peg(Event("starter", game.dealer, (starter,), heels), heels.total)

    def play(self, card: Card) -> None:
        game = self.expect("play")
        if card not in game.hand(game.turn):
            raise CribbageError(
                gettext(
                    "The %(card)s is not in the hand of the player whose turn it is.",
                    card=card.definite_name,
                )
            )
        check_fits(card, game.pile)
        pile = (*game.pile, card)
        self.set(pile=pile, played=(*game.played, (game.turn, card)))
        self.count(Event("play", game.turn, pile, score_play(pile)))

    def go(self) -> None:
        game = self.expect("play")
        if fits := playable(game.hand(game.turn), game.pile):
            raise CribbageError(
                gettext("Whoever can play must, and the %(card)s fits.", card=fits[0].definite_name)
            )
        self.events.append(Event("say-go", game.turn, game.pile))
        self.set(passed=(*game.passed, game.turn))
        self.pass_turn()

    def show(self) -> None:
        game = self.expect("show")
        assert game.starter  # the play cannot begin without one
        crib = game.shown == self.rules.players
        cards = game.crib if crib else game.kept(game.turn)
        score = score_show(cards, game.starter, crib)
        self.count(Event("crib" if crib else "hand", game.turn, (*cards, game.starter), score))

    def count(self, event: Event) -> None:
        """Peg a card or a hand, or wait for its owner to claim it."""
        if self.rules.claims:
            self.events.append(event)
            self.set(phase="claim", owed=event)
        else:
            self.peg(event, event.score.total)
            self.move_on(event)

    def claim(self, said: int) -> None:
        game = self.expect("claim")
        assert game.owed  # set along with the phase
        most = self.rules.best_show
        if said not in range(most + 1):
            raise CribbageError(gettext("A claim is a number from 0 to %(most)s.", most=most))
        points, worth = self.rules.claimed(said), game.owed.score.total
        event = replace(game.owed, kind="claim", claimed=points)
        missed = event if self.rules.muggins and points < worth else None
        self.set(claims=(*game.claims, Claimed(said)), owed=None, missed=missed)
        self.peg(event, min(points, worth))
        if self.rules.muggins and points > worth:
            opponent = self.rules.rivals(event.seat)[0]
            self.peg(replace(event, kind="over-claim", seat=opponent), points - worth)
        self.move_on(game.owed)

    def muggins(self, seat: int) -> None:
        game = self.game
        if game.missed is None or seat not in game.may_call_muggins():
            raise CribbageError(gettext("There are no missed points for that player to take."))
        self.set(missed=None, claims=(*game.claims[:-1], game.claims[-1]._replace(muggins=seat)))
        points = game.missed.score.total - game.missed.claimed
        self.peg(replace(game.missed, kind="muggins", seat=seat), points)

    def move_on(self, counted: Event) -> None:
        if counted.kind == "play":
            self.pass_turn()
        elif counted.kind == "crib":
            self.set(phase="deal", shown=self.game.shown + 1, turn=self.game.next_dealer)
        else:
            shown, dealer = self.game.shown + 1, self.game.dealer
            self.set(phase="show", shown=shown, turn=(*self.rules.after(dealer), dealer)[shown])

    def pass_turn(self) -> None:
        game = self.game
        last = game.played[-1][0]
        if count_of(game.pile) < LIMIT:
            for seat in self.rules.after(game.turn):
                # Whoever laid last never says go: everyone else has, so the count is over.
                cards = playable(game.hand(seat), game.pile) if seat == last else game.hand(seat)
                if cards and seat not in game.passed:
                    self.set(phase="play", turn=seat)
                    return
        self.end_count(last)

    def end_count(self, last: int) -> None:
        game = self.game
        holding = [seat for seat in self.rules.after(last) if game.hand(seat)]
        if count_of(game.pile) < LIMIT:
            kind = "go" if holding else "last-card"
            point = Combination(kind, game.pile[-1:], GO_POINTS, kind, (len(game.pile) - 1,))
            self.peg(Event(kind, last, game.pile, Score(point)), point.points)
        if holding and not self.rules.one_count:
            self.set(phase="play", turn=holding[0], pile=(), passed=())
        else:
            self.set(phase="show", turn=self.rules.after(game.dealer)[0], pile=(), passed=())


def put(values: tuple[Any, ...], index: int, value: object) -> tuple[Any, ...]:
    """The values, with one of them replaced."""
    return (*values[:index], value, *values[index + 1 :])


def _check_hands(hands: tuple[Cards, ...], rules: Rules, dealer: int) -> None:
    sizes = [rules.dealt_to(seat, dealer) for seat in range(rules.players)]
    if list(map(len, hands)) == sizes:
        return
    words = Message("There should be %(hands)s hands of %(cards)s cards.")
    if min(sizes) < rules.dealt:
        words = Message(
            "There should be %(hands)s hands: %(kept)s cards each on the dealer’s side, "
            "and %(cards)s for the others."
        )
    raise CribbageError(words(hands=rules.players, cards=rules.dealt, kept=rules.kept))


def _check_real(cards: Cards) -> None:
    check_one_deck(cards)
    for card in cards:
        if not card.suit:
            raise CribbageError(gettext("The %(card)s needs its suit.", card=card.definite_name))
