"""Building in a language."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from gettext import GNUTranslations, c2py
from io import BytesIO

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from cribengine import messages
from cribengine.site.languages.codes import base_of
from cribengine.site.languages.extracting import said_by_scripts
from cribengine.site.languages.prose import Prose, Translate

SOURCE = "en"  # the language of the standard pages, lessons and messages
Wordings = Mapping[str, Mapping[str, str]]  # by file, then by the English


class Language:
    """A language's `catalog` of messages, and its `wordings` of the pages and lessons.

    Whatever it lacks is in English. A file is named as in `docs/rules/show.md`.
    """

    def __init__(
        self, catalog: Catalog | None = None, wordings: Wordings | None = None, code: str = ""
    ) -> None:
        self.code = code or str((catalog and catalog.locale_identifier) or SOURCE).replace("_", "-")
        self._catalog, self._wordings = catalog, wordings or {}

    @cached_property
    def name(self) -> str:
        """What it calls itself."""
        name = Locale.parse(self.code, sep="-").get_language_name() or self.code
        return name[0].upper() + name[1:]

    @cached_property
    def compiled(self) -> bytes:
        """Its messages as a `.mo` file; empty if it has none of its own."""
        file = BytesIO()
        if self._catalog is not None:
            write_mo(file, self._catalog)
        return file.getvalue()

    @contextmanager
    def spoken(self) -> Iterator[None]:
        """Have Python and the templates say their messages in it."""
        before, messages.catalogue = messages.catalogue, _catalogue(self.compiled)
        try:
            yield
        finally:
            messages.catalogue = before

    def tell_scripts(self, html: str) -> str:
        """A page with the scripts' messages in it, for `words.js`."""
        return html.replace("</head>", f"{self._for_scripts}</head>", 1)

    def translates(self, name: str) -> bool:
        """Whether it has words for any of a file."""
        return name in self._wordings

    def page(self, name: str, source: str) -> tuple[str, str]:
        """A page's Markdown, before Jinja, and the code of the language that it is then in."""
        if not self.translates(name):
            return source, SOURCE
        is_english = base_of(self.code) == SOURCE
        untranslated = "{}" if is_english else f'<span lang="{SOURCE}">{{}}</span>'
        return Prose(self._translator(name), untranslated).page(source), self.code

    def text(self, name: str, source: str) -> str:
        """One value of a lesson or the glossary, before Jinja."""
        return Prose(self._translator(name)).text(source) if self.translates(name) else source

    def words(self, name: str, text: str) -> str:
        """Plain text, with no Jinja and no emphasis."""
        translation = self._wordings.get(name, {}).get(as_message(text))
        return translation.replace("%%", "%") if translation else text

    def _translator(self, name: str) -> Translate:
        return lambda passage: self._wordings[name].get(passage.message)

    @cached_property
    def _for_scripts(self) -> str:
        if self._catalog is None:
            return ""
        form = c2py(self._catalog.plural_expr)
        words = {
            "language": self.code,
            "plurals": [form(number) for number in range(200)],
            "messages": {
                english: forms(message.string)
                for message in self._catalog
                if (english := forms(message.id)[0]) in said_by_scripts()
                and not message.context
                and all(forms(message.string))
            },
        }
        text = json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
        return f'<script type="application/json" id="crib-words">{text}</script>'


ENGLISH = Language()


@cache
def _catalogue(compiled: bytes) -> messages.Catalogue:
    """Always the same one for a language, since what is cached in words is kept by it."""
    return GNUTranslations(BytesIO(compiled)) if compiled else messages.English()


def as_message(text: str) -> str:
    """Plain text as it stands in a `.po` file."""
    return text.replace("%", "%%")


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """The singular and plurals of a message or its translation; most have one form."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]
