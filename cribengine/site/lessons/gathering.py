"""A site's lessons: the standard ones, with its own added or put in their place."""

import re
from collections import defaultdict
from pathlib import Path

from cribengine.rules.errors import CribbageError
from cribengine.site.content.templating import Templates
from cribengine.site.lessons.reading import Lesson, read_lesson
from cribengine.site.source import versions
from cribengine.site.source.mistakes import SourceError, read_text, shown
from cribengine.site.source.settings import STANDARD, Site
from cribengine.site.source.versions import UNMARKED

SUFFIXES = (".yml", ".yaml")
_ID = re.compile(r"^id:\W*([\w-]+)", re.MULTILINE)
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
    lessons = [lesson for _, lesson in sorted(placed, key=lambda one: _in_order(one[0]))]
    return _with_one_name_a_section(lessons, site)


def _in_order(name: str) -> str:
    """So that 9 comes before 10, and 10 before 10a."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def _with_one_name_a_section(lessons: list[Lesson], site: Site) -> list[Lesson]:
    """Lessons of one section stay together, whichever of them are translated."""
    names: dict[str, str] = {}
    for lesson in lessons:
        if lesson.section != lesson.written_section and not site.foreign(lesson.language):
            names.setdefault(lesson.written_section, lesson.section)
    names.pop("", None)
    return [it._replace(section=names.get(it.written_section, it.section)) for it in lessons]


def _read_folder(folder: Path, site: Site) -> list[Lesson]:
    lessons: dict[str, Lesson] = {}
    mistakes: list[CribbageError] = []
    templates = Templates(site)
    for name, files in _files(folder, site, mistakes).items():
        try:
            lesson = _read(name, files, site, templates)
        except CribbageError as mistake:
            mistakes.append(mistake)
            continue
        if (first := lessons.setdefault(lesson.id, lesson)) is not lesson:
            problem = f"id: {lesson.id} is repeated. {shown(first.path)}:{first.line} has it too."
            mistakes.append(SourceError(lesson.path, lesson.line, problem))
    if mistakes:
        raise CribbageError("\n".join(map(str, mistakes)))
    return list(lessons.values())


def _files(folder: Path, site: Site, mistakes: list[CribbageError]) -> dict[Path, dict[str, Path]]:
    """Each lesson's files by their languages, under the name that it has without one."""
    found: dict[Path, dict[str, Path]] = defaultdict(dict)
    codes = versions.known_codes(site)
    for path in sorted(folder.rglob("*")):
        if path.suffix == ".txt" and path.stem.endswith(SUFFIXES):  # as Notepad saves it
            problem = f"a lesson's name ends in .yml. Rename this file {path.stem}"
            mistakes.append(SourceError(path, 1, problem))
        if path.suffix.lower() not in SUFFIXES or path.name[0] == "." or not path.is_file():
            continue
        name, code = versions.unmark(path.name, codes)
        lesson = path.with_name(name).with_suffix(".yml")
        if code in found.get(lesson, ()) or _stands_alone(site, path, lesson, code):
            lesson = path.with_name(f"{path.name}.yml")
        found[lesson][code] = path
    return found


def _stands_alone(site: Site, path: Path, original: Path, code: str) -> bool:
    """Until a site sets `languages`, `x.fr.yml` with an id of its own is one more lesson."""
    if site.names_languages or code == UNMARKED:
        return False
    own = _ID.search(read_text(path))
    theirs = _ID.search(read_text(original)) if original.is_file() else None
    return bool(own and (not theirs or own[1] != theirs[1]))


def _read(name: Path, files: dict[str, Path], site: Site, templates: Templates) -> Lesson:
    if (standard := STANDARD / "tutorials" / name.name).is_file():
        files = {UNMARKED: standard} | files
    version = versions.choose(site, f"tutorials/{name.name}", files)
    # With no unmarked file, the others translate the one in the site's first language.
    path = next((files[it] for it in (UNMARKED, *site.languages) if it in files), version.path)
    texts = path.read_bytes(), version.path.read_bytes()
    if (key := (site.name, site.house, site.language, path, version, texts)) not in _READ:
        _READ[key] = read_lesson(path, site, templates, version)
    return _READ[key]
