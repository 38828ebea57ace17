"""The peg board, for people with cards and no board."""

from dataclasses import dataclass, field
from typing import ClassVar

from cribengine.rules.errors import CribbageError, quoted
from cribengine.rules.game import BEST_HAND
from cribengine.rules.match import SKUNK_NAMES, skunk_level
from cribengine.rules.record import check_name
from cribengine.rules.ruleset import TARGETS, Rules
from cribengine.teaching.near_misses import suits_could_add
from cribengine.teaching.spoken import listed
from cribengine.widgets.board.tally import MOST_TRACKS, Position, Tally, is_newer, read_tally
from cribengine.widgets.core.options import Options, whole_number
from cribengine.widgets.show.score import Scorer
from cribengine.widgets.show.show import Show

KEY = "board"


@dataclass
class Scoreboard(Scorer):
    """A peg board for real cards, kept on the device. It can count a hand and peg it."""

    OPTIONS: ClassVar = {}
    STORES = (KEY,)
    COLOURS = ("Red", "Blue", "Green")  # of the pegs

    view: str = "board"  # or "count", or "players"
    side: int = 0  # whom the keys peg for
    seen: list[object] = field(default_factory=list)  # the position this tab last showed

    def __post_init__(self) -> None:
        # Read afresh for every action, so that two tabs work on one board.
        self.tally = Tally(("",) * MOST_TRACKS, (Position.empty(2, self.page.house.target),))
        self.newer = False
        self.warning = ""
        if text := self.page.stored.get(KEY):
            self.load(text)
        self.side = min(self.side, len(self.now.scores) - 1)

    def load(self, text: str) -> None:
        """Take the stored board. One that cannot be read is never written over."""
        try:
            self.tally = read_tally(text)
        except CribbageError as error:
            self.newer = is_newer(text)
            if self.newer:
                self.warning = f"{error} Reload the page, or start a new game to put it aside."
            else:
                self.warning = "The saved board could not be read. It has been put aside."
                self.page.set_aside(KEY)

    def setup(self, options: Options) -> None:
        """The board always starts from what is stored."""

    def result(self) -> int:
        raise CribbageError("The peg board has nothing to expect.", key="expect")

    def state(self) -> dict[str, object]:
        return super().state() | {"seen": self.mark}

    @property
    def mark(self) -> list[object]:
        """Enough to tell that another tab has changed the board."""
        return [len(self.tally.positions), repr(self.now)]

    @property
    def now(self) -> Position:
        """Where the pegs stand."""
        return self.tally.positions[-1]

    @property
    def rules(self) -> Rules:
        """The house rules, with this board's players and target."""
        return self.now.game(self.page.house).rules

    @property
    def names(self) -> list[str]:
        """What each track's player is called: their colour, until they give a name."""
        return [
            self.tally.names[side] or self.COLOURS[side] for side in range(len(self.now.scores))
        ]

    @property
    def news(self) -> str:
        """What last happened."""
        now, names = self.now, self.names
        if now.winner is not None:
            skunk = SKUNK_NAMES[skunk_level(self.rules, min(now.scores))]
            return f"{names[now.winner]} wins{f' with a {skunk}' if skunk else ''}!"
        if now.side >= 0:
            move = f"{now.behind[now.side]} to {now.scores[now.side]}"
            return f"{names[now.side]} pegged {now.points}, from {move}."
        if any(now.scores):
            return f"{names[now.dealer]} deals, and has the crib."
        return "Tap a name, then the points."

    @property
    def standing(self) -> str:
        """The match points so far, once there are any."""
        points = self.now.match_points(self.page.house)
        return listed([f"{n} {p}" for n, p in zip(self.names, points, strict=True)]) * any(points)

    @property
    def suits_matter(self) -> bool:
        """Whether the hand being counted might hold a flush or nobs that its missing suits hide."""
        return bool(suits_could_add(self.cards[:-1], self.cards[-1], self.crib))

    def changed(self) -> None:
        Show.changed(self)  # unlike the scorer's, this hand stays out of the address

    def announcement(self) -> str:
        if self.view == "count":
            return super().announcement()
        pegging = f" Pegging for {self.names[self.side]}." * (self.now.winner is None)
        return self.warning or (self.news + pegging) * (self.view == "board")

    def keep(self, tally: Tally) -> None:
        """Store a change, and go back to the board."""
        if self.newer:
            raise CribbageError(self.warning)
        self.tally, self.view = tally, "board"
        self.side = min(self.side, len(self.now.scores) - 1)
        self.page.save(KEY, tally.write())

    def check_seen(self) -> None:
        """Pegs add up in any order, but nobody should undo or clear what they have not seen."""
        if self.seen != self.mark:
            raise CribbageError("The board was changed in another tab. Here it is as it stands.")

    def on_open(self, _: str) -> None:
        """The stored board has been read already."""
        if self.view == "board":
            self.side = max(self.now.side, 0)

    def on_side(self, side: str) -> None:
        """Choose whom the keys peg for."""
        self.side = whole_number(side, 0, len(self.now.scores) - 1)

    def on_peg(self, points: str) -> None:
        """Move the chosen side's peg."""
        self.keep(self.tally.then(self.now.pegged(self.side, whole_number(points, 1, BEST_HAND))))

    def on_undo(self, _: str) -> None:
        """Take back the last peg, deal or new game."""
        self.check_seen()
        if len(self.tally.positions) == 1:
            raise CribbageError("There is nothing to undo.")
        self.keep(self.tally._replace(positions=self.tally.positions[:-1]))

    def on_next_deal(self, _: str) -> None:
        """Pass the crib on."""
        self.check_seen()
        self.keep(self.tally.then(self.now.next_deal()))

    def on_new_game(self, _: str) -> None:
        """Put the pegs back to the start."""
        self.check_seen()
        if self.newer:
            self.page.set_aside(KEY)
            self.newer, self.warning = False, ""
        self.keep(self.tally.then(self.now.next_game(self.page.house)))

    def on_view(self, view: str) -> None:
        """Turn to the hand counter or the players' names, or back to the board."""
        self.view = view if view in ("count", "players") else "board"
        if self.view == "count":
            self.crib = False
            self.on_clear("")
        self.page.focus("view")

    def on_peg_hand(self, side: str) -> None:
        """Peg the hand that was counted."""
        if not self.whole:
            raise CribbageError("Put in four cards and the starter first.")
        self.on_side(side)
        self.on_peg(str(self.score.total))
        self.page.focus("view")

    def on_players(self, _: str) -> None:
        """Take the names. Other tracks, another target or a new match start a new game."""
        self.check_seen()
        form, now = self.page.form, self.now
        names = tuple(" ".join(form.get(f"name-{n}", "").split()) for n in range(MOST_TRACKS))
        for name in names:
            check_name(name)
        tracks = whole_number(form.get("tracks", ""), 2, MOST_TRACKS)
        target = whole_number(form.get("target", ""), min(TARGETS), max(TARGETS))
        if target not in TARGETS:
            raise CribbageError(f"A game is played to 121 or to 61, not {quoted(target)}.")
        tally = self.tally._replace(names=names)
        if "afresh" in form or (tracks, target) != (len(now.scores), now.target):
            tally = tally.then(Position.empty(tracks, target))
        self.keep(tally)
        self.page.focus("view")

    def on_share(self, _: str) -> None:
        self.page.share(self.link("score/") + self.query)
