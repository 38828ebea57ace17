"""The marks that cards and points are moved by."""

from tests.widgets.playing import Player


def rising(player):
    return [(int(tag["data-points"]), tag["data-for"]) for tag in player.find("data-for")]


def test_cards_come_from_the_deck_and_only_the_chosen_go_to_the_crib():
    player = Player(game=21).until("discard")
    assert [tag["data-from"] for tag in player.find("data-from")] == ["deck", "deck"]
    thrown = player.face_up[2]
    player.do("card", thrown)
    assert [tag.get("data-card") for tag in player.find("data-to")] == [None, thrown]


def test_a_hands_total_rises_only_after_its_combinations():
    player = Player(game=21).until("counting")
    before = rising(player)[:-1]
    hand = " ".join(player.face_up[:4])
    player.do("all")
    while player.stage == "counting":
        player.do("next")
    assert rising(player) == [*before, (player.total, hand)]


def test_points_rise_only_from_cards_that_have_been_face_up_and_add_up_to_the_scores():
    player, seen = Player(game=21, way="muggins"), set()
    while "Next deal" not in player.text:
        seen |= set(player.move().face_up)
        assert {card for _, cards in rising(player) for card in cards.split()} <= seen
    assert sum(points for points, _ in rising(player)) == sum(player.scores) > 0
