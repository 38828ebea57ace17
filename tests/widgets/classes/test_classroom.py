"""The teacher's page."""

import csv
import json
import random
import textwrap
import unicodedata

import pytest

from cribengine.rules.record_link import packed
from cribengine.teaching.classes.register import read_register
from cribengine.teaching.classes.work import from_link, links_in
from tests.rules.cases import cases
from tests.widgets.driving import Example
from tests.widgets.pupils import HANDS, OWN, RIGHT, big_class, link, paste, pupils, sit, teacher


@pytest.fixture(scope="module")
def links():
    return link("Ann", "6", "2", "4"), link("Bob", "6", "hint", "0"), link("Cy", *RIGHT)


def changed(link, **fields):
    return from_link(*links_in(link))._replace(**fields).to_link()


def results(page):
    register = read_register(page.stored["classes"])
    return {name: len(register[name].results) for name in register.names}


def test_a_link_is_added_once_and_touches_nothing_else(links):
    mine = sit(RIGHT).stored
    stored = dict(mine)
    assert "Ann : Week 2. 1 of 3 right" in teacher(stored, links[0]).text
    once = dict(stored)
    assert "here already" in teacher(stored, links[0] + ").").text
    assert stored == once == mine | {"classes": stored["classes"]}


def test_the_figures(links):
    page = paste(teacher(), *links).do("enrol", names="Dot\r\n\r\n cy \n")
    assert pupils(page) == ["Ann", "Bob", "cy", "Dot"]
    assert "Not handed in “Week 2”: Dot" in page.text
    assert (
        "Right Fifteens Double runs The crib Ann 1/3 1/1 0/1 0/1 Bob 1/3 0/1 0/1 1/1" in page.text
    )
    assert "Double runs 2 of 3 missed, by Ann , Bob" in page.text
    assert [one["data-missed"] for one in page.find("data-missed")] == ["2", "1", "1"]
    assert "The answer: 8 ✗ 6 : Ann , Bob" in page.text
    addresses = [one["href"] for one in page.find("href")]
    assert f"../worksheets/?large=1&title=%5Fdouble-runs&own={HANDS[0]},end" in addresses
    assert any("worksheets/?drill=double-runs&level=easy&set=" in one for one in addresses)


def test_a_right_hand_counts_for_every_skill_that_a_miss_could_have_been_put_down_to():
    flush = sit(["8"], {"own": "h2H4H5HKH9C,end"})  # two fifteens and a flush
    sent = flush.do("type", "pupil", pupil="Ann").find("data-hand-in")[0]["data-hand-in"]
    assert "Right Fifteens Flushes Ann 1/1 1/1 1/1" in teacher(link=sent).text


def test_marks_in_a_link_are_not_believed_and_other_cards_are_not_marked(links):
    work = from_link(*links_in(links[0]))
    boast = "#work=" + packed({"format": 1, "work": [*work[:-1], "DAG"]})
    assert not pupils(teacher(link=boast))
    page = teacher(link=changed(links[0], cards="00000"))
    assert "3 answers are not marked" in page.text
    assert not page.find("data-missed")


@pytest.mark.parametrize("width", [20, 31, 72, 500])
@pytest.mark.parametrize("around", ["{}", "<{}>", "“{}”.", "({}),", "{} thanks", "_{}_"])
def test_links_are_found_amid_a_mail(links, width, around):
    mail = " and mine: ".join(around.format(one) for one in links)
    quoted = "\r\n> ".join(textwrap.wrap(mail, width))
    assert [from_link(one).pupil for one in links_in(quoted)] == ["Ann", "Bob", "Cy"]


def test_a_link_that_is_cut_short_too_large_or_newer_is_told_and_the_rest_are_added(links):
    start = links[0].index("=") + 1
    for end in range(start, len(links[0]) - 2, 11):
        assert "cut off" in teacher(link=links[0][:end]).text
    newer, bomb = ("#work=" + packed(it) for it in ({"format": 2}, "x" * 300_000))
    page = paste(teacher(), newer, links[0][:-9], bomb, "#work=" + "x" * 30_000 + ".", links[1])
    for words in ("Link 1 of 5", "newer version", "cut off", "too big", "too long"):
        assert words in page.text
    assert pupils(page) == ["Bob"]
    assert page.do("add", links="Hello").refused
    assert "Hello" in page.text


def test_the_first_go_counts(links):
    again = changed(links[2], pupil="ann", go=2)
    for order in ((links[0], again), (again, links[0])):
        page = paste(teacher(), *order)
        assert (pupils(page), "Ann 1/3" in page.text) == (["Ann"], True)
    assert "Another go at this is the one that counts." in page.do("pupil", "Ann").text


@pytest.mark.parametrize(
    ("do", "value", "typed", "left"),
    [
        ("join", "", {"same": "Bob"}, ["Bob", "Cy"]),
        ("respell", "", {"spelling": "Dot"}, ["Bob", "Cy", "Dot"]),
        ("remove", "", {}, ["Bob", "Cy"]),
        ("move-pupil", "Fridays", {}, ["Bob", "Cy"]),
    ],
)
def test_a_change_to_a_pupil_can_be_undone_and_redone(links, do, value, typed, left):
    page = paste(teacher(), *links).do("new-class", **{"class": "Fridays"}).do("switch", "My class")
    before = dict(page.stored)
    assert pupils(page.do("pupil", "Ann").do(do, value, **typed).do("leave")) == left
    after = dict(page.stored)
    assert page.do("undo").stored == before
    assert page.do("redo").stored == after


def test_joined_names_stay_joined_until_they_are_separated(links):
    page = paste(teacher(), *links).do("pupil", "Ann").do("join", same="Bob").do("leave")
    assert pupils(paste(page, changed(links[0], pupil="ANN", go=2))) == ["Bob", "Cy"]
    assert pupils(page.do("pupil", "Bob").do("separate").do("leave")) == ["Ann", "Bob", "Cy"]


def test_undo_keeps_what_has_come_since(links):
    page = paste(teacher(), links[0]).do("pupil", "Ann").do("remove")
    assert "Before that: removing" in paste(page, links[1]).text
    assert pupils(page.do("undo")) == ["Ann", "Bob"]


def test_a_link_goes_to_the_class_that_knows_the_pupil_and_can_be_moved(links):
    page = teacher().do("rename-class", **{"class": "Tuesdays"}).do("enrol", names="Ann")
    page.do("new-class", **{"class": "Fridays"})
    assert results(paste(page, links[0], links[1])) == {"Fridays": 1, "Tuesdays": 1}
    assert results(paste(page, links[2]).do("move-news", "Tuesdays"))["Tuesdays"] == 2
    assert "Cy 3/3" in page.text
    page.do("switch", "Fridays")
    assert results(paste(page, *links)) == {"Fridays": 1, "Tuesdays": 2}
    assert results(page.do("delete-class", "Tuesdays").do("yes")) == {"Fridays": 1}
    assert results(page.do("undo")) == {"Fridays": 1, "Tuesdays": 2}


def test_a_file_says_what_it_will_add_and_moves_the_class(links):
    file = paste(teacher(), *links).do("export").effects["download"]["text"]
    page = paste(teacher(), links[0]).do("import", file)
    assert "My class (new pupils: 2, new results: 2)" in page.text
    assert page.do("yes").stored["classes"] == file
    assert "here already" in page.do("import", file).text
    assert "learner’s progress" in page.do("import", sit(RIGHT).stored["progress"]).said
    assert "holds a class" in Example("course").do("import", file).said


@pytest.mark.parametrize("bad", [None, -1, "\n", [[]], {"a": 1}, 1e400, True])
def test_a_file_with_any_bad_part_is_refused_whole(bad):
    def spoiled(data):
        yield bad
        if isinstance(data, dict):
            yield from (data | {key: it} for key in data for it in spoiled(data[key]))
        elif isinstance(data, list):
            for at, item in enumerate(data):
                yield from ([*data[:at], it, *data[at + 1 :]] for it in spoiled(item))

    for data in spoiled(cases("stored_classes_1")["classes"]):
        with pytest.raises(ValueError, match="class file"):
            read_register(json.dumps(data))


def test_names_stay_text(links):
    names = ["<b>&", "=1+1", "007", 'a";=2']
    page = paste(teacher(), *(changed(links[0], pupil=name) for name in names))
    assert sorted(pupils(page)) == sorted(names)
    assert "<b>&" not in page.html
    rows = list(csv.reader(page.do("spreadsheet").effects["download"]["text"].splitlines()))
    assert [row[0] for row in rows[1:]] == ["'007", "'<b>&", "'=1+1", "a\";'=2"]
    assert rows[1][1:5] == ["Week 2", "2030-01-15", "1", "3"]


def test_a_newer_class_is_left_alone_and_storage_that_fails_is_told(links):
    newer = {"classes": '{"format": 2, "classes": []}'}
    page = teacher(dict(newer), links[0])
    assert (page.stored, pupils(page), len(page.find("data-not-kept"))) == (newer, ["Ann"], 1)
    page = teacher(link=links[0])
    assert not page.find("data-not-kept")
    page.can_save = False
    assert page.reload().find("data-not-kept")


def test_opening_a_class_deals_and_marks_nothing(monkeypatch):
    stored = big_class(12, 2)
    for name in ("questions_of", "_judge"):
        monkeypatch.delattr(f"cribengine.teaching.classes.marking.{name}")
    assert len(pupils(teacher(stored))) == 12


def test_whatever_is_tapped_the_classes_can_still_be_read(links):
    chance, page = random.Random(21), paste(teacher(), *links)
    for _ in range(150):
        control = chance.choice([it for it in page.find("data-do") if it["data-do"] != "import"])
        word = chance.choice(("Ann", "bob", "Cy", "Dot", "My class", ""))
        typed = dict.fromkeys(("names", "class", "same", "spelling"), word)
        typed["links"] = chance.choice((*links, *[""] * 9))
        page.do(control["data-do"], control.get("data-value", word), **typed)
        assert "tell" not in page.effects
        assert len(set(pupils(page))) == len(pupils(page))
    assert read_register(page.stored["classes"]).write() == page.stored["classes"]


def test_accents_saved_apart_from_their_letters_are_the_same_names():
    file = json.dumps(cases("stored_classes_1")["classes"], ensure_ascii=False)
    assert read_register(unicodedata.normalize("NFD", file)) == read_register(file)


def test_format_1_opens_whole():
    sample = cases("stored_classes_1")
    stored = {key: json.dumps(sample[key]) for key in ("classes", "homework")}
    page = teacher(dict(stored), sample["link"])
    assert "here already" in page.text
    assert pupils(page) == ["Bob", "Dot", "Zoë"]
    assert "Zoë Weakest: Fifteens 2/5" in page.text
    assert json.loads(page.do("export").effects["download"]["text"]) == sample["classes"]
    assert "1 of 3 right first time" in Example("practice", query=OWN, stored=stored).text
