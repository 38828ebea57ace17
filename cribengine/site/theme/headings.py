"""Giving a page's title and contents list back the no-break spaces that Markdown drops."""

import re
from collections.abc import Iterable, Iterator
from html import escape, unescape

from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink

_HEADING = re.compile(r"<h[1-6]\b[^>]*>(.*?)</h[1-6]>", re.DOTALL)
_MARKUP = re.compile(r'<a class="headerlink".*?</a>|<[^>]*>')


def restore_spaces(html: str, page: Page) -> None:
    """Or a French colon or guillemet could be left alone on a line of the menu."""
    headings = (unescape(_MARKUP.sub("", heading)) for heading in _HEADING.findall(html))
    spaced = {_flat(words): words.strip() for words in headings if re.search("[\xa0\u202f]", words)}
    items: list[Page | AnchorLink] = [page, *_entries(page.toc)]
    for item in items:
        if words := spaced.get(_flat(unescape(str(item.title)))):
            item.title = escape(words, quote=False)


def _flat(words: str) -> str:
    return " ".join(words.split())


def _entries(links: Iterable[AnchorLink]) -> Iterator[AnchorLink]:
    for link in links:
        yield link
        yield from _entries(link.children)
