"""For teachers: a set of their own hands, plays and discards, which lives in its link."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from cribengine.messages import Message, gettext, ngettext
from cribengine.rules.cards import Card, Cards, count_of, to_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import TypedHand, read_discard, read_hand
from cribengine.rules.notation.plays import read_play
from cribengine.rules.play import check_fits
from cribengine.rules.report import ANY_CARD_FITS
from cribengine.teaching.practice.question_set import LONGEST_TITLE, MOST_OWN, QuestionSet, code_of
from cribengine.widgets.cards.drafting import Drafting
from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import action, one_of, place_in, reads
from cribengine.widgets.core.addresses import query_of
from cribengine.widgets.core.options import with_suits
from cribengine.widgets.core.undo import Undoable
from cribengine.widgets.core.widget import MOVED_ON
from cribengine.widgets.course.on_paper import Item, on_paper, question_at
from cribengine.widgets.course.sets import OWN_HEADING, Linking, bad_link, set_in, title_words


class Subject(NamedTuple):
    """A kind of question that a teacher can add. Its `key` in a step takes one of the `ways`."""

    name: Message
    label: Message
    example: str
    places: int
    do: str
    key: str
    ways: dict[str, Message]


# Each is the name of a box too.
SUBJECTS = {
    "hand": Subject(
        Message("A hand"),
        Message("Four cards, then the starter. They give its points."),
        "4H 5C 6D JS 5S",
        places=5,
        do="count",
        key="crib",
        ways={"false": Message("Hand"), "true": Message("Crib")},
    ),
    "play": Subject(
        Message("A play"),
        Message("The cards in the order laid. They say what the last one scores."),
        "7 8 6 9",
        places=8,
        do="score",
        key="ends",
        ways={"on": Message("Play goes on"), "go": Message("A go"), "play": Message("Last card")},
    ),
    "discard": Subject(
        Message("A discard"),
        Message("Six cards. They choose two to throw."),
        "2 5 7 8 9 K",
        places=6,
        do="discard",
        key="dealer",
        ways={"you": Message("Your crib"), "them": Message("Their crib")},
    ),
}
_ENDS = {"go": "go", "last-card": "play"}  # by what the last card earns
_LINKS = {
    "practice/": Message("Ask them on screen"),
    "worksheets/": Message("Print them, or show them large"),
}


@dataclass
class OwnSet(Editable, Drafting, Undoable, Linking):
    """Makes a set of a teacher’s own questions, and links to it on screen and on paper."""

    QUERY = ("own", "title")
    READ_AS: ClassVar = {subject: subject for subject in SUBJECTS}
    READERS_OWN = True
    PLACES = max(subject.places for subject in SUBJECTS.values())
    MOST: ClassVar = MOST_OWN
    LONGEST_TITLE: ClassVar = LONGEST_TITLE

    subject: str = "hand"
    way: str = "false"
    tapping: bool = False  # the keys have been asked for
    own: list[str] = field(default_factory=list)
    title: str = ""
    removed: list[tuple[int, str]] = field(default_factory=list)  # each with its place, for Undo

    @property
    def kind(self) -> Subject:
        return SUBJECTS[self.subject]

    @property
    def subjects(self) -> list[tuple[str, str]]:
        return [(key, subject.name()) for key, subject in SUBJECTS.items()]

    @property
    def ways(self) -> list[tuple[str, str]]:
        return [(way, name()) for way, name in self.kind.ways.items()]

    @property
    def whole(self) -> bool:
        return len(self.cards) >= self.kind.places

    @property
    def groups(self) -> list[tuple[str, range]]:
        """The places on the felt. A play shows one empty place at a time."""
        places = range(self.kind.places)
        if self.subject == "hand":
            return [(self.kind.ways[self.way](), places[:-1]), (gettext("Starter"), places[-1:])]
        if self.subject == "play":
            return [(gettext("In the order laid"), places[: len(self.cards) + 1])]
        return [(gettext("Your six cards"), places)]

    @property
    def named(self) -> QuestionSet:
        return QuestionSet(own=tuple(self.own), title=self.title)

    @property
    def items(self) -> list[tuple[str, Item]]:
        """Each question, with its code."""
        return [
            (code, on_paper(question_at(self.named, place, self.page.house)))
            for place, code in enumerate(self.own)
        ]

    @property
    def links(self) -> list[tuple[str, str]]:
        """What each does and where it goes, for the pages that this site has."""
        pages = (page for page in _LINKS if self.link(page) and page not in self.page.left_out)
        return [(_LINKS[page](), self.link(page + self.query)) for page in pages if self.own]

    @property
    def query(self) -> str:
        return query_of(**self.named.address) if self.own else ""

    def perform(self, name: str, value: str) -> None:
        """The address follows the set, so that a bookmark or Back finds it again."""
        super().perform(name, value)
        if self.own or self.removed:
            self.page.show_address(self.query + OWN_HEADING)

    def announcement(self) -> str:
        if self.draft:
            return self.draft.announcement()
        return super().announcement() or self.card_names()

    @action()
    def on_open(self) -> None:
        if self.page.query.keys() & self.QUERY:
            try:
                named = set_in(self.page.query) or self.named
            except CribbageError as error:
                raise CribbageError(bad_link(error)) from None
            self.own, self.title = list(named.own), named.title
            self.fill(title=title_words(self.title))

    def reword(self) -> None:
        super().reword()
        if "title" not in self.misread:
            self.fill(title=title_words(self.title))

    # Entering one question

    def _lay_out(self, cards: Cards, way: str = "") -> None:
        self.set_cards(cards)
        self.way = way or self.way

    def _is_blank(self, text: str) -> bool:
        """Until a text has been read, no other cards are left to be added in its place."""
        self._lay_out(())
        return not text.strip()

    @reads("hand")
    def read_hand(self, text: str) -> None:
        if self._is_blank(text):
            return
        typed = read_hand(text)
        if typed.faces:
            raise CribbageError(gettext("Say which face card it is: a jack, a queen or a king."))
        self._lay_out(typed.suited(), str(typed.is_crib(self.way == "true")).lower())

    @reads("play")
    def read_play(self, text: str) -> None:
        """Of several counts, only the last bears on the last card."""
        if self._is_blank(text):
            return
        ruling = read_play(text).ruling
        if not ruling.laid or ruling.laid[-1].unseen:
            raise CribbageError(gettext("Give the count from its first card."))
        last = ruling.laid[-1]
        if len(last.pile) > self.kind.places:
            most = self.kind.places
            raise CribbageError(gettext("A count here has at most %(most)s cards.", most=most))
        ends = [_ENDS[found.kind] for found in last.earned if found.kind in _ENDS]
        self._lay_out(last.pile, *ends)

    @reads("discard")
    def read_discard(self, text: str) -> None:
        if self._is_blank(text):
            return
        typed = read_discard(text)
        if typed.scores:
            raise CribbageError(gettext("A set does not carry the scores. Leave them out."))
        self._lay_out(typed.cards, {None: "", True: "you", False: "them"}[typed.dealer])

    @reads("title")
    def read_title(self, text: str) -> None:
        title = " ".join(text.split())
        if len(title) > LONGEST_TITLE:
            most = LONGEST_TITLE
            raise CribbageError(gettext("A title has at most %(most)s letters.", most=most))
        if title != title_words(self.title):
            self.title = title

    def put(self, place: int, card: Card) -> None:
        self.fill(**{self.subject: ""})
        super().put(place, card)
        if self.subject == "play":
            self._check_count()

    def _check_count(self) -> None:
        for place, card in enumerate(self.cards):
            check_fits(card, self.cards[:place])

    def _start_afresh(self) -> None:
        self.fill(**dict.fromkeys(SUBJECTS, ""))
        self.set_cards(())

    @action(one_of("subject", SUBJECTS))
    def on_subject(self, subject: str) -> None:
        if subject != self.subject:
            self.subject, self.way = subject, next(iter(SUBJECTS[subject].ways))
            self._start_afresh()

    @action(str)
    def on_way(self, way: str) -> None:
        self.way = one_of("choice", self.kind.ways)(way)

    @action()
    def on_tap_in(self) -> None:
        self._start_afresh()
        self.tapping = True
        self.page.focus("picker")

    @action(repeats="at-once")
    def on_back(self) -> None:
        self.fill(**{self.subject: ""})
        self.set_cards(self.cards[:-1])

    @action(str)
    def on_type(self, box: str) -> None:
        """Cards that were typed and are sure go straight into the set."""
        super().on_type(box)
        if box == self.subject and box not in self.misread:
            self.on_add()

    @action(str)
    def on_accept(self, text: str) -> None:
        super().on_accept(text)
        if self.subject not in self.misread:
            self.on_add()

    def _step(self) -> dict[str, str]:
        """The cards on the felt as a question."""
        cards, kind = self.cards, self.kind
        if not cards:
            raise CribbageError(gettext("Type the cards, or tap them in, first."))
        if self.subject != "play" and not self.whole:
            short = kind.places - len(cards)
            raise CribbageError(
                ngettext("This needs %(num)s more card.", "This needs %(num)s more cards.", short)
            )
        if self.way == "go" and count_of(cards) <= ANY_CARD_FITS:
            count = count_of(cards)
            raise CribbageError(
                gettext("At %(count)s any card fits, so there is no go.", count=count)
            )
        cards = TypedHand(cards).suited() if self.subject == "hand" else with_suits(cards)
        return {"do": kind.do, "cards": to_codes(cards), kind.key: self.way}

    @action()
    def on_add(self) -> None:
        self.check_accepted()
        if self.subject in self.misread:
            raise CribbageError(gettext("Put right what is in the box first."))
        code = code_of(self._step())
        if code in self.own:
            number = self.own.index(code) + 1
            raise CribbageError(gettext("That is question %(number)s already.", number=number))
        self._check_room()
        self.own.append(code)
        self._start_afresh()
        self.notice = gettext("Added as question %(number)s.", number=len(self.own))
        if self.way in _ENDS.values():  # few plays end so, and the next must not by oversight
            self.way = "on"

    def _check_room(self) -> None:
        if len(self.own) >= MOST_OWN:
            raise CribbageError(gettext("A set holds at most %(most)s questions.", most=MOST_OWN))

    # The set

    @action(str)
    def on_remove(self, code: str) -> None:
        """The button names the question, so that a second tap cannot take the next one."""
        if code not in self.own:
            raise CribbageError(MOVED_ON())
        self.removed.append((self.own.index(code), code))
        self.own.remove(code)
        self.page.focus("set")

    def last_step(self) -> str:
        gone = [place for place, code in self.removed if code not in self.own]
        return gettext("removing question %(number)s", number=gone[-1] + 1) if gone else ""

    def take_back(self) -> None:
        self._check_room()
        self.removed = [(place, code) for place, code in self.removed if code not in self.own]
        self.own.insert(*self.removed.pop())

    def link_at(self, place: int) -> str:
        if "title" in self.misread:
            raise CribbageError(gettext("Put right what is in the box first."))
        return self.links[place_in(place, self.links)][1]
