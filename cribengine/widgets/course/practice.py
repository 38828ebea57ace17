"""Practice: endless drills, numbered sets, the hand of the day and the final check."""

from dataclasses import dataclass, field
from typing import ClassVar

from cribengine.rules.cards import to_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import read_hand
from cribengine.teaching import drills
from cribengine.teaching.course.question import Step
from cribengine.teaching.progress import Check
from cribengine.teaching.skills import (
    DRILLS,
    LEVELS,
    SKILLS,
    choose_skill,
    due_skills,
    skill_to_blame,
    skills_of,
)
from cribengine.widgets.core.actions import (
    action,
)
from cribengine.widgets.core.options import with_suits
from cribengine.widgets.course.keeping import OUTLINE
from cribengine.widgets.course.runner import Runner
from cribengine.widgets.course.sets import LAST_NUMBER, one_of, read_number, title_of

SPECIAL = {
    "review": "Due today",
    "day": "Hand of the day",
    "check": "Final check",
    "cards": "A hand to count",
}


@dataclass
class Practice(Runner):
    """Drills that follow what the reader misses. The address can name a drill or a numbered set."""

    OPTIONS: ClassVar = {"outline": OUTLINE}
    QUERY = ("cards", "drill", "set")
    DRILLS: ClassVar = DRILLS
    SKILLS: ClassVar = SKILLS

    drill: str = ""  # a drill, a skill, "mixed" or one of SPECIAL; empty on the menu
    level: str = ""  # empty to follow the learner
    number: int = 0  # of a set or a check
    index: int = 0
    marks: str = ""
    marked: bool = False  # only the first try at a question counts
    skill: str = ""
    data: dict[str, str] = field(default_factory=dict)  # empty once the questions have run out
    day: str = ""

    @property
    def step(self) -> Step:
        return Step(self.data, self.page.house)

    @property
    def title(self) -> str:
        return SPECIAL.get(self.drill) or title_of(self.drill)

    @property
    def length(self) -> int:
        """How many questions there are, or 0 if they are endless."""
        fixed = {"check": len(drills.CHECK), "day": 1, "cards": 1}
        return fixed.get(self.drill, drills.SET_SIZE if self.number else 0)

    @property
    def due(self) -> list[str]:
        return due_skills(self.progress.skills, self.page.today)

    @property
    def check(self) -> Check:
        """The final check on the screen."""
        return Check(self.number, self.page.today, self.marks)

    @property
    def check_left(self) -> int:
        """How many questions of the saved check are still to do."""
        return max(len(drills.CHECK) - len(self.progress.check.marks), 0)

    def announcement(self) -> str:
        return super().announcement() if self.data else ""

    @action()
    def on_open(self) -> None:
        query = self.page.query
        if self.drill:
            return
        try:
            if "cards" in query:
                self._open_hand(query["cards"], query.get("crib", "") in ("1", "true"))
            elif query.keys() & {"drill", "set"}:
                level = one_of("level", query["level"], LEVELS) if query.get("level") else ""
                number = read_number(query["set"]) if "set" in query else 0
                self._start(query.get("drill", "mixed"), level, number)
        except CribbageError as error:
            self.problem = f"That link cannot be opened. {error}"

    def _open_hand(self, text: str, crib: bool) -> None:
        typed = read_hand(text)
        cards = to_codes(with_suits((*typed.hand, typed.starter)))
        self.data = {"do": "count", "cards": cards, "crib": str(crib or typed.crib).lower()}
        self.drill = "cards"

    @action(str)
    def on_start(self, drill: str) -> None:
        self._start(drill)
        self.page.show_address(f"?drill={self.drill}")
        self.page.focus("step")

    @action()
    def on_recheck(self) -> None:
        """Take the final check afresh, with new cards."""
        self.progress.check = Check()
        self.on_start("check")

    def _start(self, drill: str, level: str = "", number: int = 0) -> None:
        known = [*DRILLS, *SKILLS, "mixed", "review", "day", "check"]
        self.drill, self.level, self.number = one_of("drill", drill, known), level, number
        self.marks, self.day = "", self.page.today
        if self.drill == "check":
            self.number, _, self.marks = self.progress.check
            self.number = self.number or self.page.seed % LAST_NUMBER + 1
        self.index = len(self.marks)
        self._deal()

    def _deal(self) -> None:
        over = self.index >= self.length if self.length else self.drill == "review" and not self.due
        self.skill, self.data = ("", {}) if over else self._question()
        self.marked = False
        if self.data:
            self.begin()

    def _question(self) -> tuple[str, dict[str, str]]:
        if self.drill == "day":
            return drills.hand_of_the_day(self.day)
        if self.drill == "check":
            return drills.check_question(self.number, self.index)
        among = skills_of(self.drill)
        if self.number:
            return drills.set_question(among, self.level or "medium", self.number, self.index)
        among = self.due if self.drill == "review" else among
        skill = choose_skill(among, self.progress.skills, self.page.today, self.page.seed)
        level = self.level or self.progress.standing(skill).level
        return skill, drills.deal_question(skill, level, self.page.seed)

    def attempted(self, right: bool, kind: str = "") -> None:
        if self.marked:
            return
        self.marked, self.marks = True, self.marks + str(int(right))
        progress = self.progress
        if not self.skill or (self.drill == "day" and self.day in progress.daily):
            return
        if self.drill == "day":
            progress.daily[self.day] = right
        if self.drill == "check":
            same = progress.check.number == self.number
            if not same or len(progress.check.marks) < len(self.marks):
                progress.check = self.check
        blamed = skill_to_blame(self.skill, kind)
        # A skill that is due must be marked itself, or the review would deal it for ever.
        for skill in {blamed, self.skill if self.drill in ("review", "check") else blamed}:
            progress.skills[skill] = progress.standing(skill).after(right, self.page.today)
        self.save()

    @action(aimed=True)
    def on_next(self) -> None:
        """The next question. In the final check, one that is skipped counts as missed."""
        if self.data:
            if self.drill == "check":
                self.attempted(False)
            self.index += 1
            self._deal()
        self.page.focus("step")

    @action()
    def on_menu(self) -> None:
        self.drill, self.data = "", {}
        self.page.show_address("")
        self.page.focus("step")
