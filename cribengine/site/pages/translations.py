"""Which file each page is read from in the language being built, and what language that is in."""

import posixpath
import re
from collections import defaultdict
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from cribengine.site.content.navigation import MANUAL
from cribengine.site.languages.language import SOURCE
from cribengine.site.source import versions
from cribengine.site.source.mistakes import SourceError, shown
from cribengine.site.source.settings import Site
from cribengine.site.source.versions import UNMARKED, Version

_HREF = re.compile(r'(<a\s[^>]*?)\bhref="([^"]*)"')


class Translations:
    """A site's pages, by their paths under docs/, with the translations beside them."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.languages: dict[str, str] = {}  # of each page that has been read or generated
        self.labels: dict[str, str] = {}  # the language of each of the menu's labels
        self.left_out: list[str] = []  # translations that `leave_out` names
        self._codes = versions.known_codes(site)
        self._marked: dict[str, dict[str, Path]] = defaultdict(dict)
        self._alone: set[str] = set()  # pages that have only marked files

    def take_from(self, files: Files, config: MkDocsConfig, standard: set[str]) -> None:
        """Take the marked files out of a club's own `files`, so that each page is there once."""
        self._check_folders(files)
        if not self.site.names_languages:
            return
        for file in files.documentation_pages():
            name, code = versions.unmark(file.src_uri, self._codes)
            if code == UNMARKED:
                continue
            files.remove(file)
            path = Path(config.docs_dir, file.src_uri)
            if self.site.leaves_out(file.src_uri) and not self.site.leaves_out(name):
                self.left_out.append(file.src_uri)
                continue
            if (first := self._marked[name].setdefault(code, path)) != path:
                raise SourceError(path, 1, f"{shown(first)} is the same translation. Keep one.")
            if name not in files.src_uris and name not in standard:
                self._alone.add(name)
                files.append(_renamed(file, name))

    def _check_folders(self, files: Files) -> None:
        for file in files:
            for code in self.site.languages[1:]:
                if file.dest_uri.lower().startswith(f"{code.lower()}/"):
                    fix = f"Put each translation beside its page, as in docs/our-club.{code}.md"
                    problem = f"the address {code}/ is kept for the whole site in that language."
                    raise SourceError(file.abs_src_path or file.src_uri, 1, f"{problem} {fix}")

    def marked(self, name: str) -> list[Path]:
        """The files of a page that have a language in their names."""
        return list(self._marked.get(name, {}).values())

    def unmarked(self, name: str) -> str:
        """The page that a path under docs/ stands for."""
        page = versions.unmark(name, self._codes)[0]
        return page if page in self._marked else name

    def version(self, file: File) -> Version:
        """The file to read for a page that has one."""
        name, path = file.src_uri, Path(file.abs_src_path or "")
        files = dict(self._marked.get(name, {}))
        if name not in self._alone:  # A site with no `languages` publishes x.fr.md as it is.
            files[versions.unmark(name, self._codes)[1]] = path
        return versions.choose(self.site, f"docs/{name}", files)

    def is_built_once(self, file: File) -> bool:
        """The manual is only in English, so only the first language has it."""
        if not file.src_uri.startswith(MANUAL) or not file.abs_src_path:
            return False
        standard = versions.is_standard(Path(file.abs_src_path), f"docs/{file.src_uri}")
        return standard and file.src_uri not in self._marked

    def foreign(self, page: Page) -> str:
        """The code of a page's true language, if that is not the one being built."""
        return self.site.foreign(self.languages.get(page.file.src_uri, self.site.language.code))

    def link_across(self, html: str, page: Page, files: Files) -> str:
        """A link to `x.fr.md` leads to the page `x` in French. One to the manual says `en`."""

        def mended(link: re.Match[str]) -> str:
            address = urlsplit(unescape(link[2]))
            if address.scheme or address.netloc:
                return link[0]
            if self.site.foreign(SOURCE) and self._leads_to_manual(page, address.path, files):
                return f'{link[1]}hreflang="{SOURCE}" href="{link[2]}"'
            written = posixpath.join(posixpath.dirname(page.file.src_uri), unquote(address.path))
            name, code = versions.unmark(posixpath.normpath(written), self._codes)
            target = files.get_file_from_path(name)
            if code == UNMARKED or not target or not target.is_documentation_page():
                return link[0]
            rest = link[2][len(link[2].partition("#")[0].partition("?")[0]) :]
            there = self.site.built_in(code)
            if there in (None, self.site.language.code) or target.inclusion.is_excluded():
                return f'{link[1]}href="{get_relative_url(target.url, page.url)}{rest}"'
            url = self.site.way_to(there, target.url, page.url)
            return f'{link[1]}hreflang="{there}" href="{url}{rest}"'

        return _HREF.sub(mended, html)

    def _leads_to_manual(self, page: Page, path: str, files: Files) -> bool:
        address = posixpath.normpath(posixpath.join(page.url, path))
        names = (f"{address}.md", f"{address}/index.md")
        return any(self.is_built_once(it) for it in map(files.get_file_from_path, names) if it)


def _renamed(file: File, name: str) -> File:
    renamed = File(name, file.src_dir, file.dest_dir, file.use_directory_urls)
    renamed.abs_src_path, renamed.edit_uri = file.abs_src_path, file.src_uri
    return renamed
