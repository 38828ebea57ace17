"""A sheet of questions to print with its answer key, or to show to a room one at a time."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import Cards
from cribengine.rules.errors import CribbageError
from cribengine.teaching.course.counting import CountHand
from cribengine.teaching.course.laying import ScoreCard
from cribengine.teaching.course.question import Question, in_turn
from cribengine.teaching.practice.question_set import LAST_NUMBER, QuestionSet
from cribengine.teaching.practice.skills import LEVELS
from cribengine.widgets.core.actions import a_place, action, place_in
from cribengine.widgets.core.addresses import query_of
from cribengine.widgets.core.large import Large
from cribengine.widgets.core.options import Options
from cribengine.widgets.course.on_paper import (
    Item,
    Mark,
    circled,
    key_words,
    marks_of,
    on_paper,
    question_at,
)
from cribengine.widgets.course.runner import named
from cribengine.widgets.course.sets import (
    OWN_HEADING,
    TOPICS,
    NamingSet,
    bad_link,
    set_in,
    set_title,
)

_TITLES = {
    "easy": Message("%(topic)s, easy: sheet %(number)s"),
    "medium": Message("%(topic)s, medium: sheet %(number)s"),
    "hard": Message("%(topic)s, hard: sheet %(number)s"),
}


class Answer(NamedTuple):
    """One entry of the key."""

    item: Item
    words: str
    circled: Cards
    marks: list[Mark]

    @classmethod
    def of(cls, question: Question, solution: str, words: str) -> "Answer":
        marks = marks_of(question, solution)
        return cls(on_paper(question), words, circled(question, solution), marks)


@dataclass
class Worksheet(NamingSet, Large):
    """Questions to print, and their answers: ten by number, or the address’s `?own=`."""

    OPTIONS: ClassVar = {
        "drill": f"One of {', '.join(TOPICS)}.",
        "level": f"One of {', '.join(LEVELS)}.",
        "set": "The sheet’s number. The address’s `?drill=`, `&level=` and `&set=` replace these.",
    }
    QUERY = ("drill", "level", "set", "own", "title")

    own: list[str] = field(default_factory=list)  # a teacher's questions, in place of the number's
    own_title: str = ""
    key: list[str] = field(default_factory=list)  # the words of the answers worked out so far,
    solutions: list[str] = field(default_factory=list)  # and the answers themselves
    at: int = 0  # the question that is shown large
    mark: int = -1  # which score of its answer is lit

    def setup(self, options: Options) -> None:
        self.topic = options.choice("drill", TOPICS, "hand")
        self.level = options.choice("level", LEVELS, "easy")
        self.number = options.number("set", 1, 1, LAST_NUMBER)
        self.choose_set(self.topic, self.level, self.number)
        self._finish_key()

    @property
    def named(self) -> QuestionSet:
        if self.own:
            return QuestionSet(own=tuple(self.own), title=self.own_title)
        return QuestionSet(self.topic, self.level, self.number)

    @property
    def query(self) -> str:
        return query_of(**self.named.address)

    @cached_property
    def questions(self) -> list[Question]:
        return [question_at(self.named, place, self.page.house) for place in range(self.named.size)]

    @cached_property
    def shown(self) -> Question:
        """The one in front of the room. Making them all would slow every tap."""
        return question_at(self.named, self.at, self.page.house)

    @property
    def item(self) -> Item:
        return on_paper(self.shown)

    @cached_property
    def answer(self) -> Answer:
        if self.at < len(self.key):
            return Answer.of(self.shown, self.solutions[self.at], self.key[self.at])
        solution = self.shown.solution()
        return Answer.of(self.shown, solution, key_words(self.shown, solution))

    @property
    def total(self) -> int | None:
        """What the hand or the card is worth, where that is the question."""
        return self.shown.score.total if isinstance(self.shown, CountHand | ScoreCard) else None

    @property
    def lit(self) -> list[int]:
        """The places of the cards that make one score, or else of all that answer the question."""
        if not self.revealed:
            return []
        marks = self.answer.marks
        scoring = tuple(card for mark in marks for card in mark.cards)
        wanted = marks[self.mark].cards if self.mark >= 0 else self.answer.circled or scoring
        return [place for place, card in enumerate(self.item.cards) if card in wanted]

    @property
    def items(self) -> list[Item]:
        return list(map(on_paper, self.questions))

    @property
    def answers(self) -> list[Answer]:
        return list(map(Answer.of, self.questions, self.solutions, self.key))

    @property
    def title(self) -> str:
        if self.own:
            return set_title(self.named)
        return _TITLES[self.level](topic=TOPICS[self.topic](), number=self.number)

    @property
    def ready(self) -> bool:
        return len(self.key) == self.named.size

    @property
    def related(self) -> list[tuple[str, str]]:
        """Where else a teacher's own questions lead, on the pages that this site has."""
        ways = [
            (gettext("Ask these on screen"), "practice/", ""),
            (gettext("Change these questions"), "teach/", OWN_HEADING),
        ]
        return [
            (words, self.link(page + self.query + heading))
            for words, page, heading in ways
            if self.link(page) and page not in self.page.left_out
        ]

    def announcement(self) -> str:
        if not self.large:
            return self.title if self.ready else ""
        if not self.revealed:
            cards = named(self.item.cards)
            asked = gettext("Question %(number)s. %(cards)s.", number=self.at + 1, cards=cards)
            return in_turn(asked, self.item.aloud)
        marks = (
            gettext("%(label)s: %(cards)s.", label=mark.words, cards=named(mark.cards))
            for mark in self.answer.marks
        )
        return in_turn(self.answer.words, *marks)

    def choose_set(self, topic: str, level: str, number: int) -> None:
        before, self.own = self.named, []
        super().choose_set(topic, level, number)
        self._follow_set(before)

    def _follow_set(self, before: QuestionSet) -> None:
        if self.named != before:
            self.key, self.solutions, self.at = [], [], 0
            vars(self).pop("questions", None)
            self.page.show_address(self.query)
            self.on_work()

    def reword(self) -> None:
        super().reword()
        self.key, self.solutions = [], []
        self.on_work()

    def _finish_key(self) -> None:
        while not self.ready:
            self.on_work()

    @action()
    def on_open(self) -> None:
        asked, before = self.boxes | self.page.query, self.named
        try:
            if asked.keys() & {"own", "title"} and (own := set_in(asked)):
                self.own, self.own_title = list(own.own), own.title
                self._follow_set(before)
            else:
                self.read_set(asked["set"], asked["drill"], asked["level"])
        except CribbageError as error:
            self.problem = bad_link(error)

    @action()
    def on_another(self) -> None:
        self.enter({"set": str(self.page.seed % 9999 + 1)})

    @action()
    def on_work(self) -> None:
        """Work out more of the key. The coach is slow, so stop after an answer that needs it."""
        for question in self.questions[len(self.key) :]:
            self.solutions.append(question.solution())
            self.key.append(key_words(question, self.solutions[-1]))
            if question.COACHED:
                break

    @action()
    def on_print(self) -> None:
        self.check_box("set")
        self._finish_key()
        self.page.print()

    @action()
    def on_share(self) -> None:
        self.check_box("set")
        self.page.share(self.query)

    @action()
    def on_large(self) -> None:
        self.check_box("set")
        super().on_large()

    @action()
    def on_forward(self) -> None:
        """The answer, and then the next question: a clicker has one button for both."""
        if self.revealed:
            self.on_skip()
        else:
            self.revealed, self.mark = True, -1

    @action(a_place)
    def on_light(self, place: int) -> None:
        """Light the cards of one score."""
        if self.revealed:
            self.mark = place_in(place, self.answer.marks)

    @action(repeats="after-a-beat")
    def on_skip(self) -> None:
        if self.at + 1 < self.named.size:
            self.at, self.revealed = self.at + 1, False

    @action(repeats="after-a-beat")
    def on_backward(self) -> None:
        """Hide the answer, and then go back a question."""
        if not self.revealed:
            self.at = max(self.at - 1, 0)
        self.revealed = False
