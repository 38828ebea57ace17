"""Cards and counts for a page's own sentences, drawn and worked out by the engine."""

import json
import re
from collections.abc import Callable, Iterable
from html import unescape
from inspect import getsource
from typing import Any

from cribengine.rules import cards as cards_module
from cribengine.rules import census, show
from cribengine.rules.cards import Card, typed_codes
from cribengine.rules.figures import plain
from cribengine.rules.notation import parse_cards, read_hand
from cribengine.rules.ruleset import STANDARD, Rules
from cribengine.site.content.paper_board import paper_board
from cribengine.site.languages import prose
from cribengine.site.runtime.cache import cached, digest
from cribengine.strategy.cribs import crib_table
from cribengine.teaching.counting.rare_hands import odds_of
from cribengine.widgets.core.card_art import mini_cards
from cribengine.widgets.core.rendering import environment
from cribengine.widgets.show.perfect import perfect_hand
from cribengine.widgets.show.totals import counted_once


def cards(text: str) -> str:
    """`{{ "5H JS" | cards }}`: small cards in a line of text."""
    return drawn(parse_cards(text))


def drawn(shown: Iterable[Card]) -> str:
    """Small cards for Markdown, which looks for its marks even in a card's translated name."""
    html = str(mini_cards(shown))
    return re.sub('(?<=aria-label=")[^"]*', lambda name: prose.plain(unescape(name[0])), html)


def total(text: str, crib: bool = False) -> int:
    """`{{ "7 8 8 9 K" | total }}`: what a hand with its starter last is worth."""
    typed = read_hand(text)
    return show.score_hand(typed.hand, typed.starter, crib).total


def average_crib(text: str, own: bool) -> str:
    """The average crib with two cards thrown into it, to one decimal place."""

    low, high = sorted(card.rank for card in parse_cards(text))
    return prose.plain(plain(crib_table(own)[low, high], 1))


def seven_card_totals() -> dict[str, Any]:
    """The `best` total of six cards, its `ranks`, and the totals below it that are `impossible`."""

    def count() -> bytes:
        rules = STANDARD.varied(seven_card=True)
        counts = census.census(rules=rules)
        ranks = max(census.rank_sets(rules.kept + 1), key=show.rank_points)
        best = max(total for total, hands in enumerate(counts) if hands)
        found = {
            "best": best,
            "ranks": typed_codes([Card(rank) for rank in ranks]),
            "impossible": [total for total in range(best) if not counts[total]],
        }
        return json.dumps(found).encode()

    key = digest(getsource(count), *map(getsource, (cards_module, show, census)))
    totals: dict[str, Any] = json.loads(cached("totals", key, count))
    return totals


def table_top(house: Rules) -> str:
    """The home page's picture: a 29 fanned out beside a game in progress."""
    template = environment().get_template("core/table_top.html")
    return template.render(cards=perfect_hand("H"), target=house.target).replace("\n", "")


FILTERS: dict[str, Callable[..., Any]] = {
    "cards": cards,
    "total": total,
    "average_crib": average_crib,
}


def names(house: Rules) -> dict[str, Any]:
    """What the rules pages may call."""
    return {
        "hand_totals": counted_once,
        "seven_card_totals": seven_card_totals,
        "odds_of": odds_of,
        "table_top": lambda: table_top(house),
        "paper_board": lambda: paper_board(house),
    }
