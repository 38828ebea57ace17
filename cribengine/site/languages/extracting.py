"""Finding the messages in the package's source."""

from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir, extract_from_file

from cribengine import messages

PACKAGE = Path(messages.__file__).parent
SCRIPTS = "site/assets/js/"
_READERS = [("**.py", "python"), ("**.html", "jinja2"), (f"{SCRIPTS}*.js", "javascript")]
_JINJA = {"newstyle_gettext": "true", "trimmed": "true", "silent": "false"}
# A Message has its context second, where it has one.
_KEYWORDS = DEFAULT_KEYWORDS | {"Message": {1: (1,), 2: (1, (2, "c"))}}
_NOTES = ("Translators:",)


def extract() -> Catalog:
    """Every message of the package, each with the places where it is said."""
    catalog = Catalog(project="cribengine", fuzzy=False)
    options = {"**.html": _JINJA}
    found = extract_from_dir(PACKAGE, _READERS, options, _KEYWORDS, _NOTES, None, True)  # type: ignore[arg-type]
    for path, line, message, notes, context in found:
        catalog.add(message, locations=[(path, line)], auto_comments=notes, context=context)
    return catalog


@cache
def said_by_scripts() -> frozenset[str]:
    """The scripts' messages, by their singulars. Every build needs them, and `extract` is slow."""
    scripts = (
        path for path in (PACKAGE / SCRIPTS).glob("*.js") if b"gettext(" in path.read_bytes()
    )
    found = (
        message for path in scripts for _, message, *_ in extract_from_file("javascript", path)
    )
    return frozenset(message if isinstance(message, str) else message[0] for message in found)
