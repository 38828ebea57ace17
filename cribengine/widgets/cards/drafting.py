"""The one way to ask "Are these your cards?" about a text that the reader is not sure of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from cribengine.messages import Message, gettext, per_language
from cribengine.rules.cards import to_codes
from cribengine.rules.errors import CribbageError, DraftError
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import action
from cribengine.widgets.core.widget import MOVED_ON, Held, Widget

if TYPE_CHECKING:
    from cribengine.widgets.cards.offers import Offer

QUESTION = Message("Are these your cards?")


def _read_offer(subject: str, text: str, players: int) -> "Offer":
    # Offers need the whole game, which the scorer starts without.
    from cribengine.widgets.cards.offers import offer_of

    return offer_of(subject, text, players)


_offer_of = per_language(_read_offer, 8)  # one drawing asks many times


@dataclass
class Draft(Editable):
    """The texts on offer for a box. The cards of the first lie on the felt, and can be changed."""

    READERS_OWN = True
    QUESTION = QUESTION

    box: str = ""
    subject: str = ""  # see `offer_of`
    players: int = 2
    cause: str = ""  # why the reader was not sure
    texts: list[str] = field(default_factory=list)

    @property
    def offers(self) -> list["Offer"]:
        return [_offer_of(self.subject, text, self.players) for text in self.texts]

    @property
    def faces(self) -> tuple[int, ...]:
        return self.offers[0].faces

    def takes(self, name: str, value: str) -> bool:
        return name in ("pick", "rank", "suit", "done")

    def changed(self) -> None:
        """The other offers were other guesses at the words, which the player has now overruled."""
        text = self.offers[0].with_cards(self.cards)
        try:
            _offer_of(self.subject, text, self.players)
        except DraftError as error:
            raise CribbageError(error.cause) from None
        self.texts = [text]

    def announcement(self) -> str:
        offer = self.offers[0]
        groups = [
            gettext(
                "%(label)s: %(cards)s.", label=label, cards=self.card_names(s.place for s in spots)
            )
            for label, spots in offer.groups
        ]
        return super().announcement() or " ".join([QUESTION(), *groups, *offer.remarks])


@dataclass
class Drafting(Widget):
    """A widget whose `@reads` methods may raise `DraftError`.

    Until an offer is accepted the box stays `misread`, and the widget must show no answer: it
    draws `cards/draft.html`, and announces the `draft`. Accepting enters the offer in the box.
    """

    READ_AS: ClassVar[dict[str, str]] = {}  # the subject of each such box: see `offer_of`

    draft = Held(Draft)

    @property
    def drafted(self) -> str:
        return self.draft.box if self.draft else ""

    def players_assumed(self) -> int:
        """For how many players an offered play is read."""
        return 2

    def read_as(self, box: str) -> str:
        """The subject of a box, as things stand."""
        return self.READ_AS[box]

    def not_read(self, box: str, error: CribbageError) -> None:
        super().not_read(box, error)
        if isinstance(error, DraftError) and box in self.READ_AS and not self.draft:
            draft = Draft(self.page, box=box, subject=self.read_as(box), cause=error.cause)
            draft.players, draft.texts = self.players_assumed(), list(error.offers)
            draft.codes = to_codes(draft.offers[0].cards)
            self.draft, self.misread[box] = draft, draft.announcement()
            self.page.focus("draft")

    def enter(self, typed: Mapping[str, str]) -> None:
        if self.drafted in typed:
            self.draft = None
        super().enter(typed)

    def fill(self, **texts: str) -> None:
        if self.drafted in texts:
            self.draft = None
        super().fill(**texts)

    def reword(self) -> None:
        self.draft = None  # its box is read again
        super().reword()

    def check_accepted(self) -> None:
        """Refuse whatever needs the cards, while they are only a draft."""
        if self.draft:
            raise CribbageError(gettext("First say whether these are your cards."))

    @action(str)
    def on_accept(self, text: str) -> None:
        """The button carries the text, so a tap can never accept an offer that was not seen."""
        if not self.draft or text not in self.draft.texts:
            raise CribbageError(MOVED_ON())
        waiting = {box: self.boxes[box] for box in self.misread if box in self.READ_AS}
        self.page.focus("answer")
        self.enter(waiting | {self.draft.box: text})
