"""Marking what is shown untranslated, for a screen reader and for the eye."""

from babel import Locale
from markupsafe import Markup

from cribengine.messages import gettext
from cribengine.site.source.language_codes import base_of, direction_of
from cribengine.site.source.settings import Site


def attributes(site: Site, code: str) -> Markup:
    """For an element in the language `code`; nothing if that is empty."""
    if not code:
        return Markup()
    return _attributes(code, within=site.language.code)


def own_attributes(site: Site, code: str) -> Markup:
    """For an element in the language being built, that stands within one in `code`."""
    return _attributes(site.language.code, within=code) if code else Markup()


def _attributes(code: str, within: str) -> Markup:
    if direction_of(code) == direction_of(within):
        return Markup(' lang="{}"').format(code)
    return Markup(' lang="{}" dir="{}"').format(code, direction_of(code))


def notice(site: Site, code: str) -> Markup:
    """A line that stands first among words in the language `code`."""
    name = Locale.parse(site.language.code, sep="-").languages.get(base_of(code), code)
    # Translators: above a page with no translation. The value is a name such as "English".
    words = gettext("This page is in %(language)s.", language=name)
    line = Markup('<p class="site-screen-only" data-search-exclude="true"{}><em>{}</em></p>')
    return line.format(own_attributes(site, code), words)


def mark_examples(html: str, site: Site, code: str) -> str:
    """The examples on a page in the language `code` still speak the one being built."""
    if not code:
        return html
    own = site.language.code
    return html.replace("<crib-widget ", f'<crib-widget lang="{own}" dir="{direction_of(own)}" ')
