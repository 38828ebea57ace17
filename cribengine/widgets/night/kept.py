"""Where club nights are kept, and what their files say."""

from collections.abc import Iterator

from cribengine.messages import gettext, ngettext, pgettext
from cribengine.teaching.history.files import as_text
from cribengine.teaching.nights.book import FORMAT, WHAT, Book, joined, read_book, write_book
from cribengine.teaching.nights.standings import Standing, season, standings
from cribengine.widgets.core.store import Store


def _merge(mine: str, theirs: str) -> str:
    return write_book(joined(read_book(mine), read_book(theirs)))


NIGHTS = Store("nights", WHAT, read_book, FORMAT, _merge)


def additions(before: Book, after: Book) -> list[str]:
    """What a file would add, in sentences."""
    ids = {night.id for night in before}
    had = {id.partition("+")[0] for id in ids}
    changed = [night for night in after if night not in before]
    fuller = sum(night.id in ids for night in changed)
    new = sum(night.id.partition("+")[0] not in had for night in changed)
    copies = len(changed) - fuller - new
    sentences = {
        ngettext("This file adds %(num)s night.", "This file adds %(num)s nights.", new): new,
        ngettext(
            "This file has more results for %(num)s night.",
            "This file has more results for %(num)s nights.",
            fuller,
        ): fuller,
        ngettext(
            "%(num)s night differs from yours. It is added as a copy, left out of the season.",
            "%(num)s nights differ from yours. They are added as copies, left out of the season.",
            copies,
        ): copies,
    }
    return [words for words, count in sentences.items() if count]


def rows(nights: Book) -> Iterator[list[object]]:
    """For a spreadsheet: a season's table, then each of its nights."""
    yield [
        *(
            gettext("Night"),
            pgettext("in the standings", "Place"),
            gettext("Player"),
            gettext("Game points"),
        ),
        *(gettext("Games won"), gettext("Net spread"), gettext("Plus"), gettext("Minus")),
        gettext("Nights"),
    ]
    yield from (_row(gettext("Season"), row) for row in season(nights))
    for night in nights:
        for row in standings(night):
            yield _row(night.day, row._replace(nights=int(night.counted and night.begun > 0)))


def _row(when: str, row: Standing) -> list[object]:
    return [when, row.place, as_text(row.name), *row.card.order, row.card.minus, row.nights]
