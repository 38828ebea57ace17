"""Cards typed in another language, which is put into the reader's English on its way in.

A language's module has `readings(text, linked)`, which gives each English text that was perhaps
meant, and `written(text)`, which puts the engine's own text into the language. It travels in that
language's pack. What was typed is kept with its readings, as one text that means the same on any
page: `5 V D␟fr␟5 J Q`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from itertools import zip_longest
from typing import Any, TypeVar

from cribengine import messages
from cribengine.rules.errors import CribbageError, DraftError
from cribengine.rules.notation.codes import LONGEST_TEXT
from cribengine.rules.notation.picker import CHECK, MOST_OFFERS

APART = "␟"
MOST_READINGS = 8
CARD_BOXES = ("cards", "hand", "play", "played", "starter", "discard", "discards")
Meant = TypeVar("Meant")


def _spoken() -> str:
    about: dict[str, str] = getattr(messages.catalogue, "info", dict)()  # a .mo file's header
    return about.get("language", "en").partition("_")[0]


@cache
def _words(code: str) -> Any:
    try:
        return import_module(f"{__name__}.{code}")
    except ModuleNotFoundError:
        return import_module(f"{__name__}.other")


def _parts(text: str) -> list[str]:
    """What was typed, its language, and its readings."""
    parts = text.split(APART)[: 2 + MOST_READINGS] if isinstance(text, str) else []
    return parts if parts[2:] else [text, "", text]


def heard(text: str, linked: str = "") -> str:
    """Text that was typed, for any page's reader. `linked` is its name, if it is in an address."""
    code = _spoken()
    if code == "en" or APART in text or len(text) > LONGEST_TEXT:
        return text
    found = _words(code).readings(text, linked)
    if found == [text] and (linked or worded(text) == text):
        return text
    return APART.join([text, code, *found])


def all_heard(typed: Mapping[str, str]) -> dict[str, str]:
    """The texts that were typed into a page's boxes, by name."""
    return {box: heard(text) if box in CARD_BOXES else text for box, text in typed.items()}


def readings(text: str) -> list[str]:
    """The English texts that it may mean. The last takes least for granted."""
    return _parts(text)[2:]


def worded(text: str) -> str:
    """A text that the engine wrote, in the page's language, where it reads back the same."""
    code = _spoken()
    return text if code == "en" else str(_words(code).written(text))


def shown(text: str) -> str:
    """What a box that holds this text shows."""
    typed, code, *found = _parts(text)
    return typed if code == _spoken() else worded(found[-1])


def cut_short(text: str, most: int) -> str:
    """The start of a text, and of each of its readings."""
    return APART.join(part[:most] for part in text.split(APART)[: 2 + MOST_READINGS])


def agreed(
    text: str,
    read: Callable[[str], Meant],
    answer: Callable[[Meant], object],
    write: Callable[[Meant], str] = str,
) -> Meant:
    """What a text means, if all its readings are sure and have one `answer`. Otherwise a draft."""
    texts = readings(text)
    if len(texts) == 1:
        return read(texts[0])
    sure, faults = [], []
    offers: list[tuple[str, ...]] = []
    for each in texts:
        try:
            sure.append(read(each))
            offers.append((write(sure[-1]),))
        except DraftError as draft:
            offers.append(draft.offers)
        except CribbageError as fault:
            faults.append(fault)
    if len(sure) == len(texts) and len({*map(answer, sure)}) == 1:
        return sure[-1]
    if not offers:
        raise faults[0]
    best = dict.fromkeys(offer for each in zip_longest(*offers) for offer in each if offer)
    raise DraftError(CHECK(), [*best][:MOST_OFFERS])
