"""The `languages` setting, and the files that translate a lesson."""

from dataclasses import replace

import pytest
import yaml

from cribengine import CribbageError
from cribengine.site.languages.language import Language
from cribengine.site.lessons.gathering import lessons_of
from cribengine.site.source.settings import Site, read_site
from cribengine.teaching.classes.work import step_print
from tests.site.projects import Project

LESSON = """\
id: night
title: Night
section: Ours
steps:
  - id: count
    text: Count it.
    do: count
    cards: 7H 8S 8D 9C 6H
    then: Good.
  - id: who
    text: Who deals?
    do: choose
    choices:
      - {text: The loser, reply: "Yes.", right: true}
      - {text: The winner, reply: "No."}
"""
WORDS = """\
title: Soirée
steps:
  - id: count
    text: Comptez.
    then: Bien.
  - id: who
    text: Qui donne?
    choices:
      - {text: Le perdant, reply: Oui.}
      - {text: Le gagnant, reply: Non.}
"""


def site_with(tmp_path, settings):
    club = Project(tmp_path / "club")
    club.settings(settings)
    options = yaml.safe_load(club.config_file.read_text("utf-8"))["plugins"][1]["cribengine"]
    return read_site("Club", club.config_file, options)


@pytest.mark.parametrize(
    ("typed", "codes"),
    [
        ("fr", "fr"),
        ("en, fr", "en fr"),
        ("EN FR", "en fr"),
        ("[English, French]", "en fr"),
        ("[Français, anglais]", "fr en"),
        ("English and French", "en fr"),
        ("[en, fr_ca, pt-br]", "en fr-CA pt-BR"),
        ("[en, fr, FR, en]", "en fr"),
        ("[en, no]", "en no"),
        ("no", "no"),
        ("\n  -en\n  -fr", "en fr"),
        ("[“en”, “fr”]", "en fr"),
    ],
)
def test_the_setting_is_read_as_typed(tmp_path, typed, codes):
    assert site_with(tmp_path, f"languages: {typed}").languages == tuple(codes.split())


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("\n  - en\n  - German", ":8: languages: German: write its code, de."),
        ("[en, frr-xx-yy]", ":6: languages: frr-xx-yy: this is not a language's code"),
        ("", ":6: languages: list the site's languages"),
        ("true", ":6: languages: list the site's languages"),
        ("false", ":6: languages: false: this is not"),
        ("{en: English}", ":6: languages: list the site's languages"),
        ("en fr de es it pt nl sv da", "the limit is 8"),
        ("[en, fr]\nexamples_only: true", ":6: languages: with examples_only, give the one"),
    ],
)
def test_a_wrong_setting_is_told_at_its_line(tmp_path, typed, told):
    with pytest.raises(CribbageError) as caught:
        site_with(tmp_path, f"languages: {typed}")
    assert told in str(caught.value)


@pytest.fixture
def night(tmp_path, monkeypatch):
    """Reads a club's lesson in a language, given its translation."""
    club = Project(tmp_path / "club")
    club.write("tutorials/night.yml", LESSON)
    monkeypatch.setattr(Site, "tutorial_folders", [club.folder / "tutorials"])
    site = Site("Club", club.config_file, languages=("en", "fr"), names_languages=True)

    def read(words, code="fr"):
        club.write("tutorials/night.fr.yml", words)
        (lesson,) = lessons_of(replace(site, language=Language(code=code)))
        return lesson

    return read


def test_a_translation_gives_the_words_and_asks_the_same(night):
    french, english = night(WORDS), night(WORDS, "en")
    assert (french.id, french.title, french.section) == ("night", "Soirée", "Ours")
    assert french.steps[1]["choice-1"] == "Le perdant"
    assert list(map(step_print, french.steps)) == list(map(step_print, english.steps))
    assert not any("asked" in step for step in english.steps)


def test_a_translation_may_be_a_whole_copy_with_its_cards_typed_otherwise(night):
    copy = LESSON.replace("Count it.", "Comptez.").replace("7H 8S", "7h, 8s,")
    assert night(copy).steps[0]["text"] == "Comptez."


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("title", "id: soiree\ntitle", ":1: id: this should be night"),
        ("id: who", "id: qui", ":6: id: this should be who"),
        ("    then: Bien.\n", "", ":3: then is missing"),
        ("    then:", "    cards: 7H 8S 8D 9C 5H\n    then:", ":5: cards: this differs from"),
        ("reply: Non.", "reply: Non., right: true", ":10: right: this differs from"),
        ("      - {text: Le gagnant, reply: Non.}\n", "", ":8: choices: there should be 2"),
        (
            "  - id: count\n    text: Comptez.\n    then: Bien.\n",
            "",
            ":2: steps: there should be 2",
        ),
        (
            "  - id: count\n    text: Comptez.\n    then: Bien.\n",
            "  - Comptez.\n",
            ":3: this should",
        ),
        ("then: Bien.", "then: Bien.\n    texte: Oui", ":6: texte: did you mean text?"),
    ],
)
def test_a_translation_that_is_another_lesson_is_refused(night, old, new, told):
    with pytest.raises(CribbageError) as caught:
        night(WORDS.replace(old, new))
    assert f"night.fr.yml{told}" in str(caught.value)
