"""A finished or unfinished game, stepped through with every card face up."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.moves import Deal
from cribengine.rules.record import Record, Step, deal_steps, read_record
from cribengine.teaching import commentary
from cribengine.teaching.cast import Cast
from cribengine.teaching.commentary import Line
from cribengine.widgets.core.actions import (
    action,
)
from cribengine.widgets.core.options import whole_number
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.game import sharing
from cribengine.widgets.game.felt import Felt
from cribengine.widgets.game.lobby import GAME
from cribengine.widgets.game.sitting import bookmark_of, position_at


@dataclass
class Replay(Widget):
    """Steps through the game in the address's `#record=`, in a file, or last played here."""

    STORES = (GAME,)
    QUERY = ("record",)

    written: dict[str, Any] = field(default_factory=dict)
    bookmarks: list[Any] = field(default_factory=list)  # one for each deal
    deal: int = 0
    move: int = 0

    @cached_property
    def record(self) -> Record:
        """The game being looked at."""
        return Record.from_json(self.written)

    @cached_property
    def cast(self) -> Cast:
        """Its players."""
        return Cast.of(self.record)

    def deal_steps(self) -> list[Step]:
        """Every step of the deal being looked at."""
        opening = position_at(self.record.rules, self.bookmarks[self.deal])
        return list(deal_steps(opening, self.record.deals[self.deal], self.deal))

    @cached_property
    def felt(self) -> Felt:
        """The table at this step."""
        return Felt(self.deal_steps()[: self.move + 1])

    @property
    def game(self) -> Game:
        """The position at this step."""
        return self.felt.steps[-1].after

    @property
    def at_end(self) -> bool:
        """Whether this is the record's last step."""
        return self.deal == len(self.bookmarks) - 1 and self.move == len(self.deal_steps()) - 1

    @property
    def lines(self) -> list[Line]:
        """What happened at this step."""
        step, cast = self.felt.steps[-1], self.cast
        lines = commentary.tell(step, cast, face_up=True, standing=self.record.standing)
        if self.game.winner is not None:
            lines.append(Line(commentary.headline(self.game, cast)))
        elif self.at_end:
            lines.append(Line("The record stops here."))
        return lines

    def announcement(self) -> str:
        return commentary.read_out(self.lines) if self.written else ""

    def take(self, record: Record) -> None:
        """Look at another game, from its start."""
        if not record.deals:
            raise CribbageError("No cards have been dealt in that game yet.")
        starts = (step.before for step in record.steps() if isinstance(step.move, Deal))
        self.bookmarks = list(map(bookmark_of, starts))
        self.record, self.written, self.deal, self.move = record, record.to_json(), 0, 0

    @action()
    def on_open(self) -> None:
        if "record" in self.page.query:
            self.take(sharing.linked_record(self.page))
        elif stored := GAME.peek(self.page):
            sitting = stored[0]
            # A game under way is not opened unasked: that would show the other hands.
            if sitting.game.winner is not None:
                self.take(sitting.record)

    @action(str)
    def on_file(self, text: str) -> None:
        """Open a saved game."""
        self.take(read_record(text))
        self.page.show_address("")

    @action(repeats="at-once")
    def on_forward(self) -> None:
        """One move on."""
        if self.move < len(self.deal_steps()) - 1:
            self.move += 1
        elif not self.at_end:
            self.deal, self.move = self.deal + 1, 0

    @action(repeats="at-once")
    def on_back(self) -> None:
        """One move back."""
        if self.move:
            self.move -= 1
        elif self.deal:
            self.deal -= 1
            self.move = len(self.deal_steps()) - 1

    @action(str)
    def on_jump(self, deal: str) -> None:
        """Go to the start of a deal, counted from 1, or to the "end"."""
        last = len(self.bookmarks)
        self.deal = (last if deal == "end" else whole_number(deal, 1, last)) - 1
        self.move = len(self.deal_steps()) - 1 if deal == "end" else 0

    @action()
    def on_export(self) -> None:
        """Offer the game as a file."""
        sharing.download(self.page, self.record)

    @action()
    def on_share(self) -> None:
        """Share a link to this game."""
        self.page.share(sharing.fragment(self.record))

    def record_link(self, address: str) -> str:
        """A link to another page, carrying this game."""
        return self.link(address + sharing.fragment(self.record))

    @property
    def summary(self) -> str:
        """The game's rules in a line."""
        return sharing.summary(self.record.rules)
