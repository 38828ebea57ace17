// Downloads the engine's files, each checked and kept, so that it crosses the network once.
import { TOP } from "./site.js";

/** @typedef {{size: number, version: string}} Entry */
/**
 * @typedef {{release?: string, lock: object, tables: string[], packs: Record<string, string>,
 *   files: Record<string, Entry>}} Manifest
 */

const RUNTIME = new URL("../runtime/", import.meta.url);
// The service worker, where there is one, takes these files over and drops this cache.
const CACHE = `cribengine:${TOP.pathname}:engine`;

/** A failure that engine.js has words for; the message is its name there. */
export class Fault extends Error {}

/**
 * @param {URL | string} url
 * @param {RequestCache} cache
 */
async function get(url, cache) {
  const response = await fetch(url, { cache }).catch((cause) => {
    throw new Fault("download", { cause });
  });
  if (!response.ok) throw new Fault(response.status === 404 ? "missing" : "download");
  return response;
}

/** @returns {Promise<Manifest>} */
export async function getManifest() {
  const response = await get(new URL("runtime.json", RUNTIME), "no-cache");
  return response.json().catch((cause) => {
    throw new Fault("download", { cause });
  });
}

/**
 * @param {Manifest} manifest
 * @param {string} name
 */
export function addressOf(manifest, name) {
  return new URL(`${name}?v=${manifest.files[name].version}`, RUNTIME).href;
}

/**
 * Storage may be missing (plain http) or blocked (a frame on another site).
 * @param {Manifest} manifest
 * @param {string} name
 * @returns {Promise<Response | undefined | null>} null if nothing can be kept here
 */
export async function keptCopy(manifest, name) {
  try {
    return await caches.match(addressOf(manifest, name));
  } catch {
    return null;
  }
}

/**
 * @param {Manifest} manifest
 * @param {string} name
 * @param {(piece: Uint8Array) => void} received called as each piece arrives
 */
export async function download(manifest, name, received) {
  const address = addressOf(manifest, name);
  const { size, version } = manifest.files[name];
  const kept = await keptCopy(manifest, name);
  const response = kept ?? (await get(address, kept === null ? "default" : "no-store"));
  const bytes = await read(response, size, received);
  // Plain http has no `subtle`, and only the length to go by.
  if (!bytes || !(kept || !crypto.subtle || (await versionOf(bytes)) === version)) {
    if (kept) await (await caches.open(CACHE)).delete(address); // or every try would meet it
    throw new Fault("download");
  }
  if (!kept) keep(address, bytes).catch(() => {});
  return bytes;
}

/**
 * The body, if it is exactly `size` bytes long.
 * @param {Response} response
 * @param {number} size
 * @param {(piece: Uint8Array) => void} received
 */
async function read(response, size, received) {
  const bytes = new Uint8Array(size);
  let length = 0;
  try {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes.set(piece.value, length);
      length += piece.value.length;
      received(piece.value);
    }
  } catch {
    return undefined;
  }
  return length === size ? bytes : undefined;
}

/** As the build works it out. @param {BufferSource} bytes */
export async function versionOf(bytes) {
  return hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8));
}

/** @param {Uint8Array} bytes */
export function hex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} address
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function keep(address, bytes) {
  const cache = await caches.open(CACHE);
  await cache.delete(address, { ignoreSearch: true }); // earlier versions
  await cache.put(address, new Response(bytes));
}
