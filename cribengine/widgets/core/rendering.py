"""The one Jinja environment. It escapes everything, so what people type stays text."""

import re
import sys
from collections.abc import MutableMapping
from functools import cache
from typing import Any

from jinja2 import BaseLoader, Environment, ModuleLoader, PackageLoader, StrictUndefined
from markupsafe import Markup

from cribengine.rules import card_names, cards, figures
from cribengine.rules.notation.languages import shown
from cribengine.teaching.speech import spoken
from cribengine.widgets.core import tally
from cribengine.widgets.core.card_art import card_face, card_name, mini_cards, suit_icon
from cribengine.widgets.core.pegboard import peg_board, peg_icon
from cribengine.widgets.core.remembering import remembered
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.core.wording import WORDING

_ACTION = re.compile(r'\sdata-(?:do|then)="([^"]*)"')


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's own is a ChainMap, which every import in a template walks through slowly."""
        return {**self.globals, **(d or {})}

    def preprocess(self, source: str, name: str | None = None, filename: str | None = None) -> str:
        """A template's indentation is for whoever reads it, and is not sent to the browser."""
        return super().preprocess(re.sub("(?m)^ +", "", source), name, filename)


def _loader() -> BaseLoader:
    """The browser is sent the templates already turned into modules."""
    if sys.platform == "emscripten":
        return ModuleLoader(f"{__file__.rpartition('/core/')[0]}/templates")
    return PackageLoader("cribengine", "widgets")


@cache
def environment() -> Environment:
    """The templates, and the few helpers they all share."""
    jinja = _Environment(
        loader=_loader(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    if sys.platform != "emscripten":  # only compiling needs it
        jinja.add_extension("jinja2.ext.i18n")
        vars(jinja)["newstyle_gettext"] = jinja.policies["ext.i18n.trimmed"] = True
    jinja.filters.update(sentence=spoken.sentence, points=spoken.points_text, listed=spoken.listed)
    jinja.globals.update(
        in_box=shown,
        card_face=card_face,
        card_name=card_name,
        mini_cards=mini_cards,
        suit_icon=suit_icon,
        peg_board=peg_board,
        peg_icon=peg_icon,
        per_cent=figures.per_cent,
        thousands=figures.thousands,
        run_note=spoken.run_note,
        labelled=spoken.labelled,
        name_of=spoken.name_of,
        rank_label=cards.rank_label,
        rank_name=card_names.rank_name,
        suit_name=card_names.suit_name,
        SUITS=cards.SUITS,
        remembered=remembered,
        rarity=tally.rarity,
        tally_rows=tally.tally_rows,
        tally_in_brief=tally.tally_in_brief,
        **WORDING,
    )
    return jinja


def draw(widget: Widget) -> Markup:
    """A widget's HTML. A message that its template does not place itself goes at the end."""
    beside = type(widget).__module__.removeprefix("cribengine.widgets.").replace(".", "/")
    template = "core/confirm" if widget.pending else beside
    html = environment().get_template(f"{template}.html").render(w=widget)
    if undeclared := set(_ACTION.findall(html)) - widget.ACTIONS.keys():
        raise LookupError(f"{template}.html names {sorted(undeclared)}, which are not declared.")
    if (widget.problem or widget.notice) and "data-message" not in html:
        html += str(vars(environment().get_template("core/ui.html").module)["problem"](widget))
    return Markup(html)
