"""Reading a site's pages: fills in each one, and gathers the mistakes of them all."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.meta import YAML_RE, get_data

from cribengine.rules.errors import CribbageError
from cribengine.site.content.templating import Templates, source_line
from cribengine.site.lessons.pages import has_page, outline
from cribengine.site.pages import home, house_page, links
from cribengine.site.pages.gathering import HOUSE_PAGE, left_out, standard_page
from cribengine.site.source import yaml_source
from cribengine.site.source.fence import FenceContext
from cribengine.site.source.mistakes import SourceError, line_of, read_text
from cribengine.site.source.settings import STANDARD, Site


@dataclass(frozen=True)
class _Source:
    path: str
    text: str

    @classmethod
    def of(cls, page: Page) -> "_Source":
        path = page.file.abs_src_path
        return cls(path or page.file.src_uri, page.file.content_string)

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


class Reader:
    """Takes each page from its file to its HTML, one page at a time."""

    def __init__(self, site: Site, *, on_screen: bool = True) -> None:
        self.site = site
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
        path = Path(page.file.abs_src_path)
        try:
            text = read_text(path)
            if self.site.examples_only:
                return None
            text = self._templates.render(self._translated(text, path), path)
            _check_front_matter(text, path)
            if page.file.src_uri == "index.md" and home.wants_ways_in(text):
                standard = self._standard("index.md")
                text = home.above_ways_in(text, standard, self.site.name, self._has)
            elif page.file.src_uri == HOUSE_PAGE:
                text = house_page.with_settings(text, self._standard(HOUSE_PAGE))
            # Without a blank line first, MkDocs takes "Venue: the Red Lion" for hidden settings.
            return text if YAML_RE.match(text) else f"\n{text}"
        except CribbageError as mistake:
            self.mistakes.append(mistake)
            return ""

    def _has(self, name: str) -> bool:
        return standard_page(name).exists() and has_page(self.site, name)

    def _standard(self, name: str) -> str:
        path = standard_page(name)
        return self._templates.render(self._translated(read_text(path), path), path)

    def _translated(self, text: str, path: Path) -> str:
        if not path.is_relative_to(STANDARD / "docs"):
            return text
        return self.site.language.page(path.relative_to(STANDARD).as_posix(), text)[0]

    def catch_up(self, page: Page, markdown: str) -> str:
        """The Markdown of a page that has read its own file, as a blog's post does."""
        if page is self._page or (text := self.read(page)) is None:
            return markdown
        markdown, meta = get_data(text)
        page.meta.update(
            {
                name: meta[name]
                for name in meta.keys() & {"title", "page_title", "description", "tags"}
            }
        )
        return markdown

    def turn_to(self, page: Page) -> None:
        """Examples drawn from now on, as in a blog's excerpts, stand on this page."""
        self._page = page

    def fence_context(self) -> FenceContext:
        """What the examples on the page being read need to know."""
        page = self._page
        assert page is not None

        def report(line: int, problem: str) -> None:
            source = _Source.of(page)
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
        for link, problem in links.broken_links(html, page, files):
            if page.file.src_dir == docs_dir:
                self.mistakes.append(_Source.of(page).mistake_at(link, problem))
            else:  # A standard page's link to a lesson that the club has put its own in place of.
                absent.add(links.address_of(page.url, link))
        return links.unlink(html, page.url, absent)

    def doubts(self, files: Files, docs_dir: str) -> list[SourceError]:
        """Links from the site's own pages that seem to lead to no file, or to no heading."""
        pages = [file.page for file in files.documentation_pages() if file.src_dir == docs_dir]
        return [
            _Source.of(page).mistake_at(link, problem)
            for page in filter(None, pages)
            for link, problem in (*links.doubtful_links(page, files), *links.broken_anchors(page))
        ]
