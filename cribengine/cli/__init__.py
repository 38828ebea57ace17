"""The `cribengine` command.

Each command is a module of this package with `add_arguments(parser)` and `run(args)`. Only the
module of the command being run is imported, so `score` and `bot` never wait for MkDocs.
"""

import argparse
import io
import os
import sys
from collections.abc import Collection, Sequence
from importlib import import_module

from cribengine.rules.errors import CribbageError

COMMANDS = {
    "score": "Count a hand or a crib",
    "peg": "Score each card of one count in the play",
    "discard": "Rank the ways to discard from a hand",
    "lay": "Rank the cards to lay in the play",
    "census": "Count how many hands make each total",
    "replay": "Check game records and give their scores",
    "bot": "Play as the computer, one line of JSON in and one out",
    "new": "Start a club's site in a new folder",
    "serve": "Show a site on this computer, and rebuild it on every edit",
    "build": "Build a site into a folder for any static host",
    "translate": "Write the files of a language, and say what is missing or stale",
    "assets": "Write the files that make examples live, for a site without the plugin",
    "constraints": "List the versions that this release was tested with, for pip",
}

BAD_INPUT = 2
INTERRUPTED = 130


def make_parser(loaded: Collection[str]) -> argparse.ArgumentParser:
    """A parser that lists every command and knows the arguments of the `loaded` ones."""
    parser = argparse.ArgumentParser(
        prog="cribengine", description="Score, play and teach cribbage."
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary}.")
        if name in loaded:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and give its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # On Windows a pipe's own encoding has no suits.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = make_parser(words[:1])
    args = parser.parse_args(words)
    if args.version:
        from importlib.metadata import version

        print("cribengine", version("cribengine"))
        return 0
    if args.command is None:
        parser.print_help(sys.stderr)
        return BAD_INPUT
    return _run(args)


def _run(args: argparse.Namespace) -> int:
    try:
        status: int = args.run(args) or 0
        sys.stdout.flush()
    except CribbageError as error:
        print(f"cribengine: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        # The reader has gone, as with `| head`; keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"cribengine: {place}{error.strerror or error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
