// Takes the reader's place along when they change language. The header's link works without this.
import { RELEASE } from "./engine.js";
import { HOME, pageInAnyLanguage, TOP } from "./site.js";

/**
 * @typedef {object} Luggage
 * @property {string} page
 * @property {{ id: string, share: number }} section a landmark, and how far on towards the next
 * @property {Record<string, unknown>} examples by id. Each packs its own, on `crib-switching`.
 */

const KEY = `cribengine:switching:${TOP.pathname}`;
/** These have the same ids in every language. */
const LANDMARKS = "article :is(h1, h2, h3, crib-widget)[id]:not(crib-widget *)";

const thisPage = () => `${RELEASE} ${pageInAnyLanguage()}`;

/** @returns {Luggage | undefined} */
function collect() {
  try {
    const luggage = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    sessionStorage.removeItem(KEY);
    return luggage.page === thisPage() ? luggage : undefined;
  } catch {
    return; // with no storage, only the address comes along
  }
}

const arrived = collect();

/** What an example packed on the page in the other language. It is given once. @param {string} id */
export function unpack(id) {
  const packed = arrived?.examples[id];
  delete arrived?.examples[id];
  return packed;
}

/** Each landmark's stretch of the page, measured from the foot of the header. */
function sections() {
  const header = document.querySelector("header")?.offsetHeight ?? 0;
  const shown = [...document.querySelectorAll(LANDMARKS)].filter((it) => it.getClientRects()[0]);
  const tops = shown.map((landmark) => landmark.getBoundingClientRect().top - header);
  tops.push((document.querySelector("article")?.getBoundingClientRect().bottom ?? 0) - header);
  return shown.map(({ id }, n) => ({ id, top: tops[n], height: tops[n + 1] - tops[n] || 1 }));
}

function sectionBeingRead() {
  const section = sections()
    .reverse()
    .find(({ top }) => top < 1);
  return { id: section?.id ?? "", share: section ? -section.top / section.height : 0 };
}

/** @param {Luggage["section"]} place */
function scrollToSection({ id, share }) {
  const section = sections().find((section) => section.id === id);
  if (section) scrollBy(0, section.top + share * section.height);
  else if (!id) scrollTo(0, 0);
}

/** Games, sets and tables are named in the address, which changes as an example is used.
 * @param {Event} event @returns {boolean} whether it is on a link to this page in another language */
function aim({ target }) {
  const link = target instanceof Element && target.closest(".site-languages a");
  if (!(link instanceof HTMLAnchorElement)) return false;
  if (!link.pathname.endsWith(`/${location.pathname.slice(HOME.pathname.length)}`)) return false;
  link.search = location.search;
  link.hash = location.hash;
  return true;
}

/** @param {MouseEvent} click */
function pack(click) {
  if (!aim(click) || click.ctrlKey || click.metaKey || click.shiftKey) return;
  /** @type {Luggage} */
  const luggage = { page: thisPage(), section: sectionBeingRead(), examples: {} };
  dispatchEvent(new CustomEvent("crib-switching", { detail: luggage.examples }));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(luggage));
  } catch {
    // The address still comes along.
  }
}

export function followSwitcher() {
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, aim, true);
  addEventListener("click", pack, true);
  if (!arrived) return;
  // Again once the page has loaded, when a browser may go to the address's #heading.
  const settle = () => scrollToSection(arrived.section);
  const afterLoad = () => requestAnimationFrame(settle);
  settle();
  addEventListener("load", afterLoad);
  addEventListener("pointerdown", () => removeEventListener("load", afterLoad));
}
