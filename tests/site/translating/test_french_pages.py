"""The built French pages: no English, and the same headings, links and examples as the English."""

import json
import re
from html import unescape

import pytest

from cribengine.site.languages.language import forms
from cribengine.site.source.standard import STANDARD
from cribengine.site.translating.po_files import read_folder
from tests.made_up import texts_of
from tests.widgets.bilingual import faults_in

NAMES = {"english", "français", "cribengine", "material", "mkdocs"}
UNSEEN = re.compile(r"(?s)<(script|style)\b.*?</\1>")
QUOTED = re.compile(r"(?s)«.*?»")  # the English call, beside the French


def words_in(text):
    """Card codes, which have no small letter, are the same in every language."""
    words = re.findall(r"[^\W\d_]{2,}", QUOTED.sub(" ", text))
    return {word.lower() for word in words if not word.isupper()}


def said_on(html):
    settings = re.findall(r'<meta [^>]*(?:description|title|alt)" content="(.*?)"', html)
    return " ".join([*texts_of(UNSEEN.sub("", html)), *map(unescape, settings)])


@pytest.fixture(scope="module")
def french():
    """Every word of the translations. Whatever else is on a page did not come through them."""
    entries = read_folder(STANDARD / "translations/fr", "fr").values()
    written = (it for it in entries if it.path.name != "search.po")
    texts = (re.sub(r"%\(\w+\)s", " ", form) for it in written for form in forms(it.message.string))
    return NAMES.union(*map(words_in, texts))


@pytest.fixture(scope="module")
def pages(site_dir):
    """Each French page and its English, by address."""
    paths = [path.relative_to(site_dir / "fr") for path in (site_dir / "fr").rglob("*.html")]
    return {
        str(path): [(top / path).read_text("utf-8") for top in (site_dir / "fr", site_dir)]
        for path in paths
    }


def test_every_page_but_the_manual_is_there_in_french(site_dir, pages):
    english = {str(path.relative_to(site_dir)) for path in site_dir.rglob("index.html")}
    assert {it for it in english if not it.startswith(("fr/", "manual/"))} <= pages.keys()
    assert all('<html lang="fr"' in html for html, _ in pages.values())


def test_the_booklet_says_on_paper_who_wrote_its_french(pages):
    french, english = (html.split("</article>")[0] for html in pages["rules/booklet/index.html"])
    assert "écrit par une IA" in french
    assert "AI model" not in english


def test_no_page_has_any_english(pages, french):
    stray = {address: words_in(said_on(html)) - french for address, (html, _) in pages.items()}
    assert {address: words for address, words in stray.items() if words} == {}


def test_english_would_be_noticed(pages, french):
    assert len(words_in(said_on(pages["rules/show/index.html"][1])) - french) > 100


def test_agreement_and_typography(pages):
    # The rules of a tournament are numbered 4.4, and the books' titles are English, and what is
    # shown to be typed has a keyboard's spaces.
    names = re.compile(r"\d+\.\d+|According to Hoyle|<code>.*?</code>")
    drawn = (names.sub("…", UNSEEN.sub("", html)) for html, _ in pages.values())
    assert faults_in(drawn) == set()


def skeleton(html):
    article = html.partition("<article")[2].rpartition("</article>")[0]
    starts = re.findall('data-start="(.*?)"', article)
    examples = [json.loads(unescape(start))["options"] for start in starts]
    prose = re.sub(r"(?s)<crib-widget.*?</crib-widget>", "", article)
    return (
        sorted(re.findall(r'<h[2-6] id="(.*?)"', prose)),
        [(it["widget"], it.get("cards"), it.get("expect")) for it in examples],
    )


def test_a_page_has_the_same_headings_and_examples_in_both(pages):
    assert [it for it, (one, other) in pages.items() if skeleton(one) != skeleton(other)] == []
