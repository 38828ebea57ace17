"""Chooses the library modules that the engine can reach, by following import statements.

The statements are found by pattern, as the host's Python may be too old to parse Pyodide's library.
That errs on the side of keeping a module.
"""

# ruff: noqa: SIM905 - a list of sixty names reads best as words
import re
from collections.abc import Iterable, Iterator

from cribengine.site.runtime.fetch import Files

# Imported by name at run time, or from C or JavaScript, where no statement shows it.
UNSEEN = """
    encodings.ascii encodings.cp437 encodings.latin_1 encodings.utf_8 encodings.utf_8_sig
    encodings.unicode_escape _pyodide.docstring _pyodide._future_helper _pyodide.jsbind
    pyodide.code pyodide.ffi pyodide._package_loader asyncio traceback
""".split()

# Heavy modules that the library imports only inside functions the engine never calls (self-tests,
# debuggers, archives, networks). An import at the top of a file, or in the engine, still counts.
UNUSED = set(
    """
    _ast_unparse _py_abc _pydatetime _pydecimal _pyio _pyrepl _strptime argparse bz2 compression
    ctypes difflib doctest email getopt gettext gzip html http importlib.metadata importlib.readers
    importlib.resources jinja2.ext jinja2.sandbox locale logging lzma multiprocessing pdb plistlib
    pprint py_compile pydoc pyodide.console pyodide.http rlcompleter socket ssl statistics
    subprocess tarfile tracemalloc unittest urllib.request webbrowser xml zipfile
    """.split()
)

# Built into Pyodide's interpreter, which never looks for them in the library.
FROZEN = set(
    """
    _collections_abc _sitebuiltins abc codecs genericpath importlib._bootstrap importlib.machinery
    importlib._bootstrap_external importlib.util io ntpath os posixpath site stat zipimport
    """.split()
)

# Modules that are imported at every start for features the engine does without. These stand in for
# them, and so spare the download and the import of asyncio, sockets, archives and pickles,
# and of Jinja's compiler: the templates arrive as Python.
STAND_INS = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass\n",
    "pyodide/_package_loader.py": (
        b"import collections, site\n"
        b"SITE_PACKAGES = DSO_DIR = collections.UserString(site.getsitepackages()[0])\n"
        b"def init_loaded_packages(): pass\n"
    ),
    "ipaddress.py": b"",  # for urllib.parse, and only to check a host
    "jinja2/compiler.py": b"CodeGenerator = generate = None\n",
    "jinja2/lexer.py": b"get_lexer = Lexer = TokenStream = None\n",
    "jinja2/parser.py": b"Parser = None\n",
    "jinja2/bccache.py": (
        b"BytecodeCache = FileSystemBytecodeCache = MemcachedBytecodeCache = None\n"
    ),
}

IMPORT = re.compile(
    r"^(?P<indent>[ \t]*)(?:from +(?P<origin>[\w.]+) +)?import +"
    r"(?P<names>\([^)]*\)|(?:\\\r?\n|[^\n#;])+)",
    re.MULTILINE,
)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(path: str, source: bytes) -> Iterator[tuple[str, bool]]:
    """Each name in the file that may be a module, and whether its statement is indented."""
    for statement in IMPORT.finditer(source.decode(errors="replace")):
        origin = statement["origin"] or ""
        if dots := len(origin) - len(origin.lstrip(".")):
            origin = ".".join([*path.split("/")[:-dots], origin[dots:]]).rstrip(".")
        for clause in re.sub(r"#.*", "", statement["names"]).split(","):
            if name := re.search(r"[\w.*]+", clause):
                yield f"{origin}.{name[0]}".lstrip("."), bool(statement["indent"])


def trim(library: Files, wanted: Iterable[str]) -> Files:
    """The files of `library` that importing the `wanted` modules may need."""
    library = library | STAND_INS
    paths = {module_name(path): path for path in library if path.endswith(".py")}
    kept: Files = {}
    queue = [*wanted, *UNSEEN]
    while queue:
        for module in _with_parents(queue.pop()):
            path = paths.get(module)
            if path and path not in kept:
                kept[path] = library[path]
                queue += [
                    name
                    for name, indented in imports(path, library[path])
                    if not indented or UNUSED.isdisjoint(_with_parents(name))
                ]
    return {path: source for path, source in kept.items() if module_name(path) not in FROZEN}


def _with_parents(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[: n + 1]) for n in range(len(parts))]
