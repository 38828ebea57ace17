"""Examples on someone else's page: which kinds may be framed, and the address of each screen.

A frame's address is a fence, `?widget=KIND&OPTION=VALUE`. No kind here stores anything or reaches
the network, which is what makes it safe to take one from a stranger.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import rank_label, to_codes, typed_codes
from cribengine.rules.errors import CribbageError, quoted, unknown
from cribengine.rules.notation.languages import readings
from cribengine.widgets.core.addresses import query_of
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.kinds import KINDS

if TYPE_CHECKING:  # a kind is imported only when a page uses it
    from cribengine.widgets.advice.chances import Chances
    from cribengine.widgets.advice.decision import Decision
    from cribengine.widgets.advice.discard import Analyser
    from cribengine.widgets.advice.heatmap import HeatMap
    from cribengine.widgets.advice.lay import WhatToPlay
    from cribengine.widgets.board.board import Board
    from cribengine.widgets.board.finish import Finish
    from cribengine.widgets.cards.editable import Editable
    from cribengine.widgets.dealing.deal import Dealing
    from cribengine.widgets.play.pegging import Pegging
    from cribengine.widgets.show.score import Scorer
    from cribengine.widgets.show.show import Show
    from cribengine.widgets.show.totals import Totals

LONGEST_VALUE = 500
Changed = dict[str, object]  # the options that taps can change; None or "" takes one out


def _flag(flag: bool | None, usual: bool | None = False) -> str | None:
    return None if flag in (usual, None) else str(flag).lower()


def _words(items: Sequence[object]) -> str:
    return " ".join(map(str, items))


def _cards(w: Editable) -> Changed:
    return {"cards": typed_codes(w.cards)}


def _hand(w: Show | Totals) -> Changed:
    return _cards(w) | {"crib": _flag(w.crib)}


def _scorer(w: Scorer) -> Changed:
    return _typed_hand(w) | {"way": "seven-card" if w.seven_card else None}


def _typed_hand(w: Scorer) -> Changed:
    if not w.whole:
        return {"cards": None, "crib": _flag(w.crib)}
    typed = w.counted.typed
    if w.answers or w.claims or w.faces:
        return {"cards": str(typed._replace(called="crib" if w.crib else "")), "crib": None}
    return _hand(w)


def _standing(w: Analyser | WhatToPlay) -> Changed:
    return {"scores": _words(w.standing.scores), "skunks": _flag(w.standing.skunks)}


def _discard(w: Analyser) -> Changed:
    cards = _cards(w) if w.whole else {"cards": None}
    opponent = w.opponent if w.opponent == "random" else None
    return cards | {"dealer": _flag(w.dealer, True), "opponent": opponent} | _standing(w)


def _lay(w: WhatToPlay) -> Changed:
    if not w.position:
        return dict.fromkeys(w.OPTIONS)
    boxes = {box: readings(w.text(box))[-1] for box in ("hand", "played", "starter", "discards")}
    return {**boxes, "dealer": _flag(w.dealt, None), **_standing(w)}


def _decision(w: Decision) -> Changed:
    hand, rest = w.cards[: w.in_hand], w.cards[w.in_hand :]
    return {"cards": to_codes(hand), "played": to_codes(rest[:-1]), "starter": to_codes(rest[-1:])}


def _deal(w: Dealing) -> Changed:
    thrown = to_codes(w.thrown) if w.ready else None
    return _cards(w) | {"dealer": _flag(w.dealer, True), "throw": thrown}


def _pegging(w: Pegging) -> Changed:
    laid = sum(move != w.GO for move in w.moves)
    if w.script and w.script[: len(w.moves)] == w.moves:
        return {"laid": None if w.moves == w.script else laid}
    words = ("go" if move == w.GO else w.cards[move] for move in w.to_the_end)
    return {"cards": _words([*words]), "laid": laid}


def _board(w: Board) -> Changed:
    turns: list[int] = []
    for side, points in w.pegged:
        turns += [points] if len(turns) % 2 == side else [0, points]
    return {"points": _words(turns)}


def _finish(w: Finish) -> Changed:
    hands = {name: to_codes(w.four(nth)) for nth, name in enumerate(("yours", "theirs", "crib"))}
    return {**hands, "starter": w.cards[-1], "needs": _words(w.needs), "dealer": _flag(w.dealer)}


def _chances(w: Chances) -> Changed:
    return {"needs": _words([w.page.house.target - score for score in w.scores])}


def _heatmap(w: HeatMap) -> Changed:
    return {
        "cards": _words([rank_label(w.first), rank_label(w.second)]),
        "dealer": _flag(w.dealer, True),
    }


class Framed(NamedTuple):
    title: Message  # the frame's, for a screen reader
    changed: Callable[[Any], Changed]
    page: str = ""  # the tool that opens at its `own_address`


FRAMED = {
    "board": Framed(Message("Cribbage: the board"), _board),
    "chances": Framed(Message("Cribbage: the chance of winning"), _chances),
    "count": Framed(Message("Cribbage: count it yourself"), _hand),
    "cut": Framed(Message("Cribbage: the cut for deal"), _cards),
    "deal": Framed(Message("Cribbage: the deal and the crib"), _deal),
    "decision": Framed(Message("Cribbage: what would you do?"), _decision),
    "discard": Framed(Message("Cribbage: what to throw"), _discard, "discard/"),
    "dispute": Framed(
        Message("Cribbage: a play, settled"),
        lambda w: {"cards": readings(w.text)[-1]} | w.chosen,
        "settle/",
    ),
    "finish": Framed(Message("Cribbage: a close finish"), _finish),
    "heatmap": Framed(Message("Cribbage: the average crib for each discard"), _heatmap),
    "impossible": Framed(Message("Cribbage: totals that no hand makes"), _cards),
    "lay": Framed(Message("Cribbage: what to play"), _lay, "what-to-play/"),
    "match": Framed(Message("Cribbage: skunks and match points"), lambda w: {"loser": w.loser}),
    "pegging": Framed(Message("Cribbage: the play"), _pegging),
    "perfect": Framed(Message("Cribbage: the perfect hand"), _cards),
    "score": Framed(Message("Cribbage: score a hand"), _scorer, "score/"),
    "show": Framed(Message("Cribbage: a hand, counted"), _hand),
    "starter": Framed(Message("Cribbage: the starter"), _cards),
    "totals": Framed(Message("Cribbage: how often each total comes"), _hand),
    "values": Framed(Message("Cribbage: the values of the cards"), _cards),
    "way": Framed(
        Message("Cribbage: one deal, step by step"), lambda w: _cards(w) | {"moves": w.moves}
    ),
}


def frame_query(name: str, widget: Widget) -> str:
    """The ending of the address at which `embed/` shows what this example shows now."""
    options = widget.page.options
    written = {key: options.text(key) for key in widget.OPTIONS if key in options}
    return query_of(widget=name, **written | FRAMED[name].changed(widget))


def options_in(address: Sequence[Sequence[str]]) -> dict[str, str]:
    """A fence's options from the names and values in a frame's address, as text and no more."""
    options: dict[str, str] = {}
    for written, value in address:
        name = written.strip().lower()
        if name in options:
            raise CribbageError(gettext("The option %(name)s is given twice.", name=quoted(name)))
        if len(value) > LONGEST_VALUE:
            raise CribbageError(
                gettext(
                    "The option %(name)s is too long: the limit is %(most)s letters.",
                    name=quoted(name),
                    most=LONGEST_VALUE,
                )
            )
        options[name] = value.strip()
    _check_kind(options.get("widget", "").lower())
    return options


def _check_kind(name: str) -> None:
    if not name:
        raise CribbageError(
            gettext(
                "The address does not say which example to show. "
                "It should end like this: %(ending)s",
                ending=query_of(widget="show", cards="7C 8H 8S KD 9D"),
            )
        )
    if name in KINDS and name not in FRAMED:
        raise CribbageError(
            gettext(
                "%(name)s cannot be shown in a frame: it needs a page of its own. "
                "These can: %(kinds)s.",
                name=quoted(name),
                kinds=", ".join(FRAMED),
            )
        )
    if name not in FRAMED:
        raise unknown("widget", name, FRAMED)


def link_back(name: str, widget: Widget, left_out: Sequence[str]) -> str:
    """The tool's own page with the same cards, or else the site's home."""
    page = FRAMED[name].page
    return widget.link(page + (widget.own_address() or "") if page and page not in left_out else "")
