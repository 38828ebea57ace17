"""What can be done while the engine's download is held back, and how the engine takes over."""

import json

import pytest
from playwright.sync_api import expect

from cribengine.rules.ruleset import STANDARD as RULES
from cribengine.site.lessons.gathering import lessons_of
from cribengine.site.source.settings import STANDARD, read_site
from cribengine.teaching.course.question import LessonStep
from cribengine.teaching.course.steps import solve
from cribengine.teaching.practice.progress import Place, Progress, read_progress
from tests.browser.driving import SUB_PATH, serving, wait_live
from tests.browser.hosts import WASM, host
from tests.browser.learning import Learner

PROGRESS = f"cribengine:{SUB_PATH}:progress"
# Takes each example's first move until there is none, or it comes round again. Gives those stuck.
STEP_THROUGH = """async () => {
  const stuck = [];
  for (const widget of document.querySelectorAll("crib-widget")) {
    const body = widget.querySelector(".crib-body");
    const moves = "button[data-move]:not([aria-pressed=true], [data-do=recount])";
    for (const seen = new Set(); body.querySelector(moves) && !seen.has(body.innerHTML); ) {
      seen.add(body.innerHTML);
      body.querySelector(moves).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (!widget.hasAttribute("data-ahead")) stuck.push(widget.id);
  }
  return stuck;
}"""


@pytest.fixture
def withheld(site_dir):
    """A host that holds back the engine until `let_go`."""
    handler = host()
    handler.held = WASM
    with serving(site_dir, handler) as handler.url:
        yield handler
        handler.let_go.set()


def arrive(page, path):
    page.goto(path)
    page.wait_for_selector("crib-widget[data-ahead]:not([data-state=static])")
    return page.locator("crib-widget").first


def stored(page):
    return page.evaluate("(key) => localStorage.getItem(key)", PROGRESS)


def store(page, text):
    page.goto("manual/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PROGRESS, text])


@pytest.mark.slow
def test_every_example_of_the_rules_can_be_stepped_through(visitor, withheld, site_dir):
    page = visitor.new_page(url=withheld.url)
    for file in sorted((site_dir / "rules").rglob("index.html")):
        if "<crib-widget " in file.read_text("utf-8"):
            path = f"{file.parent.relative_to(site_dir).as_posix()}/"
            arrive(page, path)
            assert page.evaluate(STEP_THROUGH) == [], path
    asked = [path for path in withheld.served if "prepared/" in path or path.endswith(WASM)]
    assert "prepared/" in asked[0]


def test_the_engine_takes_over_with_no_jump_and_makes_the_tap_that_was_kept(visitor, withheld):
    page = visitor.new_page(url=withheld.url)
    first = arrive(page, "rules/show/")
    second = page.locator("crib-widget").nth(1)
    for example in (first, first, second):
        example.locator("[data-do=step]").click()
    lit = first.locator("[data-do=light][data-value='2']")
    expect(lit).to_have_attribute("aria-pressed", "true")
    page.reload()
    expect(lit).to_have_attribute("aria-pressed", "true")
    shown = first.locator(".crib-body").inner_html()

    second.locator("[data-do=pick]").first.click()
    second.evaluate(  # no screen offers this, so it cannot have been prepared
        """(widget) => {
          widget.firstElementChild.insertAdjacentHTML(
            "beforeend", "<button id=odd data-do=rank data-value=013></button>");
          widget.querySelector("#odd").click();
        }"""
    )
    expect(second.locator(".crib-notice")).to_contain_text("kept")
    expect(second).to_have_attribute("data-state", "loading")
    withheld.let_go.set()
    wait_live(page)
    assert first.locator(".crib-body").inner_html() == shown
    expect(second.locator("[data-do=pick]").first).to_contain_text("K")
    first.locator("[data-do=step]").click()
    expect(lit).to_have_attribute("aria-pressed", "false")


@pytest.mark.slow
def test_the_first_three_lessons_can_be_done_and_are_added_to_the_progress(visitor, withheld):
    page = visitor.new_page(url=withheld.url)
    learner, before = Learner(page), Progress({"runs": Place(("a",))}, daily={"2030-01-01": True})
    store(page, before.write())
    lessons = lessons_of(read_site("Cribbage", STANDARD / "mkdocs.yml", {}))[:3]
    for lesson in lessons:
        arrive(page, f"learn/{lesson.id}/")
        for number, step in enumerate(lesson.steps):
            if number == 2:  # another day
                arrive(page, f"learn/{lesson.id}/?again")
                expect(page.locator("[data-step]")).to_have_attribute("data-step", step["id"])
            for question, answer in solve(LessonStep(step, RULES)):
                if number == 1:
                    learner.press("hint")
                else:
                    wrong = [one for one in question.answers()[:17] if not question.accepts(one)]
                    learner.answer(question, wrong[5])
                    expect(page.locator(".crib-ruling.is-wrong")).to_be_visible()
                learner.answer(question, " ".join(reversed(answer.split())))
                learner.move_on()
        expect(page.locator("[data-step=end]")).to_contain_text("Lesson done")
    before.lessons |= {one.id: Place(tuple(step["id"] for step in one.steps)) for one in lessons}
    assert read_progress(stored(page)) == read_progress(before.write())

    withheld.let_go.set()
    page.goto("learn/")
    for lesson in lessons:
        expect(page.locator(f"[data-lesson={lesson.id}]")).to_contain_text("Done")


@pytest.mark.slow(1)
@pytest.mark.parametrize(
    "text",
    [
        "{damaged",
        json.dumps({"format": 99, "lessons": {}}),
        Progress({"card-values": Place(("from-another-release",))}).write(),
    ],
    ids=["damaged", "newer", "unforeseen"],
)
def test_progress_that_was_not_foreseen_is_left_for_the_engine(visitor, withheld, text):
    page = visitor.new_page(url=withheld.url)
    store(page, text)
    page.goto("learn/card-values/")
    page.wait_for_selector("crib-widget[data-state=loading]")
    page.locator("[data-do=answer][data-value='11']").click()
    expect(page.locator(".crib-notice[data-kind=loading]")).to_contain_text("Your tap is kept")
    assert stored(page) == text


def test_a_double_tap_is_one_tap_even_in_a_browser_with_no_webassembly(visitor):
    page = visitor.new_page()
    page.add_init_script("delete window.WebAssembly")
    lesson = arrive(page, "learn/fifteens/")
    for code, gap in (("7H", 1000), ("7H", 300), ("8C", 1000)):
        page.evaluate(f"window.tapGap = {gap}")
        page.locator(f"button[data-card='{code}']").click()
        expect(page.locator(f"button[data-card='{code}']")).to_have_attribute(
            "aria-pressed", "true"
        )
    page.locator("[data-do=check]").click()
    expect(page.locator(".crib-ruling.is-right")).to_be_visible()
    expect(lesson).to_have_attribute("data-state", "failed")
