# How players ask for what the pages say, for the search. The glossary adds its terms to these.
# Under each page or heading: a few words of the sentence that answers, then the ways of asking,
# parted by commas. With "" for the words, the answer is how the section begins.
# Misspellings, endings, digits, small words and the synonyms of search-english.js need no entry.
# A language gives its own ways in search.po, where a question is known by the first of these.
# Give each kind of situation in several everyday wordings: small words count in the ranking.
rules/in-brief.md:
  "": cribbage, how to play cribbage, how to play, how do you play, basic rules, what is cribbage,
    object of the game, instructions, explain the game, cribbage rules, simple rules,
    rules for beginners, rules in brief, summary of the rules, quick overview, refresher,
    have not played for years, forgot how to play, rules for two players,
    how to play with two players, step by step, order of play, how does a round go,
    explain cribbage simply, the basics, easy rules, cribbage for beginners, remind me how to play,
    rules of crib, how do you play this game, short version of the rules, how to play crib
rules/index.md:
  "": full rules, all the rules, complete rules, rules in detail
  The game was invented: who invented it, history, origin, how old is the game,
    where does it come from, who made up the game, who created cribbage, why is it called cribbage,
    suckling, what country is it from
  It is best with: how long does a game take, how many players, two players, how long does it last,
    how many people can play, how many minutes
  You need a deck: what do you need to play, equipment, jokers, how many cards in the deck,
    are jokers used, take the jokers out, what kind of deck, special cards or a normal deck,
    how many decks
rules/index.md#everything-that-scores:
  "": scoring, how does scoring work, points, what scores, ways to score, scoring table,
    scoring rules, list of combinations, all the ways to get points, what is everything worth,
    how are points scored, list of points, what combinations count
rules/cards.md#values:
  An ace is always: card values, what is a king worth, what is a queen worth, what is a jack worth,
    how many points are face cards, are face cards 10, what is an ace worth, is an ace 1 or 11,
    ace value, what do face cards count as, how much is each card worth, is a jack 10 or 11,
    is a king 13, is a queen 12, are face cards all worth the same, does an ace count as 1,
    ace as 11 to make 15, value of the royals, how much do jack queen and king count
rules/cards.md#ranks:
  The ace is always low: order of the cards, card ranks, highest card, is ace 2 3 a run,
    does the ace come before the 2, is 10 jack queen a run, is jack queen king a run,
    do face cards make a run
  A king and a jack both: is a king and a queen a pair, is a 10 and a jack a pair,
    do face cards pair, different face cards both worth 10 a pair,
    does a pair have to be the same rank or the same value, can a 10 pair with a face card,
    is jack and king a pair
rules/cards.md#suits:
  "": do suits matter, trumps, follow suit, highest suit, do colours matter, must I follow suit,
    is there a trump suit, does red or black matter, are there tricks,
    does a pair have to be the same colour, do suits rank
rules/board.md:
  "": board, how to use the board, how does the board work, how to read the board,
    how to keep score, never used a board, explain the board, how do you peg on the board
rules/board.md#pegs:
  "": how to move the pegs, which peg moves, how many pegs, front or back peg,
    move the front peg or the back peg, count from the front peg, leapfrog the pegs,
    how do I mark my points on the board, which peg shows my score, one hole for each point
  The gap between: why two pegs
rules/board.md#streets:
  Both players start: where do the pegs start, start of the board, extra holes,
    which way round the board, direction, how many holes, set up the board,
    which direction do the pegs go, which track is mine, which end of the board do you start,
    where is the finish on the board, why are the holes in groups of 5,
    what are the lines and holes on the board, follow the track
  The traditional one: how many times round the board, up the outside and down the inside,
    board with only 60 holes, twice round the board, two rows of 30 holes, first street,
    fourth street, go round once or twice
rules/board.md#paper:
  "": play without a board, do I need a board, score on paper, no board, lost the board,
    keep score with pen and paper, use something instead of a board, play with just cards, no pegs
rules/board.md#third-peg:
  You score with: why three pegs, what is the third peg for, extra peg, spare peg,
    board came with three pegs of each colour, keep track of games won,
    little holes at the end of the board, short row of holes in the middle, why three tracks,
    set has 6 pegs
rules/deal.md:
  "": dealing, setup, how to start a game
rules/deal.md#cut-for-deal:
  The lower card: who deals first, who gets the first crib, first dealer, choose who is dealer,
    who starts the game, high or low card deals, does the highest or lowest card get the crib,
    is ace low when cutting for deal, who goes first at the start of the game,
    how to decide the dealer at the start, cut to see who deals, who gets the crib to start with,
    how do you choose who has the crib first
  "": cut for deal
  If the ranks are the same: tie on the cut for deal, both cut the same card,
    cut the same number for deal, we both cut a face card for deal
  After that the deal: who deals next, does the deal alternate, take turns dealing,
    does the crib switch, does the same person deal every time, when does the dealer change,
    whose turn is it to deal, who deals the next hand, forgot whose deal it is,
    change dealer each hand, does the crib go back and forth
rules/deal.md#the-deal:
  "": how many cards are dealt, how many cards each, how many cards for two players,
    how many cards do you get, how many cards to start with, how many cards in a hand, who shuffles,
    how to deal, deal 5 or 6 cards, deal one at a time, who is dealt the first card,
    shuffle after every hand, when do you shuffle, what is the non dealer called,
    how many cards do you give out, how many cards does each player start with
  The rest of the deck: do you draw cards, rest of the deck, pick up new cards after you play,
    draw from the deck, what to do with the leftover cards, replace the cards you discard,
    do you get more cards after discarding, do you get new cards
rules/deal.md#the-crib:
  "": how many cards go in the crib, how many cards to discard, can I put 1 or 3 cards in the crib,
    how many cards do you keep, when do you discard, do both players discard to the crib,
    does the dealer discard too, are discards face down, who discards first,
    what happens to the two cards you discard, must I discard two, how many cards in the crib,
    how many cards do I discard, how many do you throw away
  The crib always belongs: who gets the crib, whose crib is it, is the crib used in pegging,
    extra hand, what is the crib for, purpose of the crib, who does the crib belong to,
    who gets the points in the crib, why does the dealer get two hands, who gets the discards,
    do you play the crib cards, explain the crib, how does the crib work, what is the crib,
    why must I give cards to my opponent
rules/deal.md#offering-a-cut:
  "": must the dealer offer a cut, cut before dealing, cut after shuffling, can I refuse to cut,
    dealer did not let me cut, penalty for cutting before the deal, cut the deck before every deal
rules/starter.md#the-cut:
  "": cut, who cuts the deck, who turns the starter, when do you cut,
    cut before or after the discard, card turned up on the deck, fifth card,
    why do we turn up a card, who turns the card over, what is the starter for,
    card face up on top of the deck, how to cut for the starter, when is the starter turned,
    does the dealer or the opponent cut
  Lift at least four: how deep to cut, minimum cards in a cut, how many cards must you cut,
    cut only one card, cut just the top card, how thin can a cut be, cut near the bottom,
    how far down the deck do you cut, how many cards must be left after a cut, shallow cut
  It takes no part: does the starter count in pegging, cut card in the play,
    is the starter used when pegging, can I pair the starter in pegging,
    does the count start with the starter
  Nobody picks: does the starter count in my hand, does the starter count for both players,
    who gets the cut card, can everyone use the starter, do I count the starter with my hand,
    is the starter shared, is the starter only for the dealer,
    can the starter make a run or 15 with my hand
rules/starter.md#his-heels:
  "": jack is cut, dealer turns up a jack, starter is a jack,
    who gets the points for cutting a jack, cut card is a jack, two for his heels,
    a jack came up on the cut who scores, why does the dealer get 2 for a jack,
    does the cutter or the dealer get the jack points, when do you peg the 2 for the jack,
    turned over a jack, points for turning up a jack, jack turned as the starter, jack on the cut,
    who gets two when a jack is cut, take the 2 for the jack at once, I cut a jack for the dealer,
    is cutting a jack 1 point or 2, does the non dealer score when a jack is turned up
rules/pegging.md:
  "": pegging rules, how does pegging work, pegging points, scoring in the play, what is pegging,
    the part where you lay cards in turn, explain the counting to 31 part,
    what scores when laying cards
rules/pegging.md#the-count:
  "": who plays first, who goes first, who leads, who lays the first card, does the dealer go first,
    does the dealer lead, who starts pegging, who plays the first card,
    does the player with the crib go first, dealer or non dealer plays first,
    who starts after the cut, say the total out loud, must you announce the count,
    does the owner of the crib lead
  That running total: can you go over 31, what is the highest the count can go,
    what do you count up to in pegging
  The starter and the crib: flush in pegging, do suits matter in pegging, nobs in pegging,
    flush in the play, same suit in a row in pegging, does a flush count when playing cards,
    points for the jack in pegging, do flushes score in pegging
  One card can score: 15 and a pair at the same time, score two things with one card,
    31 and a pair do I get both, 31 with a run
rules/pegging.md#fifteen:
  "": 15 in pegging, 15 in the play, count reaches 15, 15 for 2, points for making the count 15,
    played a 5 on a 10, 15 when laying cards, bring the total to 15,
    does 15 have to be the running total, last two cards add to 15 in pegging,
    led a 10 and I played a 5, played a 7 on an 8, my card made the count 15
rules/pegging.md#pairs:
  "": pairs in pegging, pairs in the play, three of a kind in pegging, trips in pegging,
    four of a kind in pegging, play the same card, three of the same in a row,
    match the card just played, I played the same card as my opponent, played a third one,
    third card of the same rank in a row, fourth of the same card in a row,
    pair and then another played, pair royal in pegging, we each played the same number,
    6 points for the third card, paired my card and I had another,
    played a pair then I played a third, put a king on a king, I led and they played the same card,
    three in a row of the same number in pegging, do you peg for pairs, pair the last card played,
    played a jack on a jack, I laid a jack on a jack
rules/pegging.md#runs:
  "": runs in pegging, runs in the play, add to a run, extend a run,
    does my opponent’s card count in my run, add on to a run and score again,
    how long can a run be in pegging, longest run in the play,
    who gets the points for a run in pegging, run of 4 or 5 in pegging,
    can both players score the same run, played three cards in a row,
    they made a run and I played the next number, put another card on a run, run keeps going,
    explain runs during play, do I score the whole run again,
    do both players’ cards count towards a run, does a run count in pegging
  They need not have: do runs have to be in order, run out of order, run played in any order,
    backwards run, does the order matter for a run in pegging, run going down,
    run in mixed up order, fill the gap in a run, cards not played in order
rules/pegging.md#thirty-one:
  "": 31, points for 31, exactly 31, hit 31, what do you get for making 31, is 31 worth 1 or 2,
    turn the cards over at 31
rules/pegging.md#go:
  "": when do you say go, cannot play a card, my only card is too high, no card fits,
    neither can play, pass, cannot go without going over 31, what does go mean,
    all my cards are too big, my card would go over 31, only have face cards left and cannot play,
    nobody can reach 31, both cannot go, stuck and cannot play, explain go,
    count is 28 and nobody can play, count is at 27 and all my cards are too high, knock,
    cannot play without busting
  You may not say it: do you have to play a card if you can, must I play a card, hold back a card,
    can I choose not to play, can I pass on purpose, save a card for later, forced to play a card,
    skip my turn, can I say go if I have a card that fits, is it compulsory to play,
    say go as a tactic, refuse to play a card
  When nobody can play: points for a go, who gets the go, who gets the point for go, is a go 1 or 2,
    point when my opponent cannot play, does the one who says go get the point,
    closest to 31 gets a point, when do you peg the go, point for each card after a go,
    neither can play who scores, count stops short of 31, do you get 1 or 2 for a go
  Your opponent then carries: keep playing after a go, opponent says go, play more cards after go,
    pair or run after a go, play two cards in a row, pair my own card after a go,
    make a run by myself after go, must I play all my cards after a go,
    played several cards after I said go, reach 31 after a go, carry on alone,
    opponent cannot play do I keep going
rules/pegging.md#reset:
  "": what happens after 31, what happens after a go, count resets, count goes back to 0,
    count starts over, cards left in hand after 31, start the count again, new count,
    does the count start from 0 after go, next round of pegging
  The player who did not lay: who plays after 31, who leads after a go, who goes first after 31,
    who plays next after go, who starts after 31, I got the go do I lead next, whose turn after 31,
    who starts the new count, does the player who said go lead, who starts the next round,
    made 31 who starts next, we hit 31 and still have cards
  Nothing carries over: does a run carry over after 31, does a pair carry over,
    run continue after 31, does a run continue into the next count,
    pair with the last card of the old count, same card after the count restarts,
    do earlier cards count after the reset, run using cards from before the 31, pair across a go,
    run across a go or 31
rules/pegging.md#last-card:
  The very last card: points for last card, last card makes 15, 15 with the last card,
    is the last card always a point, who gets the point for last card,
    last card makes a pair or run, last card and go both, last card 15 is 2 or 3
  If you run out: run out of cards, no cards left, when does pegging end,
    one player runs out of cards first, opponent has no cards left,
    I still have cards and my opponent has none, play the rest of my cards alone,
    used up all their cards, out of cards do I keep playing,
    I have played all my cards and they have not
rules/pegging.md#dealer-always-pegs:
  "": does the dealer always get a point, is the dealer guaranteed a point,
    can the dealer peg nothing, dealer always pegs at least one, can you score nothing in pegging,
    can the dealer be shut out in pegging
rules/pegging.md#most-pegged:
  "": most points in pegging, highest pegging score, most you can peg, most points with one card,
    best possible pegging, most pegged in one hand, pegging record
rules/show.md:
  "": how to count a hand, counting hands, add up your hand, counting points, hand scoring,
    how to total my hand, what scores in a hand, what happens after pegging,
    what to look for when counting, how does counting your hand work
  The one idea: use a card more than once, use the same card twice, reuse cards,
    can a card be counted twice, how many times can I use a card, same card in more than one 15,
    same card in a run and a pair, same card in a 15 and a run, card in several combinations
rules/show.md#fifteens:
  "": fifteens, how to count 15s, points for 15, cards add up to 15, how many cards can make 15,
    15 with three or four cards, can all five cards make a 15, 15 with more than two cards,
    how to find all the 15s, combinations that make 15, why is 15 worth 2,
    does 31 count in the hand, do 3 or 4 cards adding to 15 count
rules/show.md#runs:
  "": runs, points for a run, how many cards make a run, does a run have to be the same suit,
    run of 3, run of 4, run of 5, is 2 cards a run, do two cards in a row count, smallest run,
    run in different suits, run in my hand, run with a pair in it, two runs with the same cards,
    how to count a double run, does a straight count, extra points for a run in one suit,
    minimum cards for a run, run where one card is a pair, run with two of the same card, run,
    how many points is a 4 or 5 card run, what is a run
rules/show.md#pairs:
  "": pairs, points for a pair, two of a kind, two pairs, full house
  Three of a kind is: three of a kind, triple, trips, three of the same, why is three of a kind 6, prial,
    is three of a kind 3 or 6 points, three of the same card in my hand
  Four of a kind is: four of a kind, quads, double pair royal, four of the same,
    why is four of a kind 12, all four of the same card in my hand
rules/show.md#flush:
  "": all the same suit, points for a flush, how many cards for a flush, four card flush,
    five card flush, four of one suit, straight flush, all my cards are one suit,
    is a flush 4 or 5 points, does a flush count, same colour flush, red or black cards a flush,
    hand is one suit but the starter is different, flush without the starter,
    do you need all 5 cards for a flush, are flushes part of the game,
    four cards the same suit but not the cut, my cards are all clubs, what is a flush,
    does a flush have to include the starter
  Three in your hand: three card flush, does the starter count for a flush,
    must the starter match for a flush, three of a suit and the cut card,
    three in hand plus the starter a flush, can the starter complete a flush,
    starter as the fourth card of a flush
rules/show.md#crib-flush:
  "": flush in the crib, crib flush, four card flush in the crib, crib all the same suit,
    does the crib need five for a flush, four of one suit in the crib,
    crib is one suit but the starter is different, why no flush in my crib,
    is a flush different in the crib
rules/show.md#nobs:
  "": one for his nob, jack of the same suit as the starter, jack matches the cut card,
    jack in my hand, point for a jack, when is a jack worth a point,
    I have the jack and the same suit was cut, extra point for holding a jack, is nobs 1 or 2,
    does any jack score, which jack scores, does nobs count in the hand or in pegging,
    can the non dealer get nobs, point for the right jack
  It counts in the crib: nobs in the crib, jack in the crib
rules/show.md#order:
  Pone, the player: who counts first, which hand is counted first, who scores first,
    who shows first, does the dealer count first, counting order, when is the crib counted,
    hand or crib first, who counts first after pegging, why does the non dealer count first,
    whose hand is scored first, does the dealer count last, first count, first take,
    what order do you count hands, is the crib counted before or after the dealer’s hand
rules/show.md#crib:
  "": how to count the crib, does the starter count in the crib, combine hand and crib,
    is the crib counted separately, mix crib cards with my hand, swap cards between hand and crib,
    is the crib scored like a hand
  Then gather up: what happens after counting the hands, what comes after the crib is counted
rules/winning.md#winning:
  "": how to win, how many points to win, when does the game end, winning score, 121,
    what score do you play to, play up to, finish, go out, does the game stop at once,
    is it 120 or 121 to win, win by two, how do you finish the game,
    do you finish the hand after someone goes out, how many rounds in a game, what is the goal
  You do not have to land: do you need exactly 121, exact number to finish, go past 121,
    land exactly on the last hole, more points than I need to finish, overshoot the end,
    exact score to go out, can you bust at the end, land right on the end, can you go over 121
  And since points: tie, can the game be a draw
rules/winning.md#mid-deal:
  "": win during pegging, peg out before counting hands, win in the play,
    can the game end in the middle of pegging, must you count your hand to win,
    can you win by pegging
rules/winning.md#skunks:
  "": skunk line, how many points to avoid a skunk, 90, 91, s on the board, lose by 30,
    lose by a lot, is 90 or 91 a skunk, what does skunked mean, lost by more than 30,
    s and ss marks, line on the board at 90, left in the lurch, triple skunk,
    what happens if you are skunked, how far behind is a skunk,
    how much must you win by for a skunk, is that a skunk
rules/winning.md#the-next-game:
  "": who deals the next game, who deals after a game, does the loser deal, does the winner deal,
    second game, who deals in the rematch, cut again for a new game, does the loser get first crib,
    winner or loser starts the next game, I lost the last game is it my crib,
    won the last game who has first crib
rules/winning.md#order:
  "": does the dealer get to count if I go out first, opponent went out before I counted,
    do I still count my hand and crib after they reach 121, do we get equal turns at the end,
    went out first but I would have scored more, I finished but they still want to count their crib,
    does my opponent get to count after I finish, dealer never got to count
rules/counting-aloud.md:
  "": what to say when counting, count out loud, why say fifteen two fifteen four, sayings,
    what does 15 2 15 4 mean, how to call out your hand, rhymes, phrases players say,
    15 2 and a pair is 4
rules/counting-aloud.md#order:
  "": easy way to count without missing points, count 15s or runs first, trick for counting faster,
    I keep missing points
rules/perfect-29.md:
  "": 29, best hand, highest hand, perfect hand, best scoring hand, highest possible score,
    maximum points in a hand, most points, most you can score in one hand, what cards make 29,
    how to get 29, highest crib, can a hand score more than 29
rules/perfect-29.md#twenty-eight:
  "": 28, second best hand, four 5s, how many points is four 5s
rules/perfect-29.md#odds:
  "": odds of a 29, how rare is a perfect hand, how often does a 29 happen, how likely is a 29,
    odds of a 28, odds of a perfect hand
rules/impossible-totals.md:
  "": impossible scores, 25, 26, 27, scores you cannot get, is 19 possible,
    can you score 25 26 or 27, which totals cannot be made, why is there no 19
rules/impossible-totals.md#nineteen:
  "": zero points, hand with no points, hand with nothing, worst hand, why say 19,
    said 19 and pegged nothing, what is a hand with no score called, bust hand, 19 in the crib,
    do you get anything for a zero hand
rules/impossible-totals.md#more:
  "": average hand, most common score, average crib
rules/first-games.md:
  "": beginner tips, first game
rules/house.md:
  "": house rules, club rules
settle.md:
  "": argument, dispute, who is right, check the pegging, pegging calculator
settle.md#no-double-run:
  "": double run in pegging, double run in the play, can you score a double run when laying cards,
    pair and run together in pegging
settle.md#broken-run:
  "": does a pair break a run, run interrupted, duplicate card in a run,
    pair in the middle of a run in pegging, another card in between a run, what breaks a run,
    repeated card stops a run
settle.md#parted-pairs:
  "": pair with a card in between, do pairs have to be back to back,
    must a pair be played one after the other, pair a card played earlier
settle.md#thirty:
  "": point for 30, 2 for 30, is 30 two fifteens, does 30 score, count is 30, 30 is double 15,
    anything for reaching 30, three tens make 30
settle.md#thirty-one-last:
  "": 31 and last card, 31 and a go, is 31 worth 2 or 3, go point as well as 31,
    last card makes 31 extra point, 3 points for 31, do you get both the go and 31,
    2 for 31 plus 1 for the go
settle.md#ace-high:
  "": is ace high or low, queen king ace run, q k a, king ace 2 run, can a run wrap around,
    ace after king, run round the corner, can an ace be high, ace at both ends,
    does an ace follow a king in a run, jack queen king ace, are aces low
settle.md#wild-cards:
  "": wild cards, are twos wild, is the jack wild, is the starter wild
settle.md#heels-or-nobs:
  "": difference between nibs and nobs, heels or nobs, nobs when the jack is the starter,
    are nibs and nobs the same, does a cut jack also count as nobs
settle.md#winning-on-heels:
  "": win on a go, win on the cut, win on his heels, go out on a jack, can you peg out on a go,
    can the dealer win by turning a jack, win with last card, need one point to win, win on nobs,
    told you cannot go out on a go, win on the cut of a jack
settle.md#both-out:
  "": both reach 121, both go out, who wins if both have enough, we both passed the finish,
    both have enough points to win, both near the end who wins, we both finish on the same hand,
    both go over 121 does the higher score win, both close to the finish who counts first to win,
    both get to 121 in the same round
settle.md#run-and-fifteen:
  "": 15 and a run at the same time, run that also makes 15 do I get both,
    can one card score a 15 and a run
settle.md#played-cards:
  "": where do I put my cards when I play them, one pile or separate piles,
    get my cards back after pegging, keep played cards in front of you, play cards in the middle
settle.md#same-fifteen:
  "": same cards in a different order another 15, counted the same 15 twice
settle.md#runs-inside-runs:
  "": is a run of 4 also two runs of 3, split a long run into shorter runs, count runs inside a run
chart.md:
  "": cheat sheet, print the rules, printable scoring chart, reference card, pdf, score sheet,
    something to print with the scores, one page to print, list of points to print, crib sheet,
    handout, download the rules, summary of scoring
chart.md#short-cuts:
  Double run: triple run, double double run, quadruple run, why is a double run 8, double run of 4,
    counting short cuts
reference/glossary.md:
  "": terms, words, slang, lingo, dictionary, terminology
reference/irregularities.md:
  "": penalty, cheating, broke a rule, penalties, list of penalties,
    what if someone makes a mistake, etiquette
reference/irregularities.md#misdeal:
  "": dealt too many cards, dealt too few cards, dealt 7 cards, dealt an extra card, redeal,
    wrong number of cards in the crib, forgot to discard, dealer gave me 5 cards,
    I only got 5 cards, I have 7 cards, one card too many, a card short, missing a card,
    cards stuck together, 5 cards in hand when counting, 5 cards in the crib by mistake,
    only 3 cards in the crib, crib is short, forgot to put cards in the crib,
    discarded only one card, dealt wrong, dealt the wrong number, does the dealer lose the crib,
    deal again, too many cards in my hand, not enough cards, still had 5 cards in pegging,
    noticed an extra card, not everyone has 6 cards, someone has the wrong number of cards,
    there are 5 cards in the crib, card left over after pegging, played with too many cards,
    only two cards in the crib, mistake in the deal, extra card in the crib,
    different number of cards each
reference/irregularities.md#exposed-card:
  "": card flipped while dealing, exposed card, saw my opponent’s cards, card dealt face up,
    card turned over during the deal, dropped a card, saw a card by mistake,
    look at the bottom card, showed a card by mistake, card face up in the deck,
    card fell on the floor, opponent saw my hand, saw my card do we redeal, dealer flashed a card,
    card upside down in the deck
reference/irregularities.md#crib:
  "": can I look at the crib, peek, take back a discard, change my mind,
    dealer looks at the crib early, look at the crib before pegging, change what I put in the crib,
    swap a discard after the cut, check what I discarded, discarded the wrong cards,
    take cards back out of the crib, discarded to the wrong side, is a discard final,
    caught looking at the crib
reference/irregularities.md#starter:
  "": cut too early, forgot to cut, starter turned before discarding,
    cut before discarding by mistake, two cards came up on the cut, forgot to turn the starter,
    started pegging without cutting, picked up the starter, starter mixed into a hand,
    turned the starter too soon, turned the starter before the crib was made,
    played the hand and never cut, forgot to turn up a card
reference/irregularities.md#forgotten-heels:
  "": forgot to peg for the jack, dealer forgot heels, forgot to take 2 for the jack,
    too late to peg nibs, missed the jack on the cut, still peg heels after playing a card,
    forgot nibs, nobody noticed the starter was a jack
reference/irregularities.md#past-31:
  "": went over 31 by mistake, count went to 32, played a card that made it over 31,
    added up the count wrong, total went past 31, went over 31 without noticing, busted
  Take the card back: take back a card I played, played the wrong card, pick a card back up,
    change the card I played, is a card laid a card played, changed my mind in pegging,
    let go of a card, wanted to play a different card, card touched the table, undo a card,
    is a card played once I let go, unplay a card
reference/irregularities.md#renege:
  "": said go but could play, false go, said go but had a card, said go by mistake,
    said go and then played a card later, had a card that would have fit,
    did not play when they could have, wrong go, penalty for not playing a card, lied about a go,
    held back a playable card, passed but could have played, missed that I could play,
    said go while holding a low card, passed but had an ace or a low card left,
    said go when I could have played,
    could have played after saying go, said they cannot go but they could,
    said go but was holding a card that fits, knocked but could play,
    turns out they could have played, should have played but said go,
    do you lose points for saying go wrongly, is it cheating to say go when you have a card,
    said go then led a low card next round, skipped a turn when they could have played,
    passed and then played a small card, held back a card that would have fit under 31,
    passed then played a card later on, knocked though holding a card
reference/irregularities.md#under-pegging:
  "": forgot to peg, missed points, undercounted, forgot to count my hand, go back for points,
    counted too few, pegged too few, can I fix my count after pegging, too late to claim points,
    noticed more points afterwards, forgot to peg a pair, missed a 15 can I still peg it,
    shorted myself, add points after moving the peg, forgot to count the crib,
    hand was worth more than I counted, forgot nobs, did not peg my points and play moved on,
    do you lose points you forget to count, only took part of my score, forgot to take the go,
    forgot to peg my 15 2, forgot to move my peg, already pegged then saw it was more
reference/irregularities.md#over-pegging:
  "": pegged too many points, pegged more than they had, took too many points, overcounted,
    overpegging, counted wrong, miscounted, moved the peg too far,
    moved the peg further than they should, claimed more than the hand was worth,
    counted too many points, too many holes, pegged points they did not have,
    penalty for counting too high, pegged the wrong amount, claimed points but only had fewer,
    pegs extra holes, opponent overcounts their hand, cheating when pegging,
    takes more points than they have, took more than you should by mistake
reference/irregularities.md#wrong-lead:
  "": wrong player led, dealer played first by mistake, played out of turn, wrong player went first
reference/irregularities.md#false-claim:
  "": pegged out but counted wrong, thought I had won, claimed the win by mistake,
    said they won but were short, recount after winning
reference/irregularities.md#out-of-order:
  "": counted in the wrong order, dealer counted first by mistake,
    counted the crib before my hand was shown, counted out of turn
reference/irregularities.md#wrong-peg:
  "": moved the wrong peg, moved my opponent’s peg, moved the front peg by mistake,
    pegged backwards, pegged the wrong way, pegged in the wrong track, pulled out the wrong peg,
    peg fell out, knocked the board, lost my place on the board, used the wrong colour peg,
    moved their peg instead of mine, pegs knocked out,
    took out the front peg instead of the back one
reference/sources.md#tournament-rules:
  "": official rules, tournament rules, acc
ways/index.md:
  "": variations, variants, other versions, kinds of cribbage, more than four players,
    how many people can play, most players
ways/three-players.md:
  "": three players, three handed, three way, play with three, cutthroat, can three play,
    a third player joins, odd number of players
ways/three-players.md#rules:
  "": how many cards for three players, deal for three players, crib with three players,
    go with three players, who leads with three players, who counts first with three players,
    who cuts with three players, skunk with three players, discard with three players,
    how many cards each when three are playing, what is different with three
ways/captain.md:
  "": captains cribbage, captain, two against one, one against two, 2 vs 1, two on one
ways/captain.md#fair:
  "": does the captain have an advantage, how often does the captain win
ways/four-players.md:
  "": four players, four handed, play with four, partners, teams, doubles, can four play, two teams,
    play in pairs, where do partners sit
ways/four-players.md#rules:
  "": how many cards for four players, deal for four players, crib with four players,
    do partners add their points together, go with four players, who counts first with four players,
    who leads with partners, discard with four players
ways/four-players.md#partners:
  "": can I tell my partner my cards, table talk, help my partner count, partner strategy,
    who pegs for the team
ways/five-players.md:
  "": five players, 5 players, five handed, can five play, five people, we are five
ways/five-players.md#rules:
  "": how many cards for five players, deal for five players, crib with five players
ways/six-players.md:
  "": six players, 6 players, six handed, can six play, six people, three teams, three couples
ways/six-players.md#rules:
  "": how many cards for six players, deal for six players, crib with six players
ways/five-card.md:
  "": five card, five card crib, old game, version with five cards each, old english pub version,
    original game, difference between five card and six card
ways/seven-card.md:
  "": seven card, seven card crib, 7 card cribbage, version with seven cards each, game to 181,
    keep five cards
ways/seven-card.md#best:
  "": highest hand in seven card, 46 point hand, impossible scores in seven card
ways/lowball.md:
  "": losers cribbage, reverse cribbage, play to lose, lowest score wins, try not to score,
    fewest points wins, backwards cribbage, misere
ways/short-game.md:
  "": 61, game to 61, short game, quick game, once round, short version, half game, not much time,
    61 or 121
ways/matches.md#match-points:
  "": best of three, match, does a skunk count as two games, how many games is a skunk worth,
    does a skunk count double, score a series of games, league scoring, best of five
ways/muggins.md#muggins:
  "": take points my opponent missed, steal points, they missed a run or a fifteen,
    can I have what they missed, opponent forgot to count, claim missed points,
    does my opponent get the points I miss, can they take my points if I miscount,
    must I tell my opponent about missed points, is stealing points a real rule,
    cut throat counting, do you have to play muggins, when to call muggins,
    take my opponent’s points if they do not count them, rule where you get their points
ways/stinkhole.md#the-stinkhole:
  "": 120, stuck one from the end, stuck in the last hole, hole before the finish, mud hole,
    in the last hole and need one point
ways/pass-and-play.md:
  "": two players on one phone, share a tablet, same device
strategy/index.md:
  "": strategy, tips, get better, get good at cribbage, improve, win more, luck or skill,
    why do I keep losing, how to beat someone, always lose, advice, play better, secret to winning,
    is it mostly luck, how much is skill
strategy/discarding.md:
  "": what should I discard, which cards should I discard, what to throw in the crib,
    what to put in the crib, which cards to keep, what to keep, best cards to discard,
    discard strategy, best discard, how to choose what to discard, keep a flush or a run,
    keep points or help the crib, help with discarding, which four cards to hold,
    tips on what to keep, how do I pick what to discard
strategy/discarding.md#no-fives:
  "": should I discard a 5, give my opponent a 5, is it bad to put a 5 in their crib,
    why are 5s so good, ever discard a 5
strategy/discarding.md#far-apart:
  "": what to discard to my opponent’s crib, worst cards for the crib,
    safest cards to give my opponent, what to discard when it is not my crib,
    what not to put in their crib, bad cards for their crib
strategy/discarding.md#own-crib:
  "": what to discard to my own crib, best cards for my crib, what do I discard when it is my crib
strategy/discarding.md#runs:
  "": should I break up a run, split up my hand
strategy/pegging.md:
  "": pegging strategy, pegging tips, how to peg more points, get better at pegging,
    how to reply to a lead, pegging traps, outpegged, bad at pegging, tips for the play
strategy/pegging.md#lead-low:
  "": best card to lead, what to lead, safe lead, what card to play first, opening lead,
    best card to start pegging with, best card to open with, should I lead high or low,
    is it good to lead a 10 or face card
strategy/pegging.md#no-five:
  "": why is leading a 5 bad, worst card to lead, never start with a 5
strategy/pegging.md#pairs:
  "": should I pair their lead, is it risky to pair, should I pair the first card
strategy/pegging.md#twenty-one:
  "": why avoid 21, counts to avoid
strategy/pegging.md#low-cards:
  "": play high cards or low cards first, when to play my ace, how to get the go more often
strategy/board.md:
  "": endgame, board position, strategy near the end, how to play near the end of the game,
    when I am behind, when I am ahead, offence or defence, 26 theory
strategy/board.md#chances:
  The dealer scores about: advantage to deal first, is it better to be dealer,
    how often does first crib win, average points in a deal
strategy/board.md#escaping-a-skunk:
  "": how to avoid being skunked, about to be skunked what should I do,
    strategy to get past the skunk line, play to escape a skunk, far behind play for the skunk line,
    how do I not get skunked
score.md:
  "": hand calculator, score my hand, count my hand for me, what is my hand worth, counter,
    check my score, something that adds up the points, work out my hand, scorer
discard.md:
  "": discard calculator, discard helper, hand analyser
what-to-play.md:
  "": pegging calculator, pegging helper, which card should i play next
board.md:
  "": online board, scoreboard, score keeper, virtual board
board.md#paper:
  "": printable board, print a board, paper board, board template, make my own board
play.md:
  "": play against the computer, play a game, play now, new game, solo, play alone, difficulty,
    play on my own, play by myself, one player, free game, game against a robot
squares.md:
  "": cribbage squares, play squares, square of the day, grid game, cribbage puzzle
ways/solitaire.md:
  "": solitaire, cribbage solitaire, patience, solitaire rules, cribbage for one person
ways/solitaire.md#squares:
  "": rules of cribbage squares, four by four grid
ways/solitaire.md#six-deal:
  "": six deal solitaire, solitaire with a crib
together.md:
  "": play a friend, play online, multiplayer, invite a friend, play someone far away,
    play on two devices, remote
teach.md#afar:
  "": teach someone far away, see my pupils cards, play face up
same-cards.md:
  "": challenge a friend, compare games, duplicate cribbage
review.md#fair:
  "": does the computer cheat, is it rigged, are the cards random, can the computer see my cards,
    computer gets all the best cards, is the deal fair, is the game fixed
club-night.md:
  "": club night, run a tournament, organise a tournament, round robin, who plays whom, make a draw,
    seating rotation, standings, season table
club-night.md#score-card:
  "": score card, scorecard, game points, spread points, net spread
club-night.md#play-offs:
  "": playoffs, knockout, byes
history.md:
  "": my games, my statistics, my stats, past games, game history, wins and losses,
    am i getting better
practice.md:
  "": practice counting, quiz, drills, test myself, hand of the day, daily hand, exercises
learn/index.md:
  "": lessons, course, tutorial, my progress
learn/quick-start.md:
  "": quick start, learn by playing, never played, new to this, new player, beginner, teach me,
    learn fast, never played before, where do I begin
teach.md:
  "": teach a child, teach kids, teach a friend, teacher, class, how do I teach someone,
    is it suitable for children, what age, explain it to a child, show someone how to play,
    lesson plan
settings.md:
  "": settings, bigger cards, larger text, sound, speed, slow down, colour blind, voice,
    text too small, cannot see the cards, hard to read, turn off the sound, game goes too fast,
    dark mode, font size, poor eyesight, read aloud
