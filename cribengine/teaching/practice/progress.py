"""What a learner has done, as it is kept on their device and written to a file."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.figures import thousands
from cribengine.rules.record_packing import table_of
from cribengine.rules.stored import LONGEST_FILE, check_format, read_json
from cribengine.teaching.practice.mistakes import Mistake
from cribengine.teaching.practice.skills import (
    CHECK,
    GAPS,
    MASTERY,
    MOST_TRIES,
    REMEMBERED,
    SKILLS,
    Ruling,
    Standing,
    days_after,
    is_day,
)

FORMAT = 1
WHAT = Message("progress file")
EVERYTHING = Message(
    "That file holds everything from another device. Open it on the settings page."
)
ID = r"[^\W_]+(?:[-_][^\W_]+)*"
LONGEST_ID = 60
QUICK_START = "quick-start"  # its place is kept as a lesson's is
MOST_DAYS = 400  # hands of the day
MOST_MISTAKES = 60


class Place(NamedTuple):
    """One lesson: the steps done, the step last open, and the answers of a lesson under way."""

    done: tuple[str, ...] = ()
    at: str = ""
    answers: dict[str, list[str]] = {}  # noqa: RUF012 - never changed in place

    def merged(self, other: Place) -> Place:
        """Every step done and every answer, at the step of whichever has done more."""
        answers = {
            step: max((one.answers.get(step, []) for one in (self, other)), key=_by_length)
            for step in self.answers | other.answers
        }
        further = max(self, other, key=lambda one: (len(one.done), one.at))
        return Place(tuple(sorted({*self.done, *other.done})), further.at, answers)


def _by_length(answers: list[str]) -> tuple[int, list[str]]:
    return len(answers), answers


class Check(NamedTuple):
    """A final check: its number, when it was last answered, and 1 or 0 for each answer."""

    number: int = 0
    day: str = ""
    marks: str = ""

    @property
    def finished(self) -> bool:
        return len(self.marks) >= len(CHECK)

    def passed(self, skill: str) -> bool:
        """Whether both of a skill's questions were right. The skills go round twice, in order."""
        return self.marks[list(SKILLS).index(skill) :: len(SKILLS)] == "11"


@dataclass
class Progress:
    """Everything is keyed by id. Ids that this site does not know are kept."""

    lessons: dict[str, Place] = field(default_factory=dict)
    skills: dict[str, Standing] = field(default_factory=dict)
    daily: dict[str, bool] = field(default_factory=dict)  # by date: right at the first try?
    check: Check = field(default_factory=Check)  # once finished, it stays until another is
    retake: Check = field(default_factory=Check)  # that other, while it is under way
    mistakes: dict[str, Mistake] = field(default_factory=dict)  # from the learner's own games

    def place(self, lesson: str) -> Place:
        return self.lessons.get(lesson, Place())

    def standing(self, skill: str) -> Standing:
        return self.skills.get(skill, Standing())

    def due(self, today: str) -> list[str]:
        """The skills that are due for another look."""
        return [skill for skill in SKILLS if self.standing(skill).is_due(today)]

    def mistakes_due(self, today: str) -> list[str]:
        """The slips from their own games to ask today, the longest due first."""
        due = (key for key, mistake in self.mistakes.items() if mistake.is_due(today))
        return sorted(due, key=lambda key: (self.mistakes[key].due, key))

    def mark(self, skill: str, right: bool, today: str, passed: bool = False) -> None:
        """Count the first try at a question."""
        self.skills[skill] = self.standing(skill).after(right, today, passed)

    def mark_check(self, check: Check) -> None:
        """Keep a final check that has one more answer, unless another tab has given it already."""
        for saved in (self.check, self.retake):
            if saved.number == check.number:
                if len(saved.marks) >= len(check.marks):
                    return
                check = check._replace(marks=saved.marks + check.marks[len(saved.marks) :])
        skill = CHECK[len(check.marks) - 1]
        ruling = self.standing(skill).ruling
        self.mark(skill, check.marks[-1] == "1", check.day, check.passed(skill))
        if not self.check.finished:
            self.check, self.retake = check, Check()
        elif check.finished:
            self._finish_retake(check)
        else:  # the last result stands until this one is complete
            self.skills[skill] = self.standing(skill)._replace(ruling=ruling)
            self.retake = check

    def _finish_retake(self, check: Check) -> None:
        for skill in SKILLS:
            standing = self.standing(skill)
            mastered = check.passed(skill) or standing.streak >= MASTERY
            self.skills[skill] = standing.ruled(mastered, check.day)
        self.check, self.retake = check, Check()

    def merged(self, other: Progress) -> Progress:
        """Both together, the same in either order. Merging twice changes nothing."""
        days, mistakes = self.daily | other.daily, self.mistakes | other.mistakes
        check, retake = _kept_checks(self.check, self.retake, other.check, other.retake)
        return Progress(
            {key: self.place(key).merged(other.place(key)) for key in self.lessons | other.lessons},
            {k: self.standing(k).merged(other.standing(k)) for k in self.skills | other.skills},
            {day: self.daily.get(day, True) and other.daily.get(day, True) for day in days},
            check,
            retake,
            {k: one.merged(self.mistakes.get(k, one)) for k, one in mistakes.items()},
        )

    def write(self) -> str:
        """The text that is stored, and exported."""
        skills = {key: standing._asdict() for key, standing in self.skills.items()}
        # Rulings stand apart: the first reader of this format refuses new fields in a skill.
        rulings = {key: fields.pop("ruling")._asdict() for key, fields in skills.items()}
        data = {
            "format": FORMAT,
            "lessons": {key: place._asdict() for key, place in self.lessons.items()},
            "skills": skills,
            "rulings": rulings,
            "daily": dict(sorted(self.daily.items())[-MOST_DAYS:]),
            "check": self.check._asdict(),
            "retake": self.retake._asdict(),
        }
        if self.mistakes:
            # Those got right make way first, and then the oldest.
            order = sorted(self.mistakes.items(), key=lambda m: (bool(m[1].due), m[1].day, m[0]))
            data["mistakes"] = {key: one._asdict() for key, one in order[-MOST_MISTAKES:]}
        text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
        if len(text) > LONGEST_FILE:
            most = thousands(LONGEST_FILE)
            raise CribbageError(
                gettext("That is too much to keep: the limit is %(most)s letters.", most=most)
            )
        return text


def _kept_checks(*checks: Check) -> tuple[Check, Check]:
    """The latest that is finished, and the furthest of those that it has not overtaken."""
    finished = (one for one in checks if one.finished)
    done = max(finished, key=lambda one: (one.day, one.marks.count("1"), one), default=Check())
    begun = (c for c in checks if not c.finished and c.number != done.number and c.day >= done.day)
    under_way = max(begun, key=lambda one: (len(one.marks), one.day, one), default=Check())
    return (done, under_way) if done.finished else (under_way, Check())


def read_progress(text: str) -> Progress:
    """The inverse of `Progress.write`, with everything checked."""
    return progress_from(read_json(text, WHAT()))


def progress_from(data: Any) -> Progress:
    """The same, from JSON that has been read."""
    if not isinstance(data, dict) or "format" not in data:
        raise CribbageError(gettext("This is not a progress file from this course."))
    check_format(data, FORMAT, WHAT())
    if "lessons" not in data:
        if "everything" in data:
            raise CribbageError(EVERYTHING())
        if "classes" in data:
            raise CribbageError(gettext("That file holds a class. Import it on the class page."))
        if "deals" in data:
            raise CribbageError(gettext("This is not a progress file: it holds a game record."))
        raise CribbageError(gettext("This is not a progress file: it holds something else."))
    daily = _table(data, "daily")
    _require(all(is_day(day) and type(mark) is bool for day, mark in daily.items()), "daily")
    check, retake = (_read(Check, data.get(part, {}), part) for part in ("check", "retake"))
    lessons, skills, rulings = (
        {key: _read(kind, value, part) for key, value in _table(data, part).items()}
        for part, kind in (("lessons", Place), ("skills", Standing), ("rulings", Ruling))
    )
    for key, standing in skills.items():
        _require(standing.right <= standing.tries, "skills")
        skills[key] = standing._replace(ruling=rulings.get(key) or _implied(key, standing, check))
    lessons = {key: place._replace(done=tuple(place.done)) for key, place in lessons.items()}
    mistakes = {k: _read(Mistake, one, "mistakes") for k, one in _table(data, "mistakes").items()}
    return Progress(lessons, skills, daily, check, retake, mistakes)


def _implied(skill: str, standing: Standing, check: Check) -> Ruling:
    """The ruling on a skill that was saved without one, as near as its answers date it."""
    day = standing.due and days_after(standing.due, -GAPS[standing.gap])
    day = day if is_day(day) else ""
    if skill in SKILLS and check.passed(skill) and standing.streak >= 2:
        return Ruling(max(day, check.day), standing.tries, True)
    if standing.streak >= MASTERY or not standing.streak:
        return Ruling(day, standing.tries, standing.streak >= MASTERY)
    return Ruling()


def _require(holds: object, part: str) -> None:
    if not holds:
        raise CribbageError(
            gettext("This progress file is damaged: its “%(part)s” cannot be read.", part=part)
        )


def is_id(text: object) -> bool:
    """Whether text can name a lesson, a step or a skill: words joined by hyphens."""
    return isinstance(text, str) and len(text) <= LONGEST_ID and bool(re.fullmatch(ID, text))


def _is_text(text: object, pattern: str) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(pattern, text))


def _is_answers(given: object) -> bool:
    return isinstance(given, list) and all(_is_text(one, "[A-Za-z0-9 ]{1,20}") for one in given)


def _is_table(data: object) -> bool:
    return isinstance(data, dict) and all(map(is_id, data))


def _table(data: dict[str, Any], part: str) -> dict[str, Any]:
    _require(_is_table(data.get(part, {})), part)
    return dict(data.get(part, {}))


def _read(kind: Any, data: Any, part: str) -> Any:
    """One of the named tuples, with the usual value for any field that is left out."""
    _require(isinstance(data, dict) and data.keys() <= set(kind._fields) & _SOUND.keys(), part)
    _require(all(_SOUND[name](value) for name, value in data.items()), part)
    return kind(**data)


_SOUND: dict[str, Callable[[Any], bool]] = {
    "done": lambda steps: isinstance(steps, list) and all(map(is_id, steps)),
    "at": lambda step: step == "" or is_id(step),
    "answers": lambda table: _is_table(table) and all(map(_is_answers, table.values())),
    "tries": lambda number: type(number) is int and 0 <= number <= MOST_TRIES,
    "right": lambda number: type(number) is int and number >= 0,
    "gap": lambda number: type(number) is int and 0 <= number < len(GAPS),
    "number": lambda number: type(number) is int and 0 <= number < 2**53,
    "recent": lambda marks: _is_text(marks, f"[01]{{0,{REMEMBERED}}}"),
    "marks": lambda marks: _is_text(marks, "[01]{0,99}"),
    "due": lambda day: day == "" or is_day(day),
    "day": lambda day: day == "" or is_day(day),
    "deal": lambda packed: bool(table_of(packed)),
    "move": lambda number: type(number) is int and 0 <= number < 100,
    "mastered": lambda flag: type(flag) is bool,
}
