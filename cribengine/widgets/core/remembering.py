"""Drawing a piece once. A screen is drawn whole at every tap, and most of it has not changed."""

from collections.abc import Callable

from markupsafe import Markup

from cribengine.messages import per_language

_MOST = 300  # pieces for each macro: more than a game draws in a deal


def remembered(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """A macro that depends on its arguments alone, all of which are hashable.

    Make it at the top of a template that is imported, which is run only once.
    """
    return per_language(macro, _MOST)
