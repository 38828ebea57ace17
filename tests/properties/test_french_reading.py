"""French is read by the same rule: sure only if it is right, and otherwise asked about."""

import random
from pathlib import Path

import pytest
from babel.messages import Catalog

from cribengine import CribbageError
from cribengine.rules.cards import DECK, Card, to_codes
from cribengine.rules.errors import DraftError
from cribengine.rules.notation import TypedHand, read_discard, read_hand
from cribengine.rules.notation.languages import heard, shown
from cribengine.rules.notation.plays import read_play
from cribengine.rules.position import read_position
from cribengine.site.languages.language import Language
from tests.rules.reading import play

DATA = Path(__file__).parents[1] / "data"
READERS = {
    "hand": lambda text: read_hand(text, so_far=True),
    "play": read_play,
    "discard": read_discard,
    "position": read_position,
}


def lines_of(name):
    lines = (DATA / f"{name}.txt").read_text("utf-8").splitlines()
    return [line.split(" => ") for line in lines if " => " in line and line[0] != "#"]


def language(code, **wordings):
    catalog = Catalog(code, fuzzy=False)
    for english, said in wordings.items():
        catalog.add(english, said)
    return Language(catalog)


FRENCH = language("fr", Undo="Annuler")


@pytest.fixture(autouse=True)
def _in_french():
    with FRENCH.spoken():
        yield


def outcome(subject, text):
    try:
        return "sure", [str(READERS[subject](text))]
    except DraftError as draft:
        return "asks", list(draft.offers)
    except CribbageError:
        return "refused", []


@pytest.mark.parametrize(("given", "right"), lines_of("french"))
def test_a_french_text_comes_to_what_it_means(given, right):
    subject, text = given.split(" ", 1)
    expected, _, meanings = right.partition(" ")
    came_to, found = outcome(subject, heard(text))
    assert came_to == expected
    assert {*filter(None, meanings.split(" ; "))} <= {*found}
    spaced = text.replace(" ", "\N{NO-BREAK SPACE}").replace("'", "’")
    assert outcome(subject, heard(spaced)) == (came_to, found)
    for meaning in found:  # the engine's own text, as it is shown in a box and as a link has it
        assert outcome(subject, heard(shown(meaning))) == outcome(subject, meaning)
        assert outcome(subject, heard(meaning, linked=subject)) == outcome(subject, meaning)


WORDS = ["as", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"]
WORDS += ["valet", "dame", "roi"]
SUITS = {"C": "trèfle", "D": "carreau", "H": "cœur", "S": "pique"}


def letter(card, letters="VDR"):
    return ["A", *map(str, range(2, 11)), *letters][card.rank - 1]


def word(card):
    return WORDS[card.rank - 1]


SUITED = [
    lambda card: letter(card) + "TCCP"["CDHS".index(card.suit)],
    lambda card: letter(card, "JQK").lower() + "tccp"["CDHS".index(card.suit)],
    lambda card: letter(card) + "TKCP"["CDHS".index(card.suit)],
    lambda card: f"{letter(card)} {'TCCP'['CDHS'.index(card.suit)]}",
    lambda card: letter(card) + ["t", "ca", "co", "p"]["CDHS".index(card.suit)],
    lambda card: letter(card) + card.suit,
    lambda card: letter(card) + card.label[-1],
    lambda card: f"{word(card)} de {SUITS[card.suit]}",
    lambda card: f"{letter(card)} {SUITS[card.suit]}",
    str,
    lambda card: str(card).lower(),
]
BARE = [
    letter,
    word,
    lambda card: letter(card, "JQK"),
    lambda card: letter(card).lower().replace("a", "as"),
    lambda card: str(card)[0],
    lambda card: f"{'une' if card.rank == 12 else 'un'} {word(card)}",
    lambda card: word(card) if card.rank in (1, 11, 12, 13) else letter(card),
    lambda card: "un," if card.rank == 1 else word(card),
]
HANDS = [
    "{held} {starter}",
    "{held}, coupe {starter}",
    "j’ai {held} et la coupe est {starter}",
    "il a {held} + {starter}",
    "{held} avec {starter} à la coupe, 12 points",
]


def in_sets(chance, cards, write):
    """Cards of one rank may be told together, as « deux cinq »."""
    told = []
    for rank in dict.fromkeys(card.rank for card in cards):
        alike = [card for card in cards if card.rank == rank]
        if len(alike) > 1 and write in (word, letter) and chance.random() < 0.7:
            told.append(f"{WORDS[len(alike) - 1]} {write(alike[0])}")
        else:
            told += map(write, alike)
    return told


def test_no_french_hand_is_scored_wrongly_as_sure():
    chance, sure = random.Random(23), 0
    for _ in range(300):
        ranks, suits = chance.sample(range(1, 14), 6), chance.choice(["CDHS", "DH", "CD", "HS"])
        cards = chance.sample([c for c in DECK if c.rank in ranks and c.suit in suits], 5)
        write = chance.choice(SUITED + BARE)
        held = chance.choice([" ", ", "]).join(in_sets(chance, cards[:4], write))
        text = chance.choice(HANDS).format(held=held, starter=write(cards[4]))
        try:
            typed = read_hand(heard(text), so_far=True)
        except DraftError:
            continue
        except CribbageError as error:
            pytest.fail(f"{text}: {error}")
        sure += 1
        assert sorted(c.rank for c in typed.cards) == sorted(c.rank for c in cards), text
        assert all(card in cards for card in typed.cards if card.suit), text
        for crib in (False, True) if write in SUITED else ():
            assert typed.score(crib).total == TypedHand(tuple(cards)).score(crib).total, text
    assert sure > 150


def test_no_french_play_is_read_wrongly_as_sure():
    chance, sure = random.Random(23), 0
    for _ in range(160):
        cards, write = chance.sample(DECK, chance.randint(1, 3)), chance.choice(SUITED + BARE)
        turns = chance.choice([[""] * 3, ["il a entamé ", "j’ai joué ", "il a mis "]])
        laid = (turn + write(card) for turn, card in zip(turns, cards, strict=False))
        text = chance.choice([" ", ", ", " puis "]).join(laid)
        try:
            read = read_play(heard(text)).ruling.report.cards
        except CribbageError:
            continue
        sure += 1
        assert [card.rank for card in read] == [card.rank for card in cards], text
        assert all(card in cards for card in read if card.suit), text
    assert sure > 80


def test_codes_in_an_address_or_a_box_stay_the_same_cards():
    chance = random.Random(23)
    for _ in range(80):
        cards = tuple(
            card if chance.random() < 0.7 else Card(card.rank) for card in chance.sample(DECK, 5)
        )
        codes = to_codes(cards)
        assert read_hand(heard(codes, linked="cards")).cards == cards
        assert read_hand(heard(shown(codes))).cards == cards


@pytest.mark.parametrize("name", ["hand_sentences", "play_sentences"])
@pytest.mark.slow
def test_english_is_never_sure_of_another_answer_on_a_french_page(name):
    subject = name.partition("_")[0]
    meaning = {"hand": lambda text: READERS["hand"](text).score().total, "play": play}[subject]
    for text, _ in lines_of(name):
        if outcome(subject, text)[0] == outcome(subject, heard(text))[0] == "sure":
            assert meaning(heard(text)) == meaning(text), text


def test_a_text_has_the_same_limit_as_in_english():
    longest = "j'ai 5 5 V D R".ljust(500)
    assert str(read_hand(heard(longest))) == "5 5 J Q, cut K"
    for text in (f"{longest}!", "deux cinq " * 100_000):
        with pytest.raises(CribbageError, match="500"):
            read_hand(heard(text))
    for text in ("deux cinq, 5C " * 35, "D" * 500, "\N{COMBINING ACUTE ACCENT}"):
        assert outcome("hand", heard(text))[0] == "refused"


def test_a_language_with_no_words_has_codes_and_its_catalogue():
    names = {"jack": "sota", "five": "cinco", "fives": "cincos", "three": "tres", "ace": "as"}
    names |= {"hearts": "corazones", "%(rank)s of %(suit)s": "%(rank)s de %(suit)s"}
    with language("es", **names).spoken():
        for text, meaning in {
            "5H 5C 5D JS AS": "5H 5C 5D JS, cut AS",
            "5♥ 5♣ 5♦ J♠ A♠": "5H 5C 5D JS, cut AS",
            "tres cincos, Sota de corazones, as de corazones": "5 5 5 JH, cut AH",
            "two sevens and two eights, ace cut": "7 7 8 8, cut A",
        }.items():
            assert outcome("hand", heard(text)) == ("sure", [meaning])
        assert outcome("hand", heard("5 5 V D R"))[0] != "sure"
