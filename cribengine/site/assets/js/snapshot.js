// A copy of Python's memory once the engine is imported. It is made on the device and kept there,
// so that a later visit skips those imports and downloads nothing for it.
import { versionOf } from "./download.js";

/** @typedef {import("./download.js").Manifest} Manifest */

// Apart from the service worker's caches, which it clears by their names.
const CACHE = `cribengine-snapshot:${new URL("../../../", import.meta.url).pathname}`;
const ADDRESS = new URL("../runtime/snapshot", import.meta.url).href;
/** How long the reader must have left the engine alone before it works for itself. */
const IDLE_MS = 400;

/**
 * Memory holds for these very files, and for one browser: Pyodide adapts to what it finds there.
 * @param {Manifest} manifest
 */
function addressFor(manifest) {
  const versions = Object.values(manifest.files).map((file) => file.version);
  return `${ADDRESS}?${encodeURIComponent([...versions, navigator.userAgent].join())}`;
}

/**
 * @param {Manifest} manifest
 * @returns {Promise<{memory: ArrayBuffer, sound: Promise<boolean>} | undefined>}
 */
export async function keptSnapshot(manifest) {
  try {
    const kept = await caches.match(addressFor(manifest), { cacheName: CACHE });
    if (!kept) return;
    const memory = await kept.arrayBuffer();
    // Checked on another thread while Pyodide starts, and before any reply is trusted.
    return { memory, sound: versionOf(memory).then((sum) => sum === kept.headers.get("ETag")) };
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
  return module;
}

export async function forgetSnapshot() {
  await self.caches?.delete(CACHE).catch(() => {});
}

/**
 * Imports the rest of the engine a module at a time, between taps, and then keeps the memory.
 * @param {Manifest} manifest
 * @param {any} pyodide
 * @returns {{pause(): void, resume(): void}}
 */
export function makeSnapshotWhenIdle(manifest, pyodide) {
  const warm = pyodide.pyimport("boot").warm;
  let timer = 0;
  let finished = !self.caches;
  const work = async () => {
    try {
      if (warm()) {
        timer = setTimeout(work);
        return;
      }
      finished = true;
      const memory = pyodide.makeMemorySnapshot();
      const headers = { ETag: await versionOf(memory) };
      await forgetSnapshot();
      await (await caches.open(CACHE)).put(addressFor(manifest), new Response(memory, { headers }));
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
