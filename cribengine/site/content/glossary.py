"""The words of the game, read from `glossary.yml` and filled in with the house rules."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

from cribengine.messages import gettext
from cribengine.rules.cards import from_codes
from cribengine.rules.ruleset import Rules
from cribengine.rules.show import find_combinations
from cribengine.site.content.word_lists import WordList, items
from cribengine.site.languages.language import ENGLISH, SOURCE, Language

PAGE = "reference/glossary.md"
FILE = "glossary.yml"
ALPHABET = WordList(
    FILE,
    "The alphabet",
    "Its letters in order, parted by commas, if that is more than a to z: …, n, ñ, o, …",
)


@dataclass(frozen=True)
class Term:
    """One entry, in some language. `glossary.yml` describes the fields."""

    name: str
    meaning: str
    see: str
    also: tuple[str, ...]
    spot: tuple[str, ...]
    english: tuple[str, ...]  # its name, then its other names
    is_untranslated: bool  # the meaning is in English, and the site is not

    @property
    def anchor(self) -> str:
        """Its heading on the glossary's page, in every language."""
        return self.english[0].lower().replace(" ", "-")

    @property
    def page(self) -> str:
        """The page that explains it in full."""
        return self.see.partition("#")[0]

    @property
    def in_english(self) -> str:
        """What stands beside its name, unless that is the English one."""
        if self.name == self.english[0]:
            return ""
        # Translators: the English word, beside yours in the glossary.
        return gettext("(“%(english)s”)", english=self.english[0].lower())


@cache
def entries() -> list[dict[str, Any]]:
    """The file as it is written."""
    text = Path(__file__).with_name(FILE).read_text(encoding="utf-8")
    return list(yaml.load(text, yaml.BaseLoader))


def _also(entry: dict[str, Any]) -> WordList:
    note = "Parted by commas. The English has: " + entry.get("also", "none")
    return WordList(FILE, f"Other names for “{entry['name']}”", note)


def _spot(entry: dict[str, Any]) -> WordList:
    note = (
        "Every form that offers the meaning when it is tapped, parted by commas. Words in [ ] must "
        "come before, and are not underlined. The English has: " + entry.get("spot", "none")
    )
    return WordList(FILE, f"Words to underline for “{entry['name']}”", note)


def word_lists(entry: dict[str, Any]) -> list[WordList]:
    """What a language may give for an entry, besides its name and its meaning."""
    return [_also(entry), _spot(entry)]


def _worth(hand: str, starter: str = "") -> int:
    turned = from_codes(starter)[0] if starter else None
    return sum(found.points for found in find_combinations(from_codes(hand), turned))


def _term(entry: dict[str, Any], house: Rules, language: Language) -> Term:
    name, meaning = language.words(FILE, entry["name"]), language.text(FILE, entry["meaning"])
    english_also, english_spot = items(entry.get("also", "")), items(entry.get("spot", ""))
    is_untranslated = meaning == entry["meaning"] and not language.code.startswith(SOURCE)
    keeps_english = is_untranslated or language.code.startswith(SOURCE)
    own_name = (name,) if english_spot and name != entry["name"] else ()
    template = jinja2.Template(meaning, undefined=jinja2.StrictUndefined)
    return Term(
        name,
        template.render(house=house, worth=_worth),
        entry["see"],
        also=items(_also(entry).of(language)) or (english_also if keeps_english else ()),
        spot=items(_spot(entry).of(language)) or (*english_spot, *own_name),
        english=(entry["name"], *english_also),
        is_untranslated=is_untranslated,
    )


def _place(name: str, alphabet: tuple[str, ...]) -> list[tuple[int, str]]:
    """A letter that the alphabet lacks is filed without its accent."""
    places = []
    for letter in re.findall("|".join([*map(re.escape, alphabet[::-1]), "."]), name.lower()):
        spelt = letter.replace("œ", "oe").replace("æ", "ae").casefold()
        bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spelt))
        for part in [letter] if letter in alphabet else bare:
            places.append((alphabet.index(part) if part in alphabet else -1, part))
    return places


@lru_cache(maxsize=16)
def glossary(house: Rules, language: Language = ENGLISH) -> tuple[Term, ...]:
    """Every term, in the order of the language's alphabet."""
    terms = (_term(entry, house, language) for entry in entries())
    alphabet = items(ALPHABET.of(language).lower())
    return tuple(sorted(terms, key=lambda term: _place(term.name, alphabet)))
