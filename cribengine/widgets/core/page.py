"""Where an example stands, what the browser knows, and what the browser is asked to do."""

from dataclasses import dataclass, field
from typing import TypedDict

from cribengine.rules.ruleset import Rules
from cribengine.widgets.core.options import Options


class File(TypedDict):
    name: str
    text: str


class Effects(TypedDict, total=False):
    """The same list stands in `effects.js`, which carries them out."""

    save: dict[str, str]
    download: File
    share: str
    address: str
    visit: str
    focus: str
    speak: str
    tell: str
    print: bool
    refused: bool


@dataclass
class Page:
    """Made afresh for every action."""

    house: Rules
    root: str | None  # the way up to the site's top; None on a site without the standard pages
    uid: str  # unique on the page: start every element id with it
    options: Options
    unsaved: dict[str, str] = field(default_factory=dict)  # see `Store`

    # From the browser. All empty at build time.
    query: dict[str, str] = field(default_factory=dict)  # the address's ?a=b and #a=b
    stored: dict[str, str] = field(default_factory=dict)  # under the widget's STORES
    elsewhere: list[str] = field(default_factory=list)  # keys changed since this tab last looked
    can_save: bool = True
    shared: bool = False  # the page is there for more than this example
    today: str = ""  # 2026-12-25, by the reader's clock
    seed: int = 0  # a new random number each time

    confirmed: bool = False  # the reader has said yes to this action
    effects: Effects = field(default_factory=lambda: Effects())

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

    def tell(self, message: str) -> None:
        """Show a message that stays until the reader dismisses it."""
        self.effects["tell"] = f"{self.effects.get('tell', '')} {message}".strip()
