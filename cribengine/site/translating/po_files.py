"""Reading a folder of `.po` files. A mistake is told by its file and line."""

import re
from dataclasses import dataclass
from functools import lru_cache
from gettext import c2py
from io import StringIO
from pathlib import Path
from unicodedata import normalize

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from cribengine.site.languages.language import forms
from cribengine.site.source.mistakes import SourceError, line_of, read_text
from cribengine.site.translating.checking import fault_in

Key = tuple[str | None, str]  # a context, and the English singular
# Babel would drop a letter from a line that lacks its last quotation mark.
_LINE = re.compile(r'\s*(#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)\s+)?".*")?\s*')
_NUMBERS = (*range(200), 1_000_000)  # enough to meet every form of every language


def key_of(message: Message) -> Key:
    return message.context, forms(message.id)[0]


@dataclass(frozen=True)
class Entry:
    """One entry of a file, with as many forms as Babel gives its language."""

    message: Message
    path: Path
    line: int

    @property
    def has_words(self) -> bool:
        return any(forms(self.message.string))

    @property
    def is_usable(self) -> bool:
        """A fuzzy one was written for English that has since changed."""
        return all(forms(self.message.string)) and not self.message.fuzzy

    @property
    def mistake(self) -> SourceError | None:
        for form in forms(self.message.string) if self.is_usable else ():
            if fault := fault_in(form, forms(self.message.id)):
                return SourceError(self.path, self.line, fault)
        return None


class _Listing(Catalog):
    """Keeps every entry: a `Catalog` silently drops the second of two with the same English."""

    def __init__(self, locale: str) -> None:
        super().__init__(locale=locale)
        self.listed: list[Message] = []

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        if id:
            self.listed.append(message)
        else:
            super().__setitem__(id, message)


def read_folder(folder: Path, code: str) -> dict[Key, Entry]:
    """The entries of all its files, whatever their names."""
    entries: dict[Key, Entry] = {}
    for path in po_files(folder):
        for entry in _read(path, normalize("NFC", read_text(path)), code.replace("-", "_")):
            first = entries.setdefault(key_of(entry.message), entry)
            if first.is_usable and entry.is_usable and first.message.string != entry.message.string:
                twin = f"{first.path.name}:{first.line}"
                raise SourceError(path, entry.line, f"{twin} translates this too. Keep one.")
            if entry.is_usable or not first.has_words:
                entries[key_of(entry.message)] = entry
    return entries


def po_files(folder: Path) -> list[Path]:
    paths = [path for path in sorted(folder.rglob("*")) if not path.name.startswith(".")]
    for path in paths:
        if path.name.endswith(".po.txt"):  # as Notepad saves it
            problem = f"a translation's name ends in .po. Rename this file {path.stem}"
            raise SourceError(path, 1, problem)
    return [path for path in paths if path.suffix.lower() == ".po" and path.is_file()]


@lru_cache(maxsize=16)
def _read(path: Path, text: str, locale: str) -> list[Entry]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):
            fix = 'write msgstr "your words", on one line and in straight quotation marks.'
            raise SourceError(path, number, f"this line cannot be read: {fix}")
    listing = _Listing(locale)
    try:
        PoFileParser(listing, ignore_obsolete=True, abort_invalid=True).parse(StringIO(text))
        places = _places_of_forms(listing, Catalog(locale=locale))
    except PoFileError as error:
        raise SourceError(path, error.lineno + 1, "this entry is out of order.") from None
    except ValueError as error:
        raise SourceError(path, line_of(text, 'msgid ""'), f"in the header: {error}") from None
    for message in listing.listed:
        written = [re.sub(r"[ \t\n]+", " ", form).strip(" ") for form in forms(message.string)]
        message.string = tuple(written[at] for at in places) if message.pluralizable else written[0]
    return [Entry(it, path, _line_of_words(lines, it.lineno or 1)) for it in listing.listed]


def _places_of_forms(written: Catalog, wanted: Catalog) -> list[int]:
    """Editors differ on how many plurals a language has, and all its files must come to agree."""
    theirs, ours = c2py(written.plural_expr), c2py(wanted.plural_expr)
    places = {ours(number): theirs(number) for number in reversed(_NUMBERS)}
    return [
        min(places.get(form, form), written.num_plurals - 1) for form in range(wanted.num_plurals)
    ]


def _line_of_words(lines: list[str], first: int) -> int:
    later = range(first, len(lines) + 1)
    return next((n for n in later if lines[n - 1].lstrip().startswith("msgstr")), first)
