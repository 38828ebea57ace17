"""Glossary terms explain themselves where they appear: a tap opens a note, with no script."""

import re
from html import escape, unescape

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from cribengine.site.content.glossary import PAGE, Term, glossary
from cribengine.site.languages.language import SOURCE
from cribengine.site.languages.prose import plain
from cribengine.site.source.settings import Site
from cribengine.site.theme.material import in_manual
from cribengine.widgets.core.wording import gettext

SCREENFUL = 1200  # letters
# Inside these a word is left alone: it is a control already, a heading, or not prose.
_CLOSED = "a|button|code|figure|h[1-6]|label|pre|script|select|style|summary|svg|textarea|th"
_PIECE = re.compile(
    rf"<!--.*?-->|<(?P<closed>{_CLOSED})(?=[\s>]).*?</(?P=closed)>"
    r"""|(?P<bold><strong>.*?</strong>)|<(?:"[^"]*"|'[^']*'|[^<>"'])+>|(?P<text>[^<]+)""",
    re.DOTALL | re.IGNORECASE,
)
# What must stay on a word's line: quotation marks, an elision such as l’, and punctuation.
_BEFORE = r"(?:[“„(]|«\s?|\b\w+’)*"
_AFTER = r"(?:[\xa0\u202f]?[^\s\w&])*(?:(?<=’)s)?"


def _literally(words: str) -> str:
    """A term may run over the end of a source line, and has either apostrophe."""
    return re.sub(
        "['’]", "['’]", r"\s".join(map(re.escape, re.split(r"\s+", escape(words, False))))
    )


def _pattern(spot: str) -> str:
    """`[the] show` is show, where it comes after the."""
    if found := re.fullmatch(r"\[(.+)\](\s*)(.+)", spot):
        return rf"(?<=(?<!\w){_literally(found[1] + found[2])}){_literally(found[3])}"
    return _literally(spot)


def _spelt_out(html: str) -> str:
    """A translation's hyphens and colons come as references, which kept them from Markdown."""
    return re.sub(r"&#\d+;", lambda mark: escape(unescape(mark[0]), False), html)


class _Marker:
    """Marks each term once, and again in a later section if the last mark is out of sight."""

    def __init__(self, terms: list[Term], name: str) -> None:
        spots = [(spot, term) for term in terms for spot in term.spot]
        spots.sort(key=lambda it: -len(it[0]))  # “pegging out” before “pegging”
        self.spots = [(re.compile(_pattern(spot), re.I), term) for spot, term in spots]
        self.name = name  # “The Red Lion Crib Club” is not about the crib
        choices = "|".join(spot.pattern for spot, _ in self.spots)
        word = rf"(?<![\w&#-])(?P<word>{choices})(?![\w-])"
        self.pattern = re.compile(rf"(?P<before>{_BEFORE}){word}(?P<after>{_AFTER})", re.I)
        self.passed = 0  # how much of the page has gone by since `met` was emptied
        self.met: set[Term] = set()
        self.marked: dict[Term, None] = {}

    def term(self, found: re.Match[str]) -> Term:
        where = found.string, *found.span("word")
        return next(term for spot, term in self.spots if spot.fullmatch(*where))

    def piece(self, piece: re.Match[str]) -> str:
        self.passed += SCREENFUL if piece["closed"] == "figure" else len(piece["text"] or "")
        if piece["text"]:
            parts = piece[0].split(self.name) if self.name else [piece[0]]
            return self.name.join(self.pattern.sub(self.word, _spelt_out(part)) for part in parts)
        if piece["closed"] in ("h2", "h3") and self.passed >= SCREENFUL:
            self.met, self.passed = set(), 0
        elif piece["bold"] or piece["closed"] == "a":  # the page explains it, or links to it
            words = _spelt_out(re.sub("<.*?>", "", piece[0]))
            self.met.update(map(self.term, self.pattern.finditer(words)))
        return piece[0]

    def word(self, found: re.Match[str]) -> str:
        term = self.term(found)
        if term in self.met:
            return found[0]
        self.met.add(term)
        self.marked[term] = None
        opens = f'popovertarget="term-{term.anchor}" aria-describedby="term-{term.anchor}-meaning"'
        button = f'<button type="button" class="site-term" {opens}>{found["word"]}</button>'
        # A line may break on either side of a button, which would strand its punctuation.
        return f'<span class="site-word">{found["before"]}{button}{found["after"]}</span>'


def explain_terms(html: str, site: Site, page: Page, files: Files) -> str:
    """A page's HTML with its terms made tappable, and their notes added at the end."""
    here = page.file.src_uri
    if here == PAGE or in_manual(page):
        return html
    terms = [term for term in glossary(site.house, site.language) if term.page != here]
    marker = _Marker(terms, plain(site.name))
    html = _PIECE.sub(marker.piece, html)
    return html + "".join(_note(term, page, files, site.language.code) for term in marker.marked)


def _note(term: Term, page: Page, files: Files, code: str) -> str:
    name, more, close = f"term-{term.anchor}", "", escape(gettext("Close"))
    file = files.get_file_from_path(term.page)
    if file and not file.inclusion.is_excluded():
        url = file.url_relative_to(page.file) + term.see.removeprefix(term.page)
        about = gettext("More about “%(term)s”", term=term.name)
        words = gettext("More")
        more = f'<a href="{url}" aria-label="{escape(about)}">{escape(words)}</a>'
    spoken = "" if code == SOURCE else f' lang="{code}"'  # the page may be in another language
    in_english = f' lang="{SOURCE}"'
    beside = term.in_english and f" <span{in_english}>{escape(term.in_english)}</span>"
    return (
        f'\n<div class="site-meaning" id="{name}"{spoken} popover data-search-exclude="true">'
        f'<p><b>{escape(term.name)}{beside}.</b> <span id="{name}-meaning"'
        f"{in_english if term.is_untranslated else ''}>{escape(term.meaning)}</span></p>"
        f'<p>{more} <button type="button" popovertarget="{name}" popovertargetaction="hide">'
        f"{close}</button></p></div>"
    )
