"""Pages that are made during the build and have no Markdown file."""

from dataclasses import dataclass

from cribengine.site.languages.language import SOURCE


@dataclass(frozen=True)
class GeneratedPage:
    """Finished Markdown, which does not go through Jinja, for a path such as `learn/pairs.md`.

    Generated pages follow their folder's index in the navigation, in the order given; those that
    share a `section` are grouped under that heading.
    """

    path: str
    markdown: str
    section: str | None = None
    language: str = SOURCE  # that its words are in
