"""The lines of the scoring chart. Each is an example, and its points are the engine's."""

from typing import NamedTuple

from cribengine.messages import gettext
from cribengine.rules.cards import Cards, from_codes
from cribengine.rules.game import score_starter
from cribengine.rules.play import GO_POINTS, score_play
from cribengine.rules.score import Score
from cribengine.rules.show import find_combinations, score_hand
from cribengine.site.content.card_figures import drawn
from cribengine.teaching.speech.spoken import spoken_count


class Line(NamedTuple):
    """Something that scores, a word more about it, cards that show it, and the points."""

    name: str
    remark: str
    cards: str  # as HTML
    points: int


def _drawn(cards: Cards, starter: Cards = ()) -> str:
    return drawn(cards) + (f" + {drawn(starter)}" if starter else "")


def _only(score: Score, kinds: str) -> int:
    return sum(found.points for found in score.combinations if found.kind in kinds.split())


def _played(name: str, remark: str, codes: str, kinds: str) -> Line:
    cards = from_codes(codes)
    return Line(name, remark, _drawn(cards), _only(score_play(cards), kinds))


def _shown(name: str, remark: str, codes: str, kinds: str, starter: str = "") -> Line:
    cards, turned = from_codes(codes), from_codes(starter)
    score = Score(*find_combinations(cards, turned[0] if turned else None))
    return Line(name, remark, _drawn(cards, turned), _only(score, kinds))


def chart() -> dict[str, object]:
    """Each of the chart's tables, and one hand counted aloud."""
    jack = from_codes("JD")
    *hand, starter = from_codes("4H 5C 6D JS 6S")
    return {
        "cut": [
            Line(
                gettext("His heels"),
                gettext("a jack turned up, to the dealer"),
                _drawn(jack),
                score_starter(jack[0]).total,
            ),
        ],
        "play": [
            _played(gettext("Fifteen"), gettext("the count is 15"), "7C 8H", "fifteen"),
            _played(gettext("Thirty-one"), gettext("the count is 31"), "KS 9D 8C 4H", "thirty-one"),
            _played(gettext("Pair"), gettext("one after the other"), "4S 4D", "pair"),
            _played(gettext("Three of a kind"), "", "4S 4D 4C", "pair"),
            _played(gettext("Four of a kind"), "", "4S 4D 4C 4H", "pair"),
            _played(gettext("Run of three"), gettext("in any order"), "3H 5S 4D", "run"),
            _played(gettext("Run of four"), gettext("and so on, 1 a card"), "3H 5S 4D 2C", "run"),
            Line(gettext("Go, or last card"), gettext("unless it made 31"), "", GO_POINTS),
        ],
        "show": [
            _shown(gettext("Each fifteen"), gettext("any number of cards"), "2C 3H KS", "fifteen"),
            _shown(gettext("Each run"), gettext("1 a card; ace is low"), "9D TS JH", "run"),
            _shown(gettext("Each pair"), "", "QH QC", "pair"),
            _shown(gettext("Three of a kind"), "", "7S 7D 7C", "pair"),
            _shown(gettext("Four of a kind"), "", "7S 7D 7C 7H", "pair"),
            _shown(gettext("Flush in hand"), gettext("never in the crib"), "2H 6H 8H QH", "flush"),
            _shown(gettext("Flush of five"), gettext("hand or crib"), "2H 6H 8H QH", "flush", "4H"),
            _shown(gettext("His nobs"), gettext("jack of starter’s suit"), "JC", "nobs", "8C"),
        ],
        "shortcuts": [
            _shown(gettext("Double run"), "", "JC QH QS KD", "run pair"),
            _shown(gettext("Double run of four"), "", "TC JH JS QD KC", "run pair"),
            _shown(gettext("Triple run"), "", "JC QH QS QD KC", "run pair"),
            _shown(gettext("Double double run"), "", "JC QH QS KD KC", "run pair"),
        ],
        "hand": _drawn(tuple(hand), (starter,)),
        "spoken": spoken_count(score_hand(hand, starter)),
    }


def pocket_card() -> dict[str, list[list[str]]]:
    """The chart in few words, for the quick start's end: each line's name, remark and points."""
    heels = score_starter(from_codes("JD")[0]).total
    play = [
        _played(gettext("Fifteen"), "", "7C 8H", "fifteen"),
        _played(gettext("Thirty-one"), "", "KS 9D 8C 4H", "thirty-one"),
        _played(gettext("Pair"), "", "4S 4D", "pair"),
        _played(gettext("Three alike"), "", "4S 4D 4C", "pair"),
        _played(gettext("Four alike"), "", "4S 4D 4C 4H", "pair"),
        _played(gettext("Run of three"), gettext("1 a card"), "3H 5S 4D", "run"),
        Line(gettext("Go, or last card"), "", "", GO_POINTS),
        Line(gettext("His heels"), gettext("dealer turns a jack"), "", heels),
    ]
    show = [
        _shown(gettext("Each fifteen"), "", "2C 3H KS", "fifteen"),
        _shown(gettext("Each pair"), "", "QH QC", "pair"),
        _shown(gettext("Run of three"), gettext("1 a card"), "9D TS JH", "run"),
        _shown(gettext("Flush"), gettext("not in the crib"), "2H 6H 8H QH", "flush"),
        _shown(gettext("Flush with starter"), "", "2H 6H 8H QH", "flush", "4H"),
        _shown(gettext("His nobs"), gettext("jack of starter’s suit"), "JC", "nobs", "8C"),
    ]
    return {
        heading: [[line.name, line.remark, str(line.points)] for line in lines]
        for heading, lines in ((gettext("The play"), play), (gettext("The show"), show))
    }
