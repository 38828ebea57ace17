// The search box. What finds the answers is fetched only when the reader reaches for it.

/** @typedef {import("./search-ranking.js").Result} Result */

const root = new URL("../../../", import.meta.url);

/** @type {Promise<(query: string) => Result[]> | undefined} */
let loading;

/** @param {string[]} tools the pages that this site has for typed cards */
async function load(tools) {
  const [{ Finder }, { cardOffers }, sections] = await Promise.all([
    import("./search-ranking.js"),
    import("./search-cards.js"),
    fetch(new URL("search/search_index.json", root)).then((response) => response.json()),
  ]);
  const finder = new Finder(sections);
  return (/** @type {string} */ query) => {
    const { offers, sure } = cardOffers(query);
    const results = finder.find(query);
    results.splice(sure ? 0 : 1, 0, ...offers.filter(({ path }) => tools.includes(path)));
    return results;
  };
}

/** @param {string} tag @param {string} text */
const holding = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

/** @param {Result} result */
function item({ location, title, page, answer }) {
  const link = Object.assign(document.createElement("a"), { href: new URL(location, root) });
  link.dataset.result = "";
  link.append(holding("b", title), " ", holding("small", page), " ", holding("span", answer));
  const row = document.createElement("li");
  row.append(link);
  return row;
}

class SearchBox {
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
    toggle.addEventListener("change", () => (toggle.checked ? box.focus() : box.blur()));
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
      if (!loading) this.#show([], "Getting ready to search…");
      loading ??= load(this.panel.dataset.tools?.split(" ") ?? []);
      const find = await loading;
      const query = this.box.value.trim();
      const results = query ? find(query) : [];
      if (!query) this.#show([], "Type a word, a question or some cards. Or go to:");
      else if (results.length) this.#show(results, `${results.length} found`);
      else this.#show([], `Nothing found for “${query}”. Try another word, or go to:`);
    } catch {
      loading = undefined;
      this.#show([], "The search did not load. Check your connection and reload, or go to:");
    }
  }

  /** @param {Result[]} results @param {string} status */
  #show(results, status) {
    this.status.textContent = status;
    this.list.replaceChildren(...results.map(item));
    this.elsewhere.hidden = results.length > 0;
  }
}

export function operateSearch() {
  const panel = document.querySelector(".site-search");
  if (panel instanceof HTMLElement) new SearchBox(panel).listen();
}
