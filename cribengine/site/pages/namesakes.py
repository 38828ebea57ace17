"""A club's files that take the place of standard ones, perhaps without the club knowing.

A name that every release has had can only have been chosen to replace ours. Any other may have
been the club's first, so the build warns of it until the club says which it meant.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from cribengine.site.content.navigation import MANUAL
from cribengine.site.lessons.gathering import lessons_of, quick_start_of
from cribengine.site.lessons.reading import Lesson
from cribengine.site.source.mistakes import SourceError, read_text
from cribengine.site.source.settings import STANDARD, Site, covers

FIRST_NAMES = frozenset(Path(__file__).with_name("first_names.txt").read_text("utf-8").splitlines())
KIND = re.compile(r"^\W*widget:\W*([\w-]+)", re.MULTILINE)
# Other pages send a reader's work to these, which a page that only has the name cannot take.
TOOLS = {"class.md": "class", "history.md": "history", "settings.md": "moving"}


def displaced_tools(docs: Path) -> tuple[str, ...]:
    """Those in whose place the club's `docs` have something else, whether it is meant or not."""
    return tuple(
        name
        for name, kind in TOOLS.items()
        if (docs / name).is_file() and kind not in KIND.findall(read_text(docs / name))
    )


def hidden_pages(site: Site, replaced: Mapping[str, tuple[Path, str]]) -> Iterator[SourceError]:
    """A warning for each page in doubt. `replaced` gives the club's file and the standard text."""
    for name, (path, standard) in replaced.items():
        if not _is_meant(site, name) and not _is_a_version_of(read_text(path), standard):
            yield _warning(path, name, "page", "rename this file")


def hidden_lessons(site: Site) -> Iterator[SourceError]:
    """The same for the lessons that the club's own push out, by their id or their file's name."""
    if len(site.tutorial_folders) < 2:
        return
    published = _lessons(site)
    for lesson in _lessons(replace(site, config_file=STANDARD / "mkdocs.yml")):
        name = f"learn/{lesson.id}.md"
        if lesson.path in [own.path for own in published] or _is_meant(site, name):
            continue
        for own in published:
            same = own.id == lesson.id or own.path.stem == lesson.path.stem
            if same and own.path.read_bytes() != lesson.path.read_bytes():
                yield _warning(own.path, name, "lesson", "give yours another id and file name")


def _lessons(site: Site) -> list[Lesson]:
    return [lesson for lesson in (quick_start_of(site), *lessons_of(site)) if lesson]


def _is_meant(site: Site, name: str) -> bool:
    said = any(covers(setting, name) for setting in site.replace) or site.leaves_out(name)
    return said or name in FIRST_NAMES or name.startswith(MANUAL)


def _is_a_version_of(own: str, standard: str) -> bool:
    """A copy of the standard page, or one that holds all of its examples, loses nothing."""
    kinds = set(KIND.findall(standard))
    return own == standard or (bool(kinds) and kinds <= set(KIND.findall(own)))


def _warning(path: Path, name: str, kind: str, to_keep_both: str) -> SourceError:
    address = name.removesuffix(".md")
    return SourceError(
        path,
        1,
        f"this takes the place of the standard {kind} {address}/, which is newer than some clubs' "
        f"sites, so yours now lacks it. To have both, {to_keep_both}. If you mean to replace it, "
        f"add replace: [{name}] under cribengine in mkdocs.yml.",
    )
