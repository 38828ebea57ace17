"""A game in progress: its record, and how far into the last deal the table has got."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

from cribengine.messages import Message, gettext
from cribengine.rules.cards import Cards
from cribengine.rules.deck import cuts_for_deal, deal_of, first_dealer, shuffled
from cribengine.rules.errors import CribbageError, unknown
from cribengine.rules.game import Game
from cribengine.rules.match import match_winner, next_first_dealer, next_rules, standing_after
from cribengine.rules.moves import Claim, Cut, Deal, Discard, Event, Go, Move, Muggins, Play, Show
from cribengine.rules.record import Record, Step, deal_steps, write_deal
from cribengine.rules.ruleset import Rules
from cribengine.rules.stored import check_format
from cribengine.rules.view import Seen
from cribengine.strategy.bots import LEVELS
from cribengine.teaching.speech.cast import FRIEND, PERSON, Cast

FORMAT = 1
WHAT = Message("saved game")
_SEATED = ("two", "three", "four", "five-card", "captain")


def is_seated(rules: Rules) -> bool:
    """Whether the table, and the computer, can play this way."""
    return rules.way in _SEATED


def bookmark_of(game: Game) -> list[Any]:
    """A position between deals, as JSON: all that the next deal needs of the earlier ones."""
    return [game.next_dealer, game.scores, game.behind, game.fresh]


def position_at(record: Record, bookmark: list[Any]) -> Game:
    """The inverse of `bookmark_of`."""
    dealer, scores, behind, fresh = bookmark
    return Game(record.rules, dealer, tuple(scores), tuple(behind), fresh, standing=record.standing)


def _face_down(move: Move) -> Move:
    if isinstance(move, Deal):
        return Deal(())
    return Discard(move.seat, ()) if isinstance(move, Discard) else move


@dataclass(frozen=True)
class Sitting:
    """A record says nothing of gos or the show, so `steps` marks which have been taken."""

    record: Record
    seed: int  # deals the cards: the game's number, if it has one
    opening: Game  # the position before the last deal
    steps: tuple[Step, ...] = ()
    watched: tuple[Seen, ...] = field(default=(), compare=False)  # `in_public`, as far as known

    @classmethod
    def resume(cls, record: Record, seed: int = 0, moves: int | None = None) -> Sitting:
        """Sit down to a record, `moves` into its last deal, or else at its last written move."""
        if not is_seated(record.rules):
            raise CribbageError(
                gettext(
                    "Games for five or six players, and seven-card games, cannot be played here. "
                    "You can step through one on the replay page."
                )
            )
        seats = record.seats or (PERSON, *[LEVELS[0]] * (record.rules.players - 1))
        for seat in set(seats) - {PERSON, FRIEND, *LEVELS}:
            raise unknown(gettext("kind of player"), seat, (PERSON, *LEVELS))
        if PERSON not in seats:
            raise CribbageError(gettext("Nobody but the computer plays in that game."))
        record = replace(record, seats=seats)
        steps = [step for step in record.steps() if step.deal == len(record.deals) - 1]
        opening = steps[0].before if steps else record.start()
        if moves is not None and steps:
            del steps[max(moves, 1) :]
        elif steps and steps[-1].after.winner is None:
            while isinstance(steps[-1].move, Go | Show):
                steps.pop()
        return cls(record, seed if record.number is None else record.number, opening, tuple(steps))

    def to_json(self) -> dict[str, Any]:
        """The sitting as it is stored."""
        record = self.record.to_json()
        return {"format": FORMAT, "record": record, "seed": self.seed, "moves": len(self.steps)}

    @classmethod
    def from_json(cls, data: object) -> Sitting:
        """The inverse of `to_json`, with every move checked."""
        if isinstance(data, dict):
            check_format(data, FORMAT, WHAT())
        match data:
            case {"record": record, "seed": int(seed), "moves": int(moves)}:
                return cls.resume(Record.from_json(record), seed, moves)
        raise CribbageError(gettext("This is not a saved game."))

    @classmethod
    def reopen(cls, data: dict[str, Any], bookmark: list[Any]) -> Sitting:
        """`from_json` replaying one deal only, so a game's last tap is as quick as its first."""
        record = Record.from_json(data["record"])
        opening = position_at(record, bookmark)
        last = len(record.deals) - 1
        steps = deal_steps(opening, record.deals[last], last) if record.deals else ()
        return cls(record, data["seed"], opening, tuple(islice(steps, data["moves"])))

    @property
    def game(self) -> Game:
        """The position now."""
        return self.steps[-1].after if self.steps else self.opening

    @property
    def people(self) -> list[int]:
        """The seats that are played at this device."""
        return [seat for seat, who in enumerate(self.record.seats) if who == PERSON]

    @property
    def robots(self) -> list[int]:
        """The seats that the computer plays."""
        return [seat for seat, who in enumerate(self.record.seats) if who in LEVELS]

    @property
    def solo(self) -> bool:
        """Whether one person is playing, and nobody else but the computer."""
        return len(self.robots) == len(self.record.seats) - 1

    @property  # a sitting may outlast a language
    def cast(self) -> Cast:
        """The players' names. Someone playing alone is always spoken to."""
        cast = Cast.of(self.record)
        return cast.addressing(self.people[0]) if len(self.people) == 1 else cast

    @cached_property
    def in_public(self) -> list[Seen]:
        """The steps, with no card that is face down."""
        seen = list(self.watched[: len(self.steps)])
        for step in self.steps[len(seen) :]:
            before = seen[-1].after if seen else step.before.onlooker()
            seen.append(Seen(before, _face_down(step.move), step.after.onlooker(), step.events))
        return seen

    @cached_property
    def every_step(self) -> list[Step]:
        """The whole game, once it is over."""
        return [] if self.game.winner is None else list(self.record.steps())

    @cached_property
    def history(self) -> list[Event]:
        """All that happened in the game, once it is over."""
        return [event for step in self.every_step for event in step.events]

    @property
    def cuts(self) -> list[Cards]:
        """The cuts that chose the dealer, until the first deal. A rematch has none."""
        players, record = self.record.rules.players, self.record
        if record.rules.first_dealer is not None:
            return []
        if record.deals or record.standing or record.dealer != first_dealer(self.seed, players):
            return []
        return list(cuts_for_deal(self.seed, players))

    def apply(self, move: Move) -> Sitting:
        """The sitting after a move."""
        game, deals = self.game, self.record.deals
        after, events = game.apply(move)
        if isinstance(move, Deal):
            opening, steps = game, self.steps[:0]
        else:
            opening, steps, deals = self.opening, self.steps, deals[:-1]
        record = replace(self.record, deals=(*deals, write_deal(after)))
        step, watched = Step(len(deals), game, move, after, events), self.in_public[: len(steps)]
        return Sitting(record, self.seed, opening, (*steps, step), tuple(watched))

    def claim(self, said: int) -> tuple[Sitting, bool]:
        """The sitting after a claim, and whether it counted in a go or last card.

        Those are pegged without a claim, but players say "fifteen two and one for last is three".
        """
        if self.game.owed and said == self.game.owed.score.total + 1:
            exact = self.apply(Claim(said - 1))
            if any(e.kind in ("go", "last-card") and e.pegged for e in exact.steps[-1].events):
                return exact, True
        return self.apply(Claim(said)), False

    def next_deal(self) -> Deal:
        """The cards of the coming deal."""
        return deal_of(self.seed, len(self.record.deals), self.game.rules, self.game.next_dealer)[0]

    def starter(self) -> Cut:
        """The card to turn. A deal that came from a file may hold the one the number gives."""
        index, game = len(self.record.deals) - 1, self.game
        cut, dealt = deal_of(self.seed, index, game.rules)[1], (*sum(game.dealt, ()), *game.extra)
        if cut.starter not in dealt:
            return cut
        return Cut(next(card for card in shuffled(self.seed, index) if card not in dealt))

    def is_decision(self, step: Step) -> bool:
        """Whether a step is a person's choice, which can be taken back."""
        match step.move:
            case Discard(seat) | Muggins(seat):
                return seat in self.people
            case Play() | Claim():
                return step.before.turn in self.people
        return False

    @property
    def can_undo(self) -> bool:
        """Whether a person has made a choice yet."""
        return len(self.record.deals) > 1 or any(map(self.is_decision, self.steps))

    def last_choice(self) -> tuple[Sitting, Step]:
        """The sitting as it was before a person's last choice, and that choice."""
        earlier = self.record.deals[:-1]
        for place, step in reversed(list(enumerate(self.steps))):
            if self.is_decision(step):
                record = replace(self.record, deals=(*earlier, write_deal(step.before)))
                return replace(self, record=record, steps=self.steps[:place]), step
        return self.resume(replace(self.record, deals=earlier), self.seed).last_choice()

    @property
    def under_way(self) -> bool:
        """Whether a game has been dealt, or a match begun, and not finished."""
        in_match = self.match_goes_on and any(self.standing)
        return in_match or (bool(self.steps) and self.game.winner is None)

    @property
    def standing(self) -> tuple[int, ...]:
        """Each entrant's match points, with this game counted in once it is over."""
        before = self.record.standing or (0,) * self.record.rules.entrants
        return before if self.game.winner is None else standing_after(self.game, before)

    @property
    def match_goes_on(self) -> bool:
        """Whether another game is needed to settle a match."""
        rules = self.record.rules
        return bool(rules.match_to) and match_winner(rules, self.standing) is None

    def rematch(self, number: int) -> Sitting:
        """The same players again. The loser deals first, or the next captain."""
        if self.game.winner is None:
            raise CribbageError(gettext("This game is not over yet."))
        standing = self.standing if self.match_goes_on else (0,) * self.record.rules.entrants
        dealer = next_first_dealer(self.game)
        again = replace(self.record, dealer=dealer, deals=(), scores=None, number=number)
        return self.resume(replace(again, rules=next_rules(again.rules), standing=standing))
