"""A project's translations that the build would pass over in silence."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cribengine.rules.errors import CribbageError
from cribengine.site.languages.codes import base_of, read_code
from cribengine.site.languages.language import as_message
from cribengine.site.source.mistakes import SourceError, nearest
from cribengine.site.source.standard import STANDARD
from cribengine.site.translating.loading import FOLDER, MOST_MISTAKES, folders_of, standard_english
from cribengine.site.translating.po_files import Entry, Key, key_of, read_folder
from cribengine.site.translating.site_words import site_words


def strays(project: Path, codes: Sequence[str]) -> Iterator[SourceError]:
    """The files that none of a site's languages reads, and the entries that match no English."""
    top = project.resolve() / FOLDER
    if top == STANDARD / FOLDER or not top.is_dir():
        return
    folders = {it: code for code in codes for it in folders_of(code, project) if it.parent == top}
    for path in sorted(top.rglob("[!.]*.po")):
        name = path.relative_to(top).parts[0]
        if top / name not in folders and (homes := _homes(name, codes)):
            places = " or ".join(f"{FOLDER}/{code}/" for code in homes)
            yield SourceError(path, 1, f"no language of the site reads this. Put it in {places}")
    own = {(name, as_message(text)): [as_message(text)] for name, text in site_words(project)}
    english = standard_english() | own
    for folder, code in folders.items():
        entries = read_folder(folder, code).items()
        astray = (it for key, it in entries if it.is_usable and english.get(key) != it.english)
        yield from (why_unused(entry, english) for entry in islice(astray, MOST_MISTAKES))


def _homes(folder: str, codes: Sequence[str]) -> Sequence[str]:
    """Where a file may belong: nowhere, if it is of a language that is still being written."""
    with suppress(CribbageError):
        language = base_of(read_code(folder))
        return [code for code in codes if base_of(code) == language]
    return codes


def why_unused(entry: Entry, english: Mapping[Key, list[str]]) -> SourceError:
    """Its English was mistyped or has changed, so give the lines that were most likely meant."""
    context, written = key_of(entry.message)
    keys = {key[1]: key for key in english} | {key[1]: key for key in english if key[0] == context}
    problem = f"not used, as the site has no English {_quoted(written)}."
    if guess := written if written in keys else nearest(written, keys, cutoff=0.75):
        key = keys[guess]
        parts = zip(("msgctxt", "msgid", "msgid_plural"), (key[0], *english[key]), strict=False)
        lines = "".join(f"\n    {keyword} {_quoted(text)}" for keyword, text in parts if text)
        problem = f"not used, as this is not quite the English. Did you mean:{lines}"
    return SourceError(entry.path, entry.line, problem)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
