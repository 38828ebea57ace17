"""For teachers: a link that opens exactly the hand, the play or the questions that they chose."""

from dataclasses import dataclass, field
from typing import ClassVar

from cribengine.rules.notation import read_hand
from cribengine.rules.notation.plays import read_play
from cribengine.widgets.core.actions import a_place, action, one_of, place_in, reads
from cribengine.widgets.core.options import Options
from cribengine.widgets.course.keeping import OUTLINE
from cribengine.widgets.course.sets import NamingSet

SUBJECTS = {"hand": "A hand", "play": "A play", "set": "A drill set"}  # each is a box's name too


@dataclass
class Links(NamingSet):
    """Makes a link to a hand, a play or a numbered set of questions."""

    OPTIONS: ClassVar = {"outline": OUTLINE}
    SUBJECTS: ClassVar = SUBJECTS

    subject: str = "hand"
    # For a hand or a play: the text as it was read, then any other way to read it.
    readings: dict[str, list[str]] = field(default_factory=dict)
    crib: bool = False

    def setup(self, options: Options) -> None:
        self.choose_set(self.topic, self.level, self.number)
        self.enter({"hand": "4H 5C 6D JS 5S", "play": "7 8 6 9 go 4"})

    @reads("hand")
    def read_hand(self, text: str) -> None:
        typed = read_hand(text)
        self.readings["hand"], self.crib = list(map(str, (typed, *typed.others))), typed.crib

    @reads("play")
    def read_play(self, text: str) -> None:
        typed = read_play(text)
        self.readings["play"] = list(map(str, (typed, *typed.others)))

    @property
    def links(self) -> list[tuple[str, str]]:
        """What each does and where it goes, for the pages that this site has."""
        if self.subject == "set":
            query = self.query
            made = {"practice": "Ten questions on screen", "worksheets": "The same ten on paper"}
        elif self.subject == "play":
            query = f"?play={_escaped(self.readings['play'][0])}"
            made = {"settle": "Show this play, card by card"}
        else:
            query = f"?cards={_escaped(self.readings['hand'][0])}"
            it = "this crib" if self.crib else "this hand"
            made = {"practice": f"Ask them to count {it}", "score": f"Show {it} counted"}
        outline = self.page.options.written.get("outline")
        pages = outline.get("pages", ()) if isinstance(outline, dict) else made
        there = {
            words: self.link(f"{page}/{query}") for page, words in made.items() if page in pages
        }
        return [(words, link) for words, link in there.items() if link]

    def announcement(self) -> str:
        return f"Links ready: {', '.join(text for text, _ in self.links)}."

    def _link_at(self, place: int) -> str:
        self.check_box(self.subject)
        return self.links[place_in(place, self.links)][1]

    @action(one_of("subject", SUBJECTS))
    def on_subject(self, subject: str) -> None:
        self.subject = subject

    @action(str)
    def on_mean(self, text: str) -> None:
        """Take another reading of what was typed."""
        self.enter({self.subject: text})

    @action(a_place)
    def on_visit(self, place: int) -> None:
        """A link was tapped before it had caught up with its box."""
        self.page.visit(self._link_at(place))

    @action(a_place)
    def on_share(self, place: int) -> None:
        self.page.share(self._link_at(place))


def _escaped(text: str) -> str:
    """Text as part of an address. `urllib` would add a good deal to the browser's download."""
    letters = (chr(b) if bytes([b]).isalnum() else f"%{b:02X}" for b in text.encode())
    return "".join(letters).replace("%20", "+")
