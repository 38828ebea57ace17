"""What Chromium really prints: how many sheets, how large the type, and how full each sheet is."""

import math
from io import BytesIO
from typing import NamedTuple

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

PAPERS = ("Letter", "A4")  # the shorter first
LARGE = 16  # points


class Sheet(NamedTuple):
    words: str
    smallest: float  # type, in points
    filled: float  # how far down the sheet the words go, not counting its number


def read_sheet(sheet):
    runs = []

    def note(words, matrix, text_matrix, _font, size):
        if words.strip():
            scale = math.hypot(*matrix[:2]) * math.hypot(*text_matrix[:2])
            runs.append((size * scale, text_matrix[5] * matrix[3] + matrix[5]))

    words = sheet.extract_text(visitor_text=note)
    height = float(sheet.mediabox.height)
    lowest = min((y for _, y in runs if y > 0.045 * height), default=height)
    return Sheet(words, min(size for size, _ in runs), 1 - lowest / height)


def printed(page, paper):
    return [read_sheet(sheet) for sheet in PdfReader(BytesIO(page.pdf(format=paper))).pages]


def opened_large(visitor, path, **options):
    page = visitor.open(f"{path}?print=large", **options)
    expect(page.get_by_label("Large print")).to_be_checked()
    return page


@pytest.mark.slow(1)
@pytest.mark.parametrize("paper", PAPERS)
def test_the_booklet_leaves_a_club_one_of_its_sixteen_pages(visitor, paper):
    page = visitor.open("rules/booklet/", java_script_enabled=False, live=False)
    sheets = printed(page, paper)
    assert len(sheets) <= 15
    assert min(sheet.smallest for sheet in sheets) >= 9
    assert "Print the booklet" not in sheets[0].words
    assert "Three for last" in sheets[-1].words


def test_the_booklet_prints_in_dark_ink_from_dark_colours(visitor):
    page = visitor.open("rules/booklet/", dark=True, live=False)
    page.emulate_media(media="print")
    lightest = page.evaluate(
        """() => Math.max(...[...document.querySelectorAll("article *")]
          .filter((part) => part.checkVisibility())
          .map((part) => getComputedStyle(part).color.match(/\\d+/g)[1]))"""
    )
    assert lightest < 100  # of green, which is most of what makes a colour light


@pytest.mark.slow(1)
@pytest.mark.parametrize("paper", PAPERS)
def test_the_booklet_in_large_print(visitor, paper):
    sheets = printed(opened_large(visitor, "rules/booklet/", live=False), paper)
    assert min(sheet.smallest for sheet in sheets) >= LARGE
    assert min(sheet.filled for sheet in sheets[:-1]) > 0.5


@pytest.mark.slow(1)
@pytest.mark.parametrize("paper", PAPERS)
def test_the_chart_in_large_print_fills_both_sides_of_a_sheet(visitor, paper):
    front, back = printed(opened_large(visitor, "chart/", live=False), paper)
    assert min(front.smallest, back.smallest) >= LARGE
    assert min(front.filled, back.filled) > 0.75
    assert "Winning" in front.words
    assert "The show" in back.words


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "most"), [("chart/", 1), ("chart/?print=large", 2), ("rules/booklet/", 15)]
)
def test_french_takes_no_more_sheets(visitor, path, most):
    page = visitor.open(f"fr/{path}", live=False)
    expect(page.get_by_label("Gros caractères")).to_be_checked(checked="large" in path)
    for paper in PAPERS:
        assert len(PdfReader(BytesIO(page.pdf(format=paper))).pages) <= most


def test_a_worksheet_in_large_print_stays_large_for_another_sheet(visitor):
    page = opened_large(visitor, "worksheets/")
    page.get_by_role("button", name="Another").click()
    page.wait_for_url("**/worksheets/?drill=*&print=large")
    expect(page.get_by_label("Large print")).to_be_checked()
    expect(page.get_by_text("Working out the rest")).to_have_count(0)
    for paper in PAPERS:
        sheets = printed(page, paper)
        assert min(sheet.smallest for sheet in sheets) >= LARGE
        assert min(sheet.filled for sheet in sheets[:2]) > 0.7
        assert "Answer key" in sheets[2].words


def test_large_print_is_chosen_in_the_address_and_for_that_page_alone(visitor):
    page = visitor.open("chart/#the-show", live=False)
    box, root = page.get_by_label("Large print"), page.locator("html[data-large-print]")
    box.check()
    assert page.url.endswith("chart/?print=large#the-show")
    box.uncheck()
    assert page.url.endswith("chart/#the-show")
    expect(root).to_have_count(0)
    box.check()
    expect(root).to_have_count(1)
    page.get_by_role("link", name="the rules booklet").click()
    expect(page.get_by_role("button", name="Print the booklet")).to_be_visible()
    expect(box).not_to_be_checked()
    expect(root).to_have_count(0)


def test_the_peg_board_prints_as_a_paper_one_on_one_sheet(visitor):
    page = visitor.open("board/", java_script_enabled=False, live=False)
    for paper in PAPERS:
        (sheet,) = printed(page, paper)
        assert "Skunk line" in sheet.words
        assert "Undo" not in sheet.words
        assert sheet.filled > 0.8
