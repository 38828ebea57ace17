"""French words into English ones. `patterns.py` says how the patterns here are written."""

import re
from functools import cache
from unicodedata import normalize

from cribengine.rules.names import unaccented
from cribengine.rules.notation import english
from cribengine.rules.notation.codes import MARKS, Token, Tokens, pieces
from cribengine.rules.notation.languages.fr import words as french
from cribengine.rules.notation.languages.fr.letters import either, is_code
from cribengine.rules.notation.patterns import every, has, rewrite, spans, without
from cribengine.rules.play import LIMIT

_ELIDED = re.compile(rf"(?i)\b({'|'.join(french.ELISIONS)})['’‘`´ʼ] ?(?=[aàâeéèêhiîoôuy\d])")
_LONGEST = max(map(len, french.PHRASES))
_NUMBERS = {number: word for word, number in english.NUMBERS.items()}
_COURT = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_PLURALS = {n: word for word, n in english.PLURALS.items() if word[:-1] in _NUMBERS.values()}
_PLURALS |= {6: "sixes"} | {rank: f"{word}s" for rank, word in _COURT.items()}
_CODES = {"A": 1, "J": 11, "Q": 12, "K": 13} | {str(rank): rank for rank in range(2, 11)}
_FRENCH = {word for phrase in french.PHRASES for word in phrase}
_FRENCH |= {*french.NUMBERS, *french.RANKS, *french.SUITS, *french.SETS, "une"}
_ONLY_FRENCH = {word for word in _FRENCH if word[1:] and word.isalpha()}
_ONLY_FRENCH |= {f"{word}s" for word in ("valet", "dame", "roi", *french.SUITS)}
_ONLY_FRENCH -= {*french.BORROWED.split(), *french.ALIKE.split()}
# A verb in the past has « avoir » before it, which English does without.
_VERBS = "played|led|kept|threw|cut|got|replied|added|go|says|pegged|deals|count"


def words_of(text: str) -> Tokens:
    """The pieces of a text. The kind of a word is itself, in lower case and without accents."""
    whole = _ELIDED.sub(
        lambda found: f"{french.ELISIONS[found[1].lower()]} ", normalize("NFC", text)
    )
    whole = re.sub(r"(?i)\b(as|[^\W\d]{3,})(?=[♣♦♥♠])", r"\1 ", whole)
    found = pieces(whole, most=len(whole))  # it was within the limit as it was typed
    return [piece._replace(kind=MARKS.get(piece.text) or _bare(piece.text)) for piece in found]


def _bare(word: str) -> str:
    return unaccented(word).replace("œ", "oe") or word


@cache
def _only_english() -> set[str]:
    phrases = " ".join([*english.PLAIN.values(), *english.PROSE.values()])
    known = {*re.findall(r"\b[a-z]+\b", phrases), *english.NUMBERS, *english.PLURALS}
    known |= {"w", *english.RANKS, *english.SUITS, *(f"{suit}s" for suit in english.SUITS)}
    return known - _FRENCH - {*french.BORROWED.split(), "b", "at"}


def is_english(words: Tokens) -> bool:
    """Whether it has a word that is only English. "At" may be the ace of clubs."""
    return any(word.kind in _only_english() for word in words) or has(words, "at BIG")


def is_french(words: Tokens) -> bool:
    """Whether it has a word, or a card's letter, that is only French."""
    return any(
        word.kind in _ONLY_FRENCH or (is_code(word) and re.search("[vrp]|^d$|c[oa]$", word.kind))
        for word in words
    )


def glossed(read: Tokens) -> Tokens:
    """Tokens whose texts are English. Their letters have been read already."""
    read = without(read, "ne")
    has_words = has(read, "(?!CARD|SUITED|SUIT|MARK|NUMBER|a) .")
    read = _with_numbers(_with_phrases(rewrite(read, "(paire|brelan|carre) (de|des|d)", _set_of)))
    read = [_meaning_of_a(read, at) if t.kind == "a" else t for at, t in enumerate(read)]
    read = without(read, f"(have|has) (?=(not|only|then)? ({_VERBS}))")
    read = _with_quantities(_with_articles(read))
    read = _with_suits(without(read, "RANK (?P<it>of) cut"))
    if has_words:  # in English, an A before a card may be the article
        for at, _ in spans(read, "(?P<it>CARD) RANK"):
            if read[at].text == "A" and has(read[:at], "(^|STOP|ASK|BANG) $"):
                read[at] = read[at]._replace(text="ace")
    return read


def _said(words: str, tight: bool = False) -> Tokens:
    """English words as tokens."""
    first, *rest = (Token(word.lower(), word) for word in words.split())
    return [first._replace(tight=tight), *rest]


def _set_of(found: Tokens) -> Tokens:
    return [Token("SET", french.SETS[found[0].kind])]


def _with_phrases(read: Tokens) -> Tokens:
    """Each word or phrase that is known, in English. A hyphen within a phrase is passed over."""
    done: Tokens = []
    while read:
        places = [at for at, t in enumerate(read[: 2 * _LONGEST]) if t.kind != "DASH" or not at]
        kinds = tuple(_as_a_word(read[at]) for at in places)
        size = next((n for n in range(len(kinds), 0, -1) if kinds[:n] in french.PHRASES), 0)
        if size:
            done += [_word(token) for token in _ready(french.PHRASES[kinds[:size]])]
        else:
            done.append(_word(read[0]))
        read = read[places[max(size, 1) - 1] + 1 :]
    return done


def _as_a_word(token: Token) -> str:
    """The J of « j ai » was taken for a card."""
    return "j" if token.text == "J" else token.kind


def _ready(words: str) -> Tokens:
    """English that is not to be taken for French again."""
    return [token._replace(suit="en") for token in _said(words)]


def _word(token: Token) -> Token:
    """A rank, a suit or a number. Any other word stays as it is."""
    word, stem = token.kind, token.kind[:-1] if token.kind[-1] in "sx" else ""
    if token.suit and word not in ("ace", "jack"):
        return token._replace(kind="said_as" if word == "as" else word, suit="")
    if word in french.RANKS:
        rank = french.RANKS[word]
        return Token("CARD", "Jack" if token.text == "Jack" else _COURT[rank], rank)
    if stem in french.RANKS:
        return Token("RANKS", _PLURALS[french.RANKS[stem]], french.RANKS[stem])
    if suit := french.SUITS.get(word) or french.SUITS.get(stem):
        return Token("SUIT", suit, number=1 if word in french.SUITS else 2)
    if word in ("un", "une"):
        return Token("UN", "a", tight=token.tight)
    if word == "set":  # as « sept » is said
        return either("set", Token("7", "seven", 7), "seven", "set")
    if (number := french.NUMBERS.get(word) or french.NUMBERS.get(stem)) and stem != "un":
        if stem and word not in french.NUMBERS and number in _PLURALS:
            return Token("RANKS", _PLURALS[number], number)
        return Token(str(number), _NUMBERS[number], number, tight=token.tight)
    return token._replace(number=int(word)) if word.isascii() and word.isdigit() else token


def _with_numbers(read: Tokens) -> Tokens:
    """« Vingt et un » and « dix-sept » are one number, and « dix sept » may be."""

    def whole(found: Tokens) -> Tokens:
        last = found[-1]
        if not found[0].spelt or not (last.spelt or last.kind == "UN"):
            return found
        number = found[0].number + (last.number or 1)
        return [Token(str(number), str(number), number)]

    read = rewrite(read, "(20|30) DASH? and? DASH? UN|20 DASH? (2|3|4|5|6|7|8|9)", whole)
    teen = "10 DASH (7|8|9) (?!DASH)|(?<=for|worth|count|makes|a) 10 (7|8|9)|10 (7|8|9) (?=points)"
    return rewrite(read, f"(?<!DASH) ({teen})", whole)


def _meaning_of_a(read: Tokens, at: int) -> Token:
    """An ace, « à », or the verb. French has no such article."""
    token, before, after = read[at], read[:at], read[at + 1 :]
    ace = Token("CARD", "A")
    if has(before, "scores . $"):
        return Token("DASH", "-")
    if before and after and max(before[-1].number, after[0].number) > LIMIT:  # « 100 à 95 »
        return Token("to", "to")
    if has(after, "^ BIG"):
        return Token("at", "at")
    if token.text in ("à", "À"):
        if has(after, "^ SUIT"):
            return Token("of", "of")
        return Token("to", "to") if has(before, "RANK $") else Token("at", "at")
    if has(before, "player . $") and has(after, f"^ ({_VERBS})"):
        return Token("has", "has")
    leads_to_cards = "RANK|SUIT|MARK|a|UN|the|and|then|with|cut|have|has|had|got|hold|kept|played"
    if has(before, f"(^|{leads_to_cards}|led|threw|is|was|for|go|SET|of) $"):
        return either("a", ace, "A", "to") if has(before, "of RANK $") else ace
    if has(after, "^ RANK"):  # « Marie a 5 6 7 8 », « main A 2 3 4 »
        return ace if token.text == "A" else either("a", ace, "has", "A")
    return ace if has(after, "^ ($|MARK|of|SUIT|a)") else Token("has", "has")


def _with_articles(read: Tokens) -> Tokens:
    """« Un » before a card is no ace, unless it stands in a row of bare ranks."""
    for at, _ in spans(read, "(?<!player|for) 1 (?=SMALL)"):  # « 1 dix »
        if read[at + 1].spelt:
            read[at] = either("un", read[at].as_a("an"), "a", "1")
    for at, _ in spans(read, "UN"):
        after = read[at + 1 :]
        if has(after, "^ RANK"):
            # Unless a word leads to it, the English reader might take "a" for an ace.
            led_to = at and read[at - 1].kind.islower() and not has(after, "^ RANK (RANK|UN)")
            led_to = led_to or after[0].spelt
            read[at] = Token("an", "a" if led_to and after[0].text[:1] not in "aAe8" else "an")
            opens_a_row = after[0].spelt and has(after, "^ SMALL (COMMA|DASH)? RANK")
            if opens_a_row or has(read[:at], "(?<!an|the) RANK $"):
                read[at] = either("un", read[at], "ace", "an")
        elif has(after, "^ (for|points)"):
            read[at] = Token("one", "one", tight=read[at].tight)
        elif has(after, "^ ($|MARK|of|and|then|with|on|UN|go)"):
            read[at] = either("un", Token("CARD", "one", tight=read[at].tight), "ace", "one")
    return read


def _with_quantities(read: Tokens) -> Tokens:
    """« Deux valets » and « deux 5 » are two cards alike. « Deux cinq » may be a 2 and a 5."""
    read = rewrite(read, "(an|UN|the)? SET (RANK|RANKS|a)", _set)
    read = rewrite(read, "SET", lambda found: _said("set of"))
    read = rewrite(read, "some RANK", _set)
    cards = every(read, "SMALL")
    places = [
        at for at, _ in spans(read, "(?<!an|for|15|cut|of|player) (?<!15 DASH) (2|3|4) (?=RANK)")
    ]
    counts = {id(read[at]) for at in places}
    in_digits = not any(card.spelt and id(card) not in counts for card in cards)
    taken = -1
    for at in places:
        count, card, after = read[at], read[at + 1], read[at + 2 :]
        rank = card.number or _CODES.get(card.text, 0)
        if at == taken or not rank or card.parts or has(after, "^ of? SUIT") or _in_a_run(read, at):
            continue
        if count.number == rank == 2:  # the same either way, and the second may be how many
            continue
        several = f"{_NUMBERS[count.number]} {_PLURALS[rank]}"
        owned = has(read[:at], "(my|his|their|your) $")
        if count.spelt and (owned or (not card.spelt and in_digits and _set_apart(read, at))):
            read[at] = count._replace(text=several)
        elif count.spelt or (card.spelt and rank <= 10 and not has(read[:at], "RANK $")):
            read[at] = either(f"several {at}", count, several, f"{count.text} {card.text}")
        else:
            continue
        read[at + 1], taken = card._replace(text=""), at + 1
    return read


def _set(found: Tokens) -> Tokens:
    *_, size, card = found
    rank = card.number or _CODES.get(card.text, 0)
    if not rank or card.parts:
        return found
    return [Token("RANKS", f"{size.text} {_PLURALS[rank]}".removeprefix("some "))]


def _in_a_run(read: Tokens, at: int) -> bool:
    """« Deux trois quatre » is three cards."""
    rows = (read[start : start + 3] for start in range(max(at - 1, 0), at + 1))
    return any(
        len(row) == 3 and [card.number - row[0].number for card in row] == [0, 1, 2] for row in rows
    )


def _set_apart(read: Tokens, at: int) -> bool:
    """Whether a number in words can only be how many: not so in « deux 3 4 5 6 »."""
    return not has(read[at:], "^ . RANK{3}")


def _with_suits(read: Tokens) -> Tokens:
    """« Cinq cœur » is a card where all are named so. Otherwise it may be five hearts."""
    named = [at for at, _ in spans(read, "RANK (?P<it>SUIT)") if read[at].number == 1]
    for at in named if len(named) > 2 else ():
        read[at] = read[at]._replace(text=f"of {read[at].text}")
    for at, _ in spans(read, "UN (?P<it>SUIT)"):
        read[at] = read[at]._replace(text=read[at].text.removesuffix("s"))
    for at, _ in spans(read, "RANK (?P<it>of) SUIT"):
        if read[at + 1].parts:  # one of its readings is no suit at all
            read[at] = read[at]._replace(text="")
    return read
