// The page's Python. It takes main.js's messages strictly in turn.

import { Kept } from "./kept.js";
import { plain, startPython, Unreachable } from "./python.js";

const FIRST_IDLE_MS = 300;

let python, tab, kept, loadingAhead, lastAction, turn = Promise.resolve();

const post = (...message) => postMessage(message.map(plain));

function inTurn(work, failure = "stopped") {
  turn = turn.then(work).catch((error) => {
    console.error(error);
    post("failed", error instanceof Unreachable ? "unreachable" : failure);
  });
}

async function pause(idleMs) {
  do {
    await turn;
    await new Promise((done) => setTimeout(done, lastAction + idleMs - performance.now()));
  } while (performance.now() < lastAction + idleMs);
}

const handlers = {
  async start(settings, place, wishes) {
    python = await startPython(settings, post);
    tab = python.pyodide.pyimport("kit.hosts.site.browser.tab").Tab(post, place, "engine.wasm" in settings.paths, python.pyodide.toPy(wishes));
    const store = tab.kept;
    const copy = Object.fromEntries(["load", "changes", "written"].map((name) => [name, (...values) => python.call(store[name], ...values)]));
    kept = new Kept(settings.home, copy, inTurn, (isKept) => post("kept", isKept));
  },
  async act(message, buffers) {
    await kept.during(() => python.call(tab.receive, message, buffers.map((buffer) => new Uint8Array(buffer))));
    lastAction = performance.now();
    python.keepBytecode();
    loadingAhead ??= pause(FIRST_IDLE_MS).then(() => python.loadAhead(pause)).catch(console.warn);
  },
  job_went_on: (...details) => python.call(tab.job_went_on, ...details),
  job_ended: (...details) => python.call(tab.job_ended, ...details),
};

onmessage = ({ data: [kind, ...details] }) => inTurn(() => handlers[kind](...details), kind === "start" ? "unstarted" : "stopped");
