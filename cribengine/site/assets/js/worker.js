// Runs the Python engine off the page's thread. It keeps no state: each request carries its own.
import { addressOf, download, Fault, getManifest, keptCopy } from "./download.js";
import {
  forgetSnapshot,
  keptSnapshot,
  makeSnapshotWhenIdle,
  stampFor,
  withoutEventLoop,
} from "./snapshot.js";

/** @typedef {import("./download.js").Manifest} Manifest */

const WASM = "pyodide.asm.wasm";
const FIRST_DOWNLOAD = [WASM, "python_stdlib.zip", "engine.zst"];
/** The page's language, or "" for English as it is written, which has no pack. */
const LANGUAGE = /language=(\S*)/.exec(self.name)?.[1];

/** A start from a snapshot that fails is no fault: the page has another worker start afresh. */
let restoring = false;

/**
 * @param {string} fault
 * @returns {(cause: unknown) => never}
 */
const blame = (fault) => (cause) => {
  throw new Fault(fault, { cause });
};

/** A script that arrived but cannot be parsed is no fault of the download. @param {string} address */
function importScript(address) {
  return import(address).catch((cause) =>
    blame(cause instanceof SyntaxError ? "start" : "download")(cause),
  );
}

/**
 * A page whose language has no pack, or that does not name one, is of another release.
 * @param {Manifest} manifest
 */
function filesToStart(manifest) {
  if (LANGUAGE === "") return FIRST_DOWNLOAD;
  const pack = LANGUAGE && manifest.packs?.[LANGUAGE];
  if (!pack) throw new Fault("stale");
  return [...FIRST_DOWNLOAD, pack];
}

/**
 * Starts the first download, telling the page how far it has come.
 * @param {Manifest} manifest
 * @returns {[Promise<WebAssembly.Module>, ...Promise<Uint8Array<ArrayBuffer>>[]]}
 */
function downloadAll(manifest) {
  const names = filesToStart(manifest);
  const total = names.reduce((sum, name) => sum + manifest.files[name].size, 0);
  let received = 0;
  let told = { at: 0, received };
  /** @param {{length: number}} piece */
  const count = (piece) => {
    received += piece.length;
    // By size as well as by time, or a download that stalls after a burst would show too little.
    const news = performance.now() - told.at > 100 || received - told.received > total / 10;
    if (received < total && !news) return;
    told = { at: performance.now(), received };
    postMessage({ type: "progress", progress: received / total });
  };
  const [, ...archives] = names;
  return [compileWasm(manifest, count), ...archives.map((name) => download(manifest, name, count))];
}

/** Not every browser compiles from a stream of a script's making.
 * @param {ReadableStream | null} body */
async function compileStream(body) {
  const headers = { "Content-Type": "application/wasm" };
  const compiling = async () => WebAssembly.compileStreaming(new Response(body, { headers }));
  return compiling().catch(() => undefined);
}

/** A copy on the device has been checked, so the browser can be left to read it.
 * @param {Manifest} manifest @param {(piece: {length: number}) => void} count */
async function compileWasm(manifest, count) {
  const kept = await keptCopy(manifest, WASM);
  const module = kept && (await compileStream(kept.body));
  if (module) {
    count({ length: manifest.files[WASM].size });
    return module;
  }
  const compiler = compileAsItArrives();
  const bytes = await download(manifest, WASM, (piece) => {
    compiler.feed(piece);
    count(piece);
  });
  return compiler.finish(bytes).catch(blame("wasm"));
}

/** The module is given only once the whole file has been checked. */
function compileAsItArrives() {
  /** @type {ReadableStreamDefaultController<Uint8Array>} */
  let pieces;
  let open = true;
  const body = new ReadableStream({
    start(controller) {
      pieces = controller;
    },
    cancel() {
      open = false;
    },
  });
  const streamed = compileStream(body);
  return {
    feed: (/** @type {Uint8Array} */ piece) => open && pieces.enqueue(piece),
    async finish(/** @type {BufferSource} */ bytes) {
      if (open) pieces.close();
      return (await streamed) ?? WebAssembly.compile(bytes);
    },
  };
}

/**
 * Left to itself, loadPyodide fetches with no progress, and hangs if that fails or the host gives
 * the .wasm file the wrong type. So it is handed the files, already checked and compiled.
 * @param {Manifest} manifest @param {string} stamp the snapshot's
 */
async function loadPython(manifest, stamp) {
  const [wasm, library, engine, pack] = downloadAll(manifest);
  const files = Promise.all([wasm, library, engine, pack]);
  const scripts = Promise.all([
    importScript(addressOf(manifest, "pyodide.js")),
    importScript(addressOf(manifest, "pyodide.asm.js")),
    self.name.includes("afresh") ? forgetSnapshot() : keptSnapshot(stamp),
  ]);
  // Pyodide sets itself up while the files are still arriving.
  const [{ loadPyodide }, glue, snapshot] = await Promise.race([
    scripts,
    files.then(() => scripts),
  ]);
  const realFetch = self.fetch;
  self.fetch = async (url, options) => {
    if (String(url).includes("?v=")) return realFetch(url, options);
    return new Response(String(url).endsWith(".zip") ? await library : null);
  };
  const pyodide = await new Promise((resolve, reject) => {
    files.catch(reject);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const [module] = await files;
      restoring = Boolean(snapshot);
      if (restoring) postMessage({ type: "restoring" });
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL: new URL("../runtime/", import.meta.url).href,
      async createPyodideModule(/** @type {object} */ settings) {
        const module = await glue.default(settings);
        withoutEventLoop(module);
        await snapshot?.load(module);
        return module;
      },
      lockFileContents: manifest.lock,
      _loadSnapshot: snapshot?.blank,
      _makeSnapshot: !snapshot,
    }).then(resolve, reject);
  });
  self.fetch = realFetch;
  if (snapshot && !(await snapshot.sound)) throw new Fault("start");
  // A snapshot has every module imported already.
  if (!snapshot) {
    pyodide.FS.writeFile("/engine.zst", await engine);
    if (pack) pyodide.FS.writeFile("/pack.zst", await pack);
    pyodide.pyimport("boot").start(manifest.tables.join("\n"), Boolean(pack));
  }
  return pyodide;
}

/**
 * @param {Manifest} manifest
 * @param {string} table
 */
async function downloadTable(manifest, table) {
  const stillHere = () => postMessage({ type: "progress", progress: 0 });
  stillHere();
  try {
    return await download(manifest, table, stillHere);
  } catch (error) {
    const replaced = (await getManifest()).files[table]?.version !== manifest.files[table].version;
    throw replaced ? new Fault("stale") : error;
  }
}

async function start() {
  const manifest = await getManifest();
  const stamp = stampFor(manifest, LANGUAGE ?? "");
  const pyodide = await loadPython(manifest, stamp);
  const boot = pyodide.pyimport("boot");
  const answer = boot.answer;
  const idleWork = restoring ? undefined : makeSnapshotWhenIdle(stamp, pyodide);
  Object.assign(self, { pyodide }); // for the developer's console and the benchmark

  /** @param {string} request */
  async function reply(request) {
    idleWork?.pause();
    for (;;) {
      postMessage({ type: "thinking" });
      const text = answer(request);
      if (!text.startsWith("?")) {
        idleWork?.resume();
        return text;
      }
      const table = text.slice(1);
      pyodide.FS.writeFile("/table", await downloadTable(manifest, table));
      boot.add_table(table, "/table");
    }
  }

  self.onmessage = ({ data }) =>
    reply(data).then(
      (text) => postMessage({ type: "reply", text }),
      (error) => {
        console.error(error);
        // Python is still sound after an exception of its own, unless it has run out of memory.
        if (error instanceof pyodide.ffi.PythonError && error.type !== "MemoryError")
          postMessage({ type: "bug" });
        else postMessage({ type: "failed", fault: faultOf(error, "crash") });
      },
    );
  idleWork?.resume();
  postMessage({ type: "ready", release: manifest.release });
}

/**
 * @param {unknown} error
 * @param {string} otherwise
 */
function faultOf(error, otherwise) {
  return error instanceof Fault ? error.message : otherwise;
}

start().catch((error) => {
  if (!restoring) console.error(error, error?.cause ?? "");
  postMessage({ type: "failed", fault: faultOf(error, "start") });
});
