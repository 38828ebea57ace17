"""Lists of plain words that a language may give in its `.po` files, for the search and glossary."""

import re
from dataclasses import dataclass

from cribengine.site.languages.language import Language

_FILE = "search.yml"  # only a context: these lists have no English to translate


@dataclass(frozen=True)
class WordList:
    """It is written afresh, so its entry names it: tuning the English leaves it as it is."""

    file: str
    title: str
    note: str  # for the translator

    def of(self, language: Language) -> str:
        """What the language gives, which may be nothing."""
        words = language.words(self.file, self.title)
        return "" if words == self.title else words


def items(text: str, marks: str = ",;，、；،") -> tuple[str, ...]:
    """The parts of a list, however it is spaced."""
    return tuple(filter(None, map(str.strip, re.split(f"[{marks}]", text))))


def _groups(text: str) -> list[tuple[str, ...]]:
    return [group for group in map(items, items(text, ";；")) if group]


# By the names that `search-listed.js` knows them by.
_LISTS = {
    "small": WordList(
        _FILE,
        "Small words",
        "Words and phrases that say nothing about what is wanted, parted by commas: the, is, "
        "please, my husband. In all these lists, capitals and accents make no difference.",
    ),
    "endings": WordList(
        _FILE,
        "Endings",
        "Parted by commas: s, ed, ing. The longest that leaves three letters is taken off a word.",
    ),
    "whole": WordList(
        _FILE,
        "Words that keep their ending",
        "Those that would be taken for another word without it, parted by commas: evening, news.",
    ),
    "game": WordList(
        _FILE,
        "Words that ask about the game itself",
        "They count only when nothing else is asked. The game's name comes first: cribbage, rules.",
    ),
    "everyday": WordList(
        _FILE,
        "Terms that are also everyday words",
        "They count for less than the game's other terms. Parted by commas: play, count, points.",
    ),
}
_GROUPS = {
    "synonyms": WordList(
        _FILE,
        "Synonyms and numbers",
        "Groups parted by semicolons. In each, the site's word, then other words or phrases for "
        "it: discard, throw, get rid of; 31, thirty-one.",
    ),
    "sounds": WordList(
        _FILE,
        "Letters that sound alike",
        "To forgive spelling by ear. Groups parted by semicolons: f, ph; k, ck, c.",
    ),
    "cards": WordList(
        _FILE,
        "Words in a query that holds cards",
        "Only for a language in which cards can be typed. Groups parted by semicolons, each an "
        "English word and then yours for it: the ranks, their letters, the suits, and, of, pair, "
        "cut, crib, go, played, points, cards, players, for, fifteen, run.",
    ),
}
FOR_THE_SEARCH = (*_LISTS.values(), *_GROUPS.values())


def for_the_search(language: Language) -> dict[str, object] | None:
    """How to read a language's words. With none of its own, they are read as English is."""
    lists: dict[str, object] = {name: items(it.of(language)) for name, it in _LISTS.items()}
    lists |= {name: _groups(it.of(language)) for name, it in _GROUPS.items()}
    return lists if any(lists.values()) else None
