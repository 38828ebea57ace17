"""What ranks and suits are called. Each form is a message, since articles and plurals vary."""

from typing import NamedTuple

from cribengine.messages import Message


class RankWords(NamedTuple):
    """The forms that a rank takes in a sentence."""

    name: Message
    a: Message
    the: Message
    plural: Message


RANK_WORDS = {
    1: RankWords(Message("ace"), Message("an ace"), Message("the ace"), Message("aces")),
    2: RankWords(Message("two"), Message("a 2"), Message("the 2"), Message("twos")),
    3: RankWords(Message("three"), Message("a 3"), Message("the 3"), Message("threes")),
    4: RankWords(Message("four"), Message("a 4"), Message("the 4"), Message("fours")),
    5: RankWords(Message("five"), Message("a 5"), Message("the 5"), Message("fives")),
    6: RankWords(Message("six"), Message("a 6"), Message("the 6"), Message("sixes")),
    7: RankWords(Message("seven"), Message("a 7"), Message("the 7"), Message("sevens")),
    8: RankWords(Message("eight"), Message("an 8"), Message("the 8"), Message("eights")),
    9: RankWords(Message("nine"), Message("a 9"), Message("the 9"), Message("nines")),
    10: RankWords(Message("ten"), Message("a 10"), Message("the 10"), Message("tens")),
    11: RankWords(Message("jack"), Message("a jack"), Message("the jack"), Message("jacks")),
    12: RankWords(Message("queen"), Message("a queen"), Message("the queen"), Message("queens")),
    13: RankWords(Message("king"), Message("a king"), Message("the king"), Message("kings")),
}
# English says "the" in the sentence. A language whose article depends on the card leaves it out
# there, and puts it here.
_DEFINITE = {
    1: Message("%(card)s", "after “the”; add the article here if it varies: an ace"),
    11: Message("%(card)s", "after “the”; add the article here if it varies: a jack"),
    12: Message("%(card)s", "after “the”; add the article here if it varies: a queen"),
    13: Message("%(card)s", "after “the”; add the article here if it varies: a king"),
}
_DEFINITE_NUMBER = Message("%(card)s", "after “the”; add the article here if it varies: 2 to 10")
SUIT_NAMES = {
    "C": Message("clubs"),
    "D": Message("diamonds"),
    "H": Message("hearts"),
    "S": Message("spades"),
}


def rank_name(rank: int) -> str:
    """Five, king."""
    return RANK_WORDS[rank].name()


def a_rank(rank: int) -> str:
    """An ace, an 8, a king."""
    return RANK_WORDS[rank].a()


def the_rank(rank: int) -> str:
    """The ace, the 8, the king."""
    return RANK_WORDS[rank].the()


def definite(rank: int, card: str) -> str:
    """A card's name or label, for a message that says "the %(card)s"."""
    return _DEFINITE.get(rank, _DEFINITE_NUMBER)(card=card)


def rank_plural(rank: int) -> str:
    """Fives, sixes, kings."""
    return RANK_WORDS[rank].plural()


def suit_name(suit: str) -> str:
    """Clubs, hearts."""
    return SUIT_NAMES[suit]()
