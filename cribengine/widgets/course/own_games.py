"""The player's finished games, for an example to list, to move in a file, or to study."""

from functools import cached_property
from typing import Any

from cribengine.messages import gettext, ngettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.figures import thousands
from cribengine.strategy.bots import is_standard
from cribengine.teaching.hindsight.reveal import reveal
from cribengine.teaching.history.entry import Entry
from cribengine.teaching.history.files import Backup
from cribengine.teaching.practice.mistakes import Mistake
from cribengine.teaching.speech.spoken import listed
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.course.keeping import Course
from cribengine.widgets.game.kept import GAMES


class OwnGames:
    """A part for an example that lists `GAMES` in its `SHELVES`. An `inner` screen has none."""

    def __init__(self, course: Course) -> None:
        self.course, self.page = course, course.page

    @cached_property
    def games(self) -> dict[str, Entry]:
        """By name, oldest first."""
        games = GAMES.load(self.page).items()
        return dict(sorted(games, key=lambda game: (game[1].day, game[1].time, game[0])))

    def shelve(self, changes: dict[str, Entry | None]) -> None:
        """Keep some games, or with None delete them."""
        for name, entry in changes.items():
            GAMES.store(name).save(self.page, entry.write() if entry else "")
        vars(self).pop("games", None)

    def export(self) -> str:
        """Offer the progress and the games as one file, and say so."""
        return self.course.offer_file(Backup(self.course.progress, self.games).write())

    def ask_and_take_in(self, theirs: Backup, asker: Widget) -> str:
        """Say what a file would add, and add it only on a yes: it may be someone else's."""
        mine = self.course.progress
        both = mine.merged(theirs.progress)
        mine = mine.merged(mine)  # in the order that merging gives
        lessons = sum(place != mine.place(key) for key, place in both.lessons.items())
        skills = sum(standing != mine.standing(key) for key, standing in both.skills.items())
        games = len(theirs.games.keys() - (self.games.keys() - set(self._only_in_memory)))
        slips = len(both.mistakes.keys() - mine.mistakes.keys())
        days = len(both.daily.keys() - mine.daily.keys())
        adds = {
            ngettext("steps in %(num)s lesson", "steps in %(num)s lessons", lessons): lessons,
            ngettext("answers in %(num)s skill", "answers in %(num)s skills", skills): skills,
            gettext("a final check"): (both.check, both.retake) != (mine.check, mine.retake),
            ngettext("%(num)s hand of the day", "%(num)s hands of the day", days): days,
            ngettext("%(num)s slip to practise", "%(num)s slips to practise", slips): slips,
            ngettext("%(num)s finished game", "%(num)s finished games", games): games,
        }
        if both == mine and not games:
            return gettext("Everything in that file is here already.")
        added = listed([words for words, some in adds.items() if some])
        question = gettext(
            "This file would add to your own progress: %(added)s. That cannot be undone. "
            "If it is a pupil’s, leave it out, and ask them to hand in their course instead.",
            added=added or gettext("changed results"),
        )
        asker.confirm(question, gettext("Add it to mine"), gettext("Leave it out"))
        return self.take_in(theirs)

    def take_in(self, theirs: Backup) -> str:
        """Add a file's progress and games to what is here, and say so."""
        self.course.progress = self.course.progress.merged(theirs.progress)
        self.course.save()
        for name in self._only_in_memory:  # there may be room for them now
            if name in theirs.games:
                del self.page.stored[GAMES.store(name).key]
        new = [name for name in theirs.games if not GAMES.store(name).text(self.page)]
        # They are saved in order, so if room runs out it is the oldest that are left.
        new.sort(key=lambda name: (theirs.games[name].day, theirs.games[name].time), reverse=True)
        self.shelve({name: theirs.games[name] for name in new})
        added = gettext("The file’s progress has been added to what was here.")
        if not theirs.games:
            return added
        counted = gettext(
            "Games in the file: %(all)s. New to this device: %(new)s.",
            new=thousands(len(new)),
            all=thousands(len(theirs.games)),
        )
        return f"{added} {counted}"

    @property
    def _only_in_memory(self) -> list[str]:
        failed = set(self.page.not_kept)
        return [name for name in self.games if GAMES.store(name).key in failed]

    @property
    def not_kept(self) -> str:
        """How many games the browser could not store. It tells only once it has tried."""
        if not self.page.not_kept or not (lost := len(self._only_in_memory)):
            return ""
        return ngettext(
            "%(lost)s game could not be kept: this browser has no room for it. It will be gone "
            "when you leave, so keep it in a file. Games that are safely here: %(kept)s.",
            "%(lost)s games could not be kept: this browser has no room for them. They will be "
            "gone when you leave, so keep them in a file. Games that are safely here: %(kept)s.",
            lost,
            lost=thousands(lost),
            kept=thousands(len(self.games) - lost),
        )

    @property
    def unstudied(self) -> list[str]:
        """The games that wait for the coach, oldest first."""
        return [
            name
            for name, game in self.games.items()
            if not game.found and game.seat is not None and is_standard(game.table.rules)
        ]

    def study(self, so_far: list[Any]) -> list[Any]:
        """Have the coach look at one more deal of the newest game that waits.

        `so_far` is what the last call gave: the entry in hand, then what was seen in each deal.
        """
        for name in self.unstudied[-1:]:
            try:
                return self._study(name, self.games[name], so_far)
            except CribbageError as error:
                GAMES.store(name).set_aside(self.page, error)
                del self.games[name]
        return []

    def _study(self, name: str, game: Entry, so_far: list[Any]) -> list[Any]:
        from cribengine.teaching.history import analysis  # brings in the coach

        seen = so_far[1:] if so_far[:1] == [game.write()] else []
        deals = reveal(game.whole())
        if deals[-1].game.winner is None or game.seat is None:
            raise CribbageError(gettext("Its deals stop before the game’s end."))
        seen.append(analysis.look_at(deals[len(seen)], game.seat))
        if len(seen) < len(deals):
            return [game.write(), *seen]
        looked = [analysis.Looked(*one) for one in seen]
        for slip in analysis.worth_asking(looked):
            mistake = Mistake(game.day, analysis.lone_deal(deals[slip.deal]), slip.step)
            key = f"{name[:40].rstrip('-_')}-{slip.deal}-{slip.step}"  # short enough to be an id
            missed = mistake.after(False, min(game.day, self.page.today))
            self.course.progress.mistakes.setdefault(key, missed)
        self.course.save()
        self.shelve({name: game._replace(found=list(analysis.findings(looked)))})
        return []
