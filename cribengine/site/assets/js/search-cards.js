// Notices that a query may hold cards, and offers the whole of it to the engine, which alone reads
// it and chooses the page that answers. The search itself must work with no engine.
import { gettext } from "./words.js";

const RANK = "10|[2-9ajqkt]";
const RANK_WORD = "ace|deuce|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king";
const CARD = new RegExp(`^([♣♦♥♠cdhs]?(${RANK})[♣♦♥♠cdhs]?|1|(${RANK_WORD})(e?s)?)$`, "i");
const RUN_TOGETHER = new RegExp(`^((${RANK})[♣♦♥♠cdhs]?){4,8}$`, "i");
const BETWEEN = /^(a|and|of|with|then|go|cut|starter|crib|[♣♦♥♠]|(club|diamond|heart|spade)s?)$/i;
const OF_A_PLAY = /\b(go|led|played|laid|pegging)\b/i;
const NUMBER = "(?:\\d+|one|two|three|four|five|six|seven|eight|nine|ten)";
const AMOUNT = `${NUMBER}(?: or ${NUMBER})?`;
const NO_MORE_CARDS = `(?![ ,-]*(?:${RANK}|${RANK_WORD})s?\\b)`;
/** Numbers that are points, or how many there are of something: "2 for 30", "five cards". */
const FIGURES = new RegExp(
  [
    `${AMOUNT}[ -](?:points?|cards?|players?|people|holes?|pegs?|runs?|fifteens|times|of a kind)`,
    `(?:get|got|scored?|worth|for|pegged|need|took|fifteen|15|run of)[ -]${AMOUNT}${NO_MORE_CARDS}`,
    `${NUMBER} for(?! me)`,
  ]
    .map((figure) => `\\b${figure}\\b`)
    .join("|"),
  "gi",
);
/** Several of a rank: "three fives", "a pair of 7s". */
const SET = new RegExp(
  `\\b(pair of|two|three|four) ((?:${RANK_WORD})e?s|(?:${RANK})['’]?s)\\b`,
  "gi",
);
/** @type {Record<string, number>} */
const IN_A_SET = { "pair of": 2, two: 2, three: 3, four: 4 };
const ONE_MORE = new RegExp(`\\b(an?|and) (${RANK_WORD}|${RANK})\\b`, "i");
const PAIR_OF = /\bpair of\b/gi;
const IN_A_ROW = new RegExp(`(?:\\b(?:${RANK})[♣♦♥♠cdhs]?(?:[ ,-]+|$)){3}`, "i");
/** @type {Record<number, string>} */
const LIKELIEST = { 5: "score/", 6: "discard/" };

/** How many cards a word may be. "a", "as" and "at" are more often words. @param {string} word */
function cardsIn(word) {
  if (/^(a|as|at|ha|has)$/.test(word)) return 0;
  if (CARD.test(word)) return 1;
  return RUN_TOGETHER.test(word) && /\d/.test(word) ? word.replace(/[0♣♦♥♠cdhs]/gi, "").length : 0;
}

/** Names each card of a set. One set alone is a question about pairs. @param {string} query */
function spelledOut(query) {
  const sets = query.match(SET)?.length ?? 0;
  if (sets < 2 && !ONE_MORE.test(query)) return query;
  return query.replace(SET, (_, size, rank) =>
    `${rank.replace(/['’]/, "")} `.repeat(IN_A_SET[size.toLowerCase()]),
  );
}

/**
 * @param {string} query
 * @param {string[]} tools the pages for typed cards: each passes on what is for another
 * @param {string} english the query, with English for its words about cards
 * @returns {{ offer: import("./search-ranking.js").Result, first: boolean } | undefined}
 *   `first` if the cards are the point of the query, and not part of a question about a rule
 */
export function cardOffer(query, tools, english) {
  const plain = english.replace(FIGURES, " points ");
  const spelled = spelledOut(plain);
  const words = spelled.replace(PAIR_OF, "two").match(/[\p{L}\p{N}♣♦♥♠]+/gu) ?? [];
  const inSets = spelled !== plain;
  const only = words.every((word) => cardsIn(word) || BETWEEN.test(word));
  const aces = only && !inSets ? words.filter((word) => word === "a").length : 0;
  const count = words.reduce((sum, word) => sum + cardsIn(word), aces);
  // Starting at the likeliest page saves a stop on the way, which Back would return to.
  let likeliest = only ? (LIKELIEST[count] ?? "settle/") : "score/";
  if (inSets && count === 4) likeliest = "score/";
  if (OF_A_PLAY.test(english) || count === 3) likeliest = "settle/";
  const tool = tools.includes(likeliest) ? likeliest : tools[0];
  if (count < 3 || !tool) return;
  const location = `${tool}?${new URLSearchParams({ ask: query })}`;
  const offer = { location, title: gettext("Work out these cards"), page: "", answer: query };
  const laid = IN_A_ROW.test(english) || /\b(led|played|laid)\b/i.test(english);
  return { offer, first: only || count > 3 || laid };
}
