id: quick-start
title: Quick start
needs: 22 40
dealer: them
# In each deal the last two of `theirs` go to the crib. `help` is for the three counts, in order.
deals:
  - yours: 2C 3D 7C 8D 9S QC
    theirs: KH 8H 7H 9H JS 6D
    starter: KS
    help: watch watch find
  - yours: 3C 4D 6H 10D KC KH
    theirs: 9H 9D 7S 6C QH QD
    starter: 5S
    help: find count count
  # Only for someone who has not got home by now.
  - yours: 5C 5D 10S JH QS KD
    theirs: 2D 4C 8S 8H AC 9C
    starter: 5H
rules:
  goal: Cribbage is a race to {{ house.target }} points. You join near the finish.
  crib: You each give two cards to the **crib**, an extra hand that scores for whoever dealt.
  keep: Keep cards that score together.
  starter: The deck is cut, and a card turned up. This **starter** will be a fifth card for every hand.
  heels: A jack turned as the starter is **his heels**, worth 2 to the dealer.
  play: >
    Now **the play**. Take turns to lay a card. The running total is **the count**.
    Aces are 1, and picture cards 10.
  peg: To **peg** is to score. Your back peg leapfrogs the front one, a hole a point.
  play-fifteen: Bring the count to exactly **fifteen**, and you score 2.
  play-pair: Lay 8 on 8, or any two alike, for a **pair**, worth 2. A third scores 6.
  play-run: If the latest three or more cards follow on, in any order, that **run** scores 1 a card.
  thirty-one: The count may not pass **31**. Exactly 31 scores 2.
  go: If no card fits, say **go**. When nobody can lay, whoever laid last scores 1.
  last-card: The very **last card** scores 1.
  show: Now **the show**. Each hand is picked up and scored with the starter. The dealer’s is second.
  fifteen: Each **fifteen**, made by adding any number of cards, scores 2.
  run: Three or more in a row are a **run**, worth 1 a card.
  pair: Two of the same **rank**, like two kings, are a **pair**, worth 2.
  flush: A hand all of one suit is a **flush**, worth 4, or 5 if the starter matches. A crib needs all five.
  nobs: The jack of the starter’s suit is **his nobs**, worth 1.
  crib-show: Last, the dealer scores the crib.
  find: Your turn to spot the points. A card can score more than once.
  count: "Now add it up yourself: fifteens, runs, pairs, flush, nobs."
  muggins: We play **muggins**. In a real game, your opponent may take any points that you miss.
  stinkhole: >
    Hole {{ house.target - 1 }} is the **stinkhole**. Here, you cannot win from it with a go, the last
    card or a jack turned up.
  pegging-out: Reaching or passing {{ house.target }} is **pegging out**, and wins.
