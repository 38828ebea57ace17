"""What a learner has done, as it is kept on their device and written to a file."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cribengine.rules.errors import CribbageError
from cribengine.rules.record import LONGEST_FILE, check_format, read_json
from cribengine.teaching.skills import GAPS, MOST_TRIES, REMEMBERED, SKILLS, Standing, days_after

FORMAT = 1
WHAT = "progress file"
ID = r"[^\W_]+(?:[-_][^\W_]+)*"
LONGEST_ID = 60
MOST_DAYS = 400  # hands of the day


class Place(NamedTuple):
    """One lesson: the steps done, the step last open, and the answers of a lesson under way."""

    done: tuple[str, ...] = ()
    at: str = ""
    answers: dict[str, list[str]] = {}  # noqa: RUF012 - never changed in place


class Check(NamedTuple):
    """The latest final check: its number, when it was last answered, and 1 or 0 for each answer."""

    number: int = 0
    day: str = ""
    marks: str = ""

    def passed(self, skill: str) -> bool:
        """Whether both of a skill's questions were right. The skills go round twice, in order."""
        return self.marks[list(SKILLS).index(skill) :: len(SKILLS)] == "11"


@dataclass
class Progress:
    """Everything is keyed by id. Ids that this site does not know are kept."""

    lessons: dict[str, Place] = field(default_factory=dict)
    skills: dict[str, Standing] = field(default_factory=dict)
    daily: dict[str, bool] = field(default_factory=dict)  # by date: right at the first try?
    check: Check = field(default_factory=Check)

    def place(self, lesson: str) -> Place:
        return self.lessons.get(lesson, Place())

    def standing(self, skill: str) -> Standing:
        return self.skills.get(skill, Standing())

    def status(self, skill: str) -> str:
        """A skill passed in the final check is mastered until it is next missed."""
        standing = self.standing(skill)
        return "mastered" if self.check.passed(skill) and standing.streak >= 2 else standing.status

    def merged(self, other: Progress) -> Progress:
        """Both together. Nothing done is lost, and merging twice changes nothing."""
        lessons = other.lessons | self.lessons
        for key, theirs in other.lessons.items():
            ours = lessons[key]
            further = theirs if len(theirs.done) > len(ours.done) else ours
            lessons[key] = further._replace(done=tuple(dict.fromkeys(ours.done + theirs.done)))
        skills = self.skills | {
            key: max(self.standing(key), theirs) for key, theirs in other.skills.items()
        }
        check = max(self.check, other.check, key=lambda one: (one.day, len(one.marks)))
        return Progress(lessons, skills, other.daily | self.daily, check)

    def write(self) -> str:
        """The text that is stored, and exported."""
        data = {
            "format": FORMAT,
            "lessons": {key: place._asdict() for key, place in self.lessons.items()},
            "skills": {key: standing._asdict() for key, standing in self.skills.items()},
            "daily": dict(sorted(self.daily.items())[-MOST_DAYS:]),
            "check": self.check._asdict(),
        }
        text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
        if len(text) > LONGEST_FILE:
            raise CribbageError(f"That is too much to keep: the limit is {LONGEST_FILE:,} letters.")
        return text


def read_progress(text: str) -> Progress:
    """The inverse of `Progress.write`, with everything checked."""
    data = read_json(text, WHAT)
    if not isinstance(data, dict) or "format" not in data:
        raise CribbageError("This is not a progress file from this course.")
    check_format(data, FORMAT, WHAT)
    if "lessons" not in data:
        what = "a game record" if "deals" in data else "something else"
        raise CribbageError(f"This is not a progress file: it holds {what}.")
    daily = _table(data.get("daily", {}), "daily")
    _require(all(_is_day(day) and type(mark) is bool for day, mark in daily.items()), "daily")
    return Progress(
        {key: _place(value) for key, value in _table(data["lessons"], "lessons").items()},
        {key: _standing(value) for key, value in _table(data.get("skills", {}), "skills").items()},
        daily,
        _check(data.get("check", {})),
    )


def _require(holds: object, part: str) -> None:
    if not holds:
        raise CribbageError(f"This {WHAT} is damaged: its “{part}” cannot be read.")


def is_id(text: object) -> bool:
    """Whether text can name a lesson, a step or a skill: words joined by hyphens."""
    return isinstance(text, str) and len(text) <= LONGEST_ID and bool(re.fullmatch(ID, text))


def _is_day(text: object) -> bool:
    shaped = _is_text(text, "(19[7-9]|2[0-9]{2})[0-9]-[01][0-9]-[0-3][0-9]")
    try:
        return shaped and days_after(str(text), 0) == text
    except OverflowError:
        return False


def _is_text(text: object, pattern: str) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(pattern, text))


def _table(data: Any, part: str) -> dict[str, Any]:
    _require(isinstance(data, dict) and all(map(is_id, data)), part)
    return dict(data)


def _fields(data: Any, blank: Any, part: str) -> list[Any]:
    """The values of a named tuple's fields, with the blank's for those left out."""
    _require(isinstance(data, dict) and data.keys() <= set(blank._fields), part)
    return list((blank._asdict() | data).values())


def _place(data: Any) -> Place:
    done, at, answers = _fields(data, Place(), "lessons")
    _require(isinstance(done, list | tuple) and all(map(is_id, done)), "lessons")
    _require(at == "" or is_id(at), "lessons")
    for given in _table(answers, "lessons").values():
        _require(isinstance(given, list), "lessons")
        _require(all(_is_text(answer, "[A-Za-z0-9 ]{1,20}") for answer in given), "lessons")
    return Place(tuple(dict.fromkeys(done)), at, answers)


def _standing(data: Any) -> Standing:
    tries, right, recent, gap, due = values = _fields(data, Standing(), "skills")
    _require({type(tries), type(right), type(gap)} == {int}, "skills")
    _require(0 <= right <= tries <= MOST_TRIES and 0 <= gap < len(GAPS), "skills")
    _require(_is_text(recent, f"[01]{{0,{REMEMBERED}}}") and (due == "" or _is_day(due)), "skills")
    return Standing(*values)


def _check(data: Any) -> Check:
    number, day, marks = values = _fields(data, Check(), "check")
    _require(type(number) is int and 0 <= number < 2**53, "check")
    _require((day == "" or _is_day(day)) and _is_text(marks, "[01]{0,99}"), "check")
    return Check(*values)
