"""Material for MkDocs as every cribengine site has it, unless its `mkdocs.yml` says otherwise."""

import logging
from collections.abc import Iterable
from html import unescape
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape
from material.plugins.blog.structure import Category  # type: ignore[import-untyped]
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from cribengine.messages import gettext
from cribengine.site.content.navigation import MANUAL
from cribengine.site.pages.gathering import left_out
from cribengine.site.source.settings import Site, config_mistake
from cribengine.site.theme import labelling

OVERRIDES = Path(__file__).parents[1] / "overrides"
MANUAL_INDEX = f"{MANUAL}index.md"


def _palette(scheme: str, shade: str, icon: str, switch: str) -> dict[str, Any]:
    return {
        "media": f"(prefers-color-scheme: {shade})",
        "scheme": scheme,
        "primary": "custom",
        "accent": "custom",
        "toggle": {"icon": f"material/{icon}", "name": escape(switch)},
    }


def _defaults() -> dict[str, Any]:
    return {
        "font": False,  # Material's fonts come from another host.
        "favicon": "icons/192.png",
        "icon": {"logo": "material/cards-playing"},
        "palette": [
            _palette("default", "light", "weather-night", gettext("Switch to dark colours")),
            _palette("slate", "dark", "weather-sunny", gettext("Switch to light colours")),
        ],
        "features": [
            "navigation.footer",
            "navigation.instant",  # keeps the engine running from page to page
            "navigation.tabs",
        ],
    }


MARKDOWN_EXTENSIONS = (
    "abbr",
    "admonition",
    "attr_list",
    "def_list",
    "md_in_html",
    "pymdownx.details",
    "pymdownx.highlight",
    "pymdownx.superfences",
)


def configure(site: Site, config: MkDocsConfig) -> None:
    """Fill in the theme and the Markdown extensions that the standard pages are written for."""
    theme = config.theme
    if theme.name != "material":
        problem = (
            "the standard pages need the line theme: material. To add examples to a site with "
            "another theme, set examples_only: true under cribengine."
        )
        raise config_mistake(site.config_file, problem, "theme")
    if not config.use_directory_urls:
        problem = (
            "use_directory_urls: the standard pages have addresses like score/. Take this out."
        )
        raise config_mistake(site.config_file, problem, "use_directory_urls")
    labelling.set_theme_language(site, config)
    stock = Theme("material")
    for name, value in _defaults().items():
        if theme.get(name) == stock.get(name):
            theme[name] = value
    theme.dirs.insert(1 if theme.custom_dir else 0, str(OVERRIDES))
    extensions: list[Any] = config.markdown_extensions
    extensions += [name for name in MARKDOWN_EXTENSIONS if name not in extensions]
    config.validation.links.not_found = logging.DEBUG  # `Reader` tells of these, with their lines.


def choose_files(site: Site, files: Files, config: MkDocsConfig) -> None:
    """Tell the theme's templates which pages there are, and drop the theme's unused files."""
    offered = {*files} - {*left_out(files)}
    manual = [file.url for file in offered if file.src_uri == MANUAL_INDEX]
    displaced = [file for file in files if file.src_uri in site.displaced]
    config.extra["cribengine"] |= {
        "left_out": sorted({file.url for file in (*left_out(files), *displaced)}),
        "published": [file.url.removeprefix("./") for file in files.documentation_pages()],
        "manual": manual[0] if manual else None,
    }
    # Source maps, and the stemmers of Material's own search, are 2 MB that no page asks for.
    for file in list(files):
        stemmer = file.src_uri.startswith("assets/javascripts/lunr/")
        if stemmer or file.src_uri.endswith((".min.js.map", ".min.css.map")):
            files.remove(file)


def _as_text(words: object) -> str:
    # Safe to do twice: a title from a heading is escaped already.
    return str(escape(unescape(str(words))))


def keep_labels_as_text(items: Iterable[StructureItem]) -> None:
    """The menu's labels, before the search or the list of tags copies them into HTML."""
    for item in items:
        if vars(item).get("title"):  # A page with no label works its title out later.
            item.title = _as_text(item.title)
        keep_labels_as_text(getattr(item, "children", None) or ())


def keep_front_matter_as_text(page: Page) -> None:
    """The same for what a page says of itself."""
    for name in ("title", "subtitle", "description"):
        if page.meta.get(name):
            page.meta[name] = _as_text(page.meta[name])
    if isinstance(tags := page.meta.get("tags"), list):
        # No more than must be, since a tag's name is also its address and the key to its icon.
        page.meta["tags"] = [t.replace("<", "&lt;") if isinstance(t, str) else t for t in tags]


def keep_category_as_text(page: Page, markdown: str) -> str:
    """The blog writes a category's name into a page of its own, as the heading."""
    made_up = isinstance(page, Category) and page.file.generated_by
    return markdown.replace("<", "&lt;") if made_up else markdown


def keep_names_as_text(files: Files, config: MkDocsConfig) -> None:
    """Material writes these into its HTML unescaped."""
    for page in filter(None, (file.page for file in files.documentation_pages())):
        for item in (page, *page.ancestors):
            item.title = Markup(_as_text(item.title))  # or the footer would escape it again
    for name in ("site_name", "site_description", "site_author"):
        if config[name]:
            config[name] = escape(config[name])


def in_manual(page: Page) -> bool:
    """Whether a page is for programmers rather than players."""
    return page.file.src_uri.startswith(MANUAL)


def set_manual_aside(nav: Navigation) -> None:
    """Keep "Next" from leading a player into the manual."""
    for page in nav.pages:
        following = page.next_page
        if following and in_manual(following) != in_manual(page):
            page.next_page = following.previous_page = None


def navigation_for(page: Page, nav: Navigation) -> Navigation:
    """The navigation as a page shows it: the manual has a tab only on its own pages."""
    if in_manual(page):
        return nav
    manual = [[page, *page.ancestors][-1] for page in nav.pages if in_manual(page)]
    return Navigation([item for item in nav.items if all(item is not m for m in manual)], nav.pages)
