"""Reading the versioned JSON that is stored on a device, or carried by a file or a link."""

import json
import re
from itertools import accumulate
from typing import Any

from cribengine.messages import gettext
from cribengine.rules.errors import CribbageError, NewerFormatError, quoted
from cribengine.rules.figures import thousands

LONGEST_FILE = 200_000  # characters; a long game takes about 4,000
DEEPEST_FILE = 50  # brackets within brackets


def check_format(data: dict[str, Any], newest: int, what: str) -> None:
    """Refuse stored data whose version this release cannot read."""
    version, example = data.get("format"), '"format": 1'
    if isinstance(version, str):
        raise CribbageError(
            gettext(
                "The %(what)s has its format as text. Write it with no quotes: %(example)s.",
                what=what,
                example=example,
            )
        )
    if type(version) is not int or version < 1:
        raise CribbageError(
            gettext(
                "The %(what)s should give its format, as %(example)s.", what=what, example=example
            )
        )
    if version > newest:
        raise NewerFormatError(
            gettext(
                "This %(what)s is in format %(version)s, from a newer version of the site. "
                "This one reads up to format %(newest)s.",
                what=what,
                version=quoted(version),
                newest=newest,
            )
        )


def read_json(text: str | bytes, what: str, longest: int = LONGEST_FILE) -> Any:
    """JSON from a file or a link, or an error that says where it is broken.

    `what` names it in the reader's language, as it does for `check_format`.
    """
    if len(text) > longest:
        raise CribbageError(
            gettext(
                "That is too big to be a %(what)s: the limit is %(most)s letters.",
                what=what,
                most=thousands(longest),
            )
        )
    if not text.strip():
        raise CribbageError(gettext("That is empty, so it holds no %(what)s.", what=what))
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        if text.count("[") + text.count("{") <= DEEPEST_FILE or _depth(text) <= DEEPEST_FILE:
            return json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise CribbageError(
            gettext(
                "This is not a %(what)s, or it is damaged at line %(line)s, column %(column)s.",
                what=what,
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except ValueError:
        pass
    raise CribbageError(gettext("This is not a %(what)s: it cannot be read.", what=what))


def _depth(text: str) -> int:
    """How far brackets nest. In a browser, too far is not a RecursionError but Python's end."""
    brackets = re.sub(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+', "", text)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)
