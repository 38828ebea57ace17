"""A list of names as people type or paste it."""

import re
from functools import lru_cache

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.names import folded, read_name, tidied, unaccented

LONGEST_LIST = 10_000
_MARKER = re.compile(r"^(?:[-–—*•·▪◦>☐☑✓✔]+|[#(]?\d{1,3}(?:[.):]|\s+[-–]|\s)(?!\d))\s*")
_JOIN = re.compile(r",\s*(?:(?:and|et|&) )?| (?:and|et|&) | / ", re.IGNORECASE)
_NEXT = re.compile(r";|\s(?=\d{1,2}[.)]\s*[^\W\d])")  # "1. Ann 2. Bob"
_HEADING = re.compile(r"^[^,:]*[^\W\d]\s?:\s(?=.*,.*,)")  # "Tonight: Ann, Bob, Cy"
_COLUMNS = re.compile(
    r"(?: ?(?:(?:first |last |full |sur)?name|player|(?:pré)?nom|joueur)s?(?: de famille)?)+",
    re.IGNORECASE,
)
_EMAIL = re.compile(r"(?<=\S)\s+<[^<>\s@]+@[^<>\s]+>")  # as a message lists its readers


def names_in(text: str) -> list[str]:
    """A line that may be one person or two, such as "Lee, Ann", is left whole: see `parts`."""
    if len(text) > LONGEST_LIST:
        raise CribbageError(gettext("That is too long to be a list of names."))
    rows = [row for row in text.splitlines() if tidied(row)]
    if len(rows) > 1 and _COLUMNS.fullmatch(tidied(rows[0])):
        del rows[0]
    names = []
    # A spreadsheet's tabs part a first name from a last, unless all are in one row.
    for row in rows if len(rows) > 1 else text.split("\t"):
        for piece in _NEXT.split(_EMAIL.sub("", _HEADING.sub("", row))):
            if not (line := _bare(piece)).endswith(":"):  # a heading
                names += parts(line) if len(parts(line)) > 2 else [line]
    return [read_name(name) for name in names if any(map(str.isalnum, name))]


def _bare(text: str) -> str:
    name = _MARKER.sub("", tidied(text)).strip(", ")
    name = name[1:-1] if re.fullmatch('"[^"]*"', name) else name
    return re.sub(r"(?<=\w{3})\.$", "", name)


def parts(line: str) -> list[str]:
    """The names in a line, if its commas and its "and" part people."""
    return [name for name in map(_bare, _JOIN.split(line)) if any(map(str.isalnum, name))]


@lru_cache(maxsize=1000)
def _words(name: str) -> list[str]:
    return re.findall(r"\w+", unaccented(name).replace("'", ""))


def alike(name: str, other: str) -> bool:
    """Whether two names may be one person's: Zoe and Zoë, or Ann, Ann L. and Ann Lee."""
    short, long = sorted((_words(name), _words(other)), key=lambda it: (len(it), len("".join(it))))
    if not short:
        return folded(name) == folded(other)
    if sorted(short) == sorted(long) or "".join(short) == "".join(long):
        return True
    return all(
        one == two or (len(short) > 1 and one.isalpha() and one == two[0])
        for one, two in zip(short, long, strict=False)
    )
