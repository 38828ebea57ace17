// An example shown large takes the whole screen, and is worked by the keyboard or a clicker.

/** @type {Record<string, string>} The control that each key presses. Clickers send the Page keys. */
const KEYS = {
  Escape: "leave",
  PageDown: "forward",
  ArrowRight: "forward",
  ArrowDown: "forward",
  PageUp: "backward",
  ArrowLeft: "backward",
  ArrowUp: "backward",
};

/** Call it whenever an example has been drawn, or has left the page. */
export function followLarge() {
  const shown = document.querySelector(".crib-large")?.closest("crib-widget");
  const before = document.querySelector("crib-widget[data-large]");
  if (shown === before) return;
  before?.removeAttribute("data-large");
  shown?.setAttribute("data-large", "");
  document.documentElement.classList.toggle("crib-showing-large", Boolean(shown));
}

/** Listen for this ahead of the theme, whose own keys would turn the page underneath.
 * @param {KeyboardEvent} key */
export function pressLarge(key) {
  const frame = document.querySelector(".crib-large");
  if (!frame || key.altKey || key.ctrlKey || key.metaKey) return;
  key.stopPropagation();
  // A key held down would give away answer after answer.
  if (KEYS[key.key] || (key.repeat && key.key === "Enter")) key.preventDefault();
  const control = frame.querySelector(`[data-key="${KEYS[key.key]}"]`);
  if (control instanceof HTMLElement && !key.repeat) control.click();
}
