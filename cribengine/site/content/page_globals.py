"""The names and filters that a page's Jinja may use. Figures from the engine come in here."""

from collections.abc import Callable
from typing import Any

from cribengine.rules import figures
from cribengine.site.content import card_figures, manual
from cribengine.site.content.chart import chart
from cribengine.site.content.glossary import glossary
from cribengine.site.content.house import Difference, differences, own_rules
from cribengine.site.content.strategy_figures import StrategyFigures
from cribengine.site.languages.codes import base_of
from cribengine.site.languages.prose import as_marked, plain
from cribengine.site.source.settings import Site
from cribengine.teaching.nights.night import play_offs
from cribengine.widgets.game.way import rules_of_way


def _as_markdown(difference: Difference) -> Difference:
    """Its words are a translator's, and may add no markup."""
    worded = Difference(*map(plain, difference))
    return worded._replace(page=difference.page, anchor=difference.anchor)


def decimal(number: float, places: int = 2) -> str:
    """4.77, or 4,77."""
    return plain(figures.plain(number, places))


FILTERS: dict[str, Callable[..., Any]] = {
    "plain": plain,
    "commas": lambda number: plain(figures.thousands(number)),
    "decimal": decimal,
    **card_figures.FILTERS,
}


def page_globals(site: Site) -> dict[str, Any]:
    """What is in scope on every page. Anything slow is a function, so only its users pay."""
    return {
        "_": as_marked,
        "chart": chart,
        "glossary": lambda: glossary(site.house, site.language),
        "house": site.house,
        "house_differences": lambda: list(map(_as_markdown, differences(site.house))),
        "languages": [base_of(code) for code in site.languages],
        "on_screen": True,  # False while the booklet reads a page
        "own_rules": lambda: own_rules(site.own_rules),
        "play_offs": play_offs,
        "relay": site.relay,
        "rules_of_way": lambda way: rules_of_way(way, site.house),
        "site_name": plain(site.name),
        **card_figures.names(site.house),
        **manual.NAMES,
        "strategy": StrategyFigures(site.house),
    }
