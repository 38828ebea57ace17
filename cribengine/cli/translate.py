"""`cribengine translate LANGUAGE [DIR]`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from textwrap import shorten

from cribengine.site.languages.codes import read_code
from cribengine.site.languages.language import SOURCE, forms
from cribengine.site.project import config
from cribengine.site.source.mistakes import shown
from cribengine.site.translating import sources
from cribengine.site.translating.loading import folders_of, usable_entries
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
    code, project = read_code(args.language), config.find_config(args.folder).parent
    usable_entries(folders_of(code, project), code)  # A wrong one is told by its present line.
    updated = update(code, project, sources.templates(project))
    if not args.check:
        updated.write()
    for file in updated.files:
        if code.partition("-")[0] == SOURCE:  # Only what is to be reworded needs an entry.
            file.missing.clear()
        _report(file)
    for entry in updated.unused:
        print(f"{shown(entry.path)}: no longer used: {_brief(forms(entry.message.id)[0])}")
    unfinished = updated.unused or any(file.missing or file.stale for file in updated.files)
    return 1 if args.check and unfinished else 0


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
