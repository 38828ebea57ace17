"""Questions between players: to take a decision back, or to see a hand."""

from cribengine.widgets.together.letters import SEE, UNDO, Ask
from cribengine.widgets.together.party import Party


def ask(party: Party, kind: str, about: str = "") -> None:
    """Put a question, in place of any earlier one."""
    party.say(ask=Ask(party.mine.n, kind, about))
    if kind == UNDO:
        party.consented = [*party.consented, about]


def _is_for(party: Party, question: Ask, asker: str, who: str) -> bool:
    if question.kind == UNDO:
        return question.about in party.letters[asker].moves
    return question.kind != SEE or question.about == who


def _answer(party: Party, question: Ask, asker: str, who: str) -> bool | None:
    letter = party.letters.get(who)
    n, yes = letter.answers.get(asker, (None, 0)) if letter else (None, 0)
    return bool(yes) if n == question.n else None


def put_to_me(party: Party) -> tuple[int, Ask] | None:
    """The first question that waits for my answer, and the seat that asks it."""
    for seat, who in party.friends.items():
        letter = party.current(who)
        question = letter.ask if letter else None
        mine = question and _is_for(party, question, who, party.who)
        if question and mine and _answer(party, question, who, party.who) is None:
            return seat, question
    return None


def answer(party: Party, seat: int, question: Ask, yes: bool) -> None:
    asker = party.friends[seat]
    party.say(answers=party.mine.answers | {asker: [question.n, int(yes)]})
    if yes and question.kind == UNDO:
        party.consented = [*party.consented, question.about]
    elif yes:
        show(party, [asker] if question.kind == SEE else list(party.friends.values()), True)


def show(party: Party, watchers: list[str], shown: bool) -> None:
    """Let some people see my hand, or stop them."""
    others = [who for who in party.mine.shows if who not in watchers]
    party.say(shows=others + watchers * shown)


def replies(party: Party) -> dict[int, bool | None]:
    """What each seat has said to my question, if it was put to them."""
    question, me = party.mine.ask, party.who
    return {
        seat: _answer(party, question, me, who)
        for seat, who in party.friends.items()
        if question and _is_for(party, question, me, who)
    }
