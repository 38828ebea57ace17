"""What there is to translate, and which `.po` file each part goes in."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from babel.messages import Catalog

from cribengine.site.content import asked, glossary, word_lists
from cribengine.site.content.navigation import MANUAL
from cribengine.site.languages.extracting import extract
from cribengine.site.languages.language import as_message
from cribengine.site.languages.passages import Passage
from cribengine.site.languages.prose import Prose
from cribengine.site.source.mistakes import read_text
from cribengine.site.source.standard import STANDARD
from cribengine.site.translating.site_words import site_words

OPTIONAL = "optional"  # the flag of an entry that is not missed if it is left empty
LESSON_WORDS = ("title", "section", "summary", "text", "then", "label", "reply")


def templates(project: Path) -> dict[str, Catalog]:
    """The English of each file, by its name. `project` is the folder of a site."""
    return {
        "messages.po": extract(),
        "pages.po": _pages(project),
        "lessons.po": _lessons(),
        "search.po": _search(),
    }


def add_words(catalog: Catalog, name: str, text: str, *notes: str, optional: bool = False) -> None:
    """Something that the build will pass to `Language.words`."""
    flags = [OPTIONAL] if optional else []
    catalog.add(as_message(text), context=name, auto_comments=notes, flags=flags)


def prose_into(catalog: Catalog, name: str) -> Prose:
    """Its `page` and `text` note each passage, where a `Language`'s would translate it."""

    def note(passage: Passage) -> None:
        catalog.add(passage.message, context=name, auto_comments=passage.notes)

    return Prose(note)


def _pages(project: Path) -> Catalog:
    catalog = Catalog()
    for name, text in site_words(project):
        add_words(catalog, name, text)
    for name, source in _standard("docs", "*.md"):
        if not name.startswith(f"docs/{MANUAL}"):
            prose_into(catalog, name).page(source)
    for entry in glossary.entries():
        add_words(catalog, glossary.FILE, entry["name"])
        prose_into(catalog, glossary.FILE).text(entry["meaning"])
        _add_lists(catalog, *glossary.word_lists(entry))
    _add_lists(catalog, glossary.ALPHABET)
    return catalog


def _search() -> Catalog:
    catalog = Catalog()
    _add_lists(catalog, *word_lists.FOR_THE_SEARCH)
    _add_lists(catalog, *(question.ways_of_asking for question in asked.questions()))
    return catalog


def _add_lists(catalog: Catalog, *lists: word_lists.WordList) -> None:
    for words in lists:
        add_words(catalog, words.file, words.title, words.note, optional=True)


def _lessons() -> Catalog:
    catalog = Catalog()
    for name, source in _standard("tutorials", "*.yml"):
        for text in _lesson_words(yaml.load(source, yaml.BaseLoader)):
            prose_into(catalog, name).text(text)
    return catalog


def _lesson_words(part: Any) -> Iterator[str]:
    for key, value in part.items():
        if key in LESSON_WORDS:
            yield value
        elif key == "rules":
            yield from value.values()
        elif key in ("steps", "choices") and isinstance(value, list):  # choices may be cards
            for inner in value:
                yield from _lesson_words(inner)


def _standard(folder: str, pattern: str) -> Iterator[tuple[str, str]]:
    for path in sorted((STANDARD / folder).rglob(pattern)):
        yield path.relative_to(STANDARD).as_posix(), read_text(path)
