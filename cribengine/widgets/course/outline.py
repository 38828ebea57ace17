"""The list of lessons, with how far the learner has got, and their progress as a file."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, ClassVar, NamedTuple

from cribengine.messages import gettext, ngettext, pgettext
from cribengine.teaching.history.files import LONGEST_BACKUP, Backup, read_backup
from cribengine.teaching.practice.progress import QUICK_START
from cribengine.widgets.core import wording
from cribengine.widgets.core.actions import action
from cribengine.widgets.core.widget import Held, Widget
from cribengine.widgets.course.handing_in import HandingIn
from cribengine.widgets.course.homework import HOMEWORK, course_work
from cribengine.widgets.course.keeping import OUTLINE, PROGRESS, Course, title_of
from cribengine.widgets.course.own_games import OwnGames
from cribengine.widgets.game.kept import GAMES


class Listed(NamedTuple):
    """A line of the list."""

    id: str
    link: str
    title: str
    badge: int | str  # in its disc, until it is done
    done: bool
    note: str


@dataclass
class Outline(Widget):
    """The course's lessons and the reader's progress, which they can export and import."""

    OPTIONS: ClassVar = {"outline": OUTLINE}
    STORES: ClassVar = (PROGRESS, HOMEWORK)
    SHELVES: ClassVar = (GAMES,)
    LONGEST_BACKUP: ClassVar = LONGEST_BACKUP

    handing_in = Held(HandingIn)

    @cached_property
    def course(self) -> Course:
        return Course(self.page)

    @cached_property
    def own(self) -> OwnGames:
        return OwnGames(self.course)

    def follow(self) -> None:
        self.course.follow()
        self._renew_work()

    def _renew_work(self) -> None:
        """What is handed in is the course as it stands now."""
        if self.handing_in:
            self.handing_in.fields = list(course_work(self.course))

    @property
    def begun(self) -> bool:
        """Whether there is anything to hand in, or to lose."""
        return bool(self.course.progress.lessons or self.course.progress.skills)

    @property
    def quick_start(self) -> Listed:
        place = self.course.progress.place(QUICK_START)
        note = pgettext("finished", "Done") if place.done else gettext("One short game")
        if place.at:
            note = gettext("Carry on")
        link, title = self.link(f"learn/{QUICK_START}/"), self.course.quick_title
        return Listed(QUICK_START, link, title, "★", bool(place.done), note)

    @property
    def sections(self) -> list[tuple[str, list[Listed]]]:
        numbered = enumerate(self.course.outline["lessons"], 1)
        sections = []
        for name, group in groupby(numbered, lambda one: one[1]["section"]):
            lessons = list(group)
            heading = wording.in_language(name, lessons[0][1].get("section_lang"))
            sections.append((heading, [self._listed(*one) for one in lessons]))
        return sections

    def _listed(self, number: int, lesson: dict[str, Any]) -> Listed:
        done, steps = self.course.steps_done(lesson), len(lesson["steps"])
        if done == steps:
            note = pgettext("finished", "Done")
        elif done:
            note = gettext("%(done)s of %(all)s", done=done, all=steps)
        elif lesson.get("optional"):
            note = gettext("Extra")
        else:
            note = ngettext("%(num)s step", "%(num)s steps", steps)
        link = self.course.lesson_link(lesson["id"])
        return Listed(lesson["id"], link, title_of(lesson), number, done == steps, note)

    @property
    def way_on(self) -> tuple[str, str]:
        """The words and the link of the main button. There may be no link."""
        course = self.course
        if not (left := course.unfinished):
            link = course.link_to("practice")
            return gettext("Take the final check"), link and f"{link}?drill=check"
        words = wording.gettext("Start: %(title)s", title=title_of(left[0]))
        if len(left) < len(course.required) or course.steps_done(left[0]):
            words = wording.gettext("Carry on: %(title)s", title=title_of(left[0]))
        return words, course.lesson_link(left[0]["id"])

    @action()
    def on_export(self) -> None:
        self.notice = self.own.export()

    @action(read_backup)
    def on_import(self, theirs: Backup) -> None:
        self.notice = self.own.ask_and_take_in(theirs, self)
        self._renew_work()
        self.page.focus("message")

    @action()
    def on_hand_in(self) -> None:
        self.handing_in = HandingIn.of(self.page, course_work(self.course))
        self.page.focus("pupil")
