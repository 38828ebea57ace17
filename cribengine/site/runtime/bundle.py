"""Gathers the Python that runs in the browser: the engine, its tables, and the library under it."""

import ast
import re
import sys
from pathlib import Path

import jinja2
import markupsafe
from jinja2 import nodes

import cribengine
from cribengine import CribbageError
from cribengine.site.languages.codes import base_of
from cribengine.site.runtime import trim
from cribengine.site.runtime.cache import cached, digest
from cribengine.site.runtime.fetch import PYODIDE, Files
from cribengine.site.runtime.precompile import pack, precompile, unpack
from cribengine.widgets.core.rendering import environment

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

LAYERS = ("rules", "strategy", "teaching", "widgets")
STARTERS = ("boot.", "sitecustomize.")
BEFORE_UNPACKING = ("encodings/", "sitecustomize.")  # what Python needs to get that far
TABLES = "cribengine/strategy/tables/"
WIDGETS = "cribengine/widgets/"
TEMPLATES = f"{WIDGETS}templates/"  # where the browser finds them, as modules
# What only one language needs, and so goes in its pack: languages/fr.py, or languages/fr/.
# languages/other.py goes to a language that has none of its own.
OF_A_LANGUAGE = re.compile(r"/languages/([a-z]{2,3}|other)(?:\.py$|/)")
HERE = Path(__file__).parent
PACKAGE = Path(cribengine.__file__).parent


def engine_files() -> tuple[Files, Files]:
    """The engine's code, and apart from it the tables that are downloaded only when needed."""
    files = {
        "boot.py": (HERE / "boot.py").read_bytes(),
        "sitecustomize.py": (HERE / "prelude.py").read_bytes(),
        "cribengine/__init__.py": (PACKAGE / "__init__.py").read_bytes(),
        "cribengine/messages.py": (PACKAGE / "messages.py").read_bytes(),
    }
    files |= _layers("*", language=None)
    tables = [path for path in files if path.startswith(TABLES) and not path.endswith(".py")]
    # Jinja works out constants with the engine's filters, so any file may change a template.
    modules = cached("zips", _key(files, jinja2.__version__), _template_modules)
    code = {path: content for path, content in files.items() if not path.endswith(".html")}
    apart = {path: code.pop(path) for path in tables}
    return code | unpack(modules) | {"warm.txt": _names(files)}, apart


def pack_files(code: str, catalogue: bytes) -> Files:
    """What a language adds to the engine: its compiled catalogue, and any modules of its own."""
    files = _layers("*.py", base_of(code)) or _layers("*.py", "other")
    files["translated.py"] = (HERE / "translated.py").read_bytes()
    return files | {"messages.mo": catalogue, "warm.txt": _names(files)}


def _layers(pattern: str, language: str | None) -> Files:
    """The files of the layers that are one language's, or no language's."""
    return {
        path: content
        for layer in LAYERS
        for path, content in _read(PACKAGE / layer, pattern, PACKAGE.parent).items()
        if ((found := OF_A_LANGUAGE.search(path)) and found[1]) == language
    }


def _names(files: Files) -> bytes:
    """Every template and module of the engine, for `boot.warm` to load."""
    templates = [path.removeprefix(WIDGETS) for path in files if path.endswith(".html")]
    modules = [trim.module_name(path) for path in files if path.endswith(".py")]
    return " ".join(templates + modules).encode()


def _template_modules() -> bytes:
    """Each template as the Python that Jinja would otherwise write in the browser, in a zip."""
    jinja, modules = environment(), {}
    for path, source in _read(PACKAGE.parent / WIDGETS, "*.html", PACKAGE.parent).items():
        name = path.removeprefix(WIDGETS)
        try:
            tree = _in_one_order(jinja.parse(source.decode(), name, name))
            python = jinja.compile(tree, name, name, raw=True, defer_init=True)
        except jinja2.TemplateSyntaxError as error:
            raise CribbageError(f"{path}, line {error.lineno}: {error.message}") from error
        modules[TEMPLATES + jinja2.ModuleLoader.get_module_filename(name)] = python.encode()
    return pack(modules)


def _in_one_order(template: nodes.Template) -> nodes.Template:
    """Jinja takes the values of a `trans` from a set, whose order differs from run to run."""
    for call in template.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name.endswith("gettext"):
            call.kwargs.sort(key=lambda value: value.key)
    return template


def archives(engine: Files, packs: dict[str, Files], route: str, pyodide: Files) -> Files:
    """The library, which seldom changes and has what starts the engine; the engine; and each pack.

    Each is a zip compressed whole, and with Zstandard, whose long memory suits bytecode. Python
    starts only from a plain zip, so the library's lies in one, beside the code that unpacks it.
    """
    library = _library(engine, pyodide)
    packs = {name: files | _lacking(files, library, pyodide) for name, files in packs.items()}
    if route != "source":
        engine = unpack(cached("zips", _key(engine, "plain"), lambda: pack(_plain(engine), False)))
    library |= {path: engine.pop(path) for path in list(engine) if path.startswith(STARTERS)}
    wholes = {"library.zst": library, "engine.zst": engine, **packs}
    wholes = _precompiled(wholes, route, pyodide)
    library = wholes["library.zst"]
    first = {p: library.pop(p) for p in list(library) if p.startswith(BEFORE_UNPACKING)}
    packed = {name: _packed_whole(files) for name, files in wholes.items()}
    first["library.zst"] = packed.pop("library.zst")
    return {"python_stdlib.zip": _packed(first), **packed}


def _lacking(files: Files, library: Files, pyodide: Files) -> Files:
    """What a pack needs of the standard library that the engine does not."""
    return {path: it for path, it in _library(files, pyodide).items() if path not in library}


def _precompiled(wholes: dict[str, Files], route: str, pyodide: Files) -> dict[str, Files]:
    """All together, since a compiler starts slowly."""
    if route == "source":
        return wholes
    sources = {p: it for files in wholes.values() for p, it in files.items() if p.endswith(".py")}
    code = precompile(sources, route, pyodide)
    return {
        name: {path: it for path, it in files.items() if path not in sources}
        | {f"{path}c": code[f"{path}c"] for path in files if path in sources}
        for name, files in wholes.items()
    }


def _plain(engine: Files) -> Files:
    """Python 3.14 compiles each function's annotations to a function: a tenth of the download."""
    return {
        path: _without_annotations(content)
        if path.endswith(".py") and not path.startswith(TEMPLATES)
        else content
        for path, content in engine.items()
    }


def _without_annotations(source: bytes) -> bytes:
    """Those of a class stay, since they make its fields."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree).encode()


def _packed(files: Files) -> bytes:
    return cached("zips", _key(files), lambda: pack(files))


def _packed_whole(files: Files) -> bytes:
    return cached(
        "zips", _key(files, "zstd"), lambda: zstd.compress(pack(files, deflate=False), 19)
    )


def _key(files: Files, *more: str) -> str:
    return digest(*more, *sorted(files), *(files[path] for path in sorted(files)))


def _library(engine: Files, pyodide: Files) -> Files:
    """What the engine can reach of the standard library, Jinja and MarkupSafe."""
    packages: Files = {}
    for module in (jinja2, markupsafe):
        folder = Path(module.__path__[0])
        packages |= _read(folder, "*.py", folder.parent)
    wanted = {
        name
        for path, source in engine.items()
        if path.endswith(".py")
        for name, _ in trim.imports(path, source)
        if not name.startswith("cribengine")
    }
    key = _key(packages, PYODIDE.spec, Path(trim.__file__).read_text("utf-8"), *sorted(wanted))

    def trimmed() -> bytes:
        return pack(trim.trim(unpack(pyodide["python_stdlib.zip"]) | packages, wanted))

    return unpack(cached("zips", key, trimmed))


def _read(folder: Path, pattern: str, top: Path) -> Files:
    paths = {path.relative_to(top).as_posix(): path for path in folder.rglob(pattern)}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and "__pycache__" not in name and "/." not in name
    }
