"""The list of lessons, with how far the learner has got, and their progress as a file."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar

from cribengine.teaching.progress import QUICK_START, Place, Progress, read_progress
from cribengine.widgets.core.actions import action
from cribengine.widgets.course.keeping import OUTLINE, Keeping


@dataclass
class Outline(Keeping):
    """The course's lessons and the reader's progress, which they can export and import."""

    OPTIONS: ClassVar = {"outline": OUTLINE}

    @property
    def quick_start(self) -> Place:
        return self.progress.place(QUICK_START)

    @property
    def parts(self) -> list[tuple[str, list[dict[str, Any]]]]:
        grouped = groupby(self.outline["lessons"], lambda lesson: lesson["section"])
        return [(title, list(lessons)) for title, lessons in grouped]

    @action(read_progress)
    def on_import(self, theirs: Progress) -> None:
        """Add a file's progress to what is here."""
        self.progress = self.progress.merged(theirs)
        self.save()
        self.notice = "The file’s progress has been added to what was here."
