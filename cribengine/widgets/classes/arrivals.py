"""Adding pupils' links, or a file, to the classes, and saying what came of each."""

from collections.abc import Iterable
from dataclasses import replace

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError
from cribengine.teaching.classes.marking import CHANGED
from cribengine.teaching.classes.register import Class, Register, called
from cribengine.teaching.classes.work import Work, from_link

MOST_LINKS = 1000  # in one paste


def read_links(links: list[str]) -> tuple[list[Work], list[str]]:
    """The work that can be read, each piece once, and what is wrong with the other links."""
    if len(links) > MOST_LINKS:
        raise CribbageError(gettext("Paste at most %(most)s links at a time.", most=MOST_LINKS))
    results, faults = [], []
    for number, link in enumerate(links, 1):
        try:
            results.append(from_link(link))
        except CribbageError as error:
            told = gettext(
                "Link %(number)s of %(all)s was not added.", number=number, all=len(links)
            )
            faults.append(f"{told} {error}" if len(links) > 1 else str(error))
    return list(Class.of(results).results.values()), faults


def class_for(work: Work, register: Register, current: str) -> str:
    """The class that has this work, or else this pupil. The open one has the first claim."""
    names = [current, *register.names]
    having = (name for name in names if work.identity in register[name].results)
    knowing = (name for name in names if register[name].pupil(work.pupil))
    return next(having, None) or next(knowing, current)


def added(register: Register, name: str, results: Iterable[Work]) -> Register:
    """Work that could not be marked at all is tried again: this device may have been updated."""
    arrived, before = Class.of(results), register[name]
    known = (before.results[key] for key in arrived.results if key in before.results)
    again = Class.of(work for work in known if not work.marks.strip(CHANGED))
    unmarked = Class.of(work._replace(marks="") for work in again.results.values())
    return replace(register.setting(name, before - again | unmarked | arrived), current=name)


def additions(mine: Register, theirs: Register) -> list[str]:
    """What a file would add, class by class."""
    new = {name: theirs[name] - mine[name] for name in theirs.names}
    return [
        gettext(
            "%(name)s (new pupils: %(pupils)s, new results: %(results)s)",
            name=called(name),
            pupils=sum(not mine[name].pupil(pupil) for pupil in theirs[name].pupils),
            results=len(part.results),
        )
        for name, part in new.items()
        if part or name not in mine.classes
    ]
