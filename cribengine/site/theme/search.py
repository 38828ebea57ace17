"""What the search looks through: each section of the site, and the questions that it answers."""

import json
import re
from collections.abc import Iterable, Iterator
from html import unescape
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from cribengine.messages import gettext
from cribengine.site.content.asked import questions, sentences
from cribengine.site.content.glossary import PAGE, Term, glossary
from cribengine.site.content.navigation import MANUAL
from cribengine.site.content.word_lists import for_the_search
from cribengine.site.languages.language import SOURCE
from cribengine.site.runtime.fetch import MINISEARCH, PORTER2, fetch
from cribengine.site.source.settings import Site
from cribengine.site.theme.passages import passages

INDEX = "search/search_index.json"
WORDS = "search/words.json"
MATERIALS_OWN = "assets/javascripts/workers/search."
SHORT_ANSWER = 110  # letters, after which an answer takes no further sentence
OPENING = 8  # words
_ENDED = re.compile(r"[.?!。？！](\s?[”»)])?$")

# How much a match counts, by the start of a page's path. A tool or a club's own page has `OTHER`.
WEIGHTS = {
    "rules/": 1.0,
    "ways/": 0.97,
    PAGE: 0.7,
    "reference/": 1.0,
    "index.md": 0.65,
    "learn/": 0.75,
    "chart.md": 0.8,
    MANUAL: 0.6,
}
OTHER = 0.95
IN_BRIEF = "rules/in-brief.md"
IN_BRIEF_PART = 0.75  # one of its stages gives way to the full rule
HOUSE = "rules/house.md"
OWN_RULES = "#own-rules"

Section = dict[str, Any]


def replace_materials(files: Files, config: MkDocsConfig) -> bool:
    """Put our search in place of Material's, on a site that lists the `search` plugin."""
    plugin: Any = config.plugins.get("material/search")
    if plugin is None or not plugin.config["enabled"]:
        return False
    config.plugins.events["page_context"].remove(plugin.on_page_context)
    config.plugins.events["post_build"].remove(plugin.on_post_build)
    config.extra["cribengine"]["search"] = True
    for file in [file for file in files if file.src_uri.startswith(MATERIALS_OWN)]:
        files.remove(file)
    return True


def index(files: Files, site: Site) -> list[Section]:
    """Every section of the published pages, in plain text."""
    pages = [file.page for file in files.documentation_pages() if file.page]
    sections = {address: section for page in pages for address, section in _sections(page)}
    for term in glossary(site.house, site.language):
        names = list(dict.fromkeys([term.name, *term.also, *term.english]))
        # A club may have replaced the page, or left it out.
        for address in (term.see if term.see in sections else term.page, f"{PAGE}#{term.anchor}"):
            _add_answer(sections.get(address), names, _definition(term))
    for question in questions():
        if section := sections.get(question.see):
            answer = _answer(section["text"], question.cues_in(site.language))
            _add_answer(section, [*question.wordings_in(site.language)], answer)
    return list(sections.values())


def _definition(term: Term) -> str:
    name = f"{term.name} {term.in_english}".strip()
    said = gettext("%(term)s: %(meaning)s", term=name, meaning=term.meaning)
    also = ", ".join(other for other in term.also if other.lower() not in term.meaning.lower())
    return " ".join([said, gettext("Also: %(words)s.", words=also)]) if also else said


def _sections(page: Page) -> Iterator[tuple[str, Section]]:
    path, options = page.file.src_uri, page.meta.get("search") or {}
    if options.get("exclude"):
        return
    top, *rest = passages(page.content or "")
    title = top.title or unescape(str(page.title))
    top.blocks.insert(0, unescape(str(page.meta.get("description") or "")))
    weight = next((weight for start, weight in WEIGHTS.items() if path.startswith(start)), OTHER)
    for passage in (top, *rest):
        anchor = f"#{passage.anchor}" if passage.anchor else ""
        own = IN_BRIEF_PART if path == IN_BRIEF and anchor else weight
        section = {
            "location": page.url + anchor,
            "title": passage.title or title,
            "page": title if anchor else "",
            "text": _openings(passage.text) if path.startswith(MANUAL) else passage.text,
            "weight": own * float(options.get("boost", 1)),
            "manual": path.startswith(MANUAL),
            "answers": [],
        }
        if path == HOUSE and anchor:
            _add_house_rules(section)
        if not anchor and (names := _other_names(page)):
            _add_answer(section, names, "")
        yield path + anchor, section


def _openings(text: str) -> str:
    """The first paragraph and how the others begin, or the manual would be half the index."""
    first, *rest = text.split("\n")
    return "\n".join([first, *(" ".join(line.split()[:OPENING]) for line in rest)])


def _add_house_rules(section: Section) -> None:
    """Each of a club's rules is known by its title and by its own words."""
    section["house"] = True
    first, *rest = section["text"].split("\n")
    if section["location"].endswith(OWN_RULES):  # a caution, and then a line for each
        for rule in rest:
            _add_answer(section, [rule.partition(": ")[0].strip(), rule], rule)
    else:
        _add_answer(section, [section["title"], first], first)


def _other_names(page: Page) -> list[str]:
    """A page's tags, and its title for search engines."""
    tags, title = page.meta.get("tags"), page.meta.get("page_title")
    names = [*(tags if isinstance(tags, list) else []), *([title] if title else [])]
    return [unescape(str(name)) for name in names]


def _add_answer(section: Section | None, names: list[str], answer: str) -> None:
    if section:
        section["answers"].append({"names": names, "text": answer})


def _answer(text: str, cues: Iterable[str]) -> str:
    """The sentence that holds a cue and a little more, or nothing if the page has no such words."""
    said = sentences(text)
    places = (at for cue in cues for at, sentence in enumerate(said) if cue in sentence)
    answer = ""
    for sentence in said[next(places, len(said)) :]:
        if len(answer) < SHORT_ANSWER and sentence[-1:] not in ("", ":"):
            answer += f"{sentence} " if _ENDED.search(sentence) else f"{sentence}. "
    return answer.strip()


def publish(sections: list[Section], site: Site, site_dir: Path, assets: str) -> None:
    """Write the index and what reads it, which a page loads when the reader reaches for it."""
    written = {INDEX: _as_json(sections)}
    if site.language.code != SOURCE:
        written[WORDS] = _as_json(for_the_search(site.language))
    if not site.prefix:  # The languages share them.
        (library,) = fetch(MINISEARCH, site.runtime).values()
        (stemmer,) = fetch(PORTER2, site.runtime).values()
        written |= {
            f"{assets}/vendor/porter2.js": b"const exports = {};\n%s\nexport default exports;\n"
            % stemmer,
            f"{assets}/vendor/minisearch.js": library.partition(b"//# sourceMappingURL")[0],
        }
    for name, content in written.items():
        (site_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (site_dir / name).write_bytes(content)


def _as_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
