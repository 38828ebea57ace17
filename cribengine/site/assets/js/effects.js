// What the engine asks of the browser besides drawing: files, links, speech, a screen kept on.

import { speak } from "./settings.js";

/**
 * @typedef {object} Effects
 * @property {Record<string, string>} [save]
 * @property {{ name: string, text: string }} [download]
 * @property {string} [share]
 * @property {string} [address]
 * @property {string} [visit]
 * @property {string} [focus]
 * @property {string} [speak]
 * @property {string} [tell]
 * @property {boolean} [print]
 * @property {boolean} [refused]
 */

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} link @param {(text: string, link?: string) => void} tell */
async function share(link, tell) {
  const url = new URL(link, location.href).href;
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      await navigator.share({ url });
    } else {
      await navigator.clipboard.writeText(url);
      tell("Link copied. Paste it into a message.", url);
    }
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) tell("Here is the link to copy:", url);
  }
}

/** A real link, so that the theme can change page without restarting the engine.
 * @param {string} href */
function visit(href) {
  const link = Object.assign(document.createElement("a"), { href });
  document.body.append(link);
  link.click();
  link.remove();
}

/** @param {Effects} effects @param {(text: string, link?: string) => void} tell */
export function carryOut(effects, tell) {
  if (effects.download) download(effects.download.name, effects.download.text);
  if (effects.share) share(effects.share, tell);
  if (effects.speak) speak(effects.speak);
  if (effects.print) print();
  if (effects.visit) visit(effects.visit);
}

/** @type {Promise<WakeLockSentinel | null> | null} */
let awake = null;

/** Keep the screen on while anything on the page is marked `data-awake`. */
export function followWakeLock() {
  const wanted = !document.hidden && document.querySelector("crib-widget [data-awake]");
  if (wanted) {
    awake ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    awake?.then((lock) => lock?.release());
    awake = null;
  }
}

document.addEventListener("visibilitychange", followWakeLock);
