"""Numbered sets of questions, as links, worksheets and practice all name them."""

from collections.abc import Collection

from cribengine.rules.errors import CribbageError, quoted
from cribengine.teaching.skills import DRILLS, SKILLS
from cribengine.widgets.core.options import whole_number

LAST_NUMBER = 999_999
# Where a drill has one skill they share a name, and the drill's title is the one used.
TOPICS = {"mixed": "A bit of everything"} | DRILLS
TOPICS |= {key: skill.name for key, skill in SKILLS.items() if key not in DRILLS}


def title_of(topic: str) -> str:
    return TOPICS.get(topic, "")


def one_of(what: str, typed: str, known: Collection[str]) -> str:
    """A word from a link or a form."""
    word = typed.strip().lower()
    if word not in known:
        choices = ", ".join(dict.fromkeys(known))
        raise CribbageError(f"There is no {what} called {quoted(typed)}. Choose from {choices}.")
    return word


def read_number(typed: str) -> int:
    """A set's number, perhaps typed as "#1,204"."""
    return whole_number(typed.strip().removeprefix("#").replace(",", ""), 1, LAST_NUMBER)


def set_query(topic: str, level: str, number: int) -> str:
    """The end of the address that opens a set, in practice or as a worksheet."""
    return f"?drill={topic}&level={level}&set={number}"
