"""Round the game: choosing one, starting it, keeping it on the device, files and links."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from cribengine.rules.cards import from_codes
from cribengine.rules.deck import LAST_GAME_NUMBER
from cribengine.rules.errors import CribbageError
from cribengine.rules.record import Record, read_json, read_record
from cribengine.teaching.cast import PERSON, Cast
from cribengine.widgets.core.actions import (
    action,
)
from cribengine.widgets.core.options import Options, whole_number
from cribengine.widgets.core.store import Store
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.game import choices, sharing
from cribengine.widgets.game.choices import Choices
from cribengine.widgets.game.sitting import Sitting, bookmark_of

_SHORT_NUMBERS = 999_999  # new games get numbers that are easy to read out


def _read_game(text: str) -> tuple[Sitting, int, bool]:
    data = read_json(text, "saved game")
    sitting = Sitting.from_json(data)
    seen = data["seen"] if type(data.get("seen")) is int else 0
    return sitting, max(seen, 0), data.get("checked") is True


GAME = Store("game", "saved game", _read_game)
OPTIONS: Store[Any] = Store("game-options", "choice of game", str)


def _setting(record: Record) -> object:
    """All that a link says of a game. The level and the names are the reader's own."""
    return record.number, record.rules, [seat == PERSON for seat in record.seats]


@dataclass
class Lobby(Widget):
    """Holds the sitting, and every screen but the table."""

    STORES = (GAME, OPTIONS)
    QUERY = ("game", "way", "record")
    WELCOME = from_codes("5C 5D 5H JS 5S")

    screen: str = "start"  # or options, offer, table, more
    chosen: Choices = field(default_factory=dict)
    saved: str = ""  # the sitting as it is stored
    bookmark: list[Any] = field(default_factory=list)
    offer: dict[str, Any] = field(default_factory=dict)  # a record that would replace the game
    seen: int = 0
    checked: bool = False

    def setup(self, options: Options) -> None:
        self.chosen = choices.house_choices(self.page.house)

    @cached_property
    def sitting(self) -> Sitting:
        """The game in progress."""
        if not self.saved:
            raise CribbageError("Start a game first.")
        return Sitting.reopen(json.loads(self.saved), self.bookmark)

    @property
    def busy(self) -> bool:
        """Whether there is a game, or a match, that starting another would cut short."""
        if not self.saved:
            return False
        sitting = self.sitting
        in_match = sitting.match_goes_on and any(sitting.standing)
        return in_match or (sitting.can_undo and sitting.game.winner is None)

    def keep(self, sitting: Sitting, seen: int = 0, checked: bool = False) -> None:
        """Make this the game in progress, and store it."""
        self.sitting, self.bookmark = sitting, bookmark_of(sitting.opening)
        self.seen, self.checked = seen, checked
        self.saved = json.dumps(sitting.to_json() | {"seen": seen, "checked": checked})
        GAME.save(self.page, self.saved)

    def follow(self) -> None:
        house = self.page.house
        options = replace(OPTIONS, read=lambda text: choices.read_choices(text, house))
        chosen: Any = options.load(self.page)
        self.chosen = chosen or self.chosen
        if GAME.text(self.page) != self.saved and (stored := GAME.load(self.page)):
            self.keep(*stored)
            self.screen = "table"

    @property
    def inner(self) -> bool:
        return self.screen in ("more", "options") or (self.screen == "start" and bool(self.saved))

    @action()
    def on_leave(self) -> None:
        self.on_screen("table")

    @action()
    def on_open(self) -> None:
        try:
            if linked := self._linked():
                self.propose(linked)
        except CribbageError as error:
            self.problem = f"That link cannot be opened. {error}"

    def _linked(self) -> Record | None:
        """The game that the address asks for, unless it is the one in progress."""
        query, house = self.page.query, self.page.house
        if "record" in query:
            return sharing.linked_record(self.page)
        if "game" not in query and "way" not in query:
            return None
        number = self.new_number()
        if "game" in query:
            number = whole_number(query["game"], 0, LAST_GAME_NUMBER)
        wanted = choices.way_choices(query.get("way", "").lower(), self.chosen, house)
        record = choices.new_record(wanted, house, number)
        return None if self.saved and _setting(self.sitting.record) == _setting(record) else record

    def new_number(self) -> int:
        """A number for a new game."""
        return 1 + self.page.seed % _SHORT_NUMBERS

    def propose(self, record: Record) -> None:
        """Sit down to a record, asking first if a game would be lost."""
        sitting = Sitting.resume(record, self.new_number())
        if self.busy:
            self.screen, self.offer = "offer", record.to_json()
            self.page.focus("screen")
        else:
            self.begin(sitting)

    def begin(self, sitting: Sitting) -> None:
        """Go to the table with another game."""
        self.keep(sitting)
        self.screen, self.offer = "table", {}
        # Any other link would ask for its game again on every reload.
        if self.page.query.get("game") != str(sitting.record.number):
            self.page.show_address("")

    @action()
    def on_accept(self) -> None:
        """Give up the game in progress for the one on offer."""
        self.begin(Sitting.resume(Record.from_json(self.offer), self.new_number()))

    @action(str)
    def on_screen(self, screen: str) -> None:
        """Go to another screen."""
        if self.screen == "offer":
            self.page.show_address("")
        self.screen = screen if screen == "options" or self.saved else "start"
        self.page.focus("screen")

    def choose(self, chosen: Choices) -> None:
        """Remember a set of choices, if it makes a game."""
        choices.new_record(chosen, self.page.house, 0)
        self.chosen = chosen
        OPTIONS.save(self.page, choices.write_choices(chosen, self.page.house))

    @property
    def draft(self) -> Choices:
        """The choices as they stand on the options form."""
        try:
            return choices.changed(self.chosen, self.boxes, self.page.house)
        except CribbageError:
            return self.chosen

    @action()
    def on_seats(self) -> None:
        """The number of players has changed: redraw the form with a row for each."""
        choices.changed(self.chosen, self.boxes, self.page.house)

    @action(str)
    def on_level(self, level: str) -> None:
        """Set how well the computer plays in the next game."""
        self.choose(choices.with_level(self.chosen, level))

    @action(str)
    def on_help(self, setting: str) -> None:
        """Turn a kind of help on or off: "warn=on"."""
        name, _, value = setting.partition("=")
        self.choose(choices.changed(self.chosen, {name: value}, self.page.house))

    @action()
    def on_usual(self) -> None:
        """Go back to the house's game, with the same help from the coach."""
        self.boxes = {}
        helps = {name: self.chosen[name] for name in ("warn", "stepwise")}
        self.choose(choices.house_choices(self.page.house) | helps)

    @action()
    def on_start(self) -> None:
        """Start the game chosen, with any changes on the options form."""
        self.choose(choices.changed(self.chosen, self.boxes, self.page.house))
        record = choices.new_record(self.chosen, self.page.house, self.new_number())
        self.boxes = {}
        if self.page.elsewhere:
            self.propose(record)
        else:
            self.begin(Sitting.resume(record))
        self.page.focus("screen")

    @action(str)
    def on_file(self, text: str) -> None:
        """Open a saved game."""
        self.propose(read_record(text))

    @action()
    def on_export(self) -> None:
        """Offer the game as a file."""
        sharing.download(self.page, self.sitting.record)

    @action()
    def on_share(self) -> None:
        """Share a link that steps through the game."""
        self.page.share(self.record_link("replay/") or sharing.fragment(self.sitting.record))

    def record_link(self, address: str) -> str:
        """A link to another page, carrying this game."""
        return self.link(address + sharing.fragment(self.sitting.record))

    def menu(self, name: str) -> dict[str, str]:
        """The values of a choice, for the options form."""
        return choices.menu(name, self.page.house)

    @property
    def coming(self) -> Record:
        """The game that Start would begin."""
        return choices.new_record(self.chosen, self.page.house, 0)

    @property
    def level(self) -> str:
        """The computer's level in that game; empty if only people play."""
        return "" if set(self.coming.seats) == {PERSON} else choices.level_of(self.chosen)

    def sides(self, record: Record) -> list[str]:
        """The names to put on the board."""
        return Cast.of(record).sides

    def summary(self, record: Record | None = None) -> str:
        """A game in a line: by default the one on offer."""
        record = record or Record.from_json(self.offer)
        return sharing.summary(record.rules) + " Pass and play." * (record.seats.count(PERSON) > 1)
