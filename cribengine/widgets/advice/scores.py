"""The two scores that a reader may add to a question, to have the chance of winning."""

import re
from dataclasses import dataclass, field

from cribengine.rules.errors import CribbageError, quoted
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import action, reads
from cribengine.widgets.core.options import whole_number


@dataclass
class WithScores(Editable):
    """The boxes `mine` and `theirs`, and the address's `&scores=`. Draw it with `parts.html`."""

    scores: list[int] = field(default_factory=list)  # mine, theirs; or none

    @property
    def scores_query(self) -> str:
        return f"&scores={self.scores[0]}-{self.scores[1]}" if self.scores else ""

    def take_scores(self) -> None:
        """Fill the boxes from the address."""
        text = self.page.query.get("scores", "").strip()
        mine, theirs, *_ = *re.split(r"[-–,: ]+", text, maxsplit=1), ""
        self.enter({"mine": mine, "theirs": theirs})

    @action()
    def on_no_scores(self) -> None:
        """Rank by points again."""
        self.enter({"mine": "", "theirs": ""})

    @reads("mine", "theirs")
    def read_scores(self, *texts: str) -> None:
        """Rank by the chance of winning from both scores, or by points with neither."""
        self.scores = []
        self.changed()
        given, last = [text for text in texts if text.strip()], self.page.house.target - 1
        if len(given) == 1:
            raise CribbageError(f"Give both scores, or neither: {quoted(given[0])} is only one.")
        try:
            self.scores = [whole_number(text, 0, last) for text in given]
        except CribbageError:
            raise CribbageError(f"Each score should be a whole number from 0 to {last}.") from None
        self.changed()
