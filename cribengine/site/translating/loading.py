"""A language from its `.po` files: the standard site's, with a project's own over them."""

from collections import defaultdict
from pathlib import Path

from cribengine.rules.errors import CribbageError
from cribengine.site.languages.codes import base_of
from cribengine.site.languages.language import ENGLISH, Language, forms
from cribengine.site.source.standard import STANDARD
from cribengine.site.translating.po_files import Entry, Key, PlainCatalog, read_folder

FOLDER = "translations"
MOST_MISTAKES = 20  # to tell at once


def folders_of(code: str, project: Path) -> list[Path]:
    """Where a language's files may be; a later folder has the last word. `fr-CA` stands on `fr`."""
    codes = (base_of(code), code)
    tops = (STANDARD / FOLDER, project.resolve() / FOLDER)
    return list(dict.fromkeys(it for top in tops for name in codes for it in _named(top, name)))


def _named(top: Path, code: str) -> list[Path]:
    """Editors write `pt_BR`, and people `FR`."""
    found = (it for it in top.glob("*/") if it.name.replace("_", "-").lower() == code.lower())
    return sorted(found) or [top / code]


def standard_english() -> dict[Key, list[str]]:
    """All the English there is to translate. The French lists it, and extracting it is slow."""
    french = read_folder(STANDARD / FOLDER / "fr", "fr")
    return {key: entry.english for key, entry in french.items()}


def usable_entries(folders: list[Path], code: str) -> dict[Key, Entry]:
    """Raises a `CribbageError` with a line for each translation that is wrong."""
    found = [entry for folder in folders for entry in read_folder(folder, code).items()]
    if mistakes := [str(mistake) for _, entry in found if (mistake := entry.mistake)]:
        more = [f"And {len(mistakes) - MOST_MISTAKES} more."] if mistakes[MOST_MISTAKES:] else []
        raise CribbageError("\n".join(mistakes[:MOST_MISTAKES] + more))
    usable = [(key, entry) for key, entry in found if entry.is_usable]
    has_own = any(not entry.path.is_relative_to(STANDARD / FOLDER) for _, entry in usable)
    english = standard_english() if has_own else {}
    # With another plural than the English has, it may ask for a value that is not given.
    return {key: it for key, it in usable if english.get(key, it.english) == it.english}


def load_language(code: str, project: Path) -> Language:
    """The language of a code such as `fr` or `pt-BR`, for the site in the folder `project`."""
    entries = usable_entries(folders_of(code, project), code)
    if not entries and code == ENGLISH.code:
        return ENGLISH
    catalog = PlainCatalog(code)
    wordings: dict[str, dict[str, str]] = defaultdict(dict)
    for (context, english), entry in entries.items():
        if context and is_file(context):
            wordings[context][english] = forms(entry.message.string)[0]
        else:
            catalog.add(entry.message.id, entry.message.string, context=context)
    return Language(catalog, dict(wordings), code)


def is_file(context: str) -> bool:
    """A passage has its file for its context; a message has a few words, if anything."""
    return context.endswith((".md", ".yml"))
