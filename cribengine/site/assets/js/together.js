// What only the page for playing together needs. Its scripts are fetched when it is first shown.

import { CribQr } from "./qr.js";
import { Line } from "./relay.js";

if (!customElements.get("crib-qr")) customElements.define("crib-qr", CribQr);

/** @type {WeakMap<HTMLElement, Line>} */
const lines = new WeakMap();

/**
 * Carry out the engine's `post` effect.
 * @param {HTMLElement} widget
 * @param {import("./relay.js").Post | undefined} post nothing, to hang up
 * @param {(action: string, value: string) => void} tell the engine
 */
export function follow(widget, post, tell) {
  const line = lines.get(widget);
  if (post && line?.post.key === post.key) return line.follow(post);
  line?.hangUp();
  if (post) lines.set(widget, new Line(post, tell));
  else lines.delete(widget);
}
