// Keeps the site on the device, and lets a new release in only between games.
import { engine, RELEASE, savingData } from "./engine.js";
import { lookForSite } from "./moved.js";
import { offerToTakeAlong } from "./moving.js";
import { repliesFirst } from "./prepared.js";
import { pageInAnyLanguage, TOP } from "./site.js";
import { load, save } from "./storage.js";

const WORKER = new URL("sw.js", TOP).href;
/** A game left for this long no longer holds a release back. It is saved, and resumes after. */
const PAUSE_MS = 60 * 60 * 1000;
/** Left to a new engine for bringing the page's examples to life, before anything competes. */
const FIRST_ANSWERS_MS = 600;

/** @returns {Record<string, number>} for each page with a game under way, when it was last seen */
function gamesUnderWay() {
  try {
    const games = Object.entries(JSON.parse(load("busy") ?? "{}"));
    return Object.fromEntries(games.filter(([, seen]) => Date.now() - seen < PAUSE_MS));
  } catch {
    return {};
  }
}

const busyHere = () => Boolean(document.querySelector("[data-busy]"));

/** Whether the reader has tapped or typed since arriving, so that a reload could lose something. */
let touched = false;
const mayReload = () => !touched && !busyHere();
const mayUpdate = () => mayReload() && !Object.keys(gamesUnderWay()).length;

/**
 * Notes this page's game for other tabs, and for this one if the player goes to look up a rule.
 * @param {string} page
 */
function noteGame(page) {
  const games = gamesUnderWay();
  if (busyHere()) games[page] = Date.now();
  // Until its examples are live, a page does not show whether it has a game to resume.
  else if (page in games && document.querySelector("crib-widget[data-state=live]"))
    delete games[page];
  else return;
  save("busy", JSON.stringify(games));
}

/** @param {() => void} listener called now, and after each move to another page */
function onArrival(listener) {
  const pages = /** @type {any} */ (window).document$;
  if (pages) pages.subscribe(listener);
  else listener();
}

/** The first download is the engine's own, with its progress bar; the rest follows it.
 * @param {() => void} download */
function afterEngine(download) {
  const soon = () => setTimeout(download, FIRST_ANSWERS_MS);
  if (engine.status.state === "live") return void soon();
  const stop = engine.subscribe(({ state }) => {
    if (state !== "live") return;
    stop();
    soon();
  });
}

/** Another site's service worker, further up the host, serves this one until it has its own. */
const isServed = () => navigator.serviceWorker.controller?.scriptURL === WORKER;

/** A copy that was made in another language gains this one. */
function keepLanguage() {
  const workers = navigator.serviceWorker;
  const keep = () => isServed() && workers.controller?.postMessage("keep my language");
  keep();
  workers.addEventListener("controllerchange", keep);
  addEventListener("online", keep);
}

/**
 * The answer of the service worker that serves this page.
 * @param {"release?" | "quiet?"} question
 * @returns {Promise<{release?: string}>}
 */
function ask(question) {
  const workers = navigator.serviceWorker;
  return new Promise((resolve) => {
    workers.addEventListener("message", ({ data }) => resolve(data), { once: true });
    workers.controller?.postMessage(question);
  });
}

/**
 * A page in a language that was not kept comes from the host, which may have a newer release. It
 * cannot work with the copy's engine, so that release does not wait for games. They are saved.
 * @param {ServiceWorkerRegistration} registration
 */
async function updateNow(registration) {
  await registration.update();
  const next = registration.installing;
  while (next?.state === "installing") await new Promise((done) => (next.onstatechange = done));
  await ask("quiet?");
  if (!registration.waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}

/** Arriving at a page is the one moment when a reload takes nothing from the reader. */
async function offerUpdate() {
  const registration = await navigator.serviceWorker.getRegistration(TOP);
  if (registration?.scope !== TOP.href) return;
  if (isServed() && (await ask("release?")).release !== RELEASE) {
    await updateNow(registration);
  } else if (registration.waiting && mayUpdate()) {
    // Chromium stops the old worker to let the new one in. A request that meets it as it stops
    // starts it again, and the change is then put off for up to five minutes.
    await ask("quiet?");
    if (mayUpdate()) registration.waiting?.postMessage("take over");
  } else if (savingData()) {
    await lookForSite();
  } else {
    await registration.update().catch(lookForSite);
  }
}

/** A page in use keeps the engine it has, and catches up when the reader moves on. */
async function catchUp() {
  const { release } = await ask("release?");
  if (release && release !== RELEASE && mayReload()) location.reload();
}

export function keepOffline() {
  offerToTakeAlong();
  try {
    if (!navigator.serviceWorker || !document.querySelector("meta[data-offline]")) return;
  } catch {
    return; // some browsers throw when storage is blocked
  }
  const workers = navigator.serviceWorker;
  let page = pageInAnyLanguage();
  onArrival(() => {
    page = pageInAnyLanguage();
    touched = false;
    offerUpdate().catch(() => {});
  });
  // The theme shuts the menu with a click of its own, which is not the reader's.
  const touch = (/** @type {Event} */ event) => {
    touched ||= event.isTrusted;
  };
  for (const type of ["click", "beforeinput"]) addEventListener(type, touch, true);

  const note = () => page === pageInAnyLanguage() && noteGame(page);
  new MutationObserver(note).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-busy", "data-state"],
  });
  setInterval(note, PAUSE_MS / 60);

  workers.addEventListener("controllerchange", catchUp);
  const engineFirst = !isServed() || savingData() || document.querySelector("crib-widget");
  if (engineFirst) afterEngine(keepLanguage);
  else keepLanguage();
  if (isServed()) return;
  afterEngine(() => workers.register(WORKER).catch(() => {}));
  repliesFirst().then(engine.startWhenIdle);
}
