"""The glossary and the search's index, in French and in a language that has next to nothing."""

import json
import re
from pathlib import Path

import pytest

from cribengine.rules.ruleset import Rules
from cribengine.site.content.asked import Question, questions, sentences
from cribengine.site.content.glossary import glossary
from cribengine.site.content.word_lists import for_the_search
from cribengine.site.languages.language import Language
from cribengine.site.translating.loading import load_language
from tests.site.projects import words_of
from tests.site.theme.test_search import sections
from tests.site.theme.test_terms import explained, marked

ALPHABET = ", ".join("abcdefghijklmnñopqrstuvwxyz")


@pytest.fixture(scope="module")
def french():
    return load_language("fr", Path("nowhere"))


def spanish(**wordings):
    return Language(None, {"glossary.yml": wordings}, "es")


def names(language):
    return [term.name for term in glossary(Rules(), language)]


def test_the_french_glossary_keeps_the_anchors_and_shows_the_english(site_dir):
    english, french = (
        dict(re.findall(r'<h2 [^>]*id="([^"]*)"[^>]*>(.*?)(?:<a|</h2)', page.read_text("utf-8")))
        for page in (site_dir / root / "reference/glossary/index.html" for root in ("", "fr"))
    )
    assert french.keys() == english.keys()
    assert words_of(french["starter"]) == "Coupe (« starter »)"
    assert words_of(french["skunk"]) == "Skunk"
    anchors = list(french)
    assert anchors.index("double-run") < anchors.index("discard") < anchors.index("lead")  # Écart


def test_a_language_may_have_its_own_alphabet():
    words = {"Balk": "Ñandú", "Count": "Nube", "Crib": "Ábaco"}
    without, own = names(spanish(**words)), names(spanish(**words, **{"The alphabet": ALPHABET}))
    assert without[0] == own[0] == "Ábaco"
    assert without.index("Ñandú") < without.index("Nube")
    assert own.index("Nube") < own.index("Ñandú") < own.index("Pair")


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("<p>Après l’écart, le non&#45;donneur coupe.</p>", ["écart", "non-donneur"]),
        ("<p>Après l'Écart, la\ncoupe</p>", ["Écart", "coupe"]),
        ("<p>Un mini&#45;skunk, une figurante, un écart de points</p>", []),
        ("<p>Dites «\xa0dix&#45;neuf\xa0».</p>", ["dix-neuf"]),
        ("<p>Le <strong>non&#45;donneur</strong>. Le non&#45;donneur.</p>", []),
    ],
)
def test_french_terms_are_spotted(french, html, words):
    assert marked(html, language=french) == words


def test_an_elision_and_french_punctuation_stay_on_the_terms_line(french):
    html = explained("<p>l’écart\xa0&#58; «\xa0go\xa0».</p>", language=french)
    kept = re.findall('<span class="site-word">(.*?)</span>', html)
    assert [re.sub("<.*?>", "", it) for it in kept] == ["l’écart\xa0:", "«\xa0go\xa0»."]


def test_a_translators_words_are_neither_a_pattern_nor_markup():
    language = spanish(**{"Pone": "<i>", "Words to underline for “Pone”": "(a.*, [, [] x, mano,"})
    html = "<p>ab &#60;b&#62; (a.* y mano</p>"
    assert marked(html, language=language) == ["(a.*"]
    assert not re.search("<i>|<p>ab <b>", explained(html, language=language))


def test_a_language_with_no_lists_keeps_the_english_ones():
    language = spanish(Pone="Mano")
    assert for_the_search(language) is None
    assert questions()[0].wordings_in(language) == questions()[0].wordings
    assert marked("<p>la mano</p>", language=language) == ["mano"]
    assert 'meaning" lang="en">The player' in explained("<p>pone</p>", language=language)


def test_a_sentence_ends_after_its_quotation_mark():
    text = "Dites «\xa0go!\xa0» Puis attendez. “Go.” Wait"
    assert sentences(text) == ["Dites «\xa0go!\xa0»", "Puis attendez.", "“Go.”", "Wait"]


def test_the_answering_sentence_is_found_from_the_english_cue(french):
    question = Question("rules/pegging.md#runs", "They need not have", ("order",))
    assert "ordre" in next(question.cues_in(french))


def test_every_question_is_asked_and_answered_in_french(site_dir, french):
    found = sections(site_dir / "fr")
    answers = [answer for section in found.values() for answer in section["answers"]]
    answered = {tuple(answer["names"]) for answer in answers if answer["text"]}
    unanswered = {it.see for it in questions() if it.wordings_in(french) not in answered}
    assert unanswered == {"rules/house.md", "together.md", "teach.md#afar"}
    assert [it.see for it in questions() if not it.ways_of_asking.of(french)] == []
    assert not [at for at in found if at.startswith(("manual/", "fr/", "../"))]


def test_only_another_language_has_lists_to_fetch(site_dir):
    assert [path.name for path in (site_dir / "search").iterdir()] == ["search_index.json"]
    assert "le" in json.loads((site_dir / "fr/search/words.json").read_bytes())["small"]
