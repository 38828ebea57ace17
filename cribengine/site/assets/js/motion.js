// Shows what changed between two screens: cards travel, points rise and pegs leap, with their
// sounds. The new screen is whole before any of it starts, so no tap ever waits.

import { fly } from "./flight.js";
import { leap, planLeaps } from "./leaps.js";
import { readMarks } from "./marks.js";
import { sound, soundIsOn } from "./sound.js";
import { lastLanding, planTrips, TRIP_MS } from "./trips.js";

/** @typedef {import("./marks.js").Marks} Marks */
/** @typedef {import("./marks.js").Spot} Spot */

const RISE_MS = 1100;
const BETWEEN_SCORES_MS = 450;
const MOST_SCORES = 5;
const HEADROOM_PX = 24;
/** A card glides to a stop, so it seems to have landed this long before it has. */
const SETTLING_MS = 100;

const isReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The morph gives elements to other cards, which must not ease out of the last one's looks.
 * @param {HTMLElement} body @param {Marks} before */
function settleReused(body, before) {
  const names = new Map([...before.cards].map(([name, card]) => [card.element, name]));
  for (const animation of body.getAnimations({ subtree: true })) {
    const card = /** @type {HTMLElement} */ (
      /** @type {KeyframeEffect} */ (animation.effect).target
    );
    if (card.matches(".crib-card") && names.get(card) !== card.dataset.card) animation.cancel();
  }
}

/** The top edge of the middle card: halfway between two, there may be one that did not score.
 * @param {Spot[]} spots */
function above(spots) {
  const { x, y, width } = spots[Math.floor(spots.length / 2)];
  return { x, y: y - width * 0.7, width };
}

class Motion {
  #body;
  #layer = Object.assign(document.createElement("div"), { className: "crib-motion" });
  /** @type {import("./trips.js").Trip[]} */
  #trips = [];
  /** @type {Animation[]} */
  #flights = [];

  /** @param {HTMLElement} body */
  constructor(body) {
    this.#body = body;
    this.#layer.setAttribute("aria-hidden", "true");
    body.after(this.#layer);
  }

  /** @param {() => void} change */
  show(change) {
    const before = readMarks(this.#body, this.#layer);
    for (const animation of this.#flights.splice(0)) animation.cancel();
    for (const copy of this.#layer.querySelectorAll(".crib-flight")) copy.remove();
    change();
    settleReused(this.#body, before);
    const after = readMarks(this.#body, this.#layer);
    this.#dropStaleScores(after);

    // Coming back to the table from another screen is not a deal.
    const atTable = before.cards.size + before.places.size > 0;
    const [now, moving] = [performance.now(), !isReduced()];
    const { kept, fresh } = planTrips(before, atTable ? after : before, this.#trips, now);
    this.#trips = moving ? [...kept, ...fresh] : [];
    const landed = Math.max(lastLanding(this.#trips, now) - now - SETTLING_MS, 0);
    const leaps = planLeaps(before.pegs, after.pegs);
    const scores = [...after.scores].filter(([name]) => atTable && !before.scores.has(name));

    if (moving) {
      for (const each of leaps) leap(each, landed); // first, since it measures the lane
      this.#flights = this.#trips.flatMap((trip) => fly(trip, this.#layer, now));
      scores.slice(-MOST_SCORES).forEach(([name], turn) => {
        this.#rise(name, after, landed + turn * BETWEEN_SCORES_MS);
      });
    }
    const flight = moving ? TRIP_MS - SETTLING_MS : 0;
    for (const starts of new Set(fresh.map((trip) => trip.starts))) {
      sound("card", starts - now + flight);
    }
    if (scores.length) sound("points", landed);
    for (const { duration } of leaps) sound("peg", moving ? landed + duration : 0);
  }

  /** @param {string} name @param {Marks} marks @param {number} delay */
  #rise(name, marks, delay) {
    const { points, cards = [] } = marks.scores.get(name) ?? {};
    const spots = cards.flatMap((card) => marks.cards.get(card)?.spot ?? []);
    if (!spots.length) return;
    const { x, y, width } = above(spots);
    const highest = marks.ceiling + HEADROOM_PX;
    const at = (/** @type {number} */ up, /** @type {number} */ size) =>
      `translate(${x}px, ${Math.max(y - up * width, highest)}px) translate(-50%, -50%) scale(${size})`;
    const chip = Object.assign(document.createElement("b"), { className: "crib-rising" });
    chip.dataset.rising = name;
    chip.style.setProperty("--crib-flying", `${width}px`);
    chip.append(`+${points}`);
    this.#layer.append(chip);
    const rising = [
      { transform: at(-0.3, 0.6), opacity: 0, easing: "ease-out" },
      { transform: at(0.15, 1), opacity: 1, offset: 0.2 },
      { transform: at(0.3, 1), opacity: 1, offset: 0.75, easing: "ease-in" },
      { transform: at(0.5, 1), opacity: 0 },
    ];
    chip.animate(rising, { delay, duration: RISE_MS }).onfinish = () => chip.remove();
  }

  /** @param {Marks} marks */
  #dropStaleScores(marks) {
    for (const chip of this.#layer.querySelectorAll("[data-rising]")) {
      if (!marks.scores.has(chip.getAttribute("data-rising") ?? "")) chip.remove();
    }
  }
}

/** @type {WeakMap<HTMLElement, Motion>} */
const motions = new WeakMap();

/** Make a change to `body`, and show and sound it as the reader likes, unless it is to be `still`.
 * @param {HTMLElement} body @param {() => void} change @param {boolean} still */
export function withMotion(body, change, still) {
  if (isReduced() && !soundIsOn()) return change();
  // Even for a still opening: adding the layer restyles the whole example, so no tap should do it.
  const motion = motions.get(body) ?? new Motion(body);
  motions.set(body, motion);
  if (still) change();
  else motion.show(change);
}
