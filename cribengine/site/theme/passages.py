"""A page's words, heading by heading, as plain text."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
BLOCKS = {"blockquote", "dd", "div", "dt", "li", "p", "pre", "summary", "tr"}
UNREAD = {"object", "script", "style", "summary", "svg", "thead"}
VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "source", "track", "wbr"}


def _one_line(text: str) -> str:
    """No-break spaces stay, so that a result's « and : are not stranded."""
    return re.sub(r"\s+", " ", text, flags=re.ASCII).strip()


@dataclass
class Passage:
    """What stands under one heading. The top of the page has no anchor."""

    anchor: str = ""
    heading: str = ""
    blocks: list[str] = field(default_factory=lambda: [""])

    @property
    def title(self) -> str:
        return _one_line(self.heading)

    @property
    def text(self) -> str:
        """A line for each paragraph, item or row."""
        lines = (_one_line(block).strip("· ") for block in self.blocks)
        return "\n".join(filter(None, lines))


class _Splitter(HTMLParser):
    """Material's own parser ends `data-search-exclude` at the first like tag nested inside it."""

    def __init__(self) -> None:
        super().__init__()
        self.passages = [Passage()]
        self.in_heading = False
        self.skipping: list[str] = []  # the tag being passed over, once for each level of it

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag in HEADINGS and not self.skipping:
            self._begin(tag, given)
        if self.skipping:
            self.skipping += [tag] * (tag == self.skipping[0])
        elif tag in VOID:
            self.handle_data(" ")
        elif tag in UNREAD or "data-search-exclude" in given or given.get("class") == "headerlink":
            self.skipping = [tag]
        elif given.get("role") == "img":  # small cards in a line of text would run together
            self.handle_data(" ")
        elif tag in BLOCKS:
            self.passages[-1].blocks.append("")

    def _begin(self, tag: str, given: dict[str, str | None]) -> None:
        self.in_heading = True
        if "data-search-exclude" in given:
            self.passages.append(Passage(anchor="excluded"))  # with no heading, it is dropped
        elif tag != "h1" or len(self.passages) > 1 or self.passages[0].heading:
            self.passages.append(Passage(given.get("id") or ""))

    def handle_endtag(self, tag: str) -> None:
        if tag in HEADINGS:
            self.in_heading = False
        if self.skipping:
            if tag == self.skipping[0]:
                self.skipping.pop()
        elif tag in ("td", "th"):
            self.handle_data(" · ")
        elif tag in BLOCKS:
            self.passages[-1].blocks.append("")

    def handle_data(self, data: str) -> None:
        if self.skipping:
            return
        if self.in_heading:
            self.passages[-1].heading += data
        else:
            self.passages[-1].blocks[-1] += data


def passages(html: str) -> list[Passage]:
    """The top of the page, then each section that can be linked to."""
    splitter = _Splitter()
    splitter.feed(html)
    splitter.close()
    top, *sections = splitter.passages
    return [top, *(section for section in sections if section.anchor and section.title)]
