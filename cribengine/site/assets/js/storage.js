// Text kept on the device. Where storage is blocked or full it is kept for this visit only.

// Two sites on one host share a localStorage, so every key starts with this site's path.
const PREFIX = `cribengine:${new URL("../../../", import.meta.url).pathname}:`;

/** @type {Map<string, string>} What could not be written. */
const unsaved = new Map();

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

/** Whether the browser's name for some text is on a shelf. @param {unknown} name @param {string} shelf */
export function isOnShelf(name, shelf) {
  return String(name).startsWith(`${PREFIX}${shelf}.`);
}

/** Every key `SHELF.NAME`, with its text. @param {string} shelf @returns {string[][]} */
export function loadShelf(shelf) {
  const names = [...unsaved.keys()].map((key) => PREFIX + key);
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
    if (safe && ![...unsaved.keys()].some((other) => other.startsWith(`${key}.`))) {
      safe = save(key, text);
    } else {
      unsaved.set(key, text);
    }
  }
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

/**
 * Run a read, change and write with no other tab doing the same in between.
 * @template T @param {() => Promise<T>} work @returns {Promise<T>}
 */
export async function exclusively(work) {
  if (!navigator.locks || !canSave()) return work();
  return await navigator.locks.request(PREFIX, work);
}
