"""Examples that can fill the screen, for a room."""

from dataclasses import dataclass

from cribengine.widgets.core.actions import action
from cribengine.widgets.core.widget import Widget


@dataclass
class Large(Widget):
    """Offer it with `ui.show_large`, and draw it in the frame of `core/large.html`."""

    large: bool = False
    revealed: bool = False  # the room has been shown the answer

    @property
    def inner(self) -> bool:
        return self.large

    @action()
    def on_large(self) -> None:
        self.large, self.revealed = True, False
        self.page.focus("forward")

    @action()
    def on_leave(self) -> None:
        self.large = False
        self.page.focus("large")
