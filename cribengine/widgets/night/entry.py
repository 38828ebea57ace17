"""Before the draw: who is playing, and how the night is scored."""

from dataclasses import dataclass, field
from itertools import count
from random import Random

from cribengine.messages import gettext, ngettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.names import LONGEST_NAME, alphabetical, folded
from cribengine.rules.ruleset import STANDARD, Rules
from cribengine.teaching.nights.book import Book
from cribengine.teaching.nights.listing import LONGEST_LIST, alike, names_in, parts
from cribengine.teaching.nights.night import (
    ACC,
    MOST_GAMES,
    MOST_PLAYERS,
    SITTING_OUT,
    USUAL_GAMES,
    Night,
    scored_by,
)
from cribengine.widgets.core.actions import a_flag, action, one_of, reads
from cribengine.widgets.core.options import whole_number
from cribengine.widgets.core.widget import MOVED_ON, Widget
from cribengine.widgets.night.kept import NIGHTS


def regulars(book: Book) -> list[str]:
    """Everyone from earlier nights, as they were last spelt."""
    names = {folded(name): name for night in book for name in night.names}
    return sorted(names.values(), key=alphabetical)


def _scoring(house: Rules) -> Rules:
    return scored_by(house.target, house.skunks, house.match_points)


def games_and_sitting_out(boxes: dict[str, str]) -> tuple[int, str]:
    games = whole_number(boxes.get("games", ""), 1, MOST_GAMES)
    return games, one_of("choice", SITTING_OUT)(boxes.get("sitting", ""))


@dataclass
class Entry(Widget):
    """The part that takes names. One that is in doubt waits, with those after it, for an answer."""

    typed: list[str] = field(default_factory=list)  # stay on offer, even when not ticked
    ticked: list[str] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)
    commas_asked: bool = False

    @property
    def book(self) -> Book:
        return NIGHTS.load(self.page) or ()

    def prepare(self) -> None:
        """Choose as the last night did. At first, a house that scores in its own way has that."""
        last = self.book[-1] if self.book else None
        own = last.rules != ACC if last else self.scorings["house"] != _scoring(STANDARD)
        self.fill(
            games=str(len(last.rounds) if last else USUAL_GAMES),
            sitting=last.sitting_out if last else SITTING_OUT[0],
            scoring="house" if own else "acc",
        )

    @property
    def scorings(self) -> dict[str, Rules]:
        return {"acc": ACC, "house": _scoring(self.page.house)}

    @property
    def offered(self) -> list[str]:
        names = {folded(it): it for it in (*regulars(self.book), *self.typed, *self.ticked)}
        return sorted(names.values(), key=alphabetical)

    @property
    def maybe_two(self) -> bool:
        """Whether the first that waits may be two people."""
        name = self.waiting[0]
        return len(parts(name)) > 1 and not self.commas_asked and name not in self.offered

    @property
    def namesake(self) -> str:
        """Who the first that waits may be."""
        name, offered = self.waiting[0], self.offered
        if same := next((it for it in offered if folded(it) == folded(name)), ""):
            return same if same in self.ticked else ""
        return next((it for it in offered if alike(name, it)), "")

    @reads("names")
    def read_names(self, text: str) -> None:
        self.boxes["names"] = text[: LONGEST_LIST + 1]  # a refused list is not cut short
        names = names_in(text)
        if len(names) > MOST_PLAYERS:
            said = gettext(
                "That is %(names)s names, and a night has at most %(most)s players.",
                names=len(names),
                most=MOST_PLAYERS,
            )
            raise CribbageError(said)
        self.waiting, self.commas_asked = self.waiting + names, False
        self.fill(names="")
        self._take()

    @reads("games", "sitting", "scoring")
    def read_choices(self, *_: str) -> None:
        """They are read when the draw is made."""

    def _take(self) -> None:
        while self.waiting and not self.maybe_two and not self.namesake:
            self._tick(self.waiting.pop(0))
        if self.waiting:
            self.page.focus("doubt")

    def _tick(self, name: str) -> None:
        name = next((it for it in self.offered if folded(it) == folded(name)), name)
        if name not in self.ticked:
            self.ticked.append(name)
            self.typed = [*dict.fromkeys([*self.typed, name])]

    def announcement(self) -> str:
        return ngettext("%(num)s player", "%(num)s players", len(self.ticked))

    @action(str, repeats="after-a-beat")
    def on_tick(self, name: str) -> None:
        if name not in self.offered:
            raise CribbageError(MOVED_ON())
        if name in self.ticked:
            self.ticked.remove(name)
        else:
            self._tick(name)
        self._take()

    @action(a_flag, aimed=True)
    def on_two(self, two: bool) -> None:
        """One answer does for every such line of a list."""
        if two:
            self.waiting = [name for line in self.waiting for name in parts(line) or [line]]
        self.commas_asked = True
        self._take()

    @action(a_flag, aimed=True)
    def on_same(self, same: bool) -> None:
        if not self.waiting or not (other := self.namesake):
            raise CribbageError(MOVED_ON())
        name = self.waiting.pop(0)
        if not same and folded(name) == folded(other):
            taken = set(map(folded, self.offered))
            numbered = (f"{name[: LONGEST_NAME - 4].strip()} {number}" for number in count(2))
            name = next(it for it in numbered if folded(it) not in taken)
            self.notice = gettext("The second is listed as %(name)s.", name=name)
        self._tick(other if same else name)
        self._take()

    def night(self) -> Night:
        """The night that has been entered, with its draw."""
        if self.waiting or self.misread:
            raise CribbageError(gettext("Settle the names above first."))
        games, sitting_out = games_and_sitting_out(self.boxes)
        rules = self.scorings[one_of("choice", self.scorings)(self.boxes.get("scoring", ""))]
        page = self.page
        id = f"{page.now:010x}-{page.seed:x}"
        night = Night(id, page.today, tuple(self.ticked), rules, sitting_out)
        return night.drawn(games, Random(page.seed))
