"""Your own disputed play, typed or tapped in, and scored card by card."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from cribengine.messages import Message, gettext
from cribengine.rules.card_names import rank_name
from cribengine.rules.cards import Card, to_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.laid import Laid
from cribengine.rules.notation.languages import heard, shown
from cribengine.rules.notation.plays import TypedPlay, read_play
from cribengine.rules.report import HAND, SEVEN_CARD, Report, Turn
from cribengine.rules.ruleset import MOST_PLAYERS
from cribengine.rules.ruling import check_players, rule_on
from cribengine.teaching.counting.pegging import reason
from cribengine.teaching.narration import rulings
from cribengine.teaching.narration.commentary import read_out, tell
from cribengine.widgets.cards import tools
from cribengine.widgets.cards.drafting import Drafting
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import a_place, action, one_of, reads
from cribengine.widgets.core.addresses import query_of
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.picture import Picture
from cribengine.widgets.core.undo import EARLIER_STEP, Undoable
from cribengine.widgets.play.ruling_picture import ruling_picture

_MOST_STEPS = 40
TABLES = {  # the choices of the switch
    "2": Message("Two players"),
    "3": Message("Three"),
    "4": Message("Four"),
    "5": Message("Five"),
    "6": Message("Six"),
    SEVEN_CARD: Message("Seven-card"),
}


@dataclass
class Dispute(Editable, Drafting, Undoable):
    """A box for the reader's own play, scored card by card with the reasons.

    `expect:` lists the points of each card, with any go or last card that it earns.
    """

    OPTIONS: ClassVar = {
        "cards": "The play to start with: cards in order, with `go` where it was said. "
        "The address's `?play=` and `&players=` replace it.",
        "players": "From 2 to 6. It rises by itself if there are more cards than they could hold.",
        "way": "`seven-card`, for two players with five cards each. So does `&way=seven-card`.",
    }
    QUERY = ("play", "players", "way", tools.ASK)
    READ_AS: ClassVar = {"play": "play"}
    READERS_OWN = True
    PLACES = MOST_PLAYERS * HAND
    words, reason = rulings, staticmethod(reason)

    text: str = ""  # the play on the table, as it was given
    table: str = "2"  # as chosen: a long play is ruled on for more players, and says so
    steps: list[tuple[str, str, str]] = field(default_factory=list)  # for Undo: see `remembering`
    corrected: bool = False  # a card has been picked, so the keys are out

    def setup(self, options: Options) -> None:
        players = options.number("players", 2, 2, MOST_PLAYERS)
        self.table = options.choice("way", (SEVEN_CARD,)) or str(players)
        with options.reading("cards"):
            self.take(options.text("cards"))
        self.fill(play=self.text)

    def result(self) -> list[int]:
        return [laid.points for laid in self.play.ruling.laid]

    @property
    def seven_card(self) -> bool:
        return self.table == SEVEN_CARD

    @property
    def players(self) -> int:
        return 2 if self.seven_card else int(self.table)

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(table, words()) for table, words in TABLES.items()]

    @property
    def ruled_for(self) -> str:
        """Which of the `TABLES` the play is scored for."""
        ruling = self.play.ruling
        return SEVEN_CARD if ruling.report.seven_card else str(ruling.players)

    @property
    def outgrown(self) -> bool:
        """Whether the play needs more players than were chosen."""
        return self.play.ruling.report.fewest_players == self.play.ruling.players > self.players

    @property
    def chosen(self) -> dict[str, object]:
        """The table, as an address or a fence gives it."""
        return {
            "players": self.players if self.players > 2 else None,
            "way": SEVEN_CARD if self.seven_card else None,
        }

    @cached_property
    def play(self) -> TypedPlay:
        """The play as it is read and ruled on."""
        return self.reading(self.text)

    def reading(self, text: str) -> TypedPlay:
        """A text as a play, which may have no cards yet."""
        if not text.strip():
            return TypedPlay(rule_on(Report(seven_card=self.seven_card), self.players))
        return read_play(text, self.players, self.seven_card)

    def players_assumed(self) -> int:
        return self.players

    def own_address(self) -> str:
        if not (self.text or self.draft):
            return ""
        text = self.boxes["play"] if self.draft else self.play
        return query_of(play=text, **self.chosen)

    def picture(self) -> Picture | None:
        return ruling_picture(self.play, self.page.house.stinkhole) if self.cards else None

    @property
    def signpost(self) -> tools.Signpost:
        return tools.signpost(self, "play")

    @property
    def as_a_hand(self) -> tools.Signpost:
        cards = self.draft.cards if self.draft else self.cards
        if len(cards) != HAND + 1:
            return tools.Signpost()
        return tools.as_a_hand(self, self.boxes["play"])

    def heading(self, place: int, laid: Laid) -> str:
        """Who laid a card, and the count that it reached."""
        player = rulings.player(self.play.ruling, laid.seat)
        if place and len(laid.pile) == 1:
            return gettext("%(player)s. A new count: %(count)s.", player=player, count=laid.reached)
        return gettext("%(player)s. Count %(count)s.", player=player, count=laid.reached)

    def giving(self, card: Card) -> str:
        """The words on the button that gives a card to another player."""
        if self.play.ruling.players == 2:
            return gettext("The other player laid this %(rank)s", rank=rank_name(card.rank))
        return gettext("The next player laid this %(rank)s", rank=rank_name(card.rank))

    def take(self, text: str, step: str = "") -> None:
        """Put a play on the table, if it is one. `step` is what Undo will call that."""
        self.play = self.reading(text)
        if step and text.strip() != self.text:
            self.steps = self.remembering(step)
        self.text, self.codes = text.strip(), to_codes(self.play.ruling.report.cards)
        if not self.outgrown:  # the text may have named its own table
            self.table = self.ruled_for

    def remembering(self, step: str) -> list[tuple[str, str, str]]:
        """The steps for Undo with one more, which holds the text and the players before it."""
        return [*self.steps, (step, self.text, self.table)][-_MOST_STEPS:]

    def amend(self, report: Report, step: str) -> None:
        """Change the play by a tap."""
        self.take(str(report), step)
        self.show()

    def show(self) -> None:
        """Keep the box the same as what is on the table."""
        self.fill(play=self.text)

    @property
    def report(self) -> Report:
        """The play that a tap changes. A tap never writes over words that are yet to be mended."""
        self.check_accepted()
        if why := self.misread.get("play"):
            raise CribbageError(why)
        return self.play.ruling.report

    def announcement(self) -> str:
        if self.draft:
            return self.draft.announcement()
        ruling = self.play.ruling
        if changing := super().announcement():
            return changing
        if not self.text:
            return gettext("No cards yet.")
        lines = [line for step in ruling.steps for line in tell(step, rulings.cast_of(ruling))]
        return " ".join([read_out(lines), rulings.totals(ruling), *rulings.ruling_notes(self.play)])

    @action()
    def on_open(self) -> None:
        asked = [self.page.query.get(name, "") for name in ("way", "players")]
        table = next((each for each in asked if each in TABLES), "")
        text = tools.opening_text(self, "play")
        if text is not None or table:
            self.table = table or "2"
            self.enter({"play": text or ""})
            self.steps = []

    @reads("play")
    def read(self, text: str) -> None:
        """Take a typed play. Until it can be scored, no other play's points are left in view."""
        self.stop_changing()
        step = gettext("the play that you typed")
        try:
            if text.strip():
                tools.pass_on(self, "play", text)
            self.take(text, step)
        except CribbageError:
            self.take("", step)
            raise

    @action(str)
    def on_type(self, box: str) -> None:
        if not self.boxes["play"].strip():
            raise CribbageError(
                gettext("Type the cards in the order they were laid, like 3 5 4 2.")
            )

    def changed(self) -> None:
        report, place = self.report, max(self.entered, self.picking)
        card = self.cards[place]
        turn = report.turns[place]._replace(card=card) if report.turns[place:] else Turn(card)
        self.amend(report.amended(place, turn), card.the_name)

    @action(a_place)
    def on_pick(self, place: int) -> None:
        super().on_pick(place)
        self.corrected = True

    @action()
    def on_go(self) -> None:
        """It does not repeat: a double tap would end the count, and make the next card a renege."""
        if not self.report.turns:
            raise CribbageError(gettext("Start with a card: a go comes after one."))
        self.stop_changing()
        self.amend(self.report.with_go(len(self.cards) - 1), gettext("the go"))

    @action(repeats="at-once")
    def on_back(self) -> None:
        """Take off the last card or go, or the last word of what could not be read."""
        self.stop_changing()
        if self.misread:
            self.enter({"play": heard(" ".join(shown(self.boxes["play"]).split()[:-1]))})
        else:
            self.amend(self.report.shortened(), gettext("going back"))

    @action(a_place)
    def on_give(self, place: int) -> None:
        """Give a card to the next player, as if a go had been said before it."""
        if not (report := self.play.ruling.assumed().get(place)):
            raise CribbageError(gettext("That card cannot have been another player’s."))
        self.amend(
            report, gettext("giving the %(card)s to another player", card=self.cards[place].name)
        )

    @action(one_of("table", tuple(TABLES)))
    def on_players(self, table: str) -> None:
        """Score the same cards for another number of players, or for seven-card."""
        play, steps = self.play, self.remembering(gettext("the number of players"))
        self.table = table
        report, players = play.ruling.report._replace(seven_card=self.seven_card), self.players
        check_players(report, players)
        self.enter({"play": self.boxes["play"]})
        if self.table != table and report.turns:  # the text names another, and must be reworded
            self.table = table
            self.enter({"play": str(play._replace(ruling=rule_on(report, players)))})
        self.steps = steps

    @action()
    def on_clear(self) -> None:
        self.stop_changing()
        self.amend(Report(), gettext("clearing the cards"))

    def reword(self) -> None:
        super().reword()
        self.steps = [(EARLIER_STEP(), text, table) for _, text, table in self.steps]

    def last_step(self) -> str:
        return self.steps[-1][0] if self.steps else ""

    def take_back(self) -> None:
        self.stop_changing()
        _, text, self.table = self.steps.pop()
        self.take(text)
        self.show()

    @action()
    def on_share(self) -> None:
        """Share a link to this play."""
        self.page.share(self.own_address(), self.picture())
