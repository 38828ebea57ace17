"""Leaves out of our own scripts and style sheets what only a programmer reads."""

import re

# Strings are matched so that they can be kept as they are.
_STRING = r"""((?s:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`))"""
# A comment follows a space or a bracket, as the slashes of an address or a pattern do not.
_COMMENT = re.compile(rf"{_STRING}|(?<![^\s(\[])(?:/\*(?s:.*?)\*/|//.*)")
_LINE_BREAK = re.compile(rf"{_STRING}| *\n[ \n]*")


def compact(source: str) -> str:
    """JavaScript or CSS without comments, indentation or blank lines."""
    code = _COMMENT.sub(lambda found: found[1] or "", source)
    return _LINE_BREAK.sub(lambda found: found[1] or "\n", code).lstrip()
