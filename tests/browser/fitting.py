"""Whether a screen of the game, or any page, fits its window."""

from pathlib import Path

SIZES = [(320, 640), (360, 740), (740, 360), (820, 1180), (1280, 800)]
# Once the felt has been measured: whatever scrolls, is cut off, overlaps or is too small to tap.
FAULTS = """async (cards) => {
  document.documentElement.dataset.cribCards = cards;
  for (const _ of [0, 1]) await new Promise(requestAnimationFrame);
  const all = (what) => [...document.querySelectorAll(`[data-whole] :is(${what})`)]
    .filter((it) => it.offsetWidth && !it.closest(".crib-deal-story, .crib-unseen"));
  const box = (it) => it.getBoundingClientRect();
  const faults = [], note = (fault, it) => faults.push(`${fault}: ${it.className || it.tagName}`);
  for (const it of [document.documentElement, ...all(".crib-body, .crib-coach, .crib-button")]) {
    const over = Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth);
    if (over > 1) note(`overflows by ${over}`, it);
  }
  for (const it of all(".crib-felt :is(.crib-card, .crib-label, p, div, button, small)")) {
    const a = box(it), b = box(it.closest(".crib-felt"));
    const over = Math.max(b.top - a.top, b.left - a.left, a.right - b.right, a.bottom - b.bottom);
    if (over > 1) note(`cut off by ${Math.round(over)}`, it);
  }
  const apart = all(".crib-card[data-card], .crib-fan, .crib-running, .crib-who, .crib-label");
  for (const [at, one] of apart.entries()) for (const other of apart.slice(at + 1)) {
    const a = box(one), b = box(other);
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (Math.min(across, down) > 4) note(`under ${other.className}`, one);
  }
  for (const it of all("button:not(:is(.is-3, .is-4) .crib-open-hand *), .crib-button")) {
    if (Math.min(it.offsetWidth, it.offsetHeight) < 44) note("small", it);
  }
  return [...new Set(faults)];
}"""

CUT_SHORT = """(all) => all
  .filter((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight * 1.3)
  .map((it) => it.textContent)"""
# The words of these elements that begin on one line and end on another.
BROKEN_WORDS = """(all) => all.flatMap((it) => {
  const [walker, broken] = [document.createTreeWalker(it, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
})"""


def faults_at_every_size(page, name, sizes=SIZES):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        for cards in ("usual", "large"):
            faults += [f"{name} {width} {cards} {it}" for it in page.evaluate(FAULTS, cards)]
    return faults


REFLOW = Path(__file__).with_name("reflow.js").read_text("utf-8")
# The window, the size of text and of cards. At 200% a phone is 195 px wide, and a laptop 640.
POOR_SIGHT = [
    (320, 640, "normal", "normal"),
    (320, 640, "largest", "large"),
    (195, 422, "normal", "normal"),
    (195, 422, "largest", "large"),
    (640, 400, "largest", "large"),
    (1280, 800, "largest", "large"),
]


def faults_for_poor_sight(page, ways=POOR_SIGHT):
    faults = []
    for width, height, text, cards in ways:
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(REFLOW, {"text": text, "cards": cards})
        faults += [f"{width} {text}: {fault}" for fault in found]
    return faults
