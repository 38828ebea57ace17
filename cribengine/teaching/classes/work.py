"""A piece of work as a pupil hands it in, and the link that carries it."""

import json
import re
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.names import folded, is_name, tidied
from cribengine.rules.record_link import packed, unpacked
from cribengine.rules.stored import check_format, read_json
from cribengine.teaching.practice.progress import is_id
from cribengine.teaching.practice.question_set import LONGEST_TITLE, QuestionSet, read_own
from cribengine.teaching.practice.skills import DRILLS, LEVELS, SKILLS, is_day

FORMAT = 1
COURSE = "course"  # the task of handing in the course so far
# What stands for an answer: a hint came first; it was skipped; it was done, but not noted.
HINTED, SKIPPED, DONE = "?", "-", "="
_ANSWERS = re.compile(r"[\w ,:/?=-]{0,6000}")
_CARDS = re.compile("(?:[0-9a-f]{5})?")
_SET = f"set ({'|'.join(('mixed', *DRILLS, *SKILLS))}) ({'|'.join(LEVELS)}) ([1-9][0-9]{{0,5}})"
# What a mail does to a long line: breaks, marks of quotation, and hyphens that are not seen.
_WRAPPING = re.compile(r"[\s>|\u00ad\u200b-\u200f\u2060]")
_LINK = re.compile("(?:#|%23)work(?:=|%3D)([A-Za-z0-9_-]*)")
_is_day = lru_cache(maxsize=1000)(is_day)


class Work(NamedTuple):
    """One pupil's first tries at one task."""

    task: str  # "set hand easy 12", "own CODES TITLE", "lesson ID" or "course"
    pupil: str
    answers: str  # parted by commas
    day: str
    time: int  # seconds since 1970, to put one day's work in order
    go: int = 1  # 2 if it had been done once before on that device
    cards: str = ""  # the `fingerprint` of a set's questions
    marks: str = ""  # given on the teacher's device, never taken from a link

    @property
    def identity(self) -> tuple[str, str, str, int]:
        """The same however often, and on whatever day, its link is made."""
        return self.task, folded(self.pupil), self.answers, self.go

    @property
    def given(self) -> list[str]:
        return self.answers.split(",")

    @property
    def lesson(self) -> str:
        kind, _, lesson = self.task.partition(" ")
        return lesson if kind == "lesson" else ""

    def to_link(self) -> str:
        """The ending of the class page's address."""
        text = packed({"format": FORMAT, "work": self[:-1]})
        # A chat would leave a last - or _ out of the link.
        return f"#work={text}" if text[-1].isalnum() else f"#work={text}0"


def task_of(named: QuestionSet) -> str:
    if named.own:
        return f"own {named.address['own']} {tidied(named.title)}".strip()
    return f"set {named.topic} {named.level} {named.number}"


@lru_cache(maxsize=1000)
def set_of(task: str) -> QuestionSet | None:
    """The inverse of `task_of`; None for any other task."""
    if numbered := re.fullmatch(_SET, task):
        return QuestionSet(numbered[1], numbered[2], int(numbered[3]))
    if own := re.fullmatch(f"own ([^ ]+) ?(.{{0,{LONGEST_TITLE}}})", task):
        return QuestionSet(own=read_own(own[1]), title=own[2])
    return None


def fingerprint(steps: Iterable[Mapping[str, str]]) -> str:
    """Tells whether two devices asked the same. A lesson's words may change without changing it."""
    asked = [sorted(it for it in step.items() if it[0] not in ("text", "then")) for step in steps]
    return f"{zlib.crc32(json.dumps(asked).encode()):08x}"[:5]


def step_print(step: Mapping[str, str]) -> str:
    """A lesson's step's `fingerprint`. A translated one is given its original's, as `asked`."""
    return step.get("asked") or fingerprint([step])


def work_from(fields: Any) -> Work | None:
    """A `Work` from a list of its fields, if they are sound."""
    if not isinstance(fields, list) or list(map(type, fields)) != [*[str] * 4, int, int, str, str]:
        return None
    work = Work(*fields)
    if named := set_of(work.task):
        known = work.answers.count(",") + 1 == named.size
    else:
        known = work.task == COURSE or is_id(work.lesson)
    dated = _is_day(work.day) and 0 <= work.time < 2**53 and 1 <= work.go < 10**6
    sound = _ANSWERS.fullmatch(work.answers) and _CARDS.fullmatch(work.cards)
    return work if known and dated and sound and is_name(work.pupil) else None


def links_in(text: str) -> list[str]:
    """What follows each `#work=` in a mail or a chat. Words may run on after a link's own end."""
    return _LINK.findall(_WRAPPING.sub("", text))


def from_link(text: str) -> Work:
    """The work in one of `links_in`."""
    text += "A" * (-len(text) % 4)  # base 64 comes in fours, but what runs on need not
    what = gettext("piece of work")
    data = read_json(unpacked(text), what)
    entries = data if isinstance(data, dict) else {}
    check_format(entries, FORMAT, what)
    fields = entries.get("work")
    if isinstance(fields, list) and (work := work_from([*fields, ""])):
        return work
    raise CribbageError(gettext("That link holds no work that this version of the site can read."))
