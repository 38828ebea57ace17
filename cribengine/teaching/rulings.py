"""What to tell someone about a play that they reported, besides its points."""

from cribengine.rules.notation.plays import TypedPlay
from cribengine.rules.ruling import renege
from cribengine.teaching.spoken import points_text


def ruling_notes(play: TypedPlay) -> list[str]:
    """What was left out, what cannot be known, cards held back, and claims that fail."""
    ruling, notes = play.ruling, []
    laid = ruling.laid
    if play.starter:
        notes.append(f"The starter, the {play.starter.name}, takes no part in the play.")
    if start := ruling.report.start:
        notes.append(
            f"This starts at a count of {start}. A pair or a run with the cards before that "
            "cannot be known: add those cards to be sure."
        )
    notes += [renege(laid[place].card, count) for place, count in ruling.held_back]
    return notes + [
        f"“{claim.text}” does not hold: the {laid[claim.place].card.name} earns "
        f"{points_text(laid[claim.place].points)}."
        for claim in play.claims
        if not claim.holds
    ]
