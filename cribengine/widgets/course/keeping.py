"""An example that keeps the learner's progress on their device."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from cribengine.rules.errors import CribbageError
from cribengine.teaching.progress import NewerProgressError, Progress, read_progress
from cribengine.widgets.core.widget import Widget

KEY = "progress"
OUTLINE = "The site’s lessons and pages, from `course_outline()`."


@dataclass
class Keeping(Widget):
    """Progress is read afresh for each action, under a lock, so two tabs add to each other's."""

    STORES: ClassVar = (KEY,)

    set_aside: bool = False

    @cached_property
    def _stored(self) -> Progress | None:
        """None if a newer release wrote it: another tab may still be using that."""
        text = self.page.stored.get(KEY, "")
        try:
            return read_progress(text) if text else Progress()
        except NewerProgressError:
            return None
        except CribbageError:
            self.page.set_aside(KEY)
            self.set_aside = True
            return Progress()

    @cached_property
    def progress(self) -> Progress:
        """Change it, then call `save`."""
        return self._stored or Progress()

    def save(self) -> None:
        if self._stored is not None:
            self.page.save(KEY, self.progress.write())

    @property
    def warning(self) -> str:
        """Anything the learner should know about their saved progress."""
        if self._stored is None:
            return (
                "Your saved progress is from a newer version of this site, so it is left as it is "
                "and this page cannot save. Reload to get the new version."
            )
        if not self.page.can_save:
            return "This browser cannot save your progress. You can carry on without it."
        if self.set_aside:
            return "Your saved progress could not be read. It has been set aside, not erased."
        return ""

    @property
    def outline(self) -> dict[str, Any]:
        given = self.page.options.written.get("outline")
        return {"lessons": [], "pages": []} | (given if isinstance(given, dict) else {})

    def link_to(self, page: str) -> str:
        """A link to `learn`, `practice` or `play`; empty if the site leaves it out."""
        return self.link(f"{page}/") if page in self.outline["pages"] else ""

    def lesson_link(self, lesson: str) -> str:
        there = any(one["id"] == lesson for one in self.outline["lessons"])
        return self.link(f"learn/{lesson}/") if there else ""
