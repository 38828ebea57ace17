"""The deal and the crib: six cards, two thrown, and who gets the good of them."""

from dataclasses import dataclass, field
from typing import ClassVar

from cribengine.messages import Message, gettext
from cribengine.rules.cards import Cards, without
from cribengine.rules.deck import shuffled
from cribengine.rules.errors import CribbageError
from cribengine.rules.figures import plain
from cribengine.rules.game import Game
from cribengine.rules.moves import Deal, Discard
from cribengine.rules.ruleset import CRIB_SIZE, STANDARD
from cribengine.rules.score import Score
from cribengine.rules.show import find_combinations, score_hand
from cribengine.strategy import beginner
from cribengine.strategy.cribs import crib_table
from cribengine.teaching.speech.spoken import points_text, spoken_count
from cribengine.widgets.cards.choosing import choose
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import a_flag, action, number
from cribengine.widgets.core.options import Options, with_suits

DEALT, THROWN = STANDARD.dealt, STANDARD.thrown
YOU, THEM = 0, 1
CHOOSING, THROWN_IN, TURNED_UP = range(3)
# Each by whether the crib is yours.
_CHOOSE = {
    True: Message("Tap two cards to give to your own crib."),
    False: Message("Tap two cards to give to your opponent’s crib."),
}
_CHOOSE_ANOTHER = {
    True: Message("Tap one more card to give to your own crib."),
    False: Message("Tap one more card to give to your opponent’s crib."),
}
_AVERAGE = {
    True: Message("With these two in it, the crib averages %(mean)s points, for you."),
    False: Message("With these two in it, the crib averages %(mean)s points, for your opponent."),
}
_FACE_DOWN = {
    True: Message(
        "Your opponent has thrown two as well. The crib stays face down until both hands have "
        "been counted, and then it scores for you."
    ),
    False: Message(
        "Your opponent has thrown two as well. The crib stays face down until both hands have "
        "been counted, and then it scores for your opponent."
    ),
}
_WORTH = {
    True: Message("The crib is worth %(points)s to you: “%(count)s”."),
    False: Message("The crib is worth %(points)s to your opponent: “%(count)s”."),
}
_WORTH_NOTHING = {
    True: Message("The crib is worth no points to you."),
    False: Message("The crib is worth no points to your opponent."),
}


@dataclass
class Dealing(Editable):
    """Six cards to choose from, what each choice keeps and gives away, and the crib turned up.

    `expect:` is the points that the four cards kept are sure of; it needs `throw`.
    """

    OPTIONS: ClassVar = {
        "cards": "Your six cards.",
        "dealer": "`false` to make it your opponent’s crib.",
        "throw": "Two of the six, to start with them chosen.",
    }

    CRIB_SIZE: ClassVar = CRIB_SIZE

    dealer: bool = True
    chosen: list[int] = field(default_factory=list)
    stage: int = CHOOSING
    shuffle: int = 0  # fixes the cards that the reader cannot see

    def setup(self, options: Options) -> None:
        self.dealer = options.flag("dealer", True)
        written = options.cards("cards", "2C 5D 7H 8S 9C KD", DEALT)
        self.set_cards(with_suits(written))
        for card in options.cards("throw", "", THROWN) if "throw" in options else ():
            places = [
                place
                for place, held in enumerate(self.cards)
                if card.rank == held.rank and card.suit in ("", held.suit)
                if place not in self.chosen
            ]
            if not places:
                raise CribbageError(f"throw: the {card.name} is not in the hand.", key="throw")
            self.chosen.append(places[0])

    def result(self) -> int:
        if not self.ready:
            raise CribbageError("Say which two cards go to the crib, with throw:.", key="expect")
        return self.sure

    def changed(self) -> None:
        self.stage = CHOOSING

    @property
    def ready(self) -> bool:
        """Whether two cards are chosen."""
        return len(self.chosen) == THROWN

    @property
    def choosing(self) -> bool:
        return self.stage == CHOOSING

    @property
    def turned_up(self) -> bool:
        return self.stage == TURNED_UP

    @property
    def their_cards(self) -> int:
        """How many the opponent holds."""
        return DEALT if self.choosing else DEALT - THROWN

    @property
    def thrown(self) -> Cards:
        return tuple(self.cards[place] for place in self.chosen)

    @property
    def sure(self) -> int:
        """What the cards kept are worth before the starter."""
        return sum(found.points for found in find_combinations(without(self.cards, self.thrown)))

    @property
    def crib_mean(self) -> float:
        """The average crib with the cards thrown in it."""
        low, high = sorted(card.rank for card in self.thrown)
        return crib_table(self.dealer)[low, high]

    @property
    def richness(self) -> int:
        """How far that is, in a hundred, from the poorest that any two give to the richest."""
        poorest, *_, richest = sorted(crib_table(self.dealer).values())
        return round(100 * (self.crib_mean - poorest) / (richest - poorest))

    @property
    def crib(self) -> Cards:
        """Both players' discards, and then the starter."""
        deck = without(shuffled(self.shuffle), self.cards)
        game = Game.new(STANDARD, YOU if self.dealer else THEM)
        game, _ = game.apply(Deal((self.cards, deck[:DEALT])))
        game, _ = game.apply(Discard(YOU, self.thrown))
        game, _ = game.apply(Discard(THEM, beginner.discard(game.view(THEM))))
        return (*game.crib, deck[DEALT])

    @property
    def crib_score(self) -> Score:
        *crib, starter = self.crib
        return score_hand(crib, starter, crib=True)

    @property
    def story(self) -> str:
        """Where things stand, and what to do."""
        if self.turned_up:
            score = self.crib_score
            worth = (_WORTH if score.total else _WORTH_NOTHING)[self.dealer]
            return worth(points=points_text(score.total), count=spoken_count(score))
        if self.stage == THROWN_IN:
            return _FACE_DOWN[self.dealer]()
        if self.ready:
            kept = gettext("You keep %(points)s for certain.", points=points_text(self.sure))
            average = _AVERAGE[self.dealer](mean=plain(self.crib_mean, 1))
            return f"{kept} {average}"
        return (_CHOOSE_ANOTHER if self.chosen else _CHOOSE)[self.dealer]()

    def announcement(self) -> str:
        return super().announcement() or self.story

    @action(number(0, DEALT - 1))
    def on_choose(self, place: int) -> None:
        """Choose a card for the crib, or take it back."""
        self.chosen = choose(self.chosen, place, THROWN)
        self.stage = CHOOSING

    @action()
    def on_next(self) -> None:
        """Throw the two cards; then turn the crib up."""
        if not self.ready:
            raise CribbageError(gettext("Choose two cards for the crib first."))
        self.stop_changing()
        self.stage = min(self.stage + 1, TURNED_UP)

    @action()
    def on_back(self) -> None:
        """Take the two cards back."""
        self.stage = CHOOSING

    @action()
    def on_change(self) -> None:
        super().on_change()
        self.on_back()

    @action(a_flag)
    def on_dealer(self, dealer: bool) -> None:
        """Give the deal, and so the crib, to one player or the other."""
        self.dealer = dealer

    @action()
    def on_deal(self) -> None:
        self.chosen, self.shuffle = [], self.page.seed
        self.set_cards(tuple(sorted(shuffled(self.page.seed)[:DEALT])))
