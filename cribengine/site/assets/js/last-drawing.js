// The screen that an example will open on, kept so that a returning reader sees it before the engine
// has started. A template marks such a screen `data-resumes`, and only if anyone may see it.
//
// It is in Cache Storage, where it takes none of the room that games and progress need.
import { RELEASE } from "./engine.js";
import { TOP } from "./site.js";

/** @typedef {{ html: string, state: import("./place.js").State }} Drawing */

const CACHE = `cribengine-drawings:${TOP.pathname}`;
const FORMAT = 1;

export class LastDrawing {
  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.address = `${location.pathname}?drawing=${widget.id}`;
    this.page = [FORMAT, RELEASE, widget.dataset.start];
  }

  /** All that a drawing rests on. @param {string[]} stored */
  #stamp(stored) {
    return JSON.stringify([this.page, stored]);
  }

  /** @param {Drawing} drawing @param {string[]} stored the texts that it was drawn from */
  async keep({ html, state }, stored) {
    if (!RELEASE) return; // nothing would tell it from another release's
    const ending = location.search + location.hash;
    const text = JSON.stringify({ stamp: this.#stamp(stored), ending, html, state });
    try {
      await (await caches.open(CACHE)).put(this.address, new Response(text));
    } catch {
      // With no room or no storage, the next visit waits for the engine.
    }
  }

  /**
   * @param {() => string[]} stored asked last, so that no other tab has saved since
   * @returns {Promise<Drawing & { ending: string } | undefined>}
   */
  async recall(stored) {
    try {
      const kept = await (await caches.match(this.address, { cacheName: CACHE }))?.json();
      if (!kept || kept.stamp === this.#stamp(stored())) return kept;
      await (await caches.open(CACHE)).delete(this.address);
    } catch {
      // The same.
    }
  }
}
