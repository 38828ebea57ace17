"""The replies that the build prepares are the live engine's, wherever they may be used."""

import gzip
import html
import json
import random
import re
from itertools import permutations
from typing import NamedTuple

import pytest

from cribengine.rules.ruleset import STANDARD
from cribengine.site import prepared
from cribengine.site.languages.language import ENGLISH
from cribengine.site.lessons.gathering import lessons_of
from cribengine.site.prepared import packing
from cribengine.site.source.settings import STANDARD as STANDARD_SITE
from cribengine.site.source.settings import read_site
from cribengine.teaching.course.question import LessonStep
from cribengine.teaching.course.steps import solve
from cribengine.teaching.practice.progress import Place, Progress, read_progress
from cribengine.widgets import dispatch, render_example
from cribengine.widgets.course.runner import KEYS
from tests.widgets.bilingual import french

SHOW = {"widget": "show", "cards": "5H 5C 5D JS 5S"}


class Reply(NamedTuple):
    do: str
    value: str
    before: tuple  # the state, and the places in lessons
    after: tuple
    html: str
    rest: dict


def unpacked(content, uid, start):
    """Each reply of an example, read as prepared.js reads it."""
    table = json.loads(content)
    example = table["examples"].get(uid)

    def text(number):
        lines = (table["lines"][line] for line in table["texts"][number])
        return "\n".join("".join(table["pieces"][piece] for piece in line) for line in lines)

    def position(number):
        state, progress = (text(example[part][number]) for part in ("states", "progress"))
        return start | json.loads(state), read_progress(progress).lessons

    def reply(here, tap, there, drawn, rest):
        do, _, value = example["taps"][tap].partition(" ")
        return Reply(
            do, value, position(here), position(there), text(drawn), json.loads(text(rest))
        )

    every = enumerate(example["replies"] if example else [])
    return [lambda at=(here, *one): reply(*at) for here, replies in every for one in replies]


def examples_of(page):
    for tag in re.findall("<crib-widget [^>]*data-prepared[^>]*>", page.read_text("utf-8")):
        given = {name: html.unescape(it) for name, it in re.findall(r'([\w-]+)="(.*?)"', tag)}
        content = (page.parent / given["data-prepared"]).read_bytes()
        yield given["data-widget"], unpacked(content, given["id"], json.loads(given["data-start"]))


def alone(options, allowance=40):
    """The file for a page of one example, and its replies."""
    figure = render_example(options, house=STANDARD, root="../", uid="w")
    content = prepared.replies(re.findall("<crib-widget [^>]*>", figure), allowance)
    start = json.loads(html.unescape(re.search('data-start="(.*?)"', figure)[1]))
    return content, [reply() for reply in unpacked(content, "w", start)] if content else []


def check_against_the_engine(widget, reply, chance):
    """On another day, at another address, for someone who has done other things."""
    (state, places), (next_state, next_places) = reply.before, reply.after
    progress = Progress({"elsewhere": Place(("one",), "two")} | places, daily={"2030-01-01": True})
    progress.mark("pairs", True, "2030-01-01")
    stored = {"progress": progress.write()}
    action = {
        "do": reply.do,
        "value": reply.value,
        "stored": stored,
        "late": reply.do not in ("open", "follow") and chance.random() < 0.2,
        "query": {"cards": "AH 2H 3H 4H 5H", "game": "7"},
        "today": "2031-02-03",
        "can_save": chance.random() < 0.5,
        "seed": reply.rest.get("seed", chance.getrandbits(48)),
    }
    live = dispatch(widget, state, action)
    saved = stored | live.effects.pop("save", {})
    saved.pop("homework", None)  # only the live engine notes a first try
    assert (live.html, json.loads(json.dumps(live.state))) == (reply.html, next_state)
    assert (live.announcement, live.effects) == (reply.rest["announcement"], reply.rest["effects"])
    progress.lessons |= next_places
    assert saved == {"progress": progress.write()}


def test_a_prepared_reply_is_what_the_live_engine_answers(site_dir, request):
    chance, kinds = random.Random(13), set()
    one_in = 5 if request.config.getoption("--thorough") else 30
    for page in sorted(site_dir.rglob("index.html")):
        language = french() if page.is_relative_to(site_dir / "fr") else ENGLISH
        for widget, replies in examples_of(page):
            for reply in chance.sample(replies, min(len(replies), 3 + len(replies) // one_in)):
                with language.spoken():
                    check_against_the_engine(widget, reply(), chance)
                kinds.add(widget)
    assert kinds >= {"lesson", "show", "pegging", "cut", "count", "deal", "starter", "finish"}


def test_every_example_of_the_rules_is_prepared_in_at_most_40_kb_a_page(site_dir):
    for page in (site_dir / "rules").rglob("index.html"):
        found = [replies for _, replies in examples_of(page) if replies]
        assert len(found) == page.read_text("utf-8").count("<crib-widget "), page
    files = (site_dir / prepared.FOLDER).iterdir()
    assert max(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 40_000


def test_the_scorer_asks_at_once_for_its_sketch_and_every_module(site_dir):
    page = site_dir / "score/index.html"
    asked = re.findall('<link rel="(?:module)?preload"[^>]*href="(.*?)"', page.read_text("utf-8"))
    assert all((page.parent / path).is_file() for path in asked)
    assert "/prepared/" in asked[0]
    assert {"sketch.js", "idiomorph.js", "trips.js"} <= {path.split("/")[-1] for path in asked}


def taps_for(question, answer):
    if question.MODE == "cards":
        return [*(f"choose {code}" for code in answer.split()), "check "]
    return ["high "] * (int(answer) >= KEYS) + [f"answer {answer}"]


def ways_to_answer(question, right):
    """In any order, after any one wrong answer, and after each hint."""
    orders = [taps_for(question, " ".join(order)) for order in permutations(right.split())]
    hints = [["hint "] * (given + 1) for given in range(len(question.hints()))]
    wrong = [taps_for(question, one) for one in question.answers() if not question.accepts(one)]
    wrong = [taps + ["high "] * ("high " in taps) for taps in wrong]
    return [before + order for before in [[], *hints, *wrong] for order in orders]


@pytest.mark.parametrize("number", range(3))
def test_the_first_lessons_are_prepared_for_any_slip(site_dir, number):
    lesson = lessons_of(read_site("Cribbage", STANDARD_SITE / "mkdocs.yml", {}))[number]
    page = site_dir / "learn" / lesson.id / "index.html"
    file = page.parent / re.search('data-prepared="(.*?)"', page.read_text("utf-8"))[1]
    (example,) = json.loads(file.read_bytes())["examples"].values()

    def after(position, taps):
        for tap in taps:
            onward = {example["taps"][one[0]]: one[1] for one in example["replies"][position]}
            assert tap in onward, (step["id"], taps)
            position = onward[tap]
        return position

    step = lesson.steps[0]
    position = after(0, ["open "])
    for step in lesson.steps:
        for question, answer in solve(LessonStep(step, STANDARD)):
            (position,) = {after(position, taps) for taps in ways_to_answer(question, answer)}
        position = after(position, ["next "])


def test_a_seed_is_named_only_where_it_was_used():
    _, replies = alone(SHOW)
    assert {reply.do for reply in replies if "seed" in reply.rest} == {"deal"}


def test_chance_never_runs_out():
    _, replies = alone({"widget": "cut"}, allowance=0)
    cuts = [reply for reply in replies if reply.do == "deal"]
    assert len({reply.html for reply in cuts}) > 3
    assert all(reply.after in [other.before for other in cuts] for reply in cuts)


@pytest.mark.parametrize(
    "widget", ["score", "practice", "scoreboard", "game"], ids=["address", "date", "board", "game"]
)
def test_what_rests_on_the_readers_browser_is_not_prepared(widget):
    assert alone({"widget": widget})[1] == []


def test_a_hand_whose_text_says_more_than_its_cards_has_no_sketch():
    assert json.loads(alone({"widget": "score", "cards": "A 4 7 9 Q"})[0])["sketches"]
    assert alone({"widget": "score", "cards": "A 4 7 9 flush, cut Q"}) == (b"", [])


def test_a_time_that_the_readers_device_takes_is_not_prepared():
    _, replies = alone({"widget": "totals"})
    assert "total" in {reply.do for reply in replies}
    assert "recount" not in {reply.do for reply in replies}


def test_a_page_that_is_too_large_loses_its_least_likely_replies(monkeypatch):
    whole, every = alone(SHOW)
    monkeypatch.setattr(packing, "LARGEST", len(gzip.compress(whole)) * 3 // 4)
    content, kept = alone(SHOW)
    _, main_path = alone(SHOW, allowance=0)
    assert len(gzip.compress(content)) <= packing.LARGEST
    assert len(kept) < len(every)
    assert {reply.html for reply in main_path} <= {reply.html for reply in kept}
