// The line that says the engine is loading or has failed, and what a screen reader hears.

/** As much of the top of the screen as a theme's header may cover. */
const HEADER_PX = 64;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, unknown>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** @param {string} textContent @param {() => void} onclick */
function button(textContent, onclick) {
  return element("button", { type: "button", className: "crib-button", textContent, onclick });
}

/** @param {Record<string, () => void>} offers */
function buttons(offers) {
  return Object.entries(offers).map(([label, accept]) => button(label, accept));
}

/** @param {number} taps */
const kept = (taps) => (taps > 1 ? `Your ${taps} taps are kept` : "Your tap is kept");

export class Notice {
  /** @param {HTMLElement} widget */
  constructor(widget) {
    this.status = element("div", { className: "crib-notice", hidden: true });
    this.message = element("div", { className: "crib-notice", hidden: true });
    this.voice = element("div", { className: "crib-unseen", role: "status" });
    this.voice.setAttribute("aria-live", "polite");
    widget.append(this.status, this.voice);
  }

  /** @param {string} text */
  announce(text) {
    // A screen reader skips a line it has just read, so a repeat is made to differ.
    this.voice.textContent = text === this.voice.textContent ? `${text}\u00a0` : text;
  }

  /** @param {number} progress @param {number} taps how many wait for the engine */
  loading(progress, taps) {
    const words = taps ? `Loading. ${kept(taps)}` : "Loading the cards";
    show(this.status, "loading", `${words}… ${Math.round(progress * 100)}%`);
  }

  /** @param {string} reason @param {number} taps @param {() => void} retry */
  failed(reason, taps, retry) {
    const text = taps ? `${reason} ${kept(taps)}.` : reason;
    const showing = this.status.dataset.kind === "failed" && !this.status.hidden;
    if (showing && this.status.firstChild?.textContent === text) return;
    show(this.status, "failed", element("span", { textContent: text }), button("Try again", retry));
    this.announce(text);
  }

  live() {
    this.status.hidden = true;
  }

  /**
   * A message that stays until it is dismissed, with something to do about it.
   * @param {string} text @param {Record<string, () => void>} [offers]
   */
  warn(text, offers = {}) {
    const earlier = this.message.dataset.kind === "warning" && !this.message.hidden;
    const offered = buttons(offers);
    if (earlier) {
      this.message.firstElementChild?.append(` ${text}`);
      this.message.lastChild?.before(...offered);
    } else {
      this.#say("warning", text, ...offered);
    }
    this.voice.append(` ${text}`);
  }

  /**
   * A message that goes at the next tap.
   * @param {string} text @param {string} [link] @param {Record<string, () => void>} [offers]
   */
  tell(text, link, offers = {}) {
    const field = element("input", { readOnly: true, value: link, ariaLabel: "The link" });
    field.onfocus = () => field.select();
    this.#say("message", text, ...(link ? [field] : []), ...buttons(offers));
    // The reply that brought it may have made the example shorter, and left it off the screen.
    if (this.message.getBoundingClientRect().top < HEADER_PX)
      this.message.scrollIntoView({ block: "center" });
    this.announce(text);
  }

  tapped() {
    if (this.message.dataset.kind === "message") this.message.hidden = true;
  }

  /** @param {string} kind @param {string} text @param {...Node} more */
  #say(kind, text, ...more) {
    const dismiss = button("OK", () => {
      this.message.hidden = true;
      const next = this.message.parentElement?.querySelector(".crib-body button:enabled");
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    });
    this.voice.before(this.message);
    show(this.message, kind, element("span", { textContent: text }), ...more, dismiss);
  }
}

/** @param {HTMLElement} box @param {string} kind @param {...(Node | string)} content */
function show(box, kind, ...content) {
  box.hidden = false;
  box.dataset.kind = kind;
  box.replaceChildren(...content);
}
