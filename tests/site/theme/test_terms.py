"""Which words of a page offer their meaning."""

import re
from pathlib import Path

import pytest
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from cribengine.site.languages.language import ENGLISH
from cribengine.site.source.settings import Site
from cribengine.site.theme.terms import explain_terms
from tests.site.projects import words_of


def explained(html, path="our-club.md", language=ENGLISH):
    files = Files(File(name, "docs", "site", True) for name in {path, "rules/show.md"})
    site = Site("Red Lion Crib Club", Path("mkdocs.yml"), language=language)
    return explain_terms(html, site, Page(None, files.get_file_from_path(path), {}), files)


def marked(html, **where):
    return re.findall(r'class="site-term"[^>]*>([^<]*)', explained(html, **where))


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("<p>Pone’s crib, and pone’s hand</p>", ["Pone", "crib"]),
        ("<p>two for his\nheels</p>", ["his\nheels"]),
        ("<p>Cribbage: go and show us, or postpone it.</p>", []),
        ("<p>At the Red Lion Crib Club, whose crib?</p>", ["crib"]),
        ("<p>Say go, in the show.</p>", ["go", "show"]),
        ("<p><strong>Pone</strong> did not deal. Pone leads.</p>", []),
        ('<h2>Pone</h2><p><a href="x">crib</a> <code>flush</code></p>', []),
        ('<figure class="crib"><p>Pone</p></figure><img alt="a > crib"><!-- a > flush -->', []),
        ("<p>Pone</p><h2>Next</h2><p>pone</p>", ["Pone"]),
        ("<p>Pone</p><figure></figure><h2>Next</h2><p>pone</p>", ["Pone", "pone"]),
    ],
)
def test_a_term_is_marked_once_and_only_in_prose(html, words):
    assert marked(html) == words


@pytest.mark.parametrize("path", ["rules/show.md", "reference/glossary.md", "manual/index.md"])
def test_nothing_is_marked_where_it_is_explained_or_in_the_manual(path):
    assert marked("<p>a flush</p>", path=path) == []


def test_the_words_themselves_do_not_change():
    text = "(“Muggins!”) Pone’s flush: a crib &amp; a starter."
    page, _, _ = explained(f"<p>{text}</p>").partition('<div class="site-meaning"')
    assert words_of(page) == words_of(text)


def test_a_note_links_to_its_rule_only_if_the_site_has_that_page():
    assert re.findall('href="(.*?)"', explained("<p>flush, muggins</p>")) == [
        "../rules/show/#flush"
    ]
