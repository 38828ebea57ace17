// Puts new HTML on the screen: morphed in place, with focus kept.

// @ts-expect-error The build fetches this file, so the type checker cannot see it.
import { Idiomorph } from "../vendor/idiomorph.js";
import { withMotion } from "./motion.js";

const FIELDS = "input, select, option, textarea";

/**
 * @param {HTMLElement} body
 * @param {Record<string, string>} typed the boxes that the engine has yet to see, by name
 */
export function keepTyped(body, typed) {
  for (const [name, text] of Object.entries(typed)) {
    for (const found of body.querySelectorAll(`[name="${CSS.escape(name)}"]`)) {
      const field = /** @type {HTMLInputElement} */ (found);
      if (field.type === "radio" || field.type === "checkbox") field.checked = field.value === text;
      else if (field.value !== text) field.value = text;
    }
  }
}

/** What a box holds is no part of its HTML. @param {Element} old @param {Node} fresh */
function differs(old, fresh) {
  return !old.isEqualNode(fresh) || old.matches?.(FIELDS) || Boolean(old.querySelector?.(FIELDS));
}

/** @param {HTMLElement} body @param {string} [name] where the widget asked for focus to go */
function keepFocus(body, name) {
  const asked = name && body.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  if (asked instanceof HTMLElement) {
    asked.focus({ preventScroll: true });
    asked.scrollIntoView({ block: "nearest" });
    return;
  }
  const active = document.activeElement;
  if (active !== body && body.contains(active) && !active?.matches(":disabled")) return;
  const next = body.querySelector("[data-move]");
  body.tabIndex = -1;
  (next instanceof HTMLElement ? next : body).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} body
 * @param {string} html
 * @param {{ focus?: string, typed: Record<string, string>, still: boolean, fit: () => void }} how
 *   `fit` gives the new screen its size, so that cards fly to where they will really lie
 */
export function paint(body, html, { focus, typed, still, fit }) {
  const hadFocus = body.contains(document.activeElement);
  const morph = () => {
    Idiomorph.morph(body, html, {
      morphStyle: "innerHTML",
      callbacks: {
        beforeNodeMorphed: differs,
        // Whether a <details> is open is the reader's business, and so is a box they are typing in.
        beforeAttributeUpdated: (/** @type {string} */ name, /** @type {any} */ node) =>
          name !== "open" && !(name === "value" && node.name in typed && node.type === "text"),
      },
    });
    keepTyped(body, typed);
    if (hadFocus || (focus && !still)) keepFocus(body, focus);
    fit();
  };
  withMotion(body, morph, still);
}
