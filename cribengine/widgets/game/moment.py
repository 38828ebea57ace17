"""What the table is waiting for, and whose cards may be seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cribengine.rules.deck import cuts_for_deal
from cribengine.rules.game import Game
from cribengine.rules.moves import Cut, Deal, Discard, Go, Play
from cribengine.rules.record import Step
from cribengine.rules.view import Seen
from cribengine.teaching.cast import PERSON, Cast
from cribengine.widgets.game import computer
from cribengine.widgets.game.felt import Felt
from cribengine.widgets.game.scene import Private, Scene, Stage
from cribengine.widgets.game.sitting import Sitting


def _in_public(steps: Sequence[Step]) -> list[Seen]:
    return [
        Seen(
            before.onlooker(),
            Deal(()) if isinstance(move, Deal) else move,
            after.onlooker(),
            events,
        )
        for _, before, move, after, events in steps
        if not isinstance(move, Discard)
    ]


@dataclass(frozen=True)
class Moment:
    """A sitting, and how much of its last move the players have taken in."""

    sitting: Sitting
    seen: int  # 1 once a pause is ended; in the show, the combinations counted, or 0 for all
    checked: bool  # its claim has been agreed or challenged
    holder: int | None  # who has uncovered their hand, when several people share the device

    @property
    def game(self) -> Game:
        return self.sitting.game

    @cached_property
    def felt(self) -> Felt:
        return Felt(self.sitting.steps)

    @property
    def alone(self) -> bool:
        """Whether one person has the device to themselves."""
        return len(self.sitting.people) == 1

    @cached_property
    def actor(self) -> int | None:
        """The person who has a choice to make. Nobody waits for a computer's discard."""
        game, people = self.game, self.sitting.people
        if game.phase == "discard":
            order = game.rules.after(game.dealer)
            return next((s for s in order if s in people and not game.discards[s]), None)
        return game.turn if game.phase in ("play", "claim") and game.turn in people else None

    @cached_property
    def challenger(self) -> int | None:
        """The person who may call muggins now, rightly or not."""
        game, claim, side = self.game, self.felt.claim, self.game.rules.side
        if not claim or not game.rules.muggins or self.checked or game.phase == "over":
            return None
        if any(event.kind in ("muggins", "over-claim") for event in self.felt.events):
            return None
        rivals = [seat for seat in game.rules.after(claim.seat) if side(seat) != side(claim.seat)]
        people = [seat for seat in rivals if seat in self.sitting.people]
        # A computer has checked a person's claim already.
        checked = claim.seat in self.sitting.people and people != rivals
        return people[0] if people and not checked else None

    @cached_property
    def stage(self) -> Stage:
        game = self.game
        if not self.sitting.steps:
            return "opening"
        if game.phase == "claim":
            return "wait" if self.actor is None else "claim"
        if shown := self.felt.shown:
            return self._show_stage(len(shown.score.combinations))
        if game.phase in ("over", "show"):
            return "over" if game.phase == "over" else "played"
        if game.phase == "play" and self._pausing():
            return "pause"
        if self.actor is None:
            return "wait" if game.phase == "play" else "cut"
        if not self.alone and self.holder != self.actor:
            return "handover"
        if game.phase == "discard":
            return "discard"
        return "go" if Go() in game.legal_moves() else "play"

    def _show_stage(self, combinations: int) -> Stage:
        if self.challenger is not None:
            return "challenge"
        if 0 < self.seen <= combinations and not self.game.rules.claims:
            return "counting"
        return "over" if self.game.phase == "over" else "shown"

    def _pausing(self) -> bool:
        if self.seen:
            return False
        if self.game.played and not self.game.pile:
            return True
        # The computer's next card would end the chance to call muggins.
        claim = self.felt.claim
        may_slip = claim and self.sitting.record.seats[claim.seat] in (PERSON, computer.CARELESS)
        return bool(may_slip) and self.challenger is not None and self.actor is None

    @property
    def viewer(self) -> int | None:
        """The seat whose cards this device may show."""
        if self.alone:
            return self.sitting.people[0]
        return self.actor if self.stage in ("discard", "play", "go") else None

    def _news(self) -> Sequence[Step]:
        """The steps worth telling of: nothing scored goes until a person has moved on."""
        if self.felt.shown:
            return self.felt.latest
        own = [
            at
            for at, step in enumerate(self.sitting.steps)
            if isinstance(step.move, Cut)
            or (isinstance(step.move, Play | Go) and step.before.turn in self.sitting.people)
            or (isinstance(step.move, Play) and step.before.played and not step.before.pile)
        ]
        return self.sitting.steps[max(own, default=0) :]

    def scene(self, seat: int | None, private: Private) -> Scene:
        """What a seat sees; or with None, what everyone does."""
        sitting, game, felt, stage = self.sitting, self.game, self.felt, self.stage
        cleared = bool(game.played) and not game.pile and game.phase == "play" and stage != "pause"
        secret = game.phase == "claim" or self.challenger is not None
        found = felt.shown.score.combinations if felt.shown and not secret else ()
        was_cut = stage == "opening" and sitting.was_cut_for
        return Scene(
            stage=stage,
            cast=sitting.cast,
            sides=Cast.of(sitting.record).sides,
            people=sitting.people,
            table=game.onlooker(),
            board=(felt.latest[0].before if stage == "counting" else game).onlooker(),
            view=game.view(seat) if seat is not None and game.dealt else None,
            private=Private() if seat is None else private,
            actor=self.actor,
            challenger=self.challenger if self.alone or seat in (None, self.challenger) else None,
            pile=[] if cleared else felt.pile,
            cleared=cleared,
            latest=_in_public(felt.latest),
            news=[] if cleared else _in_public(self._news()),
            shown=felt.shown,
            counted=found[: self.seen] if stage == "counting" else found,
            missed=() if secret else felt.missed,
            secret=secret,
            checked=self.checked,
            deals=len(sitting.record.deals),
            cuts=list(cuts_for_deal(sitting.seed, game.rules.players)) if was_cut else [],
            standing=sitting.record.standing,
            match_goes_on=sitting.match_goes_on,
        )
