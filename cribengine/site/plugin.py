"""The MkDocs plugin: hands each stage of a build to the plain functions of this package."""

import logging
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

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
from cribengine.site.languages.language import Language
from cribengine.site.pages import foreign, gathering, namesakes
from cribengine.site.pages.reading import Reader
from cribengine.site.pages.translations import Translations
from cribengine.site.project import joining, output, speaking
from cribengine.site.project.config import check_yaml
from cribengine.site.project.further import FurtherLanguages
from cribengine.site.source.fence import CribExtension
from cribengine.site.source.settings import Site, read_site
from cribengine.site.theme import about, headings, labelling, material, search, terms
from cribengine.site.translating.loading import load_language
from cribengine.widgets.core import wording

# Set, a build leaves out the prepared replies, which take most of a first build's time.
UNPREPARED = "CRIBENGINE_UNPREPARED"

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
    language: Language | None = None  # likewise
    code = ""  # see `building.run`

    def __init__(self) -> None:
        self.running = ExitStack()  # what lasts as long as one build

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
        self.running.close()
        with _without_traceback():
            self.site = self._in_language(config)
            self.running.enter_context(self.site.language.spoken())
            if not self.site.examples_only:
                displaced = namesakes.displaced_tools(Path(config.docs_dir))
                self.site = replace(self.site, displaced=displaced)
                material.configure(self.site, config)
                if self.spare_relay and not self.site.relay:
                    self.site = replace(self.site, relay=self.spare_relay(self.site.runtime))
        if not self.site.prefix:
            self.further = FurtherLanguages(self.site, config, self.previewing, self.running)
        self.translations = Translations(self.site)
        self.reader = Reader(self.translations)
        extensions: list[Any] = config.markdown_extensions
        extensions.append(CribExtension(self.reader.fence_context))
        publish.link_assets(self.site, config)

    def _in_language(self, config: MkDocsConfig) -> Site:
        site = read_site(config.site_name, Path(config.config_file_path), self.options)
        if not site.examples_only:
            check_yaml(site.config_file)
        if self.language:
            site = replace(site, languages=(self.language.code,))
        else:
            speaking.check_translated(site)
            speaking.advise(site, config)
        code = self.code or site.languages[0]
        language = self.language or load_language(code, site.config_file.parent)
        return speaking.in_language(site, language, config)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if not self.site.examples_only:
            with _without_traceback():
                gathering.gather(self.translations, files, config)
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
            other = self.site.foreign(speaking.theme_language(config))
            return foreign.mark_examples(html, self.site, other)
        headings.restore_spaces(html, page)
        if not self.translations.foreign(page):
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
                booklet.bind(self.translations, files, config)
            self.sections = search.index(files, self.site) if self.searching else []
            material.keep_names_as_text(files, config)
            labelling.point_to_originals(files, self.translations, config)
            self.pages = {
                file.page.url: not self.translations.foreign(file.page)
                for file in files.documentation_pages()
                if file.page
            }
            if self.site.prefix:
                gathering.leave_assets_at_the_top(files)

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        self.reader.turn_to(page)
        if not self.site.examples_only:
            context["nav"] = material.navigation_for(page, nav)
            self.context = cast("dict[str, Any]", context)  # A blog adds its excerpts later.
            self.context["about"] = about.introduce(page, self.translations, config)
            self.context |= labelling.context(page, self.translations)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        language = self.site.language
        if not self.site.examples_only:
            excerpts = self.context.get("posts") or []
            output = labelling.mark_page(output, page, self.translations, excerpts)
        if not os.environ.get(UNPREPARED):
            with _without_traceback():
                site_dir = Path(config.site_dir)
                output = prepared.prepare(output, self.site, site_dir, page.url, language)
        return publish.listen_early(language.tell_scripts(output))

    @event_priority(-100)  # Last, when every other plugin's files are there.
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site, site_dir = self.site, Path(config.site_dir)
        with self.running, _without_traceback():
            if site.examples_only:
                publish.publish_assets(site, site_dir, [site.language])
            else:
                publish.publish_frame(site, config, site.language)
                (site_dir / "sitemap.xml.gz").unlink(missing_ok=True)  # It holds today's date.
                if self.searching:
                    search.publish(self.sections, site, site_dir, publish.ASSETS)
                self.tree = joining.Tree(site.language, site.name, site_dir, self.pages)
                if site.prefix:
                    return
                self._finish([self.tree, *self.further.finish()], config)
        output.write_inventory(site_dir)

    def _finish(self, trees: list[joining.Tree], config: MkDocsConfig) -> None:
        """Make one release of all the languages."""
        site, site_dir = self.site, Path(config.site_dir)
        joining.join(site, trees, config.site_url)
        publish.publish_assets(site, site_dir, [tree.language for tree in trees])
        names = {tree.language.code: tree.name for tree in trees}
        offered = not self.previewing
        left = offline.finish(site_dir, names=names, offline=offered, moved_to=site.moved_to)
        if left and offered:  # No warning, which --strict would stop at.
            print(offline.describe_left(left), file=sys.stderr)

    def on_build_error(self, *, error: Exception) -> None:
        self.running.close()

    def on_shutdown(self) -> None:
        self.running.close()

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        for folder in self.site.tutorial_folders:
            server.watch(str(folder))
        if (translations := self.site.config_file.with_name("translations")).is_dir():
            server.watch(str(translations))
