"""Marking work again, on the teacher's device.

A mark is one letter: the skill's, a capital if the answer was right. A miss has the letter of the
skill that explains it.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from cribengine.rules.errors import CribbageError
from cribengine.rules.ruleset import Rules
from cribengine.teaching.classes.work import DONE, HINTED, SKIPPED, Work, fingerprint, step_print
from cribengine.teaching.course.counting import CountHand
from cribengine.teaching.course.laying import ScoreCard
from cribengine.teaching.course.question import LessonStep, Question
from cribengine.teaching.course.steps import replay
from cribengine.teaching.practice.drills import Data
from cribengine.teaching.practice.question_set import QuestionSet, code_of, step_of
from cribengine.teaching.practice.skills import SKILLS, skill_to_blame

# These are stored, so a new skill goes at the end. Z is a question that tests none of them.
LETTERS = dict(zip(SKILLS, "ABCDEFGHIJKL", strict=True)) | {"": "Z"}
UNMARKED = "."  # done, by the pupil's word
CHANGED = "!"  # this device does not have the question that was asked


def letter(skill: str, right: bool) -> str:
    return LETTERS[skill] if right else LETTERS[skill].lower()


def questions_of(named: QuestionSet) -> list[tuple[str, Data]]:
    """Each one's skill and step."""
    return [named.question(index) for index in range(named.size)]


def cards_of(named: QuestionSet) -> str:
    return fingerprint(step for _, step in questions_of(named))


def question_of(code: str, house: Rules) -> Question:
    question = replay(LessonStep(step_of(code), house)).waiting
    assert question
    return question


def answer_key(named: QuestionSet, house: Rules) -> tuple[str, ...]:
    """Each question as "CODE=ANSWER=LETTERS", so that showing a class needs no dealing or coaching.

    The letters are the other skills that a miss could be put down to. A right answer counts for
    those too, or fifteens, which nearly every hand holds, would seem to be only ever missed.
    """
    lines = []
    for skill, step in questions_of(named):
        question, others = question_of(code_of(step), house), set()
        if isinstance(question, CountHand | ScoreCard) and named.topic not in SKILLS:
            others = {_blamed(skill, found.kind) for found in question.score.combinations} - {skill}
        letters = "".join(sorted(LETTERS[other] for other in others))
        lines.append(f"{code_of(step)}={question.solution()}={letters}")
    return tuple(lines)


def mark_set(work: Work, named: QuestionSet, house: Rules) -> str:
    if work.cards != cards_of(named):
        return CHANGED * named.size
    asked = zip(questions_of(named), work.given, strict=True)
    marks = [(skill, _mark(skill, code_of(step), said, house)) for (skill, step), said in asked]
    if named.topic in SKILLS:  # the teacher set this one skill, and wants to know how it went
        return "".join(letter(s, mark.isupper()) if mark.isalpha() else mark for s, mark in marks)
    return "".join(mark for _, mark in marks)


@lru_cache(maxsize=2000)
def _mark(skill: str, code: str, answer: str, house: Rules) -> str:
    return _judge(skill, question_of(code, house), answer)


def _judge(skill: str, question: Question, answer: str) -> str:
    if answer in (HINTED, SKIPPED):
        return letter(skill, False)
    if answer not in question.answers():
        return CHANGED
    feedback = question.grade(answer)
    return letter(_blamed(skill, feedback.kind), feedback.right)


def _blamed(skill: str, kind: str) -> str:
    if not skill or (skill, kind) == ("double-runs", "pair"):  # the pair is part of it
        return skill
    blamed = skill_to_blame(skill, kind)
    return blamed if blamed in SKILLS else skill


def mark_lesson(work: Work, steps: Sequence[Data], house: Rules) -> str:
    """Each answer is a step's fingerprint and its first tries, as far as the first miss."""
    known = by_fingerprint(steps)
    marks = ""
    for asked, _, tries in (answer.partition(":") for answer in work.given):
        if tries == DONE:
            marks += UNMARKED
        elif asked in known:
            marks += _mark_step(work.lesson, LessonStep(known[asked], house), tries.split("/"))
        else:
            marks += CHANGED
    return marks


def by_fingerprint(steps: Sequence[Data]) -> dict[str, Data]:
    return {step_print(step): step for step in steps}


def _mark_step(lesson: str, step: LessonStep, tries: list[str]) -> str:
    skill = _skill_taught(lesson, step.data)
    try:
        answered, question = replay(step, tries)
    except CribbageError:
        return CHANGED
    if question is None:
        return letter(skill, True)
    mark = _judge(skill, question, next(iter(tries[len(answered) :]), SKIPPED))
    return CHANGED if mark.isupper() else mark


def _skill_taught(lesson: str, step: Mapping[str, str]) -> str:
    taught = [key for key, skill in SKILLS.items() if skill.lesson == lesson]
    return step["what"] if step.get("what") in taught else next(iter(taught), "")


def reported(work: Work) -> str:
    """The course so far, as marks. They are the pupil's own device's: no answers come with them."""
    recent = (answer.partition(":") for answer in work.given)
    return "".join(
        letter(skill, mark == "1")
        for skill, _, marks in recent
        if skill in SKILLS
        for mark in marks
    )


def right_in(marks: str) -> tuple[int, int]:
    """How many are right, and how many have been marked."""
    return sum(map(str.isupper, marks)), sum(map(str.isalpha, marks))
