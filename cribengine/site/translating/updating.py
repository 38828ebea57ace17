"""Bringing a language's files up to date with the English, and saying what is left to do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import denormalize, write_po

from cribengine.site.languages.language import forms
from cribengine.site.source.mistakes import nearest, read_text
from cribengine.site.translating import sources
from cribengine.site.translating.loading import folders_of, usable_entries
from cribengine.site.translating.po_files import (
    Entry,
    Key,
    PlainCatalog,
    key_of,
    read_file,
    read_folder,
    signature_of,
)

HEADER = """\
# Write each translation in its msgstr. One that is empty, or marked fuzzy, is not used.
# Keep every %(name)s and [link](1). A per cent sign is %%."""
_EARLIER = re.compile(r'^\| msgid (".*"(?:\n\| ".*")*)', re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*#(?![.:,|]).*", re.MULTILINE)  # a translator's, or an old entry


@dataclass
class PoFile:
    """One file as it should be now."""

    path: Path
    catalog: Catalog
    missing: list[Message] = field(default_factory=list)
    stale: list[Message] = field(default_factory=list)  # translated, but the English has changed

    def text(self) -> str:
        file = BytesIO()
        write_po(file, self.catalog, width=0, include_previous=True, include_lineno=False)
        return file.getvalue().decode().rstrip("\n") + "\n"


@dataclass
class Update:
    """A project's files for one language. `unused` are translations whose English has gone."""

    files: list[PoFile]
    unused: list[Entry]
    displaced: list[Entry]

    def write(self) -> None:
        """Whatever somebody wrote, and has no place now, stays as a comment."""
        for file in self.files:
            text = file.text()
            if file.path.exists():
                text += _other_comments(read_text(file.path), text)
            gone = (it for it in self.unused + self.displaced if it.path == file.path)
            text += "".join(_as_comment(entry, file.catalog) for entry in gone)
            file.path.parent.mkdir(parents=True, exist_ok=True)
            file.path.write_text(text, "utf-8", newline="\n")


def update(code: str, project: Path, templates: dict[str, Catalog]) -> Update:
    """What `project`'s files for a language should hold, given the English in `templates`."""
    *lower, folder = folders_of(code, project)
    beneath, written = usable_entries(lower, code), read_folder(folder, code)
    own = {key: entry for key, entry in written.items() if entry.has_words}
    wanted = {key_of(it): it for template in templates.values() for it in template if it.id}
    files = {name: _emptied(folder / name, code) for name in templates}
    # A file that the club has named itself is never rewritten, and its entries stay in it.
    paths = {file.path for file in files.values()}
    apart = {key: entry for key, entry in own.items() if entry.path not in paths}
    fitting = {
        key for key, it in apart.items() if key in wanted and it.english == forms(wanted[key].id)
    }
    placed = {key: entry for key, entry in own.items() if key in fitting or key not in apart}
    changed = _changed(placed, wanted)
    for name, template in templates.items():
        for english in filter(lambda message: message.id, template):
            key = key_of(english)
            if key in fitting and apart[key].is_usable:
                continue
            entry = changed.get(key) or written.get(key)
            is_here = entry and entry.path in paths
            _add(files[name], english, entry if is_here else None, beneath.get(key))
    gone = (it for key, it in own.items() if key not in wanted or key not in placed)
    unused = [entry for entry in gone if entry not in changed.values()]
    displaced = [entry for entry in _displaced([*files.values()], code) if entry not in unused]
    return Update([*files.values()], unused, displaced)


def _emptied(path: Path, code: str) -> PoFile:
    return PoFile(path, PlainCatalog(code, HEADER, signature_of(path, code)))


def _displaced(files: list[PoFile], code: str) -> Iterator[Entry]:
    """What rewriting would drop: the second of two drafts, say, or words typed over a msgid."""
    messages = [message for file in files for message in file.catalog if message.id]
    english = set(map(key_of, messages))
    words = {"", *(form for message in messages for form in forms(message.string))}
    for entry in (it for file in files if file.path.exists() for it in read_file(file.path, code)):
        is_lost = not words.issuperset(forms(entry.message.string))
        if is_lost or not (entry.has_words or key_of(entry.message) in english):
            yield entry


def _changed(own: dict[Key, Entry], wanted: dict[Key, Message]) -> dict[Key, Entry]:
    """For English that is new, the translation of what it most likely took the place of."""
    changed: dict[Key, Entry] = {}
    for (context, before), entry in own.items():
        if (context, before) not in wanted:
            new = {it[1]: it for it in wanted if it not in own and it not in changed}
            alike = [english for english, key in new.items() if key[0] == context]
            if now := before if before in new else nearest(before, alike):
                changed[new[now]] = entry
    return changed


def _add(file: PoFile, english: Message, entry: Entry | None, beneath: Entry | None) -> None:
    message = english.clone()
    message.locations = list(dict.fromkeys((path, None) for path, _ in english.locations))  # type: ignore[misc]
    message.flags -= {"python-brace-format"}
    if beneath:
        message.auto_comments.append(f"Now: {' / '.join(forms(beneath.message.string))}")
    if entry:
        # Babel reads the lines that give the earlier English as a translator's comments.
        message.user_comments = [it for it in entry.message.user_comments if it[:1] != "|"]
    if entry and entry.has_words:
        message.string = entry.message.string
        if entry.message.pluralizable != english.pluralizable:
            first = forms(entry.message.string)[0]
            message.string = (first,) * file.catalog.num_plurals if english.pluralizable else first
        if (entry.message.context, entry.english) != (english.context, forms(english.id)):
            message.flags.add("fuzzy")
            message.previous_id = entry.english[:1]
        elif entry.message.fuzzy:
            message.flags.add("fuzzy")
            earlier = _EARLIER.findall("\n".join(entry.message.user_comments))
            message.previous_id = [denormalize(it.replace("\n| ", "\n")) for it in earlier]
    if message.fuzzy:
        file.stale.append(message)
    elif not (all(forms(message.string)) or beneath or sources.OPTIONAL in message.flags):
        file.missing.append(message)
    file.catalog[message.id] = message


def _other_comments(before: str, now: str) -> str:
    """The comments that were on no entry that remains. Babel may have wrapped the rest anew."""

    def words(comments: str) -> str:
        return "".join(comments.replace("#", "").split())

    kept = words("".join(_COMMENT.findall(now)))
    comments = map(str.strip, _COMMENT.findall(before))
    return "".join(f"{it}\n" for it in comments if it.startswith("#~") or words(it) not in kept)


def _as_comment(entry: Entry, like: Catalog) -> str:
    catalog, file = PlainCatalog(str(like.locale)), BytesIO()
    catalog.obsolete[""] = entry.message
    write_po(file, catalog, width=0, omit_header=True)
    return "".join(line for line in file.getvalue().decode().splitlines(True) if line[:2] == "#~")
