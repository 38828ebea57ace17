"""A sheet of questions to print, with its answer key."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

from cribengine.rules.cards import Cards, from_codes, labels
from cribengine.rules.errors import CribbageError
from cribengine.teaching.course.counting import Count
from cribengine.teaching.course.laying import Lay, ScoreCard
from cribengine.teaching.course.picking import Pick
from cribengine.teaching.course.question import Group, Question, Step
from cribengine.teaching.course.steps import replay
from cribengine.teaching.course.throwing import Throw
from cribengine.teaching.drills import SET_SIZE, set_question
from cribengine.teaching.skills import LEVELS, skills_of
from cribengine.teaching.spoken import listed, points_text, run_note, sentence, spoken_count
from cribengine.widgets.core.actions import action
from cribengine.widgets.core.options import Options
from cribengine.widgets.course.sets import LAST_NUMBER, TOPICS, NamingSet


class Item(NamedTuple):
    """A question as it is printed."""

    words: str
    groups: list[tuple[str, Cards]]
    blank: bool  # has a box for a number


def _on_paper(question: Question) -> Item:
    groups: list[Group] = [group for line in question.scene().lines for group in line]
    rows = [(group.label, group.cards) for group in groups if group.cards]
    words = question.prompt
    if isinstance(question, Pick):
        counted = [f"{labels(found.cards)} for {found.points}" for found in question.counted]
        words = f"They count {listed(counted) or 'nothing'}. Circle what they missed."
    elif isinstance(question, Throw):
        words = f"Circle two cards for {question.crib}."
    elif isinstance(question, Lay):
        words = f"Circle the best card to {'lay next' if question.view.pile else 'lead'}."
        rows = [("Already laid", cards) for _, cards in rows[:-1]] + rows[-1:]
    return Item(words, rows, question.MODE == "number")


def _key(question: Question) -> str:
    answer = question.solution()
    text = question.grade(answer).text
    if isinstance(question, Count):
        said = sentence(spoken_count(question.score))
        worth, run = sentence(points_text(question.score.total)), run_note(question.score)
        return f"{worth}. “{said}.” {run}".strip()
    if isinstance(question, Pick):
        others = [found for found in question.left if found not in question.made(answer)]
        return text + "".join(f" Or {labels(found.cards)}." for found in others)
    if isinstance(question, ScoreCard):
        return text
    from cribengine.teaching import coach

    assert isinstance(question, Throw | Lay)
    passing = [other for other in question.answers() if question.accepts(other)]
    good = [labels(from_codes(other)) for other in passing if other != answer]
    return coach.hint(question.view).text + (f" Also good: {listed(good, 'or')}." if good else "")


@dataclass
class Worksheet(NamingSet):
    """Ten questions to print, and their answers. The same number always gives the same sheet."""

    OPTIONS: ClassVar = {
        "drill": f"One of {', '.join(TOPICS)}.",
        "level": f"One of {', '.join(LEVELS)}.",
        "set": "The sheet’s number. The address’s `?drill=`, `&level=` and `&set=` replace these.",
    }
    QUERY = ("drill", "level", "set")

    key: list[str] = field(default_factory=list)  # the answers worked out so far

    def setup(self, options: Options) -> None:
        self.topic = options.choice("drill", TOPICS, "hand")
        self.level = options.choice("level", LEVELS, "easy")
        self.number = options.number("set", 1, 1, LAST_NUMBER)
        self.choose_set(self.topic, self.level, self.number)
        self.key = list(map(_key, self.questions))

    @cached_property
    def questions(self) -> list[Question]:
        skills = skills_of(self.topic)
        steps = (set_question(skills, self.level, self.number, n)[1] for n in range(SET_SIZE))
        asked = (replay(Step(data, self.page.house)).waiting for data in steps)
        return [question for question in asked if question]

    @property
    def items(self) -> list[Item]:
        return list(map(_on_paper, self.questions))

    @property
    def title(self) -> str:
        return f"{TOPICS[self.topic]}, {self.level}: sheet {self.number}"

    @property
    def ready(self) -> bool:
        return len(self.key) == SET_SIZE

    def announcement(self) -> str:
        return f"{self.title}." if self.ready else ""

    def choose_set(self, topic: str, level: str, number: int) -> None:
        before = self.query
        super().choose_set(topic, level, number)
        if self.query != before:
            self.key = []
            self.page.show_address(self.query)
            self.on_work()

    @action()
    def on_open(self) -> None:
        asked = self.boxes | self.page.query
        try:
            self.read_set(asked["set"], asked["drill"], asked["level"])
        except CribbageError as error:
            self.problem = f"That link cannot be opened. {error}"

    @action()
    def on_another(self) -> None:
        self.enter({"set": str(self.page.seed % 9999 + 1)})

    @action()
    def on_work(self) -> None:
        """Work out more of the key. The coach is slow, so stop after an answer that needs it."""
        for question in self.questions[len(self.key) :]:
            self.key.append(_key(question))
            if isinstance(question, Throw | Lay):
                break

    @action()
    def on_print(self) -> None:
        self.check_box("set")
        while not self.ready:
            self.on_work()
        self.page.print()

    @action()
    def on_share(self) -> None:
        self.check_box("set")
        self.page.share(self.query)
