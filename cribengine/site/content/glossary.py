"""The words of the game, read from `glossary.yml` and filled in with the house rules."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import jinja2
import yaml

from cribengine.rules.cards import from_codes
from cribengine.rules.ruleset import Rules
from cribengine.rules.show import find_combinations

PAGE = "reference/glossary.md"


@dataclass(frozen=True)
class Term:
    """One entry. `glossary.yml` describes the fields."""

    name: str
    meaning: str
    see: str
    also: tuple[str, ...] = ()
    spot: str = ""

    @property
    def anchor(self) -> str:
        """Its heading on the glossary's page."""
        return self.name.lower().replace(" ", "-")

    @property
    def page(self) -> str:
        """The page that explains it in full."""
        return self.see.partition("#")[0]


def _worth(hand: str, starter: str = "") -> int:
    turned = from_codes(starter)[0] if starter else None
    return sum(found.points for found in find_combinations(from_codes(hand), turned))


@cache
def glossary(house: Rules) -> tuple[Term, ...]:
    """Every term, in alphabetical order."""
    entries = yaml.safe_load(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8"))
    for entry in entries:
        template = jinja2.Template(entry["meaning"], undefined=jinja2.StrictUndefined)
        entry["meaning"] = template.render(house=house, worth=_worth)
        entry["also"] = tuple(map(str, entry.get("also", ())))
    return tuple(sorted((Term(**entry) for entry in entries), key=lambda term: term.name))
