"""Saying which language each page, and each part of it, is in; and where it is in the others."""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urljoin

import material  # type: ignore[import-untyped]
from babel import Locale
from babel.core import get_global
from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from cribengine.messages import pgettext
from cribengine.site.languages.codes import base_of, direction_of
from cribengine.site.languages.language import SOURCE, Language
from cribengine.site.pages import foreign
from cribengine.site.pages.translations import Translations
from cribengine.site.source.settings import STANDARD, Site

MATERIALS = Path(material.__file__).parent / "templates/partials/languages"
_ARTICLE = re.compile(r'<article class="md-content__inner[^>]*(?=>)')
_EXCERPT = re.compile(r'<article class="md-post md-post--excerpt"')


class Elsewhere(NamedTuple):
    """A page in one of the site's languages, for the control that switches."""

    code: str
    name: str
    href: str
    current: bool


def set_theme_language(site: Site, config: MkDocsConfig) -> None:
    """Have Material speak the language, as far as it or the catalogue can."""
    code = site.language.code
    known = (name for name in (code, base_of(code)) if (MATERIALS / f"{name}.html").is_file())
    config.theme["language"] = next(known, SOURCE)
    if site.prefix or not config.theme.get("direction"):
        config.theme["direction"] = direction_of(code)
    config.extra["cribengine"] = {
        "language": code,
        "words": dict(_theme_words(config.theme["language"])) | {"language": code},
        "locale": _locale(code),
        "model_written": (STANDARD / "translations" / base_of(code)).is_dir(),
    }


def _theme_words(materials: str) -> Iterator[tuple[str, str]]:
    """Those of Material's words that every page has. The catalogue's go before its own."""
    for key, english, said in (
        ("action.skip", "Skip to content", pgettext("theme", "Skip to content")),
        ("footer", "Footer", pgettext("theme", "Footer")),
        ("footer.next", "Next", pgettext("theme", "Next")),
        ("footer.previous", "Previous", pgettext("theme", "Previous")),
        ("header", "Header", pgettext("theme", "Header")),
        ("search", "Search", pgettext("theme", "Search")),
        ("search.placeholder", "Search", pgettext("theme", "Search")),
        ("search.reset", "Clear", pgettext("theme", "Clear")),
        ("tabs", "Tabs", pgettext("theme", "Tabs")),
        ("toc", "On this page", pgettext("theme", "On this page")),
    ):
        if said != english or materials == SOURCE:
            yield key, Markup.escape(said)


def _locale(code: str) -> str:
    """For Open Graph, which wants a country, and takes English for granted."""
    if code == SOURCE:
        return ""
    likely = "fr_CA" if code == "fr" else get_global("likely_subtags").get(base_of(code), "")
    country = Locale.parse(code, sep="-").territory or likely.rpartition("_")[2]
    return f"{base_of(code)}_{country}" if country else ""


def context(page: Page, translations: Translations) -> dict[str, Any]:
    """What a page's templates are told."""
    site = translations.site
    shared = not translations.is_built_once(page.file) and not page.file.inclusion.is_excluded()
    url = page.url if shared else ""

    def elsewhere(code: str) -> Elsewhere:
        current = code == site.language.code
        href = site.way_to(code, page.url if current else url, page.url)
        return Elsewhere(code, Language(code=code).name, href, current)

    def lang(item: StructureItem) -> Markup:
        """The attribute for a menu's entry whose words are in another language."""
        code = translations.labels.get(unescape(str(item.title)))
        if code is None and isinstance(item, Page):
            code = translations.foreign(item)
        return foreign.attributes(site, code or "")

    return {
        "languages": [elsewhere(code) for code in site.languages if len(site.languages) > 1],
        "lang_of": lang,
        "page_lang": foreign.attributes(site, translations.foreign(page)),
        "site_top": site.way_to(site.languages[0], "", page.url) if site.prefix else "",
    }


def original_of(page: Page, translations: Translations) -> str | None:
    """For a page that is shown untranslated, the language whose tree has it as its own."""
    code = translations.foreign(page)
    shared = not translations.is_built_once(page.file)
    return translations.site.built_in(code) if code and shared else None


def point_to_originals(files: Files, translations: Translations, config: MkDocsConfig) -> None:
    """A search engine is to list an untranslated page once, in its own language."""
    for page in filter(None, (file.page for file in files.documentation_pages())):
        if config.site_url and (code := original_of(page, translations)):
            way = translations.site.way_to(code, page.url, page.url)
            page.canonical_url = urljoin(page.canonical_url or "", way)


def mark_page(html: str, page: Page, translations: Translations, excerpts: list[Any]) -> str:
    """A finished page, with the true language of its content and of a blog's `excerpts`."""
    site = translations.site
    codes = iter([translations.foreign(excerpt.post) for excerpt in excerpts])
    html = _EXCERPT.sub(lambda tag: tag[0] + str(foreign.attributes(site, next(codes, ""))), html)
    if not (code := translations.foreign(page)) or not (article := _ARTICLE.search(html)):
        return html
    opening = f"{foreign.attributes(site, code)}>{foreign.notice(site, code)}"
    return html[: article.end()] + opening + html[article.end() + 1 :]
