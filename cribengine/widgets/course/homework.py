"""A pupil's first tries at sets and lessons, kept on their device until they are handed in."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from cribengine.messages import Message, gettext
from cribengine.rules.cards import from_codes, to_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.names import is_name
from cribengine.teaching.classes.work import COURSE, DONE, HINTED, SKIPPED, Work, step_print
from cribengine.teaching.course.question import LessonStep
from cribengine.teaching.practice.progress import Place
from cribengine.teaching.practice.skills import SKILLS, is_day
from cribengine.widgets.core.page import Page
from cribengine.widgets.core.store import Store
from cribengine.widgets.course.keeping import Course


class Go(NamedTuple):
    """One go at a set or a lesson, as far as it has got."""

    answers: list[str] = []  # noqa: RUF012 - never changed in place
    marks: str = ""  # of a set: 1 or 0 for each answer
    day: str = ""  # of the last answer
    time: int = 0
    number: int = 1
    cards: str = ""  # of a finished set, as in `Work`

    def again(self) -> Go:
        return Go(number=self.number + 1)

    def work(self, task: str) -> Work:
        """As yet under no name."""
        return Work(task, "", ",".join(self.answers), self.day, self.time, self.number, self.cards)


@dataclass
class Homework:
    name: str = ""  # the one last handed in under
    tasks: dict[str, Go] = field(default_factory=dict)

    @classmethod
    def load(cls, page: Page) -> Homework:
        return HOMEWORK.load(page) or cls()

    def go(self, task: str) -> Go:
        return self.tasks.get(task, Go())

    def keep(self, page: Page, task: str, go: Go) -> None:
        self.tasks[task] = go._replace(day=page.today, time=page.now)
        HOMEWORK.save(page, self.write())

    def write(self) -> str:
        data = {"format": HOMEWORK.format, "name": self.name, "tasks": self.tasks}
        return json.dumps(data, separators=(",", ":"))


def _read(entries: dict[str, Any]) -> Homework:
    name, tasks = entries.get("name", ""), entries.get("tasks")
    if (
        (name == "" or is_name(name))
        and isinstance(tasks, dict)
        and all(map(_is_go, tasks.values()))
    ):
        return Homework(name, {task: Go(*go) for task, go in tasks.items()})
    raise CribbageError(gettext("Its answers cannot be read."))


def _is_go(go: Any) -> bool:
    shaped = isinstance(go, list) and list(map(type, go)) == [list, str, str, int, int, str]
    return shaped and all(type(answer) is str for answer in go[0]) and is_day(go[2])


def _merge(mine: str, theirs: str) -> str | None:
    """For each task, the later go, or the one that has got further. Two that differ cannot join."""
    here, there = HOMEWORK.read(mine), HOMEWORK.read(theirs)
    if any(_differ(go, there.go(task)) for task, go in here.tasks.items()):
        return None
    both = [*here.tasks.items(), *there.tasks.items()]
    both.sort(key=lambda it: (it[1].number, len(it[1].answers), -it[1].time, it))
    return Homework(here.name or there.name, dict(sorted(dict(both).items()))).write()


def _differ(one: Go, other: Go) -> bool:
    pairs = zip(one.answers, other.answers, strict=False)
    return one.number == other.number and any(this != that for this, that in pairs)


HOMEWORK: Store[Homework] = Store.of_entries(
    "homework", Message("saved homework"), _read, longest=3_000_000, merge=_merge
)


class OpenLesson(Protocol):
    """What is needed of a `Lesson`, which imports this module."""

    page: Page
    answers: list[str]
    miss: str
    hints: int
    chosen: str

    @property
    def lesson(self) -> dict[str, Any]: ...
    @property
    def steps(self) -> list[dict[str, str]]: ...
    @property
    def step(self) -> LessonStep: ...
    @property
    def place(self) -> Place: ...
    @property
    def skipped(self) -> list[int]: ...
    @property
    def over(self) -> bool: ...


def note_first_try(lesson: OpenLesson, do: str, value: str) -> None:
    """Before a lesson's action: keep each step's tries, as far as its first miss or hint.

    A prepared reply is the same for every reader, so it notes nothing.
    """
    if lesson.page.rehearsed:
        return
    afresh = (do, value) == ("go", "0") and lesson.over and not lesson.skipped
    trying = do in ("answer", "check", "hint") and not lesson.over and _is_noted(lesson.step.data)
    if not (afresh or trying):
        return
    homework, task = Homework.load(lesson.page), f"lesson {lesson.lesson['id']}"
    go = homework.go(task)
    if afresh:
        homework.keep(lesson.page, task, go.again())
        return
    noted, step = _by_step(go), step_print(lesson.step.data)
    # A miss or a hint that is still on the screen may have come before the engine did.
    earlier = lesson.miss or (HINTED if lesson.hints else "")
    now = {"hint": HINTED, "check": to_codes(sorted(from_codes(lesson.chosen)))}.get(do, value)
    if noted.get(step, "") == "/".join(lesson.answers):
        noted[step] = "/".join([*lesson.answers, earlier or now])
        answers = [f"{step}:{tries}" for step, tries in noted.items()]
        homework.keep(lesson.page, task, go._replace(answers=answers))


def _is_noted(step: Any) -> bool:
    """A guided deal is too long for a link, and a step that only explains asks nothing."""
    return step["do"] not in ("deal", "explain")


def _by_step(go: Go) -> dict[str, str]:
    return dict(answer.partition(":")[::2] for answer in go.answers)


def lesson_work(lesson: OpenLesson) -> Work:
    """The first tries that were noted, and for each other step whether it is done."""
    task = f"lesson {lesson.lesson['id']}"
    go = Homework.load(lesson.page).go(task)
    noted, answers = _by_step(go), []
    for step in [one for one in lesson.steps if one["do"] != "explain"] or lesson.steps:
        asked, otherwise = step_print(step), DONE if step["id"] in lesson.place.done else SKIPPED
        answers.append(f"{asked}:{noted.get(asked, otherwise)}")
    return Go(answers, "", lesson.page.today, lesson.page.now, go.number).work(task)


def course_work(course: Course) -> Work:
    """The lessons done, the latest answers in each skill, and a final check that is finished."""
    progress = course.progress
    answers = [one["id"] for one in course.outline["lessons"] if course.is_done(one)]
    recent = {skill: progress.standing(skill).recent for skill in SKILLS}
    recent["check"] = progress.check.marks if progress.check.finished else ""
    answers += [f"{skill}:{marks}" for skill, marks in recent.items() if marks]
    return Go(answers, "", course.page.today, course.page.now).work(COURSE)
