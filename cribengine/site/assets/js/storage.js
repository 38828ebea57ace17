// Text kept on the device. Where storage is blocked or full it is kept for this visit only.
import { TOP } from "./site.js";

// Two sites on one host share a localStorage, so every key starts with this site's path.
export const PREFIX = `cribengine:${TOP.pathname}:`;

/** @type {Map<string, string>} What could not be written. */
const unsaved = new Map();
let written = 0;

/** The keys whose text lasts only for this visit. */
export const unsavedKeys = () => [...unsaved.keys()];
/** How many times this tab has written. */
export const writes = () => written;

/** Whether the browser's name for some text is our `key`. @param {unknown} name @param {string} key */
export function isKey(name, key) {
  return name === PREFIX + key;
}

/** @param {string} key @returns {string | null} */
export function load(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** The shelf that holds every key but those that matter only to this device's open tabs. */
export const EVERYTHING = "*";
const PASSING = ["busy", "probe", "turn"];

/** Whether the browser's name for some text is on a shelf. @param {unknown} name @param {string} shelf */
export function isOnShelf(name, shelf) {
  if (shelf !== EVERYTHING) return String(name).startsWith(`${PREFIX}${shelf}.`);
  return String(name).startsWith(PREFIX) && !PASSING.some((key) => isKey(name, key));
}

/** Every key `SHELF.NAME`, with its text. @param {string} shelf @returns {string[][]} */
export function loadShelf(shelf) {
  const names = unsavedKeys().map((key) => PREFIX + key);
  try {
    names.push(...Object.keys(localStorage));
  } catch {
    // Blocked: there is only what this visit has kept.
  }
  const keys = names.filter((name) => isOnShelf(name, shelf)).map((n) => n.slice(PREFIX.length));
  return keys.map((key) => [key, load(key) ?? ""]);
}

/** @param {string} key @param {string} text @returns {boolean} whether it will outlast the visit */
export function save(key, text) {
  try {
    if (text) localStorage.setItem(PREFIX + key, text);
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
    written++;
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/**
 * Save in order. After one failure the rest stay off the device, so that data being set aside is
 * never overwritten before its copy is safe.
 * @param {Record<string, string>} entries
 */
export function saveAll(entries) {
  let safe = true;
  for (const [key, text] of Object.entries(entries)) {
    if (safe && !unsavedKeys().some((other) => other.startsWith(`${key}.`))) {
      safe = save(key, text);
    } else {
      unsaved.set(key, text);
    }
  }
  // The browser's own `storage` event goes only to other tabs.
  if ("settings" in entries) dispatchEvent(new Event("crib-settings"));
  return safe;
}

/** @type {boolean | undefined} */
let writable;

export function canSave() {
  if (writable === undefined) {
    writable = save("probe", "1");
    if (writable) localStorage.removeItem(`${PREFIX}probe`);
    unsaved.delete("probe");
  }
  return writable && unsaved.size === 0;
}

/** Tells the style sheets whether the browser has promised not to clear the storage by itself.
 * @param {Promise<boolean> | undefined} promised */
async function markKept(promised) {
  const kept = await promised?.catch(() => false);
  document.documentElement.dataset.kept = kept ? "yes" : "no";
}

export const followKeeping = () => markKept(navigator.storage?.persisted?.());

let asked = false;

/** Once there is something to lose, and not before: Firefox puts the question to the reader. */
export function askToKeep() {
  if (!asked) markKept(navigator.storage?.persist?.());
  asked = true;
}
