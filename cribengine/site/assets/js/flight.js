// Draws a card's trip. A copy flies, while the card waits unseen where it can already be tapped.

import { distance, TRIP_MS } from "./trips.js";

/** @typedef {import("./trips.js").Trip} Trip */

const GLIDE = "cubic-bezier(0.3, 0, 0.2, 1)";
const TURNS_AWAY = { transform: ["scaleX(1)", "scaleX(0)", "scaleX(0)"], easing: "ease-in" };
const TURNS_UP = { transform: ["scaleX(0)", "scaleX(0)", "scaleX(1)"], easing: "ease-out" };

/** @param {import("./marks.js").Spot} spot @param {number} size the width that it is drawn at */
const at = ({ x, y, angle, width }, size) =>
  `translate(${x}px, ${y}px) rotate(${angle}rad) scale(${width / size})`;

/** @param {Trip} trip @param {HTMLElement} copy @param {KeyframeAnimationOptions} timing */
function turnOver({ kind }, copy, timing) {
  const face = copy.children[0];
  const back = Object.assign(document.createElement("span"), { className: "crib-card is-back" });
  copy.append(back);
  const [hidden, shown] = kind === "arrive" ? [back, face] : [face, back];
  return [hidden.animate(TURNS_AWAY, timing), shown.animate(TURNS_UP, timing)];
}

/** @param {Trip} trip @param {HTMLElement} layer @param {number} now @returns {Animation[]} */
export function fly(trip, layer, now) {
  const { kind, card, from, to } = trip;
  const delay = trip.starts - now;
  const whole = card.element.closest("[data-with-card]") ?? card.element;
  const unseen = kind === "leave" ? [] : [whole.animate({ opacity: [0, 0] }, delay + TRIP_MS)];
  if (kind === "wait") return unseen;

  const copy = Object.assign(document.createElement("span"), { className: "crib-flight" });
  const size = card.spot.width;
  copy.style.setProperty("--crib-flying", `${size}px`);
  copy.style.zIndex = distance(from, to) > size || kind !== "slide" ? "1" : "";
  copy.append(card.picture.cloneNode(true));
  layer.append(copy);

  // A card that turns over where it lies is seen, face down, while it waits its turn.
  /** @type {KeyframeAnimationOptions} */
  const timing = { delay, duration: TRIP_MS, fill: from === to ? "backwards" : "none" };
  const path = { transform: [at(from, size), at(to, size)], opacity: [1, 1] };
  const flight = copy.animate(path, { ...timing, easing: GLIDE });
  flight.onfinish = () => copy.remove();
  const turning = kind !== "slide" && !card.faceDown ? turnOver(trip, copy, timing) : [];
  return [...unseen, flight, ...turning];
}
