// The keyboard at the game's table: arrows along the hand, and a focus that follows the turn.

const HELD = ".crib-held button";
const ROWS = ".crib-held, .crib-counts, .crib-game .crib-numbers";

/** Left and right go round a row, down goes to the main button, and up comes back.
 * @param {KeyboardEvent} key */
export function followArrows(key) {
  const from = key.target instanceof Element ? key.target.closest("button") : null;
  const game = from?.closest(".crib-game");
  const row = [...(game?.querySelector(ROWS)?.querySelectorAll("button") ?? [])];
  if (!from || !game || key.altKey || key.ctrlKey || key.metaKey || key.shiftKey) return;
  const at = row.indexOf(from);
  const main = game.querySelector(".is-primary[data-move]");
  const stacked = from.matches(".crib-score-row");
  /** @type {Record<string, Element | null | undefined>} */
  const ways =
    at < 0
      ? { ArrowUp: from.closest(".crib-controls") && row[0] }
      : {
          ArrowLeft: row[(at + row.length - 1) % row.length],
          ArrowRight: row[(at + 1) % row.length],
          Home: row[0],
          End: row[row.length - 1],
          ArrowUp: stacked ? row[at - 1] : null,
          ArrowDown: (stacked && row[at + 1]) || main,
        };
  const to = ways[key.key];
  if (!(to instanceof HTMLElement)) return;
  key.preventDefault();
  to.focus();
}

/**
 * While the game moves by itself the focus rests, and then it goes to the next thing to do. It
 * stays wherever the reader has put it on purpose.
 * @param {HTMLElement} body
 */
export function followTurn(body) {
  const active = document.activeElement;
  if (!active || !body.contains(active)) return;
  const spent = `[data-stage], [data-rest], ${HELD}:not([data-move]):not([aria-pressed])`;
  if (active !== body && !active.matches(spent)) return;
  const next = body.querySelector("[data-move]") ?? body.querySelector("[data-rest]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}
