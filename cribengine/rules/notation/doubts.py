"""Small numbers in a typed play that may be the next card, or may speak of the last one.

In "4 6 5 run 3" the 3 is likelier the points, and in "4 6 5, 3 for the run" likelier a card. Only a
number that is true of the last card is in doubt.
"""

from cribengine.rules.cards import Cards
from cribengine.rules.notation.remarks import Remark, remark_of
from cribengine.rules.notation.vocabulary import NUMBERS
from cribengine.rules.notation.words import Tokens, near, spans
from cribengine.rules.play import GO_POINTS, LIMIT, score_play
from cribengine.rules.report import Report
from cribengine.rules.show import FIFTEEN


def said_of_last_card(read: Tokens, at: int, report: Report) -> bool | None:
    """Whether the number at a place is likelier a remark than a card. None if it must be a card."""
    token = read[at]
    if not report.turns or not (token.text.isdecimal() or token.word in NUMBERS):
        return None
    if near(read, at + 1).kind in ("suit", "of"):
        return None
    counts = list(report.counts())
    if token.number == counts[-1] and _is_tied_to_a_card(read, at):
        return True
    if token.number == GO_POINTS and _follows(read, at, "(go|gopoint|end) (comma? and)?"):
        return near(read, at + 1).kind not in ("remark", "go") and not _writes_aces_as_ones(
            read, at
        )
    scored = score_play(_pile(report, counts))
    if token.number not in (scored.total, *(each.points for each in scored.combinations)):
        return None
    if _follows(read, at, "remark (and|plus)?") and _leaves_unsaid(
        read, at, counts[-1], scored.total
    ):
        return True
    return read[at - 1].kind == "open" if _gives_a_reason(read, at, counts[-1]) else None


def _pile(report: Report, counts: list[int]) -> Cards:
    """The cards of the count that is under way."""
    fresh = [at for at, card in enumerate(report.cards) if counts[at] == card.value]
    return report.cards[max(fresh, default=0) :]


def _follows(read: Tokens, at: int, pattern: str) -> bool:
    return any(spans(read[:at], f"{pattern} $"))


def _writes_aces_as_ones(read: Tokens, at: int) -> bool:
    return any(start != at and read[start].text == "1" for start, _ in spans(read, "(?<!go) card"))


def _is_tied_to_a_card(read: Tokens, at: int) -> bool:
    """As in 4/7, or 4 "seven". Marks that only part the cards of a list tie nothing."""
    mark = read[at - 1]
    if near(read, at - 2).kind != "card" or mark.text == near(read, at - 3).text:
        return False
    if mark.text in '"“':
        return not mark.tight
    habit = sum(token.text == mark.text for token in read) > 1
    return mark.text in "/:" and mark.tight and habit and near(read, at + 1).text != mark.text


def _leaves_unsaid(read: Tokens, at: int, count: int, total: int) -> bool:
    """Whether the remarks since the card name a score, but leave room for this number in it."""
    card = max(place for place in range(at) if read[place].kind == "card")
    remarks = [remark_of(token) for token in read[card:at] if token.kind == "remark"]
    said = sum(_points_in(remark, count) for remark in remarks)
    if near(read, at + 1).kind == "remark" and remark_of(read[at + 1]).points is not None:
        return False
    # "pair 2" gives the points. "for a pair and 2" goes on to a card.
    begun = said or remarks[-1].either or (remarks[-1].kind and read[at - 1].kind == "remark")
    return bool(begun) and said + read[at].number <= total


def _points_in(remark: Remark, count: int) -> int:
    if remark.either == count:
        return 2 * (count in (FIFTEEN, LIMIT))
    return remark.points or remark.either or remark.size * (remark.kind == "run")


def _gives_a_reason(read: Tokens, at: int, count: int) -> bool:
    """Whether what follows says what points were for: "for the run", "for 31"."""
    if not near(read, at + 1).word.startswith("for"):
        return False
    reason = next((t for t in read[at + 1 : at + 4] if t.kind == "remark"), None)
    said = remark_of(reason) if reason else None
    return bool(said and (said.kind or (said.either == count and count in (FIFTEEN, LIMIT))))
