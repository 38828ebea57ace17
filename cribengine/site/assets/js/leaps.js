// Pegs leapfrog along the lane that the board draws. Each is marked with how far along it stands.

/** @typedef {import("./marks.js").Peg} Peg */
/** @typedef {{ peg: Peg, from: number, duration: number }} Leap */

/** Finding a point on a lane is slow, so a short leap is drawn from few. */
const [FEWEST_STEPS, STEP_LENGTH] = [6, 9];
const LIFT = 0.9;

/** A peg in a new hole has come from a hole that is now empty.
 * @param {Peg[]} before @param {Peg[]} after @returns {Leap[]} */
export function planLeaps(before, after) {
  return [...new Set(after.map((peg) => peg.side))].flatMap((side) => {
    const only = (/** @type {Peg[]} */ these, /** @type {Peg[]} */ others) =>
      these.filter(
        (a) => a.side === side && !others.some((b) => b.side === side && b.along === a.along),
      );
    const [left, landed] = [only(before, after), only(after, before)];
    // Both pegs go back only when the board is cleared.
    if (left.length !== landed.length || landed[1]?.along < left[1]?.along) return [];
    return landed.map((peg, nth) => {
      const from = left[nth].along;
      return { peg, from, duration: Math.min(380 + 1.6 * Math.abs(peg.along - from), 900) };
    });
  });
}

/** @param {Leap} leap @param {number} delay */
export function leap({ peg: { element, side, along }, from, duration }, delay) {
  const lane = element.ownerSVGElement?.querySelector(`.crib-lane[data-side="${side}"]`);
  if (!(lane instanceof SVGPathElement)) return;
  const hole = element.transform.baseVal.getItem(0).matrix;
  const steps = Math.max(Math.ceil(Math.abs(along - from) / STEP_LENGTH), FEWEST_STEPS);
  const transform = Array.from({ length: steps + 1 }, (_, step) => {
    const part = step / steps;
    const { x, y } =
      step < steps ? lane.getPointAtLength(from + (along - from) * part) : { x: hole.e, y: hole.f };
    return `translate(${x}px, ${y}px) scale(${1 + LIFT * Math.sin(Math.PI * part)})`;
  });
  element.animate({ transform }, { delay, duration, easing: "ease-in-out", fill: "backwards" });
  element.ownerSVGElement
    ?.querySelector(`.crib-trail[data-side="${side}"]`)
    ?.animate(
      { opacity: [0, 1] },
      { delay: delay + duration * 0.7, duration: 250, fill: "backwards" },
    );
}
