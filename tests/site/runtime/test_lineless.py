import traceback

import pytest

from cribengine.site.runtime.lineless import lineless

SOURCE = """

def count(cards):
    total = sum(card for card in cards if card > 0)
    try:
        return 31 // total
    finally:
        cards.clear()
"""


def test_code_runs_as_it_did_and_a_traceback_still_has_a_line_in_each_function():
    names = {}
    exec(lineless(compile(SOURCE, "pegging.py", "exec")), names)
    assert names["count"]([5, 10]) == 2
    with pytest.raises(ZeroDivisionError) as caught:
        names["count"]([])
    assert traceback.extract_tb(caught.tb)[-1][:3] == ("pegging.py", 3, "count")
    assert {line for _, _, line in names["count"].__code__.co_lines()} == {3}
