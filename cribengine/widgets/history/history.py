"""Every finished game on the device, what they add up to, and the files that they make."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from cribengine.messages import Message, gettext, ngettext
from cribengine.rules.errors import CribbageError
from cribengine.teaching.history.entry import Entry
from cribengine.teaching.history.files import LONGEST_BACKUP, Backup, read_backup, spreadsheet
from cribengine.teaching.practice.skills import SKILLS
from cribengine.widgets.core.actions import a_place, action, one_of
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.course.keeping import OUTLINE, PROGRESS, Course
from cribengine.widgets.course.own_games import OwnGames
from cribengine.widgets.game.keeping import GAME
from cribengine.widgets.game.kept import GAMES
from cribengine.widgets.history import listing
from cribengine.widgets.history.findings import Summary
from cribengine.widgets.history.listing import Listed

VIEWS = {
    "games": Message("Games"),
    "results": Message("Results"),
    "skill": Message("Skill"),
    "deal": Message("The deal"),
}
PAGE = 10
ROOM = 2000  # games that fit beside all else in the smallest browser's storage
OLDEST = 200  # deleted at once, to make room


@dataclass
class History(Widget):
    """The games finished on this device, each to review, replay, send as a challenge or compare;
    and their results, skill, costliest habit and deals."""

    OPTIONS: ClassVar = {"outline": OUTLINE}
    STORES: ClassVar = (PROGRESS, GAME)
    SHELVES: ClassVar = (GAMES,)
    PAGE, ROOM, OLDEST, LONGEST_BACKUP = PAGE, ROOM, OLDEST, LONGEST_BACKUP

    view: str = "games"
    first: int = 0  # how many newer games come before this page of the list
    studied: list[Any] = field(default_factory=list)  # see `OwnGames.study`

    @cached_property
    def course(self) -> Course:
        return Course(self.page)

    @cached_property
    def own(self) -> OwnGames:
        return OwnGames(self.course)

    def follow(self) -> None:
        """A game that ended before there was a history may still be on the table."""
        self.course.follow()
        if (saved := GAME.load(self.page)) and saved.sitting.game.winner is not None:
            GAME.save(self.page, saved.filed(self.page).write())

    @property
    def views(self) -> list[tuple[str, str]]:
        return [(view, title()) for view, title in VIEWS.items()]

    @property
    def summary(self) -> Summary | None:
        """Of the games that the figures count: all but those of pass and play."""
        games = [game for game in self.own.games.values() if game.seat is not None]
        return Summary(games) if games else None

    @property
    def start(self) -> int:
        """`first`, unless so many games have gone that its page has too."""
        return min(self.first, max(len(self.own.games) - 1, 0) // PAGE * PAGE)

    @property
    def listed(self) -> dict[str, Listed]:
        """A page of games, newest first."""
        games = list(reversed(self.own.games.items()))[self.start :][:PAGE]
        return {name: Listed(game) for name, game in games}

    @cached_property
    def _by_number(self) -> dict[int | None, list[Entry]]:
        """Newest first, so that no row need look through every game for one on its cards."""
        games: dict[int | None, list[Entry]] = {}
        for game in reversed(self.own.games.values()):
            games.setdefault(game.number, []).append(game)
        return games

    def links_of(self, one: Listed) -> dict[str, str]:
        return self._links(one.ways_on(self._by_number[one.game.number]))

    @property
    def example_links(self) -> dict[str, str]:
        return self._links(listing.example())

    def _links(self, addresses: dict[str, str]) -> dict[str, str]:
        links = {words: self.link(address) for words, address in addresses.items()}
        return {words: link for words, link in links.items() if link}

    def lesson_of(self, skill: str) -> str:
        return self.course.lesson_link(SKILLS[skill].lesson)

    def drill_link(self, drill: str) -> str:
        practice = self.course.link_to("practice")
        return f"{practice}?drill={drill}" if practice else ""

    @property
    def slips_due(self) -> int:
        return len(self.course.progress.mistakes_due(self.page.today))

    @action(one_of("view", VIEWS))
    def on_view(self, view: str) -> None:
        self.view = view

    @action(a_place, repeats="after-a-beat")
    def on_turn(self, first: int) -> None:
        """Go to another page of the list."""
        self.first = first
        self.page.focus("list")

    @action()
    def on_work(self) -> None:
        self.studied = self.own.study(self.studied)

    @action(str)
    def on_delete(self, name: str) -> None:
        if name not in self.own.games:
            raise CribbageError(gettext("That game has been deleted already."))
        one = Listed(self.own.games[name])
        question = gettext(
            "Delete this game for good? %(date)s: %(result)s.", date=one.date, result=one.result
        )
        self.confirm(question, gettext("Delete it"), gettext("Keep it"))
        self._delete([name])

    @action()
    def on_delete_oldest(self) -> None:
        names = list(self.own.games)[:OLDEST]
        question = ngettext(
            "Delete your oldest game?", "Delete your oldest %(num)s games?", len(names)
        )
        self.confirm(question, gettext("Delete them"), gettext("Keep them"))
        self._delete(names)

    @action()
    def on_delete_all(self) -> None:
        question = gettext(
            "Delete every game in your history for good? Your lessons and practice stay."
        )
        self.confirm(question, gettext("Delete them all"), gettext("Keep them"))
        self._delete(list(self.own.games))

    def _delete(self, names: list[str]) -> None:
        self.own.shelve(dict.fromkeys(names))
        self.notice = ngettext("The game is deleted.", "The games are deleted.", len(names))
        self.page.focus("message")

    @action()
    def on_export(self) -> None:
        self.notice = self.own.export()

    @action(read_backup)
    def on_import(self, theirs: Backup) -> None:
        self.notice = self.own.ask_and_take_in(theirs, self)
        self.page.focus("message")

    @action()
    def on_spreadsheet(self) -> None:
        """Offer the games as CSV."""
        # Translators: the name of a file.
        stem = gettext("cribbage-games-%(day)s", day=self.page.today)
        rows = (Listed(game).row() for game in self.own.games.values())
        self.notice = self.page.download(stem, "csv", spreadsheet([listing.headings(), *rows]))
