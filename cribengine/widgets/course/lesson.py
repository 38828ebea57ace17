"""A lesson: its steps one at a time, and the learner's place in them."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from cribengine.messages import gettext
from cribengine.teaching.course.question import SEEN, LessonStep, in_turn
from cribengine.teaching.course.steps import Earlier
from cribengine.teaching.practice.progress import Place
from cribengine.widgets.core import wording
from cribengine.widgets.core.actions import a_place, action, place_in
from cribengine.widgets.core.large import Large
from cribengine.widgets.core.options import within
from cribengine.widgets.core.widget import Held
from cribengine.widgets.course.handing_in import HandingIn
from cribengine.widgets.course.homework import HOMEWORK, lesson_work, note_first_try
from cribengine.widgets.course.keeping import OUTLINE, PROGRESS, title_of
from cribengine.widgets.course.runner import Runner


@dataclass
class Lesson(Runner, Large):
    """Runs a lesson. The build puts one on a page for each file in `tutorials/`."""

    OPTIONS: ClassVar = {"lesson": "The checked lesson, from its file.", "outline": OUTLINE}
    STORES: ClassVar = (PROGRESS, HOMEWORK)

    handing_in = Held(HandingIn)

    index: int = 0  # one past the last step when the lesson is over
    given: dict[str, list[str]] = field(default_factory=dict)  # the answers, by step
    own_place: dict[str, Any] = field(default_factory=dict)  # to go back to, from being shown large

    @property
    def lesson(self) -> dict[str, Any]:
        given = self.page.options.written.get("lesson")
        blank = {"id": "lesson", "summary": "", "steps": []}
        return blank | (given if isinstance(given, dict) else {})

    @property
    def steps(self) -> list[dict[str, str]]:
        return list(self.lesson["steps"])

    @property
    def over(self) -> bool:
        return self.index >= len(self.steps)

    @property
    def step(self) -> LessonStep:
        return LessonStep(self.steps[min(self.index, len(self.steps) - 1)], self.page.house)

    @property
    def earlier(self) -> Earlier:
        return {s["part"]: self.given.get(s["id"], []) for s in self.steps if "part" in s}

    @property
    def place(self) -> Place:
        return self.course.progress.place(self.lesson["id"])

    @property
    def skipped(self) -> list[int]:
        return [index for index, step in enumerate(self.steps) if step["id"] not in self.place.done]

    @property
    def onward(self) -> list[tuple[str, str]]:
        """Where to go after the lesson, the likeliest first."""
        ways: list[tuple[str, str]] = [
            (
                wording.gettext("Next: %(title)s", title=title_of(one)),
                self.course.lesson_link(one["id"]),
            )
            for one in self.course.outline["lessons"]
        ]
        if self.earlier:
            ways.insert(0, (gettext("Play a game, with a coach"), self.course.link_to("play")))
        if all(one.get("optional") for one in self.course.outline["lessons"]):
            ways.append((gettext("Go on to practice"), self.course.link_to("practice")))
        return [(text, link) for text, link in ways if link]

    def screen_key(self) -> str:
        return "end" if self.over else super().screen_key()

    def announcement(self) -> str:
        if self.over:
            return gettext("That is the end of the lesson.")
        # Shown large, the keyboard stays on the clicker's button, so nothing else reads the step.
        text = self.step.data["text"].replace("**", "") if self.large and self.untouched else ""
        return in_turn(text, super().announcement())

    @property
    def untouched(self) -> bool:
        """Whether the step is just as it opens."""
        return self.over or not (self.answers or self.miss or self.hints or self.chosen)

    @property
    def only_a_look(self) -> bool:
        """Whether the screen asks nothing."""
        return self.moment.open and SEEN in self.open_question.buttons()

    def perform(self, name: str, value: str) -> None:
        if not self.large:
            note_first_try(self, name, value)
        super().perform(name, value)

    @action()
    def on_hand_in(self) -> None:
        self.handing_in = HandingIn.of(self.page, lesson_work(self))

    @action()
    def on_open(self) -> None:
        self.large, self.own_place = False, {}
        place, ids = self.place, [step["id"] for step in self.steps]
        self.given = dict(place.answers)
        self.index = ids.index(place.at) if place.at in ids else (*self.skipped, 0)[0]
        if not self.over:
            self.begin(self.given.get(ids[self.index]))

    def attempted(self, right: bool, kind: str = "") -> None:
        if self.answers != self.given.get(key := self.step.data["id"], []):
            self.given[key] = self.answers
            self.keep_place(done=() if self.asked.waiting else (key,))

    def keep_place(self, done: tuple[str, ...] = ()) -> None:
        if self.large:  # a room's answers are not the teacher's progress
            return
        done = tuple(dict.fromkeys(self.place.done + done))
        at, given = ("", {}) if self.over else (self.step.data["id"], self.given)
        self.course.progress.lessons[self.lesson["id"]] = Place(done, at, given)
        self.course.save()

    @action(aimed=True)
    def on_next(self) -> None:
        """On to the next step, whether or not this one is done: nothing is locked."""
        self.on_go(min(self.index + 1, len(self.steps)))

    @action(a_place)
    def on_go(self, index: int) -> None:
        """Open a step afresh."""
        self.index, self.handing_in = within(index, 0, len(self.steps)), None
        if not self.over:
            # Only the parts of a guided deal look back at earlier answers.
            parts = {step["id"] for step in self.steps if "part" in step} - {self.step.data["id"]}
            self.given = {step: answers for step, answers in self.given.items() if step in parts}
            self.begin()
        self.keep_place()
        self.page.focus("step")

    @action(a_place)
    def on_onward(self, index: int) -> None:
        self.page.visit(self.onward[place_in(index, self.onward)][1])

    @action()
    def on_large(self) -> None:
        """Put this step to a room, unanswered. A link for a room begins at the first."""
        if not self.large:
            self.own_place = self.state()
            super().on_large()
            self.given = {}
            self.on_go(0 if self.over or "large" in self.page.query else self.index)
        self.page.focus("forward")

    @action()
    def on_leave(self) -> None:
        if self.large:
            self.become(self.own_place)
        super().on_leave()

    @action(repeats="after-a-beat")
    def on_forward(self) -> None:
        """The answer, and then what follows it: a clicker has one button for both."""
        if self.over or not self.large:
            return
        if self.moment.open:
            self.accept(self.open_question.solution(), told=True)
        elif self.asked.waiting:
            self.on_carry_on()
        else:
            self.on_next()
        self.page.focus("forward")

    @action(repeats="after-a-beat")
    def on_backward(self) -> None:
        """Hide the step's answers, and then go back a step."""
        if self.large:
            self.on_go(max(self.index - 1, 0) if self.untouched else self.index)
