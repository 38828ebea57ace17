// How the search reads English. Any other language gives lists of words: see search-listed.js.

// @ts-expect-error The build fetches this file, so the type checker cannot see it.
import porter2 from "../vendor/porter2.js";

/** Words that say nothing about what is wanted: grammar, then chat, then who was playing. */
const SMALL = new Set(
  `a about actually allowed also am an and another any anything are as at be been being but by call called
  can could did do does doing during each else ever for from get gets getting got had happen happens
  has have having he her here hers him his how i id if ill im in into is it its ive just let lets me mean
  meaning means might much my of ok okay on or our please really rule rules she should so some somebody
  someone still supposed tell than that thats the their them then there these they thing this those to
  us very want was we were what whats when where whether which while why will with work works
  would you your youre

  afterwards ago done something family growing halfway through real meen already anybody anyone anyway apparently argued arguing because believe bit came
  come comes confused correct curious definitely eg etc even fine guess guy hed hello
  hes hey hi idea insisted insists kinda know like maybe meant mine now oh okey permitted quite
  question reckons remember shes simply since sorry sure swears thank thanks theres theyre though
  thought think thinks today tonight true trying um understand unsure usually wanna wants wed well
  weve wonder wondering yesterday yet wat wot wen wich whay teh hte waht wht hw u r ur pls plz

  aunt auntie boyfriend bro brother buddy cousin dad father gf girlfriend gran grandad granddad
  grandfather grandma grandmother grandpa granny hubby husband inlaw mate mom mother mum nan nana wifes husbands
  neighbor neighbour nephew niece sister spouse uncle wife`.split(/\s+/),
);

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);

/** The site's word, then others that players use for it. */
const SYNONYMS = `
  player people person man folks
  opponent opponant rival
  discard throw threw thrown toss chuck dump ditch
  crib box kitty
  deal dealt delt
  play lay laid layed playable
  lead led
  suit heart spade diamond suite
  jack knave
  starter upcard turnup
  0 nothing nil zilch
  beginner beginners novice newbie dummies
  child kid children son daughter grandson granddaughter grandchildren grandkid
  say said told announce shout
  see saw seen look peek peak glimpse glance
  miss overlook forget forgot forgotten
  partner couple team teammate partnership
  short shorter quicker faster
  low lower lowest small smaller smallest
  high higher
  big bigger large larger
  safe safest safer
  count tally total
  once immediately instantly
  give gave given
  take took taken grab
  steal stole stolen pinch nick
  win won
  lose lost
  keep kept
  hold held
  make made
  teach taught
  find found
  go went gone goes
  turn flip
  reach hit land
  choose chose decide determine
  start begin began beginning
  restart reset
  finish end
  change swap switch exchange
  mix combine merge
  use reuse
  deck pack
  cannot cant unable couldnt
  not dont doesnt didnt isnt wasnt hadnt havent hasnt arent wont shouldnt
  nobody neither noone
  who whos whose
  first 1st
  second 2nd
  third 3rd
  fourth 4th
  last final
  point pt score worth
  odds chance probability likely unlikely likelihood
  penalty punishment forfeit penalise penalize
  practice practise
  colour color
  round around
  exact exactly precisely
  best good top biggest highest maximum max smart ideal optimal greatest
  wrong incorrect incorrectly wrongly
  mistake accident accidentally accidently mistakenly error oops messed goofed noticed realised realized
  track lane
  add added adding
  few fewer less
  early soon prematurely
  same identical
  text writing font lettering
  sound noise audio mute
  computer machine robot bot ai cpu
  version variant variation
  all every everyone everybody
  tip advice hint
  run sequence consecutive straight`;

const RANKS =
  "(aces|kings|queens|jacks|tens|nines|eights|sevens|sixes|fours|threes|twos|[2-46-9]s|10s)";

/** @type {[RegExp, string][]} The same, for turns of phrase. */
const PHRASES = [
  [/thirty[ -]?one/g, "31"],
  [/sixty[ -]?one/g, "61"],
  [/twenty[ -]?nine/g, "29"],
  [/twenty[ -]?eight/g, "28"],
  [/twenty[ -]?one/g, "21"],
  [/\bthirty\b/g, "30"],
  [/\bninety\b/g, "90"],
  [/\b(in[ -]laws?|(my|a|our) friend (?=sa|th|to|al|ke|cl|ins)|(last|the other) night)/g, " "],
  [/\b(straight|right) away\b/g, "at once"],
  [/\b(the )?other (player|person|guy|side)s?\b/g, "opponent"],
  [/\bno[ -]one\b|\b(neither|none) of us( can)?\b/g, "nobody"],
  [/\b(picture|court|royal) cards?\b/g, "face card"],
  [/\b(get|got|getting) rid of\b/g, "discard"],
  [/\b(which|that|this|the|other|another|wrong|right) one\b(?! (point|for|card))/g, "$1"],
  [
    /\b(while|when|during|in) (the play|(were |youre |your )?(playing|laying)( the| down)? cards)\b/g,
    "in pegging",
  ],
  [/\bhow (many points|much)\b|\bcounts? (for|as)\b/g, "points"],
  [/\b(ha(ve|s)|needs?|got) to\b(?! \d)/g, "must"],
  [/\bcan not\b/g, "cannot"],
  [
    /\b(put(s|ting)?|lay(s|ing|ed)?|laid)( (an?|the|my|his|her|it|them)( \w+)?)? down\b/g,
    "play $4",
  ],
  [/\b(thr[oe]w|g[ia]ve|lay|put)(s|n|ing)? away\b/g, "discard"],
  [/\b(which (player|person|one of us)|whose (turn|go))\b/g, "who"],
  [/\b(each|every|per) (player|person)\b/g, "each"],
  [
    /\b(cut|flip(ped)?|turn(ed)?([ -](up|over))?|up|starter|top) card\b|\bthe (turn[ -]up|flip)\b/g,
    "starter",
  ],
  [/\b(2|two) (vs?|versus|on|against) (2|two)\b/g, "partners"],
  [/\b(\d|three|four|five) (club|diamond|heart|spade)s\b/g, "$1 flush"],
  [/\b([234]|two|three|four) of us\b/g, "$1 players"],
  [/\b(didnt|did not|doesnt|failed to) (see|spot|notice|count|claim|peg|take)\b/g, "missed"],
  [/\b(mis|low|re|stink)[ -](deal|ball|count|hole)/g, "$1$2"],
  [/\b(go|goes|going|went|gone|peg|pegged|pegging) out\b(?! of)/g, "finish"],
  [/\b(could(ve| have| of)( \w+)?|(was|were) able to \w+|could (play|go|lay))\b/g, "couldve play"],
  [/\b(turn(s|ed) out|found out)\b/g, "mistake"],
  [/\b(at|on|count is|count was) 2[2-9]\b/g, "count nearly31"],
  [/\b(to|was|is|made|it) (3[2-9]|40)\b(?! (points|holes|years))/g, "$1 over 31"],
  [/\b11\d\b/g, "near the finish"],
  [/\b(over|under)[ -](count|peg|claim)/g, "$1$2"],
  [/\b(1|one) of (the|my|his|her|our|their|us|them)\b/g, "a"],
  [/\b(on top of|top of) the (deck|pack)\b|\bon top of deck\b/g, "starter"],
  [/\b(play|playing|learn|teach|of|in|at) crib\b/g, "$1 cribbage"],
  [/\b([34]|three|four)[ -](handed|way)\b/g, "$1 players"],
  [/\blet go\b/g, "release"],
  [/\bended up\b/g, ""],
  [/\bnext one\b/g, "next"],
  [/\b(number|amount) of\b/g, "how many"],
  [/\bout of sequence\b/g, "out of order"],
  [/\b(crib(bage)?|rules|game) (for|with) ([234]|two|three|four)$/g, "$4 players"],
  [/\b(a|an) (\w+) on (a|an|his|her|their|my) \2\b/g, "pair in pegging"],
  [new RegExp(`\\b([234]|two|three|four) ${RANKS}\\b`, "g"), "$1 of a kind"],
  [/(\d)([a-z]{3})/g, "$1 $2"],
];

/** The pages tell these from "peg", "begin" and the like. */
const WHOLE = new Set(["peging", "mugins", "king", "beginer", "beginers"]);

/** A word without its ending or doubled letters, which are so often misspelt. @param {string} word */
function stem(word) {
  if (/^\d/.test(word)) return word.replace(/s$/, "");
  const single = word.replace(/([b-df-hj-np-tv-z])\1/g, "$1");
  if (WHOLE.has(single) || word.length < 4) return single;
  return porter2.stem(single).replace(/(...)e$/, "$1"); // "pegged" would be "pege"
}

/** Roughly how a word sounds, so that "dubble" meets "double". @param {string} word */
function sound(word) {
  return word
    .replace(/^kn|^wr/, (start) => start[1])
    .replace(/ph/g, "f")
    .replace(/c(?=[eiy])|z/g, "s")
    .replace(/s?ch/g, "sh")
    .replace(/ck|[cq]/g, "k")
    .replace(/[aeiouy]+/g, "a")
    .replace(/a(?=[lr]$)|a$/g, "");
}

/** @param {string} plain */
function reworded(plain) {
  const text = plain
    .replace(/['’]/g, "")
    .replace(/[\s?!.]+/g, " ")
    .trim();
  return PHRASES.reduce((words, [phrase, same]) => words.replace(phrase, same), text);
}

/** @type {import("./search-words.js").Tongue} */
export const ENGLISH = {
  small: SMALL,
  synonyms: [
    ...SYNONYMS.trim()
      .split("\n")
      .map((line) => line.trim().split(" ")),
    ...NUMBERS.map((word, number) => [String(number), word]),
  ],
  game: ["cribbage", "rul"],
  everyday: "play count points cut board start",
  reworded,
  stem,
  sound,
};
