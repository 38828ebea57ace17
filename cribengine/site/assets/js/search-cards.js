// Notices what looks like cards in a query, and offers the pages that can read them.

const RANK = "10|[2-9ajqkt]";
const RANK_WORD = "ace|deuce|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king";
const CARD = new RegExp(`^([♣♦♥♠cdhs]?(${RANK})[♣♦♥♠cdhs]?|1|(${RANK_WORD})(e?s)?)$`, "i");
const RUN_TOGETHER = new RegExp(`^((${RANK})[♣♦♥♠cdhs]?){4,8}$`, "i");
const BETWEEN = /^(and|of|with|then|go|cut|starter|crib|[♣♦♥♠]|(club|diamond|heart|spade)s?)$/i;

const SCORE = { page: "score/", name: "cards", title: "Score these cards" };
const SETTLE = { page: "settle/", name: "play", title: "Settle them as a play, card by card" };
const DISCARD = { page: "discard/", name: "cards", title: "See which to throw to the crib" };

/** How many cards a word may be. "a", "as" and "at" are more often words. @param {string} word */
function cardsIn(word) {
  if (/^(a|as|at|ha|has)$/.test(word)) return 0;
  if (CARD.test(word)) return 1;
  return RUN_TOGETHER.test(word) && /\d/.test(word) ? word.replace(/[0♣♦♥♠cdhs]/gi, "").length : 0;
}

/**
 * @param {string} query
 * @returns {{ offers: (import("./search-ranking.js").Result & { path: string })[], sure: boolean }}
 *   `sure` if the cards are the point of the query, and not part of a question about a rule
 */
export function cardOffers(query) {
  const words = [...query.matchAll(/[\p{L}\p{N}♣♦♥♠]+/gu)];
  const cardlike = words.map(([word]) => cardsIn(word) > 0 || BETWEEN.test(word) || word === "a");
  const only = cardlike.every(Boolean);
  const cards = words.filter(([word]) => cardsIn(word) || (only && word === "a"));
  const count = cards.reduce((sum, [word]) => sum + (cardsIn(word) || 1), 0);
  if (count < 3) return { offers: [], sure: false };

  // The words of a question before and after the cards are left behind.
  const last = words.filter(([word]) => cardsIn(word) || BETWEEN.test(word)).pop() ?? cards[0];
  const start = words.find(([word]) => cardsIn(word) || /^(cut|starter|crib)$/i.test(word))?.index;
  const text = only ? query.trim() : query.slice(start, (last.index ?? 0) + last[0].length);
  const played = /\b(go|then|peg\w*|play\w*|la(y|id))\b/i.test(query);
  const spelt = /[a-z]{4}/i.test(text); // "three fives" is more cards than words
  let tools = [SCORE, SETTLE];
  if (played || count > 6 || (count < 4 && !spelt)) tools = [SETTLE, SCORE];
  else if (count === 6) tools = [DISCARD, SCORE, SETTLE];
  const offers = tools.map(({ page, name, title }) => {
    const location = `${page}?${new URLSearchParams({ [name]: text })}`;
    return { path: page, location, title, page: "", answer: text };
  });
  return { offers, sure: only || count > 3 };
}
