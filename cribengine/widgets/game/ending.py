"""A finished game summed up: how it ended, its best hand, and where the points came from."""

from dataclasses import dataclass

from cribengine.messages import Message, pgettext
from cribengine.rules.cards import Cards
from cribengine.rules.match import skunk_level
from cribengine.rules.moves import Event
from cribengine.teaching.narration.commentary import is_show
from cribengine.widgets.game.scene import Scene

_HANDS, _CRIBS, _MUGGINS = Message("Hands"), Message("Cribs"), Message("Muggins")
_PEGGING = Message("Pegging")  # with his heels, and the three for last
_SOURCES = {"hand": _HANDS, "crib": _CRIBS, "muggins": _MUGGINS, "over-claim": _MUGGINS}
# By the skunk. A result alone says nothing of luck or of skill, so neither do these.
_ON_WINNING = Message("Congratulations."), Message("And it’s a skunk!"), Message("A double skunk!")
_ON_LOSING = (
    Message("Thanks for the game."),
    Message("Skunked! It happens to us all."),
    Message("Double skunked! It happens to us all."),
)


@dataclass(frozen=True)
class Ending:
    """Worked out from the events of the whole game, all of which were face up."""

    scene: Scene

    @property
    def won(self) -> bool:
        """Whether anyone at this device is on the winning side."""
        table = self.scene.table
        return any(table.rules.side(seat) == table.winner for seat in self.scene.people)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats of the winning side."""
        table = self.scene.table
        return table.rules.seats_of(table.winner or 0)

    @property
    def skunk(self) -> int:
        """1 for a skunk and 2 for a double, given or suffered by the people at this device."""
        table = self.scene.table
        own = [table.scores[table.rules.side(seat)] for seat in self.scene.people]
        return skunk_level(table.rules, min(table.scores if self.won else own))

    @property
    def remark(self) -> str:
        return (_ON_WINNING if self.won else _ON_LOSING)[self.skunk]()

    @property
    def last_cards(self) -> Cards:
        """The cards that ended it: a hand, a count of the play, or a jack turned up."""
        felt, starter = self.scene.felt, self.scene.table.starter
        if felt.shown:
            return felt.shown.cards
        return tuple(laid.card for laid in felt.pile) or ((starter,) if starter else ())

    @property
    def best(self) -> Event | None:
        """The highest hand or crib that was shown; of equals, a person's.

        Where points harm, it is nothing to be proud of.
        """
        if self.scene.table.rules.avoids_points:
            return None
        shown, people = filter(is_show, self.scene.history), self.scene.people
        return max(shown, key=lambda it: (it.score.total, it.seat in people), default=None)

    def did_best(self, points: list[int], side: int) -> bool:
        """Whether a side had the better of one source of points."""
        merits = [self.scene.table.rules.sign * each for each in points]
        return merits[side] == max(merits) > min(merits)

    @property
    def sources(self) -> dict[str, list[int]]:
        """Each side's points by where they came from. They add up to its score."""
        rules, scores = self.scene.table.rules, self.scene.table.scores
        points = {source: [0] * rules.sides for source in (_PEGGING, _HANDS, _CRIBS)}
        source = _PEGGING
        for event in self.scene.history:
            if event.kind != "claim":  # a claim pegs for whatever came just before it
                source = _SOURCES.get(event.kind, _PEGGING)
            if event.pegged:
                points.setdefault(source, [0] * rules.sides)[rules.side(event.seat)] += event.pegged
        start = [
            score - sum(row[side] for row in points.values()) for side, score in enumerate(scores)
        ]
        named = {source(): row for source, row in points.items()}
        if any(start):
            return {pgettext("points", "Start"): start} | named
        return named
