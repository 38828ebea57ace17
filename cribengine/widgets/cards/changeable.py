"""An example whose cards already do something when tapped, so that changing one is a mode."""

from dataclasses import dataclass

from cribengine.widgets.cards.editable import Editable
from cribengine.widgets.core.actions import (
    action,
)


@dataclass
class Changeable(Editable):
    """While `changing`, draw the cards with the `editable` macro."""

    changing: bool = False

    def announcement(self) -> str:
        if self.picked:
            return f"Changing the {self.picked.name}."
        return "Choose the card to change." if self.changing else ""

    def stop_changing(self) -> None:
        """Go back to playing the cards."""
        self.changing, self.picking = False, -1

    @action()
    def on_change(self) -> None:
        """Switch between playing the cards and changing them."""
        self.changing, self.picking = not self.changing, -1

    @action()
    def on_done(self) -> None:
        super().on_done()
        self.stop_changing()
