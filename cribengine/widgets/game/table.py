"""The game at the table: each tap of a player's, and the coach at their elbow."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import TypeVar, cast

from cribengine.rules.cards import Card, Cards, from_codes, to_codes
from cribengine.rules.deck import cuts_for_deal
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import BEST_HAND
from cribengine.rules.moves import Discard, Go, Move, Muggins, Play, Show
from cribengine.strategy.bots import is_standard
from cribengine.teaching import commentary
from cribengine.teaching.claims import kinds_of
from cribengine.teaching.commentary import Line
from cribengine.widgets.cards.choosing import choose
from cribengine.widgets.core.actions import (
    a_card,
    action,
    number,
)
from cribengine.widgets.game import coach_line, computer
from cribengine.widgets.game.lobby import Lobby
from cribengine.widgets.game.scene import Scene, Stage
from cribengine.widgets.game.sitting import Sitting

_ROOM_FOR_PRAISE = 70  # letters of news, beyond which a phone has no line to spare
Handler = TypeVar("Handler", bound=Callable[..., None])


def during(*stages: Stage) -> Callable[[Handler], Handler]:
    """A tap that belongs to some stages."""

    def guard(handler: Handler) -> Handler:
        @wraps(handler)
        def guarded(self: "Table", *value: object) -> None:
            if self.scene.stage not in stages:
                raise CribbageError(f"Not yet. {coach_line.prompt(self.scene).text}")
            handler(self, *value)

        return cast(Handler, guarded)

    return guard


@dataclass
class Table(Lobby):
    """A whole game, against the computer or passed round a table. A site keeps one at a time."""

    holder: int = -1
    picked: str = ""  # the cards chosen for the crib
    hinted: str = ""  # the cards the coach points to
    doubted: str = ""  # the move that waits for "are you sure?"
    remark: str = ""  # the coach's word, until the next tap
    remarked: bool = False  # the discard has had its comment
    praise: str = ""  # for the card just laid: it outlasts the computer's reply

    @property
    def scene(self) -> Scene:
        """The table as it stands."""
        return Scene(self.sitting, self.seen, self.checked, self.holder)

    def screen_key(self) -> str:
        if self.screen != "table":
            return self.screen
        game = self.sitting.game
        moves = (len(self.sitting.record.deals), len(game.played), len(game.passed), game.shown)
        return repr((self.scene.stage, *moves, self.seen, self.checked))

    def follow(self) -> None:
        before, self.holder = self.saved, -1
        super().follow()
        if self.saved != before:
            self.forget()

    def forget(self) -> None:
        """Drop what belonged to the last decision."""
        self.picked = self.hinted = self.doubted = self.remark = self.praise = ""

    @action()
    def on_open(self) -> None:
        super().on_open()
        # The page's own next move would wipe out the message before it was read.
        while self.problem and self.screen == "table" and self.moves_unasked(self.scene):
            self.on_think()

    def begin(self, sitting: Sitting) -> None:
        self.forget()
        self.holder = -1
        super().begin(sitting)

    def advance(self, sitting: Sitting, seen: int = 0, checked: bool = False) -> None:
        """Move the game on."""
        self.forget()
        self.keep(sitting, seen, checked)
        scene = self.scene
        self.page.speak("" if scene.cleared else coach_line.aloud(scene))
        if scene.stage == "over":
            self.page.focus("ending")

    def make(self, move: Move) -> None:
        """Make a move, with the claim that the computer may owe for it."""
        stepwise = isinstance(move, Show) and self.chosen["stepwise"] == "on"
        self.advance(computer.claim(self.sitting.apply(move)), seen=int(stepwise))

    @action(aimed=True)
    @during("opening", "handover", "cut", "pause", "played", "counting", "challenge", "shown")
    def on_next(self) -> None:
        """The one way on, wherever there is no choice to make."""
        scene = self.scene
        if scene.stage == "handover":
            self.holder = -1 if scene.actor is None else scene.actor
        elif scene.stage == "cut":
            self.sitting = computer.discard(self.sitting)
            self.make(self.sitting.starter())
        elif scene.stage == "pause":
            self.forget()
            self.keep(self.sitting, 1, checked=True)
        elif scene.stage == "challenge":
            self.advance(self.sitting, checked=True)
        elif scene.stage == "counting":
            self.advance(self.sitting, len(scene.counted) + 1)
            if self.scene.stage != "counting":
                self.page.speak("")  # it has just been said, a phrase at a time
        elif scene.game.phase == "show":
            self.make(Show())
        else:
            self.holder, self.remarked = -1, False
            self.make(self.sitting.next_deal())

    @action()
    @during("counting")
    def on_all(self) -> None:
        """Finish counting this hand."""
        self.advance(self.sitting)

    @action(a_card, aimed=True)
    @during("discard", "play", "go")
    def on_card(self, card: Card) -> None:
        """Choose a card for the crib, or lay it."""
        scene, cards = self.scene, (card,)
        if scene.stage != "discard":
            self.decide(cards)
            return
        picked = choose(from_codes(self.picked), card, scene.game.rules.thrown)
        if self.doubted:
            self.doubted = self.remark = ""
        self.picked = to_codes(picked)

    @action()
    @during("discard")
    def on_discard(self) -> None:
        """Give the chosen cards to the crib."""
        self.decide(from_codes(self.picked))

    def decide(self, cards: Cards) -> None:
        """Discard or lay some cards, unless the coach has a doubt not yet raised."""
        scene, seat = self.scene, self.scene.actor
        assert seat is not None
        move = Discard(seat, cards) if scene.stage == "discard" else Play(cards[0])
        self.sitting = computer.discard(self.sitting)
        self.sitting.game.apply(move)  # refuses an illegal move before the coach weighs it
        sure, praise = self.doubted == to_codes(cards), ""
        weighty = scene.stage == "discard" or len({card.rank for card in scene.playable}) > 1
        if self.chosen["warn"] == "on" and weighty and not sure:
            from cribengine.teaching.coach import judge

            verdict = judge(scene.game.view(seat), cards)
            if verdict.grade == "costly":
                self.doubted, self.remark = to_codes(cards), f"Are you sure? {verdict.text}"
                return
            praise = verdict.text if scene.alone else ""
        self.make(move)
        if scene.stage == "discard":
            self.remark, self.remarked = praise, sure or bool(praise)
        elif praise:  # no reasons: they could give away a claim, and there is little room
            self.praise = f"Your {cards[0].label} was a good choice."

    @action()
    @during("discard", "play")
    def on_sure(self) -> None:
        """Make the move that the coach doubted."""
        if self.doubted:
            self.decide(from_codes(self.doubted))

    @action()
    def on_rethink(self) -> None:
        """Do not make it."""
        self.forget()

    @action(aimed=True)
    @during("go")
    def on_go(self) -> None:
        """Say go."""
        self.make(Go())

    @action(number(0, BEST_HAND), aimed=True)
    @during("claim")
    def on_claim(self, said: int) -> None:
        """Say what the card or the hand is worth."""
        praise = self.praise
        sitting, with_go = self.sitting.claim(said)
        self.advance(computer.call_muggins(sitting))
        self.remark, self.praise = f"That makes the {said} you said." * with_go, praise
        self.page.effects.pop("speak")

    @action(aimed=True)
    def on_muggins(self) -> None:
        """Challenge the last claim. A mistaken call costs nothing."""
        scene = self.scene
        if scene.challenger is None:
            raise CribbageError("There is no claim to challenge now.")
        missed = scene.game.missed is not None
        sitting = self.sitting.apply(Muggins(scene.challenger)) if missed else self.sitting
        self.advance(sitting, self.seen, checked=True)
        self.page.speak("Muggins!")

    @action()
    @during("discard", "play", "claim")
    def on_hint(self) -> None:
        """Ask the coach."""
        scene = self.scene
        assert scene.actor is not None
        self.doubted = ""
        if owed := scene.game.owed:
            found = owed.score.combinations
            self.remark = f"Look for {kinds_of(found)}." if found else "Nothing scores here."
            return
        from cribengine.teaching.coach import hint

        advice = hint(scene.game.view(scene.actor))
        self.hinted, self.remark = to_codes(advice.cards), advice.text
        self.picked = to_codes(card for card in from_codes(self.picked) if card in advice.cards)

    @action()
    def on_undo(self) -> None:
        """Take back the last choice."""
        self.forget()
        sitting = self.sitting.undo()
        self.keep(sitting, seen=int(sitting.game.turn in sitting.people))  # past any pause
        self.holder, self.remarked = -1, False

    @action()
    @during("over")
    def on_rematch(self) -> None:
        """Play again."""
        self.begin(self.sitting.rematch(self.new_number()))

    @action()
    def on_think(self) -> None:
        """What happens without a tap: the computer's move, or a word on the player's discard."""
        scene = self.scene
        if scene.stage == "wait":
            praise = self.praise
            self.advance(computer.move(self.sitting))
            self.praise = praise
        elif scene.game.phase == "discard":
            self.keep(computer.discard(self.sitting))
        elif self.wants_remark(scene):
            from cribengine.teaching.coach import judge

            seat = self.sitting.people[0]
            before = self.sitting.steps[0].after
            self.remark = judge(before.view(seat), scene.game.discards[seat]).text
            self.remarked = True

    def wants_remark(self, scene: Scene) -> bool:
        """Whether the coach has yet to comment on the discard."""
        coached = scene.alone and is_standard(scene.game.rules)
        return scene.stage == "cut" and coached and not self.remarked

    def thinks_at_once(self, scene: Scene) -> bool:
        """Whether there is thinking to do that nobody need watch."""
        discarding = scene.game.phase == "discard" and computer.to_move(self.sitting)
        return discarding or self.wants_remark(scene)

    def moves_unasked(self, scene: Scene) -> bool:
        """Whether anything will happen without a tap."""
        return scene.stage == "wait" or self.thinks_at_once(scene)

    def lines(self, scene: Scene) -> list[Line]:
        """The coach line, less its last part, which says what to do."""
        news = [] if self.hinted or self.doubted else coach_line.news(scene)
        if self.remark:
            return [*news, Line(self.remark)]
        room = sum(len(line.text) for line in news) <= _ROOM_FOR_PRAISE
        return [Line(self.praise), *news] if self.praise and room else news

    def prompt(self, scene: Scene) -> Line:
        """What to do next."""
        if self.doubted:
            return Line("")
        if scene.stage == "discard" and len(self.picked.split()) == scene.game.rules.thrown:
            return Line("Now tap Discard, or tap another card to change your mind.")
        if self.hinted:
            return Line(f"Tap the starred card{'s' * (' ' in self.hinted)}, or choose your own.")
        return coach_line.prompt(scene)

    def headline(self) -> str:
        """Who won."""
        return commentary.headline(self.sitting.game, self.sitting.cast)

    def cut_for_deal(self) -> Cards:
        """The cards that decided the first deal."""
        return list(cuts_for_deal(self.sitting.seed, self.sitting.game.rules.players))[-1]

    def match_line(self) -> str:
        """Where the match stands."""
        return commentary.match_line(self.sitting.cast, self.sitting.standing).text

    def announcement(self) -> str:
        if self.screen != "table":
            return ""
        scene = self.scene
        if self.picked and not self.remark:
            return f"Chosen: {' and '.join(card.name for card in from_codes(self.picked))}."
        told = [commentary.read_out(self.lines(scene))]
        if (cards := coach_line.turned_up(scene)) and not self.remark:
            told.insert(0, ", ".join(card.name for card in cards) + ".")
        pegged = any(event.pegged for event in scene.felt.events) and scene.stage != "counting"
        if pegged and not (self.hinted or self.doubted or scene.cleared):
            sides = zip(self.sitting.cast.sides, scene.board.scores, strict=True)
            told.append(", ".join(f"{name} {score}" for name, score in sides) + ".")
        if scene.stage == "over":
            told.append(self.headline())
        return " ".join(filter(None, [*told, commentary.read_out([self.prompt(scene)])]))
