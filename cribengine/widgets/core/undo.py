"""The one Undo: it takes back a step of the reader's own, says which, and can be redone."""

import json
from dataclasses import dataclass, field

from cribengine.messages import Message, gettext
from cribengine.rules.errors import CribbageError
from cribengine.widgets.core.actions import action
from cribengine.widgets.core.widget import Widget

EARLIER_STEP = Message("an earlier change")  # for one that was named in another language


@dataclass
class Undoable(Widget):
    """A subclass says what its last step was, and takes it back. Draw it with `ui.undo`."""

    undone: list[str] = field(default_factory=list, kw_only=True)  # for Redo, the latest last

    def last_step(self) -> str:
        """What Undo would take back, as in "the 7 that you laid". Empty if there is nothing."""
        raise NotImplementedError

    def take_back(self) -> None:
        """Go back to before that step."""
        raise NotImplementedError

    def perform(self, name: str, value: str) -> None:
        if name not in ("undo", "redo"):
            self.undone = []
        super().perform(name, value)

    def reword(self) -> None:
        super().reword()
        self.undone = []

    def check_seen(self) -> None:
        """Nobody should take back a step that they have not seen."""
        if self.page.elsewhere:
            raise CribbageError(
                gettext("This was changed in another tab. Here it is as it stands.")
            )

    @action()
    def on_undo(self) -> None:
        self.check_seen()
        if not (step := self.last_step()):
            raise CribbageError(gettext("There is nothing to undo."))
        stored = [store.text(self.page) for store in self.STORES]
        undone = [*self.undone, json.dumps([step, self.state() | {"undone": []}, stored])]
        self.take_back()
        self.undone, self.notice = undone, gettext("Undone: %(step)s.", step=step)

    @action()
    def on_redo(self) -> None:
        self.check_seen()
        if not self.undone:
            raise CribbageError(gettext("There is nothing to redo."))
        step, state, stored = json.loads(self.undone[-1])
        for store, text in zip(self.STORES, stored, strict=True):
            store.save(self.page, text)
        self.become(state | {"undone": self.undone[:-1]})
        self.notice = gettext("Redone: %(step)s.", step=step)
