"""French that depends on the value in a sentence: articles, elision and number."""

import pytest

from cribengine.rules.cards import from_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.play import check_fits
from cribengine.site.translating.loading import load_language
from cribengine.teaching.coaching.amounts import about
from cribengine.teaching.speech.spoken import number_word


@pytest.fixture(scope="module")
def french(tmp_path_factory):
    return load_language("fr", tmp_path_factory.mktemp("club"))


def test_a_cards_article_suits_the_card(french):
    with french.spoken():
        labels = [card.definite_label for card in from_codes("AH 5H JH QH KH")]
        with pytest.raises(CribbageError, match="Avec la dame de pique,"):
            check_fits(from_codes("QS")[0], from_codes("KH KD 5C"))
    assert labels == ["l’A♥", "le 5♥", "le J♥", "la Q♥", "le K♥"]


def test_numbers_agree(french):
    with french.spoken():
        said = [about(1.5), about(2.5), number_word(21), number_word(22)]
    assert said == ["environ 1,5 point", "environ 2,5 points", "vingt et un", "vingt-deux"]
