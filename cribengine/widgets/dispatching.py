"""The two ways in: a fence at build time, and an action in the browser."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from cribengine.rules.errors import CribbageError, quoted, unknown
from cribengine.rules.ruleset import Rules
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.rendering import draw, environment
from cribengine.widgets.core.widget import Page, Widget
from cribengine.widgets.kinds import kind

COMMON_OPTIONS = {
    "widget": "The kind of example.",
    "caption": "A line of text under the example.",
    "expect": "What the engine must make of the example. The build fails if it does not.",
}
_FROM_BROWSER = ("query", "form", "stored", "can_save", "today", "seed")


class Reply(NamedTuple):
    """What an action comes to."""

    state: dict[str, Any]
    html: str
    announcement: str
    effects: dict[str, Any]


def render_example(options: Mapping[str, Any], *, house: Rules, root: str | None, uid: str) -> str:
    """A fence as finished HTML, carrying the state that makes it live."""
    written = Options(options)
    if "widget" not in written:
        raise CribbageError("An example must say its kind, as in “widget: show”.")
    name = written.text("widget").lower()
    known = COMMON_OPTIONS | kind(name).OPTIONS
    for key in options:
        if key not in known:
            raise unknown("option", key, known)
    widget = kind(name)(Page(house, root, uid, written))
    widget.setup(written)
    if "expect" in written:
        _check(written.text("expect"), widget.result())
    state = {"house": house.to_json(), "root": root, "uid": uid, "options": dict(options)}
    figure = environment().get_template("core/figure.html")
    return figure.render(
        w=widget,
        name=name,
        body=draw(widget),
        caption=written.text("caption"),
        state=json.dumps(state | {"now": widget.state()}, separators=(",", ":")),
    )


def _check(expected: str, result: object) -> None:
    found = " ".join(map(str, result)) if isinstance(result, list | tuple) else str(result)
    if expected.replace(",", " ").lower().split() != found.replace(",", " ").lower().split():
        message = f"The example expects {quoted(expected)}, but the engine makes it {found}."
        raise CribbageError(message, key="expect")


def dispatch(widget: str, state: Mapping[str, Any], action: Mapping[str, Any]) -> Reply:
    """Apply an action, `{"do": "lay", "value": "5H"}` with what the browser knows, and redraw."""
    given = json.dumps([state, action])
    live = _revive(widget, given)
    try:
        handler = getattr(live, f"on_{action['do']}".replace("-", "_"), None)
        if handler is None:
            raise CribbageError(f"This example cannot {quoted(action['do'])}.")
        handler(action.get("value", ""))
        html = draw(live)
    except CribbageError as error:
        live = _revive(widget, given)
        live.problem = str(error)
        html = draw(live)
    said = live.problem or live.announcement()
    effects = live.page.effects | ({"refused": True} if live.problem else {})
    return Reply({**state, "now": live.state()}, html, said, effects)


def _revive(widget: str, given: str) -> Widget:
    """A widget made from its own copy of the state, so that a failed action changes nothing."""
    state, action = json.loads(given)
    browser = {key: action[key] for key in _FROM_BROWSER if key in action}
    house, options = Rules.from_json(state["house"]), Options(state["options"])
    return kind(widget)(
        Page(house, state["root"], state["uid"], options, **browser), **state["now"]
    )


def dispatch_json(request: str) -> str:
    """`dispatch` for the worker: JSON in, JSON out."""
    return json.dumps(dispatch(**json.loads(request))._asdict())
