"""Reading a site's pages: fills in each one, and gathers the mistakes of them all."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

import yaml
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.meta import YAML_RE, get_data

from cribengine.rules.errors import CribbageError
from cribengine.site.content.templating import Templates, source_line
from cribengine.site.lessons.pages import has_page, outline
from cribengine.site.pages import foreign, home, house_page, links
from cribengine.site.pages.foreign import Written
from cribengine.site.pages.gathering import HOUSE_PAGE, left_out, standard_page
from cribengine.site.pages.translations import Translations
from cribengine.site.source import yaml_source
from cribengine.site.source.fence import FenceContext
from cribengine.site.source.mistakes import SourceError, line_of, read_text
from cribengine.site.source.versions import is_standard

_WORDS = ("title", "page_title", "description")  # of the front matter


@dataclass(frozen=True)
class _Source:
    path: str
    text: str

    def mistake_at(self, fragment: str, problem: str) -> SourceError:
        return SourceError(self.path, line_of(self.text, fragment), problem)


def _check_front_matter(text: str, path: Path) -> None:
    """MkDocs would publish front matter that it cannot read as the page's first words."""
    block = YAML_RE.match(text)
    if block and re.match(r"\w+:", block[1]):
        try:
            yaml_source.compose(block[1])
        except yaml_source.YamlError as error:
            raise SourceError(path, error.line + 1, str(error)) from None


def _with_settings_of(original: str, translation: str) -> str:
    """A translation need not repeat its original's front matter, such as `hide:`."""
    if not YAML_RE.match(original):
        return translation
    settings = {name: it for name, it in get_data(original)[1].items() if name not in _WORDS}
    own = get_data(translation)[1] if YAML_RE.match(translation) else {}
    if settings.keys() <= own.keys():
        return translation
    return f"---\n{yaml.safe_dump(settings | own)}---\n{YAML_RE.sub('', translation)}"


class Reader:
    """Takes each page from its file to its HTML, one page at a time."""

    def __init__(self, translations: Translations, *, on_screen: bool = True) -> None:
        self.translations = translations
        self.site = site = translations.site
        self.mistakes: list[CribbageError] = []
        self._templates = Templates(
            site,
            course_outline=partial(outline, site),
            has_page=partial(has_page, site),
            on_screen=on_screen,
        )
        self._page: Page | None = None
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def read(self, page: Page) -> str | None:
        """A page's text with its Jinja filled in; None leaves the reading to MkDocs."""
        self._page = page
        if page.file.abs_src_path is None:
            return None
        try:
            if self.site.examples_only:
                read_text(Path(page.file.abs_src_path))
                return None
            text, self.translations.languages[page.file.src_uri] = self._whole(page.file)
            # Without a blank line first, MkDocs takes "Venue: the Red Lion" for hidden settings.
            return text if YAML_RE.match(text) else f"\n{text}"
        except CribbageError as mistake:
            self.mistakes.append(mistake)
            return ""

    def _has(self, name: str) -> bool:
        return standard_page(name).exists() and has_page(self.site, name)

    def _whole(self, file: File) -> Written:
        """A page with any standard part that it takes, and its language."""
        path, code = self.translations.version(file)
        name = file.src_uri
        if is_standard(path, f"docs/{name}"):
            return self._standard(name, path)
        text = self._filled(read_text(path), path)
        original = Path(file.abs_src_path or "")
        if path != original and not is_standard(original, f"docs/{name}"):
            text = _with_settings_of(self._filled(read_text(original), original), text)
        if name == "index.md" and home.wants_ways_in(text):
            standard = self._standard(name, standard_page(name))
            return home.above_ways_in(Written(text, code), standard, self.site, self._has)
        if name == HOUSE_PAGE:
            standard = self._standard(name, standard_page(name))
            lang = foreign.attributes_within(standard.code, code)
            text = house_page.with_settings(text, standard.text, lang)
        return Written(text, code)

    def _filled(self, text: str, path: Path) -> str:
        text = self._templates.render(text, path)
        _check_front_matter(text, path)
        return text

    def _standard(self, name: str, path: Path) -> Written:
        text, code = self.site.language.page(f"docs/{name}", read_text(path))
        return Written(self._filled(text, path), code)

    def _source(self, page: Page) -> _Source:
        if page.file.abs_src_path is None:
            return _Source(page.file.src_uri, page.file.content_string)
        path = self.translations.version(page.file).path
        return _Source(str(path), read_text(path))

    def _is_own(self, file: File, docs_dir: str) -> bool:
        if file.abs_src_path is None:
            return False
        return file.src_dir == docs_dir or self.translations.version(file).path != Path(
            file.abs_src_path
        )

    def catch_up(self, page: Page, markdown: str) -> str:
        """The Markdown of a page that has read its own file, as a blog's post does."""
        if page is not self._page and (text := self.read(page)) is not None:
            markdown, meta = get_data(text)
            page.meta.update({name: meta[name] for name in meta.keys() & {*_WORDS, "tags"}})
        return markdown

    def turn_to(self, page: Page) -> None:
        """Examples drawn from now on, as in a blog's excerpts, stand on this page."""
        self._page = page

    def fence_context(self) -> FenceContext:
        """What the examples on the page being read need to know."""
        page = self._page
        assert page is not None

        def report(line: int, problem: str) -> None:
            source = self._source(page)
            line = source_line(source.text, page.markdown or "", line)
            self.mistakes.append(SourceError(source.path, line, problem))

        root = get_relative_url("./", page.url).rstrip("/") + "/"
        links_from = None if self.site.examples_only else root
        return FenceContext(self.site.house, links_from, report, self._numbers[page.url])

    def mend_links(self, html: str, page: Page, files: Files, docs_dir: str) -> str:
        """A page's HTML without links to pages that are left out. Nor does search offer those."""
        absent = {file.url for file in left_out(files)}
        if page.url in absent:
            page.meta["search"] = {"exclude": True}
        html = self.translations.link_across(html, page, files)
        for link, problem in links.broken_links(html, page, files):
            if self._is_own(page.file, docs_dir):
                self.mistakes.append(self._source(page).mistake_at(link, problem))
            else:  # A standard page's link to a lesson that the club has put its own in place of.
                absent.add(links.address_of(page.url, link))
        html = links.unlink(html, page.url, absent)
        return foreign.mark_examples(html, self.site, self.translations.foreign(page))

    def doubts(self, files: Files, docs_dir: str) -> list[SourceError]:
        """Links from the site's own pages that seem to lead to no file, or to no heading."""
        pages = [file.page for file in files.documentation_pages() if self._is_own(file, docs_dir)]
        prefixes = [self.site.prefix_of(code) for code in self.site.languages[1:]]
        return [
            self._source(page).mistake_at(link, problem)
            for page in filter(None, pages)
            for link, problem in (
                *links.doubtful_links(page, files, prefixes),
                *links.broken_anchors(page),
            )
        ]
