"""Cards, points and pegs move, never in the way of a tap, and only for those who want them to."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import wait_live

# Notes every animation and sound that a script starts. Each animation is held at its start, so
# that a test is in the middle of it for as long as it likes.
WATCH = """{
  Object.assign(window, { moved: [], sounded: 0 });
  const [animate, start] = [Element.prototype.animate, AudioScheduledSourceNode.prototype.start];
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    animation.pause();
    moved.push(animation);
    return animation;
  };
  AudioScheduledSourceNode.prototype.start = function (...when) {
    sounded++;
    start.apply(this, when);
  };
}"""
FINISH = "moved.splice(0).filter((a) => a.playState === 'paused').forEach((a) => a.finish())"
# How far each frame of the moving peg is from its lane, and where it starts and ends.
LEAP = """() => {
  const leap = moved.find((animation) => animation.effect.target.matches("[data-along]"));
  const lane = document.querySelector(".crib-lane[data-side='0']");
  const frames = leap.effect.getKeyframes().map(({ transform }) => new DOMMatrix(transform));
  const points = frames.map(({ e, f }) => new DOMPoint(e, f));
  return [points.every((point) => lane.isPointInStroke(point)), points.map(({ x, y }) => [x, y])];
}"""
HOLE = "(peg) => { const { e, f } = peg.transform.baseVal[0].matrix; return [e, f]; }"


@pytest.fixture(scope="module")
def shared_page(module_visitor):
    page = module_visitor.new_page()
    page.add_init_script(WATCH)
    return page


def go(page, path, motion):
    page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
    page.goto(path)
    wait_live(page)
    return page


def tap(page, control):
    """As a finger does, on whatever is on top there."""
    box = control.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_card_that_is_still_being_dealt_can_be_tapped(shared_page):
    page = go(shared_page, "play/?game=21", motion=True)
    assert page.evaluate("moved.length") == 0
    while not page.locator("[data-stage=discard]").count():
        page.locator("[data-move]").first.click()
        page.wait_for_function("moved.length")
    card = page.locator("[data-do=card]").last
    expect(card).to_have_css("opacity", "0")
    assert page.locator(".crib-motion :is([data-card], button, [id])").count() == 0
    tap(page, card)
    expect(card).to_have_attribute("aria-pressed", "true")
    expect(card).to_have_css("opacity", "1")
    page.evaluate(FINISH)
    expect(page.locator(".crib-motion *")).to_have_count(0)
    assert page.evaluate("sounded") == 0

    page.reload()
    wait_live(page)
    expect(page.locator("[data-do=card]")).to_have_count(6)
    assert page.evaluate("moved.length") == 0


def test_the_back_peg_leaps_round_a_bend(shared_page):
    page = go(shared_page, "board/", motion=True)
    for points, score in ((29, 29), (8, 37)):
        page.locator(f"[data-do=peg][data-value='{points}']").click()
        expect(page.locator("[data-score]").first).to_have_text(str(score))
    page.evaluate(FINISH)
    left = page.locator("[id$=-peg-0-29]").evaluate(HOLE)
    page.locator("[data-do=peg][data-value='12']").click()
    landed = page.locator("[id$=-peg-0-49]").evaluate(HOLE)
    on_the_lane, path = page.evaluate(LEAP)
    assert on_the_lane
    assert [*path[0], *path[-1]] == pytest.approx([*left, *landed], abs=0.5)


def test_reduced_motion_moves_nothing_and_sounds_are_a_choice(shared_page):
    page = go(shared_page, "settings/", motion=False)
    expect(page.get_by_label("Off", exact=True)).to_be_checked()
    page.get_by_label("On, quietly").check()
    page.wait_for_function("sounded")
    page.evaluate("sounded = 0")
    page.get_by_role("button", name="Count it step by step").click()
    page.wait_for_function("sounded")
    page.get_by_role("button", name="Deal another").click()
    expect(page.locator(".is-lit")).to_have_count(0)
    assert page.evaluate("moved.length + document.getAnimations().length") == 0
