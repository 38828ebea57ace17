"""The questions that players ask, read from `asked.yml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from cribengine import messages
from cribengine.site.content.word_lists import WordList, items
from cribengine.site.languages.language import Language
from cribengine.site.languages.passages import EMPHASIS, LINK, VALUE, Passage
from cribengine.site.languages.prose import Prose
from cribengine.site.source.mistakes import read_text
from cribengine.site.source.standard import STANDARD

FILE = "asked.yml"
_LEEWAY = 0.05  # of a paragraph
_NEXT_SENTENCE = re.compile(
    r"(?<=[.?!]) (?![»:;?!])|(?<=[.?!][”»)]) |(?<=[.?!]\s») |(?<=[。？！])|\n"
)


@dataclass(frozen=True)
class Question:
    """One thing that a page answers."""

    see: str  # the page and heading
    cue: str  # a few words of the English sentence that answers it
    wordings: tuple[str, ...]

    @property
    def ways_of_asking(self) -> WordList:
        note = f"Parted by commas. {self.see} answers. The English has: {', '.join(self.wordings)}"
        return WordList(FILE, f"Ways of asking “{self.wordings[0]}”", note)

    def wordings_in(self, language: Language) -> tuple[str, ...]:
        """The language's own, or else the English."""
        return items(self.ways_of_asking.of(language)) or self.wordings

    def cues_in(self, language: Language) -> Iterator[str]:
        """Words of each sentence that may be the translation of the one with the cue."""
        name = f"docs/{self.see.partition('#')[0]}"
        if self.cue and language.translates(name):
            for passage in _passages(name):
                if self.cue in _unmarked(passage.message):
                    translation = _translated(passage, name, language)
                    yield _same_place(self.cue, _unmarked(passage.message), _unmarked(translation))
            yield messages.catalogue.gettext(self.cue)  # The page may have it from the engine.
        yield self.cue


@cache
def questions() -> tuple[Question, ...]:
    """Every question, in the file's order."""
    text = Path(__file__).with_name(FILE).read_text(encoding="utf-8")
    return tuple(
        Question(see, cue, items(wordings))
        for see, answers in yaml.load(text, yaml.BaseLoader).items()
        for cue, wordings in answers.items()
    )


def sentences(text: str) -> list[str]:
    """A line ends one too."""
    return _NEXT_SENTENCE.split(text)


@cache
def _passages(name: str) -> list[Passage]:
    found: list[Passage] = []
    Prose(found.append).page(read_text(STANDARD / name))
    return found


def _translated(passage: Passage, name: str, language: Language) -> str:
    """Its translation, with placeholders for its figures and links."""
    found: list[Passage] = []
    Prose(found.append).text(language.text(name, passage.worded(passage.message, str)))
    return found[-1].message if found else ""  # words inside a figure come before it


def _unmarked(message: str) -> str:
    return EMPHASIS.sub("", LINK.sub(r"\1", message)).replace("%%", "%")


def _same_place(cue: str, english: str, translation: str) -> str:
    """The longest run of plain words in the sentence that stands where the cue's does."""
    before, after = sentences(english), sentences(translation)
    place = next((at for at, sentence in enumerate(before) if cue in sentence), 0)
    if len(after) != len(before):
        # Better too early than too late: an answer goes on into the next sentence.
        share = _start(before, place) + _LEEWAY
        place = max(at for at in range(len(after)) if _start(after, at) <= share)
    return max(VALUE.split(after[place])[::2], key=len).strip()


def _start(parts: list[str], place: int) -> float:
    return len("".join(parts[:place])) / (len("".join(parts)) or 1)
