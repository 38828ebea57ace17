"""What a page tells a search engine or a chat of itself: title, description, picture and kind."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.nav import Section
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from cribengine.messages import gettext
from cribengine.rules.cards import Card, from_codes
from cribengine.site.content import glossary
from cribengine.site.lessons.gathering import lessons_of, quick_start_of
from cribengine.site.lessons.reading import Lesson
from cribengine.site.pages.translations import Translations
from cribengine.site.source.settings import Site
from cribengine.site.theme import labelling, picture
from cribengine.site.theme.material import in_manual

PICTURES = "assets/previews"
COURSE = "learn/index.md"
ARTICLES = ("rules/", "ways/", "strategy/", "reference/")
LONGEST_DESCRIPTION = 160  # about what a search engine shows
SHORTEST_PARAGRAPH = 40  # less is a date, a byline or a row of links
BEST_HAND = "5H 5C 5D JS 5S"

EXAMPLE = re.compile(r"<crib-widget\b.*?</crib-widget>", re.DOTALL)
CARD = re.compile(r'\sdata-card="(\w\w)"')
HEADING = re.compile(r"<h1\b[^>]*>(.*?)</h1>", re.DOTALL)
PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)
NOT_WORDS = re.compile(
    r"<!--.*?-->|<(script|style|svg|figure)\b.*?</\1>|"
    r'<a class="(headerlink|footnote-ref)".*?</a>',
    re.DOTALL,
)

Thing = dict[str, Any]  # of schema.org


@dataclass(frozen=True)
class About:
    """For `partials/about.html`. All of it is plain text, which the template escapes."""

    site_name: str
    title: str
    description: str
    address: str
    canonical: str
    picture: str
    things: list[Thing]

    @property
    def full_title(self) -> str:
        return self.title if self.title == self.site_name else f"{self.title} - {self.site_name}"

    @property
    def is_article(self) -> bool:
        return self.things[0]["@type"] in ("Article", "TechArticle")


def introduce(page: Page, translations: Translations, config: MkDocsConfig) -> About:
    """Work out what a page says of itself, and put its picture in the site."""
    site = translations.site
    lesson = _lesson_on(page, site)
    title = _title(page, site, lesson)
    description = _description(page, lesson, config) or _said_of(title, site)
    page.meta["description"] = str(escape(description))  # which Material writes as it is
    name = f"{PICTURES}/{page.url}preview.jpg"
    path = Path(config.site_dir, unquote(name))
    path.parent.mkdir(parents=True, exist_ok=True)
    above = "" if title == site.name else site.name
    path.write_bytes(picture.draw(title, above, first_cards(page.content or "")))

    links = _Links(page, config.site_url)
    thing = {
        "name": site.name if page.is_homepage else title,
        "description": description,
        "url": links.to(page.url),
        "image": links.to(name),
        "inLanguage": translations.foreign(page) or site.language.code,
    }
    things = [_kind(page, site, lesson, links, title) | thing, *_trail(page, site, links)]
    address, original = links.to(page.url), labelling.original_of(page, translations)
    canonical = site.way_to(original, page.url, page.url) if original else address
    return About(site.name, title, description, address, canonical, links.to(name), things)


@dataclass(frozen=True)
class _Links:
    """Whole addresses where the site knows its own, and otherwise the way from the page."""

    page: Page
    site_url: str | None

    def to(self, url: str) -> str:
        return (
            urljoin(self.site_url, url) if self.site_url else get_relative_url(url, self.page.url)
        )


def _lesson_on(page: Page, site: Site) -> Lesson | None:
    if not page.file.generated_by:
        return None
    lessons = filter(None, [*lessons_of(site), quick_start_of(site)])
    return next((it for it in lessons if page.file.src_uri == f"learn/{it.id}.md"), None)


def _one_line(words: object) -> str:
    return re.sub(r"\s+", " ", unescape(str(words or "")), flags=re.ASCII).strip()


def _words_of(html: str) -> str:
    return _one_line(re.sub(r"<[^>]*>", "", NOT_WORDS.sub("", html)))


def _title(page: Page, site: Site, lesson: Lesson | None) -> str:
    if given := _one_line(page.meta.get("page_title")):
        return given
    if lesson:
        return gettext("%(title)s: a cribbage lesson", title=lesson.title)
    if page.is_homepage:
        return site.name
    heading = HEADING.search(page.content or "")
    own = _one_line(page.meta.get("title")) or (heading and _words_of(heading[1]))
    return own or _one_line(page.title)


def _description(page: Page, lesson: Lesson | None, config: MkDocsConfig) -> str:
    given = page.meta.get("description") or (page.is_homepage and config.site_description)
    if given:
        return _one_line(given)
    if lesson and lesson.game:
        return gettext("Play a first deal of cribbage now, and learn each rule as it comes up.")
    if lesson:
        return _one_line(lesson.summary)
    return opening_words(page.content or "")


def _said_of(title: str, site: Site) -> str:
    """For a page with no words of its own."""
    return gettext("%(title)s, on %(site)s.", title=title, site=site.name)


def opening_words(html: str) -> str:
    """The first real paragraph outside any example: as many whole sentences of it as fit."""
    paragraphs = [_words_of(it) for it in PARAGRAPH.findall(NOT_WORDS.sub("", html))]
    longest = max(paragraphs, key=len, default="")
    words = next((it for it in paragraphs if len(it) >= SHORTEST_PARAGRAPH), longest)
    if len(words) <= LONGEST_DESCRIPTION:
        return words
    sentences = re.match(rf".{{{SHORTEST_PARAGRAPH},{LONGEST_DESCRIPTION - 1}}}[.!?](?= )", words)
    if sentences:
        return sentences[0]
    start = words[:LONGEST_DESCRIPTION]
    return f"{start.rpartition(' ')[0] or start[:-1]}…"


def first_cards(html: str) -> list[Card]:
    """The cards of the first example that shows a few; failing that, the best hand there is."""
    for example in EXAMPLE.findall(html):
        codes = list(dict.fromkeys(CARD.findall(example)))
        if len(codes) > 1:
            return list(from_codes(" ".join(codes if len(codes) <= 6 else codes[:4])))
    return list(from_codes(BEST_HAND))


def _kind(page: Page, site: Site, lesson: Lesson | None, links: _Links, title: str) -> Thing:
    """Only what is known to be so: no author, date or rating is made up."""
    source, html = page.file.src_uri, page.content or ""
    if page.is_homepage:
        return {"@type": "WebSite"}
    whole = {"@type": "WebSite", "name": site.name, "url": links.to("./")}
    free = {"isPartOf": whole, "isAccessibleForFree": True}
    if lesson:
        return {"@type": "LearningResource", "learningResourceType": "lesson"} | free
    if source == COURSE and 'data-widget="course"' in html:
        return {"@type": "Course"} | free
    if source == glossary.PAGE and (terms := list(_terms(page, site, links))):
        return {"@type": "DefinedTermSet", "hasDefinedTerm": terms} | free
    if in_manual(page):
        return {"@type": "TechArticle", "headline": title} | free
    if re.search(r'<div class="[^"]*\bcrib-app\b', html):
        return {"@type": "WebApplication", "applicationCategory": "GameApplication"} | free
    if source.startswith(ARTICLES):
        return {"@type": "Article", "headline": title} | free
    return {"@type": "WebPage", "isPartOf": whole}


def _terms(page: Page, site: Site, links: _Links) -> Iterator[Thing]:
    for term in glossary.glossary(site.house, site.language):
        if f'id="{term.anchor}"' in (page.content or ""):  # a club may have a page of its own here
            address = f"{links.to(page.url)}#{term.anchor}"
            meaning = _one_line(term.meaning)
            yield {
                "@type": "DefinedTerm",
                "name": term.name,
                "description": meaning,
                "url": address,
            }


def _trail(page: Page, site: Site, links: _Links) -> Iterator[Thing]:
    """The way down from the home page. A section of the menu leads to its first page."""
    if page.is_homepage:
        return
    names = {"./": site.name}
    for section in reversed([*page.ancestors]):
        # A post is under its blog, which is a page.
        first = section.children[0] if isinstance(section, Section) else section
        if isinstance(first, Page) and not first.is_homepage:
            names[first.url] = _one_line(section.title)
    names.pop(page.url, None)
    names[page.url] = _one_line(page.title)
    steps = [
        {"@type": "ListItem", "position": position, "name": name, "item": links.to(url)}
        for position, (url, name) in enumerate(names.items(), 1)
    ]
    yield {"@type": "BreadcrumbList", "itemListElement": steps}
