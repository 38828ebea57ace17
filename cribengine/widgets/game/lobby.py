"""What stands round a table, whoever keeps its game: the screens before it and beside it."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from cribengine.messages import Message, gettext, pgettext
from cribengine.rules.cards import from_codes
from cribengine.rules.record import Record
from cribengine.teaching.narration import commentary
from cribengine.widgets.core.actions import action
from cribengine.widgets.core.holding import AlwaysHeld
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.game import sharing
from cribengine.widgets.game.keeping import Keeper
from cribengine.widgets.game.preferences import Preferences
from cribengine.widgets.game.styles import BRISK, GUIDED, a_style
from cribengine.widgets.game.table import Table

_SHORT_NUMBERS = 999_999  # new games get numbers that are easy to read out
_NEW_STYLE = {
    GUIDED: Message("Play is guided from now on. You can change that under More."),
    BRISK: Message("Play is brisk from now on. You can change that under More."),
}


class Afterwards(NamedTuple):
    """What is offered once a game is over."""

    links: dict[str, str]  # by their words
    again: str  # the words of the main button; empty if there can be no other game
    same_cards: bool = False


def _equip(lobby: "Lobby", table: Table) -> None:
    table.equip(lobby.keeper, lobby.preferences)


@dataclass
class Lobby(Widget):
    """Holds the table and the player's preferences. Each kind of lobby adds how games begin."""

    IN_THE_PAGE: ClassVar[tuple[str, ...]] = ("start", "options", "away")  # of its screens
    WELCOME = from_codes("5C 5D 5H JS 5S")
    record_link = sharing.record_link

    preferences = AlwaysHeld(Preferences)
    table = AlwaysHeld(Table, _equip)

    screen: str = "start"  # while it is "table", the table has the say

    @cached_property
    def keeper(self) -> Keeper:
        """Who keeps the table's game."""
        raise NotImplementedError

    def setup(self, options: Options) -> None:
        self.preferences.setup(options)
        self.table.setup(options)

    def follow(self) -> None:
        """A game takes the window unasked only on a page that is there for nothing else."""
        self.preferences.follow()
        if self.table.take_up() and self.screen not in ("options", "away"):
            self.screen = "away" if self.screen == "start" and self.page.shared else "table"

    def perform(self, name: str, value: str) -> None:
        """A hand stays uncovered only through actions of the table's own, made at the table."""
        at_table = self.screen == "table"
        if at_table:
            self.table.attend(name)
        super().perform(name, value)
        if not (at_table and self.table.takes(name, value)):
            self.table.cover()

    @property
    def showing(self) -> str:
        """The screen that is drawn."""
        return self.table.screen if self.screen == "table" else self.screen

    @property
    def fills_window(self) -> bool:
        return self.screen not in self.IN_THE_PAGE

    @property
    def busy(self) -> bool:
        """Whether there is a game, or a match, that starting another would cut short."""
        return bool(self.table.saved) and self.table.sitting.under_way

    @property
    def resumes(self) -> bool:
        """Whether the browser may keep this drawing, to show at once on the next visit."""
        return False

    def screen_key(self) -> str:
        return self.table.screen_key() if self.screen == "table" else self.screen

    def announcement(self) -> str:
        if self.screen != "table":
            return ""
        self.table.notice = self.notice
        return self.table.announcement()

    def turn_to(self, screen: str) -> None:
        self.screen = screen
        self.table.turn_to("table")

    @action()
    def on_away(self) -> None:
        """Give the window back to the site."""
        self.turn_to("away" if self.table.saved else "start")

    @action(a_style)
    def on_style(self, style: str) -> None:
        """Play guided or brisk from here on."""
        self.preferences.choose_style(style)
        if "style" in self.page.query:  # it would have its way again on the next visit
            self.page.show_address("")
        if self.screen == "table":
            self.notice = _NEW_STYLE[style]()

    def new_number(self) -> int:
        """A number for a new game."""
        return 1 + self.page.seed % _SHORT_NUMBERS

    @property
    def shown(self) -> Record:
        """As much of the game as a link may carry."""
        return sharing.may_be_shown(self.table.sitting)

    @property
    def match_line(self) -> str:
        """Where the match stands."""
        sitting = self.table.sitting
        return commentary.match_line(sitting.cast, sitting.standing).text

    def summary(self, record: Record) -> str:
        """A game in a line."""
        return sharing.summary(record.rules)

    @property
    def afterwards(self) -> Afterwards:
        sitting = self.table.sitting
        review = f"review/{sharing.fragment(sitting.record)}&seat={sitting.people[0]}"
        links = {
            pgettext("verb", "Review"): self.link(review),
            gettext("History"): self.link("history/"),
        }
        again = gettext("Next game") if sitting.match_goes_on else gettext("Play again")
        return Afterwards(links, again)
