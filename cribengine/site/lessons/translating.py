"""A lesson's translation, which gives the words and may leave all else to the original."""

from collections.abc import Iterator
from typing import Any

from cribengine.site.translating.sources import LESSON_WORDS

Keys = tuple[str | int, ...]
_WORDS = (*LESSON_WORDS, "rules")
_MAY_STAY = ("section",)  # it takes the name that other lessons give it
_LISTS = ("steps", "choices")


def faults(words: Any, original: Any, keys: Keys = ()) -> Iterator[tuple[str, Keys]]:
    """Where a translation does not fit its original, part for part."""
    if not isinstance(words, dict):
        yield "this should be lines of name: value", keys
        return
    if "id" in words and words["id"] != original.get("id", words["id"]):
        yield f"id: this should be {original['id']}", (*keys, "id")
        return
    for key, value in original.items():
        if not (_holds_words(key, value) or "rules" in keys):
            continue
        if not words.get(key):
            if value and key not in _MAY_STAY:
                yield f"{key} is missing. Add a line that starts {key}:", keys
        elif key == "rules":
            yield from faults(words[key], value, (*keys, key))
        elif key in _LISTS:
            yield from _list_faults(words[key], value, (*keys, key))


def _list_faults(words: Any, original: list[Any], keys: Keys) -> Iterator[tuple[str, Keys]]:
    if not isinstance(words, list) or len(words) != len(original):
        yield f"{keys[-1]}: there should be {len(original)}, in the same order", keys
        return
    for index, pair in enumerate(zip(words, original, strict=True)):
        yield from faults(*pair, (*keys, index))


def _holds_words(key: str, value: Any) -> bool:
    """The `choices` of a starter are cards."""
    parts = key in _LISTS and isinstance(value, list) and all(isinstance(it, dict) for it in value)
    return parts or key in _WORDS


def laid_over(words: dict[str, Any], original: dict[str, Any]) -> dict[str, Any]:
    """The whole lesson, from a translation that has no `faults`."""
    whole = original | words
    for key in _LISTS:
        if key in original and _holds_words(key, original[key]):
            whole[key] = [laid_over(*pair) for pair in zip(words[key], original[key], strict=True)]
    return whole


def differences(whole: Any, original: Any, keys: Keys = ()) -> Iterator[Keys]:
    """Where two checked lessons differ in more than their words."""
    if isinstance(whole, dict) and isinstance(original, dict):
        for key in whole:
            if key not in _WORDS:
                yield from differences(whole[key], original.get(key), (*keys, key))
    elif keys[-1] in (*_LISTS, "deals") and isinstance(whole, list) and len(whole) == len(original):
        for index, pair in enumerate(zip(whole, original, strict=True)):
            yield from differences(*pair, (*keys, index))
    elif whole != original:
        yield keys
