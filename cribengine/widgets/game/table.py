"""The game at the table: each tap of a player's."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from cribengine import messages
from cribengine.messages import gettext
from cribengine.rules.cards import Card, Cards, to_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.moves import Discard, Go, Move, Muggins, Play
from cribengine.rules.score import BEST_HAND
from cribengine.strategy.bots import is_standard
from cribengine.teaching.history.entry import HINTS, UNDO
from cribengine.teaching.narration import commentary
from cribengine.teaching.narration.commentary import Line
from cribengine.widgets.core.actions import a_card, a_place, action, number, place_in
from cribengine.widgets.core.undo import Undoable
from cribengine.widgets.game import (
    brisk,
    coach_line,
    computer,
    elbow,
    filing,
    onward,
    undoing,
    voice,
)
from cribengine.widgets.game.coach_line import Remarks
from cribengine.widgets.game.cursor import Cursor
from cribengine.widgets.game.elbow import Opinion, Whispers
from cribengine.widgets.game.ending import Ending
from cribengine.widgets.game.keeping import Keeper, Saved
from cribengine.widgets.game.layout import Layout
from cribengine.widgets.game.onward import Habits, Here
from cribengine.widgets.game.scene import Scene, StageName
from cribengine.widgets.game.sitting import Sitting, bookmark_of
from cribengine.widgets.game.stages import scene_of

_FRESH = Cursor()
_MOST_CHAPTERS = 20
_TOLD_AFRESH = ("open", "follow", "undo", "redo")  # after these, the whole table is described
# The sitting last kept, by its stored text. It saves the next tap from replaying the deal.
_LAST_KEPT: dict[str, Sitting] = {}
# The scene last made, with what it was made from. The next tap begins with that scene.
_LAST_SCENE: list[tuple[object, Scene]] = []


@dataclass
class Table(Undoable):
    """A part of each lobby, which gives it a keeper and the player's habits."""

    ending, headline = Ending, staticmethod(commentary.headline)

    saved: str = ""  # the game as it is stored; empty until there is one
    bookmark: list[Any] = field(default_factory=list)
    label: filing.Label = field(default_factory=filing.Label)
    rival: str = ""
    cursor: Cursor = _FRESH
    taken_by: int | None = None  # who has taken the device since it was last covered
    whispers: Whispers = field(default_factory=Whispers)
    remarks: Remarks = field(default_factory=Remarks)
    advised: bool = False  # the discard has had its comment
    screen: str = "table"  # or "story" or "recount", where the game stands still
    chapter: int = 0  # the one that is recounted

    def __post_init__(self) -> None:
        # JSON has made lists of these.
        self.label, self.cursor = filing.Label(*self.label), Cursor(*self.cursor)
        self.whispers, self.remarks = Whispers(*self.whispers), Remarks(*self.remarks)
        self._was: Scene | None = None  # the scene that this action began with
        self._said: list[Line] = []  # the coach's words on this action

    def equip(self, keeper: Keeper, habits: Habits) -> None:
        self.keeper, self.habits = keeper, habits

    def become(self, state: Mapping[str, Any]) -> None:
        keeper, habits = self.keeper, self.habits
        super().become(state)
        self.equip(keeper, habits)

    @cached_property
    def sitting(self) -> Sitting:
        """The game in progress."""
        if not self.saved:
            raise CribbageError(gettext("Start a game first."))
        return _LAST_KEPT.get(self.saved) or Sitting.reopen(json.loads(self.saved), self.bookmark)

    @property
    def others(self) -> computer.Others:
        return self.keeper.others

    @property
    def scene(self) -> Scene:
        """It is made again whenever any of what it is made from has changed."""
        afar = self.keeper.afar(self.sitting)
        given = (
            self.sitting,
            self.cursor,
            self.whispers.read(),
            afar,
            self.taken_by,
            self.habits.brisk,
        )
        made_from = given, messages.catalogue
        if not _LAST_SCENE or _LAST_SCENE[0][0] != made_from:
            _LAST_SCENE[:] = [(made_from, scene_of(*given))]
        return _LAST_SCENE[0][1]

    @property
    def layout(self) -> Layout:
        return Layout(self.scene)

    def during(self, *stages: StageName) -> Scene:
        """The scene, for a tap that belongs to some stages only."""
        if (scene := self.scene).stage not in stages:
            raise CribbageError(gettext("Not yet."))
        return scene

    def screen_key(self) -> str:
        if self.screen != "table":
            return self.screen
        game = self.sitting.game
        moves = (len(self.sitting.record.deals), len(game.played), len(game.passed), game.shown)
        return repr((self.scene.stage, self.scene.actor, *moves, *self.cursor))

    def attend(self, name: str) -> None:
        """An action is about to be made at this table, perhaps by its lobby."""
        if self.saved and self.screen == "table" and name not in _TOLD_AFRESH:
            self._was = self.scene
        if name not in ("undo", "redo"):
            self.undone = []

    def reword(self) -> None:
        """The coach can be asked again."""
        super().reword()
        self.whispers, self.advised = Whispers(self.whispers.picked), False
        self.remarks = Remarks(miscalled=self.remarks.miscalled)

    def cover(self) -> None:
        """Anyone may have the device by now."""
        self.taken_by = None

    # Keeping the game

    def take_up(self) -> bool:
        """Go over to the keeper's game, if that has changed. Whether it had."""
        self.cover()
        if stored := self.keeper.changed(self.saved):
            self.label, self.rival, self.screen = stored.label, stored.rival, "table"
            self.undone = []
            self.keep(stored.sitting, stored.cursor)
        return stored is not None

    @property
    def as_taken_up(self) -> bool:
        """Whether it shows nothing that `take_up` would cover or forget."""
        unprompted = (self.whispers, self.remarks) == (Whispers(), Remarks())
        return self.taken_by is None and unprompted

    def begin(self, sitting: Sitting, rival: str = "") -> None:
        """Sit down to another game."""
        sitting, self.label = filing.take_up(self.page, sitting)
        self.rival, self.screen = rival, "table"
        self.jump_to(sitting)

    def jump_to(self, sitting: Sitting, cursor: Cursor = _FRESH) -> None:
        """Show a position that does not follow from the one before."""
        self._was = None
        self.cover()
        self.keep(sitting, cursor)

    def clear(self) -> None:
        """Take the game off the table."""
        self.become({})

    def keep(self, sitting: Sitting, cursor: Cursor = _FRESH) -> None:
        """Make this the game in progress. The coach's words were about the position before."""
        self._store(sitting, cursor)
        self.whispers, self.remarks, self.advised = Whispers(), Remarks(), False
        if self.taken_by is not None and self.scene.stage not in ("discard", "play", "go"):
            self.cover()

    def _store(self, sitting: Sitting, cursor: Cursor) -> None:
        saved = self.keeper.note(Saved(sitting, cursor, self.label, self.rival))
        self.sitting, self.cursor, self.label = sitting, cursor, saved.label
        self.saved, self.bookmark = saved.write(), bookmark_of(sitting.opening)
        self.keeper.put_away(self.saved)
        _LAST_KEPT.clear()
        _LAST_KEPT[self.saved] = sitting

    def mark(self, help_taken: str) -> None:
        """Note for the history that this game had a hint, or an undo."""
        if help_taken not in self.label.marks:
            self.label = self.label._replace(marks=self.label.marks + help_taken)
            self._store(self.sitting, self.cursor)

    def remark(self, words: str) -> None:
        """Add to the coach line, until the next move."""
        self.remarks = self.remarks._replace(remark=words)
        self._said.append(Line(words))

    # Moving on

    def advance(self, sitting: Sitting, cursor: Cursor = _FRESH, aloud: bool = True) -> None:
        """Move the game on."""
        self.keep(sitting, cursor)
        self.page.speak(coach_line.aloud(self.scene) if aloud else "")
        if self.scene.stage == "over":
            self.page.focus("ending")

    def make(self, move: Move) -> None:
        """Make a move, with the claim that the computer may owe for it."""
        self.advance(self.others.claim(self.sitting.apply(move)))

    def _here(self, *stages: StageName) -> Here:
        return Here(self.sitting, self.during(*stages), self.others, self.habits)

    @action(aimed=True)
    def on_next(self) -> None:
        """The one way on, wherever there is no choice to make."""
        if self.scene.stage == "handover":
            self.taken_by = self.scene.actor
        else:
            here = self._here(*onward.NEXT)
            self.advance(*onward.NEXT[here.scene.stage](here))

    @action(a_place, aimed=True)
    def on_count(self, place: int) -> None:
        """Open one of the counts that lie together."""
        counts = self.scene.counts
        step = counts[place_in(place, counts)].at
        self.advance(self.sitting, self.cursor._replace(reopened=step, counted=1))

    @action(aimed=True)
    def on_all(self) -> None:
        """Finish counting this hand."""
        self.advance(*onward.count_all(self._here("counting")))

    @action()
    def on_think(self) -> None:
        """What happens without a tap: a move that nobody chooses, or a word on the discard."""
        scene = self.scene
        if scene.beats:
            self._go_on(scene)
        elif scene.stalled:  # another tab may have got there first
            return
        elif scene.stage == "wait":
            lasting = self.remarks._replace(remark="")
            self.advance(self.others.move(self.sitting))
            self.remarks = lasting
        elif self.sitting.game.phase == "discard":
            self._store(self.others.discard(self.sitting), _FRESH)  # the person's choosing goes on
        elif self._wants_advice:
            self.whispers, self.advised = elbow.on_the_discard(self.sitting), True

    def _go_on(self, scene: Scene) -> None:
        """Do what a guided player would have been asked to."""
        if scene.stage == "counting":
            self.on_all()
        elif scene.stage in onward.NEXT:
            self.on_next()
        elif move := brisk.forced_move(self.sitting.game, self.sitting.solo):
            self.make(move)

    @property
    def _wants_advice(self) -> bool:
        """Whether the coach has yet to comment on the discard."""
        alone = len(self.sitting.people) == 1
        coached = alone and not self.habits.brisk and is_standard(self.sitting.game.rules)
        return coached and not self.advised and self.scene.stage == "cut"

    @property
    def thinks_at_once(self) -> bool:
        """Whether there is thinking to do that nobody need watch."""
        discarding = self.sitting.game.phase == "discard" and self.others.to_move(self.sitting)
        return discarding or self._wants_advice

    # A player's choices

    @action(a_card, aimed=True)
    def on_card(self, card: Card) -> None:
        """Choose a card for the crib, or lay it."""
        scene = self.during("discard", "play", "go")
        if scene.stage == "discard":
            self.whispers = self.whispers.picking(card, scene.table.rules.thrown)
        else:
            self._decide(scene, (card,))

    @action(aimed=True)
    def on_discard(self) -> None:
        """Give the chosen cards to the crib."""
        scene = self.during("discard")
        self._decide(scene, scene.private.picked)

    def _decide(self, scene: Scene, cards: Cards) -> None:
        """Discard or lay some cards, unless the coach has a doubt not yet raised."""
        assert scene.view
        move = Discard(scene.view.seat, cards) if scene.stage == "discard" else Play(cards[0])
        self.sitting = self.others.discard(self.sitting)
        self.sitting.game.apply(move)  # refuses an illegal move before the coach weighs it
        sure = scene.private.doubted == cards
        doubt, praise = elbow.opinion(scene, cards) if self.habits.warn and not sure else Opinion()
        if doubt:
            self.whispers = self.whispers.doubting(cards, doubt)
            self.mark(HINTS)
            return
        self.make(move)
        if scene.stage == "discard":
            self.whispers, self.advised = Whispers(advice=praise), sure or bool(praise)
        elif praise:  # no reasons: they could give away a claim, and there is little room
            praise = gettext("Your %(card)s was a good choice.", card=cards[0].label)
            self.remarks = Remarks(praise=praise)
            self._said.append(Line(praise))

    @action(aimed=True)
    def on_sure(self) -> None:
        """Make the move that the coach doubted."""
        scene = self.during("discard", "play")
        if scene.private.doubted:
            self._decide(scene, scene.private.doubted)

    @action()
    def on_rethink(self) -> None:
        """Do not make it."""
        self.whispers = Whispers()

    @action(aimed=True)
    def on_go(self) -> None:
        """Say go."""
        self.during("go")
        self.make(Go())

    @action(number(0, BEST_HAND), aimed=True)
    def on_claim(self, said: int) -> None:
        """Say what the card or the hand is worth."""
        self.during("claim")
        praise = self.remarks.praise
        sitting, with_go = self.sitting.claim(said)
        self.advance(computer.call_muggins(sitting))
        self.remarks = Remarks(praise=praise)
        if with_go:
            self.remark(gettext("That makes the %(points)s you said.", points=said))
        self.page.effects.pop("speak")

    @action(aimed=True)
    def on_muggins(self) -> None:
        """Challenge the last claim. A mistaken call costs nothing."""
        challenger, claim = self.scene.challenger, self.scene.felt.claim
        if challenger is None or claim is None:
            raise CribbageError(gettext("There is no claim to challenge now."))
        checked = self.cursor._replace(checked=True)
        if self.sitting.game.missed:
            self.advance(self.sitting.apply(Muggins(challenger)), checked)
        else:
            self.advance(self.sitting, checked)
            self.remarks = Remarks(miscalled=to_codes(claim.cards))
            self._said.append(coach_line.in_vain())
        self.page.speak(gettext("Muggins!"))

    @action()
    def on_hint(self) -> None:
        """Ask the coach."""
        scene = self.during("discard", "play", "claim")
        self.mark(HINTS)
        if scene.table.owed:
            self.remark(elbow.hint_for_claim(scene.table.owed))
        else:
            self.whispers = elbow.hint(scene)

    # Undo

    @property
    def can_undo(self) -> bool:
        return self.sitting.can_undo or bool(self.scene.private.picked)

    def _last_choice(self) -> undoing.LastChoice:
        return undoing.last_choice(self.sitting, self.keeper, self.habits.brisk)

    def last_step(self) -> str:
        if self.scene.private.picked:
            return gettext("the last card picked for the crib")
        if not self.sitting.can_undo:
            return ""
        return undoing.name_of_choice(self._last_choice().step, self.sitting)

    def take_back(self) -> None:
        if picked := self.scene.private.picked:
            self.whispers = Whispers(picked=to_codes(picked[:-1]))
        else:
            _, sitting, cursor = self._last_choice()
            self.jump_to(sitting, cursor)
            self.mark(UNDO)

    @action()
    def on_undo(self) -> None:
        """A card picked is the player's own business. Anything else may have to be asked for."""
        is_move = self.sitting.can_undo and not self.scene.private.picked
        if not (is_move and self.keeper.asks_to_undo(self._last_choice().step)):
            super().on_undo()

    @action()
    def on_redo(self) -> None:
        """The device may have changed hands since."""
        taken_by = self.taken_by
        super().on_redo()
        self.keeper.put_away(self.saved)
        if taken_by != self.taken_by:
            self.cover()

    # Looking back over the deal

    def turn_to(self, screen: str) -> None:
        self.cover()
        self.screen = screen
        self.page.focus("screen")

    @action()
    def on_story(self) -> None:
        """Look back over this deal."""
        self.turn_to("story")

    @action(number(0, _MOST_CHAPTERS))
    def on_recount(self, chapter: int) -> None:
        """Put the cards of an earlier count back on the table."""
        self.chapter = chapter
        self.turn_to("recount")

    # Words

    @property
    def next_level(self) -> str:
        return self.keeper.next_level(self.sitting)

    @property
    def lines(self) -> list[Line]:
        """The coach line, less its last part, which says what to do."""
        lines = coach_line.lines(self.scene, self.remarks)
        if self.rival and self.scene.stage == "opening":
            lines.insert(0, coach_line.challenged(self.rival, self.sitting.people[0]))
        return lines

    def announcement(self) -> str:
        if self.screen != "table":
            return ""
        if self._was is None:
            return voice.whole_table(self.scene, [] if self.notice else self.lines)
        return voice.change(self._was, self.scene, self._said)
