"""Leaves out of our own scripts and style sheets what only a programmer reads."""

import re

# A string is matched so that it can be kept. A // comment follows a space or begins its line,
# which no part of an address or of a regular expression does.
_STRING_OR_COMMENT = re.compile(
    r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`)"""
    r"|(?<![^\s(\[])(?:/\*(?s:.*?)\*/|//.*)"
)


def compact(source: str) -> str:
    """JavaScript or CSS without comments, indentation or blank lines."""
    code = _STRING_OR_COMMENT.sub(lambda found: found[1] or "", source)
    return "".join(f"{line}\n" for line in (line.strip(" ") for line in code.split("\n")) if line)
