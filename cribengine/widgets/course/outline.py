"""The list of lessons, with how far the learner has got, and their progress as a file."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar

from cribengine.rules.errors import CribbageError
from cribengine.teaching.progress import read_progress
from cribengine.widgets.course.keeping import OUTLINE, Keeping


@dataclass
class Outline(Keeping):
    """The course's lessons and the reader's progress, which they can export and import."""

    OPTIONS: ClassVar = {"outline": OUTLINE}

    news: str = ""

    def steps_done(self, lesson: dict[str, Any]) -> int:
        return len(set(lesson["steps"]) & set(self.progress.place(lesson["id"]).done))

    @property
    def unfinished(self) -> list[dict[str, Any]]:
        return [one for one in self.outline["lessons"] if self.steps_done(one) < len(one["steps"])]

    @property
    def parts(self) -> list[tuple[str, list[dict[str, Any]]]]:
        grouped = groupby(self.outline["lessons"], lambda lesson: lesson["section"])
        return [(title, list(lessons)) for title, lessons in grouped]

    def announcement(self) -> str:
        return self.news

    def on_export(self, _: str) -> None:
        self._check_readable()
        name = f"cribbage-progress-{self.page.today}.json"
        self.page.download(name, self.progress.write())
        self.news = f"Look in your downloads for {name}."

    def on_import(self, text: str) -> None:
        """Add a file's progress to what is here."""
        self._check_readable()
        self.progress = self.progress.merged(read_progress(text))
        self.save()
        self.news = "The file’s progress has been added to what was here."

    def _check_readable(self) -> None:
        if self._stored is None:
            raise CribbageError(self.warning)
