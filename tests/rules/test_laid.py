from dataclasses import replace

from cribengine.rules.cards import from_codes
from cribengine.rules.game import Game
from cribengine.rules.laid import count_before, laid_cards, last_count
from cribengine.rules.moves import Claim, Go, Play, Show
from cribengine.rules.ruleset import Rules

HANDS = (from_codes("KH 8H 7H 2H"), from_codes("5S QS 9S KS"))


def events_of(moves, scores=None, **rules):
    game = replace(
        Game.new(Rules(**rules), 1, scores),
        phase="play",
        dealt=HANDS,
        discards=((), ()),
        starter=from_codes("3D")[0],
    )
    for word in moves.split():
        plain = Claim(int(word)) if word.isdigit() else {"go": Go(), "show": Show()}.get(word)
        game, events = game.apply(plain or Play(*from_codes(word)))
        yield from events


def test_each_card_has_its_seat_count_and_points():
    laid = laid_cards(events_of("KH 5S 8H go 7H QS 2H 9S KS"))
    assert [each.seat for each in laid] == [0, 1, 0, 0, 1, 0, 1, 1]
    assert [each.reached for each in laid] == [10, 15, 23, 30, 10, 12, 21, 31]
    assert [each.points for each in laid] == [0, 2, 0, 1, 0, 0, 0, 2]
    assert [found.kind for found in laid[3].earned] == ["go"]
    assert list(last_count(laid)) == laid[4:]
    assert (count_before(laid, 3), count_before(laid, 5)) == ((), laid[3].pile)


def test_a_short_claim_brings_less_than_the_card_earned():
    laid = laid_cards(events_of("KH 0 5S 1", self_count=True))
    assert (laid[1].points, laid[1].earned[0].points) == (1, 2)


def test_a_claim_for_a_hand_is_not_the_last_cards():
    play = "KH 0 5S 2 8H 0 go 7H 0 QS 0 2H 0 9S 0 KS 2"
    assert laid_cards(events_of(f"{play} show 1", self_count=True))[-1].points == 2


def test_a_go_earns_nothing_in_the_stinkhole():
    laid = laid_cards(events_of("KH 5S 8H go 7H", (120, 0), stinkhole=True))
    assert (laid[-1].earned, laid[-1].points) == ((), 0)
