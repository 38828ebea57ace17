"""Lesson files as clubs write them, mistakes included."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from cribengine import CribbageError
from cribengine.site.content.templating import Templates
from cribengine.site.lessons.gathering import lessons_of
from cribengine.site.lessons.pages import lesson_pages, outline
from cribengine.site.lessons.reading import read_lesson
from cribengine.site.lessons.translating import faults
from cribengine.site.pages import gathering
from cribengine.site.project.scaffold import STARTER
from cribengine.site.source.settings import STANDARD, Site
from tests.site.projects import words_of

SITE = Site("Club", STANDARD / "mkdocs.yml")
LESSON = """\
id: café
title: Café <b>night</b>
steps:
  - id: first
    text: We play to {{ house.target }}.
    do: find
    what: fifteens
    cards: 5H 5C JS 4D
  - id: second
    text: Now this.
    do: play
    goal: points
    pile: 8C
    cards: 7H 2S
"""


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, encoding="utf-8"):
        Path("ours.yml").write_bytes(text.encode(encoding))
        return read_lesson(Path("ours.yml"), SITE, Templates(SITE))

    return read


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("title:", "titel:", 2, "did you mean title"),
        ("    cards: 7H", "    crads: 7H", 14, "did you mean cards"),
        ("    goal: points", "    answer: 7H", 12, "no such key"),
        ("do: play", "do: paly", 11, "did you mean play"),
        ("    do: play\n", "", 9, "does not say what to do"),
        ("    text: Now this.\n", "", 9, "text is missing"),
        ("5H 5C JS 4D", "5H 5H JS 4D", 8, "five of hearts"),
        ("5H 5C JS 4D", "5 5 5 5 5", 8, "only four"),
        ("5H 5C JS 4D", "5H 5C JS 4X", 8, "4X"),
        ("5H 5C JS 4D", "5H 5C", 8, "cards"),
        ("5H 5C JS 4D", "{a: b}", 8, "one line"),
        ("5H 5C JS 4D", "2H 4C 6S 8D", 8, "no solution"),
        ("7H 2S", "6H 2S", 14, "no solution"),
        ("pile: 8C", "pile: 7H", 13, "appears twice"),
        ("pile: 8C", "pile: K Q J 9", 13, "under 31"),
        ("goal: points", "goal: best", 14, "would hold 4"),
        ("goal: points", "needs: 4", 12, "two numbers"),
        ("what: fifteens", "what: sixteens", 7, "should be fifteens, runs"),
        ("what: fifteens", "crib: true", 8, "a crib is four cards and a starter"),
        ("id: second", "id: first", 9, "line 4"),
        ("id: café", "id: ../up", 1, "cannot be an id"),
        ("id: café", "id: index", 1, "list of lessons"),
        ("id: café", "format: 2\nid: café", 1, "format 1"),
        ("house.target", "house.targte", 5, "did you mean target"),
        ("Now this.", "Now: this.", 10, "quotes"),
        ("    do: play", "\tdo: play", 11, "tabs"),
        (LESSON, "", 1, "empty"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_names_its_file_and_line(read, old, new, line, words):
    with pytest.raises(CribbageError) as caught:
        read(LESSON.replace(old, new))
    first = str(caught.value).splitlines()[0]
    assert first.startswith(f"ours.yml:{line}: ")
    assert words in first


TOLD = """\
id: ours
title: Ours
steps:
  - id: look
    text: Look.
    do: explain
  - id: ask
    text: May you?
    do: choose
    choices:
      - text: Yes
        reply: 07
      - text: No
        reply: off
        right: yes
"""


def test_choices_are_taken_as_typed(read):
    step = read(TOLD).steps[1]
    keys = ("choice-1", "reply-1", "choice-2", "reply-2", "right")
    assert [step[key] for key in keys] == ["Yes", "07", "No", "off", "2"]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("right: yes", "right: no", 10, "none is right"),
        ("right: yes", "right: 2", 15, "true or false"),
        ("right: yes", "rihgt: yes", 15, "did you mean right"),
        ("        reply: 07\n", "", 11, "reply is missing"),
        ("text: No", "text: yes", 13, "line 11"),
        ("text: No", "text: '{% if house.muggins %}No{% endif %}'", 13, "comes out empty"),
        ("text: No", "text: '{{ hose }}'", 13, "did you mean house"),
        ("- text: Yes\n        reply: 07", "- Yes", 11, "start each with"),
        ("      - text: Yes\n        reply: 07\n", "", 10, "from 2 to 6"),
        ("do: explain", "do: explain\n    then: So.", 7, "Put it in text"),
        ("do: explain", "do: explain\n    starter: 5H", 7, "goes with cards"),
        ("do: explain", "do: explain\n    cards: 5H\n    starter: 5H", 8, "appears twice"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_in_an_authors_own_step_names_its_line(read, old, new, line, words):
    with pytest.raises(CribbageError, match=rf"^ours\.yml:{line}: .*{words}"):
        read(TOLD.replace(old, new))


def test_marks_line_ends_and_accents_are_ordinary(read):
    decomposed = LESSON.replace("é", "e\u0301").replace("\n", "\r\n")
    assert read(decomposed, "utf-8-sig") == read(LESSON)
    assert read(LESSON).steps[0]["text"] == "We play to 121."


@pytest.mark.parametrize("cards", ["5 5 5 10", "[5, 5, 5, 10]", "55510", "5,5,5,10", "5_5_5_10"])
def test_cards_that_look_like_numbers_are_cards(read, cards):
    step = read(LESSON.replace("5H 5C JS 4D", cards)).steps[0]
    assert [code[0] for code in step["cards"].split()] == ["5", "5", "5", "T"]


def test_the_manuals_lessons_and_the_starters_are_sound(read):
    manual = (STANDARD / "docs/manual/lessons.md").read_text("utf-8")
    *texts, translation = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert list(faults(*(yaml.load(it, yaml.BaseLoader) for it in (translation, texts[0])))) == []
    texts += [path.read_text("utf-8") for path in STARTER.glob("tutorials/*")]
    assert [read(text).id for text in texts] == [
        "club-night",
        "our-customs",
        "a-whole-deal",
        "club-night",
    ]


def club_site(club, **files):
    for name, lesson in files.items():
        club.write(f"tutorials/{name}.yml", LESSON.replace("id: café", f"id: {lesson}"))
    return Site("Club", club.config_file)


def test_a_club_adds_replaces_moves_and_leaves_out(club):
    files = {"zoo": "zoo", "mine": "pairs", "2a": "early", "99": "runs", "01-card-values": "ours"}
    site = club_site(club, **files)
    lessons = lessons_of(site)
    ids = [lesson.id for lesson in lessons]
    assert ids[:5] + ids[-2:] == [
        "ours",
        "fifteens",
        "early",
        "pairs",
        "flush-and-nobs",
        "runs",
        "zoo",
    ]
    assert lessons[3].path.name == "mine.yml"
    site = replace(site, leave_out=("learn/early", "practice.md"))
    listed = yaml.safe_load(outline(site))
    assert "early" not in [lesson["id"] for lesson in listed["lessons"]]
    assert "practice" not in listed["pages"]
    assert '"id": "pairs"' in lesson_pages(site)[2].markdown  # the next lesson after fifteens


def test_two_lessons_with_one_id_name_both_files(club):
    with pytest.raises(CribbageError, match=r"b\.yml:1: id: same is repeated.*a\.yml:1"):
        lessons_of(club_site(club, a="same", b="same"))


def test_a_clubs_lesson_is_built_and_its_words_stay_text(club, monkeypatch):
    monkeypatch.setattr(gathering, "lesson_pages", lambda site: lesson_pages(site)[-1:])
    club.write(
        "tutorials/ours.yml", LESSON.replace("Now this.", '"``` <script> \\" \\\\ 🂡 [x](y.md)"')
    )
    club.settings("house: {target: 61}")
    club.build()
    article = club.article("learn/café")
    assert "<script>" not in article
    for words in ("Café <b>night</b>", "We play to 61.", '``` <script> " \\ 🂡 [x](y.md)'):
        assert words in words_of(article)
    club.write("tutorials/ours.yml", LESSON.replace("title", "titel"))
    assert club.mistake().startswith("tutorials/ours.yml:2: ")


def test_a_draft_stops_the_build_with_its_offers(read):
    with pytest.raises(CribbageError) as caught:
        read(LESSON.replace("5H 5C JS 4D", "say 5H 5C JS and maybe 4D"))
    line = LESSON[: LESSON.index("5H 5C JS 4D")].count("\n") + 1
    first, offer, *_ = str(caught.value).splitlines()
    assert first.startswith(f"ours.yml:{line}: cards: ")
    assert offer == "Did you mean: 5H 5C JS 4D"
