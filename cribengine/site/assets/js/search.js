// The search box. What finds the answers is fetched only when the reader reaches for it.
import { answerQuestions } from "./rulings.js";
import { landOnHeadings } from "./search-landing.js";
import { HOME } from "./site.js";
import { gettext, LANGUAGE, ngettext } from "./words.js";

/** @typedef {import("./search-ranking.js").Result} Result */

const RULINGS = 3; // results shown under an example's own box

/** @param {string} name */
const fetched = async (name) => (await fetch(new URL(`search/${name}.json`, HOME))).json();

/** How this page's language is read, if it has lists of its own. */
async function ownWays() {
  if (LANGUAGE === "en") return;
  const [lists, read] = await Promise.all([fetched("words"), import("./search-listed.js")]);
  return lists ? { tongue: read.listed(lists), inEnglish: read.cardsInEnglish(lists) } : undefined;
}

async function load() {
  const [{ Finder }, sections, own] = await Promise.all([
    import("./search-ranking.js"),
    fetched("search_index"),
    ownWays(),
  ]);
  return { finder: new Finder(sections, own?.tongue), inEnglish: own?.inEnglish };
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** What finds sections, fetched once. If that fails, the next to ask tries again. */
function finding() {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {string} tag @param {string} text */
const holding = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @param {Result} result */
function item({ location, title, page, answer }) {
  const link = Object.assign(document.createElement("a"), { href: new URL(location, HOME) });
  link.dataset.result = "";
  link.className = "crib-result";
  link.append(holding("b", title), " ", holding("small", page), " ", holding("span", answer));
  const row = document.createElement("li");
  row.append(link);
  return row;
}

/** @param {string} query @param {number} found */
function status(query, found) {
  if (!query) return gettext("Type a word, a question or some cards. Or go to:");
  if (found) return ngettext("%(num)s found", "%(num)s found", found);
  return gettext("Nothing found for “%(query)s”. Try another word, or go to:", { query });
}

class SearchBox {
  /** @type {string | undefined} The query whose results are in the list. */
  #answered;

  /** @param {HTMLElement} panel */
  constructor(panel) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLInputElement} */ (panel.querySelector(selector));
    this.panel = panel;
    this.box = part("[name=query]");
    this.status = part("[role=status]");
    this.list = part("ol");
    this.elsewhere = part(".site-search__elsewhere");
    // Material's style sheet shows the panel while this is checked.
    this.toggle = /** @type {HTMLInputElement} */ (document.getElementById("__search"));
  }

  listen() {
    const { panel, box, toggle } = this;
    this.#keepOpeningFromMaterial();
    document.addEventListener("focusin", ({ target }) => {
      if (target !== toggle) this.#open(panel.contains(/** @type {Node} */ (target)));
    });
    box.addEventListener("focus", () => this.#search());
    box.addEventListener("click", () => this.#open(true));
    box.addEventListener("input", () => {
      this.#open(true);
      this.#search();
    });
    panel.addEventListener("reset", () => {
      box.value = "";
      box.focus();
      this.#search();
    });
    panel.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.#search();
      this.list.querySelector("a")?.click();
    });
    panel.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("a")) this.#open(false);
    });
    panel.addEventListener("keydown", (event) => this.#keyPressed(event));
    box.value ||= new URLSearchParams(location.search).get("q") ?? "";
    // The reader may have come here, and even typed, before this script did.
    if (toggle.checked || box.value || document.activeElement === box) {
      this.#open(true);
      this.#search();
    }
  }

  /**
   * On a narrow screen Material pins the page while the panel is open, and a moment after it shuts
   * scrolls to where the page was. That undoes the jump to a result, and loses the place for Back.
   */
  #keepOpeningFromMaterial() {
    const { box, toggle } = this;
    if (toggle.checked) {
      // It has heard already, so it is told that the panel has shut.
      toggle.checked = false;
      toggle.dispatchEvent(new Event("change"));
      toggle.checked = true;
      document.documentElement.classList.add("crib-searching");
    }
    /** @param {Event} event */
    const changed = (event) => {
      if (event.target !== toggle) return;
      event.stopPropagation();
      document.documentElement.classList.toggle("crib-searching", toggle.checked);
      if (toggle.checked) box.focus({ preventScroll: true });
      else box.blur();
    };
    document.addEventListener("change", changed, { capture: true });
  }

  /** @param {boolean} wanted */
  #open(wanted) {
    if (this.toggle.checked !== wanted) this.toggle.click();
  }

  /** @param {KeyboardEvent} event */
  #keyPressed(event) {
    if (event.key === "Escape") this.#open(false);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const links = [...this.panel.querySelectorAll("a")].filter((link) => link.offsetParent);
    const stops = [this.box, ...links];
    stops[stops.indexOf(/** @type {any} */ (event.target)) + step]?.focus();
  }

  async #search() {
    try {
      if (!loading) this.#show([], gettext("Getting ready to search…"));
      const [{ finder, inEnglish }, { cardOffer }] = await Promise.all([
        finding(),
        import("./search-cards.js"),
      ]);
      const query = this.box.value.trim();
      // Keys typed during the wait each arrive here. Drawing again would take a result's focus.
      if (query === this.#answered) return;
      const results = query ? finder.find(query) : [];
      const tools = this.panel.dataset.tools?.split(" ") ?? [];
      const cards = cardOffer(query, tools, inEnglish?.(query) ?? query);
      if (cards) results.splice(cards.first ? 0 : 1, 0, cards.offer);
      this.#show(results, status(query, results.length));
      this.#answered = query;
    } catch {
      this.#show(
        [],
        gettext("The search did not load. Check your connection and reload, or go to:"),
      );
    }
  }

  /** @param {Result[]} results @param {string} status */
  #show(results, status) {
    this.#answered = undefined;
    this.status.textContent = status;
    this.list.replaceChildren(...results.map(item));
    this.elsewhere.hidden = results.length > 0;
  }
}

export function operateSearch() {
  landOnHeadings();
  const panel = document.querySelector(".site-search");
  if (!(panel instanceof HTMLElement)) return;
  new SearchBox(panel).listen();
  answerQuestions(async (question) =>
    (await finding()).finder.find(question).slice(0, RULINGS).map(item),
  );
}
