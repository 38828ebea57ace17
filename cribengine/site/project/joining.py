"""Making one site of the trees that were built for its languages."""

import posixpath
import re
import shutil
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from mkdocs.utils import get_relative_url

from cribengine.site.languages.language import Language
from cribengine.site.source.settings import Site

_LINKING = "href|src|srcset|poster|data"
_TAG = re.compile(rf"<[a-zA-Z]+\s(?:[^<>]*?\s)?(?:{_LINKING})=[^<>]*>")
_LINK = re.compile(rf"""(\s({_LINKING})=)("[^"]*"|'[^']*'|[^\s>]+)""")
_IN_STYLE = re.compile(r"""(url\((?:["']|&quot;)?)([^()"'&\s]+)""")
_ALTERNATES = re.compile(r'<link rel="alternate" hreflang="[^"]*" href="[^"]*">')
_SITEMAP_ENTRY = re.compile(r"\n\s*<url>.*?</url>", re.DOTALL)
_LOST = re.compile(r"<main\b.*?</main>", re.DOTALL)
_MORE_LOST = "<!-- other languages -->"


class Tree(NamedTuple):
    """The site as it was built in one language."""

    language: Language
    name: str  # the site's
    folder: Path
    pages: dict[str, bool]  # by address: whether it is really in this language


def join(site: Site, trees: list[Tree], site_url: str | None) -> None:
    """Move the later trees into the first, each under its code."""
    top = trees[0].folder
    for tree in trees[1:]:
        prefix = site.prefix_of(tree.language.code)
        _take_sitemap(tree.folder, top)
        _take_error_page(tree.folder, top)
        _Lifter(tree.folder, top, prefix).lift()
        shutil.rmtree(top / prefix, ignore_errors=True)  # left by mkdocs build --dirty
        shutil.move(tree.folder, top / prefix)
    for url in trees[0].pages:
        codes = [tree.language.code for tree in trees if tree.pages.get(url)]
        if len(codes) > 1:
            _name_alternates(site, top, url, codes, site_url)


class _Lifter:
    """Points a language's links at the site's top, for whatever its own folder does not hold."""

    def __init__(self, folder: Path, top: Path, prefix: str) -> None:
        self._folder, self._top, self._prefix = folder, top, prefix
        self._own = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}

    def lift(self) -> None:
        for name in self._own:
            if name.endswith(".html") and (path := self._folder / name).is_file():
                path.write_bytes(self._page(path.read_bytes().decode(), name).encode())

    def _page(self, html: str, name: str) -> str:
        place = posixpath.dirname(name)

        def in_tag(tag: re.Match[str]) -> str:
            across = "hreflang=" in tag[0]
            return _LINK.sub(lambda link: link[1] + self._value(link, place, across), tag[0])

        def in_style(found: re.Match[str]) -> str:
            is_file = (self._top / _address(found[2], place)).is_file()  # and not some code's words
            return found[1] + self._url(found[2], place) if is_file else found[0]

        return _IN_STYLE.sub(in_style, _TAG.sub(in_tag, html))

    def _value(self, link: re.Match[str], place: str, across: bool) -> str:
        quote = link[3][0] if link[3][0] in "\"'" else ""
        value = link[3].strip(quote) if quote else link[3]
        if link[2] == "srcset" and "data:" not in value:
            value = re.sub(r"(^|,)\s*([^\s,]+)", lambda it: it[1] + self._url(it[2], place), value)
        elif not (across and _address(value, place).startswith("..")):  # That is aimed already.
            value = self._url(value, place)
        return quote + value + quote

    def _url(self, url: str, place: str) -> str:
        path = re.split("[?#]", url, maxsplit=1)[0]
        if not path or path.startswith("/") or re.match(r"[a-zA-Z][\w+.-]*:", path):
            return url
        address = _address(url, place)
        if {address, posixpath.normpath(f"{address}/index.html")} & self._own:
            return url
        lifted = "../" * len(Path(self._prefix, place).parts) + posixpath.normpath(
            posixpath.join(place, path)
        )
        return lifted + ("/" if path.endswith("/") else "") + url[len(path) :]


def _address(url: str, place: str) -> str:
    """The file that a relative link leads to, from its language's folder."""
    path = unquote(re.split("[?#]", unescape(url), maxsplit=1)[0])
    return posixpath.normpath(posixpath.join(place, path))


def _take_sitemap(folder: Path, top: Path) -> None:
    """One sitemap lists every language."""
    theirs, ours = folder / "sitemap.xml", top / "sitemap.xml"
    if theirs.is_file() and ours.is_file():
        entries = "".join(_SITEMAP_ENTRY.findall(theirs.read_text("utf-8")))
        joined = ours.read_text("utf-8").replace("\n</urlset>", f"{entries}\n</urlset>")
        ours.write_bytes(joined.encode())
        theirs.unlink()


def _take_error_page(folder: Path, top: Path) -> None:
    """Hosts show only the 404.html at the top, which picks its language by the address."""
    theirs, ours = folder / "404.html", top / "404.html"
    if theirs.is_file() and ours.is_file():
        if words := _LOST.search(theirs.read_text("utf-8")):
            template = f"<template>{words[0]}</template>{_MORE_LOST}"
            ours.write_bytes(ours.read_text("utf-8").replace(_MORE_LOST, template).encode())
        theirs.unlink()


def _name_alternates(
    site: Site, top: Path, url: str, codes: list[str], site_url: str | None
) -> None:
    """Tell search engines of each language that a page is really in."""
    addresses = {code: site.prefix_of(code) + url for code in codes}
    for own in addresses.values():
        links = ""
        for code, address in (addresses | {"x-default": addresses[codes[0]]}).items():
            href = site_url + address if site_url else get_relative_url(address or "./", own)
            links += f'<link rel="alternate" hreflang="{code}" href="{escape(href)}">'
        if (path := top / unquote(own) / "index.html").is_file():
            html = _ALTERNATES.sub("", path.read_bytes().decode())
            path.write_bytes(html.replace("</head>", f"{links}</head>", 1).encode())
