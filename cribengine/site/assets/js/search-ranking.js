// Finds the sections that answer a query. MiniSearch finds the words, near misses included; a
// section then ranks by how nearly the query is one of its names: its heading, a term or a question.

// @ts-expect-error The build fetches this file, so the type checker cannot see it.
import MiniSearch from "../vendor/minisearch.js";
import { allWords, OTHER_WORDS, usual, wordsOf } from "./search-words.js";

/**
 * @typedef {object} Section As `theme/search.py` writes it.
 * @property {string} location
 * @property {string} title
 * @property {string} page
 * @property {string} text
 * @property {number} weight
 * @property {boolean} manual
 * @property {{ names: string[], text: string }[]} answers
 *
 * @typedef {{ location: string, title: string, page: string, answer: string }} Result
 * @typedef {{ words: string[], wording: string[], answer: string }} Name
 * @typedef {{ spellings: string[], weight: number }} Sought One word of a query.
 */

const MOST_WORDS = 24;
const MOST_RESULTS = 8;
const LONGEST_ANSWER = 240; // letters
/** A result is left off if it scores less than this share of the best one's score. */
const WORTH_SHOWING = 0.5;
/** The game's name is on every page, so it counts only when nothing else is asked. */
const [CRIBBAGE] = wordsOf("cribbage");
/** Terms of the game that a question more often uses in passing. */
const EVERYDAY = wordsOf("play count points cut board start");

/** @param {Sought[]} sought */
const weightOf = (sought) => sought.reduce((sum, word) => sum + word.weight, 0);

/** The share of a query that some words hold. @param {Sought[]} sought @param {string[]} words */
function share(sought, words) {
  const held = sought.filter(({ spellings }) => spellings.some((word) => words.includes(word)));
  return weightOf(held) / weightOf(sought);
}

/** @param {string} text @param {string} answer @returns {Name} */
function named(text, answer) {
  const words = [...new Set(wordsOf(text))];
  const telling = words.filter((word) => word !== CRIBBAGE);
  return { words: telling.length ? telling : words, wording: allWords(text), answer };
}

/** From 0 to 1, small words and all. @param {string[]} one @param {string[]} other */
function likeness(one, other) {
  return (2 * one.filter((word) => other.includes(word)).length) / (one.length + other.length);
}

/** A section's text from the sentence that holds most of the query. @param {Sought[]} sought */
function excerpt(sought, /** @type {string} */ text) {
  const sentences = text.replace(/([.?!]”?) /g, "$1\n").split("\n");
  const shares = sentences.map((sentence) => share(sought, wordsOf(sentence)));
  const from = text.length > LONGEST_ANSWER ? shares.indexOf(Math.max(...shares)) : 0;
  const rest = sentences.slice(from).join(" ");
  if (rest.length <= LONGEST_ANSWER) return rest;
  const start = rest.slice(0, LONGEST_ANSWER);
  return start.match(/^.{60,}[.?!]”?(?= )/)?.[0] ?? start.replace(/\s+\S*$/, "…");
}

export class Finder {
  /** @param {Section[]} sections */
  constructor(sections) {
    this.sections = sections;
    /** @type {Name[][]} */
    this.names = sections.map(({ title, answers }) => [
      ...answers.flatMap(({ names, text }) => names.map((name) => named(name, text))),
      named(title, ""),
    ]);
    const short = this.names.flat().filter(({ wording }) => wording.length === 1);
    this.topics = new Set(short.flatMap(({ words }) => words));
    for (const word of EVERYDAY) this.topics.delete(word);
    /** @type {Map<string, number>} */
    this.weights = new Map();
    this.index = new MiniSearch({
      fields: ["names", "page", "text"],
      tokenize: wordsOf,
      searchOptions: { tokenize: (/** @type {string} */ words) => words.split(" ") },
    });
    for (const [id, { title, page, text, answers }] of sections.entries()) {
      const names = [title, ...answers.flatMap((answer) => answer.names)].join(". ");
      this.index.add({ id, names, page, text });
    }
    this.otherWords = new MiniSearch({ fields: ["word"] });
    this.otherWords.addAll(OTHER_WORDS.map((word) => ({ id: word, word })));
  }

  /** @param {string} query @returns {Result[]} best first, and the manual last */
  find(query) {
    // "What are the rules" is all small words, and asks about the game itself.
    const sought = this.#read(wordsOf(query).length || !/\brul/i.test(query) ? query : CRIBBAGE);
    /** @type {{ id: number, score: number, terms: string[] }[]} */
    const hits = this.index.search(sought.flatMap((word) => word.spellings).join(" "));
    const wording = allWords(query);
    const ranked = hits
      .map(({ id, score, terms }) => {
        const { fit, answer } = this.#nearestName(sought, wording, id);
        const [section, held] = [this.sections[id], share(sought, terms)];
        const inNames = share(
          sought,
          this.names[id].flatMap(({ words }) => words),
        );
        const merit = fit + 0.25 * inNames + 0.3 * held + (0.15 * score) / hits[0].score;
        return { section, answer, whole: held === 1, merit: merit * section.weight };
      })
      .sort((one, other) => other.merit - one.merit);
    const forPlayers = ranked.filter(({ section }) => !section.manual);
    // Only words that no player's page has together can be meant for the manual.
    const forProgrammer = ranked[0]?.section.manual && !forPlayers.some(({ whole }) => whole);
    const manual = ranked.filter(({ section }) => section.manual);
    const order = forProgrammer ? ranked : [...forPlayers, ...manual];
    return order
      .filter(({ merit }) => merit >= order[0].merit * WORTH_SHOWING)
      .filter(({ answer }, at, all) => !answer || all.findIndex((r) => r.answer === answer) === at)
      .slice(0, MOST_RESULTS)
      .map(({ section: { location, title, page, text }, answer }) => {
        return { location, title, page, answer: answer || excerpt(sought, text) };
      });
  }

  /** @param {string} query @returns {Sought[]} */
  #read(query) {
    const words = [...new Set(wordsOf(query))].slice(0, MOST_WORDS);
    const sought = words
      .map((word, at) => this.#spellings(word, at === words.length - 1))
      .filter((spellings) => spellings.length)
      .map((spellings) => ({
        spellings,
        weight: Math.max(...spellings.map((word) => this.#weight(word))),
      }));
    const telling = sought.filter(({ spellings }) => !spellings.includes(CRIBBAGE));
    return telling.length ? telling : sought;
  }

  /** How much a word tells: more if it is rare, and most if it names a topic. @param {string} word */
  #weight(word) {
    if (!this.weights.has(word)) {
      const rarity = Math.log(1 + this.sections.length / (1 + this.index.search(word).length));
      this.weights.set(word, Math.sqrt(rarity) * (this.topics.has(word) ? 1.5 : 1));
    }
    return this.weights.get(word) ?? 0;
  }

  /**
   * The words on the site that `word` may stand for.
   * @param {string} word @param {boolean} last whether it may be only half typed
   * @returns {string[]}
   */
  #spellings(word, last) {
    /** @param {string} words @param {object} how @returns {string[]} */
    const found = (words, how, index = this.index) =>
      index.search(words, how).flatMap((/** @type {{ terms: string[] }} */ hit) => hit.terms);
    const inNames = { fields: ["names"] };
    if (found(word, inNames).length || /^\d/.test(word)) return [word];
    const known = found(word, {}).slice(0, 1);
    const begun =
      last && (!known.length || word.length < 4) ? found(word, { ...inNames, prefix: true }) : [];
    if (known.length || word.length < 3) return [...new Set([...known, ...begun])];

    const swapped = [...word.slice(1)].map(
      (letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2),
    );
    const fuzzy = word.length > 6 ? 2 : 1;
    /** @param {object} where @param {any} [index] */
    const near = (where, index) => [
      ...found(swapped.join(" "), where, index),
      // A slip is seldom in the first letter, and in a short word that makes another word.
      ...found(word, { ...where, fuzzy }, index).filter(
        (it) => it[0] === word[0] || word.length > 4,
      ),
    ];
    const likely = [...begun, ...near(inNames), ...near({}, this.otherWords).map(usual)];
    return [...new Set(likely.length ? likely : [...near({}), ...found(word, { prefix: last })])];
  }

  /**
   * The section's name that is most like the query.
   * @param {Sought[]} sought @param {string[]} typed @param {number} id
   */
  #nearestName(sought, typed, id) {
    const spellings = sought.flatMap((word) => word.spellings);
    const fits = this.names[id].map(({ words, wording, answer }) => {
      const own = words.map((word) => ({ spellings: [word], weight: this.#weight(word) }));
      const used = own.length ? share(own, spellings) : 0;
      const alike = likeness(typed, wording);
      const foreseen = answer && alike === 1 ? 0.25 : 0; // word for word
      return { fit: share(sought, words) * (0.1 + 0.7 * used + 0.2 * alike) + foreseen, answer };
    });
    const nearest = fits.reduce((best, other) => (other.fit > best.fit ? other : best));
    return nearest.fit > 0.3 ? nearest : { ...nearest, answer: "" };
  }
}
