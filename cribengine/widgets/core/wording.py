"""The catalogue for templates, behind `_()` and `{% trans %}`.

A message is text and is escaped, so no translation can add markup. Pass a link or a drawn card as
one of its values.
"""

from functools import lru_cache

from markupsafe import Markup, escape

from cribengine import messages

_escaped = lru_cache(maxsize=2000)(escape)


def _filled(text: str, values: dict[str, object]) -> Markup:
    return _escaped(text) % values if "%" in text else _escaped(text)


def gettext(message: str, /, **values: object) -> Markup:
    return _filled(messages.catalogue.gettext(message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    return _filled(messages.catalogue.ngettext(singular, plural, count), {"num": count, **values})


def pgettext(context: str, message: str, /, **values: object) -> Markup:
    return _filled(messages.catalogue.pgettext(context, message), values)


def in_language(text: str, code: str | None) -> str:
    """A club's own words, marked if they are in a language other than the page's."""
    return Markup('<bdi lang="{}">{}</bdi>').format(code, text) if code else text


WORDING = {"_": gettext, "gettext": gettext, "ngettext": ngettext, "pgettext": pgettext}
