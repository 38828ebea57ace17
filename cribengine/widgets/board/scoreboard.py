"""The peg board, for people with cards and no board."""

from dataclasses import dataclass
from typing import NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.errors import CribbageError, quoted, unknown
from cribengine.rules.match import skunk_level
from cribengine.rules.record import LONGEST_NAME, check_name
from cribengine.rules.ruleset import TARGETS, Rules
from cribengine.rules.score import BEST_HAND
from cribengine.teaching.narration.commentary import headline, match_line, named_points
from cribengine.teaching.speech.cast import Cast
from cribengine.teaching.speech.spoken import listed, points_text
from cribengine.widgets.board.tally import BOARDS, MOST_NAMES, WHAT, Pegs, Tally, read_tally
from cribengine.widgets.core.actions import a_place, action, number, one_of, place_in
from cribengine.widgets.core.options import whole_number
from cribengine.widgets.core.store import Store
from cribengine.widgets.core.undo import Undoable
from cribengine.widgets.core.widget import Held
from cribengine.widgets.show.score import Scorer

BOARD = Store("board", WHAT, read_tally)


class Colour(NamedTuple):
    """The words that go with a track's pegs."""

    name: Message
    box: Message  # the label of its player's name
    namesake: Message  # for a player whose name another has too


COLOURS = (
    Colour(Message("Red"), Message("Red’s name"), Message("%(name)s (red)")),
    Colour(Message("Blue"), Message("Blue’s name"), Message("%(name)s (blue)")),
    Colour(Message("Green"), Message("Green’s name"), Message("%(name)s (green)")),
    Colour(Message("Purple"), Message("Purple’s name"), Message("%(name)s (purple)")),
    Colour(Message("Brown"), Message("Brown’s name"), Message("%(name)s (brown)")),
)
# Where sides change from game to game, a player has no colour of their own.
CAPTAINS = (
    Colour(Message("Player 1"), Message("First captain"), Message("%(name)s (1)")),
    Colour(Message("Player 2"), Message("Second captain"), Message("%(name)s (2)")),
    Colour(Message("Player 3"), Message("Third captain"), Message("%(name)s (3)")),
)
_BOARD_NAMES = {
    "two": Message("Two, or four in pairs"),
    "three": Message("Three, or six in pairs"),
    "five": Message("Five"),
    "seven-card": Message("Seven-card, to 181"),
    "captain": Message("Captain’s: one against two"),
}
_SKUNKS = {
    1: Message("%(name)s wins with a skunk!"),
    2: Message("%(name)s wins with a double skunk!"),
}
_WAYS_OWN_WINS = {("seven-card", 1): Message("%(name)s wins with a lurch!")}
_SAME_BOARD = {"four": "two", "six": "three"}
_MOST_POINTS = max(Pegs.empty(way, max(TARGETS)).rules().best_show for way in BOARDS)


def _colours(rules: Rules) -> tuple[Colour, ...]:
    return CAPTAINS if rules.sides_change else COLOURS[: rules.players]


def _has_own_target(way: str) -> bool:
    return len({Pegs.empty(way, target).target for target in TARGETS}) == 1


@dataclass
class Scoreboard(Undoable):
    """A peg board for real cards, kept on the device. It can count a hand and peg it."""

    STORES = (BOARD,)
    BOARDS, TARGETS, LONGEST_NAME = BOARDS, TARGETS, LONGEST_NAME
    KEYS = range(1, BEST_HAND + 1)

    counter = Held(Scorer)  # while a hand is being counted
    view: str = "board"  # or "count", or "players"
    side: int = 0  # whom the keys peg for

    def __post_init__(self) -> None:
        # Read afresh for every action, so that two tabs work on one board.
        empty = Tally(("",) * MOST_NAMES, (Pegs.empty("two", self.page.house.target),))
        self.tally = BOARD.load(self.page) or empty
        self.side = min(self.side, len(self.now.scores) - 1)

    @property
    def inner(self) -> bool:
        return self.view != "board"

    @property
    def now(self) -> Pegs:
        """Where the pegs stand."""
        return self.tally.positions[-1]

    @property
    def rules(self) -> Rules:
        """The house rules, with this board's players and target."""
        return self.now.rules(self.page.house)

    @property
    def cast(self) -> Cast:
        """What each player is called: their colour, a name, or both if two share it."""
        colours = _colours(self.rules)
        names = [self.tally.names[side] or colour.name() for side, colour in enumerate(colours)]
        folded = [name.casefold() for name in names]
        called = (
            colour.namesake(name=name) if folded.count(name.casefold()) > 1 else name
            for name, colour in zip(names, colours, strict=True)
        )
        return Cast(self.rules, tuple(called))

    @property
    def names(self) -> list[str]:
        """The name on each track."""
        return self.cast.sides

    @property
    def news(self) -> str:
        """What last happened."""
        now, names = self.now, self.names
        if now.winner is not None:
            if skunk := skunk_level(self.rules, min(now.scores)):
                words = _WAYS_OWN_WINS.get((now.way, skunk), _SKUNKS[skunk])
                return words(name=names[now.winner])
            return headline(now.game(self.page.house), self.cast)
        if now.side >= 0:
            return gettext(
                "%(name)s pegged %(points)s, from %(before)s to %(after)s.",
                name=names[now.side],
                points=now.points,
                before=now.behind[now.side],
                after=now.scores[now.side],
            )
        dealer = self.cast.names[now.dealer]
        if any(now.scores) or now.captain not in (None, now.dealer):
            return gettext("%(name)s deals, and has the crib.", name=dealer)
        if now.captain is not None:
            return gettext("%(name)s is captain, and deals.", name=dealer)
        return gettext("Tap a name, then the points.")

    @property
    def standing(self) -> str:
        """The match points so far, once there are any."""
        points = self.now.match_points(self.page.house)
        if not any(points):
            return ""
        if self.rules.match_to:
            return match_line(self.cast, points).text
        each = named_points(self.names, points)
        return gettext("Match points: %(points)s.", points=listed(each))

    @property
    def in_stinkhole(self) -> bool:
        """Whether the house plays it, and a peg is there."""
        return any(self.rules.in_stinkhole(*track) for track in enumerate(self.now.scores))

    @property
    def form(self) -> dict[str, str]:
        """The names and tracks as they stand, with whatever has been changed on their form."""
        names = {f"name-{side}": name for side, name in enumerate(self.tally.names)}
        target = self.page.house.target if _has_own_target(self.now.way) else self.now.target
        game = {"way": self.now.way, "target": str(target), "afresh": ""}
        return names | game | self.boxes

    @property
    def coming(self) -> Rules:
        """The rules of the board that is chosen on the form."""
        way = self.form["way"] if self.form["way"] in BOARDS else self.now.way
        return Pegs.empty(way, max(TARGETS)).rules()

    @property
    def name_boxes(self) -> list[str]:
        """The label of each name that the form asks for."""
        return [colour.box() for colour in _colours(self.coming)]

    @property
    def asks_target(self) -> bool:
        return not _has_own_target(self.coming.way)

    @staticmethod
    def board_name(way: str) -> str:
        return _BOARD_NAMES[way]()

    def announcement(self) -> str:
        if self.counter:
            return self.counter.announcement()
        if self.view != "board":
            return ""
        if self.now.winner is not None:
            return self.news
        pegging = gettext("Pegging for %(name)s.", name=self.names[self.side])
        return f"{self.news} {pegging}"

    def keep(self, tally: Tally) -> None:
        """Store a change, and go back to the board."""
        self.tally, self.view, self.counter = tally, "board", None
        self.side = min(self.side, len(self.now.scores) - 1)
        BOARD.save(self.page, tally.write())

    def last_step(self) -> str:
        if len(self.tally.positions) == 1:
            return ""
        before, now = self.tally.positions[-2:]
        if now.side >= 0:
            points, name = points_text(now.points), self.names[now.side]
            return gettext("%(points)s for %(name)s", points=points, name=name)
        if now == before.next_deal():
            return gettext("passing the crib")
        return gettext("starting a new game")

    def take_back(self) -> None:
        self.keep(self.tally._replace(positions=self.tally.positions[:-1]))

    def confirm_clearing(self, yes: str) -> None:
        """Ask before the pegs of a game under way are moved."""
        if self.now.under_way:
            scores = zip(self.names, self.now.scores, strict=True)
            each = [gettext("%(name)s has %(score)s", name=name, score=n) for name, n in scores]
            question = gettext(
                "This game is not over: %(scores)s. Clear the board?", scores=listed(each)
            )
            self.confirm(question, yes, gettext("Keep playing"))

    @action()
    def on_open(self) -> None:
        """The stored board has been read already. `?way=` only fills in the form for another."""
        if self.view == "board":
            self.side = max(self.now.side, 0)
        way = _SAME_BOARD.get(asked := self.page.query.get("way", ""), asked)
        if way in BOARDS and way != self.now.way:
            self.on_view("players")
            self.boxes = {"way": way}

    @action(a_place)
    def on_side(self, side: int) -> None:
        """Choose whom the keys peg for."""
        self.side = place_in(side, self.now.scores)

    @action(number(1, _MOST_POINTS))
    def on_peg(self, points: int) -> None:
        """Move the chosen side's peg."""
        self.keep(self.tally.then(self.now.pegged(self.side, points)))

    @action()
    def on_next_deal(self) -> None:
        """Pass the crib on."""
        self.check_seen()
        self.keep(self.tally.then(self.now.next_deal()))

    @action()
    def on_new_game(self) -> None:
        """Put the pegs back to the start."""
        self.check_seen()
        self.confirm_clearing(gettext("Start a new game"))
        self.keep(self.tally.then(self.now.next_game(self.page.house)))

    @action()
    def on_export(self) -> None:
        """Offer the board as a file."""
        # Translators: the name of a file.
        stem = gettext("cribbage-board-%(day)s", day=self.page.today)
        self.page.download(stem, "json", self.tally.write())

    @action(read_tally)
    def on_file(self, tally: Tally) -> None:
        """Take up a board from a file. Undo goes back through it, and on to this one."""
        self.confirm_clearing(gettext("Open the file"))
        self.keep(tally.after(self.tally))

    @action()
    def on_leave(self) -> None:
        self.on_view("board")

    @action(one_of("view", ("board", "count", "players")))
    def on_view(self, view: str) -> None:
        """Turn to the hand counter or the players' names, or back to the board."""
        self.view, self.boxes, self.misread, self.counter = view, {}, {}, None
        if view == "players":
            self.boxes = {"way": self.now.way}
        if view == "count":
            self.counter = counter = Scorer(self.page, seven_card=not self.rules.shows_five)
            counter.on_clear()
        self.page.focus("view")

    @action(a_place)
    def on_peg_hand(self, side: int) -> None:
        """Peg the hand that was counted."""
        counter = self.counter
        if not (counter and counter.whole):
            raise CribbageError(gettext("Put in the whole hand and the starter first."))
        self.on_side(side)
        self.on_peg(counter.score.total)
        self.page.focus("view")

    @action()
    def on_players(self) -> None:
        """Take the names. Other tracks, another target or a new match start a new game."""
        self.check_seen()
        form, now = self.form, self.now
        names = tuple(" ".join(form[f"name-{n}"].split()) for n in range(MOST_NAMES))
        for name in names:
            check_name(name)
        if form["way"] not in BOARDS:
            raise unknown(gettext("way to play"), form["way"], BOARDS)
        target = whole_number(form["target"], min(TARGETS), max(TARGETS))
        if target not in TARGETS:
            raise CribbageError(
                gettext("A game is played to 121 or to 61, not %(text)s.", text=quoted(target))
            )
        tally, empty = self.tally._replace(names=names), Pegs.empty(form["way"], target)
        if form["afresh"] or (empty.way, empty.target) != (now.way, now.target):
            self.confirm_clearing(gettext("Start a new game"))
            tally = tally.then(empty)
        self.keep(tally)
        self.page.focus("view")
