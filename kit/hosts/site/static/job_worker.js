// Runs the jobs that job_queue.js sends, in a Python of its own.

import { attachEngine } from "./engine.js";
import { fetchNow, startPython } from "./python.js";

const REPORT_MS = 100;
let starting;

async function start(settings) {
  const python = await startPython(settings);
  if (settings.paths["engine.wasm"]) await attachEngine(python);
  return { python, run: python.pyodide.pyimport("kit.hosts.site.browser.jobs").run };
}

onmessage = async ({ data: { settings, parcel, wanted } }) => {
  try {
    const { python, run } = await (starting ??= start(settings));
    // A browser that can never read such an address must not take every job for cancelled.
    const canHear = Boolean(fetchNow(URL.createObjectURL(new Blob(["."]))));
    let reported = -Infinity;
    const goesOn = (share) => {
      if (performance.now() - reported < REPORT_MS) return true;
      reported = performance.now();
      postMessage(["share", share]);
      return !canHear || Boolean(fetchNow(wanted));
    };
    postMessage(["result", python.call(run, parcel, goesOn)]);
    python.keepBytecode();
  } catch (error) {
    console.error(error);
    postMessage(["failed"]);
  }
};
