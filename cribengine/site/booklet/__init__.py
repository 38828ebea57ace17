"""The booklet: pages read again for paper, and bound into the page that lists them."""

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from cribengine.messages import gettext
from cribengine.site.booklet.binding import bound
from cribengine.site.booklet.chapters import read_for_paper
from cribengine.site.pages.reading import Reader
from cribengine.site.pages.translations import Translations
from cribengine.site.source.mistakes import SourceError, line_of, nearest


def bind(translations: Translations, files: Files, config: MkDocsConfig) -> None:
    """Add its chapters to each page that has `booklet:` in its front matter."""
    for file in files.documentation_pages():
        if (page := file.page) and "booklet" in page.meta:
            reader = Reader(translations, on_screen=False)
            chapters = [read_for_paper(it, reader, files, config) for it in _listed(page, files)]
            booklet = bound(chapters, page.url, files, config.site_url, translations)
            page.content = f"{page.content}\n{_model_written(config)}{booklet}"


def _model_written(config: MkDocsConfig) -> str:
    """The footer's line, since the footer is not printed."""
    if not config.extra["cribengine"]["model_written"]:
        return ""
    words = gettext(
        "The French of the rules, lessons and game was written by an AI model, and has not been "
        "read by a native speaker."
    )
    return f"<p><small>{escape(words)}</small></p>\n"


def _listed(page: Page, files: Files) -> list[File]:
    """The pages that a booklet names, less those that this site leaves out."""
    names = page.meta["booklet"]
    if not isinstance(names, list):
        raise _mistake(page, "booklet:", "list the pages, as in booklet: [rules/deal.md]")
    pages = {file.src_uri: file for file in files if file.is_documentation_page()}
    for name in map(str, names):
        if name not in pages:
            guess = nearest(name, pages)
            fix = f"did you mean {guess}?" if guess else "there is no such page in docs."
            raise _mistake(page, name, fix)
    listed = (pages[name] for name in dict.fromkeys(names))
    return [file for file in listed if not file.inclusion.is_excluded()]


def _mistake(page: Page, words: str, fix: str) -> SourceError:
    line = line_of(page.file.content_string, words)
    path = page.file.abs_src_path or page.file.src_uri
    return SourceError(path, line, f"{words.rstrip(':')}: {fix}")
