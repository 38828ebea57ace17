"""Practice: endless drills, numbered sets, the hand of the day and the final check."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from cribengine.messages import Message, gettext
from cribengine.rules.cards import to_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import read_hand
from cribengine.rules.notation.languages import heard
from cribengine.teaching.classes.marking import cards_of, question_of
from cribengine.teaching.classes.work import HINTED, SKIPPED, set_of, task_of
from cribengine.teaching.course.question import LessonStep
from cribengine.teaching.practice import drills
from cribengine.teaching.practice.mistakes import Mistake
from cribengine.teaching.practice.progress import Check
from cribengine.teaching.practice.question_set import LAST_NUMBER, QuestionSet
from cribengine.teaching.practice.skills import (
    CHECK,
    DRILLS,
    LEVELS,
    SKILLS,
    choose_skill,
    skill_to_blame,
    skills_of,
)
from cribengine.widgets.cards.drafting import Drafting
from cribengine.widgets.core.actions import action, reads
from cribengine.widgets.core.addresses import flag_in, query_of
from cribengine.widgets.core.widget import Held
from cribengine.widgets.course.handing_in import HandingIn
from cribengine.widgets.course.homework import HOMEWORK, Go, Homework
from cribengine.widgets.course.keeping import OUTLINE, PROGRESS
from cribengine.widgets.course.own_games import OwnGames
from cribengine.widgets.course.practice_sets import Miss, misses_in, recent_sets
from cribengine.widgets.course.runner import Runner
from cribengine.widgets.course.sets import TOPICS, bad_link, read_word, set_in, set_title
from cribengine.widgets.game.kept import GAMES

SPECIAL = {
    "review": Message("Due today"),
    "mine": Message("From my own games"),
    "day": Message("Hand of the day"),
    "check": Message("Final check"),
    "recheck": Message("Final check"),
}
_STATUS = {
    "new": Message("Not tried"),
    "learning": Message("Getting there"),
    "revisit": Message("Revisit"),
    "mastered": Message("✓ Mastered"),
}


@dataclass
class Practice(Runner, Drafting):
    """Drills that follow what the reader misses. The address can name a drill or a numbered set."""

    OPTIONS: ClassVar = {"outline": OUTLINE}
    QUERY = ("cards", "drill", "set", "own", "title")
    READ_AS: ClassVar = {"cards": "hand"}  # the address stands in for a box
    STORES: ClassVar = (PROGRESS, HOMEWORK)
    SHELVES: ClassVar = (GAMES,)
    DRILLS: ClassVar = DRILLS
    SKILLS: ClassVar = SKILLS
    CHECK: ClassVar = CHECK

    drill: str = ""  # one of TOPICS or SPECIAL, "own" or "cards"; empty on the menu
    level: str = ""  # empty to follow the learner
    number: int = 0  # of a check
    index: int = 0
    marks: str = ""
    marked: bool = False  # only the first try at a question counts
    skill: str = ""
    data: dict[str, str] = field(default_factory=dict)  # empty once the questions have run out
    day: str = ""
    mistake: str = ""  # the key of the one being asked,
    slipped: list[Any] = field(default_factory=list)  # and the Mistake itself
    met: list[str] = field(default_factory=list)  # those asked so far, so that Skip moves on
    study: list[Any] = field(default_factory=list)  # how far the coach has got with a new game
    task: str = ""  # names the set, if this is one,
    go: list[Any] = field(default_factory=list)  # and this is the Go at it
    handing_in = Held(HandingIn)

    @cached_property
    def own(self) -> OwnGames:
        return OwnGames(self.course)

    @action()
    def on_work(self) -> None:
        """Have the coach look at one more deal of the learner's own games."""
        self.study = self.own.study(self.study)

    def status(self, skill: str) -> str:
        """How a skill is going, for the menu."""
        standing = self.course.progress.standing(skill)
        status = _STATUS[standing.status]()
        if standing.is_due(self.page.today):
            return gettext("%(status)s, due today", status=status)
        return status

    def skills(self, mastered: bool) -> list[str]:
        """Those that are mastered, or those that are not."""
        standing = self.course.progress.standing
        return [key for key in SKILLS if (standing(key).status == "mastered") == mastered]

    @property
    def step(self) -> LessonStep:
        if self.drill == "mine" and self.data:
            return Mistake(*self.slipped).step(self.data)
        return LessonStep(self.data, self.page.house)

    @property
    def title(self) -> str:
        if self.named:
            return set_title(self.named)
        return (TOPICS | SPECIAL).get(self.drill, Message("A hand to count"))()

    @property
    def named(self) -> QuestionSet | None:
        return set_of(self.task)

    @property
    def misses(self) -> list[Miss]:
        """Those of a finished set."""
        return misses_in(self.named, Go(*self.go), self.page.house) if self.named else []

    @property
    def recent_sets(self) -> list[tuple[str, str, str]]:
        return recent_sets(Homework.load(self.page))

    @property
    def length(self) -> int:
        """How many questions there are, or 0 if they are endless."""
        fixed = {"check": len(CHECK), "recheck": len(CHECK), "day": 1, "cards": 1}
        return fixed.get(self.drill, self.named.size if self.named else 0)

    @property
    def due(self) -> list[str]:
        return self.course.progress.due(self.page.today)

    @property
    def mistakes_due(self) -> list[str]:
        return self.course.progress.mistakes_due(self.page.today)

    @property
    def mistakes_to_come(self) -> int:
        """How many wait for a later day."""
        return sum(
            mistake.due > self.page.today for mistake in self.course.progress.mistakes.values()
        )

    @property
    def checking(self) -> bool:
        return self.drill in ("check", "recheck")

    @property
    def inner(self) -> bool:
        return bool(self.drill)

    @property
    def right(self) -> int:
        """How many were right first time. An earlier try at the hand of the day is the first."""
        if self.drill == "day":
            return self.course.progress.daily.get(self.day, 0)
        return self.marks.count("1")

    def announcement(self) -> str:
        if self.draft:
            return self.draft.announcement()
        return super().announcement() if self.data else ""

    def _close(self) -> None:
        self.drill, self.data, self.task, self.handing_in = "", {}, "", None
        self.fill(cards="")

    @action()
    def on_open(self) -> None:
        query = self.page.query
        self._close()
        try:
            if "cards" in query:
                self.enter({"cards": heard(query["cards"], linked="cards")})
                if "cards" in self.misread and not self.draft:
                    raise CribbageError(self.misread.pop("cards"))
            elif query.get("drill") not in SPECIAL and (named := set_in(query)):
                self._start_set(named)
            elif "drill" in query:
                level = (
                    read_word(gettext("level"), query["level"], LEVELS)
                    if query.get("level")
                    else ""
                )
                self._start(query["drill"], level)
            if self.drill == "mine" and not self.data and self.own.unstudied:
                self.drill = ""  # the menu, where the coach is at work on them
        except CribbageError as error:
            self._close()
            self.problem = bad_link(error)

    @reads("cards")
    def read_cards(self, text: str) -> None:
        crib = bool(flag_in(self.page.query, "crib"))
        self.number = 0
        typed = read_hand(text, crib=crib)
        crib = typed.is_crib(crib)
        self.data = {"do": "count", "cards": to_codes(typed.suited()), "crib": str(crib).lower()}
        self.drill, self.skill, self.index, self.marks, self.marked = "cards", "", 0, "", False
        self.begin()

    @action(str)
    def on_start(self, drill: str) -> None:
        self._start(drill)
        self.page.show_address(f"?drill={self.drill}")
        self.page.focus("step")

    @action(str)
    def on_reopen(self, task: str) -> None:
        """A set that was begun or finished earlier."""
        if named := set_of(task):
            self._start_set(named)
            self.page.show_address(query_of(**named.address))
            self.page.focus("step")

    @action()
    def on_again(self) -> None:
        """Another go at a finished set."""
        if self.named and not self.data:
            question = gettext(
                "Start this set afresh? These answers will go, so hand them in first."
            )
            self.confirm(question, gettext("Start afresh"), gettext("Keep my answers"))
            Homework.load(self.page).keep(self.page, self.task, Go(*self.go).again())
            self._start_set(self.named)
            self.page.focus("step")

    def _start_set(self, named: QuestionSet) -> None:
        """Where it was left: at its end, if it is finished."""
        for code in named.own:  # the house's rules may refuse one, and now is the time to say so
            question_of(code, self.page.house)
        self._close()
        self.drill, self.task = named.topic or "own", task_of(named)
        go = Homework.load(self.page).go(self.task)
        self.go, self.marks, self.index = list(go), go.marks, len(go.answers)
        self._deal()

    def _note(self, answer: str, right: bool) -> None:
        """Keep a first try at a set, unless another tab has made it already."""
        homework, go = Homework.load(self.page), Go(*self.go)
        if self.named and len(homework.go(self.task).answers) <= self.index:
            cards = cards_of(self.named) if self.index + 1 == self.length else ""
            answers, marks = go.answers[: self.index], go.marks[: self.index]
            go = go._replace(answers=[*answers, answer], marks=marks + str(int(right)), cards=cards)
            homework.keep(self.page, self.task, go)
        go = homework.go(self.task)
        self.go, self.marks = list(go), go.marks

    def _start(self, drill: str, level: str = "") -> None:
        self._close()
        self.drill = read_word(gettext("drill"), drill, TOPICS | SPECIAL)
        self.level, self.number, self.marks, self.day = level, 0, "", self.page.today
        if self.checking:
            again = self.drill == "recheck" and self.course.progress.check.finished
            self.number, _, self.marks = (
                self.course.progress.retake if again else self.course.progress.check
            )
            self.number = self.number or self.page.seed % LAST_NUMBER + 1
        self.index, self.met = len(self.marks), []
        self._deal()

    def _deal(self) -> None:
        over = self.index >= self.length if self.length else self.drill == "review" and not self.due
        self.skill, self.data = ("", {}) if over else self._question()
        self.marked = False
        if self.data:
            self.begin()
        elif self.named and self.link("class/") and "class/" not in self.page.left_out:
            self.handing_in = HandingIn.of(self.page, Go(*self.go).work(self.task))

    def _question(self) -> tuple[str, dict[str, str]]:
        if self.drill == "mine":
            return "", self._next_mistake()
        if self.drill == "day":
            return drills.hand_of_the_day(self.day)
        if self.checking:
            return drills.check_question(self.number, self.index)
        if self.named:
            return self.named.question(self.index)
        among = self.due if self.drill == "review" else skills_of(self.drill)
        skill = choose_skill(among, self.course.progress.skills, self.page.today, self.page.seed)
        level = self.level or self.course.progress.standing(skill).level
        return skill, drills.deal_question(skill, level, self.page.seed)

    def _next_mistake(self) -> dict[str, str]:
        for key in (key for key in self.mistakes_due if key not in self.met):
            mistake = self.course.progress.mistakes[key]
            self.mistake, self.slipped, self.met = key, list(mistake), [*self.met, key]
            try:
                return mistake.question()
            except CribbageError as error:
                passed = Message("A question from your own games has been passed over. %(why)s")
                self.page.tell(passed(why=error))
        return {}

    def attempted(self, right: bool, kind: str = "") -> None:
        if self.marked:
            return
        self.marked, self.marks = True, self.marks + str(int(right))
        if self.named:
            self._note(self.answers[-1] if right else self.miss or HINTED, right)
        progress = self.course.progress
        if self.drill == "mine" and self.mistake in self.mistakes_due:
            progress.mistakes[self.mistake] = Mistake(*self.slipped).after(right, self.page.today)
            self.course.save()
        if not self.skill or (self.drill == "day" and self.day in progress.daily):
            return
        if self.drill == "day":
            progress.daily[self.day] = right
        if self.checking:
            progress.mark_check(Check(self.number, self.page.today, self.marks))
        else:
            blamed = skill_to_blame(self.skill, kind)
            # A skill that is due must be marked itself, or the review would deal it for ever.
            for skill in {blamed, self.skill} if self.drill == "review" else {blamed}:
                progress.mark(skill, right, self.page.today)
        self.course.save()

    @action(aimed=True)
    def on_next(self) -> None:
        """The next question. In a set or the final check, one that is skipped counts as missed."""
        if self.data:
            if self.checking:
                self.attempted(False)
            elif self.named and not self.marked:
                self._note(SKIPPED, False)
            self.index += 1
            self._deal()
        self.page.focus("step")

    @action()
    def on_leave(self) -> None:
        self._close()
        self.page.show_address("")
        self.page.focus("step")
