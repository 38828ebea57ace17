import random
from pathlib import Path

import pytest

from cribengine import CribbageError, parse_cards, score_hand
from cribengine.rules.cards import from_codes
from cribengine.rules.notation import read_cards, read_discard, read_hand
from cribengine.rules.notation.plays import read_play
from tests.rules.cases import cases


def by_text(name, key):
    return pytest.mark.parametrize(
        "case", [c for c in cases(name) if key in c], ids=lambda c: c["text"]
    )


def sentences(name):
    lines = (Path(__file__).parents[1] / "data" / f"{name}.txt").read_text("utf-8").splitlines()
    rows = [line.split(" => ") for line in lines if not line.startswith("#")]
    return pytest.mark.parametrize(("text", "meant"), rows, ids=[text for text, _ in rows])


def check_sentence(read, text, meant):
    if meant.startswith("refused"):
        with pytest.raises(CribbageError, match=meant.removeprefix("refused").strip() or None):
            read(text)
        return None
    typed = read(text)
    readings = list(map(str, (typed, *typed.others)))
    assert readings == meant.removesuffix(" ?").split(" / ")
    for reading in readings:
        assert (str(read(reading)), read(reading).others) == (reading, ())
    return typed


@by_text("typed_hands", "means")
def test_typed_hands(case):
    typed = read_hand(case["text"])
    meant = case["means"].replace(" of one suit,", "").split(",")[0]
    assert typed.cards == from_codes(meant)
    assert typed.score(typed.is_crib(case.get("crib", False))).total == case["total"]


@by_text("typed_hands", "refused")
def test_refused_hands(case):
    with pytest.raises(CribbageError):
        read_hand(case["text"])


@sentences("hand_sentences")
def test_hands_in_sentences(text, meant):
    check_sentence(read_hand, text, meant)


@by_text("typed_plays", "means")
def test_typed_plays(case):
    laid = read_play(case["text"]).ruling.laid
    piles = [
        each.pile
        for each, after in zip(laid, [*laid[1:], None], strict=True)
        if not after or len(after.pile) == 1
    ]
    meant = [from_codes(count) for count in case["means"].split(";")[0].split("|")]
    assert [[c.rank for c in pile] for pile in piles] == [[c.rank for c in pile] for pile in meant]


@by_text("typed_plays", "refused")
def test_refused_plays(case):
    with pytest.raises(CribbageError):
        read_play(case["text"])


@sentences("play_sentences")
def test_plays_in_sentences(text, meant):
    if play := check_sentence(read_play, text, meant):
        assert all(claim.holds for claim in play.claims) != meant.endswith("?")


def test_both_readings_of_a_suit_are_scored():
    typed = read_hand("4, 5, 6, and jack of hearts, cut 9 of hearts")
    assert [hand.score().total for hand in (typed, *typed.others)] == [10, 15]


def test_four_cards_are_a_hand_so_far():
    typed = read_hand("7S, 8H, 9D, 9C", so_far=True)
    assert (typed.whole, typed.score().total) == (False, 10)
    with pytest.raises(CribbageError):
        read_hand("7S 8H 9D, cut 9C", so_far=True)


def test_typed_words_beat_the_crib_switch():
    assert not read_hand("my hand is 2 4 6 8 of hearts, cut Q of spades").is_crib(True)
    assert read_hand("2 4 6 8 of hearts, cut Q of spades").is_crib(True)


def test_what_is_claimed_is_kept():
    assert read_hand("A 2 3 9 K, I count 7, my wife says 5").claims == (7, 5)
    assert read_hand("Is 2H 4H 6H 8C KH a flush?").denied == ("flush",)


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("J Q K 5 5", 17),
        ("5 5 5 J, cut 5, nobs", 29),
        ("A 4 7 9 flush, cut Q", 6),
        ("JH 2 4 6 8", 0),
    ],
)
def test_stand_in_suits_add_only_what_was_said(text, total):
    *hand, starter = read_hand(text).suited()
    assert all(card.suit for card in (*hand, starter))
    assert score_hand(hand, starter).total == total


@pytest.mark.parametrize(
    ("words", "dealer"),
    [
        ("", None),
        ("what should I throw?", None),
        ("my crib", True),
        ("your crib", True),
        ("I'm the dealer", True),
        ("as dealer", True),
        ("my deal", True),
        ("I dealt", True),
        ("she is pone", True),
        ("their crib", False),
        ("opponent's crib", False),
        ("my opponent's crib", False),
        ("not my crib", False),
        ("pone", False),
        ("non-dealer", False),
        ("he dealt", False),
        ("my wife is dealing", False),
    ],
)
def test_whose_crib_it_is(words, dealer):
    for text in (f"5H 5D 6C 7S JH KD, {words}", f"{words} 5H 5D 6C 7S JH KD"):
        typed = read_discard(text)
        assert (typed.cards, typed.dealer) == (from_codes("5H 5D 6C 7S JH KD"), dealer)
        assert read_discard(str(typed)) == typed


@pytest.mark.parametrize("text", ["5 5 6 7 J", "5 5 6 7 J cut K", "5 5 6 7 J K my crib, pone"])
def test_what_is_no_discard_is_refused(text):
    with pytest.raises(CribbageError):
        read_discard(text)


def test_plain_cards_refuse_what_they_cannot_carry():
    for text, count in (("2 4 6 8 flush, cut K", 5), ("2 5s", 2), ("5 " * 2000, None)):
        with pytest.raises(CribbageError):
            read_cards(text, count)


def test_odd_characters_are_read():
    assert parse_cards("\ufeff５ｈ\u00a05c\t5d\r\njs 5s") == from_codes("5H 5C 5D JS 5S")


@pytest.mark.parametrize("read", [parse_cards, read_hand, read_discard, read_play])
def test_any_text_is_read_or_refused(read):
    pieces = [*"AaJQKTSsHhCcDd0123456789 ,|()♥♠:-+!'²٣\x00\ud800"]
    words = """of cut two pair fives all hearts and a crib x three one go for 15 31 points at on
        I he player flush nobs same-suit another run to count is by last as 5 6 7 J K"""
    pieces += [f" {word} " for word in words.split()]
    rng, understood = random.Random(5), 0
    for _ in range(1500):
        text = "".join(rng.choices(pieces, k=rng.randrange(16)))
        try:
            understood += bool(read(text))
        except CribbageError:
            continue
    assert understood
