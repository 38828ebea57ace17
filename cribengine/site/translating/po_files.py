"""Reading a folder of `.po` files. A mistake is told by its file and line."""

import re
from collections.abc import Iterable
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
Fields = Iterable[tuple[str, str]]  # of a file's header
_KEYWORD = r"(?P<keyword>msgctxt|msgid(_plural)?|msgstr(\[\d\])?)"
_LINE = re.compile(rf'\s*(?:(?P<comment>#.*)|(?:{_KEYWORD}\s*)?(?P<string>".*"))?\s*')
_FIELDS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


def key_of(message: Message) -> Key:
    return message.context, forms(message.id)[0]


@dataclass(frozen=True)
class Entry:
    """One entry of a file, with the forms that `PlainCatalog` gives its language."""

    message: Message
    path: Path
    line: int

    @property
    def has_words(self) -> bool:
        return any(forms(self.message.string))

    @property
    def english(self) -> list[str]:
        return forms(self.message.id)

    @property
    def is_usable(self) -> bool:
        """A fuzzy one was written for English that has since changed."""
        return all(forms(self.message.string)) and not self.message.fuzzy

    @property
    def mistake(self) -> SourceError | None:
        for form in forms(self.message.string) if self.is_usable else ():
            if fault := fault_in(form, self.english):
                return SourceError(self.path, self.line, fault)
        return None


class PlainCatalog(Catalog):
    """A language's catalogue with no date in it, so that the same words give the same bytes."""

    def __init__(self, code: str, header: str = "", signature: Fields = ()) -> None:
        super().__init__(code.replace("-", "_"), header_comment=header, fuzzy=False)
        self.signature = signature  # the header's other fields, such as the translator's name
        # French, Spanish and others have a third form for whole millions, which nobody pegs.
        if self.num_plurals == 3 and "1000000" in self.plural_expr:
            plural = "n != 1" if c2py(self.plural_expr)(0) else "n > 1"
            self._set_mime_headers([("Plural-Forms", f"nplurals=2; plural=({plural});")])

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [*self.signature, *(it for it in super().mime_headers if it[0] in _FIELDS)]

    @mime_headers.setter
    def mime_headers(self, headers: Fields) -> None:
        fields = list(headers)
        self.signature = [field for field in fields if field[0] not in _FIELDS]
        self._set_mime_headers([field for field in fields if field[0] == "Plural-Forms"])


class _Listing(PlainCatalog):
    """Keeps every entry: a `Catalog` silently drops the second of two with the same English."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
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
        for entry in read_file(path, code):
            first = entries.setdefault(key_of(entry.message), entry)
            if first.is_usable and entry.is_usable and first.message.string != entry.message.string:
                twin = f"{first.path.name}:{first.line}"
                raise SourceError(path, entry.line, f"{twin} translates this too. Keep one.")
            if entry.is_usable or not first.has_words:
                entries[key_of(entry.message)] = entry
    return entries


def read_file(path: Path, code: str) -> list[Entry]:
    return _read(path, read_text(path), code)[0]


def signature_of(path: Path, code: str) -> Fields:
    """What a translator or their editor has added to the header of a file, if there is one."""
    return _read(path, read_text(path), code)[1] if path.exists() else ()


def po_files(folder: Path) -> list[Path]:
    paths = [path for path in sorted(folder.rglob("*")) if not path.name.startswith(".")]
    for path in paths:
        if path.name.endswith(".po.txt"):  # as Notepad saves it
            problem = f"a translation's name ends in .po. Rename this file {path.stem}"
            raise SourceError(path, 1, problem)
    return [path for path in paths if path.suffix.lower() == ".po" and path.is_file()]


@lru_cache(maxsize=16)
def _read(path: Path, text: str, code: str) -> tuple[list[Entry], Fields]:
    lines = normalize("NFC", text).split("\n")
    _check_lines(path, lines)
    tidy = StringIO("\n".join(map(_for_babel, lines)))
    listing = _Listing(code)
    try:
        PoFileParser(listing, ignore_obsolete=True, abort_invalid=True).parse(tidy)
        places = _places_of_forms(listing, PlainCatalog(code))
    except PoFileError as error:
        raise SourceError(path, error.lineno + 1, _fix(error, listing)) from None
    except ValueError as error:
        raise SourceError(path, line_of(text, 'msgid ""'), f"in the header: {error}") from None
    for message in listing.listed:
        written = [re.sub(r"[ \t\n]+", " ", form).strip(" ") for form in forms(message.string)]
        message.string = tuple(written[at] for at in places) if message.pluralizable else written[0]
    entries = [Entry(it, path, _line_of_words(lines, it.lineno or 1)) for it in listing.listed]
    return entries, listing.signature


def _check_lines(path: Path, lines: list[str]) -> None:
    """Babel would drop a letter for a missing quotation mark, and a msgstr with no msgid."""
    above, has_plural = "", False
    for number, line in enumerate(lines, 1):
        if not (read := _LINE.fullmatch(line)):
            fix = 'write msgstr "your words", on one line and in straight quotation marks.'
            raise SourceError(path, number, f"this line cannot be read: {fix}")
        keyword = read["keyword"] or ""
        if keyword in ("msgstr", "msgstr[0]") and not above.startswith("msgid"):
            raise SourceError(path, number, "this needs a msgid above it, with the English.")
        if keyword == "msgid":
            has_plural = False
        has_plural |= keyword == "msgid_plural"
        if keyword.startswith("msgstr[") and not has_plural:
            raise SourceError(path, number, "this needs a msgid_plural, with the English plural.")
        if keyword == above and keyword.startswith("msgstr["):
            raise SourceError(path, number, "give each form its own number, from 0.")
        above = keyword or above


def _for_babel(line: str) -> str:
    """It wants one space after a keyword, and stops at `#---` and at msgmerge's `#~|`."""
    read = _LINE.fullmatch(line)
    if read and read["keyword"]:
        return f"{read['keyword']} {read['string']}"
    return "" if line.lstrip().startswith(("#-", "#~|")) else line


def _fix(error: PoFileError, listing: Catalog) -> str:
    if "num_plurals" in str(error):
        last = listing.num_plurals - 1
        return f"this has too many plurals. The last in this language is msgstr[{last}]."
    return "an entry is its msgctxt, if it has one, then its msgid, and then its msgstr."


def _places_of_forms(written: Catalog, wanted: Catalog) -> list[int]:
    """Editors differ on how many plurals a language has, and all its files must come to agree."""
    theirs, ours = c2py(written.plural_expr), c2py(wanted.plural_expr)
    places = {ours(number): theirs(number) for number in reversed(range(200))}
    return [
        min(places.get(form, form), written.num_plurals - 1) for form in range(wanted.num_plurals)
    ]


def _line_of_words(lines: list[str], first: int) -> int:
    later = range(first, len(lines) + 1)
    return next((n for n in later if lines[n - 1].lstrip().startswith("msgstr")), first)
