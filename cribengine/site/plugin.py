"""The MkDocs plugin: hands each stage of a build to the plain functions of this package."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from cribengine.rules.errors import CribbageError
from cribengine.site import booklet, offline, prepared, publish
from cribengine.site.languages.language import ENGLISH
from cribengine.site.pages import gathering, namesakes
from cribengine.site.pages.reading import Reader
from cribengine.site.project import output
from cribengine.site.project.config import check_yaml
from cribengine.site.source.fence import CribExtension
from cribengine.site.source.settings import read_site
from cribengine.site.theme import about, material, search, terms
from cribengine.widgets.core import wording

log = logging.getLogger("mkdocs.plugins.cribengine")


@contextmanager
def _without_traceback() -> Iterator[None]:
    try:
        yield
    except CribbageError as error:
        raise PluginError(str(error)) from None


class CribenginePlugin(BasePlugin[LegacyConfig]):
    """`plugins: [cribengine]`."""

    previewing = False
    searching = False
    spare_relay: Callable[[Path | None], str] | None = None  # see `building.build`
    language = ENGLISH

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        # Checked in on_config, where a mistake can be told with its line.
        self.options = options
        return super().load_config({}, config_file_path)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.previewing = command == "serve"

    @event_priority(50)
    def on_config(self, config: MkDocsConfig) -> None:
        with _without_traceback():
            self.site = read_site(config.site_name, Path(config.config_file_path), self.options)
            if not self.site.examples_only:
                check_yaml(self.site.config_file)
                displaced = namesakes.displaced_tools(Path(config.docs_dir))
                self.site = replace(self.site, displaced=displaced)
                material.configure(self.site, config)
                if self.spare_relay and not self.site.relay:
                    self.site = replace(self.site, relay=self.spare_relay(self.site.runtime))
        self.reader = Reader(self.site)
        extensions: list[Any] = config.markdown_extensions
        extensions.append(CribExtension(self.reader.fence_context))
        publish.link_assets(self.site, config)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if not self.site.examples_only:
            with _without_traceback():
                gathering.gather(self.site, files, config)
            material.choose_files(self.site, files, config)
            self.searching = search.replace_materials(files, config)

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        if not self.site.examples_only:
            material.set_manual_aside(nav)
            material.keep_labels_as_text(nav.items)

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str | None:
        return self.reader.read(page)

    @event_priority(25)  # After Material's meta plugin, and before its blog and its tags.
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        markdown = self.reader.catch_up(page, markdown)
        if self.site.examples_only:
            return markdown
        material.keep_front_matter_as_text(page)
        return material.keep_category_as_text(page, markdown)

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        if self.site.examples_only:
            return html
        html = terms.explain_terms(html, self.site, page, files)
        return self.reader.mend_links(html, page, files, config.docs_dir)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.reader.mistakes:
            raise PluginError("\n".join(map(str, self.reader.mistakes)))
        if not self.site.examples_only:
            env.globals["_"] = wording.gettext
            for doubt in self.reader.doubts(files, config.docs_dir):
                log.warning(doubt)
            with _without_traceback():
                booklet.bind(self.site, files, config)
            self.sections = search.index(files, self.site.house) if self.searching else []
            material.keep_names_as_text(files, config)

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        self.reader.turn_to(page)
        if not self.site.examples_only:
            context["nav"] = material.navigation_for(page, nav)
            introduced = about.introduce(page, self.site, config)
            context["about"] = introduced  # type: ignore[typeddict-unknown-key]

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        with _without_traceback():
            output = prepared.prepare(
                output, self.site, Path(config.site_dir), page.url, self.language
            )
        return publish.listen_early(self.language.tell_scripts(output))

    @event_priority(-100)  # Last, when every other plugin's files are there.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_dir = Path(config.site_dir)
        with _without_traceback():
            publish.publish_assets(self.site, site_dir, self.language.compiled)
            if not self.site.examples_only:
                publish.publish_frame(self.site, config, self.language)
                (site_dir / "sitemap.xml.gz").unlink(missing_ok=True)  # It holds today's date.
                if self.searching:
                    search.publish(self.sections, self.site, site_dir, publish.ASSETS)
                left = offline.finish(
                    site_dir,
                    name=self.site.name,
                    offline=not self.previewing,
                    moved_to=self.site.moved_to,
                )
                if left and not self.previewing:  # No warning, which --strict would stop at.
                    print(offline.describe_left(left), file=sys.stderr)
        output.write_inventory(site_dir)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        for folder in self.site.tutorial_folders:
            server.watch(str(folder))
