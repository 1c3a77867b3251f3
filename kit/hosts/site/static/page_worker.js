// The page's Python. It takes main.js's messages strictly in turn.

import { Kept } from "./kept.js";
import { plain, startPython, Unreachable } from "./python.js";

let python, tab, kept, compiling, turn = Promise.resolve();

const post = (...message) => postMessage(message.map(plain));
const pause = () => turn.then(() => new Promise((done) => setTimeout(done)));

const handlers = {
  async start(settings, place, wishes) {
    python = await startPython(settings, post);
    tab = python.pyodide.pyimport("kit.hosts.site.browser.tab").Tab(post, place, "engine.wasm" in settings.paths, python.pyodide.toPy(wishes));
    const store = tab.kept;
    kept = new Kept(settings.home, (rows) => python.call(store.load, rows), () => python.call(store.take_changes), () => post("unkept"));
  },
  async act(message, buffers) {
    await kept.during(() => python.call(tab.receive, message, buffers.map((buffer) => new Uint8Array(buffer))));
    python.keepBytecode();
    compiling ??= python.compileLibraries(pause).catch(console.warn);
  },
  job_went_on: (...details) => python.call(tab.job_went_on, ...details),
  job_ended: (...details) => python.call(tab.job_ended, ...details),
};

onmessage = ({ data: [kind, ...details] }) => {
  turn = turn.then(() => handlers[kind](...details)).catch((error) => {
    console.error(error);
    post("failed", error instanceof Unreachable ? "unreachable" : kind === "start" ? "unstarted" : "stopped");
  });
};
