"""The play, with both hands face up and the reader laying for both."""

from dataclasses import dataclass, field
from typing import ClassVar

from cribengine.messages import Message, gettext
from cribengine.rules.cards import count_of
from cribengine.rules.deck import shuffled
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.moves import Go, Play
from cribengine.rules.notation.plays import read_play
from cribengine.rules.play import LIMIT, playable
from cribengine.rules.report import HAND
from cribengine.rules.ruleset import STANDARD
from cribengine.rules.scripted import DEALER, PONE, PlayedOut, play_out, script
from cribengine.teaching.counting.near_misses import Note
from cribengine.teaching.counting.pegging import reason
from cribengine.teaching.narration import rulings
from cribengine.teaching.narration.commentary import Line, aloud, read_out, tell
from cribengine.teaching.speech.cast import Cast
from cribengine.teaching.speech.spoken import labelled
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import action, number
from cribengine.widgets.core.large import Large
from cribengine.widgets.core.needs import near_the_end, read_needs
from cribengine.widgets.core.options import Options, with_suits
from cribengine.widgets.core.undo import Undoable

GO = -1  # any other move is the place of a card: pone's four come first, then the dealer's
_NAMES = (Message("Pone"), Message("Dealer"))
# Why a seat cannot lay a card now, by seat.
_MUST_WAIT = (
    Message("Pone must wait: it is the dealer’s turn."),
    Message("Dealer must wait: it is pone’s turn."),
)
_SAID_GO = (
    Message("Pone has said go, and waits for the next count: it is the dealer’s turn."),
    Message("Dealer has said go, and waits for the next count: it is pone’s turn."),
)


@dataclass
class Pegging(Editable, Undoable, Large):
    """The play for two: the count, each score and its reason, go, 31 and the last card.

    `expect:` lists the points of each card in `cards`, with any go or last card that it earns.
    """

    OPTIONS: ClassVar = {
        "cards": "Up to eight cards in the order they are laid, pone first. Suits are optional, "
        "and `go` may be written between them. Each hand is made up to four cards.",
        "laid": "How many of them are on the table at first. All, unless this says otherwise.",
        "needs": "For a close finish, the points that pone and the dealer need to win: `2 1`.",
    }
    GO = GO
    reason = staticmethod(reason)

    moves: list[int] = field(default_factory=list)
    script: list[int] = field(default_factory=list)  # the page's own moves, until a card changes
    needs: list[int] = field(default_factory=list)  # empty unless the game is nearly over

    def setup(self, options: Options) -> None:
        self.needs = read_needs(options, self.page.house) if "needs" in options else []
        text = options.text("cards", "7 8 6 9 4 4 K 3")
        with options.reading("cards"):
            ruling = read_play(text).ruling
            cards, moves = script(ruling, with_suits(ruling.report.cards))
            self.set_cards(cards)
            places = [cards.index(move.card) if isinstance(move, Play) else GO for move in moves]
            table = self.after(places)
            if table.stopped and table.game.winner is None:
                raise CribbageError(table.stopped)
        self.script = places[: len(table.steps)]
        ends = [0, *(done for done, move in enumerate(self.script, 1) if move != GO)]
        ends[-1] = len(self.script)
        self.moves = self.script[: ends[options.number("laid", len(ends) - 1, 0, len(ends) - 1)]]

    def result(self) -> list[int]:
        return [laid.points for laid in self.after(self.script).laid]

    def changed(self) -> None:
        table = self.table
        self.script, self.moves = [], self.moves[: len(table.steps)]
        if table.stopped:
            self.notice = gettext("%(why)s So the play goes back to there.", why=table.stopped)

    @property
    def table(self) -> PlayedOut:
        """The play so far."""
        return self.after(self.moves)

    def after(self, moves: list[int]) -> PlayedOut:
        """Where these moves lead. No house rule changes what a card is worth, until the end."""
        close = self.needs and near_the_end(self.page.house, self.needs, DEALER)
        return play_out(close or Game.new(STANDARD, DEALER), self.cards, map(self.move, moves))

    @property
    def to_the_end(self) -> list[int]:
        """The moves so far, and then enough more to lay all eight cards, whoever has won."""
        game, moves = play_out(Game.new(STANDARD, DEALER), self.cards, ()).game, list[int]()
        while game.phase == "play":
            made = self.moves[len(moves) :]
            moves.append((made or self.legal(PlayedOut(game)))[0])
            game, _ = game.apply(self.move(moves[-1]))
        return moves

    def move(self, place: int) -> Play | Go:
        """A stored move as the engine knows it."""
        return Go() if place == GO else Play(self.cards[place])

    def standing(self, game: Game, seat: int) -> str:
        """A player's score, as it is shown beside their cards."""
        if not self.needs:
            return gettext("%(points)s pegged", points=game.scores[seat])
        if game.winner == seat:
            return gettext("wins")
        return gettext("needs %(points)s", points=game.rules.target - game.scores[seat])

    @staticmethod
    def name(seat: int) -> str:
        return _NAMES[seat]()

    @staticmethod
    def places_of(seat: int) -> range:
        """Where a seat's cards are among them all."""
        return range(HAND * seat, HAND * (seat + 1))

    @staticmethod
    def count(table: PlayedOut) -> int:
        """The count as it stands, or as the play ended."""
        return count_of(table.game.pile) if table.game.phase == "play" else table.laid[-1].reached

    @property
    def suggested(self) -> int | None:
        """The page's own next move, while the reader is still following it."""
        done = len(self.moves)
        following = done < len(self.script) and self.script[:done] == self.moves
        return self.script[done] if following else None

    def legal(self, table: PlayedOut) -> list[int]:
        """The moves that can be made now."""
        moves = table.game.legal_moves()
        return [place for place in range(GO, 2 * HAND) if self.move(place) in moves]

    def story(self, table: PlayedOut) -> list[Line]:
        """What has just happened. The scores here are not a whole game's, so no ending is told."""
        if not table.steps:
            return [Line(gettext("Pone is the player who did not deal."))]
        step = table.steps[-1]
        cast = Cast(step.before.rules, (self.name(PONE), self.name(DEALER)))
        return tell(step._replace(after=step.before), cast, calls=True)

    def prompt(self, table: PlayedOut) -> str:
        """What to do next."""
        game, name = table.game, self.name(table.game.turn)
        if game.winner is not None:
            winner = self.name(game.winner)
            return gettext("%(name)s wins the game at once. No hand is counted.", name=winner)
        if game.phase != "play":
            return gettext("The play is over. Both players pick up their cards for the show.")
        if not table.laid:
            return gettext("%(name)s leads: tap a card.", name=name)
        if not game.pile:
            return gettext("The count goes back to 0. %(name)s leads: tap a card.", name=name)
        if not playable(game.hand(game.turn), game.pile):
            return gettext(
                "%(name)s cannot lay a card without passing %(limit)s, and must say go.",
                name=name,
                limit=LIMIT,
            )
        if table.laid[-1].seat == game.turn:
            return gettext("%(name)s goes on alone, and must lay every card that fits.", name=name)
        return gettext("%(name)s’s turn: tap a card.", name=name)

    def notes(self, table: PlayedOut) -> list[Note]:
        """What the latest card looked as if it might score."""
        just_laid = self.moves and self.moves[-1] != GO
        return rulings.looked_like(table.laid, len(table.laid) - 1) if just_laid else []

    def announcement(self) -> str:
        if changing := super().announcement():
            return changing
        table = self.table
        if self.large and not self.revealed:
            return gettext(
                "The %(card)s is laid. What does it score?", card=table.laid[-1].card.name
            )
        standing = ", ".join(
            labelled(self.name(s), self.standing(table.game, s)) for s in (PONE, DEALER)
        )
        notes = [note.text for note in self.notes(table)]
        return " ".join([read_out(self.story(table)), *notes, f"{standing}.", self.prompt(table)])

    @action(number(0, 2 * HAND - 1))
    def on_lay(self, place: int) -> None:
        """Lay a card, or explain why it cannot be laid."""
        game, owner = self.table.game, place // HAND
        if game.phase == "play" and owner != game.turn:
            why = _SAID_GO if owner in game.passed else _MUST_WAIT
            raise CribbageError(why[owner]())
        self.make(place)

    @action()
    def on_go(self) -> None:
        """Say go, or explain why it cannot be said."""
        self.make(GO)

    def make(self, move: int) -> None:
        """Make a move. The engine's refusal is the explanation."""
        if self.table.game.phase != "play":
            raise CribbageError(gettext("The play is over. Undo a card, or deal another."))
        self.moves.append(move)
        if (table := self.table).stopped:
            raise CribbageError(table.stopped)
        self.stop_changing()
        if not self.large:
            self.page.speak(aloud(table.steps[-1:]))

    @action()
    def on_large(self) -> None:
        """A room is taken through the page's own play from its first card."""
        super().on_large()
        self.moves = []
        self._lay_next()

    @action()
    def on_forward(self) -> None:
        """Say what the card scores, and then lay the next."""
        if not self.revealed:
            self.revealed = True
        elif self.legal(self.table):
            self._lay_next()

    def _lay_next(self) -> None:
        move = self.legal(self.table)[0] if self.suggested is None else self.suggested
        self.make(move)
        self.revealed = move == GO

    @action(repeats="after-a-beat")
    def on_backward(self) -> None:
        if self.revealed and self.moves[-1] != GO:
            self.revealed = False
        elif self.moves[1:]:
            self.take_back()
            self.revealed = True

    def last_step(self) -> str:
        if not self.moves:
            return ""
        return gettext("the go") if self.moves[-1] == GO else self.cards[self.moves[-1]].the_name

    def take_back(self) -> None:
        self.moves.pop()

    @action()
    def on_deal(self) -> None:
        deck = shuffled(self.page.seed)
        self.moves = []
        self.set_cards((*sorted(deck[:HAND]), *sorted(deck[HAND : 2 * HAND])))
