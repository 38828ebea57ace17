"""A club's home page: its own words, above the standard ways in."""

import re
from collections.abc import Callable

from mkdocs.utils.meta import YAML_RE, get_data

from cribengine.messages import gettext
from cribengine.site.content.navigation import HOUSE_PAGE
from cribengine.site.languages.prose import plain

TITLE = re.compile(r"^# .*", re.MULTILINE)


def wants_ways_in(text: str) -> bool:
    """Whether a page's front matter says `ways_in: true`."""
    return get_data(text)[1].get("ways_in") is True


def above_ways_in(text: str, standard: str, name: str, has: Callable[[str], bool]) -> str:
    """The club's page, under its name unless it has a title, and then the standard home page.

    `has` tells whether the site has a page.
    """
    own = YAML_RE.sub("", text)
    front_matter = text.removesuffix(own)
    if not TITLE.search(own):
        own = f"# {plain(name)}\n\n{own}"
    own = TITLE.sub(lambda title: f"{title[0]}\n\n{_short_cuts(has)}\n", own, count=1)
    heading = plain(gettext("Learn and play"))
    ways = TITLE.sub(lambda _: f"## {heading}", YAML_RE.sub("", standard), count=1)
    return f'{front_matter}\n<div class="crib-club" markdown>\n\n{own}\n\n</div>\n\n{ways}'


def _short_cuts(has: Callable[[str], bool]) -> str:
    """What a member wants in the middle of a game, above the picture and the welcome."""
    pages = {
        "score.md": gettext("Score a hand"),
        "settle.md": gettext("Settle an argument"),
        HOUSE_PAGE: gettext("Our house rules"),
    }
    links = [
        f"[{plain(words)}]({page}){{ .crib-button }}" for page, words in pages.items() if has(page)
    ]
    return "\n".join([*links, '{ .crib-club-ways data-search-exclude="true" }']) if links else ""
