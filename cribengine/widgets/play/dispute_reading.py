"""A play as someone at a real table reports it: the cards in order, and perhaps the gos."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cribengine.rules.cards import DECK, Card, Cards, check_one_deck, count_of
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import read_cards
from cribengine.rules.notation.words import LONGEST_TEXT, tokens
from cribengine.rules.play import playable
from cribengine.widgets.play.dispute_seating import seat_play
from cribengine.widgets.play.pegging_script import HAND, Laid, play_out, read_script

MOST_CARDS = 4 * HAND


class Report(NamedTuple):
    """The cards, and how many had been laid at each go."""

    cards: Cards = ()
    gos: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join(
            f"{card}{' go' * self.gos.count(laid)}".replace("T", "10")
            for laid, card in enumerate(self.cards, 1)
        )

    def counts(self) -> Iterator[Cards]:
        """The cards of each count. Whoever can play must, so only one that will not fit ends it."""
        pile: Cards = ()
        for card in self.cards:
            if not playable([card], pile):
                yield pile
                pile = ()
            pile = (*pile, card)
        if pile:
            yield pile


def read_report(text: str) -> Report:
    """Read "K Q 7 go 2", however it is punctuated."""
    if len(text) > LONGEST_TEXT:
        raise CribbageError(f"That is too long to be a play: the limit is {LONGEST_TEXT} letters.")
    # In a hand, bars and brackets set the starter apart. Here they must not reorder anything.
    plain = re.sub(r"[|/\\()\[\]{}<>→]", " ", text)
    cards: list[Card] = []
    marks = []
    for part in re.split(r"(?i)(?:says? +|said +)?(?:go(?!t)|pass(?:es|ed)?)", plain):
        kinds = {token.kind for token in tokens(part)}
        if "starter" in kinds:
            raise CribbageError("Leave out the starter: it takes no part in the play.")
        if kinds & {"card", "number", "plural", "unknown"}:
            cards += read_cards(part)
        marks.append(len(cards))
    if len(cards) > MOST_CARDS:
        raise CribbageError(f"That is {len(cards)} cards, and four players hold {MOST_CARDS}.")
    if 0 in marks[:-1]:
        raise CribbageError("Start with a card: nobody can say go at a count of 0.")
    check_one_deck(cards)
    return Report(tuple(cards), tuple(marks[:-1]))


def score_report(report: Report, players: int) -> list[Laid]:
    """Who laid each card, and what it earned. A play that breaks the rules is refused."""
    _check_gos(report)
    if players == 2 and report.cards:
        return play_out(*read_script(str(report))).laid
    return seat_play(report.cards, report.gos, players)


def _check_gos(report: Report) -> None:
    done = 0
    for pile in report.counts():
        for size in range(1, len(pile) + 1):
            if done + size in report.gos and playable(DECK, pile[:size]) == DECK:
                raise CribbageError(
                    f"Nobody can say go at {count_of(pile[:size])}: any card would fit. "
                    "A player who has run out of cards says nothing."
                )
        done += len(pile)
        if held_back := playable(report.cards[done:], pile):
            raise CribbageError(
                f"The {held_back[0].name} would have fitted at {count_of(pile)}, so it had to be "
                "laid before that count ended. Holding a card back is a renege."
            )
