"""The style of play, guided or brisk. It is the reader's own, and no part of any game."""

import json

from cribengine.rules.errors import CribbageError
from cribengine.rules.record import check_format, read_json
from cribengine.widgets.core.actions import one_of
from cribengine.widgets.core.store import Store

FORMAT = 1
GUIDED, BRISK = "guided", "brisk"
a_style = one_of("style of play", (GUIDED, BRISK))


def _read_style(text: str) -> str:
    data = read_json(text, "style of play")
    if isinstance(data, dict):
        check_format(data, FORMAT, "style of play")
        if isinstance(data.get("style"), str):
            return a_style(data["style"])
    raise CribbageError("It names no style.")


def write_style(style: str) -> str:
    """A style as it is stored."""
    return json.dumps({"format": FORMAT, "style": style})


STYLE = Store("game-style", "style of play", _read_style)
