// Draws a card's trip. A copy flies, while the card waits unseen where it can already be tapped.

import { distance, TRIP_MS } from "./trips.js";

/** @typedef {import("./trips.js").Trip} Trip */

const GLIDE = "cubic-bezier(0.3, 0, 0.2, 1)";
// Edge on, a card is lifted a little towards the eye.
const [FLAT, EDGE_ON] = ["scale(1, 1)", "scale(0, 1.14)"];
const TURNS_AWAY = { transform: [FLAT, EDGE_ON, EDGE_ON], easing: "ease-in" };
const TURNS_UP = { transform: [EDGE_ON, EDGE_ON, FLAT], easing: "ease-out" };

/** @param {string} className */
const span = (className) => Object.assign(document.createElement("span"), { className });

/** @param {import("./marks.js").Spot} spot @param {number} size the width that it is drawn at */
const at = ({ x, y, angle, width }, size) =>
  `translate(${x}px, ${y}px) rotate(${angle}rad) scale(${width / size})`;

/** @param {Trip} trip @param {HTMLElement} copy @param {KeyframeAnimationOptions} timing */
function turnOver({ kind }, copy, timing) {
  const [face, back] = [copy.children[0], copy.appendChild(span("crib-card is-back"))];
  const [hidden, shown] = kind === "arrive" ? [back, face] : [face, back];
  return [hidden.animate(TURNS_AWAY, timing), shown.animate(TURNS_UP, timing)];
}

/** @param {Trip} trip @param {HTMLElement} layer @param {number} now */
function flyCopy(trip, layer, now) {
  const { kind, card, from, to, starts } = trip;
  const [copy, size, way] = [span("crib-flight"), card.spot.width, distance(from, to)];
  copy.style.setProperty("--crib-flying", `${size}px`);
  // A card on its way passes over those that only make room.
  if (way > size || kind === "arrive" || kind === "leave") copy.style.zIndex = "1";
  copy.append(kind === "wait" ? span("crib-card is-empty") : card.picture.cloneNode(true));
  layer.append(copy);

  // One that stays where it lies is seen while it waits its turn.
  /** @type {KeyframeAnimationOptions} */
  const timing = { delay: starts - now, duration: TRIP_MS, fill: way < 1 ? "backwards" : "none" };
  const path = { transform: [at(from, size), at(to, size)], opacity: [1, 1] };
  const flight = copy.animate(path, { ...timing, easing: GLIDE });
  flight.onfinish = () => copy.remove();
  return kind === "slide" || card.faceDown ? [flight] : [flight, ...turnOver(trip, copy, timing)];
}

/** @param {Trip} trip @param {HTMLElement} layer @param {number} now @returns {Animation[]} */
export function fly(trip, layer, now) {
  const animations = [trip.first ?? [], trip].flat().flatMap((leg) => flyCopy(leg, layer, now));
  if (trip.kind === "leave") return animations;
  const whole = trip.card.element.closest("[data-with-card]") ?? trip.card.element;
  return [...animations, whole.animate({ opacity: [0, 0] }, trip.starts - now + TRIP_MS)];
}
