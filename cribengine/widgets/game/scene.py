"""The table as one seat sees it. All that is drawn, announced or spoken comes from this alone."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cribengine.rules.cards import Cards
from cribengine.rules.laid import Laid
from cribengine.rules.moves import Event
from cribengine.rules.play import playable
from cribengine.rules.score import Combination
from cribengine.rules.view import Onlooker, Seen, View
from cribengine.teaching.cast import Cast
from cribengine.widgets.game.felt import places_of

Stage = Literal[
    "opening",  # before the first deal
    "handover",  # the device passes to the next person
    "discard",
    "cut",
    "play",
    "go",
    "wait",  # for the computer
    "claim",
    "pause",  # a count has ended, or a claim in the play may be challenged
    "played",  # the play is over
    "counting",  # a hand is being stepped through
    "challenge",  # a hand's claim may be challenged
    "shown",
    "over",
]


class Private(NamedTuple):
    """What passes between a player and the coach. It is covered along with their hand."""

    picked: Cards = ()
    hinted: Cards = ()
    doubted: Cards = ()
    advice: str = ""


@dataclass(frozen=True)
class Scene:
    """Holds no game, record or seed, so no hidden card. `Moment.scene` makes it."""

    stage: Stage
    cast: Cast
    sides: list[str]  # the names on the board
    people: list[int]
    table: Onlooker
    board: Onlooker  # the position that the pegs show: they move when a hand has been counted
    view: View | None  # None while no hand is face up
    private: Private
    actor: int | None
    challenger: int | None
    pile: list[Laid]
    cleared: bool  # the cards of a finished count have been put aside
    latest: list[Seen]  # the last move, with the claim and the muggins that followed from it
    news: list[Seen]  # all since a person last moved on
    shown: Event | None  # the hand or crib being counted
    counted: tuple[Combination, ...]
    missed: tuple[Combination, ...]
    secret: bool  # what the last card or hand is worth must not be given away yet
    checked: bool  # the last claim has been agreed or challenged
    deals: int
    cuts: list[Cards]  # for the first deal, while they are on the table
    standing: tuple[int, ...]  # match points before this game
    match_goes_on: bool

    @property
    def alone(self) -> bool:
        """Whether one person has the device to themselves."""
        return len(self.people) == 1

    @property
    def cutter(self) -> int:
        """Who cuts for the starter: the dealer's left."""
        return self.table.rules.after(self.table.dealer)[0]

    @property
    def playable(self) -> Cards:
        """The cards in view that would fit."""
        return playable(self.view.hand, self.table.pile) if self.view else ()

    @property
    def count_ended(self) -> bool:
        """Whether the cards laid last are those of a finished count."""
        return bool(self.table.played) and not self.table.pile

    @property
    def uncounted(self) -> bool:
        """Whether the hand being shown has more to count."""
        return self.shown is not None and self.counted != self.shown.score.combinations

    @property
    def lit(self) -> set[int]:
        """The places of the cards being talked about, in the pile or the hand shown."""
        if self.secret:
            return set()
        if self.shown:
            return places_of(self.counted[-1:] if self.stage == "counting" else self.missed)
        scoring = [
            e for step in self.news for e in step.events if e.kind == "play" and e.score.total
        ]
        return places_of(scoring[-1].score.combinations) if scoring else set()
