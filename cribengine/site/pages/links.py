"""Links between pages: none may lead nowhere."""

import posixpath
import re
from collections.abc import Collection, Iterator
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from cribengine.site.source.mistakes import nearest

LINK = re.compile(r'<a\s[^>]*?\bhref="(?P<url>[^"]*)"[^>]*>(?P<words>.*?)</a>', re.DOTALL)
TARGET = re.compile(r'<(?:a\s[^>]*?\bhref|(?P<image>img)\s[^>]*?\bsrc)="(?P<url>[^"]*)"')
ANCHOR = re.compile(r'\s(?:id|name)="([^"]+)"')


def _within_site(url: str) -> str | None:
    """The path of a link that is relative to its page."""
    scheme, host, path, _, _ = urlsplit(unescape(url))
    return None if scheme or host or path.startswith("/") or not path else path


def address_of(page_url: str, path: str) -> str:
    """Where a page's link leads, from the site's top."""
    return urljoin(f"/{page_url}", path).lstrip("/") or "./"


def unlink(html: str, page_url: str, absent: Collection[str]) -> str:
    """Turn links to the `absent` addresses into their words, and drop buttons that lead there."""

    def replace(link: re.Match[str]) -> str:
        path = _within_site(link["url"])
        if path is None or address_of(page_url, path) not in absent:
            return link[0]
        return "" if re.match(r'<a[^>]*class="[^"]*button', link[0]) else link["words"]

    return LINK.sub(replace, html)


def broken_links(html: str, page: Page, files: Files) -> Iterator[tuple[str, str]]:
    """Each link to a page or picture that does not exist, with the likely fix."""
    for path, is_image in _leading_nowhere(html, page, files):
        # MkDocs has rewritten every link to a page that it found, so .md marks one it did not.
        if is_image or path.endswith(".md"):
            yield path, _no_such_file(path, page, files)


def doubtful_links(page: Page, files: Files, prefixes: list[str]) -> Iterator[tuple[str, str]]:
    """Each other link that leads to nothing in the site, though its host may have something.

    `prefixes` are the folders of the site's languages.
    """
    for path, _ in _leading_nowhere(page.content or "", page, files, prefixes):
        yield path, _no_such_file(path, page, files)


def _leading_nowhere(
    html: str, page: Page, files: Files, prefixes: Collection[str] = ()
) -> Iterator[tuple[str, bool]]:
    addresses = {"licences.txt", *(unquote(file.url) for file in files)}
    addresses |= {file.dest_uri for file in files}
    addresses |= {prefix + it.removeprefix("./") for prefix in prefixes for it in addresses}
    for link in TARGET.finditer(html):
        if path := _within_site(link["url"]):
            address = unquote(address_of(page.url, path))
            if not {address, f"{address}/"} & addresses:
                yield path, bool(link["image"])


def _no_such_file(path: str, page: Page, files: Files) -> str:
    wanted = unquote(path).replace("\\", "/")
    if wanted.startswith("www.") or ("@" in wanted and "/" not in wanted):
        return f"{path}: did you mean {'mailto:' if '@' in wanted else 'https://'}{path}?"
    folder = posixpath.dirname(page.file.src_uri) or "."
    known = [posixpath.relpath(name, folder) for name in files.src_uris]
    same_name = [name for name in known if posixpath.basename(name) == posixpath.basename(wanted)]
    guess = nearest(wanted, same_name, cutoff=0) or nearest(wanted, known)
    return f"{path}: there is no such file." + (f" Did you mean {guess}?" if guess else "")


def broken_anchors(page: Page) -> Iterator[tuple[str, str]]:
    """Each link to a heading that its page does not have, with the likely fix."""
    for file, links in (page.links_to_anchors or {}).items():
        if file.page is None or file.page.content is None:
            continue
        anchors = ANCHOR.findall(file.page.content)
        for anchor, link in links.items():
            if anchor not in anchors:
                guess = nearest(anchor, anchors)
                fix = f" Did you mean #{guess}?" if guess else ""
                yield link, f"{link}: that page has no #{anchor}.{fix}"
