"""The 29, the chart of all hands, and the search for a 19."""

from cribengine.widgets.show import totals
from tests.widgets.driving import Example

IMPOSSIBLE = (19, 25, 26, 27)


def cards(example):
    return example.state["now"]["codes"].split()


def test_the_29_is_taken_apart():
    example = Example("perfect", expect="29")
    assert "Fifteens 16 Pairs 12 Nobs 1" in example.text
    assert len([b for b in example.find("data-do") if b["data-do"] == "light"]) == 15
    assert "is 29, with 1 of the 48 possible starters" in example.text


def test_changing_a_card_shows_what_was_lost():
    example = Example("perfect").do("pick", 3).do("suit", "H")
    assert "28: down 1" in example.text
    assert "Nobs 0 (was 1)" in example.text
    assert "Fifteens 8 (was 16)" in example.do("rank", 2).text


def test_each_swap_changes_one_card_of_the_same_29():
    example = Example("perfect")
    perfect = cards(example)
    for _ in range(8):
        assert example.do("swap").total < 29
        assert sum(a != b for a, b in zip(perfect, cards(example), strict=True)) == 1


def test_a_29_may_be_written_without_suits():
    assert Example("perfect", cards="J 5 5 5 5").total == 29


def test_there_are_four_perfect_hands():
    example = Example("perfect")
    assert len({(*cards(example.do("deal")), example.total) for _ in range(5)}) == 4
    assert example.total == 29


def test_any_total_can_be_picked_and_is_made_or_called_impossible():
    example = Example("totals")
    for total in range(30):
        example.do("total", total)
        if total in IMPOSSIBLE:
            assert "It is impossible" in example.said
            assert not example.find("data-total")
        else:
            assert example.total == total
    before = cards(example)
    assert cards(example.do("total", 29)) != before
    assert "4 hands make 29: about one in 3,248,700" in example.text


def test_the_chart_follows_the_cards_and_the_crib():
    example = Example("totals", cards="2H 4H 6H 8H QS")
    assert "2,855,676 hands make 4" in example.text
    assert "1,022,208 cribs make 0" in example.do("crib", "true").text


def test_the_recount_really_counts():
    example = Example("totals")
    right = list(example.state["now"]["counts"][0])
    assert "all 12,994,800" in example.do("recount").said
    assert "the same" in example.said
    example.state["now"]["counts"][0][19] = 1
    assert "different" in example.do("recount").said
    assert example.state["now"]["counts"][0] == right


def test_no_other_tap_waits_for_a_count(monkeypatch):
    example = Example("totals")
    for slow in ("census", "counted_once", "sample_hands"):
        monkeypatch.delattr(totals, slow)
    assert example.do("total", 24).do("magnify", "true").do("deal").do("reset").total == 17


def test_the_search_comes_near_an_impossible_total_and_never_lands():
    example = Example("impossible", aims="19 25", expect="18")
    assert "1 short of 19" in example.text
    for _ in range(4):
        before = cards(example)
        assert "235 ways" in example.do("nearer").said
        assert "but never 19" in example.said
        assert sum(a != b for a, b in zip(before, cards(example), strict=True)) == 1
    assert "of 25" in example.do("aim", 25).text


def test_the_search_does_land_on_a_possible_total():
    example = Example("impossible", cards="5C 5D 5H JS 2S", aims="29").do("nearer")
    assert example.total == 29
    assert "That is 29!" in example.text
    assert "never" not in example.text
