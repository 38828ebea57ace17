// How the search reads a language that is known only by the lists of words in its search.po.
import { folded, split } from "./search-words.js";

/**
 * @typedef {Record<"small" | "endings" | "whole" | "game" | "everyday", string[]>
 *   & Record<"synonyms" | "sounds" | "cards", string[][]>} Lists See `content/word_lists.py`.
 */

const SHORTEST_STEM = 3;

/** Only its words, so that an apostrophe or a hyphen parts two of them. @param {string} text */
const spaced = (text) => split(folded(text)).join(" ");

/** Doubled letters are so often misspelt. @param {string} word */
const single = (word) => folded(word).replace(/(\p{L})\1/gu, "$1");

/**
 * Puts the first of a group in place of each of its others, trying the longest first.
 * @param {string[][]} groups of letters, figures and spaces @param {boolean} whole only whole words
 * @returns {(text: string) => string}
 */
function replacing(groups, whole) {
  const usual = new Map(groups.flatMap(([first, ...rest]) => rest.map((it) => [it, first])));
  usual.delete("");
  const any = [...usual.keys()].sort((one, other) => other.length - one.length).join("|") || "$.";
  const pattern = new RegExp(whole ? `(^| )(${any})(?= |$)` : `()(${any})`, "g");
  return (text) => text.replace(pattern, (_, before, found) => before + usual.get(found));
}

/** @param {Lists} lists @returns {import("./search-words.js").Tongue} */
export function listed(lists) {
  const small = lists.small.map(spaced);
  const groups = lists.synonyms.map((group) => group.map(spaced));
  const endings = new Set(lists.endings.map((ending) => single(spaced(ending))));
  const whole = lists.whole.map(single);
  /** @param {string} words */
  const isPhrase = (words) => words.includes(" ");
  // A single word meets its synonyms by its stem, and so in all its forms.
  const phrases = groups.map(([first, ...rest]) => [
    first,
    ...rest.filter((it) => isPhrase(first) || isPhrase(it) || /^\d/.test(first)),
  ]);
  const rephrased = replacing([["", ...small.filter(isPhrase)], ...phrases], true);
  const alike = replacing(
    lists.sounds.map((group) => group.map(spaced)),
    false,
  );
  return {
    small: new Set(small),
    synonyms: groups
      .filter(([first]) => !isPhrase(first) && !/^\d/.test(first))
      .map((group) => group.filter((it) => !isPhrase(it))),
    game: lists.game.length ? lists.game.map(spaced) : ["cribbage"],
    everyday: lists.everyday.join(" "),
    reworded: (text) => rephrased(split(text).join(" ")),
    sound: (word) => single(alike(word)),
    stem(typed) {
      const word = single(typed);
      const kept = whole.find(
        (it) => word === it || (word.startsWith(it) && endings.has(word.slice(it.length))),
      );
      if (kept) return kept;
      let end = SHORTEST_STEM;
      while (end < word.length && !endings.has(word.slice(end))) end++;
      return word.slice(0, end);
    },
  };
}

/**
 * A query with English for its words about cards, which is how search-cards.js notices them.
 * @param {Lists} lists @returns {(query: string) => string}
 */
export function cardsInEnglish(lists) {
  const groups = lists.cards.map((group) => group.map(spaced));
  const words = replacing(groups, true);
  const letters = replacing(
    groups.filter(([english]) => english.length === 1),
    false,
  );
  /** Letters may be run together, as in 555VD. @param {string} word */
  const spelt = (word) =>
    /^(10|[2-9ajqkt])+[cdhs]?$/.test(letters(word)) && !/^\d+d$/.test(word) ? letters(word) : word;
  // An elided letter is no card.
  return (query) =>
    words(spaced(query.replace(/\p{L}+['’](?=\p{L})/gu, "")))
      .split(" ")
      .map(spelt)
      .join(" ")
      .replace(/\b(two|three|four) (10|[2-9])\b/g, "$1 $2s");
}
