"""The lobby of a game on one device: starting one, and opening one from a file or a link."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from cribengine.messages import gettext, pgettext
from cribengine.rules.deck import LAST_GAME_NUMBER
from cribengine.rules.errors import CribbageError
from cribengine.rules.record import Record, read_record
from cribengine.teaching.speech.cast import FRIEND, PERSON, Cast
from cribengine.widgets.core.actions import action, one_of
from cribengine.widgets.core.options import whole_number
from cribengine.widgets.game import choices, filing, sharing
from cribengine.widgets.game.keeping import GAME, Keeper, OnDevice
from cribengine.widgets.game.lobby import Afterwards, Lobby
from cribengine.widgets.game.preferences import CHOICES
from cribengine.widgets.game.sitting import Sitting
from cribengine.widgets.game.styles import STYLE, a_style
from cribengine.widgets.game.wins import WINS


def _setting(record: Record) -> object:
    """All that a link says of a game. The level and the names are the reader's own."""
    return record.number, record.rules, [seat == PERSON for seat in record.seats]


@dataclass
class LocalLobby(Lobby):
    """A whole game, against the computer or passed round a table. A site keeps one at a time."""

    STORES: ClassVar = (GAME, CHOICES, STYLE, WINS)
    QUERY: ClassVar = ("game", "way", "record", "style", "challenge")

    @cached_property
    def keeper(self) -> Keeper:
        return OnDevice(self.page)

    @property
    def inner(self) -> bool:
        return self.showing not in ("away", "table" if self.table.saved else "start")

    @property
    def resumes(self) -> bool:
        """Only what opening the page would draw, and so no hand that would be covered."""
        if self.showing != "table" or self.page.shared or self.problem or self.notice:
            return False
        return self.busy and self.table.as_taken_up

    @action(one_of("screen", ("start", "options", "table", "more")))
    def on_screen(self, screen: str) -> None:
        """Go to another screen."""
        self.turn_to(screen if screen == "options" or self.table.saved else "start")

    @action()
    def on_leave(self) -> None:
        self.on_screen("table")

    # Links

    @action()
    def on_open(self) -> None:
        try:
            self._take_linked_style()
            if "record" in self.page.query:
                self._propose(sharing.linked_record(self.page))
            elif "challenge" in self.page.query:
                self._take_challenge(self.page.query["challenge"])
            elif self.page.query.keys() & {"game", "way"}:
                self._open_way()
        except CribbageError as error:
            self.page.tell(gettext("That link cannot be opened. %(cause)s", cause=error))

    def _take_challenge(self, rival: str) -> None:
        """A second tap on the same link goes back to that game."""
        from cribengine.teaching.hindsight.challenge import same_start

        if rival != self.table.rival:
            self._propose(same_start(sharing.unpacked(rival)), rival)

    def _take_linked_style(self) -> None:
        if "style" in self.page.query:
            self.preferences.choose_style(a_style(self.page.query["style"].lower()))

    def _open_way(self) -> None:
        query, house, table = self.page.query, self.page.house, self.table
        number = whole_number(query.get("game", str(self.new_number())), 0, LAST_GAME_NUMBER)
        wanted = choices.way_choices(query.get("way", "").lower(), self.preferences.chosen, house)
        record = choices.new_record(wanted, house, number)
        if not table.saved or _setting(table.sitting.record) != _setting(record):
            self._propose(record)
        elif table.sitting.game.winner is not None:
            if not self.busy:
                question = gettext(
                    "You have finished game %(number)s. Play the same cards again?", number=number
                )
                self.confirm(question, gettext("Play them again"), gettext("See how it ended"))
            self._propose(record)

    @action()
    def on_no(self) -> None:
        """A link that has been turned down should not ask again. Its style costs no game."""
        with suppress(CribbageError):  # a bad one was told of when the link was opened
            self._take_linked_style()
        self.page.show_address("")

    # Beginning a game

    def _propose(self, record: Record, rival: str = "") -> None:
        """Sit down to a record, asking first if a game would be lost."""
        seats = tuple(PERSON if who == FRIEND else who for who in record.seats)  # pass and play
        sitting = Sitting.resume(replace(record, seats=seats), self.new_number())
        if self.busy:
            self._ask_to_replace()
        self._begin(sitting, rival)

    def _ask_to_replace(self) -> None:
        if self.table.sitting.match_goes_on:
            question = gettext("You have a match under way, and the new game would take its place.")
            keep = gettext("Keep my match")
        else:
            question = gettext("You have a game under way, and the new game would take its place.")
            keep = gettext("Keep my game")
        self.confirm(question, gettext("Play the new game"), keep)

    def _begin(self, sitting: Sitting, rival: str = "") -> None:
        self.table.begin(sitting, rival)
        self.screen = "table"
        # Any other link would ask for its game again on every visit.
        if self.page.query.get("game") != str(sitting.record.number):
            self.page.show_address("")

    @action()
    def on_start(self) -> None:
        """Start the game that is on the screen."""
        if self.screen == "options":
            self.preferences.read_form()
        chosen = self.preferences.chosen
        self._propose(choices.new_record(chosen, self.page.house, self.new_number()))
        self.page.focus("screen")

    @action(str)
    def on_file(self, text: str) -> None:
        """Open a saved game."""
        self._propose(read_record(text))

    @action(aimed=True)
    def on_rematch(self) -> None:
        """Play again."""
        self._begin(self.table.sitting.rematch(self.new_number()))

    @property
    def _may_repeat(self) -> bool:
        """Whether the game is over, its number can deal it again, and no match is waiting."""
        sitting = self.table.sitting
        over = sitting.game.winner is not None and not sitting.match_goes_on
        return over and sitting.record.number is not None

    @action(aimed=True)
    def on_same_cards(self) -> None:
        """Play this game again from its first deal."""
        if not self._may_repeat:
            raise CribbageError(gettext("These cards cannot be dealt again now."))
        record = replace(self.table.sitting.record, deals=(), standing=())
        self._begin(Sitting.resume(record), self.table.rival)

    @action(aimed=True)
    def on_step_up(self) -> None:
        """Play the same kind of game against the next level, and remember that level."""
        if not (level := self.table.next_level):
            raise CribbageError(gettext("Choose a level when you start a new game."))
        self.preferences.on_level(level)
        again = self.table.sitting.rematch(self.new_number()).record
        seats = tuple(who if who == PERSON else level for who in again.seats)
        self._begin(Sitting.resume(replace(again, seats=seats)))

    # Passing a game on

    @action()
    def on_export(self) -> None:
        """Offer the game as a file. It needs every card, so that the game can go on from it."""
        sharing.download(self.page, filing.labelled(self.table.sitting, self.table.label))

    @action()
    def on_share(self) -> None:
        """Share a link that steps through the game."""
        if not self.shown.deals:
            raise CribbageError(gettext("There is nothing to share until a deal has been counted."))
        self.page.share(self.shared_link)

    @property
    def shared_link(self) -> str:
        return self.record_link("replay/", self.shown) or sharing.fragment(self.shown)

    @property
    def afterwards(self) -> Afterwards:
        links, again, _ = super().afterwards
        record, rival = self.table.sitting.record, self.table.rival
        if rival:
            both = sharing.comparison(sharing.packed(record), rival)
            links = {gettext("Compare"): self.link(f"same-cards/{both}")} | links
        elif self.table.sitting.solo and record.number is not None:
            links[pgettext("verb", "Challenge")] = self.link(
                f"same-cards/{sharing.fragment(record)}"
            )
        return Afterwards(links, again, self._may_repeat)

    @property
    def coming_sides(self) -> list[str]:
        """The names to put on the board before a game."""
        return Cast.of(self.preferences.coming).sides

    def summary(self, record: Record) -> str:
        if record.seats.count(PERSON) > 1:
            return gettext("%(rules)s Pass and play.", rules=super().summary(record))
        return super().summary(record)
