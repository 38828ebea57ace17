"""Python for the browser: Pyodide, a trimmed and precompiled library, and the engine."""

import hashlib
import json
import posixpath
from collections.abc import Mapping
from pathlib import Path

from cribengine import CribbageError
from cribengine.site.lowering.pyodide import lower_glue, lower_loader
from cribengine.site.runtime.bundle import archives, engine_files, pack_files
from cribengine.site.runtime.fetch import IDIOMORPH, PYODIDE, Files, fetch
from cribengine.site.runtime.licences import licences
from cribengine.site.runtime.precompile import choose_route

__all__ = ["pack_of", "publish", "version_of"]


def publish(
    assets_dir: Path, *, folder: Path | None = None, catalogues: Mapping[str, bytes] | None = None
) -> None:
    """Write `runtime/`, `packs/` and `vendor/idiomorph.js` into a site's `assets/cribengine/`.

    `folder` holds Pyodide and idiomorph; without it they are downloaded once and cached.
    `catalogues` are compiled, by their languages' codes. Each gets a pack.
    """
    runtime = _runtime(folder, catalogues or {})
    files = {posixpath.normpath(f"runtime/{name}"): content for name, content in runtime.items()}
    files["runtime/licences.txt"] = licences(theme=False)
    (idiomorph,) = fetch(IDIOMORPH, folder).values()
    files["vendor/idiomorph.js"] = idiomorph + b"\nexport { Idiomorph };\n"
    try:
        for name, content in files.items():
            (assets_dir / name).parent.mkdir(parents=True, exist_ok=True)
            (assets_dir / name).write_bytes(content)
    except OSError as error:
        raise CribbageError(f"Cannot write {error.filename}: {error.strerror}.") from error


def pack_of(code: str) -> str:
    """Where a language's pack is, within `assets/cribengine/`."""
    return f"packs/{code}.zst"


def version_of(content: bytes) -> str:
    """The `?v=` of a file's address, which the browser checks against what it receives."""
    return hashlib.sha256(content).hexdigest()[:16]


def _runtime(folder: Path | None, catalogues: Mapping[str, bytes]) -> Files:
    pyodide = fetch(PYODIDE, folder)
    route = choose_route()
    engine, tables = engine_files()
    names = {code: f"../{pack_of(code)}" for code in catalogues}
    packs = {names[code]: pack_files(code, catalogue) for code, catalogue in catalogues.items()}
    files = archives(engine, packs, route, pyodide) | tables
    files["pyodide.asm.wasm"] = pyodide["pyodide.asm.wasm"]
    # As .js, because many hosts do not know that .mjs is JavaScript.
    files["pyodide.js"] = lower_loader(pyodide["pyodide.mjs"])
    files["pyodide.asm.js"] = lower_glue(pyodide["pyodide.asm.mjs"])
    manifest = {
        "precompiled": route,
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
        "tables": sorted(tables),
        "packs": names,
        "files": {
            name: {"size": len(content), "version": version_of(content)}
            for name, content in sorted(files.items())
        },
    }
    return files | {"runtime.json": json.dumps(manifest).encode()}
