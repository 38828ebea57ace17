"""Building a project's folder with MkDocs, with every mistake told plainly."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import TemplateSyntaxError
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from cribengine.rules.errors import CribbageError
from cribengine.site.languages.language import Language
from cribengine.site.project import output
from cribengine.site.project.config import load_config
from cribengine.site.source.mistakes import SourceError, shown


class _Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(record.getMessage())


@contextmanager
def warnings_logged() -> Iterator[list[str]]:
    """Collects the warnings of MkDocs and its plugins."""
    log = _Log()
    logging.getLogger("mkdocs").addHandler(log)
    try:
        yield log.messages
    finally:
        logging.getLogger("mkdocs").removeHandler(log)


@contextmanager
def mkdocs_warnings() -> Iterator[list[str]]:
    """The same, and turns the error that stops MkDocs into a `CribbageError`."""
    try:
        with warnings_logged() as warnings:
            yield warnings
    except MkDocsException as error:
        cause = error.__context__ if isinstance(error.__context__, MkDocsException) else error
        raise CribbageError(cause.message) from None
    except TemplateSyntaxError as error:  # in a site's own theme overrides
        raise SourceError(error.filename or "theme", error.lineno, str(error.message)) from None


def build(
    config_file: Path,
    out: Path,
    *,
    site_url: str | None = None,
    strict: bool = False,
    preview: bool = False,
    spare_relay: Callable[[Path | None], str] | None = None,
    language: Language | None = None,
) -> list[str]:
    """Build a site into `out` and give the warnings. If it fails, `out` is as it was.

    `spare_relay` gives an address if the site names no relay. It is told the `runtime` folder.
    A `language` is built alone, in place of those that the site names.
    """
    output.earlier_build(out)
    with TemporaryDirectory(prefix="cribengine-") as scratch:
        built = Path(scratch, "site")
        with mkdocs_warnings() as warnings:
            config = load_config(config_file, built, site_url)
            if any(out.resolve().is_relative_to(path) for path in _sources(config)):
                raise CribbageError(
                    f"{shown(out)} is among the sources. Give --out another folder."
                )
            run(config, preview, spare_relay=spare_relay, language=language)
        if strict and warnings:
            raise CribbageError("\n".join(warnings))
        output.install(built, out)
    return warnings


def run(
    config: MkDocsConfig,
    preview: bool,
    *,
    spare_relay: Callable[[Path | None], str] | None,
    language: Language | None = None,
    code: str = "",
) -> None:
    """Have MkDocs build. With a `code`, it builds only that one of the site's later languages."""
    # Set every time, since MkDocs keeps a plugin from one build to the next.
    vars(config.plugins["cribengine"]).update(spare_relay=spare_relay, language=language, code=code)
    config.plugins.on_startup(command="serve" if preview else "build", dirty=False)
    try:
        mkdocs_build(config)
    finally:
        config.plugins.on_shutdown()


def sources(config_file: Path) -> list[Path]:
    """The files and folders that a site is built from, or would be if they were there."""
    with TemporaryDirectory() as scratch, mkdocs_warnings():
        return _sources(load_config(config_file, Path(scratch)))


def _sources(config: MkDocsConfig) -> list[Path]:
    config_file = Path(config.config_file_path)
    beside = (config_file.parent / name for name in ("tutorials", "translations"))
    paths = [config_file, config.docs_dir, *beside, config.theme.custom_dir, *config.watch]
    return [Path(path).resolve() for path in paths if path]
