"""The six cards of a deal, whose crib it is, and the scores."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from cribengine.messages import Message, gettext
from cribengine.rules.cards import Cards, typed_codes
from cribengine.rules.errors import CribbageError
from cribengine.rules.notation import picker
from cribengine.rules.notation.codes import Tokens, cards_of, miscounted, ranks_of
from cribengine.rules.notation.languages import agreed
from cribengine.rules.notation.patterns import every, has
from cribengine.rules.notation.plain import counted, plain_cards
from cribengine.rules.notation.words import HELD, tokens, with_suits
from cribengine.rules.ruleset import STANDARD

_WANTED = Message("A discard is chosen from six cards.")
TWO_DEALERS = Message("That gives the crib to both players. Say “my crib” or “their crib”.")


class TypedDiscard(NamedTuple):
    """Six cards as they were read. `str` gives a text that is sure, and reads back as the same."""

    cards: Cards
    dealer: bool | None = None  # whether the crib is the typist's, if the text says
    scores: tuple[int, ...] = ()  # the typist's own first, if the text says

    def __str__(self) -> str:
        return ", ".join([typed_codes(self.cards), *standing(self.dealer, self.scores)])


def standing(dealer: bool | None, scores: tuple[int, ...]) -> list[str]:
    """The plain forms for whose crib it is and for the scores, as far as they are known."""
    parts = [] if dealer is None else ["my crib" if dealer else "their crib"]
    return [*parts, f"scores {scores[0]}-{scores[1]}"] if scores else parts


def standing_in(read: Tokens) -> tuple[bool | None, tuple[int, ...]]:
    """Whose crib it is and the scores, from the remarks of a plain form."""
    mine, theirs = has(read, "_MINE"), has(read, "_THEIRS")
    said = {(token.parts[1].number, token.parts[3].number) for token in every(read, "_SCORES")}
    if mine and theirs:
        raise CribbageError(TWO_DEALERS())
    if len(said) > 1:
        raise CribbageError(gettext("The scores are given twice."))
    if (most := max(map(max, said), default=0)) >= STANDARD.target:
        raise CribbageError(gettext("At %(score)s the game is already over.", score=most))
    return (mine if mine or theirs else None), (said.pop() if said else ())


def read_discard(text: str, dealer: bool | None = None) -> TypedDiscard:
    """Read the six cards that a discard is chosen from.

    `dealer` is the reader's switch. It only words the offers of a draft.

    >>> str(read_discard("two fives, 6 7 J K, pone"))
    '5 5 6 7 J K, their crib'
    """
    return agreed(text, lambda each: _read_discard(each, dealer), _answer)


def _answer(typed: TypedDiscard) -> object:
    """Suits can change the best throw where four could be kept as a flush."""
    suits = [card.suit for card in typed.cards if card.suit]
    return ranks_of(typed.cards), max(map(suits.count, suits), default=0) >= HELD


def _read_discard(text: str, dealer: bool | None) -> TypedDiscard:
    if typed := _sure(text):
        return typed
    raise picker.draft(_picked(tokens(text), dealer), _sure)


def _sure(text: str) -> TypedDiscard | None:
    held = plain_cards(read := tokens(text))
    if not held or has(held.read, "_CRIB") or has(read, "OF_ANOTHER"):
        return None
    if held.labelled:
        raise CribbageError(gettext("Leave out the starter: it is turned after the discard."))
    cards = counted(held, [STANDARD.dealt], _WANTED())
    return TypedDiscard(cards, *standing_in(held.read)) if cards else None


def _picked(read: Tokens, switch: bool | None) -> Iterator[TypedDiscard]:
    read, scores = picker.scores_in(read)
    said = picker.who_deals(read)
    dealer = switch if said is None else said
    sixes = picked_cards(read, [STANDARD.dealt], _WANTED(), with_starter=False)
    for score, cards, seat in product(scores, sixes, [True, False] if dealer is None else [dealer]):
        yield TypedDiscard(cards, seat, score)
    if said is not None and (has(read, "OF_ANOTHER") or not has(read, "(?<!NOT) (ME|THEM) crib")):
        yield TypedDiscard(sixes[0], not said, scores[0])  # it may be misread


def picked_cards(
    read: Tokens, sizes: Sequence[int], wanted: str, with_starter: bool
) -> list[Cards]:
    """Cards from prose, of which only the number is known. If there are none, why is raised."""
    ways = [with_suits(way, spread) for way in picker.ways(read) for spread in (False, True)]
    found = []
    for way in ways:
        starter = every(way, "STARTER")[:1] if with_starter else []
        choices = picker.choices(way, picker.groups(way), [n - len(starter) for n in sizes])
        found += [(cost, ranks + starter) for cost, ranks in choices]
    if not found:
        raise miscounted(wanted, every(ways[0], "RANK"))
    return [*dict.fromkeys(map(cards_of, picker.likeliest(found)))]
