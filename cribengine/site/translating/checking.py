"""What a translation must keep of its English, and what it may not add."""

import re
from collections import Counter

from cribengine.site.languages.passages import CODE, EMPHASIS, LINK, VALUE
from cribengine.site.source.mistakes import nearest

_EMPHASISED = re.compile(r"(\*\*?)[^\s*](?:.*?[^\s*])?\1")


def fault_in(translation: str, english: list[str]) -> str | None:
    """What is wrong with one form of a translation. `english` is a singular and any plural."""
    return (
        _wrong_value(translation, english)
        or _wrong_link(translation, english[0])
        or _added_markup(translation, english[0])
    )


def _wrong_value(translation: str, english: list[str]) -> str | None:
    named = [set(VALUE.findall(form)) for form in english]
    # A plural may always show its number, and may put it in words instead.
    number = {"num"} if len(english) > 1 else set()
    known, needed = set().union(*named) | number, set.intersection(*named) - number
    used = VALUE.findall(translation.replace("%%", ""))
    for name in used:
        if name not in known:
            guess = nearest(name, known - set(used), cutoff=0)
            fix = f"Write %({guess})s, as the English does." if guess else "Take it out."
            return f"%({name})s is not in the English. {fix}"
    if stray := re.search(r"%\S*", VALUE.sub("", translation.replace("%%", ""))):
        return f"{stray[0]}: a placeholder is written %(name)s, and a per cent sign %%."
    if lacking := sorted(needed - set(used)):
        return f"%({lacking[0]})s is missing. Keep it as it is in the English."
    return None


def _wrong_link(translation: str, english: str) -> str | None:
    wanted, used = (Counter(n for _, n in LINK.findall(text)) for text in (english, translation))
    for number in wanted - used:
        return f"link {number} is missing. Write [your words]({number}), with no space between."
    for number in used - wanted:
        return f"the English has no further link ({number}). Take it out."
    return None


def _added_markup(translation: str, english: str) -> str | None:
    for mark in Counter(EMPHASIS.findall(translation)) - Counter(EMPHASIS.findall(english)):
        return f"there are more {mark} than in the English. A translation cannot add emphasis."
    unpaired, allowed = (_EMPHASISED.sub("", text).count("*") for text in (translation, english))
    if unpaired > allowed:
        return "put the same * or ** on each side of the words, with no space inside."
    if len(CODE.findall(translation)) > len(CODE.findall(english)):
        return "there are more ` than in the English. For an apostrophe, write ’."
    return None
