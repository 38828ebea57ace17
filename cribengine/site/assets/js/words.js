// The scripts' share of the catalogue: see messages.py. English needs none, and for any other
// language the build puts it in the page.

/**
 * @typedef {object} Words
 * @property {string} language
 * @property {Record<string, string[]>} messages each one's forms, by its English
 * @property {number[]} plurals which form goes with each number under 200
 */

/** @type {Words | null} */
const words = JSON.parse(document.getElementById("crib-words")?.textContent ?? "null");

/** The language whose pack the engine needs, if any. */
export const TRANSLATED = words?.language ?? "";
export const LANGUAGE = TRANSLATED || "en";

/** @param {string} text @param {Record<string, unknown>} values */
function filled(text, values) {
  return text.replace(/%%|%\((\w+)\)s/g, (_, name) => (name ? String(values[name]) : "%"));
}

/** @param {string} message @param {Record<string, unknown>} [values] */
export function gettext(message, values = {}) {
  return filled(words?.messages[message]?.[0] ?? message, values);
}

/**
 * @param {string} singular @param {string} plural @param {number} num
 * @param {Record<string, unknown>} [values]
 */
export function ngettext(singular, plural, num, values = {}) {
  const form = words?.plurals[num < 100 ? num : 100 + (num % 100)] ?? 0;
  const english = num === 1 ? singular : plural;
  return filled(words?.messages[singular]?.[form] ?? english, { num, ...values });
}
