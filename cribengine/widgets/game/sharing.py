"""Records on their way in and out of a page. Links load zlib, so only when one is used."""

import json

from cribengine.rules.record import Record
from cribengine.rules.ruleset import Rules
from cribengine.teaching.spoken import number_word, sentence
from cribengine.widgets.core.page import Page


def linked_record(page: Page) -> Record:
    """The record in a page's address."""
    from cribengine.rules.record_link import from_link

    return from_link(page.query["record"])


def fragment(record: Record) -> str:
    """The end of an address that carries a record. A fragment is never sent to the host."""
    from cribengine.rules.record_link import to_link

    return f"#record={to_link(record)}"


def download(page: Page, record: Record) -> None:
    """Offer a record as a file."""
    name = "cribbage-game" + ("" if record.number is None else f"-{record.number}")
    page.download(f"{name}.json", json.dumps(record.to_json(), indent=1, ensure_ascii=False) + "\n")


def summary(rules: Rules) -> str:
    """A rule set in a line."""
    parts = {
        f"{number_word(rules.players)} players": True,
        "five-card": rules.five_card,
        "lowball": rules.lowball,
        f"to {rules.target}": True,
        "with muggins": rules.muggins,
        "counting your own": rules.self_count and not rules.muggins,
        "with the stinkhole": rules.stinkhole,
        f"in a match to {rules.match_to}": rules.match_to,
    }
    return sentence(", ".join(part for part, applies in parts.items() if applies)) + "."
