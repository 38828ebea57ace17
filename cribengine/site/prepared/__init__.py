"""Replies worked out at build time, which a page shows by look-up until the engine arrives."""

import re
from functools import cache
from pathlib import Path

from mkdocs.utils import get_relative_url

import cribengine
from cribengine.site.languages.language import Language
from cribengine.site.lessons.gathering import lessons_of
from cribengine.site.prepared.exploring import Explorer
from cribengine.site.prepared.likelihood import FOLLOW, OPEN, attributes
from cribengine.site.prepared.packing import pack
from cribengine.site.prepared.preloading import preloads
from cribengine.site.prepared.sketching import SKETCHED, sketch_of
from cribengine.site.runtime import version_of
from cribengine.site.runtime.cache import cached, digest
from cribengine.site.source.settings import Site

__all__ = ["prepare"]

FOLDER = "assets/cribengine/prepared"
SOURCES = ("rules", "strategy", "teaching", "widgets", "site/prepared")
# Calls of the engine for an example, beyond its main path. The build's time goes by these.
USUAL, RULE_PAGE, QUICK_START, FIRST_LESSON = 2, 18, 200, 1800
FIRST_LESSONS = 3

_EXAMPLE = re.compile(r'<crib-widget(?= [^>]*data-start=")[^>]*>')


def prepare(html: str, site: Site, site_dir: Path, url: str, language: Language) -> str:
    """Write the replies for a page's examples, and give the page with their address in it."""
    tags = _EXAMPLE.findall(html)
    if not tags:
        return html
    allowance = _allowance(site, url)
    key = digest(_engine_version(), language.code, language.compiled, str(allowance), *tags)
    content = cached("prepared", key, lambda: replies(tags, allowance))
    if not content:
        return html
    path = f"{FOLDER}/{version_of(content)}.json"
    (site_dir / FOLDER).mkdir(parents=True, exist_ok=True)
    (site_dir / path).write_bytes(content)
    address = get_relative_url(path, url)
    if any(attributes(tag)["data-widget"] in SKETCHED for tag in tags):  # it is there to be tapped
        html = html.replace("</head>", f"{preloads(address, url)}</head>", 1)
    return _EXAMPLE.sub(lambda tag: f'{tag[0][:-1]} data-prepared="{address}">', html)


def replies(tags: list[str], allowance: int) -> bytes:
    """The file for the examples with these opening tags; empty if no tap can be foreseen."""
    examples, sketches = {}, {}
    for tag in map(attributes, tags):
        if sketch := sketch_of(tag["data-widget"], tag["data-start"]):
            sketches[tag["id"]] = sketch
            continue
        explorer = Explorer(tag["data-widget"], tag["data-start"])
        found = list(explorer.explore(allowance))
        if any(one.tap not in (OPEN, FOLLOW) for one in found):
            examples[tag["id"]] = explorer, found
    return pack(examples, sketches) if examples or sketches else b""


def _allowance(site: Site, url: str) -> int:
    """Most goes where a newcomer is likeliest to arrive before the engine does."""
    section, _, name = url.removesuffix(".html").strip("/").partition("/")
    if section == "learn" and not site.examples_only:
        first = [lesson.id for lesson in lessons_of(site)[:FIRST_LESSONS]]
        return ({"quick-start": QUICK_START} | dict.fromkeys(first, FIRST_LESSON)).get(name, USUAL)
    return RULE_PAGE if section in ("", "index", "rules") else USUAL


@cache
def _engine_version() -> str:
    package = Path(cribengine.__file__).parent
    paths = sorted(path for source in SOURCES for path in (package / source).rglob("*"))
    return digest(*(p.read_bytes() for p in paths if p.is_file() and p.suffix != ".pyc"))
