"""Any hand or play reads back as itself in every style, and no other words change the answer."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribengine import CribbageError
from cribengine.rules.card_names import rank_name
from cribengine.rules.cards import DECK, Card, rank_label, to_codes, typed_codes
from cribengine.rules.errors import DraftError
from cribengine.rules.notation import TypedHand, read_cards, read_discard, read_hand
from cribengine.rules.notation.plays import read_play
from cribengine.rules.notation.subjects import subject_of
from cribengine.rules.position import read_position
from tests.rules.cases import random_play
from tests.rules.reading import MEANINGS

SUITED = [
    str,
    lambda card: str(card).lower(),
    lambda card: card.label,
    lambda card: card.name,
    lambda card: f"the {card.name}",
    lambda card: card.suit + rank_label(card.rank),
    lambda card: f"{rank_label(card.rank)}({card.suit})",
]
BARE = [
    lambda card: rank_label(card.rank),
    lambda card: rank_name(card.rank),
    lambda card: f"{'an' if card.rank in (1, 8) else 'a'} {rank_name(card.rank)}",
]
HANDS = [
    "{held} {starter}",
    "{held} | {starter}",
    "{starter} + {held}",
    "starter {starter}, hand {held}",
    "I had {held} and cut {starter}",
    "{held} with {starter} turned up",
    "How many points is {held}, cut {starter}?",
    "{held}, cut {starter}, for 12 points",
]
styles = st.sampled_from([(style, True) for style in SUITED] + [(style, False) for style in BARE])
separators = st.sampled_from([" ", ", ", ",", " - ", "\n", " and "])


def dealt(size):
    return st.lists(st.sampled_from(DECK), min_size=size, max_size=size, unique=True)


def as_read(cards, suited):
    return tuple(card if suited else Card(card.rank) for card in cards)


@st.composite
def hands(draw):
    cards, (write, suited) = draw(dealt(5)), draw(styles)
    held = draw(separators).join(map(write, cards[:4]))
    text = draw(st.sampled_from(HANDS)).format(held=held, starter=write(cards[4]))
    return text, as_read(cards, suited)


@st.composite
def plays(draw):
    players, (write, suited) = draw(st.integers(2, 4)), draw(styles)
    events = random_play(draw(st.integers(0, 10**6)), players)
    gos, counts, names = draw(st.tuples(st.booleans(), st.booleans(), st.booleans()))
    parts, laid = [], []
    for event in events:
        if event.kind == "play":
            count = sum(card.value for card in event.cards)
            call = f"({count}-{event.pegged})" if event.pegged else f"({count})"
            who = f"Player {event.seat + 1} plays " * names
            parts.append(f"{who}{write(event.cards[-1])}{f' {call}' * counts}")
            laid.append(event)
        elif event.kind == "say-go" and gos:
            parts.append("go")
    text = draw(st.sampled_from([" ", ", ", " then "])).join(parts)
    cards = as_read([event.cards[-1] for event in laid], suited)
    return text, players, cards, laid, gos or names


@given(hands())
def test_a_hand_reads_back_as_itself(hand):
    text, cards = hand
    typed = read_hand(text)
    assert typed.cards == cards
    assert read_hand(str(typed)) == typed


@given(dealt(6), styles, separators, st.sampled_from([("", None), (", my crib", True)]))
def test_a_discard_reads_back_as_itself(cards, style, separator, whose):
    typed = read_discard(separator.join(map(style[0], cards)) + whose[0])
    assert typed == (as_read(cards, style[1]), whose[1], ())


@settings(max_examples=30)
@given(plays().filter(lambda play: len(play[0]) <= 500))
def test_a_play_reads_back_as_itself(play):
    text, players, cards, events, turns_known = play
    typed = read_play(text, players)
    laid = typed.ruling.laid
    assert typed.ruling.report.cards == cards
    assert [each.score.total for each in laid] == [event.pegged for event in events]
    assert all(claim.holds for claim in typed.claims)
    if turns_known:
        assert [each.seat for each in laid] == [event.seat for event in events]
    assert read_play(str(typed), players).ruling.report == typed.ruling.report


def some_cards(rng, size):
    return tuple(card if rng.random() < 0.3 else Card(card.rank) for card in rng.sample(DECK, size))


def test_the_codes_that_links_carry_are_sure_card_for_card():
    rng = random.Random(1)
    for _ in range(150):
        cards = some_cards(rng, 6)
        cards = (
            cards
            if rng.random() < 0.5 or any(c.rank == 1 for c in cards)
            else (Card(1), *cards[1:])
        )
        for write in (to_codes, typed_codes):
            assert read_hand(write(cards[:5])).cards == cards[:5]
            assert read_discard(write(cards)).cards == cards
            assert read_play(write(cards[:2])).ruling.report.cards == cards[:2]
            assert (
                read_position(f"{write(cards[:4])}; threw {write(cards[4:])}").discards == cards[4:]
            )
            assert subject_of(write(cards[:2]), "position") == "position"


def test_answers_about_suits_are_carried_in_the_sure_text():
    rng = random.Random(2)
    for _ in range(150):
        crib = rng.random() < 0.3
        typed = TypedHand(some_cards(rng, 5), "crib" if crib else "")
        while questions := typed.questions(crib):
            yes, total = rng.random() < 0.5, typed.score().total
            typed = typed.answered(rng.choice(questions), yes)
            assert (typed.score().total > total) == yes
            assert read_hand(str(typed)) == typed


EVERYDAY = """I you we he she they it the my our his her this that what why how when was is were had
    have got think said asked thought played keep left last first next night today again only just
    really about after before with without and but or so then not never maybe please thanks help at
    in on of to from by as up out over wife husband friend pub club game games beer table hole score
    right wrong same other one two three ten all both ah ha task cast lady duck heart turn show top
    Ann Bob Jack Pat Lee Kat Sue Tom , . ? ! : 2 3 5 7 8 10 12 15 19 24 31 45 99 121 365 1985"""


def wrapped(rng, text):
    """The text among other words. A bare number that touches the cards would be one more card."""
    while True:
        before, after = (rng.choices(EVERYDAY.split(), k=rng.randrange(4)) for _ in range(2))
        words = [w for w in (*before, *after) if w.isalpha() and w not in ("and", "then", "the")]
        small = [w for w in (*before, *after) if w.isdecimal() and int(w) <= 10]
        if words and not (small and set(words) <= {"I", "you", "he", "she", "they", "played"}):
            return " ".join([*before, text, *after])


def known_texts(rng):
    cards = some_cards(rng, 7)
    between = rng.choice([" ", ", ", "-"])
    held, six = (between.join(map(str, cards[:size])) for size in (4, 6))
    laid = [event.cards[-1] for event in random_play(rng.randrange(50), 2) if event.kind == "play"]
    yield "score", rng.choice([f"{held}{between}{cards[4]}", f"{held}, cut {cards[4]}"])
    yield "discard", f"{six}, {rng.choice(['my', 'their'])} crib"
    yield "peg", between.join(rank_label(card.rank) for card in laid[: rng.randint(3, 6)])
    yield "lay", f"hold {held}; played {cards[4]}; my crib"


@pytest.mark.slow(1)
@pytest.mark.parametrize("seed", range(4))
def test_other_words_never_bring_another_answer_at_once_and_every_offer_is_sure(seed):
    rng, offered = random.Random(seed), []
    for _ in range(60):
        for command, plain in known_texts(rng):
            meaning, text = MEANINGS[command], wrapped(rng, plain)
            try:
                answer = meaning(text)
            except DraftError as draft:
                offered.append(len([*map(meaning, draft.offers)]))
            except CribbageError:
                continue
            else:
                assert answer == meaning(plain), text
    assert len(offered) > 120
    assert set(offered) <= {1, 2, 3}


@pytest.mark.parametrize("read", [read_cards, read_hand, read_discard, read_play, read_position])
def test_any_text_is_sure_a_draft_or_refused(read):
    pieces = [*"AaJQKTSsHhCcDd0123456789 ,;.?|()♥♠:-+!'²٣\x00\ud800"]
    words = """of cut two pair fives all hearts and a crib x three one go for 15 31 points at on
        I he player flush nobs same-suit another run to count is by last as 5 6 7 J K 5 6 7 J K
        hold played threw scores my face card paired led 5s 99"""
    pieces += [f" {word} " for word in words.split()]
    rng, offered = random.Random(5), 0
    for _ in range(250):
        text = "".join(rng.choices(pieces, k=rng.randrange(20)))
        assert subject_of(text) in ("hand", "discard", "play", "position", "words")
        try:
            read(text)
        except DraftError as draft:
            offered += len([*map(read, draft.offers)])
        except CribbageError:
            continue
    assert offered
