// node precompile.mjs FOLDER: compiles FOLDER/sources.zip to FOLDER/compiled.zip, with the Pyodide
// that is in FOLDER.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, marshal, zipfile
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for path in sources.namelist():
        code = compile(sources.read(path), path, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(path + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
`;

const folder = process.argv[2];
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL: folder, env });
  pyodide.FS.writeFile("sources.zip", readFileSync(join(folder, "sources.zip")));
  pyodide.runPython(COMPILE);
  pyodide.runPython("import sys; sys.argv[1:] = ['compiled.zip']");
  pyodide.runPython(readFileSync(new URL("lineless.py", import.meta.url), "utf8"));
  writeFileSync(join(folder, "compiled.zip"), pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
