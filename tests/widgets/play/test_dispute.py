import random
from urllib.parse import parse_qsl

import pytest

from cribengine.rules.deck import deal_of
from cribengine.rules.game import Game
from cribengine.rules.ruleset import Rules
from cribengine.widgets.play.dispute_reading import read_report, score_report
from tests.widgets.driving import Example


def points(example):
    return [int(row["data-points"]) for row in example.find("data-points")]


def typed(text):
    return Example("dispute").do("type", play=text)


@pytest.mark.parametrize(
    "text",
    [
        "K Q 6 go 2 2",
        "k,q,6,GO,2,2",
        "KQ6go22",
        "K-Q-6 (go) 2-2",
        "K / Q 6 “Go!” 2 2",
        "K → Q → 6 → pass → 2 → 2",
        "king, queen, six, said go, deuce, then two",
        "K♥ Q♣ 6♦ go 2S 2h",
        "K\r\nQ\r\n6\r\ngo\r\n2\r\n2\r\n",
        "K Q 6 go 2 2 go",
    ],
)
def test_a_play_is_read_as_people_type_it(text):
    example = typed(text)
    assert points(example) == [0, 0, 0, 0, 3]
    assert "The first player pegs 3 in all, and the second 0." in example.text


def test_a_bar_does_not_move_a_card_to_the_end():
    assert points(typed("9 | 3 5 4 2")) == [0, 0, 0, 3, 4]


def test_each_card_has_its_reasons_and_its_rule():
    example = typed("7 6 8 6")
    assert "A run of three, 3. The last three cards make 6-7-8" in example.text
    assert "No run: the extra 6" in example.text
    assert "../rules/pegging/#runs" in {link["href"] for link in example.find("href")}
    assert "the last card pegs 1 more" in example.text
    assert not example.find("data-card")  # no suits are made up


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("K Q 7 go 5 2", "The two would have fitted at 27"),
        ("K Q go 5", "Nobody can say go at 20"),
        ("go 5", "Start with a card"),
        ("5 5 5 5 5", "only four"),
        ("5 6 cut 7", "Leave out the starter"),
        ("5 banana", "“banana” is no card"),
        ("<b onclick=x>", "is no card"),
        ("A 2 3 4 5 6 7 8 9 " * 2, "18 cards"),
        ("5 " * 300, "too long"),
        ("  ", "Type the cards"),
    ],
)
def test_what_is_no_play_is_explained_and_leaves_no_points(text, problem):
    example = typed("7 8").do("type", play=text)
    assert problem in example.said
    assert points(example) == []
    assert not example.find("onclick")


def test_tapping_builds_on_what_was_typed():
    example = Example("dispute").do("rank", 8, play="K 8").do("go").do("rank", 8)
    assert points(example) == [0, 0, 3, 0]
    assert example.do("rank", 1).refused  # the ace was held back
    assert points(example.do("back").do("back")) == [0, 0, 2]
    assert points(example.do("clear")) == []


@pytest.mark.parametrize("players", ["2", "3", "4"])
def test_the_link_opens_exactly_that_play(players):
    example = typed("10h, 8, 8 (go) 8").do("players", players).do("share")
    opened = Example("dispute", query=dict(parse_qsl(example.effects["share"][1:])))
    assert points(opened) == [0, 0, 3, 0]
    assert opened.html == example.html


def test_more_than_eight_cards_are_more_than_two_players():
    example = typed("K Q J A 9 9 9 4 7 8")
    assert points(example) == [0, 0, 3, 2, 0, 2, 6, 2, 0, 2]
    assert "the first pegs 10 in all, the second 2 and the third 5" in example.text
    assert example.do("players", 2).refused
    assert "first and third players peg 9 in all" in example.do("players", 4).text


def test_each_go_passes_over_one_player():
    example = typed("K Q 6 go go 2").do("players", 4)
    assert "Second player. Count 28" in example.text
    assert "Third player. Count 28" in example.do("players", 3).text
    assert "Everyone has said go" in example.do("type", play="K Q 6 go go go 2").said


def real_play(number, players):
    """A play made by the game itself: what was said, and each card's seat and points."""
    rules, choose = Rules(players=players), random.Random(number).choice
    deal, cut = deal_of(number, 0, rules)
    game, _ = Game.new(rules, dealer=players - 1).apply(deal)
    while game.phase == "discard":
        game, _ = game.apply(choose(game.legal_moves()))
    game, _ = game.apply(cut)
    words, laid = [], []
    while game.phase == "play":
        game, events = game.apply(choose(game.legal_moves()))
        for event in events:
            if event.kind in ("play", "say-go"):
                words.append(str(event.cards[-1]) if event.kind == "play" else "go")
            if event.kind == "play":
                laid.append([event.seat, 0])
            laid[-1][1] += event.pegged
    return " ".join(words), laid


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_reported_play_scores_as_the_game_scored_it(players):
    for number in range(80):
        text, wanted = real_play(number, players)
        for report in (text, text.replace(" go", "")):
            laid = score_report(read_report(report), players)
            assert [card.points for card in laid] == [worth for _, worth in wanted], report
        laid = score_report(read_report(text), players)
        assert [card.seat for card in laid] == [seat for seat, _ in wanted], text
