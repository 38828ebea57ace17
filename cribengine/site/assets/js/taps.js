// Turns what the reader does to an example into its queue of actions.
import { isTooSoon } from "./double-tap.js";
import { gettext } from "./words.js";

const BIGGEST_FILE = 1_000_000;
export const LONGEST_ENTRY = 200_001; // one past the engine's widest limit, so that it refuses

/**
 * @typedef {object} Action
 * @property {string} do
 * @property {string | Promise<string>} [value] a file keeps its turn while it is being read
 * @property {Record<string, string>} [typed] the boxes edited since the tap before
 * @property {string} [screen] what it was aimed at
 * @property {boolean} [late] that screen may have changed by its turn
 * @property {boolean} [early] made while the engine was not there to answer it
 * @property {boolean} [unasked] the page's own doing, not the reader's
 * @property {boolean} [switched] the state comes from the page in another language
 */

/**
 * An event, with its field as it stood at that moment, and for early.js's the time of a finger's tap.
 * @typedef {{ type: string, target: HTMLInputElement, value: string, checked: boolean,
 *   tapped?: number }} Gesture
 */

export class Taps {
  /** @type {Action[]} In order. The first is the one being worked on. */
  queue = [];
  /** @type {Record<string, string>} */
  #edited = {};

  /**
   * @param {HTMLElement} widget
   * @param {{ screen(): string, queued(): void, tell(text: string): void,
   *   carryOut(effects: import("./effects.js").Effects): void }} owner
   */
  constructor(widget, owner) {
    this.widget = widget;
    this.owner = owner;
  }

  /** Take over from early.js, with all that it has heard. */
  listen() {
    /** @type {Gesture[]} */
    const early = /** @type {any} */ (window).cribGestures ?? [];
    const mine = early.filter((gesture) => this.widget.contains(gesture.target));
    for (const gesture of withoutDoubles(mine)) this.#take(gesture);
    for (const type of ["click", "input", "change", "submit"]) {
      this.widget.addEventListener(type, (event) => this.#hear(event));
    }
    // Focus follows the game, so a key held down would make move after move.
    this.widget.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }

  /** The reader's taps that still wait. */
  get kept() {
    return this.queue.filter((action) => !action.unasked).length;
  }

  /** Those made before the engine came, but for a file, which cannot be kept. */
  get early() {
    return this.queue.filter((action) => action.early && typeof action.value === "string");
  }

  /** What has been typed that the engine has yet to answer. @returns {Record<string, string>} */
  get typed() {
    return Object.assign({}, ...this.queue.map((action) => action.typed), this.#edited);
  }

  /** What has been typed since the last tap. */
  get unsent() {
    return this.#edited;
  }

  set unsent(typed) {
    this.#edited = typed;
  }

  /** An action of the reader's. @param {string} name @param {Action["value"]} [value] */
  add(name, value = "") {
    const [typed, screen] = [this.#edited, this.owner.screen()];
    const late = this.queue.length > 0 || Object.keys(typed).length > 0;
    const early = this.widget.dataset.state !== "live";
    this.#edited = {};
    this.push({ do: name, value, typed, screen, late, early });
  }

  /** @param {Action} action */
  push(action) {
    this.queue.push(action);
    this.owner.queued();
  }

  /** An action of the page's own, unless it is already waiting its turn. @param {string} name */
  addUnasked(name) {
    if (this.queue.slice(1).some((action) => action.unasked && action.do === name)) return;
    this.push({ do: name, unasked: true });
  }

  /** A timed action that was queued behind a tap is for a screen that has gone. */
  dropTimed() {
    const gone = this.queue.findIndex((action) => action.unasked && action.screen !== undefined);
    if (gone >= 0) this.queue.splice(gone, 1);
  }

  /**
   * A tap was refused, and the early ones behind it were made as if it had not been. Something
   * typed afresh is a new start, and stands.
   * @returns {number} how many were dropped
   */
  dropEarly() {
    const afresh = this.queue.findIndex((action) => Object.keys(action.typed ?? {}).length);
    const behind = this.queue.slice(0, afresh < 0 ? undefined : afresh);
    const dropped = behind.filter((action) => action.early);
    for (const action of dropped) this.queue.splice(this.queue.indexOf(action), 1);
    return dropped.length;
  }

  /** Lets a style sheet hide an answer that is not to the text in the box. */
  markTyping() {
    const waits = this.widget.dataset.state !== "live" && Object.keys(this.typed).length > 0;
    this.widget.toggleAttribute("data-typed", waits);
  }

  /** @param {Event} event */
  #hear(event) {
    const target = /** @type {HTMLInputElement} */ (event.target);
    // A link or a control's effects are right as they stand, unless the engine has yet to hear of
    // something.
    const settled = !this.kept && !Object.keys(this.#edited).length;
    const effects = target
      .closest("[data-state=live] [data-effects]")
      ?.getAttribute("data-effects");
    if (event.type === "click" && settled && effects)
      return this.owner.carryOut(JSON.parse(effects));
    if (event.type === "click" && target.closest("a[data-do]")) {
      if (settled) return;
      event.preventDefault();
      event.stopPropagation(); // the theme follows links itself
    }
    if (event.type === "submit") event.preventDefault();
    this.#take({ type: event.type, target, value: target.value, checked: target.checked });
  }

  /** @param {Gesture} gesture */
  #take({ type, target, value, checked }) {
    if (type === "input" || type === "change") {
      const text = target.type === "checkbox" && !checked ? "" : value;
      // A text box also says "change" as it loses the focus, when the engine may have refilled it.
      const edited = type === "input" || target.type !== "text";
      if (target.name && edited) this.#edited[target.name] = text.slice(0, LONGEST_ENTRY);
      this.markTyping();
      if (type === "change" && target.dataset.do) this.#changed(target, target.dataset.do, value);
      return;
    }
    const control = type === "submit" ? target : target.closest("button[data-do], a[data-do]");
    if (control instanceof HTMLElement && control.dataset.do) {
      this.add(control.dataset.do, control.dataset.value);
    }
  }

  /** @param {HTMLInputElement} field @param {string} name @param {string} value */
  #changed(field, name, value) {
    const file = field.files?.[0];
    if (field.type !== "file") this.add(name, field.name ? "" : value);
    if (!file) return;
    const most = Number(field.dataset.most ?? BIGGEST_FILE);
    if (file.size <= most) this.add(name, readText(file));
    else
      this.owner.tell(
        gettext("That file is too big to be one of ours: the limit is %(size)s MB.", {
          size: most / 1e6,
        }),
      );
    field.value = ""; // so that the same file can be chosen again
  }
}

/** @param {Gesture[]} gestures */
function withoutDoubles(gestures) {
  /** @type {{ control?: Element | null, tapped: number }} */
  let last = { tapped: 0 };
  return gestures.filter(({ target, tapped }) => {
    if (tapped === undefined) return true;
    const control = target.closest("[data-do]");
    if (control && control === last.control && isTooSoon(control, tapped - last.tapped))
      return false;
    last = { control, tapped };
    return true;
  });
}

/**
 * Notepad can save as UTF-16, which `File.text` would garble.
 * @param {File} file @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}
