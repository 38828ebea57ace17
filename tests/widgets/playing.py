"""Play the game widget by tapping whatever moves it on, as a browser test would."""

import json
import random

from cribengine.widgets.game.sitting import Sitting
from tests.widgets.driving import Example


class Player(Example):
    def __init__(self, *, stored=None, house=None, **query):
        extra = {"house": house} if house else {}
        super().__init__(
            "game", query={k: str(v) for k, v in query.items()}, stored=stored, **extra
        )
        self.random = random.Random(0)

    @property
    def stage(self):
        found = self.find("data-stage")
        return found[0]["data-stage"] if found else None

    @property
    def sitting(self):
        return Sitting.from_json(json.loads(self.stored["game"]))

    @property
    def scores(self):
        return [int(tag["data-score"]) for tag in self.find("data-score")]

    @property
    def face_up(self):
        return [tag["data-card"] for tag in self.find("data-card")]

    def move(self):
        if self.find("data-then"):
            self.do(self.find("data-then")[0]["data-then"])
        else:
            self.tap(self.random.choice(self.find("data-move")))
        assert not self.refused, self.said
        return self

    def until(self, wanted):
        """Move on until a stage is reached, or a condition holds."""
        reached = wanted if callable(wanted) else lambda: self.stage == wanted
        for _ in range(5000):
            if reached():
                return self
            self.move()
        raise AssertionError(f"never reached {wanted}")
