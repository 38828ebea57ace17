"""Which pages a site has: its own, the standard ones and the generated ones, less any left out."""

import logging
import re
from pathlib import Path, PurePosixPath

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key, set_exclusions

from cribengine.messages import gettext
from cribengine.site.content import navigation
from cribengine.site.content.generated import GeneratedPage
from cribengine.site.content.house import differences
from cribengine.site.content.navigation import HOUSE_PAGE as HOUSE_PAGE
from cribengine.site.languages.language import SOURCE
from cribengine.site.lessons.pages import lesson_pages
from cribengine.site.pages import namesakes, photographs
from cribengine.site.pages.translations import Translations
from cribengine.site.source.mistakes import SourceError, line_of, nearest, read_text
from cribengine.site.source.settings import STANDARD, Site, covers
from cribengine.site.source.versions import is_standard

SHARED_TABLE = "together.md"
# They are empty until they are given a game, so the history leads to them and the menu does not.
FOR_ONE_GAME = ("review.md", "replay.md", "same-cards.md")
FRAME = "embed/index.html"  # the theme writes it, for other sites to show an example in

log = logging.getLogger("mkdocs.plugins.cribengine")


class _Unoffered(File):
    """A page that is published only because its address is promised. Nothing leads to it."""


class _AtTheTop(File):
    """A page that only the first language builds. The others link to it there."""


def gather(translations: Translations, files: Files, config: MkDocsConfig) -> None:
    """Add the standard and generated pages to a site's own `files`, and set its navigation."""
    site = translations.site
    generated = lesson_pages(site)
    translations.languages |= {page.path: page.language for page in generated}
    _check_names(files)
    if not site.prefix:
        photographs.make_fit(files, config.docs_dir)
    standard = [
        *_standard_files(config),
        *(File.generated(config, page.path, content=page.markdown) for page in generated),
    ]
    idle = set() if _has_house_rules(site) else {HOUSE_PAGE}
    translations.take_from(files, config, {file.src_uri for file in standard} - idle)
    _warn_of_namesakes(translations, files, standard)
    _add_standard(files, standard)
    set_exclusions(files, config)
    _leave_out(translations, files)
    _keep_from_menu(site, files)
    if site.prefix:
        _leave_at_the_top(translations, files)
    if config.nav is None:
        pages = sorted(files.documentation_pages(), key=file_sort_key)
        listed = [page.src_uri for page in pages if page.inclusion.is_in_nav()]
        listed = [page for page in listed if not page.startswith(_post_folders(config))]
        config.nav = navigation.navigation(listed, generated)
    else:
        entries = navigation.with_pages(config.nav, translations.unmarked)
        _check_navigation(site, entries, files)
        absent = (*left_out(files), *(file for file in files if isinstance(file, _AtTheTop)))
        config.nav = navigation.without(entries, [page.src_uri for page in absent])
    config.nav = _translated(config.nav, translations, generated)


def _translated(
    entries: navigation.Entries, translations: Translations, generated: list[GeneratedPage]
) -> navigation.Entries:
    """The menu in the language being built. The language of each label is noted."""
    site, words = translations.site, translations.site.language.words
    standard = set(navigation.labels_of(navigation.standard_navigation()))
    ready = {page.section: page.language for page in generated}
    ready |= {page.section: page.language for page in generated if not site.foreign(page.language)}
    ready[gettext("Our club")] = site.language.code

    def label(title: str) -> str:
        said, code = words(navigation.SETTINGS_FILE, title), site.language.code
        if said == title and title in standard:
            said = words(navigation.LABELS_FILE, title)
            code = code if site.language.translates(navigation.LABELS_FILE) else SOURCE
        elif said == title:
            code = ready.get(title, site.languages[0])
        translations.labels[said] = site.foreign(code)
        return said

    return navigation.relabelled(entries, label)


def _leave_at_the_top(translations: Translations, files: Files) -> None:
    for file in files.documentation_pages():
        if translations.is_built_once(file):
            _recast(files, file, _AtTheTop, InclusionLevel.EXCLUDED)


def _recast(files: Files, file: File, kind: type[File], inclusion: InclusionLevel) -> None:
    where = file.src_uri, file.src_dir, file.dest_dir, file.use_directory_urls
    files.remove(file)
    files.append(kind(*where, inclusion=inclusion))


def leave_assets_at_the_top(files: Files) -> None:
    """A later language copies no picture, script or sheet: its links are pointed at the first's."""
    for file in files:
        if not file.is_documentation_page():
            file.inclusion = InclusionLevel.EXCLUDED


def _warn_of_namesakes(translations: Translations, files: Files, standard: list[File]) -> None:
    site, replaced = translations.site, {}
    for file in standard:
        own = files.get_file_from_path(file.src_uri)
        paths = [own.abs_src_path] if own else translations.marked(file.src_uri)
        if file.is_documentation_page() and paths and paths[0]:
            replaced[file.src_uri] = Path(paths[0]), file.content_string
    for warning in (*namesakes.hidden_pages(site, replaced), *namesakes.hidden_lessons(site)):
        log.warning(warning)
    for own in files:
        if own.dest_uri == FRAME:
            problem = "this has the address embed/, which every Embed button needs. Rename it."
            log.warning(SourceError(own.abs_src_path or own.src_uri, 1, problem))


def _add_standard(files: Files, standard: list[File]) -> None:
    own = {file.dest_uri: file for file in files}
    for file in standard:
        if file.src_uri in files.src_uris:
            continue
        if rival := own.get(file.dest_uri):
            fix = (
                f"To replace it, rename this file docs/{file.src_uri}; to keep both, anything else."
            )
            problem = f"this page would have the address of a standard one. {fix}"
            if rival.is_documentation_page():
                raise SourceError(rival.abs_src_path or rival.src_uri, 1, problem)
            log.warning(SourceError(rival.abs_src_path or rival.src_uri, 1, problem))
        files.append(file)


def standard_page(name: str) -> Path:
    """The file of a page that a site has unless it writes its own."""
    return STANDARD / "docs" / name


def left_out(files: Files) -> list[File]:
    """The pages that other pages may link to, but that this site does not publish or offer."""
    pages = (
        file for file in files if file.is_documentation_page() and not isinstance(file, _AtTheTop)
    )
    return [file for file in pages if file.inclusion.is_excluded() or isinstance(file, _Unoffered)]


def _post_folders(config: MkDocsConfig) -> tuple[str, ...]:
    """A blog lists its posts itself, and keeps its drafts back."""
    blogs = [it.config for it in config.plugins.values() if "post_dir" in it.config]
    folders = (blog["post_dir"].format(blog=blog["blog_dir"]) for blog in blogs if blog["enabled"])
    return tuple(f"{PurePosixPath(folder)}/" for folder in folders)


def _check_names(files: Files) -> None:
    """Notepad adds .txt to a name and Windows hides it, so the page would silently be missing."""
    for file in files:
        if name := re.fullmatch(r"(.+)\.(md\.txt|MD)", PurePosixPath(file.src_uri).name):
            fix = f"a page's name ends in .md. Rename this file {name[1]}.md"
            raise SourceError(file.abs_src_path or file.src_uri, 1, fix)


def _check_navigation(site: Site, entries: navigation.Entries, files: Files) -> None:
    for page in map(str, navigation.pages_of(entries)):
        if page.endswith(".md") and "://" not in page and not files.get_file_from_path(page):
            guess = nearest(page, files.src_uris)
            fix = f"did you mean {guess}?" if guess else "there is no such page in docs."
            line = line_of(read_text(site.config_file), page)
            raise SourceError(site.config_file, line, f"{page}: {fix}")


def _standard_files(config: MkDocsConfig) -> list[File]:
    docs = STANDARD / "docs"
    paths = sorted(path.relative_to(docs).as_posix() for path in docs.rglob("*") if path.is_file())
    return [File(path, str(docs), config.site_dir, config.use_directory_urls) for path in paths]


def _leave_out(translations: Translations, files: Files) -> None:
    site = translations.site
    pages = [file.src_uri for file in files if file.is_documentation_page()]
    pages += translations.left_out
    for name in site.leave_out:
        if not any(covers(name, page) for page in pages):
            guess = _meant(name, pages)
            fix = f"did you mean {guess}?" if guess else "there is no such page or folder."
            raise site.mistake(f"{name}: {fix}", "leave_out", name)
        if covers(name, "index.md"):
            fix = "a site needs a home page. To replace ours, write your own docs/index.md."
            raise site.mistake(f"{name}: {fix}", "leave_out", name)
    for file in files:
        if file.src_uri.startswith("assets/") and not file.is_documentation_page():
            continue
        if site.leaves_out(file.src_uri) or _is_idle_house_page(site, file):
            file.inclusion = InclusionLevel.EXCLUDED


def _keep_from_menu(site: Site, files: Files) -> None:
    for file in files.documentation_pages():
        if file.src_uri in FOR_ONE_GAME and _is_standard(file):
            file.inclusion = InclusionLevel.NOT_IN_NAV
        elif file.src_uri == SHARED_TABLE and not site.relay and _is_standard(file):
            _recast(files, file, _Unoffered, InclusionLevel.NOT_IN_NAV)


def _meant(name: str, pages: list[str]) -> str | None:
    """What a name that covers no page may stand for, a lesson's file name included."""
    path = PurePosixPath(name)
    if path.suffix in (".yml", ".yaml") or path.parts[:1] == ("tutorials",):
        pages = [page for page in pages if page.startswith("learn/")]
    stem = path.stem.lstrip("0123456789-")
    namesakes = sorted(page for page in pages if PurePosixPath(page).stem == stem)
    folders = sorted({str(PurePosixPath(page).parent) for page in pages})
    return " or ".join(namesakes) or nearest(name, [*pages, *folders])


def _has_house_rules(site: Site) -> bool:
    return bool(differences(site.house) or site.own_rules)


def _is_idle_house_page(site: Site, file: File) -> bool:
    return file.src_uri == HOUSE_PAGE and not _has_house_rules(site) and _is_standard(file)


def _is_standard(file: File) -> bool:
    return is_standard(Path(file.abs_src_path or ""), f"docs/{file.src_uri}")
