"""Marking what is shown untranslated, for a screen reader and for the eye."""

from typing import NamedTuple

from babel import Locale
from markupsafe import Markup

from cribengine.messages import gettext
from cribengine.site.languages.codes import base_of, direction_of
from cribengine.site.source.settings import Site


class Written(NamedTuple):
    """Some Markdown, and the code of its language."""

    text: str
    code: str


def attributes(site: Site, code: str) -> Markup:
    """For an element in the language `code`; nothing if that is empty."""
    if not code:
        return Markup()
    return attributes_within(code, site.language.code)


def attributes_within(code: str, within: str) -> Markup:
    """For an element in the language `code` that stands in one in another, if it is another."""
    if base_of(code) == base_of(within):
        return Markup()
    if direction_of(code) == direction_of(within):
        return Markup(' lang="{}"').format(code)
    return Markup(' lang="{}" dir="{}"').format(code, direction_of(code))


def wrapped(markdown: str, lang: str) -> str:
    """Markdown in an element with the attributes `lang`, if there are any."""
    return f"<div{lang} markdown>\n\n{markdown}\n\n</div>" if lang and markdown else markdown


def notice(site: Site, code: str, *, part: bool = False) -> Markup:
    """A line that stands first among words in the language `code`."""
    name = Locale.parse(site.language.code, sep="-").languages.get(base_of(code), code)
    # Translators: above a page with no translation. The value is a name such as "English".
    words = gettext("This page is in %(language)s.", language=name)
    if part:
        # Translators: above a club's own words on its home page, if they have no translation.
        words = gettext("These words from the club are in %(language)s.", language=name)
    line = Markup('<p class="site-screen-only" data-search-exclude="true"{}><em>{}</em></p>')
    return line.format(attributes_within(site.language.code, code), words)


def mark_examples(html: str, site: Site, code: str) -> str:
    """The examples on a page in the language `code` still speak the one being built."""
    if not code:
        return html
    own = site.language.code
    return html.replace("<crib-widget ", f'<crib-widget lang="{own}" dir="{direction_of(own)}" ')
