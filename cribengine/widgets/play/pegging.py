"""The play, with both hands face up and the reader laying for both."""

from dataclasses import dataclass, field
from typing import ClassVar

from cribengine.rules.deck import shuffled
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.moves import Event
from cribengine.rules.play import LIMIT, playable
from cribengine.teaching.near_misses import Note
from cribengine.teaching.play_reasons import reason
from cribengine.teaching.spoken import name_of, spoken_play
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import (
    action,
    number,
)
from cribengine.widgets.core.needs import near_the_end, read_needs
from cribengine.widgets.core.options import Options
from cribengine.widgets.play.pegging_script import (
    DEALER,
    GO,
    HAND,
    PONE,
    Table,
    move_of,
    play_out,
    read_script,
)

NAMES = ("Pone", "Dealer")
_IN_A_SENTENCE = ("pone", "the dealer")


def _ending(event: Event) -> str:
    name, point = NAMES[event.seat], name_of(event.score.combinations[0])
    if event.stuck:
        return f"{name} is in the stinkhole, and cannot peg {point}."
    return f"{name} pegs {event.pegged} for {point}."


@dataclass
class Pegging(Editable):
    """The play for two: the count, each score and its reason, go, 31 and the last card.

    `expect:` lists the points of each card in `cards`, with any go or last card that it earns.
    """

    OPTIONS: ClassVar = {
        "cards": "Up to eight cards in the order they are laid, pone first. Suits are optional, "
        "and `go` may be written between them. Each hand is made up to four cards.",
        "laid": "How many of them are on the table at first. All, unless this says otherwise.",
        "needs": "For a close finish, the points that pone and the dealer need to win: `2 1`.",
    }

    moves: list[int] = field(default_factory=list)
    script: list[int] = field(default_factory=list)  # the page's own moves, until a card changes
    needs: list[int] = field(default_factory=list)  # empty unless the game is nearly over

    def setup(self, options: Options) -> None:
        text = options.text("cards", "7 8 6 9 4 4 K 3")
        with options.reading("cards"):
            cards, script = read_script(text)
        self.needs = read_needs(options, self.page.house) if "needs" in options else []
        self.set_cards(cards)
        script = self.after(script).moves  # a win cuts it short
        ends = [0, *(done for done, move in enumerate(script, 1) if move != GO)]
        ends[-1] = len(script)
        self.script = script
        self.moves = script[: ends[options.number("laid", len(ends) - 1, 0, len(ends) - 1)]]

    def result(self) -> list[int]:
        return [laid.points for laid in self.after(self.script).laid]

    def changed(self) -> None:
        self.script, self.moves = [], self.table.moves

    @property
    def table(self) -> Table:
        """The play so far."""
        return self.after(self.moves)

    def after(self, moves: list[int]) -> Table:
        """Where these moves lead from this example's start."""
        if not self.needs:
            return play_out(self.cards, moves)
        return play_out(self.cards, moves, near_the_end(self.page.house, self.needs, DEALER))

    def standing(self, game: Game, seat: int) -> str:
        """A player's score, as it is shown beside their cards."""
        if not self.needs:
            return f"{game.scores[seat]} pegged"
        return "wins" if game.winner == seat else f"needs {game.rules.target - game.scores[seat]}"

    @property
    def suggested(self) -> int | None:
        """The page's own next move, while the reader is still following it."""
        done = len(self.moves)
        following = done < len(self.script) and self.script[:done] == self.moves
        return self.script[done] if following else None

    def legal(self, table: Table) -> list[int]:
        """The moves that can be made now."""
        moves = table.game.legal_moves()
        return [move for move in range(GO, 2 * HAND) if move_of(self.cards, move) in moves]

    def story(self, table: Table) -> str:
        """What has just been said."""
        if not table.latest:
            return "Pone is the player who did not deal."
        event = table.latest[0]
        said = "go" if event.kind == "say-go" else spoken_play(event.cards, event.score)
        return " ".join([f"{NAMES[event.seat]} says “{said}”.", *map(_ending, table.latest[1:])])

    def prompt(self, table: Table) -> str:
        """What to do next."""
        game, name = table.game, NAMES[table.game.turn]
        if game.winner is not None:
            return f"{NAMES[game.winner]} wins the game at once. No hand is counted."
        if game.phase != "play":
            return "The play is over. Both players pick up their cards for the show."
        if not game.pile:
            return f"{'The count goes back to 0. ' * bool(table.laid)}{name} leads: tap a card."
        if not playable(game.hand(game.turn), game.pile):
            return f"{name} cannot lay a card without passing {LIMIT}, and must say go."
        if table.laid[-1].seat == game.turn:
            return f"{name} goes on alone, and must lay every card that fits."
        return f"{name}’s turn: tap a card."

    def notes(self, table: Table) -> list[Note]:
        """What the latest card looked as if it might score."""
        just_laid = table.latest and table.latest[0].kind == "play"
        return table.notes(len(table.laid) - 1) if just_laid else []

    reason = staticmethod(reason)

    def announcement(self) -> str:
        if changing := super().announcement():
            return changing
        table = self.table
        standing = ", ".join(f"{NAMES[s]}: {self.standing(table.game, s)}" for s in (PONE, DEALER))
        notes = [note.text for note in self.notes(table)]
        return " ".join([self.story(table), *notes, f"{standing}.", self.prompt(table)])

    @action(number(0, 2 * HAND - 1))
    def on_lay(self, place: int) -> None:
        """Lay a card, or explain why it cannot be laid."""
        move, game = place, self.table.game
        owner = move // HAND
        if game.phase == "play" and owner != game.turn:
            why = (
                "has said go, and waits for the next count" if owner in game.passed else "must wait"
            )
            raise CribbageError(f"{NAMES[owner]} {why}: it is {_IN_A_SENTENCE[game.turn]}’s turn.")
        self.make(move)

    @action()
    def on_go(self) -> None:
        """Say go, or explain why it cannot be said."""
        self.make(GO)

    def make(self, move: int) -> None:
        """Make a move. The engine's refusal is the explanation."""
        game = self.table.game
        if game.phase != "play":
            raise CribbageError("The play is over. Undo a card, or deal another.")
        event = game.apply(move_of(self.cards, move))[1][0]
        self.moves.append(move)
        self.stop_changing()
        self.page.speak("go" if move == GO else spoken_play(event.cards, event.score))

    @action()
    def on_undo(self) -> None:
        """Take back the last card or go."""
        self.moves = self.moves[:-1]

    @action()
    def on_deal(self) -> None:
        deck = shuffled(self.page.seed)
        self.moves = []
        self.stop_changing()
        self.set_cards((*sorted(deck[:HAND]), *sorted(deck[HAND : 2 * HAND])))
