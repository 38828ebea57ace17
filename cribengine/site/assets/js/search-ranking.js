// Finds the sections that answer a query. MiniSearch finds the words, near misses included; a
// section then ranks mostly by how nearly the query is one of its names: its heading, a term or a
// question.

// @ts-expect-error The build fetches this file, so the type checker cannot see it.
import MiniSearch from "../vendor/minisearch.js";
import { ENGLISH } from "./search-english.js";
import { Vocabulary } from "./search-words.js";

/**
 * @typedef {object} Section As `theme/search.py` writes it.
 * @property {string} location
 * @property {string} title
 * @property {string} page
 * @property {string} text
 * @property {number} weight
 * @property {boolean} manual
 * @property {boolean} [house] one of a club's own rules
 * @property {{ names: string[], text: string }[]} answers
 *
 * @typedef {{ location: string, title: string, page: string, answer: string }} Result
 * @typedef {{ words: string[], pairs: string[], wording: string[], answer: string }} Name
 * @typedef {{ spellings: string[], weight: number }} Sought One word of a query.
 * @typedef {{ sought: Sought[], wording: string[], pairs: string[] }} Query
 */

const MOST_WORDS = 32;
const MOST_RESULTS = 8;
const LONGEST_ANSWER = 240; // letters
/** A result is left off if it scores less than this share of the best one's score. */
const WORTH_SHOWING = 0.5;

/** What each sign of a match adds to a section's merit, as fitted to model-written questions. */
const SIGNS = {
  fit: 2.5, // one name and the query are mostly each other
  bulk: 0.4, // and have much in common
  wording: 5, // even their small words
  text: 2.6, // MiniSearch's own score
  page: 2.7, // its words are asked of this page more than of others
  pairs: 1.5, // its words are asked of this section, in this order
  asked: 1.6, // players ask about this section at all
};
/** How much less a word counts if its spelling is guessed, and if no name has it. */
const [GUESSED, UNNAMED] = [0.7, 0.6];

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Sought[]} sought */
const weightOf = (sought) => sum(sought.map((word) => word.weight));

/** The share of a query that some words hold. @param {Sought[]} sought @param {string[]} words */
function share(sought, words) {
  const held = sought.filter(({ spellings }) => spellings.some((word) => words.includes(word)));
  return weightOf(held) / weightOf(sought);
}

/** Each word with the next. @param {string[]} words */
const pairsOf = (words) => words.slice(1).map((word, at) => `${words[at]} ${word}`);

/** From 0 to 1, small words and all. @param {string[]} one @param {string[]} other */
function likeness(one, other) {
  return (2 * one.filter((word) => other.includes(word)).length) / (one.length + other.length);
}

/**
 * A section's text from the sentence that holds most of the query.
 * @param {Sought[]} sought @param {string} text @param {Vocabulary} words
 */
function excerpt(sought, text, words) {
  const sentences = text.replace(/([.?!](”|\s»)?) /g, "$1\n").split("\n");
  const shares = sentences.map((sentence) => share(sought, words.telling(sentence)));
  const from = text.length > LONGEST_ANSWER ? shares.indexOf(Math.max(...shares)) : 0;
  const rest = sentences.slice(from).join(" ");
  if (rest.length <= LONGEST_ANSWER) return rest;
  const start = rest.slice(0, LONGEST_ANSWER);
  return start.match(/^.{60,}[.?!](”|\s»)?(?= )/)?.[0] ?? start.replace(/ [^ ]*$/, "…");
}

/** @template T @param {Map<string, T[]>} lists @param {string} key @param {T} item */
function file(lists, key, item) {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

export class Finder {
  /** @param {Section[]} sections @param {import("./search-words.js").Tongue} tongue */
  constructor(sections, tongue = ENGLISH) {
    this.words = new Vocabulary(tongue);
    /** The game's name is on every page, so it counts only when nothing else is asked. */
    this.game = this.words.telling(tongue.game[0])[0];
    this.sections = sections;
    this.pages = sections.map(({ location }) => location.split("#")[0]);
    /** @type {Name[][]} */
    this.names = sections.map(({ title, answers }) => [
      ...answers.flatMap(({ names, text }) => names.map((name) => this.#named(name, text))),
      this.#named(title, ""),
    ]);
    /** @type {Map<string, number[]>} For a word or a pair, the section of each name that has it. */
    this.naming = new Map();
    for (const [id, names] of this.names.entries()) {
      for (const word of names.flatMap(({ words, pairs }) => [...words, ...pairs])) {
        file(this.naming, word, id);
      }
    }
    /** @type {Map<string, string[]>} */
    this.sounds = new Map();
    for (const word of [...this.naming.keys(), ...this.words.others]) {
      if (/^\p{L}{3,}$/u.test(word)) file(this.sounds, tongue.sound(word), this.words.usual(word));
    }
    const short = this.names.flat().filter(({ wording }) => wording.length === 1);
    this.topics = new Set(short.flatMap(({ words }) => words));
    for (const word of this.words.telling(tongue.everyday)) this.topics.delete(word);
    /** @type {Map<string, number>} */
    this.weights = new Map();
    this.index = new MiniSearch({
      fields: ["names", "page", "text"],
      tokenize: (/** @type {string} */ text) => this.words.telling(text),
      searchOptions: { tokenize: (/** @type {string} */ words) => words.split(" ") },
    });
    for (const [id, { title, page, text, answers }] of sections.entries()) {
      const names = [title, ...answers.flatMap((answer) => answer.names)].join(". ");
      this.index.add({ id, names, page, text });
    }
    this.otherWords = new MiniSearch({ fields: ["word"] });
    this.otherWords.addAll(this.words.others.map((word) => ({ id: word, word })));
  }

  /** @param {string} typed @returns {Result[]} best first, and the manual last */
  find(typed) {
    // "What are the rules" is all small words, and asks about the game itself.
    const { words } = this;
    const [game, ...about] = words.tongue.game;
    const isAbout = words.all(typed).some((word) => about.some((it) => word.startsWith(it)));
    const text = isAbout && !words.telling(typed).length ? game : typed;
    const sought = this.#read(text);
    const query = { sought, wording: words.all(text), pairs: pairsOf(words.telling(text)) };
    /** @type {{ id: number, score: number, terms: string[] }[]} */
    const hits = this.index.search(sought.flatMap((word) => word.spellings).join(" "));
    const ranked = hits
      .map(({ id, score, terms }) => {
        const section = this.sections[id];
        const { merit, answer } = this.#weigh(query, id, score / hits[0].score);
        const rule = section.house ? this.#houseRule(sought, id) : "";
        return { section, merit, rule, answer: rule || answer, whole: share(sought, terms) === 1 };
      })
      .sort((one, other) => other.merit - one.merit);
    const forPlayers = ranked.filter(({ section }) => !section.manual);
    // Only words that no player's page has together can be meant for the manual.
    const forProgrammer = ranked[0]?.section.manual && !forPlayers.some(({ whole }) => whole);
    const manual = ranked.filter(({ section }) => section.manual);
    const order = forProgrammer ? ranked : [...forPlayers, ...manual];
    const worthy = order.filter(({ merit }) => merit >= order[0].merit * WORTH_SHOWING);
    return [...order.filter(({ rule }) => rule), ...worthy.filter(({ rule }) => !rule)]
      .filter(({ answer }, at, all) => !answer || all.findIndex((r) => r.answer === answer) === at)
      .slice(0, MOST_RESULTS)
      .map(({ section: { location, title, page, text }, answer }) => {
        return { location, title, page, answer: answer || excerpt(sought, text, this.words) };
      });
  }

  /** @param {string} text @param {string} answer @returns {Name} */
  #named(text, answer) {
    const said = this.words.telling(text);
    const telling = said.filter((word) => word !== this.game);
    const words = [...new Set(telling.length ? telling : said)];
    return { words, pairs: pairsOf(said), wording: this.words.all(text), answer };
  }

  /** @param {string} query @returns {Sought[]} */
  #read(query) {
    const words = [...new Set(this.words.telling(query))].slice(0, MOST_WORDS);
    const sought = words
      .map((word, at) => {
        const spellings = this.#spellings(word, at === words.length - 1);
        const sureness = spellings.includes(word) ? 1 : GUESSED;
        return {
          spellings,
          weight: sureness * Math.max(...spellings.map((it) => this.#weight(it))),
        };
      })
      .filter(({ spellings }) => spellings.length);
    const telling = sought.filter(({ spellings }) => !spellings.includes(this.game));
    return telling.length ? telling : sought;
  }

  /** How much a word tells: more if it is rare, and most if it names a topic. @param {string} word */
  #weight(word) {
    if (!this.weights.has(word)) {
      const rarity = Math.log(1 + this.sections.length / (1 + this.index.search(word).length));
      const known = this.naming.has(word) ? 1 : UNNAMED;
      this.weights.set(word, Math.sqrt(rarity) * (this.topics.has(word) ? 1.5 : known));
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
    const alike = this.sounds.get(this.words.tongue.sound(word)) ?? [];
    const mended = alike.length
      ? alike
      : [...near(inNames), ...near({}, this.otherWords).map((it) => this.words.usual(it))];
    const likely = [...begun, ...mended];
    return [...new Set(likely.length ? likely : [...near({}), ...found(word, { prefix: last })])];
  }

  /** @param {Query} query @param {number} id @param {number} text its text's score, up to 1 */
  #weigh({ sought, wording, pairs }, id, text) {
    const section = this.sections[id];
    const names = this.names[id].map((name) => {
      const held = share(sought, name.words);
      const fit = held && held * this.#used(name, sought);
      return { held, fit, alike: held && likeness(wording, name.wording), answer: name.answer };
    });
    const nearest = names.reduce((a, b) => (b.fit + b.alike / 2 > a.fit + a.alike / 2 ? b : a));
    const fit = Math.max(...names.map((name) => name.fit));
    /** @param {number} other */
    const onPage = (other) => this.pages[other] === this.pages[id];
    const forPage = sought.map(({ spellings, weight }) => {
      return weight * Math.max(...spellings.map((word) => this.#askedOf(word, onPage)));
    });
    const forSection = pairs.map((pair) => this.#askedOf(pair, (other) => other === id));
    const merit =
      fit * (SIGNS.fit + SIGNS.bulk * weightOf(sought)) +
      SIGNS.wording * Math.max(...names.map((name) => name.alike)) +
      SIGNS.text * text +
      (SIGNS.page * sum(forPage)) / weightOf(sought) +
      (SIGNS.pairs * sum(forSection)) / sought.length +
      (names.some(({ held, answer }) => held && answer) ? SIGNS.asked : 0);
    return { merit: merit * section.weight, answer: nearest.fit > 0.2 ? nearest.answer : "" };
  }

  /** The share of a name that the query holds. @param {Name} name @param {Sought[]} sought */
  #used({ words }, sought) {
    const own = words.map((word) => ({ spellings: [word], weight: this.#weight(word) }));
    return share(
      own,
      sought.flatMap((word) => word.spellings),
    );
  }

  /**
   * From 0 to 1, how far the names with these words belong to some sections.
   * @param {string} words @param {(id: number) => boolean} wanted
   */
  #askedOf(words, wanted) {
    const all = this.naming.get(words) ?? [];
    return Math.sqrt(all.filter(wanted).length / (all.length + 1));
  }

  /**
   * The club's own rule, if the query is about it. It comes before the rule that it overrides.
   * @param {Sought[]} sought @param {number} id
   */
  #houseRule(sought, id) {
    const topical = sought.some(({ spellings }) => spellings.some((it) => this.topics.has(it)));
    const about = this.names[id].filter((name) => {
      const held = share(sought, name.words);
      if (!held || !name.answer) return false;
      const used = this.#used(name, sought);
      return used >= 0.6 || (held >= 0.5 && used >= 0.3) || (held === 1 && topical);
    });
    about.sort((one, other) => share(sought, other.words) - share(sought, one.words));
    return about[0]?.answer ?? "";
  }
}
