"""For teachers: a link that opens exactly the hand, the play or the questions that they chose."""

from dataclasses import dataclass, field
from typing import ClassVar

from cribengine.rules.cards import from_codes, to_codes
from cribengine.rules.notation import read_hand
from cribengine.teaching.skills import LEVELS
from cribengine.widgets.core.actions import (
    a_place,
    action,
    place_in,
)
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.course.keeping import OUTLINE
from cribengine.widgets.course.sets import TOPICS, one_of, read_number, set_query

SUBJECTS = {"hand": "A hand", "play": "A play", "set": "A drill set"}
SAMPLES = {"hand": "4H 5C 6D JS 5S", "play": "7 8 6 9 go 4"}


@dataclass
class Links(Widget):
    """Makes a link to a hand, a play or a numbered set of questions."""

    OPTIONS: ClassVar = {"outline": OUTLINE}
    SUBJECTS: ClassVar = SUBJECTS
    TOPICS: ClassVar = TOPICS
    LEVELS: ClassVar = LEVELS

    subject: str = "hand"
    form: dict[str, str] = field(default_factory=dict)
    codes: str = ""
    made: list[list[str]] = field(default_factory=list)  # what each link does, and its address

    def setup(self, options: Options) -> None:
        self.on_subject("hand")

    @property
    def cards(self) -> tuple[object, ...]:
        return from_codes(self.codes)

    @property
    def links(self) -> list[tuple[str, str]]:
        """Those whose pages this site has."""
        outline = self.page.options.written.get("outline")
        pages = outline.get("pages", ()) if isinstance(outline, dict) else None
        there = [one for one in self.made if pages is None or one[1].partition("/")[0] in pages]
        return [(text, link) for text, address in there if (link := self.link(address))]

    def announcement(self) -> str:
        return f"Links ready: {', '.join(text for text, _ in self.links)}."

    @action(str)
    def on_subject(self, subject: str) -> None:
        self.subject = one_of("subject", subject, SUBJECTS)
        self._make({"text": SAMPLES.get(subject, ""), "drill": "hand", "level": "easy", "set": "1"})

    @action()
    def on_make(self) -> None:
        self._make(self.form | self.boxes)

    def _make(self, form: dict[str, str]) -> None:
        self.codes = ""
        self.made = getattr(self, f"_{self.subject}")(form)
        self.form, self.boxes = form, {}

    def _hand(self, form: dict[str, str]) -> list[list[str]]:
        typed = read_hand(form["text"])
        self.codes = to_codes((*typed.hand, typed.starter))
        query = f"?cards={self.codes.replace(' ', '+')}{'&crib=1' * typed.crib}"
        what = "crib" if typed.crib else "hand"
        return [
            [f"Ask them to count this {what}", f"practice/{query}"],
            [f"Show this {what} counted", f"score/{query}"],
        ]

    def _play(self, form: dict[str, str]) -> list[list[str]]:
        from cribengine.widgets.play.pegging_script import play_out, read_script

        self.codes = to_codes(laid.card for laid in play_out(*read_script(form["text"])).laid)
        escaped = "".join(
            letter
            if letter.isascii() and letter.isalnum()
            else "".join(f"%{b:02X}" for b in letter.encode())
            for letter in form["text"].strip()
        )
        return [["Show this play, card by card", f"settle/?play={escaped.replace('%20', '+')}"]]

    def _set(self, form: dict[str, str]) -> list[list[str]]:
        topic, level = (
            one_of("drill", form["drill"], TOPICS),
            one_of("level", form["level"], LEVELS),
        )
        query = set_query(topic, level, read_number(form["set"]))
        return [
            ["Ten questions on screen", f"practice/{query}"],
            ["The same ten on paper", f"worksheets/{query}"],
        ]

    @action(a_place)
    def on_share(self, index: int) -> None:
        """Share a link to what is in the boxes now."""
        self.on_make()
        self.page.share(self.links[place_in(index, self.links)][1])
