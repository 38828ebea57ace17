"""A page or lesson in several languages: `our-club.fr.md` beside `our-club.md`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cribengine.site.languages.codes import base_of
from cribengine.site.languages.language import SOURCE
from cribengine.site.source.mistakes import read_text
from cribengine.site.source.settings import Site
from cribengine.site.source.standard import STANDARD, STARTER

UNMARKED = ""  # in place of the code, for a file whose name has none
_MARKED = re.compile(r"(.+)\.([a-zA-Z]{2,3}(?:[-_]\w+)*)(\.\w+)")
_NOT_PROSE = re.compile(r"\A---\n.*?\n---\n|```.*?```|\{##.*?##\}|^ *#[^\n]*", re.S | re.M)


class Version(NamedTuple):
    """A file, and the language that it is written in."""

    path: Path
    code: str


def known_codes(site: Site) -> list[str]:
    """Those that may mark a file. Not every language's, or `how.to.md` would be in Tongan."""
    tops = (STANDARD, site.config_file.parent)
    translated = [folder.name for top in tops for folder in sorted(top.glob("translations/*/"))]
    return [*site.languages, *map(base_of, site.languages), SOURCE, *translated]


def unmark(name: str, codes: list[str]) -> tuple[str, str]:
    """`our-club.md` and `fr` for `our-club.fr.md`."""
    if found := _MARKED.fullmatch(name):
        for code in codes:
            if code.lower() == found[2].lower().replace("_", "-"):
                return found[1] + found[3], code
    return name, UNMARKED


def is_standard(path: Path, name: str) -> bool:
    """By its words, not its place: an installed package may be building a clone of the project.

    `name` is as in `docs/rules/show.md`.
    """
    standard = STANDARD / name
    return path == standard or (standard.is_file() and read_text(path) == read_text(standard))


def choose(site: Site, name: str, files: Mapping[str, Path]) -> Version:
    """Which of the `files` of one page or lesson, by their codes, this language shows."""
    code = site.language.code
    paths = {mark: path for mark, path in files.items() if mark != UNMARKED}
    if unmarked := files.get(UNMARKED):
        if paths and is_standard(unmarked, name) and not _nearest(code, paths):
            return Version(unmarked, SOURCE)  # which the .po files translate
        paths.setdefault(_language_of(site, name, unmarked, list(paths)), unmarked)
    found = (_nearest(wanted, paths) for wanted in (code, *site.languages))
    best = next(filter(None, found), next(iter(paths)))
    return Version(paths[best], best)


def _nearest(code: str, written: Mapping[str, Path]) -> str | None:
    akin = [other for other in written if base_of(other) == base_of(code)]
    return next((other for other in (code, base_of(code), *akin) if other in written), None)


def _language_of(site: Site, name: str, path: Path, marks: list[str]) -> str:
    """An unmarked file is in the site's first language that has no marked file beside it."""
    if base_of(site.languages[0]) != SOURCE and _is_still_english(path, name):
        return SOURCE
    free = (code for code in (*site.languages, SOURCE) if not {code, base_of(code)} & {*marks})
    return next(free, site.languages[0])


def _is_still_english(path: Path, name: str) -> bool:
    """Whether it is the starter's file or a standard one, with most of its sentences unchanged."""
    for english in (STARTER / name, STANDARD / name):
        if english.is_file():
            own, theirs = _sentences(path), set(_sentences(english))
            if 2 * sum(len(line) for line in own if line in theirs) >= sum(map(len, own)) > 0:
                return True
    return is_standard(path, name)


def _sentences(path: Path) -> list[str]:
    lines = _NOT_PROSE.sub("", read_text(path)).splitlines()
    return [line.strip() for line in lines if len(re.findall(r"\b[^\W\d]{2,}\b", line)) > 4]
