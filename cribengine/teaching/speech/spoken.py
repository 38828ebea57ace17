"""The count as it is said at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from cribengine.messages import Message, gettext, ngettext, pgettext
from cribengine.rules.cards import Card, count_of
from cribengine.rules.score import Combination, Score

_UNITS = (
    *(Message("nothing", "number"), Message("one", "number"), Message("two", "number")),
    *(Message("three", "number"), Message("four", "number"), Message("five", "number")),
    *(Message("six", "number"), Message("seven", "number"), Message("eight", "number")),
    *(Message("nine", "number"), Message("ten", "number"), Message("eleven", "number")),
    *(Message("twelve", "number"), Message("thirteen", "number"), Message("fourteen", "number")),
    *(Message("fifteen", "number"), Message("sixteen", "number"), Message("seventeen", "number")),
    *(Message("eighteen", "number"), Message("nineteen", "number")),
)
_TENS = {
    2: Message("twenty", "number"),
    3: Message("thirty", "number"),
    4: Message("forty", "number"),
}
_ALIKE = {2: Message("a pair"), 3: Message("three of a kind"), 4: Message("four of a kind")}
_NAMES = {
    "fifteen": Message("fifteen", "combination"),
    "thirty-one": Message("thirty-one", "combination"),
    "nobs": Message("his nobs"),
    "heels": Message("his heels"),
    "go": Message("the go"),
    "last-card": Message("last card"),
    "three-for-last": Message("three for last"),
}
_MULTIPLE_RUNS = {  # by how many runs there are, and how long
    (2, 3): Message("a double run"),
    (2, 4): Message("a double run of four"),
    (2, 5): Message("a double run of five"),
    (3, 3): Message("a triple run"),
    (3, 4): Message("a triple run of four"),
    (4, 3): Message("a double-double run"),
    (4, 4): Message("a double-double run of four"),
    (6, 3): Message("a triple-double run"),
    (8, 3): Message("a double-double-double run"),
}
_QUADRUPLE_RUN = Message("a quadruple run")  # four runs too, but from four of a kind
NO_POINTS = Message("nineteen: no points at all")


def number_word(number: int) -> str:
    """A number from 0 to 49 in words."""
    if number < len(_UNITS):
        return _UNITS[number]()
    tens, units = divmod(number, 10)
    whole = _TENS[tens]()
    if not units:
        return whole
    if units == 1:  # which many languages join in a way of its own
        return pgettext("number", "%(tens)s-one", tens=whole)
    return pgettext("number", "%(tens)s-%(units)s", tens=whole, units=_UNITS[units]())


def points_text(points: int) -> str:
    """No points, 1 point, 2 points."""
    return ngettext("%(num)s point", "%(num)s points", points) if points else gettext("no points")


def sentence(text: str) -> str:
    """Text with its first letter raised, and the rest left alone."""
    return text[:1].upper() + text[1:]


def labelled(label: str, value: object) -> str:
    """Dealer: 2."""
    return gettext("%(label)s: %(value)s", label=label, value=value)


def apart(items: Sequence[str]) -> str:
    """One; two; three, for items that have commas of their own."""
    return gettext("%(one)s; %(other)s", one="", other="").join(items)


def listed(items: Sequence[str]) -> str:
    """One, two and three."""
    return _joined(items, Message("%(others)s and %(last)s"))


def either(items: Sequence[str]) -> str:
    """One, two or three."""
    return _joined(items, Message("%(others)s or %(last)s"))


def _joined(items: Sequence[str], joint: Message) -> str:
    if len(items) < 2:
        return "".join(items)
    return joint(others=", ".join(items[:-1]), last=items[-1])


def name_of(found: Combination) -> str:
    """What a combination is called: "a run of three"."""
    if found.kind == "pair":
        return _ALIKE[len(found.cards)]()
    if found.kind == "run":
        return gettext("a run of %(length)s", length=number_word(len(found.cards)))
    if found.kind == "flush":
        return gettext("a flush of %(length)s", length=number_word(len(found.cards)))
    return _NAMES[found.kind]()


class MultipleRun(NamedTuple):
    """Several runs and the pairs among their cards, which players count at a glance."""

    name: str
    runs: int  # their points
    pairs: int

    @property
    def points(self) -> int:
        return self.runs + self.pairs


def multiple_run(score: Score) -> MultipleRun | None:
    """The double, triple or larger run in a hand, if it has one."""
    runs = [found for found in score.combinations if found.kind == "run"]
    # Of six cards, a pair may lie outside the runs, and two runs may have nothing in common.
    ranks = {card.rank for run in runs for card in run.cards}
    pairs = [c for c in score.combinations if c.kind == "pair" and c.cards[0].rank in ranks]
    if len(runs) < 2 or not pairs:  # a lesson may count the runs alone
        return None
    name = _MULTIPLE_RUNS[len(runs), len(runs[0].cards)]
    if len(runs) == 4 and len(pairs) == 6:
        name = _QUADRUPLE_RUN
    return MultipleRun(name(), sum(run.points for run in runs), sum(pair.points for pair in pairs))


def run_note(score: Score) -> str:
    """A sentence that names such a run, with its total and its parts. Empty if there is none."""
    run = multiple_run(score)
    if not run:
        return ""
    return gettext(
        "The runs and pairs make %(name)s, worth %(points)s: "
        "%(runs)s in runs and %(pairs)s in pairs.",
        points=run.points,
        **run._asdict(),
    )


def phrases(score: Score) -> list[str]:
    """What is said for each combination of a hand, with the running total."""
    said, total = [], 0
    for found in score.combinations:
        total += found.points
        said.append(_phrase(found, total))
    return said


def _phrase(found: Combination, total: int) -> str:
    if found.kind == "fifteen":
        return gettext("fifteen %(total)s", total=number_word(total))
    if found.kind != "nobs":
        return gettext("%(name)s is %(total)s", name=name_of(found), total=number_word(total))
    if total == found.points:
        return gettext("one for his nobs")
    return gettext("one for his nobs is %(total)s", total=number_word(total))


def spoken_count(score: Score, nineteen: bool = True) -> str:
    """A whole hand counted aloud: "fifteen two, fifteen four, a run of three is seven".

    Nothing is called `nineteen` only where no hand can make that: see `Rules.shows_five`.
    """
    return ", ".join(phrases(score)) or (NO_POINTS() if nineteen else points_text(0))


def spoken_play(pile: Sequence[Card], score: Score, unseen: int = 0) -> str:
    """What is said on laying the last card of the pile: "fifteen for two"."""
    count = number_word(unseen + count_of(pile))
    others = [name_of(c) for c in score.combinations if c.kind not in ("fifteen", "thirty-one")]
    if not score.total:
        return count
    call = {"count": count, "others": listed(others), "points": number_word(score.total)}
    if not others:
        return gettext("%(count)s for %(points)s", **call)
    if len(others) < len(score.combinations):
        return gettext("%(count)s and %(others)s for %(points)s", **call)
    return gettext("%(count)s, %(others)s for %(points)s", **call)
