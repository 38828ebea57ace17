"""Records on their way in and out of a page. Links load zlib, so only when one is used."""

import json
from collections.abc import Sequence
from dataclasses import replace

from cribengine.messages import Message, gettext
from cribengine.rules.errors import CribbageError
from cribengine.rules.record import Record
from cribengine.rules.ruleset import Rules
from cribengine.teaching.speech.cast import Cast
from cribengine.widgets.core.page import Page
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.game.sitting import Sitting

_WAYS = {
    "two": Message("Two players"),
    "three": Message("Three players"),
    "four": Message("Four players"),
    "five": Message("Five players"),
    "six": Message("Six players"),
    "five-card": Message("Two players, five-card"),
    "seven-card": Message("Two players, seven-card"),
    "captain": Message("Captain’s cribbage"),
}


def may_be_shown(sitting: Sitting) -> Record:
    """All of a finished game. Of any other, only the deals that have been counted, perhaps none.

    The game's number is left out too, since it gives away the cards in play and those to come.
    """
    record, phase = sitting.record, sitting.game.phase
    if phase == "over":
        return record
    return replace(
        record, number=None, deals=record.deals if phase == "deal" else record.deals[:-1]
    )


def packed(record: Record) -> str:
    """A record as a link carries it."""
    from cribengine.rules.record_link import to_link

    return to_link(record)


def unpacked(text: str) -> Record:
    """The inverse of `packed`."""
    from cribengine.rules.record_link import from_link

    return from_link(text)


def linked_record(page: Page) -> Record:
    """The record in a page's address."""
    return unpacked(page.query["record"])


def unopened(error: CribbageError, *, linked: bool) -> str:
    """Why the game in a link, or else the one on the device, cannot be shown."""
    if linked:
        return gettext("That link cannot be opened. %(cause)s", cause=error)
    return gettext("Your saved game cannot be opened. %(cause)s", cause=error)


def fragment(record: Record) -> str:
    """The end of an address that shows a record. A fragment is never sent to the host."""
    return f"#record={packed(replace(record, label=None))}"


def comparison(own: str, rival: str) -> str:
    """The same, for two `packed` games on the same cards."""
    return f"#record={own}&rival={rival}"


def record_link(widget: Widget, address: str, record: Record) -> str:
    """A link that carries a record to one of the site's pages; empty where the site has none."""
    return widget.link(address + fragment(record))


def download(page: Page, record: Record) -> None:
    """Offer a record as a file."""
    # Translators: the name of a file.
    stem = gettext("cribbage-game") + ("" if record.number is None else f"-{record.number}")
    page.download(stem, "json", json.dumps(record.to_json(), indent=1, ensure_ascii=False) + "\n")


def scoreline(cast: Cast, scores: Sequence[int]) -> str:
    """Ann 60, Bo 45. Where the targets differ, each score is given with its own."""
    rules, sides = cast.rules, zip(cast.sides, scores, cast.rules.targets, strict=True)
    if len(set(rules.targets)) == 1:
        return ", ".join(f"{side} {score}" for side, score, _ in sides)
    return ", ".join(
        gettext("%(name)s %(score)s of %(target)s", name=side, score=score, target=target)
        for side, score, target in sides
    )


def own_first(scores: Sequence[int], side: int) -> str:
    """121–97, starting from one side's."""
    return "–".join(map(str, (*scores[side:], *scores[:side])))


def summary(rules: Rules) -> str:
    """A rule set in a line: a list of labels."""
    labels = [_WAYS[rules.way]()]
    if rules.avoids_points:
        labels.append(gettext("lowball"))
    first, last = rules.targets[0], rules.targets[-1]
    if first == last:
        labels.append(gettext("to %(target)s", target=first))
    else:
        labels.append(gettext("%(first)s against %(last)s", first=first, last=last))
    if rules.muggins:
        labels.append(gettext("with muggins"))
    elif rules.self_count:
        labels.append(gettext("counting your own"))
    if rules.stinkhole:
        labels.append(gettext("with the stinkhole"))
    if rules.match_to and rules.sides_change:
        labels.append(gettext("with each captain once"))
    elif rules.match_to:
        labels.append(gettext("in a match to %(points)s", points=rules.match_to))
    return ", ".join(labels) + "."
