// Gives the whole window to an example while it shows a screen marked data-window, and takes it back.

const root = document.documentElement;

export class WholeWindow {
  #widget;
  /** The style sheets size the cards from the room that the felt has been left. */
  #ruler = new ResizeObserver(() => this.#measure());

  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.#widget = widget;
  }

  /** After each paint. A question is asked wherever the screen behind it was. */
  follow() {
    if (this.#widget.querySelector(".crib-confirm")) return;
    const screen = this.#widget.querySelector("[data-window]");
    if (screen) this.#take(screen.getAttribute("data-window") ?? "");
    else if (this.giveBack()) this.#widget.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} name */
  #take(name) {
    if (!this.#widget.hasAttribute("data-whole")) {
      const marks = { "data-whole": "", role: "dialog", "aria-modal": "true", "aria-label": name };
      for (const [mark, value] of Object.entries(marks)) this.#widget.setAttribute(mark, value);
      root.setAttribute("data-crib-covered", "");
    }
    this.#measure();
    this.#ruler.disconnect();
    const felt = this.#widget.querySelector("[data-measured]");
    if (felt) this.#ruler.observe(felt);
  }

  #measure() {
    const felt = this.#widget.querySelector("[data-measured]");
    if (!felt) return;
    this.#widget.style.setProperty("--felt-width", `${felt.clientWidth}px`);
    this.#widget.style.setProperty("--felt-height", `${felt.clientHeight}px`);
  }

  /** @returns {boolean} whether the example had the window */
  giveBack() {
    if (!this.#widget.hasAttribute("data-whole")) return false;
    this.#ruler.disconnect();
    for (const mark of ["data-whole", "role", "aria-modal", "aria-label"]) {
      this.#widget.removeAttribute(mark);
    }
    root.removeAttribute("data-crib-covered");
    return true;
  }
}
