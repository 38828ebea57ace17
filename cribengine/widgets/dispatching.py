"""The ways in: a fence at build time, and in the browser an action or a frame's address."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from cribengine.rules.errors import CribbageError, quoted, unknown
from cribengine.rules.notation.languages import all_heard
from cribengine.rules.ruleset import Rules
from cribengine.widgets import framing
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.page import Effects, Page
from cribengine.widgets.core.rendering import draw, environment
from cribengine.widgets.core.widget import MOVED_ON, UnconfirmedError, Widget
from cribengine.widgets.kinds import kind

COMMON_OPTIONS = {
    "widget": "The kind of example.",
    "caption": "A line of text under the example.",
    "expect": "What the engine must make of the example. The build fails if it does not.",
}
FROM_BROWSER = (
    *("address", "query", "stored", "elsewhere", "can_save", "shared", "not_kept", "left_out"),
    *("today", "now", "seed", "secret"),
)

Maker = Callable[[type[Widget], Page, dict[str, Any]], Widget]


class Reply(NamedTuple):
    """What an action comes to."""

    state: dict[str, Any]
    html: str
    announcement: str
    effects: Effects


def set_up_example(
    options: Mapping[str, Any], *, house: Rules, root: str | None, uid: str
) -> Widget:
    """A fence as a widget, checked but not drawn."""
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
    return widget


def render_example(options: Mapping[str, Any], *, house: Rules, root: str | None, uid: str) -> str:
    """A fence as finished HTML, carrying the state that makes it live."""
    return _figure(set_up_example(options, house=house, root=root, uid=uid))


def render_frame(
    address: Sequence[Sequence[str]], house: dict[str, Any], left_out: list[str]
) -> dict[str, str]:
    """What `embed/` shows for the names and values in its address, or why it cannot."""
    try:
        options = framing.options_in(address)
        widget = set_up_example(options, house=Rules.from_json(house), root="../", uid="example")
        widget.page.framed, name = True, _name(widget)
        return {
            "html": _figure(widget),
            "title": framing.FRAMED[name].title(),
            "back": framing.link_back(name, widget, left_out),
        }
    except CribbageError as error:
        return {"problem": str(error)}


def _name(widget: Widget) -> str:
    return widget.page.options.text("widget").lower()


def _figure(widget: Widget) -> str:
    page, standing = widget.page, _standing(widget)
    state: dict[str, Any] = {"house": page.house.to_json(), "root": page.root, "uid": page.uid}
    state["options"] = dict(page.options.written)
    if page.framed:
        state["framed"] = True
    figure = environment().get_template("core/figure.html")
    return figure.render(
        w=widget,
        name=_name(widget),
        body=draw(widget),
        repeats=[f"{do}={it.repeats}" for do, it in widget.ACTIONS.items() if it.repeats != "no"],
        embed=_embed_button(widget, standing["embed"]) if "embed" in standing else "",
        caption=page.options.text("caption"),
        state=json.dumps(state | standing, separators=(",", ":")),
    )


def _embed_button(widget: Widget, query: str) -> Markup:
    button, title = (
        environment().get_template("core/embed.html"),
        framing.FRAMED[_name(widget)].title(),
    )
    return Markup(button.render(page=widget.link("embed/"), title=title, query=query))


def _check(expected: str, result: object) -> None:
    found = " ".join(map(str, result)) if isinstance(result, list | tuple) else str(result)
    if expected.replace(",", " ").lower().split() != found.replace(",", " ").lower().split():
        message = f"The example expects {quoted(expected)}, but the engine makes it {found}."
        raise CribbageError(message, key="expect")


def _standing(widget: Widget) -> dict[str, Any]:
    """The part of the state that actions change. The browser itself reads a few of these."""
    standing: dict[str, Any] = {
        "now": widget.state(),
        "unsaved": widget.page.unsaved,
        "screen": widget.screen_key(),
        "inner": widget.inner,
        "ending": widget.own_address(),
    }
    page, name = widget.page, _name(widget)
    if name in framing.FRAMED and page.root is not None and not page.framed:
        standing["embed"] = framing.frame_query(name, widget)
    return standing


def _make(widget: type[Widget], page: Page, now: dict[str, Any]) -> Widget:
    return widget(page, **now)


def dispatch(
    widget: str, state: Mapping[str, Any], action: Mapping[str, Any], make: Maker = _make
) -> Reply:
    """Apply an action, and draw the widget again.

    Args:
        widget: The kind of example.
        state: From the last reply, or at first from the page.
        action: `do` and its `value`; `typed`, the boxes edited since the last tap; `screen`, the
            `screen_key` that the tap was aimed at; `late`, if something else had
            to be taken in first; `switched`, if the state is from another language's page;
            and what `Page` takes from the browser.
        make: Makes the widget. The build gives one that watches what the action reads.
    """
    given, asked = (
        json.dumps([state, action]),
        {"do": action["do"], "value": action.get("value", "")},
    )
    live = _revive(widget, given, make)
    # A look at a late tap's screen is taken on a copy, since drawing fills a widget's caches.
    missed = _misses(_revive(widget, given, make) if action.get("late") else live, action)
    try:
        if missed:
            live.notice = "" if live.objections() else MOVED_ON()
        else:
            live.perform(asked["do"], asked["value"])
        html = draw(live)
    except CribbageError as error:
        live = _revive(widget, given, make)
        live.refuse(str(error))
        html = draw(live)
    except UnconfirmedError as question:
        live = _revive(widget, given, make)
        live.pending = asked | question.args[0]
        live.page.focus("confirm")
        html = draw(live)
    refusal = live.problem
    if not refusal and (action.get("typed") or asked["do"] in ("type", "open", "accept")):
        refusal = " ".join(live.objections())
    if refusal or missed:
        live.page.effects["refused"] = True
    said = refusal or live.pending.get("question") or f"{live.notice} {live.announcement()}".strip()
    standing = _standing(live)
    if standing["ending"] is not None and not live.page.framed:
        _show_address(live, standing["ending"], state["ending"], asked["do"])
    return Reply({**state, **standing}, html, said, live.page.effects)


def _show_address(live: Widget, ending: str, before: str, do: str) -> None:
    """The page's own example stays out of the address, until the reader changes it."""
    if "visit" in live.page.effects:
        live.page.show_address("")  # or Back would lead straight on again
    elif ending != before or (do == "open" and any(name in live.page.query for name in live.QUERY)):
        live.page.show_address(ending)


def _misses(live: Widget, action: Mapping[str, Any]) -> bool:
    """Whether the control that was tapped has gone by the time its turn comes."""
    declared = live.ACTIONS.get(action["do"])
    if declared and declared.aimed and action.get("screen") not in (None, live.screen_key()):
        return True
    return bool(action.get("late")) and f'data-do="{action["do"]}"' not in draw(live)


def _revive(widget: str, given: str, make: Maker = _make) -> Widget:
    """A widget made from its own copy of the state, so that a failed action changes nothing.

    What was stored or typed in the meantime is taken in first, and stands whatever the action does.
    """
    state, action = json.loads(given)
    browser = {key: action[key] for key in FROM_BROWSER if key in action}
    house, options = Rules.from_json(state["house"]), Options(state["options"])
    page = Page(house, state["root"], state["uid"], options, state["unsaved"], **browser)
    if state.get("framed"):  # its address is its fence, and has been read as that
        page.framed, page.query = True, {}
    live = make(kind(widget), page, state["now"])
    if page.elsewhere or action["do"] in ("open", "follow"):
        live.follow()
    if action.get("switched"):
        live.reword()
    live.enter(all_heard(action.get("typed", {})))
    return live


def dispatch_json(request: str) -> str:
    """`dispatch` for the worker, or `render_frame` for a `frame`: JSON in, JSON out."""
    asked = json.loads(request)
    if "frame" in asked:
        return json.dumps(render_frame(**asked["frame"]))
    return json.dumps(dispatch(**asked)._asdict())
