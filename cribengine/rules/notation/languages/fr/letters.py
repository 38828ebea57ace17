"""Card codes on a French page, where three letters can each mean more than one thing.

D is a queen or diamonds, T a ten or clubs, and C hearts, diamonds or clubs. The other letters of
the text may show which: H and S are English suits, and P, V and R are French.
"""

import re
from itertools import zip_longest
from typing import NamedTuple

from cribengine.rules.notation.codes import Token, Tokens
from cribengine.rules.notation.languages.fr.words import PHRASES

_RANKS = {letter: letter.upper() for letter in ("10", *"123456789ajqk")}
_RANKS |= {"v": "J", "d": "Q", "r": "K", "t": "10"}
_SUITS = {"h": "♥", "s": "♠", "p": "♠", "co": "♥", "ca": "♦", "c": "♣"} | {s: s for s in "♣♦♥♠"}
_AS_SUITS = {"d": "♦", "t": "♣", "k": "♦"}  # K is « carreau » in France
_RANK, _SUIT = "10|[1-9ajqkvdrt]", "co|ca(?![a-z♣♦♥♠])|[hspc♣♦♥♠]"
_LETTER = re.compile(f"{_SUIT}|{_RANK}")
_CODE = re.compile(f"(({_RANK})({_SUIT})?)+|(({_SUIT})({_RANK}))+|{_SUIT}")
_SPELT_CODE = re.compile(f"({_RANK})?({_SUIT})|[adjqktvr]{{1,2}}|a*[djqkvr]+|([ajqkvdrt][cdhspt])+")
_NO_CODE = re.compile(r"1[1-9]|pts?$|^\d+(st|rd|th)$|^p[1-6]$")  # 12, 8pts, 3rd, a player
_FEWEST_TO_TELL = 3  # codes, each with a second letter, that show such letters to be suits


class _Letter(NamedTuple):
    letter: str
    word: int  # the place of its word
    size: int  # how many letters that has
    first: bool
    after: str  # the letter before it, if they could be one card


def either(doubt: str, token: Token, *texts: str) -> Token:
    """A token that is one of several texts. Those of one `doubt` are settled together."""
    return token._replace(parts=tuple(Token(doubt, text, tight=token.tight) for text in texts))


def is_code(word: Token) -> bool:
    """Whether a word is cards or a suit in letters, and is neither a number nor French."""
    text = word.kind
    if text.isdigit() or text in ("a", "as") or (text,) in PHRASES or _NO_CODE.search(text):
        return False
    return bool(_CODE.fullmatch(text) and (not text.isalpha() or _SPELT_CODE.fullmatch(text)))


def with_letters(words: Tokens) -> Tokens:
    """The words with each code cut into tokens of the kinds CARD and SUIT, in English."""
    letters = _letters(words)
    seen = {each.letter for each in letters}
    if seen & {"h", "s"} and not seen & {"p", "co", "ca", "v", "r"} and _suits_lead(letters):
        return [word.as_a("SUITED") if is_code(word) else word for word in words]
    roles = _roles(letters)
    suits = {each.letter for each, role in zip(letters, roles, strict=True) if role == "suit"}
    in_french = bool(suits & {"p", "co", "ca", "t"})
    in_english = bool(suits & {"h", "s", "d"}) and not in_french
    clubs = not (in_french or seen & {"v", "r"})
    cut: dict[int, Tokens] = {}
    for at, (each, role) in enumerate(zip(letters, roles, strict=True)):
        word = words[each.word]
        if not is_code(word):
            continue
        if each.letter == "c" and not in_english:
            signs = _signs_for_c(at, letters, clubs)
            token = either("C", Token("SUIT", "", tight=not each.first), *signs, "")
        else:
            token = _token(each, role, word)
        cut.setdefault(each.word, []).append(token)
    for at, word in enumerate(words):
        if word.kind == "as" and in_english:
            cut[at] = [_ace_among_codes(word, words)]
    return [token for at, word in enumerate(words) for token in cut.get(at, [word])]


def _letters(words: Tokens) -> list[_Letter]:
    """The letters of the codes, with the other ranks that a suit's letter could follow."""
    letters, after = [], ""
    for at, word in enumerate(words):
        found = _LETTER.findall(word.kind) if is_code(word) else []
        is_a_verb = at and (words[at - 1].kind, word.kind) in PHRASES  # « il a », « tu as »
        if (word.kind == "as" or word.kind in _RANKS) and not is_a_verb:
            found = found or [word.kind.removesuffix("s")]
        for place, letter in enumerate(found):
            letters.append(_Letter(letter, at, len(found), not place, after))
            after = letter
        if not found and word.kind not in ("DASH", "OPEN", "de"):
            after = ""
    return letters


def _suits_lead(letters: list[_Letter]) -> bool:
    """As in "H5 D5", which is the English reader's to read."""
    return any(each.first and each.size > 1 and each.letter in "hs" for each in letters)


class _Company(NamedTuple):
    """What all the letters of a text show."""

    seen: set[str]
    spaced_suits: bool  # some suit's letter stands alone
    pairs: int  # how many there are, if the letters could be a rank and a suit by turns
    inner: set[str]  # those that begin no word


def _roles(letters: list[_Letter]) -> list[str]:
    """For each letter, one of "rank", "suit" and "either"."""
    said = [each.letter for each in letters]
    by_turns = {*said[::2]} <= {*_RANKS} and {*said[1::2]} <= {*_SUITS, "d", "t"}
    company = _Company(
        {*said},
        any(each.size == 1 and each.letter.isalpha() and each.letter in _SUITS for each in letters),
        len(said) // 2 if by_turns and len(said) % 2 == 0 else 0,
        {each.letter for each in letters if not each.first},
    )
    roles: list[str] = []
    for each, following in zip_longest(letters, letters[1:]):
        takes_a_suit = following and following.after and following.letter in _SUITS
        opens_a_code = each.first and each.size > 1
        follows_a_rank = each.after and roles[-1] == "rank"
        if each.letter in _SUITS:
            roles.append("suit")
        elif each.letter not in _AS_SUITS or takes_a_suit or opens_a_code or not follows_a_rank:
            roles.append("rank")
        else:
            roles.append(_role_after_a_rank(each, company))
    return roles


def _role_after_a_rank(each: _Letter, company: _Company) -> str:
    """A D, a T or a K that could be the suit of the card before it."""
    seen, is_d = company.seen, each.letter == "d"
    english, french = bool(seen & {"h", "s"}), bool(seen & {"p", "co", "ca"})
    if each.letter == "k":
        return "either" if each.size == 2 and not english else "rank"
    own, foreign = (english, french) if is_d else (french, english)
    if each.size == 1:
        return _role_alone(is_d, company, own, foreign)
    if own and not foreign:
        return "suit"
    among_queens = is_d and bool(seen & {"v", "r"})
    coded = "c" in seen or (company.pairs >= _FEWEST_TO_TELL and each.size == 2)
    if coded and not (foreign or among_queens or {"d", "t"} <= company.inner):
        return "suit"
    return "rank" if among_queens and each.size > 2 else "either"


def _role_alone(is_d: bool, company: _Company, own: bool, foreign: bool) -> str:
    """A D or a T between spaces. `own` and `foreign` tell of other suits' letters, by language."""
    if foreign and not own:
        return "rank"
    if company.pairs and own and not foreign:
        return "suit"
    if not is_d or (company.spaced_suits and own):
        return "either"
    if company.seen & {"v", "r"}:
        return "rank"
    could_be_diamonds = company.pairs or company.spaced_suits or company.seen & {"j", "q", "k"}
    return "either" if could_be_diamonds else "rank"


def _signs_for_c(at: int, letters: list[_Letter], clubs: bool) -> str:
    """A C's suit in each reading. Of two cards that are written alike, one is each red suit."""
    ranks = {place: each.after for place, each in enumerate(letters) if each.letter == "c"}
    if len({*ranks.values()}) == len(ranks):
        return "♥♦♣" if clubs else "♥♦"
    alike = [place for place, rank in ranks.items() if rank == ranks[at]]
    if len(alike) == 1:
        return "♥♦♥"
    return "♥♥♦" if at == alike[0] else "♦♦♥"


def _token(each: _Letter, role: str, word: Token) -> Token:
    letter = each.letter
    if role == "suit":
        sign = _SUITS.get(letter) or _AS_SUITS[letter]
        if letter == "s" and word.text.endswith("s"):
            sign = "s"  # "5s" may be fives
        return Token("SUIT", sign, tight=not each.first)
    rank = Token("CARD", _RANKS[letter])
    if role == "rank":
        return rank
    texts = [f" {rank.text}", f"{' ' * each.first}{_AS_SUITS[letter]}"]
    if each.size == 2 or (letter == "t" and each.size == 1):  # the suit is then the likelier
        texts.reverse()
    return either(f"{letter}{texts[0][-1]}", rank._replace(tight=True), *texts)


def _ace_among_codes(word: Token, words: Tokens) -> Token:
    """Among English codes, AS in their own capitals is the ace of spades, and "as" may be."""
    if word.text == "AS" and all(each.text.isupper() for each in words if is_code(each)):
        return Token("SUITED", "A♠")
    return either("AS", Token("CARD", ""), "A♠", "ace")
