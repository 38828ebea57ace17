// Keeps the reader's place in an example through a reload, and Back and Forward, and a change of language.
import { RELEASE } from "./engine.js";
import { withPrintSize } from "./large-print.js";
import { same } from "./prepared.js";
import { unpack } from "./switching.js";

/** @typedef {{ screen: string, inner: boolean, embed?: string }} State The rest of it is the engine's business. */
/**
 * @typedef {object} Kept
 * @property {State} [state]
 * @property {import("./taps.js").Action[]} [unanswered]
 * @property {boolean} [switched] the state is from another language, and the engine has yet to see it
 */
/** @typedef {Kept & { unsent?: Record<string, string> }} Resumed */

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/** Whether the reader has come back to this page, and not followed a link to it. */
let returning = ["reload", "back_forward"].includes(arrival?.type ?? "");

/** The theme may draw the page afresh for such a link. @param {HTMLAnchorElement} link */
function isToHeadingHere({ pathname, search, hash }) {
  return pathname === location.pathname && search === location.search && /^#[^=]+$/.test(hash);
}

// The theme changes page without loading one.
addEventListener("popstate", () => {
  returning = true;
});
addEventListener(
  "click",
  ({ target }) => {
    const link = target instanceof Element && target.closest("a[href]");
    if (link instanceof HTMLAnchorElement) returning = isToHeadingHere(link);
  },
  { capture: true },
);

// A step of the history that belongs to an inner screen is marked. The theme keeps its scroll
// position in the same place, and would wipe the mark out, as it may have done since early.js ran.
const replaceState = history.replaceState.bind(history);
if (/** @type {any} */ (window).cribArrival?.cribInner) {
  replaceState({ ...history.state, cribInner: true }, "");
}
history.replaceState = (state, ...rest) =>
  replaceState(history.state?.cribInner ? { ...state, cribInner: true } : state, ...rest);

/** The part of the address that can name cards or a game. A bare #heading does not. */
const address = () =>
  withPrintSize(location.search, false) + (location.hash.includes("=") ? location.hash : "");

/** The entries of `now` that are not as in `start`. @param {any} start @param {any} now */
const changed = (start, now) =>
  Object.fromEntries(Object.entries(now).filter(([name, value]) => !same(value, start[name])));

export class Place {
  #path = location.pathname;
  #address = address();
  /** Whether an inner screen has been given a step of the history, for Back to take. */
  #stepped = false;
  /** @type {string | undefined} The address to show once that step has been taken out again. */
  #leaving;
  /** @type {Kept} */
  #kept = {};

  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.widget = widget;
    this.key = `cribengine:place:${this.#path}:${widget.id}`;
    // A place is never migrated: it holds only for the very page that it was kept on.
    this.page = `${RELEASE} ${widget.dataset.start}`;
  }

  /** The example as the page gives it, and what tells it from another in any language. */
  get #asBuilt() {
    const { widget, start = "{}" } = this.widget.dataset;
    const state = JSON.parse(start);
    return { start: state, example: [widget, state.ending] };
  }

  /**
   * The place, for this page in another language. Only what the reader has changed goes, since the
   * rest has the page's words in it.
   * @param {Record<string, string>} unsent
   */
  pack(unsent) {
    const { start, example } = this.#asBuilt;
    const { state, unanswered } = /** @type {any} */ (this.#kept);
    const changes = state && { ...changed(start, state), now: changed(start.now, state.now) };
    return { example, changes, unanswered, unsent };
  }

  /** @returns {Resumed | undefined} */
  #unpack() {
    const packed = /** @type {any} */ (unpack(this.widget.id));
    if (!packed) return;
    const { start, example } = this.#asBuilt;
    if (!same(packed.example, example)) return; // a club's translation may have other examples
    const { changes, unanswered, unsent } = packed;
    const state = changes && { ...start, ...changes, now: { ...start.now, ...changes.now } };
    this.#write({ state, unanswered, switched: true });
    return { ...this.#kept, unsent };
  }

  /** @returns {Resumed} where the reader was, if they have come back or changed language */
  resume() {
    const brought = this.#unpack();
    if (brought) return brought;
    try {
      const kept = JSON.parse(sessionStorage.getItem(this.key) ?? "{}");
      if (!returning || kept.page !== this.page || kept.address !== address()) return {};
      if (kept.stepped && !history.state?.cribInner) return {}; // they have gone back past it
      this.#stepped = kept.stepped;
      this.#kept = { state: kept.state, unanswered: kept.unanswered, switched: kept.switched };
    } catch {
      // With no storage there is no place to go back to.
    }
    return this.#kept;
  }

  /** Taps that wait for the engine are part of the place.
   * @param {Kept["unanswered"]} unanswered @param {State} [state] what they go on from */
  keepUnanswered(unanswered, state = this.#kept.state) {
    this.#write({ ...this.#kept, state, unanswered });
  }

  /**
   * @param {State} state
   * @param {{ entered: boolean, show?: string }} how `show` is the address that the engine asks for
   */
  keep(state, { entered, show }) {
    // The place has an address for frames too, which the Embed button gives out.
    if (state.embed)
      this.widget.parentElement
        ?.querySelector("crib-embed")
        ?.setAttribute("data-query", state.embed);
    if (this.#stepped && !state.inner) {
      this.#stepped = false;
      this.#leaving = address();
      history.back();
    } else if (entered && !this.#stepped && this.#leaving === undefined) {
      this.#stepped = true;
      history.pushState({ ...history.state, cribInner: true }, "");
    }
    if (this.#leaving !== undefined) this.#leaving = show ?? this.#leaving;
    else if (show !== undefined) this.#show(show);
    // Any other change of address is the reader's, and `moved` has yet to hear of it.
    if (this.#leaving !== undefined || show !== undefined)
      this.#address = this.#leaving ?? address();
    this.#write({ state, unanswered: this.#kept.unanswered });
  }

  /** @param {Kept} place */
  #write(place) {
    this.#kept = place;
    const kept = { page: this.page, address: this.#address, stepped: this.#stepped, ...place };
    try {
      sessionStorage.setItem(this.key, JSON.stringify(kept));
    } catch {
      // With no storage, a reload goes back to the address and nothing more.
    }
  }

  /**
   * The browser has moved through its history.
   * @param {PopStateEvent} event @returns {string} the action that follows, if any
   */
  moved(event) {
    if (location.pathname !== this.#path) return "";
    const [before, left, leaving] = [this.#address, this.#stepped, this.#leaving];
    if (leaving !== undefined) this.#show(leaving);
    this.#address = address();
    this.#stepped = false;
    this.#leaving = undefined;
    if (this.#address !== before && location.hash.includes("=")) return "open"; // a link was pasted
    if (left || leaving !== undefined) event.stopImmediatePropagation(); // or the theme would reload
    return left ? "leave" : this.#address !== before ? "open" : "";
  }

  /** @param {string} ending */
  #show(ending) {
    history.replaceState(history.state, "", this.#path + withPrintSize(ending));
  }
}
