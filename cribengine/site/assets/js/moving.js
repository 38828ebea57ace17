// All that the device keeps, as one file. `widgets/moving` takes such a file in.
import { download } from "./effects.js";
import { EVERYTHING, loadShelf } from "./storage.js";
import { today } from "./surroundings.js";
import { gettext } from "./words.js";

const FORMAT = 1;

const belongings = () => loadShelf(EVERYTHING).filter(([, text]) => text);

export const hasBelongings = () => belongings().length > 0;

/** Download the file. @returns {string} what to tell the reader */
export function takeAlong() {
  if (!hasBelongings()) return gettext("Nothing is saved here yet.");
  // Translators: the name of a file.
  const stem = gettext("cribbage-everything-%(day)s", { day: today() });
  const name = `${stem}.json`;
  download(name, JSON.stringify({ format: FORMAT, everything: Object.fromEntries(belongings()) }));
  return gettext("Look in your downloads for %(name)s.", { name });
}

export function offerToTakeAlong() {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-take-along]");
    if (!button) return;
    button.parentElement?.querySelector("[data-taken-along]")?.replaceChildren(takeAlong());
  });
}
