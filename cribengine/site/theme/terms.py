"""Glossary terms explain themselves where they appear: a tap opens a note, with no script."""

import re
from html import escape

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from cribengine.site.content.glossary import PAGE, Term, glossary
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


class _Marker:
    """Marks each term once, and again in a later section if the last mark is out of sight."""

    def __init__(self, terms: list[Term], name: str) -> None:
        self.terms = terms
        self.name = name  # “The Red Lion Crib Club” is not about the crib
        choices = "|".join(f"(?P<t{number}>{term.spot})" for number, term in enumerate(terms))
        choices = choices.replace(" ", r"\s")  # a term may run over the end of a source line
        word = rf"(?<![\w&#-])(?P<word>{choices})(?![\w-])"
        self.pattern = re.compile(rf"(?P<before>[“(]*){word}(?P<after>[^\s\w&]*(?:(?<=’)s)?)", re.I)
        self.passed = 0  # how much of the page has gone by since `met` was emptied
        self.met: set[Term] = set()
        self.marked: dict[Term, None] = {}

    def term(self, found: re.Match[str]) -> Term:
        return next(term for number, term in enumerate(self.terms) if found[f"t{number}"])

    def piece(self, piece: re.Match[str]) -> str:
        self.passed += SCREENFUL if piece["closed"] == "figure" else len(piece["text"] or "")
        if piece["text"]:
            parts = piece[0].split(self.name) if self.name else [piece[0]]
            return self.name.join(self.pattern.sub(self.word, part) for part in parts)
        if piece["closed"] in ("h2", "h3") and self.passed >= SCREENFUL:
            self.met, self.passed = set(), 0
        elif piece["bold"] or piece["closed"] == "a":  # the page explains it, or links to it
            self.met.update(map(self.term, self.pattern.finditer(re.sub("<.*?>", "", piece[0]))))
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
    terms = [term for term in glossary(site.house) if term.spot and term.page != here]
    marker = _Marker(terms, plain(site.name))
    html = _PIECE.sub(marker.piece, html)
    return html + "".join(_note(term, page, files) for term in marker.marked)


def _note(term: Term, page: Page, files: Files) -> str:
    name, more, close = f"term-{term.anchor}", "", gettext("Close")
    file = files.get_file_from_path(term.page)
    if file and not file.inclusion.is_excluded():
        url = file.url_relative_to(page.file) + term.see.removeprefix(term.page)
        about = gettext("More about “%(term)s”", term=term.name)
        words = gettext("More")
        more = f'<a href="{url}" aria-label="{about}">{words}</a>'
    return (
        f'\n<div class="site-meaning" id="{name}" popover data-search-exclude="true">'
        f'<p><b>{term.name}.</b> <span id="{name}-meaning">{escape(term.meaning)}</span></p>'
        f'<p>{more} <button type="button" popovertarget="{name}" popovertargetaction="hide">'
        f"{close}</button></p></div>"
    )
