"""The way in for a first visitor, and for a returning reader what they were doing."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple, TypeVar

from cribengine.messages import gettext, ngettext
from cribengine.rules.errors import CribbageError
from cribengine.teaching.practice.progress import QUICK_START, Progress
from cribengine.widgets.core.store import Store
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.course.keeping import OUTLINE, PROGRESS, Course, title_of
from cribengine.widgets.game.keeping import GAME
from cribengine.widgets.game.sharing import scoreline

T = TypeVar("T")


class Offer(NamedTuple):
    """A link, under a few words and a line of detail. Its page is left out if it has no link."""

    link: str
    words: str
    detail: str


@dataclass
class Welcome(Widget):
    """One way in, or for a returning reader their game, their lesson and the day's practice."""

    OPTIONS: ClassVar = {"outline": OUTLINE}
    STORES: ClassVar = (GAME, PROGRESS)

    def _peek(self, store: Store[T]) -> T | None:
        """What cannot be read is for its own page to explain."""
        try:
            return store.peek(self.page)
        except CribbageError:
            return None

    @cached_property
    def course(self) -> Course:
        return Course(self.page, self._peek(PROGRESS) or Progress())

    @property
    def offers(self) -> dict[str, Offer]:
        """Each keeps its place whatever is stored, so that none moves as the engine arrives."""
        offers = {
            "game": self._game(),
            "lesson": self._lesson(),
            "practice": self._practice(),
            "day": self._hand_of_the_day(),
        }
        return {name: offer for name, offer in offers.items() if offer.link}

    @property
    def way_in(self) -> Offer:
        """The gentlest start that this site has."""
        if self.course.outline["quick"]:
            link = self.link(f"learn/{QUICK_START}/")
            return Offer(
                link, gettext("Learn by playing"), gettext("A short game, taught as you go")
            )
        if lessons := self.course.outline["lessons"]:
            return Offer(
                self.course.lesson_link(lessons[0]["id"]),
                gettext("Start learning"),
                gettext("On real cards"),
            )
        return Offer(
            self.course.link_to("play"),
            gettext("Play a game"),
            gettext("With a coach at your elbow"),
        )

    def _game(self) -> Offer:
        link, saved = self.course.link_to("play"), self._peek(GAME)
        if not saved:
            return Offer(link, gettext("Your game"), gettext("Back to the table"))
        sitting = saved[0]
        scores = scoreline(sitting.cast, sitting.game.scores)
        if sitting.game.winner is None:
            return Offer(link, gettext("Carry on your game"), scores)
        last_game = gettext("Last game: %(scores)s", scores=scores)
        if sitting.match_goes_on:
            return Offer(link, gettext("Carry on your match"), last_game)
        return Offer(link, gettext("Play again"), last_game)

    def _lesson(self) -> Offer:
        left = {lesson["id"]: title_of(lesson) for lesson in self.course.unfinished}
        if self.course.outline["quick"] and self.course.progress.place(QUICK_START).at:
            left[QUICK_START] = self.course.quick_title
        # Lessons are stored in the order in which they were begun.
        if begun := [lesson for lesson in self.course.progress.lessons if lesson in left]:
            return Offer(self.link(f"learn/{begun[-1]}/"), gettext("Your lesson"), left[begun[-1]])
        if not self.course.progress.lessons:
            return Offer(self.course.link_to("learn"), gettext("Lessons"), gettext("The course"))
        for lesson, title in left.items():
            return Offer(self.course.lesson_link(lesson), gettext("Next lesson"), title)
        return Offer(self.course.link_to("learn"), gettext("Lessons"), gettext("✓ All done"))

    def _practice(self) -> Offer:
        link, due = self.course.link_to("practice"), len(self.course.progress.due(self.page.today))
        if not (link and due):
            return Offer(link, gettext("Practice"), gettext("A few hands"))
        detail = ngettext("%(num)s skill due", "%(num)s skills due", due)
        return Offer(f"{link}?drill=review", gettext("Practice"), detail)

    def _hand_of_the_day(self) -> Offer:
        link = self.course.link_to("practice")
        detail = (
            gettext("✓ Done")
            if self.page.today in self.course.progress.daily
            else gettext("Count it")
        )
        return Offer(link and f"{link}?drill=day", gettext("Hand of the day"), detail)
