"""The output folder: only what an earlier build wrote there is ever replaced or removed."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cribengine.rules.errors import CribbageError
from cribengine.site.source.mistakes import shown

INVENTORY = ".cribengine.json"
FORMAT = 1


def _visible(folder: Path) -> list[Path]:
    return [entry for entry in folder.iterdir() if not entry.name.startswith(".")]


def _files(folder: Path) -> list[str]:
    """The files of a site, apart from hidden things at its top such as .git."""
    found = (path for entry in _visible(folder) for path in (entry, *entry.rglob("*")))
    return sorted(path.relative_to(folder).as_posix() for path in found if path.is_file())


def write_inventory(site_dir: Path) -> None:
    """Mark a folder as a built site, and list what the build wrote."""
    inventory = {"format": FORMAT, "files": _files(site_dir)}
    (site_dir / INVENTORY).write_bytes(json.dumps(inventory, indent=0).encode())


def earlier_build(out: Path) -> set[str]:
    """The files that an earlier build left in `out`. Refuses a folder that is something else."""
    if out.exists() and not out.is_dir():
        raise CribbageError(f"{shown(out)} is a file. Give --out a new or empty folder.")
    if not out.exists() or not _visible(out):
        return set()
    with suppress(OSError, ValueError, KeyError, TypeError):
        inventory = json.loads((out / INVENTORY).read_bytes())
        if inventory["format"] == FORMAT:
            return set(inventory["files"]) & set(_files(out))
    raise CribbageError(
        f"{shown(out)} holds files that are not a site built by this cribengine, so it has been "
        "left as it is. Give --out a new or empty folder."
    )


def install(built: Path, out: Path) -> None:
    """Move a finished build into `out`, in place of the one before."""
    new = _files(built)
    stale = earlier_build(out) - set(new)
    out.mkdir(parents=True, exist_ok=True)
    # All copying comes first: if the disk fills, the earlier build is still whole.
    with TemporaryDirectory(prefix=".incoming-", dir=out) as incoming:
        staged = Path(shutil.move(built, incoming))
        interruption = None
        while True:  # Half a move is neither site, so Ctrl+C waits for the end of it.
            try:
                _move_in(staged, out, new, stale)
                break
            except KeyboardInterrupt as error:
                interruption = error
    if interruption:
        raise interruption


def _move_in(staged: Path, out: Path, new: list[str], stale: set[str]) -> None:
    """Safe to begin again from any point."""
    for name in stale:
        _remove(out, Path(name))
    for name in [INVENTORY, *new]:
        if (staged / name).exists():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).replace(out / name)


def _remove(out: Path, name: Path) -> None:
    if (out / name).is_file():
        (out / name).unlink()
    with suppress(OSError):  # Stops at the first folder that still holds something.
        for folder in name.parents[:-1]:
            (out / folder).rmdir()
