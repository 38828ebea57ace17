# A lesson of your own. It appears at learn/club-night/, after the standard ones.
# You give the cards and say what the learner does. The answers are worked out for you.
id: club-night
title: Your first club night
section: At our club
summary: We play to {{ house.target }}, and we count aloud.
steps:
  - id: cut
    text: Welcome! Every game here begins with a cut for the deal.
    do: cut
    cards: 4D QS
  - id: discard
    text: You have won the cut, so the crib is yours.
    do: discard
    dealer: you
    cards: 2C 3D 7H 8S 8D 9C
  - id: fifteens
    text: The last card here is the **starter**. Show your opponent each fifteen.
    do: find
    what: fifteens
    cards: 7H 8S 8D 9C 6H
  - id: count
    text: Now the whole hand. We play to {{ house.target }}, and every point helps.
    do: count
    cards: 7H 8S 8D 9C 6H
