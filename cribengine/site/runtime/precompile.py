"""Turns Python source into the bytecode of Pyodide's Python, so that no browser has to."""

import importlib.util
import io
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from cribengine import CribbageError
from cribengine.site.runtime.cache import digest, recall, remember
from cribengine.site.runtime.fetch import PYODIDE, PYTHON_VERSION, Files

ROUTES = ("pyodide-build", "node", "source")
OLDEST_NODE = 18
PYTHON = ".".join(map(str, PYTHON_VERSION))
# Python 3.14's magic number, then "never compare me with a source file" in place of a time.
PYC_HEADER = b"\x2b\x0e\r\n" + b"\x01\0\0\0" + bytes(8)
# What both compilers leave out. It is part of each cache key, so change it when they change.
LEFT_OUT = "docstrings, asserts, column and line numbers"
LINELESS = Path(__file__).with_name("lineless.py")


def choose_route() -> str:
    """The first of ROUTES that this machine can take, unless CRIBENGINE_PRECOMPILE names one."""
    asked = os.environ.get("CRIBENGINE_PRECOMPILE")
    if not asked:
        route = next(route for route in ROUTES if _can_take(route))
        if route == "source":
            print(
                "The engine ships as source and will start more slowly: to precompile it, install "
                f"Node.js, or pyodide-build on Python {PYTHON}.",
                file=sys.stderr,
            )
        return route
    if asked not in ROUTES:
        raise CribbageError(f"CRIBENGINE_PRECOMPILE is {asked!r}: use {', '.join(ROUTES)}.")
    if not _can_take(asked):
        needs = f"Node.js {OLDEST_NODE} or later" if asked == "node" else f"it on Python {PYTHON}"
        raise CribbageError(f"CRIBENGINE_PRECOMPILE asks for {asked}: install {needs}.")
    return asked


def _can_take(route: str) -> bool:
    if route == "pyodide-build":
        # pyodide-build compiles with the host's Python, and does not check which that is.
        matches = sys.version_info[:2] == PYTHON_VERSION and sys.implementation.name == "cpython"
        return matches and importlib.util.find_spec("pyodide_build") is not None
    if route == "node":
        try:
            version = subprocess.check_output([shutil.which("node") or "node", "--version"])
            return int(version.lstrip(b"v").split(b".")[0]) >= OLDEST_NODE
        except (OSError, ValueError, subprocess.CalledProcessError):
            return False
    return True


def precompile(files: Files, route: str, pyodide: Files) -> Files:
    """`files` with each .py replaced by its .pyc. Only what the cache lacks is compiled."""
    if route == "source":
        return files
    sources = {path: content for path, content in files.items() if path.endswith(".py")}
    recipe = digest(PYODIDE.spec, route, LEFT_OUT)
    keys = {path: digest(recipe, path, source) for path, source in sources.items()}
    code = {path: found for path, key in keys.items() if (found := recall("bytecode", key))}
    if missing := {path: source for path, source in sources.items() if path not in code}:
        fresh = _with_node(missing, pyodide) if route == "node" else _with_pyodide_build(missing)
        for path in missing:
            code[path] = _without_time(path, fresh.get(f"{path}c", b""))
            remember("bytecode", keys[path], code[path])
    data = {path: content for path, content in files.items() if path not in sources}
    return data | {f"{path}c": content for path, content in code.items()}


def _without_time(path: str, pyc: bytes) -> bytes:
    if pyc[:4] != PYC_HEADER[:4]:
        raise CribbageError(f"Precompiling {path} gave no bytecode that {PYODIDE.spec} can run.")
    return PYC_HEADER + pyc[len(PYC_HEADER) :]


def _with_pyodide_build(sources: Files) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "sources.zip")
        archive.write_bytes(pack(sources))
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", str(archive)]
        _run("pyodide-build", command, PYTHONOPTIMIZE="2", PYTHONNODEBUGRANGES="1")
        _run("Python", [sys.executable, "-I", str(LINELESS), str(archive)])
        return unpack(archive.read_bytes())


def _with_node(sources: Files, pyodide: Files) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in (pyodide | {"sources.zip": pack(sources)}).items():
            Path(scratch, name).write_bytes(content)
        script = Path(__file__).with_name("precompile.mjs")
        _run("Node.js", [shutil.which("node") or "node", str(script), scratch])
        return unpack(Path(scratch, "compiled.zip").read_bytes())


def _run(tool: str, command: list[str], **environment: str) -> None:
    done = subprocess.run(command, capture_output=True, env=os.environ | environment)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip()[-600:]
        raise CribbageError(
            f"{tool} could not precompile the engine (CRIBENGINE_PRECOMPILE=source builds without "
            f"it):\n{said}"
        )


def pack(files: Files, deflate: bool = True) -> bytes:
    """A zip whose bytes depend on nothing but the files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # the same on Windows
            method = zipfile.ZIP_DEFLATED if deflate else zipfile.ZIP_STORED
            archive.writestr(entry, files[path], method, compresslevel=9)
    return buffer.getvalue()


def unpack(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}
