"""Numbered sets of questions, as links, worksheets and practice all name them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import ClassVar

from cribengine.messages import Message, gettext
from cribengine.rules.errors import CribbageError
from cribengine.teaching.practice.question_set import (
    LAST_NUMBER,
    LONGEST_TITLE,
    QuestionSet,
    read_own,
)
from cribengine.teaching.practice.skills import DRILLS, LEVELS, SKILLS
from cribengine.widgets.core.actions import a_place, action, one_of, reads
from cribengine.widgets.core.addresses import query_of
from cribengine.widgets.core.options import whole_number
from cribengine.widgets.core.widget import Widget

# Where a set of one's own is made. The browser would read "#own" as an empty `own`.
OWN_HEADING = "#your-set"
# Where a drill has one skill they share a name, and the drill's title is the one used.
TOPICS = {"mixed": Message("A bit of everything")} | DRILLS
TOPICS |= {key: skill.title for key, skill in SKILLS.items() if key not in DRILLS}
# The titles that the class page gives, as links carry them.
_GIVEN_TITLES = {"_most-missed": Message("Most missed")}
_GIVEN_TITLES |= {f"_{key}": skill.title for key, skill in SKILLS.items()}
LEVEL_NAMES = {
    "easy": Message("Easy", "questions"),
    "medium": Message("Medium", "questions"),
    "hard": Message("Hard", "questions"),
}


def read_word(what: str, typed: str, known: Collection[str]) -> str:
    """A word from a link, which a person may have typed."""
    return one_of(what, known)(typed.strip().lower())


def read_number(typed: str) -> int:
    """A set's number, perhaps typed as "#1,204" or "n° 1 204"."""
    return whole_number(re.sub(r"(?i)^(#|n[°ºo])", "", typed.strip()), 1, LAST_NUMBER)


def set_in(query: Mapping[str, str]) -> QuestionSet | None:
    """The set that an address names, if it names one."""
    if query.keys() & {"own", "title"}:
        title = " ".join(query.get("title", "").split())[:LONGEST_TITLE].strip()
        return QuestionSet(own=read_own(query.get("own", "")), title=title)
    if "set" not in query:
        return None
    topic = read_word(gettext("drill"), query.get("drill", "mixed"), TOPICS)
    level = read_word(gettext("level"), query.get("level") or "medium", LEVELS)
    return QuestionSet(topic, level, read_number(query["set"]))


def title_words(title: str) -> str:
    """A teacher's own title as it is, and one that the class page gave in the reader's language."""
    return _GIVEN_TITLES[title]() if title in _GIVEN_TITLES else title


def set_title(named: QuestionSet) -> str:
    if named.own:
        return title_words(named.title) or gettext("Your teacher’s questions")
    return gettext("%(drill)s, set %(number)s", drill=TOPICS[named.topic](), number=named.number)


def bad_link(error: CribbageError) -> str:
    return gettext("That link cannot be opened. %(cause)s", cause=error)


@dataclass
class NamingSet(Widget):
    """An example with the boxes of `sets.html`."""

    TOPICS: ClassVar = TOPICS
    LEVEL_NAMES: ClassVar = LEVEL_NAMES

    topic: str = "hand"
    level: str = "easy"
    number: int = 1

    @property
    def query(self) -> str:
        """The end of the address that opens the set, in practice or as a worksheet."""
        return query_of(drill=self.topic, level=self.level, set=self.number)

    @reads("set", "drill", "level")
    def read_set(self, number: str, topic: str, level: str) -> None:
        chosen = (
            read_word(gettext("drill"), topic, TOPICS),
            read_word(gettext("level"), level, LEVELS),
        )
        self.choose_set(*chosen, read_number(number))

    def choose_set(self, topic: str, level: str, number: int) -> None:
        self.topic, self.level, self.number = topic, level, number
        self.fill(drill=topic, level=level, set=str(number))

    def check_box(self, name: str) -> None:
        """Nothing is printed or shared while its box holds something else."""
        if name in self.misread:
            raise CribbageError(gettext("Put right what is in the box first."))


@dataclass
class Linking(Widget):
    """An example that makes links, and draws them with `parts.links`."""

    def link_at(self, place: int) -> str:
        """One of its links, unless what was typed for it cannot be read."""
        raise NotImplementedError

    @action(a_place)
    def on_visit(self, place: int) -> None:
        """A link was tapped before it had caught up with its box."""
        self.page.visit(self.link_at(place))

    @action(a_place)
    def on_share(self, place: int) -> None:
        self.page.share(self.link_at(place))
