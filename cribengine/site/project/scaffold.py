"""A new club's project: settings, two pages, a lesson and a workflow that publishes them."""

import json
import os
from pathlib import Path

from cribengine.rules.errors import CribbageError
from cribengine.site.source.standard import STARTER

WORKFLOW = ".github/workflows/pages.yml"


def workflow(source: str) -> bytes:
    """The GitHub Pages workflow, installing cribengine from `source`."""
    return _fill("pages.yml", "source", source)


def create(folder: Path, name: str, source: str | Path) -> list[str]:
    """Write the project and name its files. If any of them is there already, write none."""
    samples = sorted([*STARTER.glob("docs/*"), *STARTER.glob("tutorials/*")])
    files = {"mkdocs.yml": _fill("mkdocs.yml", "name", name)}
    files |= {path.relative_to(STARTER).as_posix(): path.read_bytes() for path in samples}
    if travels_with_site(source):
        wheel = Path(source)
        source = f"./vendor/{wheel.name}"
        files[source.removeprefix("./")] = wheel.read_bytes()
    files[WORKFLOW] = workflow(str(source))
    _refuse_to_overwrite(folder, [*files, "mkdocs.yaml"])
    if not os.path.lexists(folder / ".gitignore"):
        files[".gitignore"] = b"/site/\n"
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("xb") as file:
            file.write(content)
    return list(files)


def travels_with_site(source: str | Path) -> bool:
    """Whether `source` is a wheel or an archive on this computer, which the project can hold."""
    return isinstance(source, Path) and source.is_file()


def _fill(template: str, blank: str, text: str) -> bytes:
    # A JSON string is a YAML string, whatever quotes, colons or hashes it holds.
    content = (STARTER / template).read_text(encoding="utf-8")
    return content.replace(f'"<<{blank}>>"', json.dumps(text, ensure_ascii=False)).encode(
        errors="surrogateescape"
    )


def _refuse_to_overwrite(folder: Path, names: list[str]) -> None:
    paths = [folder / name for name in names]
    parents = (parent for path in paths for parent in path.parents if not parent.is_dir())
    if taken := next((path for path in (*paths, *parents) if os.path.lexists(path)), None):
        raise CribbageError(f"{taken} already exists, so nothing was written. Name a new folder.")
