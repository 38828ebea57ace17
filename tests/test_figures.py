"""Figures are written, and read, as the reader's language has them."""

import csv
import io

import pytest
from babel.messages import Catalog

from cribengine.rules import figures
from cribengine.rules.errors import CribbageError
from cribengine.rules.names import alphabetical
from cribengine.rules.ruleset import STANDARD
from cribengine.site.content.strategy_figures import StrategyFigures
from cribengine.site.languages.language import ENGLISH, Language
from cribengine.teaching.history.files import as_text, spreadsheet
from cribengine.teaching.nights.listing import names_in
from cribengine.widgets.core.dates import written_date
from cribengine.widgets.core.options import whole_number
from cribengine.widgets.course.sets import read_number
from tests.widgets.bilingual import french


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (lambda: ENGLISH, "12,994,800 4.70 −0.5 +2 0.0 55.5% 1.5 points 2.0 points"),
        (french, "12~994~800 4,70 −0,5 +2 0,0 55,5~% 1,5 point 2,0 points"),
    ],
)
def test_figures_are_written_in_the_readers_way(language, expected):
    with language().spoken():
        written = [
            *(figures.thousands(12994800), figures.plain(4.7), figures.plain(-0.5, 1)),
            *(figures.signed(2, 0), figures.signed(-0.01, 1), figures.chance(0.555)),
            *(figures.mean_points(1.5), figures.mean_points(1.96)),
        ]
    assert " ".join(written) == expected.replace("~", "\u00a0")


@pytest.mark.parametrize("typed", ["1204", "1,204", "1 204", "1\u00a0204", "1\u202f204", "1.204"])
def test_thousands_may_be_parted_in_any_way(typed):
    assert whole_number(typed, 0, 9999) == read_number(f"n° {typed}") == 1204


@pytest.mark.parametrize("typed", ["12,5", "12.5", "1 2", "0,125", "1,204 000"])
def test_a_decimal_is_not_taken_for_a_larger_number(typed):
    with pytest.raises(CribbageError, match="whole number"):
        read_number(typed)


def test_a_french_spreadsheet_has_semicolons_and_decimal_commas():
    row = ["Ann; Bob", 3, -1.25]
    assert spreadsheet([row]) == '\ufeff"Ann; Bob",3,-1.25\r\n'
    with french().spoken():
        text = spreadsheet([row])
    assert text == '\ufeff"Ann; Bob";3;-1,25\r\n'
    assert next(csv.reader(io.StringIO(text[1:]), delimiter=";")) == ["Ann; Bob", "3", "-1,25"]
    assert [as_text(name) for name in ("Vrai", "Avril 2", "Avril")] == [
        "'Vrai",
        "'Avril 2",
        "Avril",
    ]


@pytest.mark.parametrize(
    "typed", ["Ce soir\u00a0: Anne, Luc, Zoé", "Anne, Luc et Zoé", "Prénom\nAnne\nLuc\nZoé"]
)
def test_a_list_of_names_may_be_in_french(typed):
    assert names_in(typed) == ["Anne", "Luc", "Zoé"]


def test_a_figures_words_add_no_markup_to_a_page():
    catalog = Catalog(locale="de")
    catalog.add("Wrong %(often)s.", "<i>[Falsch](x) %(often)s.")
    with Language(catalog).spoken():
        paragraph = StrategyFigures(STANDARD).measured("lead_low")
    assert "&#60;i&#62;&#91;Falsch&#93;(x) **about" in paragraph


def test_a_date_in_french():
    with french().spoken():
        dates = [written_date(day) for day in ("2030-01-03", "2030-08-01")]
    assert [" ".join(date.split()) for date in dates] == ["3 janv. 2030", "1er août 2030"]


def test_an_accent_does_not_put_a_name_last():
    assert sorted(["Zoe", "eva", "Émile"], key=alphabetical) == ["Émile", "eva", "Zoe"]
