"""One player's position in the play of a game for two, from what they can tell of it.

The reader says which cards were laid and `ruling` who may have laid them. The player's own hand
settles which of those seatings it was, by being played out in a `Game`.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Literal, NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import KING, Card, Cards, check_one_deck, count_of, labels, without
from cribengine.rules.errors import CribbageError
from cribengine.rules.game import Game
from cribengine.rules.laid import Laid, last_count
from cribengine.rules.moves import Go, Play
from cribengine.rules.notation import read_cards
from cribengine.rules.notation.codes import alike
from cribengine.rules.notation.discards import TWO_DEALERS
from cribengine.rules.notation.languages import agreed
from cribengine.rules.notation.picker import draft
from cribengine.rules.notation.plays import TypedPlay, read_play, without_suits
from cribengine.rules.notation.positions import PARTS, no_play, picked_positions, sure_position
from cribengine.rules.notation.positions import Told as Told
from cribengine.rules.notation.words import tokens
from cribengine.rules.play import LIMIT, playable
from cribengine.rules.report import ANY_CARD_FITS, HAND, Report, Turn
from cribengine.rules.ruleset import STANDARD, Rules
from cribengine.rules.ruling import Ruling, renege, rule_on
from cribengine.rules.view import View

PONE, DEALER = 0, 1
_THEM = ("They", "He", "She", "Opponent")
_SEATS = {"Pone": PONE, "Dealer": DEALER}
_WRONG_PLAYER = {
    PONE: Message(
        "The dealer does not lead, so you laid the first card. "
        "That gives the %(card)s to the wrong player."
    ),
    DEALER: Message(
        "The dealer does not lead, so they laid the first card. "
        "That gives the %(card)s to the wrong player."
    ),
}
_WRONG_NUMBER = {
    PONE: Message(
        "If they dealt, you have laid %(laid)s, so you would hold %(due)s and not %(held)s. "
        "Check the cards, and who dealt."
    ),
    DEALER: Message(
        "If you dealt, you have laid %(laid)s, so you would hold %(due)s and not %(held)s. "
        "Check the cards, and who dealt."
    ),
}
_NOT_HELD = {
    PONE: Message(
        "If they dealt, you laid the %(card)s, which is not among your four. "
        "Check the cards, and who dealt."
    ),
    DEALER: Message(
        "If you dealt, you laid the %(card)s, which is not among your four. "
        "Check the cards, and who dealt."
    ),
}

# What comes next: I lay a card, I say go, they play, or I have no cards left.
Next = Literal["lay", "go", "wait", "out"]


class Position(NamedTuple):
    view: View  # the pone is seat 0
    ruling: Ruling
    next: Next
    stuck_at: int = 0  # a count at which they are taken to be stuck, though no go was written
    doubtful: Laid | None = None  # a card that could have been the other player's


class _MismatchError(CribbageError):
    """The hand does not go with the cards that a seating gives the player."""


def read_position(text: str, dealer: bool | None = None, rules: Rules = STANDARD) -> Told:
    """A whole position from one text. `dealer` is the player's switch, if they set one.

    >>> str(read_position("4 6 9 Q; played 9; my crib; scores 100-95"))
    'hold 4 6 9 Q; played 9; my crib; scores 100-95'
    """
    return agreed(text, partial(_read_position, dealer=dealer, rules=rules), without_suits)


def _read_position(text: str, dealer: bool | None, rules: Rules) -> Told:
    read = tokens(text)
    if told := sure_position(read):
        if dealer is not None and told.dealer not in (None, dealer):
            raise CribbageError(TWO_DEALERS())
        _check_whole(told.play)
        return told._replace(dealer=dealer if told.dealer is None else told.dealer, rules=rules)
    raise draft(picked_positions(read, dealer), partial(_my_turn, rules=rules))


def _my_turn(text: str, rules: Rules = STANDARD) -> Told | None:
    """The position of a sure text. One that cannot be, or leaves me nothing to do, is refused."""
    if not (told := sure_position(tokens(text))):
        return None
    _check_whole(told.play)
    if position_of(told._replace(rules=rules)).next in ("wait", "out"):
        raise CribbageError(
            gettext("After those cards it is not your turn. Add the card that they laid.")
        )
    return told


def _read_part(name: str, text: str) -> Cards:
    sizes, wanted = PARTS[name]
    return read_cards(text, sizes, wanted())


def read_hand(text: str) -> Cards:
    return _read_part("hold", text)


def read_played(text: str) -> TypedPlay:
    """The play from its first card, which may be no cards yet."""
    play = read_play(text) if text.strip() else no_play()
    _check_whole(play)
    return play


def _check_whole(play: TypedPlay) -> None:
    report = play.ruling.report
    if report.start:
        raise CribbageError(gettext("Give the play from its first card, since each one is a clue."))
    if play.ruling.rules.kept != STANDARD.kept:
        raise CribbageError(gettext("The coach can weigh a play only where each keeps four cards."))
    if play.ruling.players > 2:
        raise CribbageError(
            gettext("That play has too many cards or names for a game of two players.")
        )
    for place, count in play.ruling.held_back:
        raise CribbageError(renege(report.cards[place], count))


def read_starter(text: str) -> Card | None:
    return _read_part("cut", text)[0] if text.strip() else None


def read_thrown(text: str) -> Cards:
    return _read_part("threw", text) if text.strip() else ()


def position_of(told: Told) -> Position:
    """The position that takes least for granted. One that cannot be is refused, with the cause."""
    if told.starter and told.play.starter and not alike(told.starter, told.play.starter):
        both = {"one": told.starter.definite_name, "other": told.play.starter.definite_name}
        raise CribbageError(
            gettext("The starter is given both as the %(one)s and as the %(other)s.", **both)
        )
    told = told._replace(starter=told.starter or told.play.starter, scores=told.scores or (0, 0))
    # Unless gos say otherwise, it is the dealer's turn after an odd number of cards.
    likely = len(told.play.ruling.laid) % 2
    seats = (likely, 1 - likely) if told.dealer is None else (int(told.dealer),)
    found, errors = [], []
    for ruling in _seatings(told.play.ruling):
        for seat in seats:
            try:
                found.append(_seated(told, ruling, seat))
            except CribbageError as error:
                errors.append(error)
    if not found:
        # A seating that suits the hand is the one that was meant, so its fault is the one to tell.
        raise min(errors, key=lambda error: isinstance(error, _MismatchError))
    first, *others = sorted(found, key=lambda one: (one.next != "lay", bool(one.stuck_at)))
    doubts = (
        laid
        for other in others
        if (other.next, other.view.seat) == (first.next, first.view.seat)
        for laid, theirs in zip(first.ruling.laid, other.ruling.laid, strict=True)
        if laid.seat != theirs.seat
    )
    return first._replace(doubtful=next(doubts, None))


def report_of(view: View) -> Report:
    """The play so far with its gos, as `position_of` would read it back."""
    seats = [*(seat for seat, _ in view.played), view.seat]
    cards = [card for _, card in view.played]
    counts = [*accumulate(cards, _counted, initial=0)][1:]
    after = [*counts[1:], count_of(view.pile) + 1]
    turns = []
    for place, (card, count) in enumerate(zip(cards, counts, strict=True)):
        again = seats[place + 1] == seats[place] and seats[:place].count(1 - seats[place]) < HAND
        go = ANY_CARD_FITS < count < LIMIT and (again or after[place] < count)
        turns.append(Turn(card, gos=int(go)))
    return Report(tuple(turns))


def _counted(count: int, card: Card) -> int:
    return count + card.value if count + card.value <= LIMIT else card.value


def _seatings(ruling: Ruling) -> Iterator[Ruling]:
    """The ruling, then those with gos that went unwritten, fewest first."""
    rulings, seen = [ruling], {ruling.report}
    for each in rulings:
        yield each
        for report in each.assumed().values():
            if report not in seen:
                seen.add(report)
                rulings.append(rule_on(report))


def _seated(told: Told, ruling: Ruling, me: int) -> Position:
    _check_names(ruling, me)
    hand, played = _held(told.hand, [(laid.seat, laid.card) for laid in ruling.laid], me)
    starter = (told.starter,) if told.starter else ()
    check_one_deck((*hand, *(card for _, card in played), *told.discards, *starter))
    game, following = _play_on(_replayed(ruling, hand, played, me), ruling.report, me)
    scores = told.scores[::-1] if me == DEALER else told.scores
    view = View(
        told.rules, me, DEALER, scores, hand, told.discards, told.starter, game.pile, played
    )
    if following == "lay":
        return Position(view, ruling, following, _stuck_at(view, ruling))
    return Position(view, ruling, following if hand else "out")


def _check_names(ruling: Ruling, me: int) -> None:
    seats = _SEATS | {"Me": me} | dict.fromkeys(_THEM, 1 - me)
    for laid, turn in zip(ruling.laid, ruling.report.turns, strict=True):
        if seats.get(turn.who, laid.seat) != laid.seat:
            raise CribbageError(_WRONG_PLAYER[me](card=laid.card.definite_name))


def _held(
    hand: Cards, played: list[tuple[int, Card]], me: int
) -> tuple[Cards, tuple[tuple[int, Card], ...]]:
    """The cards still held, and the play with any suits that the hand lends it."""
    mine = [place for place, (seat, _) in enumerate(played) if seat == me]
    if len(hand) + len(mine) == HAND:
        return hand, tuple(played)
    if len(hand) < HAND:
        laid = labels(played[place][1] for place in mine) or gettext("nothing yet")
        raise _MismatchError(_WRONG_NUMBER[me](laid=laid, due=HAND - len(mine), held=len(hand)))
    for place in sorted(mine, key=lambda place: not played[place][1].suit):
        card = played[place][1]
        matches = sorted((own for own in hand if alike(own, card)), key=lambda own: own != card)
        if not matches:
            raise _MismatchError(_NOT_HELD[me](card=card.definite_name))
        hand, played[place] = without(hand, matches[:1]), (me, card if card.suit else matches[0])
    return hand, tuple(played)


def _replayed(ruling: Ruling, hand: Cards, played: tuple[tuple[int, Card], ...], me: int) -> Game:
    """The game after these cards. Those not yet seen are kings, which let the other say go."""
    own = [[card for who, card in played if who == seat] for seat in (PONE, DEALER)]
    own[me] += hand
    dealt = tuple((*cards, *[Card(KING)] * HAND)[:HAND] for cards in own)
    game = replace(Game.new(STANDARD, DEALER), phase="play", dealt=dealt, discards=((), ()))
    for laid, (seat, card) in zip(ruling.laid, played, strict=True):
        while game.turn != seat or len(game.pile) >= len(laid.pile):
            game = _said_go(game)
        game, _ = game.apply(Play(card))
    return game


def _said_go(game: Game) -> Game:
    for card in playable(game.hand(game.turn), game.pile):
        raise CribbageError(renege(card, count_of(game.pile)))
    return game.apply(Go())[0]


def _play_on(game: Game, report: Report, me: int) -> tuple[Game, Next]:
    """Pass any gos that follow the last card, and say what comes next."""
    while game.phase == "play" and game.pile:
        last, mine = report.turns[-1], game.played[-1][0] == me
        if game.legal_moves() != [Go()]:
            # One go after my own card is theirs. Any other says that I could not play.
            if not last.ends and last.gos <= mine:
                break
        elif game.turn == me and not (mine or last.gos or last.ends) and game.hand(1 - me):
            return game, "go"
        game = _said_go(game)
    return game, "lay" if game.phase == "play" and game.turn == me else "wait"


def _stuck_at(view: View, ruling: Ruling) -> int:
    """The count at which they must have been unable to play, if nothing written says so."""
    laid = ruling.laid
    if not laid or sum(each.seat != view.seat for each in laid) == HAND:
        return 0
    last, turn = laid[-1], ruling.report.turns[-1]
    passed = [each.seat for each in last_count(laid)[-2:]] == [view.seat] * 2
    answering = view.pile and last.seat != view.seat
    return 0 if turn.gos or turn.ends or passed or answering else last.reached % LIMIT
