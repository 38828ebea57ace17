"""The addresses at which decisions open."""

from cribengine.rules.cards import Cards, to_codes
from cribengine.rules.position import report_of
from cribengine.rules.report import Report
from cribengine.rules.view import View
from cribengine.teaching.coaching.advice import is_discard, needs


def address_of(view: View, target: int) -> str:
    """On a site that plays to `target`. The scores are moved to leave the same holes to go."""
    mine, theirs = (target - need for need in needs(view))
    scores = f"&scores={mine}-{theirs}" * (min(mine, theirs) >= 0)
    if is_discard(view):
        return f"discard/{_query(view, cards=to_codes(view.hand))}{scores}"
    return f"what-to-play/{play_query(view, view.hand, report_of(view))}{scores}"


def play_query(view: View, hand: Cards, report: Report) -> str:
    """The ending for a position of the play, but for its scores."""
    known = {"starter": str(view.starter or ""), "discards": to_codes(view.discards)}
    return _query(view, hand=to_codes(hand), played=str(report), **known)


def _query(view: View, **texts: str) -> str:
    """The texts are the engine's own, so only their spaces need changing."""
    texts["dealer"] = str(int(view.own_crib))
    return "?" + "&".join(f"{k}={text.replace(' ', '+')}" for k, text in texts.items() if text)
