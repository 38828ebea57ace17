"""Where finished games are kept."""

from cribengine.teaching.history.entry import WHAT, read_entry
from cribengine.widgets.core.store import Shelf

GAMES = Shelf("history", WHAT, read_entry)
