"""A teacher's classes, as they are kept on the device and written to a file.

A class is only ever a union of facts, so classes merge alike in any order and with repeats.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any
from unicodedata import normalize

from cribengine.messages import Message, gettext
from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.names import alphabetical, folded, is_name
from cribengine.rules.stored import check_format, read_json
from cribengine.teaching.classes.work import Work, set_of, work_from
from cribengine.teaching.practice.progress import EVERYTHING
from cribengine.teaching.practice.question_set import is_code

FORMAT = 1
WHAT = Message("class file")
LONGEST_CLASSES = 3_000_000  # some 30,000 results
_MARKS = re.compile("[A-Za-z.!]*")
FIRST_CLASS = "My class"  # as it is stored, in any language


def called(name: str) -> str:
    """A class's name as it is shown."""
    return gettext("My class") if name == FIRST_CLASS else name


@dataclass(frozen=True)
class Class:
    listed: frozenset[str] = frozenset()  # names that the teacher has typed
    joined: frozenset[tuple[str, str]] = frozenset()  # a spelling, and the one it goes under
    results: Mapping[object, Work] = field(default_factory=dict)  # by identity
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each set's `answer_key`

    @classmethod
    def of(cls, results: Iterable[Work]) -> Class:
        found: dict[object, Work] = {}
        for work in results:
            known = found.setdefault(work.identity, work)
            if known is not work:
                found[work.identity] = _kept(known, work)
        return cls(results=found)

    def __or__(self, other: Class) -> Class:
        results = Class.of([*self.results.values(), *other.results.values()]).results
        keys = dict(sorted([*self.keys.items(), *other.keys.items()]))
        return Class(self.listed | other.listed, self.joined | other.joined, results, keys)

    def __sub__(self, other: Class) -> Class:
        results = {key: work for key, work in self.results.items() if key not in other.results}
        return Class(self.listed - other.listed, self.joined - other.joined, results, self.keys)

    def __bool__(self) -> bool:
        return bool(self.listed or self.joined or self.results)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Every spelling that is known, folded, and the name of the pupil whose it is."""
        names = {work.pupil for work in self.results.values()}.union(self.listed, *self.joined)
        best = {folded(name): name for name in sorted(names, key=self._preference, reverse=True)}
        pupils = dict(best)
        for spelling, other in sorted(self.joined):
            before, after = pupils[folded(spelling)], pupils[folded(other)]
            pupils = {key: after if name == before else name for key, name in pupils.items()}
        return pupils

    def _preference(self, name: str) -> tuple[bool, bool, str]:
        return name not in self.listed, name.islower() or name.isupper(), name

    @property
    def pupils(self) -> list[str]:
        return sorted(set(self.spellings.values()), key=alphabetical)

    def pupil(self, spelling: str) -> str:
        """Who writes their name so, if anyone does."""
        return self.spellings.get(folded(spelling), "")

    def part_of(self, pupil: str) -> Class:
        """All that is one pupil's."""
        return Class(
            frozenset(name for name in self.listed if self.pupil(name) == pupil),
            frozenset(pair for pair in self.joined if self.pupil(pair[0]) == pupil),
            {key: work for key, work in self.results.items() if self.pupil(work.pupil) == pupil},
            self.keys,
        )

    def renamed(self, pupil: str, name: str) -> Class:
        """The old spellings stay joined to the new, for the pupil may use them again."""
        part = self.part_of(pupil)
        theirs = {pupil}.union(*part.joined)
        joined = frozenset((old, name) for old in theirs if folded(old) != folded(name))
        return self - Class(part.listed, part.joined) | Class(frozenset({name}), joined)

    def to_json(self) -> dict[str, Any]:
        tasks: dict[str, dict[str, Any]] = {}
        for work in sorted(self.results.values()):
            blank = {"key": self.keys.get(work.task, ()), "results": []}
            tasks.setdefault(work.task, blank)["results"].append(work[1:])
        return {"pupils": sorted(self.listed), "joined": sorted(self.joined), "tasks": tasks}


def _kept(one: Work, other: Work) -> Work:
    """Of two copies of one piece of work: the earlier, with the fuller marks."""
    marks = max(one.marks, other.marks, key=lambda marks: (len(marks.replace("!", "")), marks))
    return min(one, other, key=lambda work: (work.time, work[:-1]))._replace(marks=marks)


@dataclass(frozen=True)
class Register:
    """Classes by name, and the one that was last looked at."""

    classes: Mapping[str, Class] = field(default_factory=dict)
    current: str = ""

    def __getitem__(self, name: str) -> Class:
        return self.classes.get(name, Class())

    def __or__(self, other: Register) -> Register:
        names = {*self.classes, *other.classes}
        return Register({n: self[n] | other[n] for n in names}, self.current or other.current)

    def __sub__(self, other: Register) -> Register:
        """Every class stays, though it be left empty."""
        return replace(self, classes={name: self[name] - other[name] for name in self.classes})

    def setting(self, name: str, to: Class) -> Register:
        return replace(self, classes={**self.classes, name: to})

    def without(self, *names: str) -> Register:
        return replace(self, classes={n: it for n, it in self.classes.items() if n not in names})

    @property
    def names(self) -> list[str]:
        return sorted(self.classes, key=alphabetical)

    def write(self) -> str:
        classes = {name: self[name].to_json() for name in self.names}
        data = {"format": FORMAT, "current": self.current, "classes": classes}
        text = json.dumps(data, separators=(",", ":"), ensure_ascii=False)
        if len(text) > LONGEST_CLASSES:
            raise CribbageError(
                gettext("There is no room for more. Export your classes, then delete an old one.")
            )
        return text


@lru_cache(maxsize=2)  # every tap reads it, and few change it
def read_register(text: str) -> Register:
    """The inverse of `Register.write`, with everything checked."""
    data = read_json(normalize("NFC", text), WHAT(), LONGEST_CLASSES)
    entries = data if isinstance(data, dict) else {}
    if "lessons" in entries:
        raise CribbageError(
            gettext(
                "That file is one learner’s progress, not a class. Ask them to tap “Hand in” on "
                "the course page, and to send you the link."
            )
        )
    if "everything" in entries:
        raise CribbageError(EVERYTHING())
    if "format" in entries or "classes" in entries:
        check_format(entries, FORMAT, WHAT())
    classes, current = entries.get("classes"), entries.get("current", "")
    if not isinstance(classes, dict):
        raise CribbageError(gettext("This is not a class file."))
    _require(current == "" or is_name(current), "current")
    return Register({name: _read_class(name, one) for name, one in classes.items()}, current)


def _read_class(name: str, data: Any) -> Class:
    _require(is_name(name) and _has(data, pupils=list, joined=list, tasks=dict), name)
    pairs = all(isinstance(pair, list) and len(pair) == 2 for pair in data["joined"])
    _require(pairs and all(is_name(one) for pair in data["joined"] for one in pair), name)
    _require(all(map(is_name, data["pupils"])), name)
    results = [work for task in data["tasks"].items() for work in _read_results(*task)]
    keys = {task: tuple(one["key"]) for task, one in data["tasks"].items() if one["key"]}
    joined = frozenset(map(tuple, data["joined"]))
    return Class(frozenset(data["pupils"]), joined, Class.of(results).results, keys)


def _read_results(task: str, data: Any) -> Iterable[Work]:
    _require(_has(data, key=list, results=list), task)
    named, key = set_of(task), data["key"]
    _require(not key or (named and len(key) == named.size and all(map(_is_key, key))), task)
    for fields in data["results"]:
        work = work_from([task, *fields]) if isinstance(fields, list) else None
        _require(work and _MARKS.fullmatch(work.marks), fields)
        assert work
        _require(len(work.marks) in (0, work.answers.count(",") + 1), fields)
        yield work


def _is_key(line: object) -> bool:
    parts = isinstance(line, str) and re.fullmatch("([^=]+)=([0-9A-Za-z ]{1,20})=[A-Z]{0,9}", line)
    return bool(parts and is_code(parts[1]))


def _has(data: object, **kinds: type) -> bool:
    return isinstance(data, dict) and {key: type(it) for key, it in data.items()} == kinds


def _require(holds: object, part: object) -> None:
    if not holds:
        raise CribbageError(
            gettext("This class file is damaged: %(part)s cannot be read.", part=quoted(part))
        )
