"""What the coach hands back, and the wording that all its remarks share."""

from typing import Literal, NamedTuple

from cribengine.rules.cards import Cards, labels
from cribengine.rules.view import View
from cribengine.teaching.coaching.amounts import about

LONGEST = 190  # characters that fit the coach's line on a phone
SAME = 0.05  # points: closer than this, the analysis cannot tell two choices apart
COSTLY_DISCARD, COSTLY_PLAY = 0.75, 0.45  # leading a 5 costs about half a point
SAME_CHANCE, COSTLY_CHANCE = 0.002, 0.02


class Advice(NamedTuple):
    """The cards to throw or lay, and why."""

    cards: Cards
    text: str


class Verdict(NamedTuple):
    """What the coach makes of a choice."""

    grade: Literal["best", "fine", "costly"]
    cost: float  # mean points given up; near the finish a costly choice may give up none
    reason: str
    better: Cards = ()  # empty unless the choice is costly
    instead: str = ""  # a sentence that names those cards, if the reason does not

    @property
    def text(self) -> str:
        """All that the coach has to say."""
        return f"{self.reason} {self.instead}".strip()


class Fault(NamedTuple):
    """Why a choice falls short, and what to do instead if that is not yet said."""

    why: str
    instead: str = ""


def is_discard(view: View) -> bool:
    return len(view.hand) == view.rules.dealt


def costly_points(view: View) -> float:
    """The loss from which a choice is corrected."""
    return COSTLY_DISCARD if is_discard(view) else COSTLY_PLAY


def needs(view: View) -> tuple[int, int]:
    """The points that I need, and that they do, in a game for two."""
    return view.rules.target - view.scores[view.seat], view.rules.target - view.scores[
        1 - view.seat
    ]


def order(view: View, cards: Cards) -> str:
    """Throw 9♣ K♦. Lead the 4♥."""
    return _doing(view, cards, "Throw {}.", "Lead {}.", "Play {}.")


def naming(view: View, cards: Cards) -> str:
    """Throwing 9♣ K♦; Leading the 4♥."""
    return _doing(view, cards, "Throwing {}", "Leading {}", "Playing {}")


def _doing(view: View, cards: Cards, throw: str, lead: str, play: str) -> str:
    words = throw if is_discard(view) else play if view.pile else lead
    return words.format(f"the {labels(cards)}" if len(cards) == 1 else labels(cards))


def praised(cost: float, *merits: str) -> Verdict:
    """The verdict on a choice that costs little or nothing."""
    if cost < SAME:
        return Verdict("best", 0.0, fitted("The best choice.", *merits))
    close = "very close to the best" if cost < COSTLY_PLAY else "within a point of the best"
    return Verdict("fine", cost, fitted(f"Good: {close}.", *merits))


def corrected(cost: float, opening: str, fault: Fault, better: Cards) -> Verdict:
    """The verdict on a costly choice. There is always room to say what is better."""
    room = LONGEST - len(fault.instead) - 1
    return Verdict("costly", cost, fitted(opening, fault.why, room=room), better, fault.instead)


def costs(view: View, cards: Cards, cost: float) -> str:
    return f"{naming(view, cards)} costs {about(cost)}."


def plays_the_board(paid: float, gained: float) -> bool:
    """Whether the scores explain a choice: it `paid` points and `gained` chance of winning."""
    return gained >= COSTLY_CHANCE or (paid >= SAME and gained > 0)


def fitted(*sentences: str, room: int = LONGEST) -> str:
    """The sentences, less any that would overflow the line."""
    text = ""
    for sentence in filter(None, sentences):
        if len(longer := f"{text} {sentence}".strip()) <= room:
            text = longer
    return text
