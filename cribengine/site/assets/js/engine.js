// The page's handle on the Python engine, which runs in a worker: start it, ask it, watch it.
import { gettext, TRANSLATED } from "./words.js";

/** @typedef {{state: "idle"|"loading"|"live"|"failed", progress: number, reason: string}} Status */
/** @typedef {{text: string, resolve(reply: string): void, reject(error: Error): void}} Question */

/** What the player is told, by fault. */
const REASONS = {
  download: gettext("The download did not finish. Check your connection, then try again."),
  missing: gettext(
    "Part of this site is missing. Try again later, or tell whoever looks after the site.",
  ),
  wasm: gettext(
    "This browser cannot run the cards, because WebAssembly is switched off or too old. Update the browser or open this page in another one. An iPad or iPhone needs iOS 15.2 or later. You can still read everything.",
  ),
  start: gettext(
    "The cards could not start. Close some other tabs and try again, or update your browser.",
  ),
  crash: gettext(
    "The cards stopped working. Nothing is lost: try again to carry on where you were.",
  ),
  stale: gettext(
    "This site has just been updated. Nothing is lost: try again to load the new version.",
  ),
  bug: gettext(
    "That did not work, and it is our fault. Nothing has changed, so try something else.",
  ),
};
/** @typedef {keyof typeof REASONS} Fault */

/** Seconds of silence after which the worker is given up, by what it was last doing. */
const PATIENCE = { loading: 60, restoring: 10, receiving: 5, thinking: 45 };

/** The release that this page belongs to; a site that only embeds examples has none. */
export const RELEASE = document.querySelector("meta[name=cribengine]")?.getAttribute("content");

/**
 * Where Pyodide must avoid a crash, at some cost in speed: see lowering/pyodide.py. An iPad calls
 * itself a Mac, and only a page, not a worker, can see that it has a touch screen.
 */
const IOS = /iP(hone|ad|od)|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** @type {Worker | undefined} */
let worker;
/** @type {Question[]} Unanswered, in order. The worker is given only the first. */
const questions = [];
/** @type {Set<(status: Status) => void>} */
const listeners = new Set();
let watchdog = 0;
/** Whether the worker began from a snapshot. If it then fails, the next one starts without. */
let restored = false;

/** @param {Partial<Status>} change */
function report(change) {
  engine.status = { ...engine.status, ...change };
  for (const listener of [...listeners]) listener(engine.status);
}

/**
 * Counts ticks, not the clock, so that a tablet waking from sleep does not look like a hang.
 * @param {number} seconds
 * @param {Fault} fault
 */
function expectWithin(seconds, fault) {
  clearInterval(watchdog);
  let left = seconds;
  watchdog = window.setInterval(() => {
    if (--left <= 0) fail(fault);
  }, 1000);
}

/** @param {Fault} fault @returns {void} */
function fail(fault) {
  clearInterval(watchdog);
  worker?.terminate();
  worker = undefined;
  if (restored && engine.status.state === "loading" && fault !== "stale") return start();
  const unanswered = questions.splice(0);
  report({ state: "failed", progress: 0, reason: REASONS[fault] });
  for (const question of unanswered) question.reject(new Error(REASONS[fault]));
}

function sendNext() {
  clearInterval(watchdog);
  if (!questions.length) return;
  worker?.postMessage(questions[0].text);
  expectWithin(PATIENCE.receiving, "crash");
}

/** @param {MessageEvent} event */
function hear({ data, target }) {
  if (target !== worker) return;
  if (data.type === "progress") {
    expectWithin(PATIENCE.loading, data.progress < 1 ? "download" : "start");
    if (engine.status.state === "loading") report({ progress: data.progress });
  } else if (data.type === "restoring") {
    restored = true;
    expectWithin(PATIENCE.restoring, "start");
  } else if (data.type === "ready") {
    if (RELEASE && data.release !== RELEASE) return fail("stale");
    sendNext();
    report({ state: "live", progress: 1 });
  } else if (data.type === "thinking") {
    expectWithin(PATIENCE.thinking, "crash");
  } else if (data.type === "failed") {
    fail(data.fault);
  } else {
    const question = questions.shift();
    sendNext();
    if (data.type === "reply") question?.resolve(data.text);
    else question?.reject(new Error(REASONS.bug));
  }
}

function start() {
  if (worker) return;
  // Pyodide needs WebAssembly's exceptions. Without them its download would be for nothing.
  if (typeof WebAssembly !== "object" || !("Tag" in WebAssembly)) return fail("wasm");
  const marks = [restored && "afresh", IOS && "without-wasm-gc", top !== window && "framed"];
  const name = [`language=${TRANSLATED}`, ...marks.filter(Boolean)].join(" ");
  restored = false;
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  } catch {
    return fail("start");
  }
  worker.onmessage = hear;
  worker.onerror = (event) => {
    if (event.target !== worker) return;
    // An error with no message means that the worker's own script did not arrive.
    fail(engine.status.state === "live" ? "crash" : event.message ? "start" : "download");
  };
  expectWithin(PATIENCE.loading, "download");
  report({ state: "loading", progress: 0, reason: "" });
}

addEventListener("online", () => engine.status.reason === REASONS.download && start());

/** Whether the reader has asked their browser to download as little as it can. */
export function savingData() {
  return Boolean(/** @type {any} */ (navigator).connection?.saveData);
}

export const engine = {
  /** @type {Status} */
  status: { state: "idle", progress: 0, reason: "" },
  start,

  retry() {
    if (engine.status.reason === REASONS.stale) location.reload();
    else start();
  },

  startWhenIdle() {
    if (savingData()) return;
    const begin = () => engine.status.state === "idle" && start();
    if (typeof requestIdleCallback === "function") requestIdleCallback(begin, { timeout: 500 });
    else setTimeout(begin, 50);
  },

  /**
   * Starts the engine if need be. Rejects with an Error in words for the player.
   * @param {string} text
   * @returns {Promise<string>}
   */
  ask(text) {
    return new Promise((resolve, reject) => {
      questions.push({ text, resolve, reject });
      if (engine.status.state !== "live") start();
      else if (questions.length === 1) sendNext();
    });
  },

  /**
   * @param {(status: Status) => void} listener called on every change
   * @returns {() => void} unsubscribes
   */
  subscribe(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};
