# The glossary's page, the explanations on other pages and the search's best answers all come
# from here. A meaning is plain text, and Jinja with `house` in scope.
#   also: other names, for the reader and for search
#   see:  the page and heading that explain it in full
#   spot: the words at which other pages may offer the meaning; everyday words have none.
#         What is in [ ] must come before, and is not underlined.
# A language gives its own in pages.po. Keep each sentence whole between Jinja's tags.
- name: Balk
  meaning: To give your opponent’s crib the cards least likely to score together, such as a king and a nine.
  spot: balk, balks, balking
  see: rules/deal.md#feed-or-starve
- name: Count
  also: running total
  meaning: The running total of the cards laid in the play. It can never pass 31.
  see: rules/pegging.md#the-count
- name: Court card
  also: face card, picture card
  meaning: A jack, queen or king. Each counts ten, but pairs only with its own rank.
  spot: court card, court cards
  see: rules/cards.md#values
- name: Crib
  also: box, kitty
  meaning: An extra hand made of the cards that the players throw away. It belongs to the dealer, who counts it last.
  spot: crib
  see: rules/deal.md#the-crib
- name: Dealer
  meaning: The player who deals, and so owns the crib. Players take turns to deal, passing to the left.
  see: rules/deal.md
- name: Discard
  also: lay away, throw
  meaning: To put cards from your hand face down in the crib, before the starter is turned.
  see: rules/deal.md#the-crib
- name: Double run
  meaning: A run in the show with one card paired, like 3-4-4-5. It makes two runs and a pair, {{ worth("3 4 4 5") }} in all before any fifteens. There is no such thing in the play.
  spot: double run, double runs
  see: rules/show.md#runs
- name: Fifteen
  also: 15, 15-2, 15-4, fifteen two
  meaning: Cards that add up to exactly 15, worth {{ worth("7 8") }}. “Fifteen two, fifteen four” names each one and gives the points so far.
  spot: fifteen two, fifteen-two, 15-2
  see: rules/show.md#fifteens
- name: Flush
  meaning: A hand all of one suit, worth {{ worth("2H 4H 6H 8H", "QS") }}, or {{ worth("2H 4H 6H 8H", "QH") }} if the starter matches. In the crib only all five will do, and in the play suits never count.
  spot: flush, flushes
  see: rules/show.md#flush
- name: Game hole
  also: peg out, pegging out
  meaning: Hole {{ house.target }}. The first player to reach or pass it has “pegged out”, and wins at once.
  spot: game hole, peg out, pegs out, pegged out, pegging out
  see: rules/winning.md#winning
- name: Go
  meaning: What you say when every card you hold would take the count past 31. Also the 1 point that the last player to lay a card then takes.
  spot: "[the] go, [a] go, [says] go, [say] go"
  see: rules/pegging.md#go
- name: His heels
  also: nibs, his nibs
  meaning: A jack turned up as the starter. The dealer pegs 2 straight away.
  spot: his heels, his nibs, heels, nibs
  see: rules/starter.md#his-heels
- name: His nobs
  also: nob, knobs, right jack
  meaning: The jack of the starter’s suit, held in your hand or crib. It is worth {{ worth("JH 2C 4D 6S", "8H") }} in the show.
  spot: his nobs, nobs
  see: rules/show.md#nobs
- name: Last card
  also: one for last
  meaning: The final card of the play. It pegs 1, unless it makes 31 and pegs 2 for that instead.
  see: rules/pegging.md#last-card
- name: Lead
  meaning: To lay the first card of a count.
  see: rules/pegging.md#the-count
- name: Lowball
  meaning: Cribbage played to lose. Everything scores as usual, but the first to reach the game hole is the loser.
  spot: lowball
  see: ways/lowball.md
- name: Match points
  also: game points
  meaning: What a win is worth when you play several games. Here a plain win earns {{ house.match_points[0] }}.
  spot: match point, match points
  see: ways/matches.md#match-points
- name: Misdeal
  meaning: A deal that goes wrong, usually by giving someone too many or too few cards.
  spot: misdeal, misdeals
  see: reference/irregularities.md#misdeal
- name: Muggins
  meaning: The rule that lets you take points your opponent fails to count. {% if house.muggins %}We play it here.{% else %}It applies only if you agree on it first.{% endif %}
  spot: muggins
  see: ways/muggins.md#muggins
- name: Nineteen
  also: 19
  meaning: A hand worth nothing. No five cards can make 19, so nobody is misled.
  spot: "[“]nineteen"
  see: rules/impossible-totals.md#nineteen
- name: Pair
  meaning: Two cards of the same rank, worth {{ worth("K K") }}. A king and a queen are no pair.
  see: rules/show.md#pairs
- name: Pair royal
  also: three of a kind, four of a kind
  meaning: Three of a kind, worth {{ worth("K K K") }} because it holds three pairs. Four of a kind, a double pair royal, is worth {{ worth("K K K K") }}.
  spot: pair royal
  see: rules/show.md#pairs
- name: Peg
  meaning: To score, by jumping your back peg over your front one, a hole for each point.
  see: rules/board.md
- name: Play
  also: pegging
  meaning: The part of a deal in which you take turns to lay cards, adding them up towards 31. It is also called pegging.
  spot: "[in the] play, pegging"
  see: rules/pegging.md
- name: Pone
  also: non-dealer
  meaning: The player who did not deal, or with three or more, the one on the dealer’s left. Pone cuts for the starter, lays the first card and counts first. It rhymes with “bone”.
  spot: pone
  see: rules/deal.md#the-deal
- name: Renege
  also: revoke
  meaning: To say go while holding a card that would fit. It is against the rules.
  spot: renege, reneges, reneged, reneging
  see: reference/irregularities.md#renege
- name: Run
  also: sequence, straight
  meaning: Three or more cards whose ranks follow one another, in any suits, worth 1 a card. The ace is always low.
  see: rules/show.md#runs
- name: Show
  meaning: The counting of the hands after the play. Pone goes first, then the dealer, then the crib, each with the starter.
  spot: "[the] show"
  see: rules/show.md#order
- name: Skunk
  also: lurch, double skunk
  meaning: >-
    A heavy defeat.
    {% if house.skunks[1:] %}A loser on {{ house.skunks[0] }} or less is skunked, and on {{ house.skunks[1] }} or less double skunked.
    {%- elif house.skunks %}A loser on {{ house.skunks[0] }} or less is skunked.
    {%- else %}Our house rules do not count them.{% endif %}
  spot: skunk, skunks, skunked, lurch, lurched
  see: rules/winning.md#skunks
- name: Starter
  also: cut card, turn-up
  meaning: The card turned up on the deck after the discard. It counts as a fifth card in every hand and in the crib, but takes no part in the play.
  spot: starter, cut card
  see: rules/starter.md#the-cut
- name: Stinkhole
  also: stink hole, dead hole
  meaning: Hole {{ house.target - 1 }}, one short of the game. {% if house.stinkhole %}Here you cannot go out from it on a go or his heels.{% else %}At some tables you cannot go out from it on a go or his heels.{% endif %}
  spot: stinkhole
  see: ways/stinkhole.md#the-stinkhole
- name: Street
  meaning: A stretch of 30 holes, one row of a traditional board. First street is holes 1 to 30.
  spot: first street, second street, third street, fourth street
  see: rules/board.md#streets
- name: Ten-card
  meaning: Any card that counts ten, which is a 10, jack, queen or king. There are sixteen, which is why a 5 is so useful.
  spot: ten-card, ten-cards
  see: rules/cards.md#values
- name: Three for last
  meaning: The head start that the first pone takes in five-card cribbage, to make up for not having the first crib.
  spot: three for last
  see: ways/five-card.md#three-for-last
