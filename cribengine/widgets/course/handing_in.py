"""Sending a piece of work to a teacher under a name, as a link or a QR code."""

from dataclasses import dataclass, field
from typing import Any

from cribengine.rules.names import read_name
from cribengine.teaching.classes.work import COURSE, Work
from cribengine.teaching.speech.spoken import apart
from cribengine.widgets.core.actions import action, reads
from cribengine.widgets.core.page import Page
from cribengine.widgets.core.widget import Widget
from cribengine.widgets.course.homework import HOMEWORK, Homework
from cribengine.widgets.course.work_words import answer_words, course_lines


@dataclass
class HandingIn(Widget):
    """A part, drawn by `handing_in.html`, for an example that lists `HOMEWORK` in its `STORES`."""

    fields: list[Any] = field(default_factory=list)  # of the Work
    pupil: str = ""  # empty until the name has been given
    code: bool = False  # the QR code is showing

    @classmethod
    def of(cls, page: Page, work: Work) -> "HandingIn":
        """The last name is offered, but not taken for granted: a device may be shared."""
        return cls(page, list(work), boxes={"pupil": Homework.load(page).name})

    @property
    def work(self) -> Work:
        return Work(*self.fields)._replace(pupil=self.pupil)

    @property
    def address(self) -> str:
        """The whole link, since it is opened on another device."""
        up = (self.page.root or "").count("../")
        return f"{self.page.address.rsplit('/', up + 1)[0]}/class/{self.work.to_link()}"

    @property
    def sent(self) -> list[str]:
        """What the link holds, line by line."""
        if self.work.task == COURSE:
            return course_lines(self.work)
        tries = (answer.rpartition(":")[2].split("/") for answer in self.work.given)
        return [apart(list(map(answer_words, answers))) for answers in tries]

    @reads("pupil")
    def read_pupil(self, typed: str) -> None:
        self.pupil = ""
        self.pupil = read_name(typed)
        homework = Homework.load(self.page)
        homework.name = self.pupil
        HOMEWORK.save(self.page, homework.write())
        self.page.focus("send")

    @action()
    def on_send_work(self) -> None:
        if self.pupil:
            self.page.share(self.address)

    @action()
    def on_show_code(self) -> None:
        self.code = not self.code
        self.page.focus("code")
