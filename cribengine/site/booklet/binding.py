"""Chapters made into one text: numbered sections, a contents list, and links that work on paper."""

import re
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from markupsafe import Markup, escape
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from cribengine.messages import gettext
from cribengine.site.pages import foreign
from cribengine.site.pages.gathering import left_out
from cribengine.site.pages.links import LINK, address_of
from cribengine.site.pages.translations import Translations

_HEADING = re.compile(r"<h(?P<level>[1-6])(?P<rest>[^>]*)>(?P<words>.*?)</h[1-6]>", re.DOTALL)
_SECTION = re.compile(r"(?=<h[12][ >])")
_ID = re.compile(r'(\s(?:id|for)=")([^"]+)')
_PICTURE = re.compile(r'(<img\s[^>]*?\bsrc=")([^"]*)')
_PERMALINK = re.compile(r'<a class="headerlink".*?</a>')


class _Section(NamedTuple):
    """A heading and what stands under it. A glossary's entry has its chapter's number."""

    number: str
    html: str


class _Chapter(NamedTuple):
    url: str
    name: str  # its id, and the start of every id in it
    title: str
    sections: list[_Section]
    lang: Markup  # an attribute, if it is in another language


def _chapter(page: Page, number: int, translations: Translations) -> _Chapter:
    html = _PERMALINK.sub("", page.content or "").replace("<details", "<details open")
    heading = _HEADING.match(html.lstrip())
    if not (heading and heading["level"] == "1"):
        html = f"<h1>{escape(page.title)}</h1>\n{html}"
    opening, *parts = _SECTION.split(html.lstrip())[1:]
    sections = [_numbered(opening, str(number), level=2)]
    for place, part in enumerate(parts, 1):
        if "site-entry" in part.partition(">")[0]:
            sections.append(_Section(str(number), _lowered(part)))
        else:
            sections.append(_numbered(part, f"{number}.{place}", level=3))
    name = re.sub(r"\W+", "-", page.file.src_uri.removesuffix(".md"))
    title = unescape(re.sub("<[^>]*>", "", _HEADING.findall(opening)[0][2])).strip()
    lang = foreign.attributes(translations.site, translations.foreign(page))
    return _Chapter(page.url, name, title, sections, lang)


def _lowered(html: str) -> str:
    """Each heading a level down, since the booklet has the top one."""

    def lower(heading: re.Match[str]) -> str:
        tag = f"h{min(int(heading['level']) + 1, 6)}"
        return f"<{tag}{heading['rest']}>{heading['words']}</{tag}>"

    return _HEADING.sub(lower, html)


def _numbered(html: str, number: str, level: int) -> _Section:
    _, _, rest, words, text = _HEADING.split(html, maxsplit=1)
    label = f'<span class="site-booklet__number">{number}</span>'
    return _Section(number, f"<h{level}{rest}>{label} {words}</h{level}>{_lowered(text)}")


class _Binder:
    """Moves each chapter's ids, pictures and links from its own address to the booklet's."""

    def __init__(
        self, chapters: list[_Chapter], url: str, files: Files, site_url: str, prefix: str
    ) -> None:
        self._url, self._site_url = url, site_url
        offered = {*files} - {*left_out(files)}
        self._published = {unquote(file.url) for file in offered}
        self._pages = {unquote(file.url) for file in files.documentation_pages()}
        self._top = site_url.removesuffix(prefix)  # where all but a language's pages are
        self._places: dict[tuple[str, str], tuple[str, str]] = {}  # to an id and a number
        for chapter in chapters:
            self._places[chapter.url, ""] = chapter.name, chapter.sections[0].number
            for number, html in chapter.sections:
                for _, anchor in _ID.findall(html):
                    self._places[chapter.url, anchor] = f"{chapter.name}--{anchor}", number

    def chapter(self, chapter: _Chapter) -> str:
        opening, *others = (self._section(chapter, section) for section in chapter.sections)
        if others and chapter.sections[-1].number == chapter.sections[0].number:
            entries = "".join(f"<div>{entry}</div>" for entry in others)
            others = [f'<div class="site-booklet__entries">{entries}</div>']
        return f'<section id="{chapter.name}"{chapter.lang}>{opening}{"".join(others)}</section>'

    def _section(self, chapter: _Chapter, section: _Section) -> str:
        cited = {section.number}  # once in a section is enough, and it need not cite itself
        html = _ID.sub(rf"\1{chapter.name}--\2", section.html)
        html = _PICTURE.sub(lambda src: src[1] + self._moved(src[2], chapter.url), html)
        return LINK.sub(lambda link: self._link(link, chapter.url, cited), html)

    def _moved(self, url: str, page_url: str) -> str:
        if _is_outside(url):
            return url
        return get_relative_url(address_of(page_url, url), self._url)

    def _link(self, link: re.Match[str], page_url: str, cited: set[str]) -> str:
        """A link with the number of its section, or else with an address to copy."""
        url = unescape(link["url"])
        is_button = re.match(r'<a[^>]*class="[^"]*button', link[0])
        words = "" if is_button else link["words"]
        if _is_outside(url):
            href, where = url, _spelt_out(urljoin(self._site_url, url))
        else:
            address = urlsplit(address_of(page_url, url))
            page = address.path or "./"
            place = self._places.get((page, address.fragment)) or self._places.get((page, ""))
            if place:
                href, where = f"#{place[0]}", place[1]
            elif unquote(page) in self._published:
                href = self._moved(url, page_url)
                root = self._site_url if unquote(page) in self._pages else self._top
                where = root and _spelt_out(urljoin(root, page))
            else:
                return words
        if href.startswith("#") and where not in cited:
            note = str(escape(gettext("(§%(section)s)", section=where)))
        elif where and words and where not in cited and where not in words:
            note = f"({escape(where)})"
        else:
            note = ""
        cited.add(where)
        note = note and f' <span class="site-booklet__where">{note}</span>'
        return f'<a href="{escape(href)}">{words}{note}</a>' if words or note else ""


def _is_outside(url: str) -> bool:
    return bool(urlsplit(url).scheme) or url.startswith("/")


def _spelt_out(url: str) -> str:
    """An address as a reader would type it."""
    return re.sub(r"^(https?://|mailto:|tel:)", "", url).removesuffix("/")


def _contents(chapters: list[_Chapter]) -> str:
    line = Markup('<li><a href="#{}"{}>{}</a></li>')
    return Markup('<nav class="site-booklet__contents" aria-label="{}"><ol>{}</ol></nav>').format(
        gettext("Contents"),
        Markup().join(line.format(it.name, it.lang, it.title) for it in chapters),
    )


def bound(
    pages: list[Page], url: str, files: Files, site_url: str | None, translations: Translations
) -> str:
    """The HTML of the booklet whose address is `url`, from its contents list on."""
    chapters = [_chapter(page, number, translations) for number, page in enumerate(pages, 1)]
    binder = _Binder(chapters, url, files, site_url or "", translations.site.prefix)
    text = "\n".join([str(_contents(chapters)), *map(binder.chapter, chapters)])
    return f'<div class="site-booklet crib" data-search-exclude="true">{text}</div>'
