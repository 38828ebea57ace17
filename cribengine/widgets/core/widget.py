"""What every kind of example is made of."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Generic, TypeVar

from cribengine.messages import Message, gettext
from cribengine.rules.citations import ADDRESSES
from cribengine.rules.errors import CribbageError, DraftError, quoted
from cribengine.rules.notation.languages import cut_short
from cribengine.widgets.core.actions import DECLARED, Action, Reading, action
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.page import Page
from cribengine.widgets.core.picture import Picture
from cribengine.widgets.core.store import Shelf, Store

LONGEST_BOX = 1000  # of what is drawn again; a reader gets the whole text, to refuse it
MOVED_ON = Message("Things had moved on before that tap, so it was not used.")
_PASSING = ("page", "problem", "notice")
_NEVER_A_PARTS = ("yes", "no", "open", "follow", "leave", "reset")

Part = TypeVar("Part", bound="Widget")


class UnconfirmedError(Exception):
    """Stops an action until the reader has answered a question. See `Widget.confirm`."""


class Held(Generic[Part]):
    """A place in a widget for another, its part: `counter = Held(Scorer)` in the class's body.

    Assign a widget to hold it, or None to let it go. While it is held, its state is kept with its
    holder's, and it takes the actions and the boxes that it declares before its holder does.
    """

    def __init__(self, kind: type[Part]) -> None:
        self.kind = kind

    def __set_name__(self, _: type, name: str) -> None:
        self.name = name

    def __get__(self, holder: Widget, _: type) -> Part | None:
        if isinstance(state := holder.held.get(self.name), dict):
            self.__set__(holder, self.kind(holder.page, **state))
        return holder.held.get(self.name)

    def __set__(self, holder: Widget, part: Part | None) -> None:
        if part:
            holder.held[self.name] = part
        else:
            holder.held.pop(self.name, None)


def _missed(_: Widget) -> None:
    """Stands for an action of a part that is no longer held."""
    raise CribbageError(MOVED_ON())


@dataclass
class Widget:
    """One example. A subclass is a dataclass whose fields, all plain JSON, are its state.

    `<button data-do="lay" data-value="5H">` calls the declared action `on_lay` on a fresh copy,
    which changes its fields, and is then drawn as `w` by the template beside its module. If the
    action raises `CribbageError`, the widget is drawn as it was, with the message in `problem`.
    """

    OPTIONS: ClassVar[dict[str, str]] = {}  # each option, described for the manual
    STORES: ClassVar[tuple[Store[Any], ...]] = ()
    SHELVES: ClassVar[tuple[Shelf[Any], ...]] = ()
    QUERY: ClassVar[tuple[str, ...]] = ()  # names in the address that replace the page's example
    ASIDES: ClassVar[tuple[str, ...]] = ("yes", "export", "follow")  # a question outlasts these
    ACTIONS: ClassVar[dict[str, Action]]
    READINGS: ClassVar[list[Reading]]

    page: Page
    problem: str = field(default="", kw_only=True)  # why this action was refused
    notice: str = field(default="", kw_only=True)  # what it did, where that would not be plain
    boxes: dict[str, str] = field(default_factory=dict, kw_only=True)  # the text in each, by name
    misread: dict[str, str] = field(default_factory=dict, kw_only=True)  # what is wrong with any
    pending: dict[str, str] = field(default_factory=dict, kw_only=True)  # see `confirm`
    held: dict[str, Any] = field(default_factory=dict, kw_only=True)  # see `Held`

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.ACTIONS, cls.READINGS = {}, []
        members = {name: it for base in reversed(cls.__mro__) for name, it in vars(base).items()}
        for name, member in members.items():
            declared = DECLARED.get(member) if callable(member) else None
            if isinstance(declared, Action) != name.startswith("on_"):
                raise TypeError(f"{cls.__name__}.{name}: an action needs both @action and on_.")
            if isinstance(declared, Action):
                cls.ACTIONS[name.removeprefix("on_").replace("_", "-")] = declared
            elif declared:
                cls.READINGS.append(declared)
        for kind in (member.kind for member in members.values() if isinstance(member, Held)):
            for name, theirs in kind.ACTIONS.items():
                cls.ACTIONS.setdefault(name, theirs._replace(handler=_missed, read=None))

    @property
    def held_parts(self) -> list[Widget]:
        """The widgets that it holds now."""
        return [getattr(self, name) for name in list(self.held)]

    def setup(self, options: Options) -> None:
        """Take the starting state from the fence."""

    def result(self) -> object:
        """What the fence's `expect:` must equal. A list is compared item by item."""
        raise CribbageError("This kind of example has nothing to expect.", key="expect")

    def announcement(self) -> str:
        """What a screen reader hears after an action."""
        return ""

    def screen_key(self) -> str:
        """Changes whenever an `aimed` action comes to mean something else."""
        return ""

    @property
    def inner(self) -> bool:
        """Whether this is a screen that the browser's Back should `leave` before the page."""
        return False

    def own_address(self) -> str | None:
        """The ending of the address that opens this screen, which the address bar then follows."""
        return None

    def picture(self) -> Picture | None:
        """What is sent to a chat with `own_address`, once there is a result to show."""
        return None

    @property
    def drafted(self) -> str:
        """The box whose text waits to be accepted, if any. See `cards/drafting.py`."""
        return ""

    def objections(self) -> list[str]:
        """Why what was typed has no answer yet."""
        return [
            *self.misread.values(),
            *(why for part in self.held_parts for why in part.objections()),
        ]

    def refuse(self, why: str) -> None:
        """Have a problem drawn, by whichever of this and its parts has a place for one."""
        self.problem, self.pending = why, {}
        for part in self.held_parts:
            part.refuse(why)

    def follow(self) -> None:
        """Take up what is stored. Called on opening or reloading, and after another tab saves."""

    def reword(self) -> None:
        """The state has come from another language's page: drop or remake any words in it."""
        self.pending = {}
        for part in self.held_parts:
            part.reword()
        self.enter({box: self.boxes.get(box, "") for box in self.misread})

    def perform(self, name: str, value: str) -> None:
        """Carry out an action."""
        if name not in self.ACTIONS:
            raise CribbageError(gettext("This example cannot %(do)s.", do=quoted(name)))
        handler, read, _, _ = self.ACTIONS[name]
        if name not in self.ASIDES:
            self.pending = {}
        if part := next((part for part in self.held_parts if part.takes(name, value)), None):
            part.perform(name, value)
            self.notice = part.notice
        elif read:
            handler(self, read(value))
        else:
            handler(self)

    def takes(self, name: str, value: str) -> bool:
        """Whether an action is for this widget, while it is a part."""
        if name == "type":
            return any(value in reading.names for reading in self.READINGS)
        return name in self.ACTIONS and name not in _NEVER_A_PARTS

    def enter(self, typed: Mapping[str, str]) -> None:
        """Put texts in their boxes and read them. One that cannot be read stays, with the cause."""
        for part in self.held_parts:
            theirs = {name: text for name, text in typed.items() if part.takes("type", name)}
            part.enter(theirs)
            typed = {name: text for name, text in typed.items() if name not in theirs}
        texts = self.boxes | dict(typed)
        self.boxes = {name: cut_short(text, LONGEST_BOX) for name, text in texts.items()}
        for handler, names in self.READINGS:
            if typed.keys() & names:
                self.misread.pop(names[0], None)
                try:
                    handler(self, *(texts.get(name, "") for name in names))
                except CribbageError as error:
                    self.not_read(names[0], error)

    def not_read(self, box: str, error: CribbageError) -> None:
        """Keep the cause beside a box."""
        self.misread[box] = error.cause if isinstance(error, DraftError) else str(error)

    def fill(self, **texts: str) -> None:
        """Write in boxes, to match what has been done by other means."""
        self.boxes |= texts
        self.misread = {name: why for name, why in self.misread.items() if name not in texts}

    def confirm(self, question: str, yes: str, no: str) -> None:
        """Ask before going further. If the reader says yes, the action is made again."""
        if not self.page.confirmed:
            raise UnconfirmedError({"question": question, "yes": yes, "no": no})

    @property
    def can_export(self) -> bool:
        """Whether a question offers to save to a file first."""
        return "export" in self.ACTIONS

    @action()
    def on_yes(self) -> None:
        if asked := self.pending:
            self.page.confirmed = True
            self.perform(asked["do"], asked["value"])

    @action()
    def on_no(self) -> None:
        """Leave things as they are."""

    @action()
    def on_open(self) -> None:
        """The engine has arrived, or the address has changed: the moment to read it."""

    @action()
    def on_follow(self) -> None:
        """Draw again, after a reload or a change in another tab."""

    @action()
    def on_leave(self) -> None:
        """Go back from an `inner` screen."""

    @action(str)
    def on_type(self, box: str) -> None:
        """A form was sent. What was edited has been read; a box that is named is read afresh."""
        if box and box not in self.misread:
            self.enter({box: self.boxes.get(box, "")})

    @action()
    def on_reset(self) -> None:
        """Go back to the example as the page gave it."""
        self.become({})
        self.setup(self.page.options)

    def state(self) -> dict[str, Any]:
        """The fields that carry over to the next action."""
        own = {f.name: getattr(self, f.name) for f in fields(self) if f.name not in _PASSING}
        return own | {"held": {name: getattr(self, name).state() for name in list(self.held)}}

    def become(self, state: Mapping[str, Any]) -> None:
        """Take another state, forgetting all that was worked out from this one."""
        self.__dict__ = vars(type(self)(self.page, **state))

    def link(self, address: str) -> str:
        """A link to one of the site's pages, "score/"; empty where the site has none."""
        return "" if self.page.root is None else self.page.root + address

    def rule_link(self, rule: str) -> str:
        """A link to a rule that the engine cites."""
        return self.link(ADDRESSES[rule])
