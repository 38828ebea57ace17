"""A text that the reader takes at once, laid out as cards, so that a player can check it."""

from collections.abc import Callable
from typing import NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import Cards, typed_codes
from cribengine.rules.notation import read_cards, read_discard, read_hand
from cribengine.rules.notation.languages import worded
from cribengine.rules.notation.plays import TypedPlay, read_play
from cribengine.rules.position import read_position
from cribengine.rules.ruling import rule_on
from cribengine.teaching.narration.rulings import called
from cribengine.teaching.speech.spoken import points_text

_RULED_OUT = {
    "flush": Message("They are not all one suit."),
    "five": Message("The five are not all one suit."),
    "nobs": Message("No jack is the starter’s suit."),
}
_RULED_OUT_OF_SIX = _RULED_OUT | {"five": Message("The six are not all one suit.")}
_ONE_SUIT = {  # by the cards held, and the size of the flush
    (4, 4): Message("The four are all one suit."),
    (4, 5): Message("All five are one suit."),
    (5, 5): Message("The five are all one suit."),
    (5, 6): Message("All six are one suit."),
}
_CRIBS: dict[bool | None, Message] = {
    True: Message("It is your crib."),
    False: Message("It is their crib."),
}
_DEALERS: dict[bool | None, Message] = {True: Message("You dealt."), False: Message("They dealt.")}


class Spot(NamedTuple):
    """A card's place among all those of an offer, and what was said with it."""

    place: int
    who: str = ""
    gos: int = 0


class Offer(NamedTuple):
    """All that a text says, and nothing of what it is worth."""

    text: str
    cards: Cards
    groups: list[tuple[str, list[Spot]]]  # each with its label
    remarks: list[str]
    with_cards: Callable[[Cards], str]  # the same text, about other cards
    faces: tuple[int, ...] = ()


def offer_of(subject: str, text: str, players: int = 2) -> Offer:
    """`subject` is "hand", "discard", "play", "position", or "cards" for any in a row.

    A hand of seven-card cribbage is "seven-card".
    """
    if subject == "seven-card":
        return _hand(text, seven_card=True)
    if subject == "play":
        return _play(text, players)
    if subject == "hand":
        return _hand(text)
    return {"discard": _discard, "position": _position, "cards": _row}[subject](text)


def _spots(start: int, stop: int) -> list[Spot]:
    return [Spot(place) for place in range(start, stop)]


def _row(text: str) -> Offer:
    cards = read_cards(text)
    return Offer(text, cards, [(gettext("Your cards"), _spots(0, len(cards)))], [], typed_codes)


def _hand(text: str, seven_card: bool = False) -> Offer:
    typed = read_hand(text, so_far=True, seven_card=seven_card)
    held = len(typed.hand)
    groups = [(gettext("Crib") if typed.crib else gettext("Hand"), _spots(0, held))]
    if typed.whole:
        groups.append((gettext("Starter"), [Spot(held)]))
    ruled_out = _RULED_OUT_OF_SIX if seven_card else _RULED_OUT
    remarks = [ruled_out[question]() for question in typed.ruled_out]
    if typed.flush:
        remarks.append(_ONE_SUIT[held, typed.flush]())
    if typed.nobs:
        remarks.append(gettext("The jack is the starter’s suit."))
    remarks += [_to_check(points_text(claim)) for claim in typed.claims]

    def with_cards(cards: Cards) -> str:
        faces = tuple(place for place in typed.faces if cards[place] == typed.cards[place])
        # What was said of the old cards' suits may not fit these. The scorer will ask.
        changed = typed._replace(flush=0, nobs=False, ruled_out=(), denied=())
        return str(changed._replace(cards=cards, faces=faces))

    return Offer(text, typed.cards, groups, remarks, with_cards, typed.faces)


def _discard(text: str) -> Offer:
    typed = read_discard(text)
    groups = [(gettext("Your six cards"), _spots(0, len(typed.cards)))]
    remarks = _standing(_CRIBS.get(typed.dealer), typed.scores)
    return Offer(text, typed.cards, groups, remarks, lambda new: str(typed._replace(cards=new)))


def _play(text: str, players: int) -> Offer:
    play = read_play(text, players)
    report, remarks = play.ruling.report, []
    if report.start:
        remarks.append(gettext("The count was already %(count)s.", count=report.start))
    remarks += [_to_check(gettext("“%(text)s”", text=worded(each.text))) for each in play.claims]
    groups = [(gettext("In the order laid"), _laid(play))]
    return Offer(text, report.cards, groups, remarks, lambda new: str(_replayed(play, new)))


def _position(text: str) -> Offer:
    told = read_position(text)
    laid, starter = told.play.ruling.report.cards, (told.starter,) if told.starter else ()
    cards = (*laid, *told.hand, *told.discards, *starter)
    hand_at = len(laid)
    thrown_at = hand_at + len(told.hand)
    starter_at = thrown_at + len(told.discards)
    groups = [
        (gettext("The play so far"), _laid(told.play)),
        (gettext("Your cards"), _spots(hand_at, thrown_at)),
        (gettext("You threw"), _spots(thrown_at, starter_at)),
        (gettext("Starter"), _spots(starter_at, len(cards))),
    ]

    def with_cards(new: Cards) -> str:
        changed = told._replace(
            play=_replayed(told.play, new[:hand_at]),
            hand=new[hand_at:thrown_at],
            discards=new[thrown_at:starter_at],
            starter=new[starter_at] if starter else None,
        )
        return str(changed)

    remarks = _standing(_DEALERS.get(told.dealer), told.scores)
    return Offer(text, cards, [group for group in groups if group[1]], remarks, with_cards)


def _laid(play: TypedPlay) -> list[Spot]:
    turns = play.ruling.report.turns
    return [Spot(at, called(turn.who), turn.gos or int(turn.ends)) for at, turn in enumerate(turns)]


def _replayed(play: TypedPlay, cards: Cards) -> TypedPlay:
    """The same turns with other cards, unless the play could not have gone so."""
    report = play.ruling.report
    turns = tuple(turn._replace(card=card) for turn, card in zip(report.turns, cards, strict=True))
    return play._replace(ruling=rule_on(report._replace(turns=turns), play.ruling.players))


def _standing(whose_deal: Message | None, scores: tuple[int, ...]) -> list[str]:
    remarks = [whose_deal()] if whose_deal else []
    if scores:
        mine, theirs = scores
        remarks.append(
            gettext("You have %(mine)s, they have %(theirs)s.", mine=mine, theirs=theirs)
        )
    return remarks


def _to_check(claim: str) -> str:
    return gettext("To be checked: %(claim)s.", claim=claim)
