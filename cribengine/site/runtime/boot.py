"""The worker's way into the engine. It runs in the browser only, as the module `boot`."""

import gc
import sys

from sitecustomize import Importer, install, unpack  # type: ignore[import-not-found]

ENGINE, PACK = "/engine.zip", "/pack.zip"
cold: list[str] | None = None  # the modules that `warm` has yet to import
tables: dict[str, bytes | None] = {}  # by path; None until the worker has downloaded it


class TableNeeded(BaseException):
    """Unwinds a request, which keeps no state, so that it can be made again with the table."""


class WithTables(Importer):  # type: ignore[misc]
    """Shows the tables to `pkgutil.get_data` as if they were in the engine's zip."""

    def get_data(self, pathname: str) -> bytes:
        path = pathname.removeprefix(f"{self.archive}/")
        if path not in tables:
            return bytes(super().get_data(pathname))
        if (table := tables[path]) is None:
            raise TableNeeded(path)
        return table


class InPack:
    """Finds a language's own modules, whose packages are in the engine's zip."""

    @staticmethod
    def find_spec(name: str, *_: object) -> object:
        return Importer("/".join([PACK, *name.split(".")[:-1]])).find_spec(name)


def _unpack(name: str) -> None:
    with open(name.replace(".zip", ".zst"), "rb") as packed:  # noqa: PTH123
        unpack(packed.read(), name)


def start(table_paths: str, with_pack: bool = False) -> None:
    _unpack(ENGINE)
    sys.path.insert(0, ENGINE)
    tables.update(dict.fromkeys(table_paths.splitlines()))
    install(WithTables)
    if with_pack:
        _unpack(PACK)
        sys.meta_path.append(InPack)  # type: ignore[arg-type]
        __import__("translated")
    # The page should hear that the engine is ready only once these slow imports are done.
    __import__("cribengine.widgets")


def warm() -> bool:
    """Import one more module or template, for the snapshot. False once there are none."""
    global cold
    from cribengine.widgets.core.rendering import environment

    if cold is None:
        zips = [ENGINE, PACK] if InPack in sys.meta_path else [ENGINE]  # type: ignore[comparison-overlap]
        cold = [
            name for path in zips for name in Importer(path).get_data("warm.txt").decode().split()
        ]
    name = cold.pop()
    if name.endswith(".html"):
        environment().get_template(name)
    else:
        __import__(name)
    if not cold:
        # A snapshot keeps no files, so there will be no pack to look in.
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not InPack]  # type: ignore[comparison-overlap]
        gc.collect()
        gc.freeze()
    return bool(cold)


def add_table(path: str, file: str) -> None:
    with open(file, "rb") as table:  # noqa: PTH123 - pathlib would join the download
        tables[path] = table.read()


def answer(request: str) -> str:
    """The reply, or "?" and the path of a table that it needs first."""
    from cribengine.widgets import dispatch_json

    try:
        return dispatch_json(request)
    except TableNeeded as needed:
        return f"?{needed}"
    finally:
        if not gc.isenabled():
            gc.freeze()  # what the start made lasts for ever: no collection need look through it
            gc.enable()
