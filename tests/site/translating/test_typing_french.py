"""French in the tools' boxes and addresses, with the site's own catalogue and pages."""

import re
from functools import cache
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from cribengine.rules.notation.languages import heard
from cribengine.site.source.settings import STANDARD
from cribengine.site.translating.loading import load_language
from tests.properties.test_french_reading import outcome
from tests.widgets import driving
from tests.widgets.driving import Example

SUBJECTS = {"score": "hand", "discard": "discard", "what-to-play": "position"}
KINDS = {"score/": "score", "settle/": "dispute", "discard/": "discard", "what-to-play/": "lay"}


@cache
def french():
    return load_language("fr", STANDARD)


def in_french():
    return french().spoken()


def box(example, name):
    return next(tag["value"] for tag in example.find("value") if tag.get("name") == name)


def query_in(address):
    return dict(parse_qsl(urlsplit(address).query))


def cards_on(example):
    return example.state["now"]["codes"]


@pytest.mark.parametrize(
    ("kind", "name", "text", "english"),
    [
        ("score", "cards", "5 5 V D R", "5 5 J Q K"),
        ("score", "cards", "7 8 8 9 D, 12 points", "7 8 8 9 Q, 12 points"),
        ("score", "cards", "VP 5 6 4 AS", "JS 5 6 4 A"),
        ("discard", "cards", "deux 5, 6 7 D R, son crib", "5 5 6 7 Q K, their crib"),
        ("dispute", "play", "il a entamé un 9, j’ai joué une dame", "He: 9 Me: Q"),
        ("lay", "hand", "4 5 6 D", "4 5 6 Q"),
    ],
)
def test_french_that_was_typed_is_the_same_cards_after_a_switch(kind, name, text, english):
    more = {"played": "9"} if kind == "lay" else {}
    right = Example(kind).do("type", name, **{name: english}, **more)
    with in_french():
        example = Example(kind).do("type", name, **{name: text}, **more)
        assert not example.refused
        assert box(example, name) == text
    assert example.state["ending"] == right.state["ending"]
    assert example.reload().text == right.text
    for typed in ({}, {name: box(example, name)}):
        assert example.do("type", name, **typed).state["ending"] == right.state["ending"]


def test_a_draft_is_asked_in_either_language_and_by_its_address():
    with in_french():
        example = Example("score").do("type", cards="deux cinq valet dame roi")
        offers = [
            tag["data-value"] for tag in example.find("data-do") if tag["data-do"] == "accept"
        ]
        assert offers == ["5 5 J Q, cut K", "2 5 J Q, cut K"]
        assert not example.find("data-total")
        query = query_in(example.state["ending"])
        assert box(Example("score", query=query), "cards") == "deux cinq valet dame roi"
    opened = Example("score", query=query)
    assert opened.state["now"]["held"]["draft"]["texts"] == offers
    with in_french():
        assert example.do("accept", offers[0]).total == 17
        assert box(example, "cards") == "5 5 J Q, coupe K"


@pytest.mark.parametrize("cards", ["5C 5D AS JS 5H", "2C 4C 6C 8C TC", "J 5 6 4 AS", "5 5 5 JD 5D"])
def test_a_link_and_a_fence_mean_the_same_in_french(cards):
    with in_french():
        linked = Example("score", query={"cards": cards})
        assert cards_on(linked) == cards_on(Example("score", cards=cards)) == cards
        assert cards_on(linked.do("type", cards=f"{box(linked, 'cards')} ")) == cards


def test_an_address_may_be_written_in_french():
    with in_french():
        example = Example("score", query={"cards": "5 5 V D R"})
        assert (example.total, example.state["ending"]) == (17, "?cards=5+5+J+Q+K")
        assert Example("score", query={"cards": "5 D 6 7 8"}).find("data-draft")
        position = {"hand": "4 6 9 D", "played": "R"}
        assert Example("lay", query=position).find("data-answer")
    assert not Example("score", query={"cards": "5 5 V D R"}).find("data-total")


@pytest.mark.parametrize(
    ("text", "page"),
    [("R D 6 passe 2 2", "settle/"), ("deux 5, 6 7 V R, son crib", "discard/")],
)
def test_french_from_the_search_reaches_its_tool(monkeypatch, text, page):
    monkeypatch.setattr(driving, "ADDRESS", "https://club.example/fr/score/")
    with in_french():
        link = Example("score", query={"ask": text}).effects["visit"]
        assert link.startswith(f"../{page}?")
        there = Example(KINDS[page], query=query_in(link))
        assert not there.refused
        assert box(there, "play" if page == "settle/" else "cards") == text


def test_settle_writes_and_quotes_a_play_in_french():
    with in_french():
        example = Example("dispute").do("type", play="à 20, moi : 4, lui : 4 pour cinq")
        assert "pour cinq" in example.text
        written = box(example.do("pick", 1).do("suit", "D"), "play")
        assert written == "total 20, puis Moi\xa0: 4 Lui\xa0: 4♦"
        example.do("type", play="R D V V V V V").do("back")
        assert box(example, "play") == "R D V V V V"


def test_a_teachers_set_reads_french():
    with in_french():
        typed = Example("own-set").do("type", "hand", hand="5 5 V D R").state["now"]["own"]
    assert (
        typed == Example("own-set").do("type", "hand", hand="5 5 J Q K").state["now"]["own"] != []
    )


@pytest.mark.parametrize("page", ["score", "discard", "what-to-play"])
def test_each_example_on_a_french_page_means_what_its_english_does(page):
    source = (STANDARD / f"docs/{page}.md").read_text("utf-8")
    translated, _ = french().page(f"docs/{page}.md", source)
    english, said = (re.findall(r"(?<!`)`([^`\n]+)`(?!`)", text) for text in (source, translated))
    assert english != said
    for one, other in zip(english, said, strict=True):
        subject = "play" if one.endswith("go") else SUBJECTS[page]
        right = outcome(subject, one)
        with in_french():
            assert outcome(subject, heard(other)) == right != ("refused", []), other


@pytest.mark.parametrize(
    ("kind", "options", "tap"),
    [
        ("score", {}, None),
        ("score", {"way": "seven-card", "cards": "2 3 4 5 6 7"}, None),
        ("discard", {}, None),
        ("dispute", {}, None),
        ("lay", {}, None),
        *(("own-set", {}, subject) for subject in ("hand", "play", "discard")),
    ],
)
def test_each_placeholder_is_read_and_means_what_its_english_does(kind, options, tap):
    def typed_in():
        example = Example(kind, **options)
        if tap:
            example.do("subject", tap)
        boxes = {
            t["name"]: t["placeholder"] for t in example.find("placeholder") if t["placeholder"]
        }
        assert boxes
        example.do("type", tap or "", **boxes)
        assert not example.state["now"]["misread"]
        return example.state["ending"], example.state["now"].get("own")

    right = typed_in()
    with in_french():
        assert typed_in() == right


@pytest.mark.parametrize(
    ("kind", "name", "wrong", "mended"),
    [
        ("discard", "cards", "5 5 6 7 V R, mon crib, son crib", "5 5 6 7 V R, {}"),
        ("dispute", "play", "7 9 quinze-deux", "{}, 3 4"),
    ],
)
def test_what_a_refusal_says_to_type_is_read(kind, name, wrong, mended):
    with in_french():
        example = Example(kind).do("type", **{name: wrong})
        examples = re.findall(r"«\s(.*?)\s»", unescape(example.said))
        assert examples
        for said in examples[-2:] if kind == "discard" else examples[-1:]:
            assert not example.do("type", **{name: mended.format(said)}).refused
