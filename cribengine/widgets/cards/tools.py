"""One box for whatever a table is arguing about: each text finds the page that answers it."""

from typing import NamedTuple

from cribengine.messages import Message
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation.languages import heard, shown
from cribengine.rules.notation.subjects import subject_of
from cribengine.widgets.core.addresses import query_of
from cribengine.widgets.core.widget import Widget

ASK = "ask"  # in an address: a text from the search box, which may be for any of the tools


class Tool(NamedTuple):
    """The page for one subject."""

    page: str
    box: str  # its main box, and that box's name in the address
    looks_like: Message
    invitation: Message


TOOLS = {
    "hand": Tool(
        "score/", "cards", Message("That looks like a hand."), Message("Score these as a hand")
    ),
    "play": Tool(
        "settle/", "play", Message("That looks like a play."), Message("Settle these as a play")
    ),
    "discard": Tool(
        "discard/",
        "cards",
        Message("That looks like six cards to throw from."),
        Message("See what to throw"),
    ),
    "position": Tool(
        "what-to-play/",
        "hand",
        Message("That looks like a choice of what to play."),
        Message("See what to play"),
    ),
}


class Signpost(NamedTuple):
    """Where to turn with a text that a box has refused."""

    link: str = ""
    words: str = ""
    question: str = ""  # for `rulings.js` to look up, if the text has no cards


def signpost(widget: Widget, home: str) -> Signpost:
    """`home` is the widget's own subject. Draw it with `cards/tools.html`."""
    box = TOOLS[home].box
    if box not in widget.misread or widget.drafted:
        return Signpost()
    text = widget.boxes[box]
    subject = subject_of(text, home)
    if subject == "words":
        return Signpost(question=shown(text))
    if subject == home:  # the box cannot take it, but by its number of cards another may
        subject = subject_of(text, "")
    if link := _link(widget, home, subject, text):
        return Signpost(link, TOOLS[subject].invitation())
    return Signpost()


def as_a_hand(widget: Widget, text: str) -> Signpost:
    """The way to the scorer for five cards in Settle, if nothing shows them to be a play."""
    return Signpost(_link(widget, "play", "hand", text), TOOLS["hand"].invitation())


def pass_on(widget: Widget, home: str, text: str) -> None:
    """Refuse a text that is for another tool. From a tool's own page, go there."""
    subject = subject_of(text, home)
    if link := _link(widget, home, subject, text):
        if widget.page.address.endswith(TOOLS[home].page):  # nobody is whisked out of a lesson
            widget.page.visit(link)
        raise CribbageError(TOOLS[subject].looks_like())


def opening_text(widget: Widget, home: str) -> str | None:
    """What the address gives for the main box. A text for another tool is sent on to it."""
    query = widget.page.query
    if ASK not in query:
        box = TOOLS[home].box
        return heard(query[box], linked=box) if box in query else None
    text = heard(query[ASK])
    if link := _link(widget, home, subject_of(text, ""), text):
        widget.page.visit(link)
        return None
    return text


def _link(widget: Widget, home: str, subject: str, text: str) -> str:
    """Empty unless the site has another page for the text, which would not send it back."""
    if subject == home or subject not in TOOLS or subject_of(text, subject) != subject:
        return ""
    tool = TOOLS[subject]
    if not widget.link(tool.page) or tool.page in widget.page.left_out:
        return ""
    return widget.link(tool.page) + query_of(**{tool.box: text})
