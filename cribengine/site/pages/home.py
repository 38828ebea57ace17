"""A club's home page: its own words, above the standard ways in."""

import re
from collections.abc import Callable

from mkdocs.utils.meta import YAML_RE, get_data

from cribengine.messages import gettext
from cribengine.site.content.navigation import HOUSE_PAGE
from cribengine.site.languages.prose import plain
from cribengine.site.pages import foreign
from cribengine.site.pages.foreign import Written
from cribengine.site.source.settings import Site

TITLE = re.compile(r"^# .*", re.MULTILINE)


def wants_ways_in(text: str) -> bool:
    """Whether a page's front matter says `ways_in: true`."""
    return get_data(text)[1].get("ways_in") is True


def above_ways_in(
    club: Written, standard: Written, site: Site, has: Callable[[str], bool]
) -> Written:
    """The club's page, under its name unless it has a title, and then the standard home page.

    `has` tells whether the site has a page. The whole is in the language being built if either
    part is.
    """
    code = standard.code if site.foreign(club.code) else club.code
    own = YAML_RE.sub("", club.text)
    front_matter = club.text.removesuffix(own)
    if not TITLE.search(own):
        own = f"# {plain(site.name)}\n\n{own}"
    lang = foreign.attributes_within(club.code, code)
    below = _short_cuts(has, foreign.attributes_within(site.language.code, club.code))
    if lang:
        below += f"\n\n{foreign.notice(site, club.code, part=True)}"
    own = TITLE.sub(lambda title: f"{title[0]}\n\n{below}\n", own, count=1)
    words = plain(gettext("Learn and play"))
    heading = f"## {words} {{#learn-and-play}}"
    ways = TITLE.sub(lambda _: heading, YAML_RE.sub("", standard.text), count=1)
    ways = foreign.wrapped(ways, foreign.attributes_within(standard.code, code))
    top = f'<div class="crib-club"{lang} markdown>\n\n{own}\n\n</div>'
    return Written(f"{front_matter}\n{top}\n\n{ways}", code)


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
