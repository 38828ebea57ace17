"""`cribengine translate LANGUAGE [DIR]`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from textwrap import shorten

from cribengine.rules.errors import CribbageError
from cribengine.site.content.navigation import SETTINGS_FILE
from cribengine.site.languages.codes import base_of, read_code
from cribengine.site.languages.language import SOURCE, forms
from cribengine.site.project import config
from cribengine.site.source.mistakes import shown
from cribengine.site.translating import sources
from cribengine.site.translating.loading import folders_of, usable_entries
from cribengine.site.translating.po_files import key_of
from cribengine.site.translating.site_words import first_language
from cribengine.site.translating.strays import why_unused
from cribengine.site.translating.updating import PoFile, update

LISTED = 20  # of each kind, for a file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("language", metavar="LANGUAGE", help="its code, such as de or pt-BR")
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default=Path(),
        help="the site's folder (default: this one)",
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing; exit 1 if anything is missing or stale"
    )


def run(args: Namespace) -> int:
    code, config_file = read_code(args.language), _config_in(args.folder)
    project = config_file.parent
    usable_entries(folders_of(code, project), code)  # A wrong one is told by its present line.
    templates = sources.templates(project)
    updated = update(code, project, templates)
    first = first_language(config_file)
    if not args.check:
        updated.write()
    for file in updated.files:
        # What is in this language already needs an entry only to be reworded.
        file.missing = [
            message
            for message in file.missing
            if base_of(first if message.context == SETTINGS_FILE else SOURCE) != base_of(code)
        ]
        _report(file)
    english = {key_of(it): forms(it.id) for file in templates.values() for it in file if it.id}
    for entry in updated.unused:
        if any(entry.path == file.path for file in updated.files):
            print(f"{shown(entry.path)}: no longer used: {_brief(entry.english[0])}")
        else:
            print(why_unused(entry, english))
    unfinished = updated.unused or any(file.missing or file.stale for file in updated.files)
    if not args.check:
        print("\nFill in each msgstr that you want, with Poedit or a text editor.")
        if any(file.stale for file in updated.files):
            print("A stale one is marked fuzzy, and is not used until you take that mark off.")
    return 1 if args.check and unfinished else 0


def _config_in(folder: Path) -> Path:
    try:
        return config.find_config(folder)
    except CribbageError:
        fix = "Run this in your site's folder, or name that folder after the language."
        raise CribbageError(f"there is no mkdocs.yml in {folder.resolve()}. {fix}") from None


def _report(file: PoFile) -> None:
    counts = f"{len(file.catalog)} entries, {len(file.missing)} missing, {len(file.stale)} stale"
    print(f"{shown(file.path)}: {counts}")
    for message in file.stale:
        print(f"  stale: {message.context or 'message'}: {_brief(forms(message.string)[0])}")
        print(f"    the English is now: {_brief(forms(message.id)[0])}")
    for message in file.missing if len(file.missing) <= LISTED else ():
        print(f"  missing: {message.context or 'message'}: {_brief(forms(message.id)[0])}")


def _brief(text: str) -> str:
    return shorten(text, 120, placeholder=" …")
