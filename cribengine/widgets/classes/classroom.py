"""The class page: it takes pupils' links, marks them, and keeps the lists of pupils."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

from cribengine.messages import gettext, ngettext
from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.names import folded, read_name, tidied
from cribengine.rules.stored import LONGEST_FILE
from cribengine.teaching.classes import marking
from cribengine.teaching.classes.figures import Figures
from cribengine.teaching.classes.register import (
    FIRST_CLASS,
    LONGEST_CLASSES,
    Class,
    Register,
    called,
    read_register,
)
from cribengine.teaching.classes.work import COURSE, Work, links_in, set_of
from cribengine.teaching.history.files import spreadsheet
from cribengine.teaching.practice.skills import SKILLS
from cribengine.teaching.speech.spoken import listed
from cribengine.widgets.classes import arrivals
from cribengine.widgets.classes.kept import CLASSES
from cribengine.widgets.classes.showing import Showing
from cribengine.widgets.core.actions import action, reads
from cribengine.widgets.core.undo import EARLIER_STEP, Undoable
from cribengine.widgets.course.keeping import Course

MARKING_SECONDS = 0.5  # at a stretch, before the page is drawn again
MOST_STEPS = 5  # that can be undone


@dataclass
class Classroom(Undoable):
    """A teacher's classes: the work handed in, who needs what, and what to teach again."""

    OPTIONS: ClassVar = {"outline": "The site’s lessons, from `course_outline(questions=true)`."}
    STORES: ClassVar = (CLASSES,)
    QUERY = ("work",)
    SKILLS: ClassVar = SKILLS
    called = staticmethod(called)
    LONGEST_CLASSES: ClassVar = LONGEST_CLASSES

    task: str = ""  # the one being looked at; empty for all
    wide: bool = False  # a phone shows every skill
    pupil: str = ""  # whose own screen is open
    arrived: list[list[str]] = field(default_factory=list)  # the latest links: [class, key]
    known: int = 0  # how many more of them were here already
    faults: list[str] = field(default_factory=list)  # and what was wrong with the rest
    steps: list[list[str]] = field(default_factory=list)  # for Undo: words, what went, what came

    @cached_property
    def course(self) -> Course:
        """Only for its outline. The teacher's own progress is not so much as read."""
        return Course(self.page)

    @property
    def register(self) -> Register:
        return CLASSES.load(self.page) or Register()

    @property
    def name(self) -> str:
        """Of the open class. The first is made when something is put in it."""
        register = self.register
        if register.current in register.classes:
            return register.current
        return next(iter(register.names), FIRST_CLASS)

    @property
    def whole(self) -> Class:
        return self.register[self.name]

    @property
    def others(self) -> list[str]:
        return [name for name in self.register.names if name != self.name]

    @property
    def showing(self) -> Showing:
        return Showing(Figures(self.whole, "" if self.pupil else self.task), self.course)

    @property
    def inner(self) -> bool:
        return bool(self.pupil)

    @property
    def not_kept(self) -> bool:
        return not self.page.can_save or CLASSES.key in (*self.page.not_kept, *self.page.unsaved)

    def follow(self) -> None:
        self.pupil = self.whole.pupil(self.pupil)

    def _save(self, register: Register) -> None:
        CLASSES.save(self.page, register.write())
        self.follow()

    # Links

    @action()
    def on_open(self) -> None:
        if "work" in self.page.query:
            self.pupil = ""
            self._take(links_in("#work=" + self.page.query["work"])[:1])
            self.on_add()
            if self.faults:
                self.page.effects["refused"] = True
            else:
                self.page.show_address("")

    @reads("links")
    def read_pasted(self, text: str) -> None:
        if len(text) > LONGEST_FILE:
            raise CribbageError(
                gettext("That is too much at once. Paste it in two or three parts.")
            )
        if links := links_in(text):
            self._take(links)
            self.fill(links="")
        elif text.strip():
            raise CribbageError(
                gettext("There is no pupil’s link in that. Each has “class/#work=” in it.")
            )

    def _take(self, links: list[str]) -> None:
        """Keep the work at once. It is marked afterwards, which can take a while."""
        results, self.faults = arrivals.read_links(links)
        before = register = self.register
        name, by_class = self.name, dict[str, list[Work]]()
        for work in results:
            by_class.setdefault(arrivals.class_for(work, before, name), []).append(work)
        for home in sorted(by_class, key=lambda home: home == name):
            register = arrivals.added(register, home, by_class[home])
        if results:
            self._save(register)
        self.arrived = [
            [home, _key(work)]
            for home, some in by_class.items()
            for work in some
            if work.identity not in before[home].results
        ]
        self.known, self.task = len(results) - len(self.arrived), ""
        self.page.focus("news")

    @action()
    def on_to_box(self) -> None:
        self.page.focus("links")

    @action()
    def on_add(self) -> None:
        """What was pasted has been taken already, as its box was read."""
        self.on_work()

    @property
    def news(self) -> list[tuple[str, Work]]:
        """The work that has just come, and the class that each piece is in."""
        register, keys = self.register, {(home, key) for home, key in self.arrived}
        return [
            (home, work)
            for home in sorted({home for home, _ in keys})
            for work in register[home].results.values()
            if (home, _key(work)) in keys
        ]

    def _forget_news(self) -> None:
        self.arrived, self.known, self.faults = [], 0, []

    @property
    def unmarked(self) -> list[tuple[str, Work]]:
        classes = self.register.classes.items()
        everything = ((name, work) for name, one in classes for work in one.results.values())
        return [(name, work) for name, work in everything if not work.marks and work.task != COURSE]

    @action()
    def on_work(self) -> None:
        """Mark what waits. This is done once, so that opening a class needs no coach."""
        register, until = self.register, self.page.clock() + MARKING_SECONDS
        marked: dict[str, list[Work]] = {}
        keys = {task: key for one in register.classes.values() for task, key in one.keys.items()}
        for name, work in self.unmarked:
            marked.setdefault(name, []).append(work._replace(marks=self._marks(work, keys)))
            if self.page.clock() > until:
                break
        for name, results in marked.items():
            register |= Register({name: replace(Class.of(results), keys=keys)})
        if marked:
            self._save(register)

    def _marks(self, work: Work, keys: dict[str, tuple[str, ...]]) -> str:
        house = self.page.house
        if not (named := set_of(work.task)):
            return marking.mark_lesson(work, self.showing.steps(work.lesson), house)
        try:
            if work.task not in keys:
                keys[work.task] = marking.answer_key(named, house)
            return marking.mark_set(work, named, house)
        except CribbageError:  # a question that this house's rules do not allow
            return marking.CHANGED * named.size

    def announcement(self) -> str:
        if self.arrived and "focus" in self.page.effects:
            added = ngettext("%(num)s result added.", "%(num)s results added.", len(self.arrived))
            return " ".join([added, *self.faults])
        return " ".join(self.faults)

    # Changes, each of which can be undone

    def _change(self, words: str, after: Register) -> None:
        before = self.register
        step = [words, (before - after).write(), (after - before).write()]
        self.steps = [*self.steps, step][-MOST_STEPS:]
        self._forget_news()
        self._save(after)
        self.page.focus("news")

    def reword(self) -> None:
        super().reword()
        self.faults, self.steps = [], [[EARLIER_STEP(), *step[1:]] for step in self.steps]

    def last_step(self) -> str:
        return self.steps[-1][0] if self.steps else ""

    def take_back(self) -> None:
        went, came = map(read_register, self.steps.pop()[1:])
        left = self.register - came
        self._save(went | left.without(*(name for name in came.classes if not left[name])))

    def _change_class(self, words: str, after: Class) -> None:
        self._change(words, replace(self.register.setting(self.name, after), current=self.name))

    def _another_class(self, name: str) -> str:
        if name not in self.register.classes:
            raise CribbageError(gettext("There is no class called %(name)s.", name=quoted(name)))
        return name

    def _open_pupil(self) -> str:
        if not self.pupil:
            raise CribbageError(gettext("That pupil is no longer in this class."))
        return self.pupil

    @action(str)
    def on_move_news(self, name: str) -> None:
        """The work that has just come went to the wrong class."""
        register = self.register
        for home in {home for home, _ in self.news}:
            part = Class.of(work for at, work in self.news if at == home)
            part = replace(part, keys=register[home].keys)
            register = register - Register({home: part}) | Register({name: part})
        words = gettext("moving the new work to %(name)s", name=called(self._another_class(name)))
        self._change(words, replace(register, current=name))

    @action()
    def on_enrol(self) -> None:
        typed = self.boxes.get("names", "")
        if "," in typed or ";" in typed:  # "Lee, Ann" may be one pupil or two
            raise CribbageError(gettext("Put each name on a line of its own, with no commas."))
        names = {read_name(name) for name in typed.splitlines() if tidied(name)}
        if not names:
            raise CribbageError(gettext("Type a name first."))
        words = ngettext("listing %(num)s pupil", "listing %(num)s pupils", len(names))
        self._change_class(words, self.whole | Class(frozenset(names)))
        self.fill(names="")

    @reads("names")
    def read_names(self, text: str) -> None:
        """A box keeps only so much, and no name must be lost from the end of it."""
        self.boxes["names"] = text[:LONGEST_FILE]

    @action(str)
    def on_pupil(self, name: str) -> None:
        self.pupil = self.whole.pupil(name)
        self.fill(same="", spelling=self._open_pupil())
        self._forget_news()
        self.page.focus("top")

    @action()
    def on_leave(self) -> None:
        self.pupil = ""
        self.page.focus("pupils")

    @action()
    def on_join(self) -> None:
        pupil, other = self._open_pupil(), self.whole.pupil(self.boxes.get("same", ""))
        if other in ("", pupil):
            raise CribbageError(gettext("Choose the other name first."))
        words = gettext("joining %(name)s to %(other)s", name=pupil, other=other)
        self._change_class(words, self.whole | Class(joined=frozenset({(pupil, other)})))
        self.fill(same="", spelling=self.pupil)

    @action()
    def on_respell(self) -> None:
        pupil, name = self._open_pupil(), read_name(self.boxes.get("spelling", ""))
        if self.whole.pupil(name) not in ("", pupil):
            raise CribbageError(
                gettext("Another pupil has that name. You can join the two instead.")
            )
        self._change_class(
            gettext("renaming %(name)s", name=pupil), self.whole.renamed(pupil, name)
        )
        self.pupil = name

    @property
    def other_spellings(self) -> list[str]:
        names = {name for pair in self.whole.part_of(self.pupil).joined for name in pair}
        return sorted(name for name in names if folded(name) != folded(self.pupil))

    @action()
    def on_separate(self) -> None:
        """Two who were joined are different people after all."""
        pupil = self._open_pupil()
        joined = Class(joined=self.whole.part_of(pupil).joined)
        self._change_class(gettext("separating %(name)s’s names", name=pupil), self.whole - joined)

    @action(str)
    def on_move_pupil(self, name: str) -> None:
        part = self.whole.part_of(self._open_pupil())
        words = gettext("moving %(name)s to %(other)s", name=self.pupil, other=called(name))
        left = self.register - Register({self.name: part})
        self._change(words, left | Register({self._another_class(name): part}))

    @action()
    def on_remove(self) -> None:
        pupil = self._open_pupil()
        words = gettext("removing %(name)s", name=pupil)
        self._change_class(words, self.whole - self.whole.part_of(pupil))

    # Classes

    @action(str)
    def on_look_at(self, task: str) -> None:
        self.task = task

    @action()
    def on_widen(self) -> None:
        self.wide = not self.wide

    @action(str)
    def on_switch(self, name: str) -> None:
        self.task = ""
        self._forget_news()
        self._save(replace(self.register, current=self._another_class(name)))

    def _new_name(self, taken: list[str]) -> str:
        name = read_name(self.boxes.get("class", ""))
        if folded(name) in map(folded, [*taken, *map(called, taken)]):
            raise CribbageError(gettext("There is a class with that name already."))
        self.fill(**{"class": ""})
        return name

    @action()
    def on_new_class(self) -> None:
        name = self._new_name(self.register.names)
        after = replace(self.register.setting(name, Class()), current=name)
        self._change(gettext("starting %(name)s", name=name), after)

    @action()
    def on_rename_class(self) -> None:
        name = self._new_name(self.others)
        after = replace(self.register.without(self.name).setting(name, self.whole), current=name)
        self._change(gettext("renaming %(name)s", name=called(self.name)), after)

    @action(str)
    def on_delete_class(self, name: str) -> None:
        shown = called(self._another_class(name))
        question = gettext("Delete %(name)s, with all its results?", name=shown)
        self.confirm(question, gettext("Delete it"), gettext("Keep it"))
        self._change(gettext("deleting %(name)s", name=shown), self.register.without(name))

    # Files

    def _offer(self, ending: str, text: str) -> None:
        # Translators: the name of a file.
        stem = gettext("cribbage-class-%(day)s", day=self.page.today)
        self.notice = self.page.download(stem, ending, text)
        self.page.focus("news")

    @action()
    def on_export(self) -> None:
        self._offer("json", self.register.write())

    @action()
    def on_spreadsheet(self) -> None:
        self._offer("csv", spreadsheet(self.showing.rows()))

    @action(read_register)
    def on_import(self, theirs: Register) -> None:
        mine = self.register
        adds = arrivals.additions(mine, theirs)
        if not adds:
            self.notice = gettext("Everything in that file is here already.")
            self.page.focus("news")
            return
        question = gettext("This file adds to %(classes)s. Nothing is lost.", classes=listed(adds))
        self.confirm(question, gettext("Add it"), gettext("Leave it out"))
        self._change(gettext("importing a file"), mine | theirs)


def _key(work: Work) -> str:
    """Its identity, as text for the state."""
    return repr(work.identity)
