"""What every kind of example is made of."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, ClassVar

from cribengine.rules.citations import ADDRESSES
from cribengine.rules.errors import CribbageError
from cribengine.rules.ruleset import Rules
from cribengine.widgets.core.options import Options


@dataclass
class Page:
    """Where a widget stands, what the browser knows, and what the browser is asked to do."""

    house: Rules
    root: str | None  # the way up to the site's top; None on a site without the standard pages
    uid: str  # unique on the page: start every element id with it
    options: Options
    # From the browser, fresh with each action. All empty at build time.
    query: dict[str, str] = field(default_factory=dict)  # the address's ?a=b and #a=b
    form: dict[str, str] = field(default_factory=dict)  # the fields of the form just used
    stored: dict[str, str] = field(default_factory=dict)  # under the widget's STORES
    can_save: bool = True
    today: str = ""  # 2026-12-25, by the reader's clock
    seed: int = 0  # a new random number each time
    effects: dict[str, Any] = field(default_factory=dict)

    def save(self, key: str, text: str) -> None:
        """Keep text on the device."""
        self.stored[key] = text
        self.effects.setdefault("save", {})[key] = text

    def set_aside(self, key: str) -> None:
        """Move stored text that cannot be read to a key of its own, so that nothing is lost."""
        self.save(f"{key}.unreadable.{self.today}.{self.seed}", self.stored[key])
        self.save(key, "")

    def download(self, name: str, text: str) -> None:
        """Offer a file to save."""
        self.effects["download"] = {"name": name, "text": text}

    def share(self, link: str) -> None:
        """Share or copy a link, given relative to this page."""
        self.effects["share"] = link

    def show_address(self, link: str) -> None:
        """Change the address bar, "?cards=...", without loading anything. "" clears it."""
        self.effects["address"] = link

    def visit(self, link: str) -> None:
        """Go to another page."""
        self.effects["visit"] = link

    def print(self) -> None:
        """Open the browser's print dialogue."""
        self.effects["print"] = True

    def focus(self, name: str) -> None:
        """Move the keyboard to the element marked `data-focus="name"`, and bring it into view."""
        self.effects["focus"] = name

    def speak(self, words: str) -> None:
        """Have the browser say a count aloud, for readers who turned that on."""
        self.effects["speak"] = words


@dataclass
class Widget:
    """One example. A subclass is a dataclass whose own fields, all plain JSON, are its state.

    `<button data-do="lay" data-value="5H">` calls `on_lay("5H")` on a fresh copy, which changes
    its fields, and is then drawn as `w` by the template beside its module. If a handler raises
    `CribbageError`, the widget is drawn as it was, with the message in `problem`.
    """

    OPTIONS: ClassVar[dict[str, str]] = {}  # each option, described for the manual
    STORES: ClassVar[tuple[str, ...]] = ()  # the keys it reads from `page.stored`

    page: Page
    problem: str = field(default="", kw_only=True)

    def setup(self, options: Options) -> None:
        """Take the starting state from the fence."""

    def result(self) -> object:
        """What the fence's `expect:` must equal. A list is compared item by item."""
        raise CribbageError("This kind of example has nothing to expect.", key="expect")

    def announcement(self) -> str:
        """What a screen reader hears after an action."""
        return ""

    def on_open(self, _: str) -> None:
        """The engine has arrived: the moment to read the address and what is stored."""

    def on_reset(self, _: str) -> None:
        """Go back to the example as the page gave it."""
        vars(self).update(type(self)(self.page).state())
        self.setup(self.page.options)

    def state(self) -> dict[str, Any]:
        """The fields that carry over to the next action."""
        return {f.name: getattr(self, f.name) for f in fields(self)[len(fields(Widget)) :]}

    def link(self, address: str) -> str:
        """A link to one of the site's pages, "score/"; empty where the site has none."""
        return "" if self.page.root is None else self.page.root + address

    def rule_link(self, rule: str) -> str:
        """A link to a rule that the engine cites."""
        return self.link(ADDRESSES[rule])
