"""The history as files: with the course's progress, to move it; and as a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.figures import decimal_mark
from cribengine.rules.stored import read_json
from cribengine.teaching.history.entry import Entry, entry_from
from cribengine.teaching.practice.progress import Progress, is_id, progress_from

LONGEST_BACKUP = 6_000_000  # more than a browser stores
_MONTHS = "jan|feb|fév|mar|apr|avr|may|mai|jun|jul|jui|aug|aoû|sep|oct|nov|dec|déc"
_NOT_TEXT = f"true|false|vrai|faux|({_MONTHS}).*[0-9].*"
# Where a spreadsheet that parts cells by semicolons or tabs would begin one, quotes or no quotes.
_ANOTHER_CELL = re.compile(r"(?<=[;\t\r\n])(?! *[^\W\d_])")


class Backup(NamedTuple):
    """A progress file, with or without `games`."""

    progress: Progress
    games: Mapping[str, Entry]

    def write(self) -> str:
        games = {name: entry.to_json() for name, entry in self.games.items()}
        data = json.loads(self.progress.write()) | ({"games": games} if games else {})
        return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def read_backup(text: str) -> Backup:
    """The inverse of `Backup.write`. One bad game refuses the whole."""
    data = read_json(text, gettext("progress file"), LONGEST_BACKUP)
    if isinstance(data, dict) and "deals" in data:
        raise CribbageError(
            gettext("That file is a single game. Open it where you play, or review, a game.")
        )
    progress, written, games = progress_from(data), data.get("games", {}), {}
    if not isinstance(written, dict) or not all(map(is_id, written)):
        raise CribbageError(gettext("This file is damaged: its “games” cannot be read."))
    for name, game in written.items():
        try:
            games[name] = entry_from(game)
        except CribbageError as error:
            raise CribbageError(
                gettext(
                    "The file’s game %(name)s is no good. %(cause)s", name=quoted(name), cause=error
                )
            ) from None
    return Backup(progress, games)


class _Decimal(float):
    """Still a number to `csv`, which would put text in quotes."""

    def __str__(self) -> str:
        return repr(self).replace(".", decimal_mark())


def spreadsheet(rows: Iterable[Sequence[object]]) -> str:
    """CSV, with the mark by which Excel knows UTF-8.

    Where a comma is the decimal mark, a spreadsheet expects semicolons between its cells.
    """
    text = io.StringIO()
    between = ";" if decimal_mark() == "," else ","
    sheet = csv.writer(text, delimiter=between, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerows([_Decimal(it) if isinstance(it, float) else it for it in row] for row in rows)
    return "\ufeff" + text.getvalue()


def as_text(name: str) -> str:
    """A name that no spreadsheet takes for a formula, a number or a date, whole or in part."""
    name = _ANOTHER_CELL.sub("'", name)
    plain = name[:1].isalpha() and not re.fullmatch(_NOT_TEXT, name.lower())
    return name if plain else f"'{name}"
