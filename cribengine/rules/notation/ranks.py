"""Which tokens are cards: "a 5", "two 7s", "3 through 6" and "another".

Some read two ways. "a 2" is a two, or an ace and a two; "3 5s" is three fives, or a three and the
five of spades. Each way is kept, likeliest first, for the number of cards wanted to decide.
"""

from collections.abc import Iterator
from itertools import islice, product

from cribengine.rules.cards import ACE, KING
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation.vocabulary import MARKS
from cribengine.rules.notation.words import (
    Token,
    Tokens,
    joined,
    near,
    refusal,
    rewrite,
    run_together,
    spans,
)

MOST_READINGS = 32
_RANKS = ("card", "number")
_NOUNS = (
    "quantity",
    "run",
    "flush",
    "fullflush",
    "go",
    "crib",
    "hand",
    "count",
    "nobsjack",
    "same",
    "filler",
    "scores",
)


def with_small_words(read: Tokens) -> Tokens:
    """Tell "a", "as" and "at" from the cards they spell. An "a" in doubt gets the kind `a`."""
    shouted = all(token.text == token.text.upper() for token in read)
    prose = any(token.text.isalpha() and token.kind not in (*_RANKS, "suit") for token in read)
    told: Tokens = []
    for at, token in enumerate(read):
        if token.word == "a" and token.kind == "card" and not near(read, at + 1).tight:
            capital = token.text == "A" and not (shouted and prose)
            told.append(token.as_a(_part_of_a(read, at, capital)))
        elif token.word == "as" and _joins(read, at):
            told.append(token._replace(kind="filler", suit=""))
        elif token.text == "AT" and not prose and near(read, at + 1).number <= 13:
            told += run_together(token.text)
        elif token.word in ("ca", "da", "ha", "sa") and any(map(_suit_first, read)):
            told += run_together(token.text.upper())
        else:
            told.append(token)
    return _settle_doubts(_without_tallies(told))


def _without_tallies(read: Tokens) -> Tokens:
    """The numbers in "my four cards", "2 players" and "six-card crib" are no cards."""
    read = rewrite(read, "(?<!card)(?<!number) number (filler|unknown|player|name)", _tally)
    return rewrite(read, "number dash? filler (crib|hand|filler)", _name_of_the_game)


def _tally(found: Tokens) -> Tokens:
    return [joined("filler", found)] if found[1].word in ("cards", "players", "player") else found


def _name_of_the_game(found: Tokens) -> Tokens:
    named = found[-2].word == "card" and found[-1].word in ("crib", "cribbage", "game", "hand")
    return [joined("filler", found)] if named else found


def _suit_first(token: Token) -> bool:
    return token.kind == "card" and bool(token.suit) and token.word[0] in "cdhs"


def _joins(read: Tokens, at: int) -> bool:
    """Whether this "as" is the word, and not the ace of spades."""
    rest = read[at + 1 :]
    if near(read, at - 1).kind == "same":
        return True
    if near(rest, 0).kind == "starter":
        if rest[0].word.endswith("ed") or near(read, at - 1).kind not in (*_RANKS, "suit"):
            return False
        return near(rest, 1 + (near(rest, 1).kind == "filler")).kind not in (*_RANKS, "colon", "is")
    noun = near(rest, near(rest, 0).word in ("a", "the", "my", "our", "his", "her"))
    if noun is near(rest, 0):
        return noun.kind in ("dealer", "pone")
    return noun.kind in ("starter", "showing", "crib", "hand", "dealer", "pone", "run") or (
        rest[0].word == "the" and noun.word in ("jack", "j")
    )


def _part_of_a(read: Tokens, at: int, capital: bool) -> str:
    before, after = near(read, at - 1), near(read, at + 1)
    opens = before.kind == "nothing" or before.text in (".", "?", "!", "\n")
    if capital and not opens:
        return "card"
    if after.kind in ("starter", "showing"):
        return "card" if before.kind in (*_RANKS, "dash") else "a"
    if near(read, at + 2 + (near(read, at + 2).kind == "dash")).word in ("card", "point") or (
        after.number > KING and near(read, at + 2).kind == "hand"
    ):
        return "article"  # "a 3-card run", "a 28 hand"
    after_word = before.text.replace(" ", "").isalpha() and before.kind not in (*_RANKS, "suit")
    if after.kind in _NOUNS:
        listed = before.kind in (*_RANKS, "dash") or (before.kind == "comma" and read[at].tight)
        if listed and after.kind == "go" and not any(t.text in ("j", "q", "k") for t in read):
            return "a"
        if listed and after.kind in ("flush", "fullflush", "crib"):
            return "a"
        return "card" if listed and after.kind not in ("quantity", "run") else "article"
    if after.kind not in _RANKS or after.word == "a":
        return "card"
    return "article" if after_word and before.kind not in ("hand", "crib", "go") else "a"


def _settle_doubts(read: Tokens) -> Tokens:
    """An "a" is an article if every card has one, and an ace in a plain list of cards."""
    doubts = [at for at, token in enumerate(read) if token.kind == "a"]
    articles = any(token.word in ("a", "an") and token.kind == "article" for token in read)
    cards = [at for at, token in enumerate(read) if token.kind in _RANKS]
    each = all(near(read, at - 1).kind in ("a", "article") for at in cards) and len(cards) > 1
    if each and (articles or any(token.kind == "comma" for token in read)):
        return rewrite(read, "a", "article")
    for at in doubts:
        alone = near(read, at - 1).kind == "comma" and near(read, at + 2).kind not in _RANKS
        if read[at + 1].kind not in _RANKS:
            continue
        labelled = near(read, at + 2).kind in ("is", "starter", "showing")
        listed = near(read, at - 1).kind in _RANKS
        if alone and read[at].text == "a" and read[at - 1].text == ",":
            read[at] = read[at].as_a("article")
        elif not (articles or each) and (listed or not labelled):
            read[at] = read[at].as_a("card")
    return read


def rank_readings(read: Tokens) -> Iterator[Tokens]:
    """Each way to read the ranks, with a token of the kind `card` for every card."""
    if any(read[at].word in ("two", "2") for at, _ in spans(read, "number quantity (?!of)")):
        raise CribbageError("Please name each pair, like two sevens and two eights.")
    read = rewrite(read, "rank (to|through) article? rank", _range)
    read = rewrite(read, "quantity (of|open|comma|colon)? plural", _several)
    read = rewrite(read, "quantity of? rank", _several)
    read = rewrite(read, "number plural", _several)
    ways = list(_ways(read))
    for ace in (False, True)[: 1 + any(token.kind == "a" for token in read)]:
        for choice in islice(product(*ways), MOST_READINGS):
            chosen = [token for way in choice for token in way]
            yield _as_cards(rewrite(chosen, "a", _ace if ace else "article"))


def _ace(found: Tokens) -> Tokens:
    return [Token("card", found[0].text, ACE)]


def _range(found: Tokens) -> Tokens:
    low, high = found[0], found[-1]
    if not 2 <= high.number - low.number <= 5 or low.suit or high.suit:
        return found
    if high.kind == "number" and high.number > 10:
        return found
    return [Token("card", low.text, rank) for rank in range(low.number, high.number + 1)]


def _several(found: Tokens) -> Tokens:
    many, what = found[0], found[-1]
    if not 1 <= many.number <= 5 or what.suit not in ("", "S") or what.text.endswith("♠"):
        return found
    if what.kind == "number" and not 1 <= what.number <= 10:
        return found
    return [Token("card", what.text, what.number)] * many.number


def _ways(read: Tokens) -> Iterator[list[Tokens]]:
    """For each stretch of the text, what it could mean."""
    suited = any(token.suit not in ("", "S") for token in read)
    counted = any(
        token.kind == "card" and token.word.endswith("s") and not token.suit for token in read
    )
    at, listed = 0, suited
    while at < len(read):
        pair = read[at : at + 2]
        many, what = pair[0], near(read, at + 1)
        spelt, plural = many.text.isalpha(), what.suit == "S" and what.word.endswith("s")
        if many.kind != "number" or what.kind not in _RANKS or not 1 <= many.number <= 4:
            ways = [[many]]
        elif spelt and (plural or (many.number == 1 and (counted or what.text.isdecimal()))):
            ways = [_several(pair)]
        elif (plural and what.text.endswith("s") and many.number > 1) or (
            many.number == 1 and counted
        ):
            ways = [pair, _several(pair)] if listed else [_several(pair), pair]
        else:
            ways = [[many]]
        yield ways
        at += 1 if ways == [[many]] else 2
        listed = suited or (ways[0] in ([many], pair) and read[at - 1].kind in _RANKS)


def _as_cards(read: Tokens) -> Tokens:
    """Numbers that nothing else has claimed are cards, and so is "another" with no rank."""
    cards: Tokens = []
    for at, token in enumerate(read):
        if token.kind == "number" and 1 <= token.number <= 10:
            cards.append(token.as_a("card"))
        elif token.kind == "number":
            cards += run_together(token.text) or [token]
        elif token.kind in ("another", "paired"):
            cards.append(_repeated(token, cards, read[at + 1 :]))
        else:
            cards.append(token)
    return cards


def _repeated(word: Token, before: Tokens, after: Tokens) -> Token:
    ends = (*_RANKS, "then", "for", "remark", "go", *MARKS.keys() - {"filler", "and"})
    following = next((t for t in after if t.kind in ends or t.word == "and"), None)
    if following and following.kind in _RANKS:
        return word.as_a("article")
    latest = [token for token in before if token.kind == "card"][-1:]
    if not latest:
        raise refusal(word)
    return Token("card", word.text, latest[0].number)
