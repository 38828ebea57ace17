// Works out which cards travel between two screens, from where to where, and when.

/** @typedef {import("./marks.js").Marks} Marks */
/** @typedef {import("./marks.js").Card} Card */
/** @typedef {import("./marks.js").Spot} Spot */
/**
 * @typedef {object} Trip
 * @property {"slide" | "arrive" | "leave" | "wait"} kind A back waits for the card that it stands for.
 * @property {string} name
 * @property {Card} card
 * @property {Spot} from
 * @property {Spot} to
 * @property {number} starts by `performance.now()`
 * @property {Trip} [first] a trip that the card must finish before this one
 */

export const TRIP_MS = 380;
const BETWEEN_CARDS_MS = 55;
const LONGEST_DEAL_MS = 520;
const NUDGE_PX = 4;

/** @param {Spot} a @param {Spot} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Trip[]} trips @param {number} now */
export const lastLanding = (trips, now) => Math.max(now, ...trips.map((t) => t.starts + TRIP_MS));

/** Trips that the new screen still has a use for carry on; the rest are cut short.
 * @param {Trip[]} flying @param {Marks} after @returns {Trip[]} */
function carriedOn(flying, after) {
  return flying.flatMap((trip) => {
    if (trip.kind === "leave") {
      const place = after.places.get(trip.card.to);
      return place && distance(place, trip.to) < place.width ? [trip] : [];
    }
    const card = after.cards.get(trip.name);
    const same = card?.picture.className === trip.card.picture.className;
    const near = card && distance(card.spot, trip.to) < card.spot.width * 2;
    return same && near ? [{ ...trip, card, to: card.spot }] : [];
  });
}

/** The same card on the last screen, unless it has since been shuffled and dealt again.
 * @param {Marks} before @param {string} name @param {Card} card */
function earlierSelf(before, name, card) {
  const was = before.cards.get(name);
  const redealt =
    was && card.from && card.place !== was.place && ![was.from, was.place].includes(card.from);
  return redealt ? undefined : was;
}

/** @param {Marks} before @param {Marks} after @param {number} starts @returns {Trip[]} */
function slides(before, after, starts) {
  return [...after.cards].flatMap(([name, card]) => {
    const [from, to] = [earlierSelf(before, name, card)?.spot, card.spot];
    const moved = from && distance(from, to) + Math.abs(from.width - to.width) > NUDGE_PX;
    return moved ? [{ kind: "slide", name, card, from, to, starts }] : [];
  });
}

/** New cards come one to each place in turn. Those from nowhere turn over where they lie.
 * @param {Marks} before @param {Marks} after @param {number} now @returns {Trip[]} */
function arrivals(before, after, now) {
  /** @type {Record<string, number>} */
  const dealt = {};
  const coming = [...after.cards].flatMap(([name, card]) => {
    const origin = before.places.get(card.from) ?? after.places.get(card.from);
    if (earlierSelf(before, name, card) || (card.faceDown && !origin)) return [];
    dealt[card.place] = (dealt[card.place] ?? 0) + 1;
    return [{ name, card, from: origin ?? card.spot, to: card.spot, round: dealt[card.place] }];
  });
  const gap = Math.min(BETWEEN_CARDS_MS, LONGEST_DEAL_MS / coming.length);
  return coming
    .sort((a, b) => a.round - b.round)
    .map((trip, turn) => ({ ...trip, kind: "arrive", starts: now + turn * gap }));
}

/**
 * Each thrown card takes up a new back in its place, which is not seen until the card is there.
 * One that is thrown while it is still being dealt reaches the hand first.
 * @param {Marks} before @param {Marks} after @param {Trip[]} flying @param {number} now
 * @returns {Trip[]}
 */
function departures(before, after, flying, now) {
  const backs = [...after.cards].filter(([name, card]) => card.faceDown && !before.cards.has(name));
  return [...before.cards].flatMap(([name, card]) => {
    const top = after.places.get(card.to);
    if (!top || after.cards.has(name)) return [];
    const first = flying.find((trip) => trip.name === name && card.faceDown);
    const starts = first ? first.starts + TRIP_MS : now;
    /** @type {Trip} */
    const trip = { kind: "leave", name, card, from: card.spot, to: top, starts, first };
    const free = backs.findIndex(([, back]) => back.place === card.to);
    if (free < 0) return [trip];
    const [[backName, back]] = backs.splice(free, 1);
    const thrown = { ...trip, to: back.spot };
    return [
      thrown,
      { kind: "wait", name: backName, card: back, from: back.spot, to: back.spot, starts },
    ];
  });
}

/**
 * @param {Marks} before @param {Marks} after @param {Trip[]} earlier @param {number} now
 * @returns {{ kept: Trip[], fresh: Trip[] }}
 */
export function planTrips(before, after, earlier, now) {
  const flying = earlier.filter((trip) => trip.starts + TRIP_MS > now);
  const kept = carriedOn(flying, after);
  const fresh = [
    ...slides(before, after, now).filter(({ name }) => !kept.some((trip) => trip.name === name)),
    ...arrivals(before, after, now),
    ...departures(before, after, flying, now),
  ];
  return { kept, fresh };
}
