"""Mistakes in the files people write, told by file, line and likely fix."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from cribengine.rules.errors import CribbageError


class SourceError(CribbageError):
    """A mistake at a line of a settings file, a page or a lesson."""

    def __init__(self, path: Path | str, line: int, problem: str) -> None:
        super().__init__(f"{shown(path)}:{line}: {problem}")


def shown(path: Path | str) -> str:
    """A path as its owner would type it from the current folder."""
    path = Path(path)
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` is most likely a slip for."""
    spellings = {name.lower(): name for name in known}
    matches = get_close_matches(word.lower(), spellings, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None


def unknown(word: str, known: Iterable[str], kind: str) -> str:
    """Say that `word` is not a known `kind` of thing, and what was probably meant."""
    choices = sorted(known)
    if guess := nearest(word, choices):
        return f"{word}: did you mean {guess}?"
    return f"{word}: there is no such {kind}. Choose from {', '.join(choices)}."


def read_text(path: Path) -> str:
    """A file saved as UTF-8, with or without a byte-order mark and Windows line ends."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        fix = "In your editor choose Save As, and set the encoding to UTF-8."
        raise SourceError(path, line, f"this file is not saved as UTF-8. {fix}") from None


def line_of(text: str, fragment: str) -> int:
    """The first line of `text` that holds `fragment`, or else the first line."""
    return text.count("\n", 0, max(text.find(fragment), 0)) + 1
