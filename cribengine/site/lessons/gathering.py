"""A site's lessons: the standard ones, with its own added or put in their place."""

import re
from pathlib import Path

from cribengine.rules.errors import CribbageError
from cribengine.site.content.templating import Templates
from cribengine.site.lessons.reading import Lesson, read_lesson
from cribengine.site.source.mistakes import SourceError, shown
from cribengine.site.source.settings import Site

SUFFIXES = (".yml", ".yaml")
_READ: dict[tuple[object, ...], Lesson] = {}  # solving every step is worth doing only once


def lessons_of(site: Site) -> list[Lesson]:
    """Every lesson in the order of the files' names, including any that the site leaves out."""
    return [lesson for lesson in _gathered(site) if not lesson.game]


def quick_start_of(site: Site) -> Lesson | None:
    """The quick start, unless the site has put a lesson in its place."""
    return next((lesson for lesson in _gathered(site) if lesson.game), None)


def _gathered(site: Site) -> list[Lesson]:
    placed: list[tuple[str, Lesson]] = []
    for folder in site.tutorial_folders:
        standard = list(placed)
        for lesson in _read_folder(folder, site):
            name = lesson.path.stem
            replaced = [one for one in standard if one[1].id == lesson.id or one[0] == name]
            if replaced and not name[0].isdigit():
                name = replaced[0][0]
            placed = [one for one in placed if one not in replaced] + [(name, lesson)]
    return [lesson for _, lesson in sorted(placed, key=lambda one: _in_order(one[0]))]


def _in_order(name: str) -> str:
    """So that 9 comes before 10, and 10 before 10a."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def _read_folder(folder: Path, site: Site) -> list[Lesson]:
    lessons: dict[str, Lesson] = {}
    mistakes: list[CribbageError] = []
    templates = Templates(site)
    for path in sorted(folder.rglob("*")):
        if path.suffix == ".txt" and path.stem.endswith(SUFFIXES):  # as Notepad saves it
            problem = f"a lesson's name ends in .yml. Rename this file {path.stem}"
            mistakes.append(SourceError(path, 1, problem))
        if path.suffix.lower() not in SUFFIXES or path.name[0] == "." or not path.is_file():
            continue
        try:
            if (
                key := (site.name, site.house, site.language, path, path.read_bytes())
            ) not in _READ:
                _READ[key] = read_lesson(path, site, templates)
        except CribbageError as mistake:
            mistakes.append(mistake)
            continue
        lesson = _READ[key]
        if (first := lessons.setdefault(lesson.id, lesson)) is not lesson:
            problem = f"id: {lesson.id} is repeated. {shown(first.path)}:{first.line} has it too."
            mistakes.append(SourceError(path, lesson.line, problem))
    if mistakes:
        raise CribbageError("\n".join(map(str, mistakes)))
    return list(lessons.values())
