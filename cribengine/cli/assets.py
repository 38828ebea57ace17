"""`cribengine assets DIR`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cribengine.rules.errors import CribbageError
from cribengine.site import publish


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="the folder of pages, often docs")
    parser.add_argument("--runtime", metavar="FOLDER", type=Path, help="one that holds Pyodide")


def run(args: Namespace) -> None:
    if not args.folder.is_dir():
        raise CribbageError(f"there is no folder {args.folder}. Name the one that holds the pages.")
    publish.publish_examples(args.folder, args.runtime)
    print(
        f"Wrote {args.folder / publish.ASSETS}. The site's settings need:\n"
        f"extra_css: [{publish.ASSETS}/cribengine.css]\n"
        f"extra_javascript: [{publish.ASSETS}/js/embed.js]"
    )
