"""The questions that players ask, read from `asked.yml`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Question:
    """One thing that a page answers."""

    see: str  # the page and heading
    cue: str  # a few words of the sentence that answers it
    wordings: tuple[str, ...]


@cache
def questions() -> tuple[Question, ...]:
    """Every question, in the file's order."""
    text = Path(__file__).with_suffix(".yml").read_text(encoding="utf-8")
    return tuple(
        Question(see, cue, tuple(wordings.split(", ")))
        for see, answers in yaml.load(text, yaml.BaseLoader).items()
        for cue, wordings in answers.items()
    )
