"""A pupil's side: a set that stays, and the link that hands it in."""

import json

import pytest

from cribengine.rules.errors import CribbageError
from cribengine.teaching.classes.work import from_link, links_in, step_print
from cribengine.teaching.practice.question_set import QuestionSet, read_own
from cribengine.widgets.course.homework import HOMEWORK
from tests.widgets.driving import Example
from tests.widgets.pupils import LESSON, OWN, RIGHT, link_of, outline, paste, sit, teacher

SET = {"drill": "hand", "level": "easy", "set": "12"}


def work_in(link):
    return from_link(*links_in(link))


def test_a_finished_set_is_there_when_its_link_is_reopened_with_each_miss_explained():
    first = sit(["6", "hint", "4"])
    page = Example("practice", query=OWN, stored=first.stored)
    assert "Week 2 0 of 3 right first time" in page.text
    assert [miss["data-miss"] for miss in page.find("data-miss")] == ["1", "2", "3"]
    for words in ("6 is too few.", "took a hint", "all five cards must be hearts", "8 points"):
        assert words in page.text
    page.today = "2030-02-01"
    assert link_of(page, "Ann") == link_of(first, " Ann\u200b ")


def test_a_set_carries_on_where_it_was_left_and_is_in_the_menu():
    stored = sit(["skip"] * 4, SET).stored
    assert "5 of 10" in Example("practice", query=SET, stored=stored).text
    menu = Example("practice", stored=stored)
    assert "Count the hand, set 12 6 to go" in menu.text
    assert menu.do("reopen", "set hand easy 12").effects["address"].endswith("&set=12")


def test_only_first_tries_are_sent_and_the_pupil_sees_them():
    page = Example("practice", query=OWN).do("answer", 6).do("answer", 8).do("next")
    page.do("hint").do("answer", 2).do("next").do("next")
    link = link_of(page, "Ann")
    assert link.startswith("https://club.example/class/#work=")
    assert work_in(link)[1:3] == ("Ann", "6,?,-")
    assert "Question 1: 6 Question 2: took a hint Question 3: skipped" in page.text
    assert page.do("send-work").effects["share"] == link
    assert page.do("show-code").find("link")[0]["link"] == link


def test_a_sets_link_is_short_enough_to_scan():
    # A QR code of version 11, 61 squares across, holds 251 letters.
    assert len(link_of(sit(["skip", "12"] * 5, SET), "Margaret Featherstonehaugh")) < 251


def test_a_second_tab_cannot_better_a_first_try():
    stored = {}
    one, other = (Example("practice", query=OWN, stored=stored) for _ in range(2))
    one.do("answer", 6)
    for answer in RIGHT:
        other.do("answer", answer).do("next")
    assert "2 of 3 right" in other.text
    assert work_in(link_of(other, "Ann")).answers == "6,2,0"


def test_doing_a_set_again_asks_first_and_the_link_says_so():
    page = sit(["6", "2", "0"]).do("again")
    assert "2 of 3 right" in page.do("no").text
    page.do("again").do("yes")
    assert work_in(link_of(sit(RIGHT, stored=page.stored), "Ann")).go == 2


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 61])
def test_there_is_no_link_without_a_name(name):
    page = sit(RIGHT)
    link_of(page, "Ann")
    assert page.do("type", "pupil", pupil=name).refused
    assert not page.find("data-hand-in")


def test_own_questions_go_into_a_link_and_back_and_one_cut_short_is_refused():
    dealt = [QuestionSet("mixed", "hard", 3).question(index)[1] for index in range(8)]
    named = QuestionSet.of_own(dealt)
    assert [named.question(index)[1] for index in range(8)] == dealt
    text = named.address["own"]
    assert read_own(f"{text}).") == named.own
    for end in range(len(text)):
        with pytest.raises(CribbageError):
            read_own(text[:end])
    for bad in ("h5H5H5DJS5S,end", "sKHKDKSQS,end", "x,end"):
        assert "cannot be opened" in Example("practice", query={"own": bad}).text


def lesson_link():
    page = Example("lesson", lesson=LESSON, outline=outline()).do("go", 1)
    page.do("answer", 14).do("answer", 15).do("next")
    # The first tries outlast the visit.
    page = Example("lesson", lesson=LESSON, outline=outline(), stored=page.stored)
    page.do("answer", "5H QS").do("answer", "5H KD").do("next")
    return link_of(page.do("hand-in"), "Ann")


def test_a_lesson_is_marked_from_its_first_tries():
    page = teacher(link=lesson_link())
    assert "Ann : Lesson: Fifteens. 1 of 2 right" in page.text
    assert "step 2 Add. What do these add up to?" in page.text
    assert "The answer: 15 ✗ 14 : Ann" in page.text


def test_a_lesson_with_no_translation_is_marked_with_its_language_and_stays_text():
    german = {"lang": "de", "text": "Zähl <i>."}
    foreign = outline([step | german | {"asked": step_print(step)} for step in LESSON["steps"]])
    foreign["lessons"][0] |= {"lang": "de", "title": "Fünfzehn & <b>"}
    page = teacher(link=lesson_link(), outline=foreign)
    title = '<bdi lang="de">Fünfzehn &amp; &lt;b&gt;</bdi>'
    assert page.html.count("Fünfzehn") == page.html.count(title) > 1
    assert '<bdi lang="de">Zähl &lt;i&gt;.</bdi> What do these add up to?' in page.html
    assert title in page.do("pupil", "Ann").html


def test_a_step_whose_cards_have_changed_is_not_marked_but_new_words_do_no_harm():
    tell, add, find = LESSON["steps"]
    changed = outline([tell, add | {"cards": "7H 7S"}, find | {"text": "Look."}])
    page = teacher(link=lesson_link(), outline=changed)
    assert "1 of 1 right 1 answer is not marked: its question is not the same" in page.text


def test_the_course_so_far_is_shown_as_the_pupils_own_word():
    pupil = sit(["6", "2", "0"])
    course = Example("course", outline=outline(), stored=pupil.stored).do("hand-in")
    link = link_of(course, "Ann")
    assert "Counting the crib: 1 right of the last 1." in course.text
    page = teacher(link=link)
    assert "2/3*" in page.text
    assert "cannot be marked again" in page.text
    assert "2/3*" not in paste(page, link_of(pupil, "Ann")).text


@pytest.mark.parametrize("kind", ["course", "history"])
def test_importing_progress_says_first_what_it_will_add(kind):
    file = sit(RIGHT).stored["progress"]
    page = Example(kind).do("import", file)
    assert "add to your own progress: answers in 3 skills." in page.text
    assert not page.do("no").stored
    assert page.do("import", file).do("yes").stored["progress"]
    assert "here already" in page.do("import", file).text


def test_homework_from_two_devices_keeps_the_go_that_got_further():
    mine, theirs = sit(RIGHT[:1]).stored["homework"], sit(RIGHT).stored["homework"]
    both = HOMEWORK.merge(mine, theirs)
    assert both == HOMEWORK.merge(theirs, mine) == HOMEWORK.merge(both, mine)
    assert json.loads(both)["tasks"] == json.loads(theirs)["tasks"]
