"""Your own disputed play, typed or tapped in, and scored card by card."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import ClassVar

from cribengine.rules.cards import Card
from cribengine.rules.errors import CribbageError
from cribengine.rules.play import GO_POINTS, LIMIT
from cribengine.rules.ruleset import Rules
from cribengine.teaching.near_misses import Note
from cribengine.teaching.play_reasons import play_near_misses, reason
from cribengine.teaching.spoken import listed, name_of, number_word, points_text
from cribengine.widgets.core.actions import (
    a_rank,
    action,
    number,
    reads,
)
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.play.dispute_reading import Report, read_report, score_report
from cribengine.widgets.play.pegging_script import HAND, Laid


@dataclass
class Dispute(Widget):
    """A box for the reader's own play, scored card by card with the reasons.

    `expect:` lists the points of each card, with any go or last card that it earns.
    """

    OPTIONS: ClassVar = {
        "cards": "The play to start with: cards in order, with `go` where it was said. "
        "The address's `?play=` and `&players=` replace it.",
        "players": "2, 3 or 4. It rises by itself if there are more cards than they could hold.",
    }
    QUERY = ("play",)
    PLACES = ("first", "second", "third", "fourth")

    play: str = ""  # as it was read
    players: int = 2

    def setup(self, options: Options) -> None:
        self.players = options.number("players", 2, 2, 4)
        text = options.text("cards")
        with options.reading("cards"):
            self.take(read_report(text))

    def result(self) -> list[int]:
        return [laid.points for laid in self.laid]

    def take(self, report: Report) -> None:
        """Score a play, if it is one, for enough players to hold its cards."""
        players = max(self.players, ceil(len(report.cards) / HAND))
        self.laid = score_report(report, players)
        self.players = players
        self.report = report
        self.play = str(report)
        self.fill(play=self.play)

    @cached_property
    def report(self) -> Report:
        """The cards and gos as they were given."""
        return read_report(self.play)

    @cached_property
    def laid(self) -> list[Laid]:
        """What each card earned."""
        return score_report(self.report, self.players)

    reason = staticmethod(reason)

    def notes(self, index: int) -> list[Note]:
        """What a card looked as if it might score."""
        pile = self.laid[index].pile
        return play_near_misses(pile, self.laid[index - len(pile)].pile * (index >= len(pile)))

    @property
    def totals(self) -> str:
        """What each side pegs in all."""
        rules = Rules(players=self.players)
        first, second, *third = (
            sum(laid.points for laid in self.laid if rules.side(laid.seat) == side)
            for side in range(rules.sides)
        )
        if third:
            others = f"the second {second} and the third {third[0]}"
            return f"Of three players, the first pegs {first} in all, {others}."
        if self.players == 4:
            others = f"the second and fourth {second}"
            return f"The first and third players peg {first} in all, and {others}."
        return f"The first player pegs {first} in all, and the second {second}."

    @property
    def ending(self) -> str:
        """The point that the cards alone cannot settle: whether the count ended there."""
        last = self.laid[-1]
        kinds = {found.kind for found in last.earned}
        if "go" in kinds:
            return "The point for the go holds so long as nobody has another card that fits."
        if last.reached == LIMIT or "last-card" in kinds:
            return ""
        return f"If nobody could follow it, the last card pegs {GO_POINTS} more."

    @property
    def query(self) -> str:
        """The address's ending for this play."""
        more = f"&players={self.players}" * (self.players > 2)
        return f"?play={self.play.replace(' ', '+')}{more}"

    def announcement(self) -> str:
        if not self.laid:
            return "No cards yet."
        said = [
            f"{card.name}, count {laid.reached}: {points_text(laid.points)}"
            + f" for {listed(list(map(name_of, laid.earned)))}" * bool(laid.earned)
            for card, laid in zip(self.report.cards, self.laid, strict=True)
        ]
        return f"{'. '.join(said)}. {self.totals}"

    @action()
    def on_open(self) -> None:
        if "play" in self.page.query:
            self.players = {"3": 3, "4": 4}.get(self.page.query.get("players", ""), 2)
            self.enter({"play": self.page.query["play"]})

    @reads("play")
    def read(self, text: str) -> None:
        """Take a typed play. If it cannot be scored, no other play's points are left in view."""
        self.play, self.report, self.laid = "", Report(), []
        self.take(read_report(text))

    def show_address(self) -> None:
        """Keep the address a link to what is on the screen."""
        self.page.show_address(self.query if self.play else "")

    @action(str)
    def on_type(self, box: str) -> None:
        if not self.boxes["play"]:
            raise CribbageError("Type the cards in the order they were laid, like 3 5 4 2.")
        self.show_address()

    @action(a_rank, repeats="at-once")
    def on_rank(self, rank: int) -> None:
        """Add a card."""
        self.add(str(Card(rank)))

    @action(repeats="at-once")
    def on_go(self) -> None:
        """Add a go."""
        self.add("go")

    def add(self, word: str) -> None:
        """Add to what is in the box, which may have been typed since it was last scored."""
        self.take(read_report(f"{self.boxes['play']} {word}"))
        self.show_address()

    @action(repeats="at-once")
    def on_back(self) -> None:
        """Take off the last card or go."""
        self.enter({"play": " ".join(self.boxes["play"].split()[:-1])})
        self.show_address()

    @action(number(2, 4))
    def on_players(self, players: int) -> None:
        """Score the same cards for another number of players."""
        self.players = players
        if len(self.report.cards) > (most := self.players * HAND):
            who = number_word(self.players).capitalize()
            raise CribbageError(f"{who} players hold only {most} cards between them.")
        self.enter({"play": self.boxes["play"]})
        self.show_address()

    @action()
    def on_clear(self) -> None:
        """Start from no cards."""
        self.take(Report())
        self.show_address()

    @action()
    def on_share(self) -> None:
        """Share a link to this play."""
        self.page.share(self.query)
