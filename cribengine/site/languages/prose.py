"""Going through the source of a page or a lesson, a passage at a time.

Everything between the passages is left alone: examples, Jinja's tags, HTML and Markdown's layout.
Words that a page hands to a macro are marked `_("like this")`.
"""

import json
import re
from collections.abc import Callable

from markdown.extensions.toc import slugify, unique

from cribengine.site.languages.passages import FIGURE, TAG, VALUE, Hidden, Passage, without_jinja

Translate = Callable[[Passage], str | None]

_JINJA = re.compile(r"(?:<span[^>]*>\{\{[^{}]*\}\}</span>)|\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_MARKED = re.compile(r'(?<=\b_\()\s*"([^"]*)"')
_LINE = rf"^(?:{TAG}| )*"
_HEADING = rf"{_LINE}#+ .*"
_BETWEEN = re.compile(
    "|".join(
        (
            r"(?P<settings>\A---\n(?s:.*?)\n---$|^ *```(?s:.*?)^ *```)",
            rf"(?P<heading>{_HEADING})",
            r"<style>(?s:.*?)</style>|</?[a-z][^<>]*>",
            rf"{_LINE}(?:[-*>:]|\d+\.) ",  # an item of a list, or a definition
            r'^ *[!?]{3} [\w-]+ "|"$',  # around an admonition's title
            r"^ *\{.*\}$",  # attributes
            rf"(?<=[.:?!])(?:\n{FIGURE})+(?=\n\n|\n{TAG})",  # what a macro adds below
            rf"\n(?= *\n)|\||{TAG}",
        )
    ),
    re.MULTILINE,
)
_SETTING = re.compile(r"^( *(?:page_title|title|description|caption): )(.+(?:\n {2,}\S.*)*)", re.M)
_HEADING_PARTS = re.compile(r"(.*?#+ )(.*?)( *\{.*\})?")
_RUN = re.compile(r"[^ \n](?:.*[^ \n])?", re.DOTALL)


def plain(text: object) -> str:
    """Text that Markdown and HTML will show exactly as it is."""
    return re.sub(r"[\\`*_{}\[\]<>&#|\"~!+=:-]", lambda mark: f"&#{ord(mark[0])};", str(text))


def as_marked(text: str, **values: object) -> str:
    """A page's `_()`, whose words have been translated before Jinja runs."""
    return text % values if values else text


def _in_markdown(text: str) -> str:
    """Nor may it begin a numbered list, or be taken for a value of `_()`."""
    return re.sub(r"(?<=\d)\.(?= )|%", lambda mark: f"&#{ord(mark[0])};", plain(text))


def _in_quotes(text: str) -> str:
    return without_jinja(json.dumps(text, ensure_ascii=False)[1:-1])


class Prose:
    """Rewrites one source. `untranslated` wraps a page's passages that have no translation."""

    def __init__(self, translate: Translate, untranslated: str = "{}") -> None:
        self._translate, self._untranslated = translate, untranslated
        self._hidden = Hidden()

    def page(self, source: str) -> str:
        """Markdown, before Jinja."""
        self._ids = set(re.findall(r"\{ ?#([\w-]+)", source))
        text, parts, done = self._hide(source), [], 0
        for between in _BETWEEN.finditer(text):
            parts += [self._markdown(text[done : between.start()]), self._between(between)]
            done = between.end()
        return self._hidden.reveal("".join(parts) + self._markdown(text[done:]))

    def text(self, source: str) -> str:
        """A value of a YAML file, before Jinja."""
        return self._hidden.reveal(self._text(self._hide(source), without_jinja))

    def _hide(self, source: str) -> str:
        return _JINJA.sub(lambda it: self._hidden.hide(_MARKED.sub(self._marked, it[0])), source)

    def _marked(self, string: re.Match[str]) -> str:
        run = VALUE.sub(lambda value: self._hidden.hide(value[0]), string[1])
        worded = self._hidden.reveal(self._worded(run, _in_markdown))
        return json.dumps(worded, ensure_ascii=False)

    def _between(self, found: re.Match[str]) -> str:
        if found["settings"]:
            return _SETTING.sub(self._setting, found[0])
        return self._heading(found[0]) if found["heading"] else found[0]

    def _setting(self, line: re.Match[str]) -> str:
        quoted = re.fullmatch(r'"(.*)"', line[2], re.DOTALL)
        value = quoted[1] if quoted else line[2].replace('"', r"\"")
        return f'{line[1]}"{self._text(value, _in_quotes)}"'

    def _heading(self, line: str) -> str:
        """It keeps its English id, so that links and a change of language find it."""
        parts = _HEADING_PARTS.fullmatch(line)
        assert parts
        marks, words, attributes = parts.groups()
        if not attributes and not re.search(f"{FIGURE}|{TAG}", words):
            attributes = f" {{#{unique(slugify(words, '-'), self._ids)}}}"
        pieces = re.sub(rf"(?:(?!{TAG}).)+", lambda piece: self._markdown(piece[0]), words)
        return marks + pieces + (attributes or "")

    def _markdown(self, piece: str) -> str:
        return self._worded(piece, _in_markdown, self._untranslated)

    def _text(self, text: str, as_text: Callable[[str], str]) -> str:
        return re.sub(rf"(?s)(?:(?!{TAG}).)+", lambda it: self._worded(it[0], as_text), text)

    def _worded(self, piece: str, as_text: Callable[[str], str], untranslated: str = "{}") -> str:
        def translated(run: re.Match[str]) -> str:
            passage = Passage.of(run[0], self._hidden)
            if not passage.has_words:
                return run[0]
            if (translation := self._translate(passage)) is None:
                return untranslated.format(run[0])
            return passage.worded(translation, as_text)

        return _RUN.sub(translated, piece)
