// A copy of Python's memory once the engine is imported. It is made on the device and kept there,
// so that a later visit skips those imports and downloads nothing for it.
import { versionOf } from "./download.js";
import { TOP } from "./site.js";

/** @typedef {import("./download.js").Manifest} Manifest */

// Apart from the service worker's caches, which it clears by their names.
const CACHE = `cribengine-snapshot:${TOP.pathname}`;
const ADDRESS = new URL("../runtime/snapshot", import.meta.url).href;
/** How long the reader must have left the engine alone before it works for itself. */
const IDLE_MS = 400;
/** A page of WebAssembly's memory. */
const BLOCK = 2 ** 16;

/**
 * Memory holds for these very files; for one language, whose words are all through it; and for one
 * browser, since Pyodide adapts to what it finds there. There is room for only the latest.
 * @param {Manifest} manifest @param {string} language
 */
export function stampFor(manifest, language) {
  const versions = Object.values(manifest.files).map((file) => file.version);
  return encodeURIComponent([...versions, language, navigator.userAgent].join());
}

/**
 * Pyodide's snapshot is a header, then all the memory. Half of that has never been used, and
 * touching it would be the slowest part of a start, so only the blocks in use are kept.
 * @param {any} pyodide
 */
async function packed(pyodide) {
  /** @type {Uint8Array<ArrayBuffer>} */
  const snapshot = pyodide.makeMemorySnapshot();
  const header = snapshot.length - pyodide._module.HEAP8.length;
  const block = (/** @type {number} */ at) => snapshot.subarray(header + at, header + at + BLOCK);
  const starts = Array.from({ length: (snapshot.length - header) / BLOCK }, (_, n) => n * BLOCK);
  const used = starts.filter((at) => block(at).some(Boolean));
  const body = await new Blob([snapshot.subarray(0, header), ...used.map(block)]).arrayBuffer();
  const layout = JSON.stringify({ size: snapshot.length, header, used });
  return new Response(body, { headers: { ETag: await versionOf(body), Layout: layout } });
}

/**
 * @typedef {object} Snapshot
 * @property {Uint8Array} blank for `_loadSnapshot`, which takes the memory's size from it
 * @property {(module: any) => Promise<void>} load has Emscripten's module take the real thing
 * @property {Promise<boolean>} sound no reply may be trusted until this is
 */

/** @param {string} stamp @returns {Promise<Snapshot | undefined>} */
export async function keptSnapshot(stamp) {
  try {
    const kept = await caches.match(ADDRESS, { cacheName: CACHE });
    if (kept?.headers.get("Stamp") !== stamp) return;
    /** @type {{size: number, header: number, used: number[]}} */
    const { size, header, used } = JSON.parse(kept.headers.get("Layout") ?? "");
    const body = kept.arrayBuffer();
    const sound = body.then(versionOf).then((sum) => sum === kept.headers.get("ETag"));
    /** @type {Snapshot["load"]} */
    const load = async (module) => {
      const [bytes, restore] = [await body, module.API.restoreSnapshot];
      module.API.restoreSnapshot = () => {
        // Pyodide leaves the memory at its first size, whatever the snapshot's.
        if (module.HEAP8.length < size - header) module.growMemory(size - header);
        used.forEach((at, nth) => {
          module.HEAP8.set(new Int8Array(bytes, header + nth * BLOCK, BLOCK), at);
        });
        return restore(new Uint8Array(bytes, 0, header));
      };
    };
    return { blank: new Uint8Array(size), load, sound: sound.catch(() => false) };
  } catch {
    return; // storage may be missing or blocked
  }
}

/**
 * Pyodide's snapshots expect the JavaScript objects that its event loop imports, after the first
 * three. The engine ships without that loop.
 * @param {any} module Emscripten's, before Python has been given to it
 */
export function withoutEventLoop(module) {
  const expected = module.API.getExpectedKeys;
  module.API.getExpectedKeys = () => expected().slice(0, 3);
}

export async function forgetSnapshot() {
  try {
    await caches.delete(CACHE);
  } catch {
    // Storage is missing or blocked, so there is none.
  }
}

/**
 * Imports the rest of the engine a module at a time, between taps, and then keeps the memory.
 * @param {string} stamp
 * @param {any} pyodide
 * @returns {{pause(): void, resume(): void}}
 */
export function makeSnapshotWhenIdle(stamp, pyodide) {
  const warm = pyodide.pyimport("boot").warm;
  let timer = 0;
  // A frame on someone else's page is seldom seen twice.
  let finished = !("caches" in self) || self.name.includes("framed");
  const work = async () => {
    try {
      if (warm()) {
        timer = setTimeout(work);
        return;
      }
      finished = true;
      const snapshot = await packed(pyodide);
      snapshot.headers.set("Stamp", stamp);
      await forgetSnapshot();
      await (await caches.open(CACHE)).put(ADDRESS, snapshot);
    } catch {
      finished = true; // with no room, say: the next visit starts as this one did
    }
  };
  return {
    pause: () => clearTimeout(timer),
    resume() {
      if (!finished) timer = setTimeout(work, IDLE_MS);
    },
  };
}
