"""The one runner: it asks a step's questions, for lessons and for drills."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup, escape

from cribengine.rules.cards import Card, Cards, from_codes, to_codes
from cribengine.rules.errors import CribbageError, quoted
from cribengine.teaching.course.question import Asked, Feedback, Question, Remark, Scene, Step
from cribengine.teaching.course.steps import Earlier, replay
from cribengine.widgets.cards.choosing import choose
from cribengine.widgets.core.actions import a_card, a_place, action, place_in
from cribengine.widgets.course.keeping import Keeping

KEYS = 17  # numbers on the pad at once: with the key that turns it over, three rows of six


class Moment(NamedTuple):
    """All that the template draws."""

    question: Question
    scene: Scene
    answer: str | None  # the right answer being looked at; None while the question is open
    feedback: Feedback | None
    remark: Remark | None  # the reason or hint whose cards are marked


@dataclass
class Runner(Keeping):
    """A subclass says which `step` is open, and what follows an answer and the step's end."""

    answers: list[str] = field(default_factory=list)  # the right ones so far
    pausing: bool = False
    miss: str = ""  # the wrong answer being explained
    reason: int = 0
    hints: int = 0  # how many have been given
    told: bool = False  # the last answer was shown, not found
    chosen: str = ""  # oldest first
    high: bool = False  # the pad shows its higher numbers

    @property
    def step(self) -> Step:
        raise NotImplementedError

    @property
    def earlier(self) -> Earlier:
        """The answers to the other parts of a guided deal."""
        return {}

    def attempted(self, right: bool, kind: str = "") -> None:
        """An answer was given, or help was asked for, which is not `right`."""

    @action(aimed=True)
    def on_next(self) -> None:
        """Leave a finished step."""
        raise NotImplementedError

    def begin(self, answers: list[str] | None = None) -> None:
        """Open the step, with as many of the answers as still hold."""
        self.answers = answers or []
        self.answers = [answer for _, answer in self.asked.answered]
        self.pausing, self.told, self.hints = self.asked.waiting is None, False, 0
        self.miss, self.chosen, self.high = "", "", False

    @cached_property
    def _replays(self) -> dict[str, Asked]:
        return {}

    @property
    def asked(self) -> Asked:
        key = repr((self.step.data, self.answers))
        if key not in self._replays:
            self._replays[key] = self.replayed()
        return self._replays[key]

    def replayed(self) -> Asked:
        """The step's questions, as far as the answers go."""
        return replay(self.step, self.answers, self.earlier)

    @property
    def moment(self) -> Moment:
        answered, question = self.asked
        last, answer = answered[-1] if answered else (None, "")
        if last and (self.pausing or question is None):
            return Moment(last, last.scene(answer), answer, last.grade(answer), None)
        assert question  # a step asks at least one
        feedback, remark = None, None
        if self.miss:
            feedback = question.grade(self.miss)
            remark = feedback.reasons[self.reason]
        elif self.hints and not self.told:
            remark = question.hints()[: self.hints][-1]
        elif last and last.flows:
            feedback = last.grade(answer)
        return Moment(question, question.scene(), None, feedback, remark)

    @property
    def chosen_cards(self) -> Cards:
        return from_codes(self.chosen)

    @staticmethod
    def styled(text: str) -> Markup:
        """A lesson's words, in which only **bold** means anything."""
        parts = text.split("**")
        bold = Markup("<strong>{}</strong>")
        return Markup().join(bold.format(p) if n % 2 else escape(p) for n, p in enumerate(parts))

    def leads_on(self, question: Question, card: Card) -> bool:
        """Whether a card that can be tapped is marked as a move."""
        return True

    def keys(self, question: Question) -> list[str]:
        """The numbers on the pad."""
        numbers = question.answers()
        return numbers[KEYS:] if self.high else numbers[:KEYS]

    @property
    def open_question(self) -> Question:
        if self.pausing or self.asked.waiting is None:
            raise CribbageError("That one is answered already.")
        return self.asked.waiting

    def screen_key(self) -> str:
        return repr((self.step.data.get("id", self.step.data), len(self.answers), self.pausing))

    def announcement(self) -> str:
        question, scene, answer, feedback, remark = self.moment
        if self.chosen:
            return f"Chosen: {', '.join(card.name for card in self.chosen_cards)}."
        said = [feedback.text if feedback else "", remark.text if remark else ""]
        if answer is None and not remark:
            groups = [group for line in scene.lines for group in line if group.cards]
            said += [f"{g.label or 'Cards'}: {', '.join(c.name for c in g.cards)}." for g in groups]
            said += [rule.replace("**", "") for rule in question.teaches]
            said += [question.story, question.prompt]
        return " ".join(filter(None, said))

    @action(a_card, aimed=True)
    def on_choose(self, card: Card) -> None:
        """Pick a card up, or put it down."""
        question = self.open_question
        if question.MODE != "cards" or str(card) not in question.answers():
            raise CribbageError(f"The {card.name} cannot be chosen here.")
        chosen = choose(self.chosen_cards, card, question.MOST)
        # Where no card can be one too many, every order of picking comes to the same state.
        room_for_all = sum(" " not in one for one in question.answers()) <= question.MOST
        self.chosen = to_codes(sorted(chosen) if room_for_all else chosen)

    @action(aimed=True)
    def on_check(self) -> None:
        """Answer with the chosen cards."""
        if not self.chosen:
            raise CribbageError("Tap the cards first, then Check.")
        self.on_answer(to_codes(sorted(self.chosen_cards)))

    @action(str, aimed=True)
    def on_answer(self, answer: str) -> None:
        question = self.open_question
        if answer not in question.answers():
            raise CribbageError(f"{quoted(answer)} is no answer to this question.")
        feedback = question.grade(answer)
        if feedback.right:
            self.accept(answer, told=False)
        else:
            self.miss, self.reason, self.chosen = answer, 0, ""
            self.page.focus("verdict")
            self.attempted(False, feedback.kind)

    def accept(self, answer: str, told: bool) -> None:
        """Take a right answer, which was `told` if the learner did not find it."""
        question = self.open_question
        self.begin([*self.answers, answer])
        self.pausing, self.told = self.pausing or not question.flows, told
        self.page.focus("next" if self.pausing else "verdict")
        self.attempted(not told)
        if self.asked.waiting is None and not question.grade(answer).text:
            self.on_next()

    @action(aimed=True)
    def on_hint(self) -> None:
        """The next hint; after the last, the answer."""
        question = self.open_question
        if self.hints >= len(question.hints()):
            self.accept(question.solution(), told=True)
        else:
            self.hints, self.miss, self.chosen, self.told = self.hints + 1, "", "", False
            self.attempted(False)

    @action(a_place)
    def on_reason(self, index: int) -> None:
        """Mark the cards of another possible reason."""
        if self.miss:
            self.reason = place_in(index, self.open_question.grade(self.miss).reasons)

    @action()
    def on_high(self) -> None:
        """Turn the pad over."""
        self.high = not self.high and len(self.open_question.answers()) > KEYS
        self.page.focus("turn")

    @action(aimed=True)
    def on_carry_on(self) -> None:
        """Go on to the step's next question."""
        self.begin(self.answers)
        self.page.focus("verdict")
