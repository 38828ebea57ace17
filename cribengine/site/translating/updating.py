"""Bringing a language's files up to date with the English, and saying what is left to do."""

from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import denormalize, write_po

from cribengine.site.languages.language import forms
from cribengine.site.source.mistakes import nearest
from cribengine.site.translating import sources
from cribengine.site.translating.loading import FOLDER, folders_of, usable_entries
from cribengine.site.translating.po_files import Entry, Key, PlainCatalog, key_of, read_folder

HEADER = """\
# Write each translation in its msgstr. One that is empty, or marked fuzzy, is not used.
# Keep every %(name)s and [link](1). A per cent sign is %%."""
_EARLIER = "| msgid "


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

    def write(self) -> None:
        """What is unused stays as a comment, since somebody wrote it."""
        for file in self.files:
            file.path.parent.mkdir(parents=True, exist_ok=True)
            gone = "".join(_as_comment(it) for it in self.unused if it.path == file.path)
            file.path.write_text(
                file.text() + _comments_of(file.path) + gone, "utf-8", newline="\n"
            )


def update(code: str, project: Path, templates: dict[str, Catalog]) -> Update:
    """What `project`'s files for a language should hold, given the English in `templates`."""
    folder = project.resolve() / FOLDER / code
    beneath = usable_entries([it for it in folders_of(code, project) if it != folder], code)
    own = {key: entry for key, entry in read_folder(folder, code).items() if entry.has_words}
    wanted = {key_of(it): it for template in templates.values() for it in template if it.id}
    changed = _changed(own, wanted)
    files = []
    for name, template in templates.items():
        file = PoFile(folder / name, PlainCatalog(code, HEADER))
        for english in filter(lambda message: message.id, template):
            key = key_of(english)
            entry = own.get(key) or changed.get(key)
            # An entry stays in a file that the club has named itself.
            if not entry or key in changed or entry.path.name in templates:
                _add(file, english, entry, beneath.get(key))
        files.append(file)
    unused = [it for key, it in own.items() if key not in wanted and it not in changed.values()]
    return Update(files, unused)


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
    if entry and entry.message.pluralizable == english.pluralizable:
        message.string = entry.message.string
        # Babel reads the line that gives the earlier English as a translator's comment.
        comments = entry.message.user_comments
        message.user_comments = [it for it in comments if not it.startswith("|")]
        earlier = [denormalize(it[len(_EARLIER) :]) for it in comments if it.startswith(_EARLIER)]
        if key_of(entry.message) != key_of(english):
            earlier = forms(entry.message.id)[:1]
        if entry.message.fuzzy or key_of(entry.message) != key_of(english):
            message.flags.add("fuzzy")
            message.previous_id = earlier
    if message.fuzzy:
        file.stale.append(message)
    elif not (all(forms(message.string)) or beneath or sources.OPTIONAL in message.flags):
        file.missing.append(message)
    file.catalog[message.id] = message


def _comments_of(path: Path) -> str:
    lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    return "".join(f"{line}\n" for line in lines if line.startswith("#~"))


def _as_comment(entry: Entry) -> str:
    catalog, file = Catalog(), BytesIO()
    catalog.obsolete[""] = entry.message
    write_po(file, catalog, width=0, omit_header=True)
    return "".join(line for line in file.getvalue().decode().splitlines(True) if line[:2] == "#~")
