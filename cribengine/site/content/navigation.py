"""The standard navigation, and where a site's own pages join it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from cribengine.messages import gettext
from cribengine.site.content.generated import GeneratedPage

MANUAL = "manual/"
HOUSE_PAGE = "rules/house.md"
# The contexts, in the .po files, of the standard labels and of a club's own words.
LABELS_FILE, SETTINGS_FILE = "navigation.yml", "mkdocs.yml"
MOST_OWN_TABS = 3  # any more are folded into one, to keep the tools in reach

# In MkDocs' own form: a page's path, {title: path} or {title: [entries]}.
Entries = list[Any]


@dataclass(frozen=True)
class _Place:
    entries: Entries
    index: int
    page: str
    at_top: bool


def standard_navigation() -> Entries:
    """A fresh copy of the standard navigation."""
    text = Path(__file__).with_name("navigation.yml").read_text(encoding="utf-8")
    entries: Entries = yaml.safe_load(text)
    return entries


def pages_of(entries: Entries) -> list[str]:
    """The paths that some entries name, in order."""
    return [place.page for place in _places(entries)]


def labels_of(entries: Entries) -> Iterator[str]:
    """The titles that some entries give."""
    for title, target in map(_split, entries):
        if title is not None:
            yield str(title)
        if isinstance(target, list):
            yield from labels_of(target)


def relabelled(entries: Entries, label: Callable[[str], str]) -> Entries:
    """The entries with each title put through `label`."""
    result = []
    for entry in entries:
        title, target = _split(entry)
        if isinstance(target, list):
            target = relabelled(target, label)
        result.append(entry if title is None else {label(str(title)): target})
    return result


def with_pages(entries: Entries, page: Callable[[str], str]) -> Entries:
    """The entries, in which each path has been put through `page`."""
    for place in _places(entries):
        title = _split(place.entries[place.index])[0]
        if isinstance(place.page, str):
            path = page(place.page)
            place.entries[place.index] = path if title is None else {title: path}
    return entries


def _folder_label(folder: str) -> str:
    """The title of the tab for a club's folder."""
    title = folder.replace("-", " ").replace("_", " ")
    return title[:1].upper() + title[1:]


def navigation(pages: Sequence[str], generated: Iterable[GeneratedPage]) -> Entries:
    """The standard navigation for a site with just these `pages`. What is its own comes first."""
    entries = standard_navigation()
    for page in reversed(list(generated)):
        _add_generated(entries, page)
    listed = set(pages_of(entries))
    tabs = _place_own(entries, pages)
    if HOUSE_PAGE in pages:
        tabs.append(HOUSE_PAGE)
    if len(tabs) > MOST_OWN_TABS:
        tabs = [{gettext("Our club"): tabs}]
    home, *rest = entries
    absent = listed - set(pages)
    return [*without([home], absent), *tabs, *without(rest, {*absent, HOUSE_PAGE})]


def own_tabs(pages: Sequence[str]) -> Entries:
    """The tabs that a site's own pages would add to the standard navigation."""
    return _place_own(standard_navigation(), pages)


def _place_own(entries: Entries, pages: Sequence[str]) -> Entries:
    listed = set(pages_of(entries))
    tabs: Entries = []
    for path in pages:
        if path not in listed:
            _add_own(entries, tabs, path)
    return tabs


def without(entries: Entries, pages: Collection[str]) -> Entries:
    """The entries less some pages, and less any section that is then empty."""
    kept = []
    for entry in entries:
        title, target = _split(entry)
        if isinstance(target, list):
            if inside := without(target, pages):
                kept.append({title: inside})
        elif not (isinstance(target, str) and target in pages):
            kept.append(entry)
    return kept


def _split(entry: Any) -> tuple[str | None, Any]:
    return next(iter(entry.items())) if isinstance(entry, Mapping) else (None, entry)


def _places(entries: Entries, at_top: bool = True) -> Iterator[_Place]:
    for index, entry in enumerate(entries):
        target = _split(entry)[1]
        if isinstance(target, list):
            yield from _places(target, at_top=False)
        else:
            yield _Place(entries, index, target, at_top)


def _neighbours(entries: Entries, folder: PurePosixPath) -> list[_Place]:
    places = _places(entries)
    return [p for p in places if not p.at_top and PurePosixPath(p.page).parent == folder]


def _add_generated(entries: Entries, page: GeneratedPage) -> None:
    first = _neighbours(entries, PurePosixPath(page.path).parent)[0]
    after = first.index + 1
    following = first.entries[after] if after < len(first.entries) else None
    if page.section is None:
        first.entries.insert(after, page.path)
    elif _split(following)[0] == page.section:
        _split(following)[1].insert(0, page.path)
    else:
        first.entries.insert(after, {page.section: [page.path]})


def _add_own(entries: Entries, tabs: Entries, page: str) -> None:
    """A page joins its folder's section; a new folder or a top-level page is a new tab."""
    folders = PurePosixPath(page).parents[:-1]
    for folder in folders:
        if places := _neighbours([*entries, *tabs], folder):
            last = [place for place in places if place.entries is places[0].entries][-1]
            last.entries.insert(last.index + 1, page)
            return
    title = _folder_label(folders[-1].name) if folders else ""
    tab = next((e for e in (*entries, *tabs) if _split(e)[0] == title and folders), None)
    if tab and isinstance(_split(tab)[1], list):
        _split(tab)[1].append(page)
    else:
        tabs.append({title: [page]} if folders else page)
