"""Pages are Jinja templates before they are Markdown."""

import re
import traceback
from difflib import SequenceMatcher
from pathlib import Path

import jinja2
from jinja2 import nodes

from cribengine.rules.ruleset import Rules
from cribengine.site.content.page_globals import FILTERS, page_globals
from cribengine.site.languages.prose import plain
from cribengine.site.source.mistakes import SourceError, nearest, unknown
from cribengine.site.source.settings import Site

HOUSE_NAMES = ("target", "muggins", "skunks", "match_points", "stinkhole")
RAW_HINT = "To show {{ or {% as they are, put them between {% raw %} and {% endraw %}."


class Templates:
    """Fills in a site's house rules, its name and the engine's figures, and any `further` names."""

    def __init__(self, site: Site, **further: object) -> None:
        names = page_globals(site) | further
        self._environment = jinja2.Environment(
            undefined=jinja2.StrictUndefined,
            finalize=_printable,
            keep_trailing_newline=True,
            # Jinja's usual {# would swallow a heading's {#anchor}.
            comment_start_string="{##",
            comment_end_string="##}",
        )
        self._environment.globals.update(names)
        self._environment.filters.update(FILTERS)
        self._name = site.name
        self._names = [*names, *HOUSE_NAMES]

    def render(self, text: str, path: Path | str, first_line: int = 1) -> str:
        """Fill in `text`, which starts at `first_line` of the file at `path`."""
        if "{" not in text:
            return text
        try:
            template = self._environment.parse(text)
            _refuse_bare_values(template)
            return self._environment.from_string(template).render()
        except jinja2.TemplateSyntaxError as error:
            line, problem = error.lineno, _bad_syntax(str(error.message))
        except jinja2.UndefinedError as error:
            line, problem = _template_line(error), self._undefined(str(error))
        except Exception as error:  # A page may call anything, so anything may be raised.
            line, problem = _template_line(error), str(error)
        raise SourceError(path, first_line + line - 1, problem)

    def render_text(self, text: str, path: Path | str, first_line: int = 1) -> str:
        """The same for text that is not Markdown, where the site's name needs no escapes."""
        return self.render(text, path, first_line).replace(plain(self._name), self._name)

    def _undefined(self, problem: str) -> str:
        name = (re.findall(r"'(\w+)'", problem) or [""])[-1]
        guess = nearest(name, self._names)
        if guess and guess not in self._environment.globals and "attribute" not in problem:
            guess = f"house.{guess}"
        if guess:
            return f"{name}: did you mean {guess}? {RAW_HINT}"
        if "Rules object" in problem:
            return unknown(name, HOUSE_NAMES, "house rule")
        return f"{problem}. {RAW_HINT}"


def _refuse_bare_values(template: nodes.Template) -> None:
    """Nobody writes {{121}} to get 121: the braces were meant to be seen."""
    for output in template.find_all(nodes.Output):
        for part in output.nodes:
            if isinstance(part, nodes.Const) and not isinstance(part.value, str):
                problem = f"{{{{{part.value}}}}} would be published without its braces"
                raise jinja2.TemplateSyntaxError(problem, part.lineno)


def _printable(value: object) -> object:
    """{{chart}} and {{house}} are names that pages have, but they stand for no words."""
    if isinstance(value, Rules) or (callable(value) and not isinstance(value, jinja2.Undefined)):
        raise TypeError(f"this name cannot be shown by itself. {RAW_HINT}")
    return value


def _bad_syntax(problem: str) -> str:
    if block := re.search(r"end of template.* needs to be closed is '(\w+)'", problem):
        return f"this {{% {block[1]} %}} is never closed. End it with {{% end{block[1]} %}}."
    return f"{problem.rstrip('.')}. {RAW_HINT}"


def _template_line(error: Exception) -> int:
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno or 1 for f in reversed(frames) if f.filename == "<template>"), 1)


def source_line(source: str, rendered: str, line: int) -> int:
    """The line of `source` that became `line` of `rendered`, both counted from 1."""
    matcher = SequenceMatcher(None, source.split("\n"), rendered.split("\n"), autojunk=False)
    for _, start, end, rendered_start, rendered_end in matcher.get_opcodes():
        if rendered_start < line <= rendered_end:
            return max(1, min(start + line - rendered_start, end))
    return 1
