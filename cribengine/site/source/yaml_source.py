"""YAML read as nodes, which remember their lines."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

# What to try, by a few words of PyYAML's complaint.
FIXES = {
    "'\\t'": "Indent with spaces, not tabs.",
    "mapping values are not allowed": "Check the indent, and put text that holds ': ' in quotes.",
    "could not find expected ':'": "Write each line as name: value, with a space after the colon.",
    "cannot start any token": "Put the text in quotes.",
    "end of stream": "A quote or a bracket is still open.",
    "expected ',' or": "A bracket is still open, or a comma is missing.",
}
USUAL_FIX = 'Check the indent, and put text with quotes or symbols inside "double quotes".'
# YAML takes a no-break space for a letter, so that an indent made of them silently is none.
PASTED_SPACE = re.compile(r"^[ -]*(\w+:)?\xa0", re.MULTILINE)
# "Table #2" is a number, though YAML takes it for a comment.
NUMBER_SIGN = re.compile(r" (#\d.*)")


class YamlError(Exception):
    """A fault at a line of some YAML text, counting from 1."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


def compose(text: str) -> yaml.Node | None:
    """The nodes of a document in which no name is given twice; None if it is empty."""
    if pasted := PASTED_SPACE.search(text):
        problem = "a space here is a no-break space, as pasted from a web page. Retype the spaces."
        raise YamlError(text.count("\n", 0, pasted.end()) + 1, problem)
    try:
        node: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise _missing_colon(text, explain(error)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise YamlError(line, "there is an invisible control character here. Retype it.") from None
    for each in _walk(node, set()):
        _refuse_repeats(each)
        _check_cut_text(each, text)
    return node


def explain(error: yaml.MarkedYAMLError) -> YamlError:
    """PyYAML's complaint, at the line where the fault begins and with a likely fix."""
    problem = error.problem or "this is not YAML"
    began_earlier = any(words in problem for words in ("stream", "expected ':'", "expected ','"))
    mark = (error.context_mark if began_earlier else None) or error.problem_mark
    fix = next((fix for words, fix in FIXES.items() if words in problem), USUAL_FIX)
    return YamlError(mark.line + 1 if mark else 1, f"cannot read this line ({problem}). {fix}")


def _missing_colon(text: str, error: YamlError) -> YamlError:
    """A name that has lost its colon is found out only at the line indented under it."""
    lines = [line.partition(" #")[0].rstrip() for line in text.split("\n")[: error.line]]
    *above, (_, last) = [
        (0, ""),
        *((n, x) for n, x in enumerate(lines, 1) if x.strip()[:1] not in "#"),
    ]
    number, before = above[-1] if above else (0, "")
    name = re.fullmatch(r"([ -]*)(\w+)", before)
    if name and len(last) - len(last.lstrip()) > len(name[1]):
        return YamlError(
            number, f"{name[2]}: put a colon after it, since lines are indented under it."
        )
    return error


def _walk(node: yaml.Node | None, seen: set[int]) -> Iterator[yaml.Node]:
    """Every value once."""
    if node is None or id(node) in seen:
        return
    seen.add(id(node))
    yield node
    if isinstance(node, yaml.MappingNode):
        for _, value in node.value:
            yield from _walk(value, seen)
    elif isinstance(node, yaml.SequenceNode):
        for value in node.value:
            yield from _walk(value, seen)


def _refuse_repeats(node: yaml.Node) -> None:
    # YAML would silently keep the later of the two.
    names = set()
    for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
        if isinstance(key, yaml.ScalarNode):
            if key.value in names:
                raise YamlError(line(key), f"{key.value} is given twice. Keep one.")
            names.add(key.value)


def _check_cut_text(node: yaml.Node, text: str) -> None:
    """YAML would silently read "Table #2" as "Table"."""
    if not isinstance(node, yaml.ScalarNode) or node.style or node.value.isdigit():
        return
    if lost := NUMBER_SIGN.match(text, node.end_mark.index):
        raise YamlError(
            node.end_mark.line + 1,
            f"“{lost[1]}” is lost after “{node.value}”, because # begins a comment. Put the whole "
            'text in "double quotes". If it is a comment, put a space after the #.',
        )


def line(node: yaml.Node) -> int:
    """The line on which a node starts."""
    return int(node.start_mark.line) + 1


def as_text(node: yaml.Node) -> Any:
    """A node's value with every scalar left as typed, so that `5 5 5 J` and `07` stay cards."""
    try:
        return yaml.constructor.BaseConstructor().construct_document(node)
    except yaml.MarkedYAMLError as error:
        raise explain(error) from None


def find_line(node: yaml.Node | None, keys: Iterable[str]) -> int:
    """The line of the deepest of the nested `keys` that is there; list items count as keys."""
    found = 1
    for key in keys:
        entry = next((entry for entry in _entries(node) if entry[0].value == key), None)
        if entry is None:
            break
        found, node = line(entry[0]), entry[1]
    return found


def find_node(node: yaml.Node | None, keys: Iterable[str]) -> yaml.Node | None:
    """The value of the nested `keys`."""
    for key in keys:
        node = next((value for name, value in _entries(node) if name.value == key), None)
    return node


def _entries(node: yaml.Node | None) -> list[tuple[yaml.Node, yaml.Node | None]]:
    if isinstance(node, yaml.MappingNode):
        return list(node.value)
    if isinstance(node, yaml.SequenceNode):
        return [
            entry
            for item in node.value
            for entry in (item.value if isinstance(item, yaml.MappingNode) else [(item, None)])
        ]
    return []
