"""A run of prose as a translator sees it: its words, with figures and links as placeholders.

`First to {{ house.target }} [wins](winning.md)` is `First to %(target)s [wins](1)`. What the
placeholders stand for is put back from the English, so it is written once.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from html import unescape

VALUE = re.compile(r"%\((\w+)\)s")
LINK = re.compile(r"\[([^\[\]]+)\]\((\d+)\)")
CODE = re.compile(r"`[^`]+`")
EMPHASIS = re.compile(r"\*\*?")
_WRITTEN_LINK = re.compile(r"\[([^\[\]]+)\](\([^()]*\)(?:\{[^{}]*\})?)")
_MARKS = re.compile("|".join(mark.pattern for mark in (VALUE, LINK, CODE, EMPHASIS)) + "|%%")
# Each piece of Jinja is hidden behind one private character while the Markdown is read.
_FIRST_FIGURE, _FIRST_TAG = 0xF0000, 0x100000
FIGURE, TAG = "[\U000f0000-\U000ffffd]", "[\U00100000-\U0010fffd]"


class Hidden:
    """The figures (`{{ … }}`) and the tags (`{% … %}`) that were taken out of one text."""

    def __init__(self) -> None:
        self.sources: dict[int, str] = {}

    def hide(self, source: str) -> str:
        first = _FIRST_TAG if source.startswith("{%") else _FIRST_FIGURE
        number = first + len(self.sources)
        self.sources[number] = source
        return chr(number)

    def reveal(self, text: str) -> str:
        return text.translate(self.sources)


@dataclass(frozen=True)
class Passage:
    """A paragraph, a heading or a table's cell, or as much of one as lies between two tags."""

    message: str
    figures: dict[str, str]  # the Jinja of each, by name
    links: tuple[str, ...]  # what follows each one's words

    @classmethod
    def of(cls, run: str, hidden: Hidden) -> "Passage":
        figures: dict[str, str] = {}
        links: list[str] = []

        def link(found: re.Match[str]) -> str:
            links.append(hidden.reveal(found[2]))
            return f"[{found[1]}]({len(links)})"

        def figure(found: re.Match[str]) -> str:
            source = hidden.reveal(found[0])
            name = stem = _name_for(source)
            while figures.setdefault(name, source) != source:
                name = f"{stem}{int(name.removeprefix(stem) or 1) + 1}"
            return f"%({name})s"

        words = unescape(_WRITTEN_LINK.sub(link, re.sub("[ \n]+", " ", run))).replace("%", "%%")
        return cls(re.sub(FIGURE, figure, words), figures, tuple(links))

    @property
    def has_words(self) -> bool:
        """Cards alone, such as `7 8 8 9 K`, are the same in every language."""
        return bool(re.search("[A-Za-z][a-z]", VALUE.sub("", self.message)))

    @property
    def notes(self) -> list[str]:
        """What each placeholder stands for."""
        figures = [f"%({name})s is {source}" for name, source in self.figures.items()]
        links = [f"({number}) leads to {to}" for number, to in enumerate(self.links, 1)]
        return [" ".join(note.split()) for note in figures + links]

    def worded(self, translation: str, as_text: Callable[[str], str]) -> str:
        """A translation as source again. All but placeholders and emphasis goes by `as_text`."""
        parts, done = [], 0
        for mark in _MARKS.finditer(translation):
            parts += [as_text(translation[done : mark.start()]), self._source(mark, as_text)]
            done = mark.end()
        return "".join(parts) + as_text(translation[done:])

    def _source(self, mark: re.Match[str], as_text: Callable[[str], str]) -> str:
        name, words, number = mark.groups()
        if name:
            return self.figures[name]
        if number:
            return f"[{self.worded(words, as_text)}]{self.links[int(number) - 1]}"
        if mark[0].startswith("`"):  # Markdown would show a character reference as it is.
            return without_jinja(mark[0].replace("%%", "%"))
        return as_text("%") if mark[0] == "%%" else mark[0]


def without_jinja(text: str) -> str:
    """Text that Jinja will leave as it is."""
    return text.replace("{", "{{ '{' }}")


def _name_for(source: str) -> str:
    """`target` for `{{ house.target - 1 }}`, and `cards` for `{{ "5H KS" | cards }}`."""
    bare = re.sub(r'"[^"]*"|<[^>]*>', "", source)
    first = re.search(r"[a-z][\w.]*", bare)
    return first[0].rstrip(".").rpartition(".")[2] if first else "figure"
