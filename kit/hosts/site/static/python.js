// Starts Pyodide in a worker, with the kit in it.

import { answer, openDatabase } from "./kept.js";

const FIRST = ["lock.json", "python.bin", "stdlib.bin", "kit.bin"];
const BYTECODE = "/bytecode";
const NEWLINE = 10;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const IDLE_MS = 1500;

export class Unreachable extends Error {}

const text = (bytes) => new TextDecoder().decode(bytes);

function write(files, path, data) {
  files.mkdirTree(path.replace(/\/[^/]*$/, ""));
  files.writeFile(path, data, { canOwn: true });
}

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
      write(files, path, data);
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

const inflate = async (packed) =>
  new Uint8Array(await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());

// See `_bundle` in building.py. Kept bytecode counts only if its source has the same date as when it was compiled.
function unbundle(bundle, files, folder) {
  let at = bundle.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(text(bundle.subarray(0, at)))) {
    write(files, `${folder}/${name}`, bundle.subarray(at, (at += size)));
    files.utime(`${folder}/${name}`, 0, 0);
  }
}

// `post` hears how the loading goes.
export async function startPython(settings, post = () => {}) {
  const addressOf = (name) => settings.home + settings.paths[name];
  const total = FIRST.reduce((sum, name) => sum + settings.sizes[name], 0);
  let arrived = 0;
  const heard = (bytes) => post("fetched", (arrived += bytes) / total);
  const bytecode = new Bytecode(settings);
  const [{ loadPyodide }, { default: createPyodideModule }, lock, ...packed] = await Promise.all([
    import(addressOf("pyodide.js")),
    import(addressOf("pyodide.asm.js")),
    ...FIRST.map((name) => fetchBytes(addressOf(name), heard)),
  ]).catch((error) => Promise.reject(error instanceof SyntaxError ? error : new Unreachable(error)));
  const [wasm, stdlib, kit] = await Promise.all(packed.map(inflate));
  // Pyodide would wait for ever on a module that this browser cannot compile.
  if (!WebAssembly.validate(wasm)) throw new Error("This browser lacks a feature of WebAssembly.");

  // Pyodide insists on fetching its module and its zipped library. Python keeps no bytecode for a zip, so that is empty.
  const fetchOthers = fetch;
  self.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? wasm : EMPTY_ZIP, { headers: { "Content-Type": "application/wasm" } });
  const library = `/lib/python${JSON.parse(text(lock)).info.python.split(".", 2).join(".")}`;
  const packages = `${library}/site-packages`;
  const pyodide = await loadPyodide({
    indexURL: settings.home,
    packageBaseUrl: settings.home,
    lockFileContents: text(lock),
    createPyodideModule,
    env: { PYTHONPATH: library, PYTHONPYCACHEPREFIX: BYTECODE },
    async fsInit(files) {
      unbundle(stdlib, files, library);
      unbundle(kit, files, packages);
      await bytecode.restore(files);
    },
  });
  self.fetch = fetchOthers;

  function call(callable, ...values) {
    const passed = values.map((value) => pyodide.toPy(value));
    const result = callable(...passed);
    const converted = plain(result);
    [result, ...passed].forEach((proxy) => proxy?.destroy?.());
    return converted;
  }

  const { install_later: installLater, compiling } = pyodide.pyimport("kit.hosts.site.browser.libraries");
  for (const name of settings.later) {
    const fetchLibrary = () => {
      post("library");
      const archive = fetchNow(addressOf(`${name}.zip`));
      return archive && pyodide.toPy(archive);
    };
    call(installLater, name, fetchLibrary, packages);
  }
  const keepBytecode = () => bytecode.keepSoon(pyodide.FS);

  // Once for each version of the site. `pause` lets everything else go first.
  async function compileLibraries(pause) {
    const receipt = `${BYTECODE}/libraries`;
    if (pyodide.FS.analyzePath(receipt).exists) return;
    for (const name of settings.later) {
      const steps = compiling(pyodide.toPy(await fetchBytes(addressOf(`${name}.zip`))), packages);
      for (const _ of steps) await pause();
    }
    pyodide.FS.writeFile(receipt, "");
    keepBytecode();
  }

  return { pyodide, call, fetch: (name) => fetchBytes(addressOf(name)), keepBytecode, compileLibraries };
}
