// Starts Pyodide in a worker, with the kit in it.

import { answer, openDatabase } from "./kept.js";

const FIRST = ["python.bin", "stdlib.zip", "kit.zip", "lock.json", "libraries.txt"];
const [PACKAGES, BYTECODE] = ["/packages", "/bytecode"];
const IDLE_MS = 1500;

const because = (reason) => (error) => Promise.reject(Object.assign(new Error(error), { reason }));

export const plain = (value) => value?.toJs?.({ create_pyproxies: false }) ?? value;

// Python cannot wait in the middle of an import, and a worker may block.
export function fetchNow(address) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.responseType = "arraybuffer";
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

async function fetchBytes(address, heard = () => {}) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const counter = new TransformStream({ transform: (chunk, next) => (heard(chunk.length), next.enqueue(chunk)) });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

// Compiling is most of Python's start, and only Python 3.14 can do it. So each browser keeps what it has compiled.
class Bytecode {
  #known = new Set();
  #timer;

  constructor({ home, version }) {
    this.range = IDBKeyRange.bound([version], [version, []]);
    this.version = version;
    this.database = openDatabase(`atlantis bytecode ${new URL(home).pathname}`);
    this.kept = this.#rows().then((rows) => answer(rows.getAll(this.range))).catch(() => []);
  }

  async #rows(mode) {
    return (await this.database).transaction("rows", mode).objectStore("rows");
  }

  async restore(files) {
    files.mkdirTree(BYTECODE);
    for (const [path, data] of await this.kept) {
      files.mkdirTree(path.replace(/\/[^/]*$/, ""));
      files.writeFile(path, data);
      this.#known.add(path);
    }
  }

  keepSoon(files) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#keep(files).catch(console.warn), IDLE_MS);
  }

  async #keep(files) {
    const walk = (path) =>
      files.isDir(files.stat(path).mode) ? files.readdir(path).flatMap((name) => (name[0] === "." ? [] : walk(`${path}/${name}`))) : [path];
    const fresh = walk(BYTECODE).filter((path) => !this.#known.has(path));
    if (!fresh.length) return;
    fresh.forEach((path) => this.#known.add(path));
    const rows = await this.#rows("readwrite");
    rows.delete(IDBKeyRange.upperBound(this.range.lower));
    rows.delete(IDBKeyRange.lowerBound(this.range.upper));
    for (const path of fresh) rows.put([path, files.readFile(path)], [this.version, path]);
  }
}

// `post` hears how the loading goes.
export async function startPython(settings, post = () => {}) {
  const addressOf = (name) => settings.home + settings.paths[name];
  const total = FIRST.reduce((sum, name) => sum + settings.sizes[name], 0);
  let arrived = 0;
  const heard = (bytes) => post("fetched", (arrived += bytes) / total);
  const bytecode = new Bytecode(settings);
  const [packed, stdlib, kit, lock, libraries, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    ...FIRST.map((name) => fetchBytes(addressOf(name), heard)),
    ...["pyodide.js", "pyodide.asm.js"].map((name) => import(addressOf(name)).catch((error) => because(error instanceof SyntaxError ? "tooOld" : "unreachable")(error))),
  ]).catch((error) => because(error.reason ?? "unreachable")(error));
  const wasm = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  // Pyodide would wait for ever on a module that this browser cannot compile.
  if (!WebAssembly.validate(wasm)) throw new Error("This browser lacks a feature of WebAssembly.");

  // Pyodide insists on fetching these two itself.
  const fetchOthers = fetch;
  const fetched = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
  self.fetch = async (address) => new Response(fetched[String(address).split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
  const text = (bytes) => new TextDecoder().decode(bytes);
  const pyodide = await loadPyodide({
    indexURL: settings.home,
    packageBaseUrl: settings.home,
    lockFileContents: text(lock),
    createPyodideModule,
    env: { PYTHONPYCACHEPREFIX: BYTECODE },
  });
  self.fetch = fetchOthers;

  function call(callable, ...values) {
    const passed = values.map((value) => pyodide.toPy(value));
    const result = callable(...passed);
    const converted = plain(result);
    [result, ...passed].forEach((proxy) => proxy?.destroy?.());
    return converted;
  }

  await bytecode.restore(pyodide.FS);
  const globals = pyodide.toPy({});
  pyodide.runPython(`${text(libraries)}\nsys.dont_write_bytecode = False`, { globals });
  call(globals.get("install"), kit, PACKAGES);
  for (const name of settings.later) {
    const fetchLibrary = () => {
      post("library");
      const archive = fetchNow(addressOf(`${name}.zip`));
      return archive && pyodide.toPy(archive);
    };
    call(globals.get("install_later"), name, fetchLibrary, PACKAGES);
  }
  return { pyodide, call, fetch: (name) => fetchBytes(addressOf(name)), keepBytecode: () => bytecode.keepSoon(pyodide.FS) };
}
