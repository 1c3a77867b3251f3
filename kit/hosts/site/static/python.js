// Starts Pyodide in a worker, with the kit in it.

import { answer, inTime, openDatabase } from "./kept.js";

const FIRST = ["lock.json", "python.bin", "stdlib.bin", "kit.bin"];
const BYTECODE = "/bytecode";
const NEWLINE = 10;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);
const IDLE_MS = 1500;
// A slow phone may take long to read its bytecode, and far longer to compile it again.
const READING_MS = 20_000;

export class Unreachable extends Error {}

const text = (bytes) => new TextDecoder().decode(bytes);

const folders = new Set();

function write(files, path, data) {
  const folder = path.slice(0, path.lastIndexOf("/"));
  if (!folders.has(folder)) files.mkdirTree(folder);
  folders.add(folder);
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

// A copy that is cut short may be only the browser's, from before the host was mended.
async function fetchBytes(address, size, heard = () => {}) {
  for (const cache of ["default", "reload"]) {
    const response = await fetch(address, { cache });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    const counter = new TransformStream({ transform: (chunk, next) => (heard(chunk.length), next.enqueue(chunk)) });
    const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
    if (bytes.length >= size) return bytes;
  }
  throw new Error(`${address} is cut short.`);
}

// Compiling is most of Python's start, and only Python 3.14 can do it. So each browser keeps what it has compiled.
class Bytecode {
  #known = new Set();
  #timer;

  constructor({ home, version }) {
    this.range = IDBKeyRange.bound([version], [version, []]);
    this.version = version;
    this.name = `atlantis bytecode ${new URL(home).pathname}`;
    this.opened = this.#rows();
    this.kept = this.opened.then((rows) => answer(rows.getAll(this.range))).catch(() => []);
    this.kept.then((rows) => (this.hasRun = rows.length > 0));
  }

  // Each use has a connection of its own, since a browser may close an idle one.
  async #rows(mode) {
    const database = await openDatabase(this.name);
    const rows = database.transaction("rows", mode).objectStore("rows");
    database.close();
    return rows;
  }

  async restore(files) {
    files.mkdirTree(BYTECODE);
    for (const [path, data] of await inTime(this.opened).then(() => inTime(this.kept, READING_MS)).catch(() => [])) {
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
  const fetchPart = (name, heard) => fetchBytes(addressOf(name), settings.sizes[name], heard);
  const total = FIRST.reduce((sum, name) => sum + settings.sizes[name], 0);
  let arrived = 0;
  const heard = (bytes) => post("fetched", (arrived += bytes) / total);
  const bytecode = new Bytecode(settings);
  const [{ loadPyodide }, { default: createPyodideModule }, lock, ...packed] = await Promise.all([
    import(addressOf("pyodide.js")),
    import(addressOf("pyodide.asm.js")),
    ...FIRST.map((name) => fetchPart(name, heard)),
  ]).catch((error) => Promise.reject(error instanceof SyntaxError ? error : new Unreachable(error)));
  const [wasm, stdlib, kit] = await Promise.all(packed.map(inflate));
  // Pyodide would wait for ever on a module that this browser cannot compile. One that has run it before can.
  if (!bytecode.hasRun && !WebAssembly.validate(wasm)) throw new Error("This browser lacks a feature of WebAssembly.");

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

  const libraries = pyodide.pyimport("kit.hosts.site.browser.libraries");
  const installed = new Set();

  function install(name, packed) {
    if (!installed.has(name)) unbundle(call(libraries.inflated, packed), pyodide.FS, packages);
    installed.add(name);
  }

  function installNow(name) {
    if (installed.has(name)) return true;
    post("library");
    const packed = fetchNow(addressOf(`${name}.bin`));
    if (packed?.length >= settings.sizes[`${name}.bin`]) install(name, packed);
    else fetchPart(`${name}.bin`).catch(console.warn); // The next try then finds a whole one, if the host has it.
    return installed.has(name);
  }

  for (const name of settings.later) call(libraries.install_later, name, () => installNow(name));
  const keepBytecode = () => bytecode.keepSoon(pyodide.FS);

  // `pause(ms)` ends when the user has been idle for that long. Compiling is done once for each version of the site.
  async function loadAhead(pause) {
    const receipt = `${BYTECODE}/complete`;
    const take = async (steps) => {
      for (const ms of steps) await pause(ms);
      keepBytecode();
    };
    const isCompiled = pyodide.FS.analyzePath(receipt).exists;
    if (!isCompiled) await take(libraries.compiling(`${packages}/kit`));
    for (const name of settings.later) {
      const packed = await fetchPart(`${name}.bin`);
      await pause(IDLE_MS);
      install(name, packed);
      if (!isCompiled) await take(libraries.compiling(`${packages}/${name}`));
    }
    await take(libraries.importing());
    pyodide.FS.writeFile(receipt, "");
  }

  return { pyodide, call, fetch: fetchPart, keepBytecode, loadAhead };
}
