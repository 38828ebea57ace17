"""Takes the tables of line numbers out of a zip of bytecode. It runs on Pyodide's own Python.

They are a tenth of the download, and the engine's are not its source's in any case.
"""

import marshal
import sys
import zipfile
from types import CodeType

HEADER = 16  # bytes of a .pyc before its code
# An entry of a table that says "the same line", for up to eight instructions. With no table at
# all a traceback would have no line, which Jinja cannot do without.
SAME_LINE, LONGEST = 0b1_1101_000, 8


def lineless(code: CodeType) -> CodeType:
    """The same code, with each function all on its first line."""
    length = len(code.co_code) // 2
    runs = (min(LONGEST, length - done) for done in range(0, length, LONGEST))
    table = b"".join(bytes([SAME_LINE + run - 1, 0]) for run in runs)
    constants = (lineless(it) if isinstance(it, CodeType) else it for it in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(constants))


def rewrite(path: str) -> None:
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name.endswith(".pyc")}
    with zipfile.ZipFile(path, "w") as archive:
        for name, pyc in files.items():
            code = lineless(marshal.loads(pyc[HEADER:]))
            archive.writestr(name, pyc[:HEADER] + marshal.dumps(code))


if __name__ == "__main__":
    rewrite(sys.argv[1])
