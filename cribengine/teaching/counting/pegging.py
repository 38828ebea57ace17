"""Why a card scored in the play, or why it only looked as if it should."""

from collections.abc import Iterator, Sequence

from cribengine.messages import Message, gettext
from cribengine.rules.card_names import definite, rank_plural
from cribengine.rules.cards import ACE, KING, Card, count_of, rank_label
from cribengine.rules.play import LIMIT, score_play
from cribengine.rules.score import Combination, Score
from cribengine.rules.show import FIFTEEN, is_run
from cribengine.teaching.counting.near_misses import Note, in_a_row
from cribengine.teaching.speech.spoken import listed, name_of, number_word, sentence

_ENDINGS = {
    "go": Message("Nobody can add a card without passing %(count)s."),
    "last-card": Message("It is the last card of the play."),
}


def scored(pile: Sequence[Card], card: Card) -> str:
    """What laying the card makes, "fifteen and a pair for 4"; "" if nothing."""
    score = score_play((*pile, card))
    return with_points(score) if score.total else ""


def with_points(score: Score) -> str:
    """What a card made, and its points: "fifteen and a pair for 4"."""
    return gettext("%(made)s for %(points)s", made=made(score), points=score.total)


def made(score: Score) -> str:
    """What a card made, by name: "fifteen and a pair"."""
    return listed([name_of(found) for found in score.combinations])


def reason(found: Combination) -> str:
    """Why a combination of the play scores, as a sentence."""
    ranks = [card.rank for card in found.cards]
    many = number_word(len(ranks))
    if found.kind == "pair":
        alike = rank_plural(ranks[0])
        return sentence(gettext("%(many)s %(ranks)s, one after another.", many=many, ranks=alike))
    if found.kind == "run":
        words = Message("The last %(many)s cards make %(run)s: the order does not matter.")
        if ranks == sorted(ranks):
            words = Message("The last %(many)s cards make %(run)s.")
        return words(many=many, run=in_a_row(sorted(ranks)))
    words = _ENDINGS.get(found.kind, Message("It brings the count to exactly %(count)s."))
    return words(count=FIFTEEN if found.kind == "fifteen" else LIMIT)


def play_near_misses(pile: Sequence[Card], earlier: Sequence[Card] = ()) -> list[Note]:
    """What a beginner might claim for the pile's last card. `earlier` is the count before."""
    kinds = {found.kind for found in score_play(pile).combinations}
    ranks, before = [card.rank for card in pile], [card.rank for card in earlier]
    checks = {"pair": _no_pair(ranks, before), "run": _no_run(ranks, before)}
    notes = [
        Note(f"play-{kind}", why)
        for kind, whys in checks.items()
        if kind not in kinds and (why := next(whys, ""))
    ]
    if count_of(pile) == 2 * FIFTEEN:
        thirty = gettext("Thirty is not two fifteens, and is worth nothing itself.")
        notes.append(Note("play-fifteen", thirty))
    return notes


def _no_pair(ranks: list[int], before: list[int]) -> Iterator[str]:
    *others, last = ranks
    if not others and before[-1:] == [last]:
        yield gettext(
            "No pair: the other %(rank)s belongs to the count that has ended.",
            rank=rank_label(last),
        )
    if others and min(others[-1], last) >= 10:
        yield gettext(
            "No pair: %(one)s and %(other)s both count ten, but differ in rank.",
            one=rank_label(others[-1]),
            other=rank_label(last),
        )
    if others[-2:-1] == [last]:
        yield gettext(
            "No pair: the %(rank)s came between the two %(ranks)s.",
            rank=definite(others[-1], rank_label(others[-1])),
            ranks=rank_plural(last),
        )


def _no_run(ranks: list[int], before: list[int]) -> Iterator[str]:
    if len(ranks) < 3 and is_run((before + ranks)[-3:]):
        yield gettext("No run: a run cannot reach back into the count that has ended.")
    if set(ranks[-3:]) in ({KING - 1, KING, ACE}, {KING, ACE, 2}):
        yield gettext("No run: the ace is always low, and never joins a king.")
    four = ranks[-4:]
    for place in (1, 2) if len(four) == 4 else ():
        rest = four[:place] + four[place + 1 :]
        if is_run(rest):
            label = rank_label(four[place])
            if four[place] in rest:
                words = Message("No run: the extra %(rank)s lies among %(run)s and breaks it.")
            else:
                words = Message("No run: the %(rank)s lies among %(run)s and breaks it.")
                label = definite(four[place], label)
            yield words(rank=label, run=in_a_row(sorted(rest)))
