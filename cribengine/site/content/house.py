"""How a site's house rules differ from the standard game, in a player's words."""

from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from markdown.extensions.toc import slugify

from cribengine.messages import Message, gettext
from cribengine.rules.ruleset import Rules
from cribengine.site.source.settings import OwnRule


class Difference(NamedTuple):
    """One rule, as this house plays it and as the standard game does."""

    title: str
    topic: str
    page: str
    here: str
    standard: str
    anchor: str  # the same in every language


def _target(rules: Rules) -> str:
    return gettext("The first to reach %(target)s points wins.", target=rules.target)


def _muggins(rules: Rules) -> str:
    if rules.muggins:
        return gettext(
            "Count your own points. Your opponent may call “muggins” and take any you miss."
        )
    return gettext("Nobody may take points that you miss.")


def _skunks(rules: Rules) -> str:
    lines = dict(zip(("skunk", "double"), rules.skunks, strict=False))
    return (
        Message("There are no skunks: a loss is a loss, however heavy."),
        Message("A loser on %(skunk)s or less is skunked. There is no double skunk."),
        Message(
            "A loser on %(skunk)s or less is skunked, and on %(double)s or less is double skunked."
        ),
    )[len(lines)](**lines)


def _match_points(rules: Rules) -> str:
    win, skunk, double = rules.match_points
    return (
        Message("In a match over several games you earn %(win)s for a win."),
        Message("In a match over several games you earn %(win)s for a win, %(skunk)s for a skunk."),
        Message(
            "In a match over several games you earn %(win)s for a win, %(skunk)s for a skunk, "
            "%(double)s for a double skunk."
        ),
    )[len(rules.skunks)](win=win, skunk=skunk, double=double)


def _stinkhole(rules: Rules) -> str:
    if rules.stinkhole:
        return gettext(
            "From hole %(hole)s, one short of the game, you cannot go out on a go, "
            "the last card or his heels.",
            hole=rules.target - 1,
        )
    return gettext("Any point will win the game, from any hole.")


# Each house rule's title, topic, page and description.
_RULES: dict[str, tuple[Message, Message, str, Callable[[Rules], str]]] = {
    "target": (
        Message("The length of a game"),
        Message("the short game"),
        "ways/short-game.md",
        _target,
    ),
    "muggins": (Message("Muggins"), Message("muggins"), "ways/muggins.md", _muggins),
    "skunks": (Message("Skunks"), Message("skunks"), "rules/winning.md", _skunks),
    "match_points": (Message("Match points"), Message("matches"), "ways/matches.md", _match_points),
    "stinkhole": (
        Message("The stinkhole"),
        Message("the stinkhole"),
        "ways/stinkhole.md",
        _stinkhole,
    ),
}


def differences(house: Rules) -> list[Difference]:
    """Every way in which `house` is not the standard game."""
    standard = Rules()
    return [
        Difference(title(), topic(), page, describe(house), describe(standard), _anchor(title))
        for name, (title, topic, page, describe) in _RULES.items()
        if getattr(house, name) != getattr(standard, name)
    ]


def _anchor(title: Message) -> str:
    return slugify(title.text, "-")


def own_rules(rules: Sequence[OwnRule]) -> str:
    """The rules in a club's own words, as a block of HTML that says the game ignores them."""
    if not rules:
        return ""
    caution = gettext("We play these at our table. The game on this site does not apply them.")
    items = "".join(f"<li{_lang(rule)}>{_own_rule(rule)}</li>" for rule in rules)
    mark = f'<p class="site-screen-only"><em>{escape(caution)}</em></p>'
    return f'<div class="crib-own-rules">{mark}<ul>{items}</ul></div>'


def _lang(rule: OwnRule) -> str:
    return f' lang="{rule.foreign}"' if rule.foreign else ""


def _own_rule(rule: OwnRule) -> str:
    if not rule.title:
        return escape(rule.text)
    said = escape(gettext("%(title)s: %(rule)s", title="\0", rule=rule.text))
    return said.replace("\0", f"<strong>{escape(rule.title)}</strong>")
