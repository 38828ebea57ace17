"""Where an example stands, what the browser knows, and what the browser is asked to do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import perf_counter
from typing import ClassVar, TypedDict, TypeVar

from cribengine.messages import gettext
from cribengine.rules.ruleset import Rules
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.picture import Picture

T = TypeVar("T")


class File(TypedDict):
    name: str
    text: str


class Post(TypedDict, total=False):
    """What `relay.js` needs to reach a table. With no entries, it hangs up."""

    address: str
    key: str
    who: str
    tries: int
    ready: bool  # what the relay had kept has been taken in; nothing is sent before that
    letter: str
    copies: str  # of every letter that this device holds, one a line, for whoever connects
    editions: int  # when it changes, the others are asked for their copies
    spent: str  # a name whose letter the relay can let go
    closing: str  # a note to leave in place of every letter
    receipt: str  # to be handed back once the relay has all this


class Effects(TypedDict, total=False):
    """The same list stands in `effects.js`, which carries them out."""

    save: dict[str, str]
    download: File
    share: str
    picture: Picture
    address: str
    visit: str
    focus: str
    speak: str
    tell: str
    print: bool
    refused: bool
    post: Post


@dataclass
class Page:
    """Made afresh for every action."""

    rehearsed: ClassVar[bool] = (
        False  # the build is preparing this reply, for no reader in particular
    )

    house: Rules
    root: str | None  # the way up to the site's top; None on a site without the standard pages
    uid: str  # unique on the page: start every element id with it
    options: Options
    unsaved: dict[str, str] = field(default_factory=dict)  # see `Store`
    framed: bool = False  # it stands alone in `embed/`, on someone else's page

    # From the browser. All empty at build time.
    address: str = ""  # the page's own, without its ? and #
    query: dict[str, str] = field(default_factory=dict)  # the address's ?a=b and #a=b
    stored: dict[str, str] = field(default_factory=dict)  # under the widget's STORES and SHELVES
    elsewhere: list[str] = field(default_factory=list)  # keys changed since this tab last looked
    can_save: bool = True
    not_kept: list[str] = field(default_factory=list)  # keys that will last only for this visit
    shared: bool = False  # the page is there for more than this example
    left_out: list[str] = field(default_factory=list)  # pages that the site lacks: "score/"
    today: str = ""  # 2026-12-25, by the reader's clock
    now: int = 0  # seconds since 1970
    seed: int = 0  # a new random number each time
    secret: str = ""  # the same, but fit for a key: 48 hexadecimal digits

    confirmed: bool = False  # the reader has said yes to this action
    effects: Effects = field(default_factory=lambda: Effects())

    def read(self, key: str, reader: Callable[[str], T]) -> T | None:
        """What is stored under a key, if anything. Widgets go through `Store`."""
        text = self.stored.get(key)
        return reader(text) if text else None

    def write(self, key: str, text: str) -> None:
        """Have the browser store text, unless it has it already."""
        if text != self.stored.get(key, ""):
            self.stored[key] = self.effects.setdefault("save", {})[key] = text

    def clock(self) -> float:
        """Seconds, for timing some work on the reader's device."""
        return perf_counter()

    def download(self, stem: str, ending: str, text: str) -> str:
        """Offer a file to save, and give the words that say where it went.

        The stem is in the reader's language, so nothing that reads a file may go by its name.
        """
        name = f"{stem}.{ending}"
        self.effects["download"] = {"name": name, "text": text}
        return gettext("Look in your downloads for %(name)s.", name=name)

    def share(self, link: str, picture: Picture | None = None) -> None:
        """Share or copy a link, given relative to this page, with any picture and its text."""
        self.effects["share"] = link
        if picture:
            self.effects["picture"] = picture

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

    def tell(self, message: str) -> None:
        """Show a message that stays until the reader dismisses it."""
        if message not in (told := self.effects.get("tell", "")):
            self.effects["tell"] = f"{told} {message}".strip()
