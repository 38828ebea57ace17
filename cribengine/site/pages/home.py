"""A club's home page: its own words, above the standard ways in."""

import re
from collections.abc import Callable

from mkdocs.utils.meta import YAML_RE, get_data

from cribengine.messages import gettext
from cribengine.site.content.navigation import HOUSE_PAGE
from cribengine.site.languages.prose import plain
from cribengine.site.pages import foreign
from cribengine.site.source.settings import Site

TITLE = re.compile(r"^# .*", re.MULTILINE)


def wants_ways_in(text: str) -> bool:
    """Whether a page's front matter says `ways_in: true`."""
    return get_data(text)[1].get("ways_in") is True


def above_ways_in(
    text: str, standard: str, site: Site, has: Callable[[str], bool], code: str
) -> str:
    """The club's page, under its name unless it has a title, and then the standard home page.

    `has` tells whether the site has a page. `code` is the language of `text`, if it is foreign.
    """
    own = YAML_RE.sub("", text)
    front_matter = text.removesuffix(own)
    if not TITLE.search(own):
        own = f"# {plain(site.name)}\n\n{own}"
    below = _short_cuts(has, foreign.own_attributes(site, code))
    if code:
        below += f"\n\n{foreign.notice(site, code)}"
    own = TITLE.sub(lambda title: f"{title[0]}\n\n{below}\n", own, count=1)
    heading = plain(gettext("Learn and play"))
    ways = TITLE.sub(lambda _: f"## {heading}", YAML_RE.sub("", standard), count=1)
    club = f'<div class="crib-club"{foreign.attributes(site, code)} markdown>'
    return f"{front_matter}\n{club}\n\n{own}\n\n</div>\n\n{ways}"


def _short_cuts(has: Callable[[str], bool], lang: str) -> str:
    """What a member wants in the middle of a game, above the picture and the welcome."""
    pages = {
        "score.md": gettext("Score a hand"),
        "settle.md": gettext("Settle an argument"),
        HOUSE_PAGE: gettext("Our house rules"),
    }
    links = [
        f"[{plain(words)}]({page}){{ .crib-button }}" for page, words in pages.items() if has(page)
    ]
    attributes = f'{{ .crib-club-ways data-search-exclude="true"{lang} }}'
    return "\n".join([*links, attributes]) if links else ""
