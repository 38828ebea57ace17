"""Cutting for the deal, turning the starter, and the moments that only need a look."""

from dataclasses import dataclass, replace

from cribengine.rules.cards import JACK, Card, Cards, from_codes
from cribengine.rules.deck import low_cut
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.moves import Cut
from cribengine.teaching.course.question import (
    YOU,
    Board,
    Feedback,
    Group,
    Question,
    Remark,
    Scene,
    Script,
    Step,
    right,
    wrong,
)


@dataclass
class Look(Question):
    """Nothing to get wrong: the table waits until the learner has seen it."""

    MODE = "choice"
    table: Scene
    words: str
    button: str

    @property
    def prompt(self) -> str:
        return self.words

    def scene(self, answer: str | None = None) -> Scene:
        return self.table

    def buttons(self) -> dict[str, str]:
        return {"on": self.button}

    def grade(self, answer: str) -> Feedback:
        return right("")


@dataclass
class LowCut(Question):
    """Which of the cards cut wins the deal."""

    MODE = "card"
    cards: Cards

    @property
    def prompt(self) -> str:
        return "Tap the card that wins the deal."

    def scene(self, answer: str | None = None) -> Scene:
        return Scene([[Group("The cards cut", self.cards, live=True)]])

    def grade(self, answer: str) -> Feedback:
        (card,) = cards = from_codes(answer)
        if self.cards.index(card) == low_cut(self.cards):
            return right(f"{card.label} is the lowest, so whoever cut it deals.", cards)
        return wrong(f"The lowest card deals, and there is one lower than {card.label}.", cards)

    def hints(self) -> list[Remark]:
        return [Remark("The lowest card wins."), Remark("From the lowest: A, 2 to 10, J, Q, K.")]


@dataclass
class Heels(Question):
    """What the dealer scores for the card just turned."""

    MODE = "number"
    HIGHEST = 4
    game: Game
    starter: Card

    @property
    def prompt(self) -> str:
        who = "you, the dealer," if self.game.dealer == YOU else "the dealer"
        return f"How many points does that give {who} at once?"

    def scene(self, answer: str | None = None) -> Scene:
        after = Board.of(self.game.apply(Cut(self.starter))[0])
        groups = [Group("Deck", (), backs=1), Group("Starter", (self.starter,))]
        return Scene([groups], after if answer and self.board else self.board)

    def grade(self, answer: str) -> Feedback:
        after, (event,) = self.game.apply(Cut(self.starter))
        worth = 0 if event.stuck else event.score.total
        if event.stuck:
            text = "By the house rule, his heels cannot be scored from the last hole."
        elif self.starter.rank == JACK:
            text = f"A jack turned as the starter is his heels: {worth} to the dealer."
        else:
            text = f"Only a jack scores for being turned, and this is {self.starter.label}."
        if int(answer) != worth:
            return wrong(text, (self.starter,))
        return right(text + " That wins the game." * (after.winner is not None))

    def hints(self) -> list[Remark]:
        return [
            Remark("Only one rank of card scores just for being turned."),
            Remark("Is it a jack?", (self.starter,)),
        ]


def cut(step: Step) -> Script:
    if low_cut(step.cards()) is None:
        raise CribbageError("this step has no solution: the lowest cards tie.", key="cards")
    yield LowCut(step.cards())


def turning(game: Game, starter: Card, board: Board | None) -> Script:
    """Turn the card, then say what it scores."""
    deck = Scene([[Group("Deck", (), backs=1)]], board)
    who = "They cut the deck for you." if game.dealer == YOU else "Cut the deck for them."
    button = "Turn the starter" if game.dealer == YOU else "Cut the deck"
    yield Look(deck, who, button, flows=True)
    yield Heels(game, starter, board=board)


def turn(step: Step) -> Script:
    yield from turning(replace(step.game(), phase="cut"), step.cards()[0], step.board)
