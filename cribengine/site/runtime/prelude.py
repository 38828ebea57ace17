"""Shortens Python's start in the browser, where it is `sitecustomize` and so runs before all else.

Most of a start is imports, and much of what Pyodide and Jinja import the engine never calls.
Nothing here takes a feature away: the work is put off until something needs it.
"""

import gc
import os
import sys
import zipimport

TYPE_CHECKING = False  # typing's own would have to be imported the slow way
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

# Modules that run only when first used, each with the functions that others import from it.
PUT_OFF = {
    "random": "choice randrange",
    "textwrap": "dedent",
    "tokenize": "",
    "traceback": "print_exception",
    "urllib.parse": "quote_from_bytes",
}
# Modules that compile long regular expressions for the sake of filters such as `urlize`.
IDLE_PATTERNS = ("jinja2.filters", "jinja2.utils")
LIBRARY = "/library.zip"


def unpack(packed: bytes, path: str) -> None:
    """Write a file that came compressed with Zstandard."""
    from _zstd import ZstdDecompressor  # type: ignore[import-not-found]

    unpacker = ZstdDecompressor()
    with open(path, "wb") as file:  # noqa: PTH123
        while not unpacker.eof:  # all at once would grow the heap for good
            file.write(unpacker.decompress(packed, 1 << 16))
            packed = b""


def unpack_library() -> None:
    """Most of the library comes compressed whole, inside the zip that holds this module.

    A snapshot keeps no files, so a start from one unpacks it again, if a module is ever wanted.
    """
    if not os.path.exists(LIBRARY):  # noqa: PTH110 - pathlib is not in the download
        unpack(zipimport.zipimporter(__file__.rpartition("/")[0]).get_data("library.zst"), LIBRARY)


class Importer(zipimport.zipimporter):
    def __init__(self, path: str) -> None:
        if path.startswith(LIBRARY):
            unpack_library()
        super().__init__(path)

    def get_code(self, fullname: str) -> "Any":
        if self.archive == LIBRARY:
            unpack_library()
        return super().get_code(fullname)

    def get_filename(self, fullname: str) -> str:
        """zipimport's own unpacks the whole module to learn its name."""
        stem = self.prefix + fullname.rpartition(".")[2]
        path = stem + ("/__init__.pyc" if self.is_package(fullname) else ".pyc")
        compiled = path in self._get_files()  # type: ignore[attr-defined]
        return f"{self.archive}/{path if compiled else path[:-1]}"

    def exec_module(self, module: "ModuleType") -> None:
        name, run = module.__name__, super().exec_module
        if name in PUT_OFF:
            put_off(module, run)
        elif name in IDLE_PATTERNS:
            with_idle_patterns(module, run)
        else:
            run(module)
        if name == "dataclasses":
            module.inspect = NoSignatures(module.inspect)  # type: ignore[attr-defined]


def put_off(module: "ModuleType", run: "Callable[[ModuleType], None]") -> None:
    namespace, functions = vars(module), PUT_OFF[module.__name__].split()

    def real(name: str) -> "Any":
        # The import system asks every module for its __path__.
        if name != "__path__" and namespace.pop("__getattr__", None):
            run(module)
        if name not in namespace:
            raise AttributeError(name)
        return namespace[name]

    def forward(name: str) -> "Callable[..., Any]":
        # Static, because like a class it must not become a method when a class holds it.
        return staticmethod(lambda *args, **kwargs: real(name)(*args, **kwargs))

    namespace.update({name: forward(name) for name in functions}, __getattr__=real)


class IdlePattern:
    def __init__(self, *args: "Any", **kwargs: "Any") -> None:
        self.given = args, kwargs

    def __getattr__(self, name: str) -> "Any":
        args, kwargs = self.given
        return getattr(sys.modules["re"].compile(*args, **kwargs), name)


def with_idle_patterns(module: "ModuleType", run: "Callable[[ModuleType], None]") -> None:
    import re

    real = re.compile

    def compile_later(*args: "Any", **kwargs: "Any") -> "Any":
        at_top_of_module = sys._getframe(1).f_locals is vars(module)
        return (IdlePattern if at_top_of_module else real)(*args, **kwargs)

    re.compile = compile_later
    try:
        run(module)
    finally:
        re.compile = real


class NoSignatures:
    """`inspect` for dataclasses, which otherwise spends half its time writing docstrings."""

    def __init__(self, inspect: "ModuleType") -> None:
        self.unwrap = inspect.unwrap

    def signature(self, *_: object, **__: object) -> str:
        return ""


def install(importer: type[Importer]) -> None:
    sys.path_hooks.insert(0, importer)
    sys.path_importer_cache.clear()


if sys.platform == "emscripten":
    gc.disable()  # a start makes no garbage worth looking for; `boot` turns this on again
    sys.path.insert(0, LIBRARY)
    install(Importer)
