"""The organiser's tool."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.names import alphabetical, read_name
from cribengine.teaching.history.files import spreadsheet
from cribengine.teaching.nights import book, standings
from cribengine.teaching.nights.book import Book
from cribengine.teaching.nights.night import MOST_GAMES, SITTING_OUT, Night, losing_score
from cribengine.widgets.core.actions import a_place, action, one_of, place_in
from cribengine.widgets.core.dates import written_date
from cribengine.widgets.core.large import Large
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.widget import MOVED_ON, Held
from cribengine.widgets.night import kept
from cribengine.widgets.night.changes import Changes
from cribengine.widgets.night.entry import Entry, regulars
from cribengine.widgets.night.kept import NIGHTS

TABS = ("games", "standings", "players", "print", "season")
SHEETS = ("draw", "cards", "standings")


@dataclass
class ClubNight(Large):
    """Runs a club night: the names, the draw, the results, the standings and the season."""

    STORES: ClassVar = (NIGHTS,)
    LONGEST_BOOK: ClassVar = book.LONGEST_BOOK
    MOST_GAMES: ClassVar = MOST_GAMES
    SITTING_OUT: ClassVar = SITTING_OUT

    entry = Held(Entry)

    open_id: str = ""  # empty while a new night is entered
    tab: str = "games"
    game: int = 0
    winner: int | None = None  # tapped, and waiting for the loser's score
    person: str = ""  # who is arriving, leaving or being renamed
    sheet: str = "draw"
    opened: bool = False

    def setup(self, options: Options) -> None:
        self.entry = entry = Entry(self.page)
        entry.prepare()

    @property
    def nights(self) -> Book:
        return NIGHTS.load(self.page) or ()

    @property
    def shown(self) -> Night | None:
        return next((night for night in self.nights if night.id == self.open_id), None)

    @property
    def night(self) -> Night:
        if not (night := self.shown):
            raise CribbageError(MOVED_ON())
        return night

    def follow(self) -> None:
        if night := self.shown:
            self.game = min(self.game, len(night.rounds) - 1)
            if self.winner is not None and not night.table_of(self.game, self.winner):
                self.winner = None
        elif not self.entry:
            self.on_new()

    @action()
    def on_open(self) -> None:
        last = next((night for night in reversed(self.nights) if night.counted), None)
        if last and not self.opened and self.entry and not self.entry.typed:
            self.entry.prepare()
            if last.is_on(self.page.today):
                self._show(last)
        self.opened = True

    def _show(self, night: Night) -> None:
        self.open_id, self.game, self.entry = night.id, night.current, None
        self.on_tab("games")

    def _keep(self, nights: Book) -> None:
        NIGHTS.save(self.page, book.write_book(nights))

    def _save(self, night: Night) -> None:
        self._keep(book.with_night(self.nights, night))

    # What is drawn

    date = staticmethod(written_date)

    @property
    def rows(self) -> list[standings.Standing]:
        return standings.standings(self.night)

    @property
    def cards(self) -> list[tuple[str, list[standings.Line], standings.Card | None]]:
        """Totals are left for the player to write, until the night is over."""
        night = self.night
        over = night.finished
        cards = [
            (night.names[player], lines, standings.total(it.card for it in lines) if over else None)
            for player, lines in standings.lines(night).items()
        ]
        return sorted(cards, key=lambda card: alphabetical(card[0]))

    @property
    def season(self) -> Book:
        """That of the open night, or else the latest."""
        nights = self.nights
        return nights and book.season_of(nights, self.shown or nights[-1])

    @property
    def season_rows(self) -> list[standings.Standing]:
        return standings.season(self.season)

    @property
    def changes(self) -> Changes:
        return Changes(self.night, Random(self.page.seed))

    def people(self, staying: bool) -> list[str]:
        changes = self.changes
        return [name for name in regulars(self.nights) if changes.staying(name) == staying]

    @property
    def not_kept(self) -> bool:
        return not self.page.can_save or NIGHTS.key in (*self.page.not_kept, *self.page.unsaved)

    def screen_key(self) -> str:
        doubt = self.entry.waiting[:1] if self.entry else []
        return repr((self.open_id, self.game, self.person, doubt))

    def announcement(self) -> str:
        return self.entry.announcement() if self.entry else ""

    # Getting about

    @action()
    def on_new(self) -> None:
        self.open_id, self.tab, self.large, self.winner = "", "games", False, None
        if not self.entry:
            self.setup(self.page.options)
        self.page.focus("top")

    @action()
    def on_draw(self) -> None:
        if not self.entry:
            raise CribbageError(MOVED_ON())
        night = self.entry.night()
        self._save(night)
        self._show(night)
        self.page.focus("top")

    @action(str)
    def on_night(self, id: str) -> None:
        if (entry := self.entry) and entry.ticked:
            question = gettext("Leave the new night? Its names have not been kept.")
            self.confirm(question, gettext("Leave it"), gettext("Stay"))
        self.open_id = id
        self._show(self.night)
        self.page.focus("top")

    @action(one_of("choice", TABS))
    def on_tab(self, tab: str) -> None:
        self.tab, self.winner, self.person = tab, None, ""
        if night := self.shown:
            self.fill(games=str(len(night.rounds)), sitting=night.sitting_out)

    @action(a_place, repeats="after-a-beat")
    def on_game(self, game: int) -> None:
        self.game, self.winner = place_in(game, self.night.rounds), None
        self.page.focus("game")

    # Results

    def perform(self, name: str, value: str) -> None:
        """A score that was typed is saved, not lost, by a tap that goes elsewhere."""
        if self.winner is not None and self.boxes.get("score", "").strip():
            table = self.night.table_of(self.game, self.winner) or ()
            elsewhere = name == "winner" and value not in map(str, table[:2])
            if elsewhere or name in ("game", "tab", "new", "large"):
                self.on_result()
                del self.page.effects["focus"]
        super().perform(name, value)

    @action(a_place, aimed=True)
    def on_winner(self, player: int) -> None:
        tables = self.night.tables(self.game)
        if not any(player in table[:2] for table in tables):
            raise CribbageError(MOVED_ON())
        self.winner = player
        self.fill(score="")
        self.page.focus("score")

    def _result(self, score: int | None) -> None:
        night, winner = self.night, self.winner
        if winner is None or not any(winner in it[:2] for it in night.tables(self.game)):
            raise CribbageError(MOVED_ON())
        if not night.begun:  # it may have been drawn, and printed, days before
            night = replace(night, day=self.page.today)
        self._save(night.with_result(self.game, winner, score))
        self.winner = None
        self.page.focus(f"player-{winner}" if self.night.waiting(self.game) else "next")

    @action(aimed=True)
    def on_result(self) -> None:
        self._result(losing_score(self.boxes.get("score", ""), self.night.rules))

    @action(aimed=True)
    def on_no_result(self) -> None:
        question = gettext("Take this result away?")
        self.confirm(question, gettext("Take it away"), gettext("Keep it"))
        self._result(None)

    @action()
    def on_cancel(self) -> None:
        self.page.focus("top" if self.winner is None else f"player-{self.winner}")
        self.winner, self.person = None, ""

    # Players

    @action(str)
    def on_person(self, name: str) -> None:
        if name not in regulars(self.nights):
            raise CribbageError(MOVED_ON())
        self._ask_about(name)

    def _ask_about(self, name: str) -> None:
        self.person = name
        self.fill(spelling=name, latecomer="")
        self.page.focus("person")

    @action()
    def on_late(self) -> None:
        name, other = self.changes.latecomer(self.boxes.get("latecomer", ""), regulars(self.nights))
        if other:
            question = gettext("Is %(name)s someone other than %(other)s?", name=name, other=other)
            self.confirm(question, gettext("Yes, someone else"), gettext("No, go back"))
        self._ask_about(name)

    @action(a_place, aimed=True)
    def on_from(self, game: int) -> None:
        game, name = place_in(game, self.night.rounds), read_name(self.person)
        night, self.notice = self.changes.coming_or_going(name, game)
        self._save(night)
        self._show(night)
        self.page.focus("top")

    @action(aimed=True)
    def on_respell(self) -> None:
        if (player := self.night.player(self.person)) is None:
            raise CribbageError(MOVED_ON())
        self._save(self.night.renamed(player, read_name(self.boxes.get("spelling", ""))))
        self.on_cancel()

    @action()
    def on_change(self) -> None:
        self._save(self.changes.chosen(self.boxes))
        self._show(self.night)
        self.notice = gettext("The night has been changed.")
        self.page.focus("top")

    # Paper

    @action(one_of("choice", SHEETS))
    def on_sheet(self, sheet: str) -> None:
        self.sheet = sheet

    @action()
    def on_print(self) -> None:
        self.page.print()

    # The season, and files

    @action()
    def on_count(self) -> None:
        self._save(replace(self.night, counted=not self.night.counted))

    @action()
    def on_open_season(self) -> None:
        self._save(replace(self.night, opens_season=not self.night.opens_season))

    @action(aimed=True)
    def on_delete(self) -> None:
        night = self.night
        question = gettext(
            "Delete the night of %(day)s, with all its results?", day=written_date(night.day)
        )
        self.confirm(question, gettext("Delete it"), gettext("Keep it"))
        self._keep(tuple(other for other in self.nights if other.id != night.id))
        self.on_new()

    def _offer(self, ending: str, text: str) -> None:
        # Translators: the name of a file.
        stem = gettext("cribbage-nights-%(day)s", day=self.page.today)
        self.notice = self.page.download(stem, ending, text)

    @action()
    def on_export(self) -> None:
        self._offer("json", book.write_book(self.nights))

    @action()
    def on_spreadsheet(self) -> None:
        self._offer("csv", spreadsheet(kept.rows(self.season)))

    @action(book.read_book)
    def on_import(self, theirs: Book) -> None:
        both = book.joined(self.nights, theirs)
        if adds := kept.additions(self.nights, both):
            question = " ".join([*adds, gettext("Nothing is lost.")])
            self.confirm(question, gettext("Add it"), gettext("Leave it out"))
            self._keep(both)
            self.notice = gettext("The file has been added.")
        else:
            self.notice = gettext("Everything in that file is here already.")
        self.tab = "season"
