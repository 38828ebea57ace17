"""The course as a page is told of it, and the learner's progress on their device."""

from functools import cached_property
from typing import Any

from cribengine.messages import Message, gettext
from cribengine.teaching.practice.progress import Progress, read_progress
from cribengine.widgets.core.page import Page
from cribengine.widgets.core.store import Store
from cribengine.widgets.core.wording import in_language

PROGRESS = Store(
    "progress",
    Message("saved progress"),
    read_progress,
    merge=lambda mine, theirs: read_progress(mine).merged(read_progress(theirs)).write(),
)
OUTLINE = "The site’s lessons and pages, from `course_outline()`."


def title_of(lesson: dict[str, Any]) -> str:
    """Of one of the outline's lessons, to be drawn."""
    return in_language(lesson["title"], lesson.get("lang"))


class Course:
    """A part for any example that has the option `outline`, and lists `PROGRESS` in its `STORES`.

    Progress is read afresh for each action, under a lock, so two tabs add to each other's.
    """

    def __init__(self, page: Page, progress: Progress | None = None) -> None:
        self.page = page
        if progress is not None:
            self.progress = progress

    @cached_property
    def progress(self) -> Progress:
        """Change it, then call `save`."""
        return PROGRESS.load(self.page) or Progress()

    def follow(self) -> None:
        """Read what is stored now, so that the learner is told at once if it is damaged."""
        self.progress = PROGRESS.load(self.page) or Progress()

    def save(self) -> None:
        PROGRESS.save(self.page, self.progress.write())

    def offer_file(self, text: str) -> str:
        """Download the progress, as `text`. Gives the words that say where it went."""
        # Translators: the name of a file.
        stem = gettext("cribbage-progress-%(day)s", day=self.page.today)
        return self.page.download(stem, "json", text)

    @cached_property
    def outline(self) -> dict[str, Any]:
        given = self.page.options.written.get("outline")
        blank = {"lessons": [], "pages": [], "quick": ""}
        return blank | given if isinstance(given, dict) else blank

    @property
    def quick_title(self) -> str:
        return in_language(self.outline["quick"], self.outline.get("quick_lang"))

    def steps_done(self, lesson: dict[str, Any]) -> int:
        return len(set(lesson["steps"]) & set(self.progress.place(lesson["id"]).done))

    def is_done(self, lesson: dict[str, Any]) -> bool:
        return self.steps_done(lesson) == len(lesson["steps"])

    @property
    def required(self) -> list[dict[str, Any]]:
        """The lessons that make up the course. The others are extras."""
        return [one for one in self.outline["lessons"] if not one.get("optional")]

    @property
    def unfinished(self) -> list[dict[str, Any]]:
        return [one for one in self.required if not self.is_done(one)]

    def link_to(self, page: str) -> str:
        """A link to a standard page, as `practice`; empty if the site leaves it out."""
        return self._link(f"{page}/") if page in self.outline["pages"] else ""

    def lesson_link(self, lesson: str) -> str:
        there = any(one["id"] == lesson for one in self.outline["lessons"])
        return self._link(f"learn/{lesson}/") if there else ""

    def _link(self, address: str) -> str:
        return "" if self.page.root is None else self.page.root + address
