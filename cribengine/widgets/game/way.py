"""One deal of any way to play, watched a move at a time."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

from cribengine.rules.cards import Cards
from cribengine.rules.deck import LAST_GAME_NUMBER, deal_of
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.moves import Cut, Deal, Discard, Move, Play
from cribengine.rules.record import Step
from cribengine.rules.ruleset import Rules
from cribengine.strategy.bots import choose_discard, choose_play
from cribengine.teaching import commentary
from cribengine.teaching.cast import Cast
from cribengine.teaching.commentary import Line
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import (
    action,
)
from cribengine.widgets.core.options import Options, with_suits
from cribengine.widgets.game.choices import house_choices, rules_of, way_choices
from cribengine.widgets.game.felt import Felt

SHOWN_WAYS = ("three", "four", "five-card", "lowball", "short", "stinkhole", "pass-and-play")
LEVEL = "medium"
_NAMES = {2: "South North", 3: "South West East", 4: "South West North East"}


def rules_of_way(way: str, house: Rules) -> Rules:
    """The rules of the game that `play/?way=` starts."""
    return rules_of(way_choices(way, house_choices(house), house), house)


@dataclass
class Way(Editable):
    """One deal of a way to play, with every hand face up, stepped through to the show.

    `expect:` is each side's score once `moves` have been made.
    """

    OPTIONS: ClassVar = {
        "way": f"One of {', '.join(SHOWN_WAYS)}. Left out, the house’s own game.",
        "cards": "Each player’s cards, the dealer’s last; with three players, the deck’s card "
        "for the crib; then the starter. Left out, they are dealt.",
        "game": "The game number that deals them.",
        "needs": "The points that each side needs to reach the end, the dealer’s side last.",
        "moves": "How many moves are made at first. A discard, the cut and a go are each one.",
    }

    moves: list[int] = field(default_factory=list)  # each a place in the list of those on offer
    uncovered: int = -1  # in pass and play, the seat whose cards are in view

    def setup(self, options: Options) -> None:
        deal, cut = deal_of(options.number("game", 1, 0, LAST_GAME_NUMBER), 0, self.rules)
        cards = (*sum(deal.hands, ()), *deal.crib, cut.starter)
        if "cards" in options:
            cards = with_suits(options.cards("cards", "", len(cards)))
        self.set_cards(cards)

    def result(self) -> tuple[int, ...]:
        return self.game.scores

    def changed(self) -> None:
        self.moves, self.uncovered = [], -1
        for _ in range(self.page.options.number("moves", 0, 0, 60)):
            if not self.over:
                self.move_on()

    @cached_property
    def rules(self) -> Rules:
        """The way's rules, except that nobody here miscounts."""
        rules = rules_of_way(self.page.options.choice("way", SHOWN_WAYS), self.page.house)
        return replace(rules, muggins=False, self_count=False)

    @property
    def cast(self) -> Cast:
        """The players, named for where they sit."""
        return Cast(self.rules, tuple(_NAMES[self.rules.players].split()))

    @property
    def opening(self) -> Game:
        """The position before the deal."""
        rules = self.rules
        needs = self.page.options.numbers("needs", "", 1, rules.target)
        if needs and len(needs) != rules.sides:
            raise CribbageError(f"needs: this should be {rules.sides} numbers.", key="needs")
        scores = tuple(rules.target - need for need in needs) or None
        return Game.new(rules, rules.players - 1, scores)

    def offered(self, game: Game) -> list[Move]:
        """The moves that could come next."""
        return [Cut(self.cards[-1])] if game.phase == "cut" else game.legal_moves()

    @property
    def steps(self) -> list[Step]:
        """The deal, and every move since."""
        key = (self.codes, *self.moves)
        if key not in self._replayed:
            self._replayed[key] = self._replay()
        return self._replayed[key]

    @cached_property
    def _replayed(self) -> dict[tuple[object, ...], list[Step]]:
        return {}

    def _replay(self) -> list[Step]:
        cards, size, players = self.cards, self.rules.dealt, self.rules.players
        hands: list[Cards] = [cards[seat * size :][:size] for seat in range(players)]
        game, deal = self.opening, Deal(tuple(hands), cards[players * size : -1])
        steps = [Step(0, game, deal, *game.apply(deal))]
        for place in self.moves:
            game = steps[-1].after
            move = self.offered(game)[place]
            steps.append(Step(0, game, move, *game.apply(move)))
        return steps

    @property
    def game(self) -> Game:
        """The position now."""
        return self.steps[-1].after

    @property
    def felt(self) -> Felt:
        """What lies on the table."""
        return Felt(self.steps)

    @property
    def over(self) -> bool:
        """Whether the deal, or the game, has ended."""
        return self.game.phase in ("deal", "over")

    @property
    def passing(self) -> bool:
        """Whether hands are hidden between turns."""
        return self.page.options.choice("way", SHOWN_WAYS) == "pass-and-play"

    def handover(self, game: Game) -> bool:
        """Whether the next player has yet to take the device."""
        return self.passing and game.phase in ("discard", "play") and game.turn != self.uncovered

    def lines(self, felt: Felt) -> list[Line]:
        """What has just happened."""
        step, cast, rules = felt.steps[-1], self.cast, self.rules
        game, lines = step.after, commentary.tell(step, cast, face_up=not self.passing)
        if game.winner is not None:
            lines.append(Line(commentary.headline(game, cast)))
        elif game.phase == "deal":
            lines.append(commentary.next_deal(game, cast))
        elif game.phase == "show" and not felt.shown and any(map(game.hand, rules.after(0))):
            lines.append(Line("There is no second count. Cards still held count in the show."))
        elif self.handover(game):
            lines.append(Line(f"Pass the device to {cast.names[game.turn]}."))
        return lines

    def announcement(self) -> str:
        return commentary.read_out(self.lines(self.felt))

    def move_on(self) -> None:
        """Make the move that a sound player would."""
        game = self.game
        offered = self.offered(game)
        move = offered[0]
        if isinstance(move, Discard):
            move = Discard(game.turn, choose_discard(game.view(game.turn), LEVEL))
        elif isinstance(move, Play):
            move = Play(choose_play(game.view(game.turn), LEVEL))
        self.moves.append(offered.index(move))

    @action(repeats="after-a-beat")
    def on_next(self) -> None:
        """One move on."""
        self.picking, game = -1, self.game
        if self.handover(game):
            self.uncovered = game.turn
        elif not self.over:
            self.move_on()
            self.uncovered = self.uncovered if self.game.turn == self.uncovered else -1

    @action(repeats="after-a-beat")
    def on_back(self) -> None:
        """One move back."""
        self.moves, self.uncovered = self.moves[:-1], -1

    @action()
    def on_deal(self) -> None:
        deal, cut = deal_of(self.page.seed, 0, self.rules)
        self.picking = -1
        self.set_cards((*sum(deal.hands, ()), *deal.crib, cut.starter))
