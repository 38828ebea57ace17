// Brings what a player types and what a page says to the same few words.

/**
 * @typedef {object} Tongue How one language is read. Its words have no capitals or accents.
 * @property {Set<string>} small words that say nothing about what is wanted
 * @property {string[][]} synonyms the site's word, then others that players use for it
 * @property {string[]} game its name, then the beginnings of small words that ask about it
 * @property {string} everyday terms of the game that a question more often uses in passing
 * @property {(text: string) => string} reworded with its turns of phrase put the usual way
 * @property {(word: string) => string} stem
 * @property {(word: string) => string} sound
 */

/** As it might be typed on any keyboard. @param {string} text */
export function folded(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\u0153\xe6\xdf]/g, (joined) => ["oe", "ae", "ss"]["\u0153\xe6\xdf".indexOf(joined)]);
}

/** @param {string} text @returns {string[]} */
export const split = (text) => text.match(/\p{Script=Han}|[\p{L}\p{M}\p{N}]+/gu) ?? [];

export class Vocabulary {
  /** @type {Map<string, string>} A site says the same few thousand words again and again. */
  #known = new Map();

  /** @param {Tongue} tongue */
  constructor(tongue) {
    this.tongue = tongue;
    this.same = new Map(
      tongue.synonyms
        .map((group) => group.map(tongue.stem))
        .flatMap(([word, ...others]) => others.map((other) => [other, word])),
    );
    /** The words that have a synonym or a figure, so that a slip in one of them can be mended. */
    this.others = [...this.same.keys()];
  }

  /** The word that stands for `word` and its synonyms. @param {string} word */
  usual(word) {
    return this.same.get(word) ?? word;
  }

  /** @param {string} text */
  all(text) {
    return split(this.tongue.reworded(folded(text)));
  }

  /** The words of a text that tell it from others. @param {string} text */
  telling(text) {
    return this.all(text)
      .filter((word) => !this.tongue.small.has(word))
      .map((word) => {
        if (!this.#known.has(word)) this.#known.set(word, this.usual(this.tongue.stem(word)));
        return this.#known.get(word) ?? word;
      });
  }
}
