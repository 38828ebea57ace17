"""A class's figures in words, links and rows, for the page and the spreadsheet."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from markupsafe import Markup

from cribengine.messages import Message, gettext, ngettext, pgettext
from cribengine.rules.cards import Cards
from cribengine.rules.errors import CribbageError
from cribengine.teaching.classes.figures import Figures, Missed, Tally, by_skill, counted
from cribengine.teaching.classes.marking import (
    CHANGED,
    UNMARKED,
    by_fingerprint,
    question_of,
    right_in,
)
from cribengine.teaching.classes.work import COURSE, Work, set_of
from cribengine.teaching.course.question import LessonStep, Question, in_turn
from cribengine.teaching.course.steps import replay
from cribengine.teaching.history.files import as_text
from cribengine.teaching.practice.drills import SET_SIZE
from cribengine.teaching.practice.question_set import QuestionSet
from cribengine.teaching.practice.skills import SKILLS
from cribengine.widgets.core import wording
from cribengine.widgets.core.addresses import query_of
from cribengine.widgets.core.dates import written_date
from cribengine.widgets.course.keeping import Course, title_of
from cribengine.widgets.course.on_paper import on_paper
from cribengine.widgets.course.sets import LEVEL_NAMES, set_title, title_words
from cribengine.widgets.course.work_words import answer_words, course_lines

MOST_MISSED = 6
_HEADINGS = {  # for the skills whose names are too long for a column
    "crib": Message("The crib", "skill"),
    "play-points": Message("Pegging points", "skill"),
    "play-runs": Message("Pegging runs", "skill"),
    "missed": Message("Missed points", "skill"),
    "discard": Message("Discards", "skill"),
    "play": Message("Leads", "skill"),
}


class OftenMissed(NamedTuple):
    """One of the questions most missed."""

    where: str
    missed: int
    asked: int
    words: str
    groups: list[tuple[str, Cards]]
    answer: str
    wrong: list[tuple[str, list[str]]]  # each answer, and who gave it


class Result(NamedTuple):
    """A piece of work, in a pupil's list."""

    title: str
    date: str
    score: str
    note: str


class Showing:
    def __init__(self, figures: Figures, course: Course) -> None:
        self.figures, self.course = figures, course

    @cached_property
    def lessons(self) -> dict[str, dict[str, Any]]:
        return {lesson["id"]: lesson for lesson in self.course.outline["lessons"]}

    def steps(self, lesson: str) -> list[dict[str, str]]:
        return list(self.lessons.get(lesson, {}).get("questions", ()))

    def _lesson_of(self, task: str) -> dict[str, Any]:
        """One that has left the course is known only by its name."""
        name = task.partition(" ")[2]
        return self.lessons.get(name, {"title": name})

    def title(self, task: str) -> str:
        """As plain words, for a menu or a spreadsheet."""
        if task == COURSE:
            return gettext("The course so far")
        if not (named := set_of(task)):
            return gettext("Lesson: %(title)s", title=self._lesson_of(task)["title"])
        if named.own:
            untitled = ngettext("Your %(num)s question", "Your %(num)s questions", named.size)
            return title_words(named.title) or untitled
        return gettext(
            "%(set)s (%(level)s)", set=set_title(named), level=LEVEL_NAMES[named.level]()
        )

    def drawn_title(self, task: str) -> str:
        """With a lesson's own language marked, if it has no translation."""
        if task == COURSE or set_of(task):
            return self.title(task)
        return wording.gettext("Lesson: %(title)s", title=title_of(self._lesson_of(task)))

    @staticmethod
    def heading(skill: str) -> str:
        return _HEADINGS.get(skill, SKILLS[skill].title)()

    def score(self, work: Work) -> str:
        right, asked = right_in(work.marks)
        return gettext("%(right)s of %(all)s right", right=right, all=asked) if asked else ""

    def doubts(self, work: Work) -> str:
        """Whatever was not marked here, and why."""
        if work.task == COURSE:
            told = gettext("As their own device tells it: this cannot be marked again.")
            return in_turn(told, *course_lines(work))
        changed, unmarked = work.marks.count(CHANGED), work.marks.count(UNMARKED)
        notes = {
            gettext("Not marked yet."): not work.marks,
            gettext("This was go %(number)s on their device.", number=work.go): work.go > 1,
            ngettext(
                "%(num)s answer is not marked: its question is not the same on this device.",
                "%(num)s answers are not marked: their questions are not the same on this device.",
                changed,
            ): changed,
            ngettext(
                "%(num)s step is done, but came with no answer to mark.",
                "%(num)s steps are done, but came with no answers to mark.",
                unmarked,
            ): unmarked,
        }
        return in_turn(*(words for words, holds in notes.items() if holds))

    @property
    def changed(self) -> int:
        """How many results have answers that could not be marked."""
        return sum(CHANGED in work.marks for row in self.figures.rows for work in row.results)

    def _handed_in(self, pupil: str) -> Iterator[tuple[Work, str]]:
        """Newest first, each with what is to be said of it."""
        results = self.figures.handed_in[pupil]
        counts, spare = set(counted(results)), gettext("Another go at this is the one that counts.")
        for work in sorted(results, key=lambda work: (-work.time, work)):
            yield work, in_turn(self.doubts(work), "" if work in counts else spare)

    def results(self, pupil: str) -> list[Result]:
        return [
            Result(self.drawn_title(work.task), written_date(work.day), self.score(work), note)
            for work, note in self._handed_in(pupil)
        ]

    @property
    def most_missed(self) -> list[OftenMissed]:
        return list(map(self._question, self.figures.missed[:MOST_MISSED]))

    def _question(self, missed: Missed) -> OftenMissed:
        number, words, question, answer = (
            self._in_set(missed) if set_of(missed.task) else self._in_lesson(missed)
        )
        wrong: dict[str, list[str]] = {}
        for pupil, given, _ in missed.wrong:
            wrong.setdefault(answer_words(given, question), []).append(pupil)
        title = self.drawn_title(missed.task)
        return OftenMissed(
            wording.gettext("%(work)s: %(question)s", work=title, question=number),
            len(missed.wrong),
            len(self.figures.rows) - len(self.figures.missing(missed.task)),
            words,
            on_paper(question).groups if question else [],
            answer_words(answer, question),
            sorted(wrong.items(), key=lambda it: -len(it[1])),
        )

    def _in_set(self, missed: Missed) -> tuple[str, str, Question | None, str]:
        code, answer = self.figures.key_to(missed)
        number = gettext("question %(number)s", number=int(missed.place) + 1)
        try:
            question = question_of(code, self.course.page.house) if code else None
        except CribbageError:  # the house's rules have changed
            question = None
        return number, on_paper(question).aloud if question else "", question, answer

    def _in_lesson(self, missed: Missed) -> tuple[str, str, Question | None, str]:
        steps = self.steps(missed.task.partition(" ")[2])
        asked, _, before = missed.place.partition(":")
        if not (step := by_fingerprint(steps).get(asked)):
            return gettext("a step that has since been changed"), "", None, ""
        question = replay(LessonStep(step, self.course.page.house), before.split("/")).waiting
        # The coach is too slow to ask each time that the page is drawn.
        answer = question.solution() if question and not question.COACHED else ""
        number = gettext("step %(number)s", number=steps.index(step) + 1)
        text = wording.in_language(step["text"].replace("**", ""), step.get("lang"))
        words = Markup(" ").join(filter(None, (text, question.prompt if question else "")))
        return number, words, question, answer

    def _worksheet(self, named: QuestionSet, **more: object) -> str:
        page = self.course.link_to("worksheets")
        return page and page + query_of(**more, **named.address)

    def large(self, skill: str = "") -> str:
        """A link that shows a room the hands most missed, or those missed for one skill."""
        title = f"_{skill}" if skill else "_most-missed"  # see `title_words`
        hands = tuple(self.figures.hands(skill)[:SET_SIZE])
        return self._worksheet(QuestionSet(own=hands, title=title), large=1) if hands else ""

    def sheet(self, skill: str) -> str:
        """A link to new questions on a skill: easy ones if most answers were wrong."""
        tally = self.figures.skills[skill]
        level = "easy" if tally.missed > tally.right else "medium"
        return self._worksheet(QuestionSet(skill, level, 100 + len(self.figures.tasks)))

    def rows(self) -> Iterator[list[object]]:
        """For a spreadsheet: a row for each result, and one for each pupil who has none."""
        headings = [gettext("Pupil"), gettext("Work"), gettext("Date")]
        headings += [
            gettext("Right"),
            pgettext("column of answers checked", "Marked"),
            gettext("Note"),
        ]
        for skill in SKILLS.values():
            headings.append(gettext("%(skill)s: right", skill=skill.name))
            headings.append(gettext("%(skill)s: asked", skill=skill.name))
        yield list(headings)
        for pupil, results in self.figures.handed_in.items():
            if not results:
                row = [as_text(pupil), "", "", "", "", gettext("Nothing handed in")]
                yield [*row, *[""] * (len(headings) - len(row))]
            for work, note in self._handed_in(pupil):
                skills = by_skill(self.figures.skill_marks(work))
                figures = (figure for key in SKILLS for figure in skills.get(key, Tally())[:2])
                title = as_text(self.title(work.task))
                yield [as_text(pupil), title, work.day, *right_in(work.marks), note, *figures]
