"""What to play: every card that may be laid, from a position that the reader types or taps in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import ClassVar

from cribengine.messages import gettext, per_language
from cribengine.rules import figures
from cribengine.rules.cards import Card, Cards, labels, to_codes, typed_codes
from cribengine.rules.deck import shuffled
from cribengine.rules.errors import CribbageError, DraftError
from cribengine.rules.notation.languages import heard
from cribengine.rules.play import playable
from cribengine.rules.position import (
    Position,
    Told,
    read_hand,
    read_played,
    read_position,
    read_starter,
    read_thrown,
)
from cribengine.rules.report import HAND, Report, Turn
from cribengine.teaching.coaching import play_advice
from cribengine.teaching.speech.spoken import sentence
from cribengine.widgets.advice.addresses import play_query
from cribengine.widgets.advice.pictures import play_picture
from cribengine.widgets.advice.play_answer import PlayAnswer, answer_to
from cribengine.widgets.advice.standing import STANDING_OPTIONS, Standing
from cribengine.widgets.cards import tools
from cribengine.widgets.cards.drafting import Drafting
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import a_flag, a_place, action, reads
from cribengine.widgets.core.addresses import flag_in, query_of
from cribengine.widgets.core.holding import AlwaysHeld
from cribengine.widgets.core.options import Options
from cribengine.widgets.core.picture import Picture

BOXES = ("hand", "played", "starter", "discards")
_play = per_language(read_played, 4)  # one drawing asks many times
_READERS: dict[str, Callable[[str], object]] = {
    "hand": read_position,
    "played": read_played,
    "starter": read_starter,
    "discards": read_thrown,
}


def _is_only_cards(text: str) -> bool:
    """Whether a text is a hand and no more, which goes with whatever the other boxes hold."""
    try:
        read_hand(text)
    except CribbageError:
        return False
    return True


def _has_a_play(error: CribbageError) -> bool:
    """Whether a sentence that was not taken at once seems to say which cards were laid."""
    return isinstance(error, DraftError) and bool(read_position(error.offers[0]).play.ruling.laid)


@dataclass
class WhatToPlay(Editable, Drafting):
    """Every card that may be laid in a position of the play, best first, with the reasons and
    what the opponent probably holds.

    `expect:` is the best card.
    """

    OPTIONS: ClassVar = {
        "hand": "The cards still held, or all four, or the whole position. The address's `?hand=`, "
        "`&played=`, `&starter=`, `&discards=`, `&dealer=0`, `&scores=100-105` and `&skunks=1` "
        "replace the example.",
        "played": "Both players' cards in the order laid, with `go` where it was said.",
        "starter": "The starter, if it is known.",
        "discards": "The two cards thrown, if they are known.",
        "dealer": "`true` or `false`. Without it, whichever makes it the reader's turn.",
        **STANDING_OPTIONS,
    }
    QUERY = ("hand", "played", tools.ASK)
    READ_AS: ClassVar = {
        "hand": "position",
        "played": "play",
        "starter": "cards",
        "discards": "cards",
    }
    READERS_OWN = True
    HAND = HAND
    PLACES = 2 * HAND

    # The boxes hold the position. The keys work on one of them at a time, whose cards are `codes`.
    row: str = ""
    dealer: bool | None = None
    # The boxes, and "dealer", that an example or a sentence filled in. A new sentence clears them.
    supplied: list[str] = field(default_factory=list)

    figures = figures
    standing = AlwaysHeld(Standing)

    def setup(self, options: Options) -> None:
        self.dealer = options.flag("dealer") if "dealer" in options else None
        self.standing.take_options(options)
        example = {} if "hand" in options else {"hand": "3 4 9", "played": "6 K"}
        texts = {box: options.text(box, example.get(box, "")) for box in BOXES}
        for box, text in texts.items():
            with options.reading(box):  # a draft stops the build too, and shows its offers
                _READERS[box](text)
        self.enter(texts)
        self.supplied = [*BOXES[1:], "dealer"]
        if self.answer.impossible:
            raise CribbageError(self.answer.impossible, key="hand")

    def result(self) -> Card | None:
        return next(iter(self.answer.best), None)

    def text(self, box: str) -> str:
        """What a box holds, or nothing if it could not be read."""
        return "" if box in self.misread else self.boxes.get(box, "").strip()

    @property
    def hand(self) -> Cards:
        return read_hand(self.text("hand")) if self.text("hand") else ()

    @property
    def report(self) -> Report:
        return _play(self.text("played")).ruling.report

    @cached_property
    def answer(self) -> PlayAnswer:
        if not self.hand or self.misread:
            return PlayAnswer()
        told = Told(
            self.hand,
            _play(self.text("played")),
            self.dealer,
            read_starter(self.text("starter")),
            read_thrown(self.text("discards")),
            tuple(self.standing.scores) or (0, 0),
            self.standing.rules,
        )
        return answer_to(told)

    @property
    def position(self) -> Position | None:
        return self.answer.position

    @property
    def dealt(self) -> bool | None:
        """Whether the reader dealt, as they said or as the cards show."""
        return self.position.view.own_crib if self.position else self.dealer

    @property
    def gone(self) -> list[int]:
        """The places in the hand of the cards that have been laid."""
        held = list(self.position.view.hand if self.position else self.hand)
        gone = []
        for place, card in enumerate(self.hand):
            if card in held:
                held.remove(card)
            else:
                gone.append(place)
        return gone

    @property
    def notes(self) -> list[str]:
        if not self.position:
            return []
        return play_advice.assumptions(self.position, bool(self.standing.scores))

    @property
    def known(self) -> list[str]:
        """The starter and the discards, where they have been given."""
        view, known = self.position.view if self.position else None, []
        if view and view.starter:
            known.append(gettext("Starter %(card)s", card=view.starter.label))
        if view and view.discards:
            known.append(gettext("You threw %(cards)s", cards=labels(view.discards)))
        return known

    @property
    def keys_title(self) -> str:
        if self.whole:
            return ""
        if self.row == "hand":
            return gettext("Tap your cards. Suits are optional.")
        return gettext("Tap any cards laid so far, in order.")

    @property
    def signpost(self) -> tools.Signpost:
        return tools.signpost(self, "position")

    def own_address(self) -> str:
        standing = self.standing.in_address
        if self.draft:
            dealer = None if self.dealer is None else int(self.dealer)
            return query_of(**{box: self.boxes[box] for box in BOXES}, dealer=dealer, **standing)
        if not self.position:
            return ""
        return play_query(self.position.view, self.hand, self.report, **standing)

    def picture(self) -> Picture | None:
        return play_picture(self.answer, self.standing.in_words)

    @property
    def whole(self) -> bool:
        return not self.row or len(self.cards) >= (HAND if self.row == "hand" else self.PLACES)

    def announcement(self) -> str:
        if self.draft:
            return self.draft.announcement()
        if changing := super().announcement():
            return changing
        said = [f"{sentence(self.cards[-1].name)}."] if self.row and self.cards else []
        if choices := self.answer.choices:
            option, reason = choices[0][0]
            said += [gettext("Best: the %(card)s.", card=option.card.name), reason]
        else:
            said.append(self.answer.no_choice or gettext("Give your cards."))
        return " ".join(said)

    def changed(self) -> None:
        vars(self).pop("answer", None)

    def fill(self, **texts: str) -> None:
        self.supplied = [name for name in self.supplied if name not in texts]
        super().fill(**texts)

    def enter(self, typed: Mapping[str, str]) -> None:
        self.supplied = [name for name in self.supplied if name not in typed]
        super().enter(typed)
        self.changed()

    def stop_changing(self) -> None:
        super().stop_changing()
        self.row = self.codes = ""

    def put(self, place: int, card: Card) -> None:
        if self.row == "hand":
            self.fill(hand=typed_codes((*self.cards[:place], card, *self.cards[place + 1 :])))
        else:
            turns = self.report.turns
            turn = turns[place]._replace(card=card) if place < len(turns) else Turn(card)
            self.amend(self.report.amended(place, turn))
        super().put(place, card)

    def amend(self, report: Report) -> None:
        """Change the play by a tap, unless it could not have gone so."""
        _play(str(report))
        self.fill(played=str(report))
        self.codes = to_codes(report.cards)

    def take_keys(self, row: str, place: int) -> None:
        """Give the keys to a row. They never write over words that are yet to be mended."""
        self.check_accepted()
        if why := self.misread.get(row):
            raise CribbageError(why)
        self.row, self.codes = row, to_codes(self.hand if row == "hand" else self.report.cards)
        self.on_pick(place)

    @reads("played")
    def read_played(self, text: str) -> None:
        self.stop_changing()
        _play(text.strip())

    @reads("starter")
    def read_starter(self, text: str) -> None:
        read_starter(text)

    @reads("discards")
    def read_discards(self, text: str) -> None:
        read_thrown(text)

    @reads("hand")  # the last, since a whole position writes over the other boxes
    def read_hand(self, text: str) -> None:
        self.stop_changing()
        if not text.strip() or _is_only_cards(text):
            return
        try:
            told = read_position(text, rules=self.standing.rules)
        except CribbageError as error:
            if isinstance(error, DraftError):
                self.forget_supplied()
            own_play = self.boxes.get("played") and "played" not in self.supplied
            if own_play and not _has_a_play(error):
                # The words were weighed as a whole position, but the play is in its own box.
                read_hand(text)
            raise
        self.forget_supplied()
        self.spread(told)

    def forget_supplied(self) -> None:
        if "dealer" in self.supplied:
            self.dealer = None
        self.fill(**{box: "" for box in BOXES if box in self.supplied})
        self.supplied = []
        self.standing.hear(())

    def spread(self, told: Told) -> None:
        """Put each part of a position in its own box."""
        parts = {
            "played": str(told.play.ruling.report),
            "starter": typed_codes([told.starter]) if told.starter else "",
            "discards": typed_codes(told.discards),
        }
        said = {box: text for box, text in parts.items() if text}
        self.fill(hand=typed_codes(told.hand), **said)
        self.supplied = [*said]
        if told.dealer is not None:
            self.dealer = told.dealer
            self.supplied.append("dealer")
        self.standing.hear(told.scores)

    @action()
    def on_open(self) -> None:
        query, hand = self.page.query, tools.opening_text(self, "position")
        if hand is not None or "played" in query:
            self.dealer, self.supplied = flag_in(query, "dealer"), []
            self.standing.open()
            linked = {box: heard(query.get(box, ""), linked=box) for box in BOXES}
            self.enter(linked | {"hand": hand or ""})

    @action(a_place)
    def on_hand(self, place: int) -> None:
        """Change a card of the hand, or add to it."""
        self.take_keys("hand", place)

    @action(a_place)
    def on_played(self, place: int) -> None:
        """Change a card of the play, or add to it."""
        if self.position and self.row != "hand":
            self.dealer = self.dealt  # so that one more card is not read as a different deal
        if self.position and len(self.hand) < HAND and place == len(self.report.turns):
            # With all four in the box, the play can go on or go back and the hand stays right.
            view = self.position.view
            laid = (card for seat, card in view.played if seat == view.seat)
            self.fill(hand=typed_codes((*view.hand, *laid)))
            self.changed()
        self.take_keys("played", place)

    @action()
    def on_go(self) -> None:
        if self.row != "played" or not self.cards:
            raise CribbageError(gettext("A go comes after a card of the play."))
        self.amend(self.report.with_go(len(self.cards) - 1))
        self.changed()

    @action(repeats="at-once")
    def on_back(self) -> None:
        if self.row == "played":
            self.amend(self.report.shortened())
        elif self.row:
            self.codes = to_codes(self.cards[:-1])
            self.fill(hand=typed_codes(self.cards))
        self.picking = self.entered = -1
        self.changed()

    @action()
    def on_done(self) -> None:
        """Put the keys away, or go on from a new hand to the play."""
        if self.row == "hand" and not (self.picked or self.boxes.get("played")):
            self.on_played(0)
        else:
            self.stop_changing()
            self.page.focus("answer")

    @action()
    def on_clear(self) -> None:
        self.start_again("", "")
        self.take_keys("hand", 0)

    @action()
    def on_deal(self) -> None:
        """A position early in the first count, with a choice to make."""
        for attempt in count():
            deck, laid = shuffled(self.page.seed, attempt), 1 + self.page.seed % 3
            pile, hand = deck[:laid], sorted(deck[laid : laid + HAND - laid // 2])
            if len({card.rank for card in playable(hand, pile)}) > 1:
                self.start_again(typed_codes(hand), typed_codes(pile))
                self.supplied = ["played"]
                return

    def start_again(self, hand: str, played: str) -> None:
        self.stop_changing()
        self.fill(hand=hand, played=played, starter="", discards="")
        self.standing.on_no_scores()
        self.dealer = None
        self.changed()

    @action(a_flag)
    def on_dealer(self, dealer: bool) -> None:
        """Say who dealt."""
        self.dealer = dealer
        self.supplied = [name for name in self.supplied if name != "dealer"]
        self.changed()

    @action()
    def on_share(self) -> None:
        self.page.share(self.own_address(), self.picture())
