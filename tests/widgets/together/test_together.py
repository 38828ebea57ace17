import json
from pathlib import Path

import pytest

from cribengine.teaching.history.entry import read_entry
from cribengine.widgets.together.kept import MOST_TABLES
from cribengine.widgets.together.letters import FORMAT
from tests.widgets.driving import ADDRESS, Example
from tests.widgets.history.games import OUTLINE
from tests.widgets.playing import Player
from tests.widgets.together.meeting import (
    Device,
    bring_to,
    exchange,
    finished,
    forged,
    meet,
    play_until,
)

STORED = Path(__file__).parents[2] / "data/stored_together_1.json"


@pytest.fixture
def dealt():
    devices = meet(length="61")
    bring_to(devices, "discard", "discard")
    return devices


@pytest.fixture
def in_play(dealt):
    """The pone, who is to lead, and then the dealer."""
    for device in dealt:
        device.discard()
    exchange(dealt)
    pone, dealer = sorted(dealt, key=lambda it: it.sitting.game.dealer in it.sitting.people)
    bring_to([pone, dealer], "play", "wait")
    return pone, dealer


def test_the_link_carries_the_key_in_its_fragment_and_nothing_else():
    host = Device().do("start", name0="Ann")
    assert host.find("data-invite")[0]["data-invite"] == f"{ADDRESS}#table={host.post['key']}"


def test_a_clubs_invitation_is_for_another_device():
    assert "point their camera" in Device().do("start").html


def test_with_no_relay_nothing_is_dialled_and_the_other_ways_are_offered():
    page = Example("together", query={"table": "a" * 32})
    assert page.effects["post"] == {}
    assert [tag["href"] for tag in page.find("href")] == [
        "../play/?way=pass-and-play",
        "../history/",
    ]


@pytest.mark.parametrize(("ending", "opens"), [(".", True), (")", True), ("0", False)])
def test_a_link_outlasts_a_sentences_punctuation_but_not_damage(ending, opens):
    guest = Device("a" * 32 + ending)
    assert (bool(guest.post), guest.refused) == (opens, not opens)


def test_a_table_needs_a_friend():
    assert Device().do("start", seat1="expert").refused


def test_both_may_discard_before_hearing_of_the_other(dealt):
    for device in dealt:
        device.discard()
    assert [device.stage for device in dealt] == ["wait", "wait"]
    assert not any(device.can_move for device in dealt)
    exchange(dealt)
    assert [device.stage for device in dealt] == ["cut", "cut"]
    assert dealt[0].sitting.game == dealt[1].sitting.game


def test_a_friends_discard_leaves_my_choosing_alone(dealt):
    ann, bob = dealt
    aimed_at, first, second = ann.state["screen"], *ann.hand[:2]
    ann.do("card", first).hear(bob.discard()).do("card", second, screen=aimed_at)
    assert ann.do("discard").stage == "cut"


def test_a_card_shows_as_soon_as_it_is_heard(in_play):
    pone, dealer = in_play
    card = pone.hand[0]
    assert card not in dealer.face_up
    assert card in dealer.hear(pone.do("card", card)).face_up
    assert dealer.stage == "play"


def test_nothing_gives_away_the_other_hand_or_the_number_until_the_end(dealt):
    ann, bob = dealt
    number = str(ann.sitting.record.number)
    assert not set(bob.hand) & set(ann.face_up)
    for screen in ("more", "teach", "table"):
        assert f"Game {number}" not in ann.do("screen", screen).text
    offered = json.loads(ann.do("export").effects["download"]["text"])
    assert ("game" in offered, offered["deals"]) == (False, [])
    play_until(dealt, finished(dealt))
    assert f"Game {number}" in ann.do("screen", "more").text


def test_a_finished_game_is_in_both_histories_and_a_rematch_needs_both(dealt):
    ann, bob = dealt
    play_until(dealt, finished(dealt))
    kept = [read_entry(text) for it in dealt for key, text in it.stored.items() if "history" in key]
    assert [(game.seat, game.level) for game in kept] == [(0, "friend"), (1, "friend")]
    assert sorted(game.won for game in kept) == [False, True]
    history = Example("history", stored=bob.stored, outline=OUTLINE)
    assert len(history.find("data-game")) == 1
    assert Player(record=ann.find("href")[-2]["href"].split("=")[1][:-5]).sitting.people == [0, 1]

    number = ann.sitting.record.number
    ann.do("rematch")
    exchange(dealt)
    assert (ann.stage, bob.stage) == ("over", "over")
    bob.do("rematch")
    exchange(dealt)
    assert (ann.stage, bob.stage) == ("opening", "opening")
    assert ann.sitting.record.number == bob.sitting.record.number != number


@pytest.mark.parametrize("agreed", [True, False])
def test_undo_is_asked_for(in_play, agreed):
    pone, dealer = in_play
    card = pone.hand[0]
    pone.do("card", card).do("undo")
    exchange(in_play)
    assert card not in pone.hand
    dealer.press("agree" if agreed else "decline")
    exchange(in_play)
    assert (card in pone.hand, card in dealer.face_up) == (agreed, not agreed)
    assert pone.sitting.game == dealer.sitting.game
    assert not dealer.offers("agree")


def test_playing_on_withdraws_an_undo(in_play):
    pone, dealer = in_play
    dealer.hear(pone.do("undo"))
    (yes,) = (tag for tag in dealer.find("data-do") if tag["data-do"] == "agree")
    dealer.hear(pone.do("card", pone.hand[0]))
    assert dealer.tap(yes).refused


def test_a_hand_is_shown_only_by_consent_and_can_be_pointed_at(dealt):
    teacher, pupil = dealt
    card = pupil.hand[0]
    pupil.hear(teacher.do("see", 1))
    assert teacher.hear(pupil).do("point", card).refused
    teacher.hear(pupil.press("agree"))
    assert set(pupil.hand) < set(teacher.face_up)
    assert not set(teacher.hand) & set(pupil.face_up)
    assert "You can see Bob’s cards." in teacher.text
    assert "Ann can see your cards." in pupil.text

    pupil.hear(teacher.do("point", card))
    lit = [tag["data-card"] for tag in pupil.find("data-card") if "is-pointed" in tag["class"]]
    assert lit == [card]
    teacher.hear(pupil.do("hide", 0))
    assert not set(pupil.hand) & set(teacher.face_up)
    assert "is-pointed" not in pupil.html


def test_of_two_who_want_one_seat_the_second_is_told_and_sees_no_card():
    host = Device().do("start")
    first, second = (Device(host.post["key"]).hear(host).do("sit") for _ in range(2))
    exchange([host, first, second])
    bring_to([host, first], "discard", "discard")
    second.hear(host, first)
    assert (second.stage, second.face_up, second.letter) == (None, [], "")
    assert {tag["data-do"] for tag in second.find("data-move")} == {"my-seat"}
    assert "full" in second.text


def test_a_second_tab_follows_the_first(dealt):
    ann, bob = dealt
    other = ann.reopen()
    ann.discard()
    assert other.do("follow").stage == "wait"
    assert other.letter == ann.letter
    other.hear(bob.discard())
    assert ann.do("follow").stage == other.stage == "cut"


def test_a_move_that_the_device_failed_to_store_comes_back_from_the_relay(in_play):
    pone, _ = in_play
    earlier, card = dict(pone.stored), pone.hand[0]
    pone.do("card", card)
    assert card not in Device(pone.post["key"], earlier).hear(pone).hand


def test_what_is_not_a_legal_continuation_costs_nothing(in_play):
    pone, dealer = in_play
    own, (theirs, *_) = json.loads(pone.letter)["moves"], dealer.hand
    stored = dict(dealer.stored)
    for text in [
        forged(pone, moves=own | {"0.1.0": theirs}),
        forged(pone, moves=own | {"0.1.0": "Z"}),
        forged(pone, moves=own | {"0.1.0": pone.hand[0], "0.2.0": theirs}),
        forged(pone, moves=dict.fromkeys(own, " ".join(pone.hand[:2]))),
        forged(pone, moves={"a": "b"}),
        forged(pone, round=7),
        forged(pone, who="f" * 16),
        forged(pone, name="x" * 70_000),
        pone.letter[:-9],
        *("", "null", "[" * 9999, '{"format": 1}'),
    ]:
        assert not dealer.get(text).refused
        assert dealer.stored == stored, text
    assert dealer.hear(pone.do("card", pone.hand[0])).stage == "play"


def test_the_host_cannot_undo_or_deal_again_unasked(dealt):
    host, guest = dealt
    guest.hear(host.discard())
    seating, stored = json.loads(host.letter)["seating"], dict(guest.stored)
    other_cards = seating | {"record": seating["record"] | {"game": 5}}
    for changes in (
        {"round": 1, "moves": {}, "seating": seating | {"cut": "0.0.0"}},
        {"round": 1, "moves": {}, "seating": other_cards},
        {"moves": {}, "seating": other_cards},
        {"seating": seating | {"holders": ["host", "f" * 16]}},
    ):
        assert guest.get(forged(host, **changes)).stored == stored


def test_a_later_release_may_add_to_a_letter_and_a_new_format_asks_for_a_reload(in_play):
    pone, dealer = in_play
    pone.do("card", pone.hand[0])
    dealer.get(forged(pone, format=FORMAT + 1))
    assert (dealer.stage, dealer.find("data-busy")) == ("wait", [])
    assert "newer version" in dealer.said
    assert dealer.get(forged(pone, chat="hello", ask=[9, "resign", ""])).stage == "play"
    assert dealer.find("data-busy")


def test_a_table_is_never_dropped_to_make_room():
    device = Device()
    for _ in range(MOST_TABLES):
        device.do("start").do("resume")
    stored = device.stored["together"]
    assert device.do("start").refused
    assert device.stored["together"] == stored


def test_forgetting_a_game_under_way_asks_first(dealt):
    ann, _ = dealt
    assert ann.do("forget").tell("line", "up", []).asks
    assert ann.do("no").stage == "discard"


def test_names_stay_text_and_are_told_apart():
    host, *_ = meet(("Ann", "<b>Bob</b>", "Ann", "you"), players="4")
    assert host.sitting.record.names == ("Ann", "<b>Bob</b>", "Ann 2", "you")
    assert host.sitting.cast.names == ("You", "<b>Bob</b>", "Ann 2", "Player 4")
    assert "<b>Bob" not in host.html


def test_tables_stored_in_format_1_play_on_to_the_end():
    sample = json.loads(STORED.read_text("utf-8"))
    devices = [Device(sample["key"], stored) for stored in sample["devices"]]
    assert [device.scores for device in devices] == [sample["scores"]] * 2
    exchange(devices)
    play_until(devices, finished(devices))
    assert devices[0].sitting.game == devices[1].sitting.game
