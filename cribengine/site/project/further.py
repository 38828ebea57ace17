"""Building each language after the first, in a process of its own, while the first is built.

That takes little more time than one language, and no cache can carry words from one to another.
"""

import logging
import os
import pickle
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mkdocs.config.defaults import MkDocsConfig

from cribengine.rules.errors import CribbageError
from cribengine.site.project import building
from cribengine.site.project.config import load_config
from cribengine.site.project.joining import Tree
from cribengine.site.source.settings import Site

log = logging.getLogger("mkdocs.plugins.cribengine")


class _Order(NamedTuple):
    """What a process cannot read from `mkdocs.yml`."""

    code: str
    config_file: Path
    site_url: str | None
    relay: str
    preview: bool


class _Report(NamedTuple):
    tree: Tree | None
    warnings: list[str]
    mistake: str = ""


class FurtherLanguages:
    """Starts the processes. They are stopped, and their files removed, when `running` closes."""

    def __init__(self, site: Site, config: MkDocsConfig, preview: bool, running: ExitStack) -> None:
        self._told = running.enter_context(building.warnings_logged())
        self._jobs: list[tuple[str, Path, Popen[bytes]]] = []
        for code in site.languages[1:]:
            folder = Path(running.enter_context(TemporaryDirectory(prefix="cribengine-")))
            url = config.site_url and f"{config.site_url}{code}/"
            order = _Order(code, site.config_file, url, site.relay, preview)
            (folder / "order").write_bytes(pickle.dumps(order))
            self._jobs.append((code, folder, running.enter_context(_started(folder))))

    def finish(self) -> list[Tree]:
        """Wait for them all, and pass on any warning that has not been given already."""
        trees = []
        for code, folder, process in self._jobs:
            if process.wait():
                raise CribbageError(f"The site could not be built in the language {code}.")
            report: _Report = pickle.loads((folder / "report").read_bytes())
            if report.tree is None:
                raise CribbageError(report.mistake)
            for warning in report.warnings:
                if warning not in self._told:
                    log.warning(warning)
            trees.append(report.tree)
        return trees


@contextmanager
def _started(folder: Path) -> Iterator["Popen[bytes]"]:
    # The same cribengine, however this one was found.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    program = f"from {__name__} import main; main()"
    command = [sys.executable, "-P", "-c", program, str(folder)]
    with Popen(command, stdin=DEVNULL, stdout=DEVNULL, env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


def main() -> None:
    """One language's process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the first process's to act on.
    folder = Path(sys.argv[1])
    try:
        report = _build(pickle.loads((folder / "order").read_bytes()), folder / "site")
    except (CribbageError, OSError) as error:
        report = _Report(None, [], str(error))
    (folder / "report").write_bytes(pickle.dumps(report))


def _build(order: _Order, site_dir: Path) -> _Report:
    with building.mkdocs_warnings() as warnings:
        config = load_config(order.config_file, site_dir, order.site_url)
        warnings.clear()  # The first process had these too, before it listened.
        building.run(config, order.preview, code=order.code, spare_relay=lambda _: order.relay)
    return _Report(vars(config.plugins["cribengine"])["tree"], warnings)
