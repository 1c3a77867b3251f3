// The site's own thread. It stands in for a widget's model, so that page.js runs as it does in Jupyter.

import { JobQueue } from "./job_queue.js";
import page, { save, tabName } from "./page.js";

const WORDS = {
  fetching: "Loading Python. This happens once, and then the kit works offline.",
  fetchingOnline: "Loading Python.",
  starting: "Starting Python…",
  library: "Loading a part of the kit for the first time…",
  unreachable: "The kit could not be loaded. Check the connection, and reload.",
  unstarted: "The kit could not start in this browser. Update the browser, or try another.",
  stopped: "The kit has stopped. Reload the page: your games and progress are kept.",
  silent: "The kit is busy. If this lasts, reload the page: your games and progress are kept.",
  unkept: "This browser is keeping nothing: its storage is full or switched off. Download your games before you leave.",
  noJob: "The bots could not be started. Check the connection, and try again.",
  noPicture: "This browser could not make the PNG. Export the board as SVG instead.",
  reload: "Reload",
  close: "Close",
};
const PNG_ZOOM = 2;

const settings = { ...JSON.parse(document.body.dataset.settings), home: new URL("./", location.href).href };
const element = document.getElementById("page");
const status = document.getElementById("status");
const [statusWords, statusBar, statusButton] = status.children;
const listeners = {};
const values = { _bulk: "", _around_bulk: [element.firstElementChild.innerHTML], _alarms: { silent: "", gone: WORDS.stopped } };
const emit = (name, ...details) => listeners[name]?.(...details);
let hasAnswered = false, failure = "";

// With a `share`, or NaN for an unknown one, it is progress. Otherwise it is trouble, which stays until it is answered.
function tell(words, share, reloads = false) {
  if (failure) return;
  status.hidden = !words;
  statusWords.textContent = words;
  statusBar.hidden = share === undefined;
  if (share >= 0) statusBar.value = share;
  else statusBar.removeAttribute("value");
  statusButton.hidden = share !== undefined;
  statusButton.textContent = reloads ? WORDS.reload : WORDS.close;
  statusButton.onclick = () => (reloads ? location.reload() : tell(""));
}

function fail(reason) {
  tell(WORDS[reason], undefined, true);
  failure = reason;
  values._alarms.silent = "";
}

async function savePng(name, svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * PNG_ZOOM, height: image.height * PNG_ZOOM });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  save(name, [(await new Promise((done) => canvas.toBlob(done))).slice()]);
}

// Copying the rest of the site waits until the first view works, so as not to compete with it.
function settleIn() {
  hasAnswered = true;
  values._alarms.silent = WORDS.silent;
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
}

const worker = new Worker(new URL("page_worker.js", import.meta.url), { type: "module" });
const jobs = new JobQueue(settings, (...message) => worker.postMessage(message), WORDS.noJob);
const handlers = {
  fetched: (share) => (share < 1 ? tell(isSecureContext ? WORDS.fetching : WORDS.fetchingOnline, share) : tell(WORDS.starting, NaN)),
  library: () => tell(WORDS.library, NaN),
  answer(html) {
    if (!statusBar.hidden) tell("");
    if (!hasAnswered) settleIn();
    values._around_bulk = [html];
    emit("change:_handled");
  },
  drawing(html) {
    values._around_bulk = [html];
    emit("change:_around_bulk");
  },
  fault: (words) => emit("msg:custom", { fault: words }),
  download: (name, data) => save(name, [data]),
  png: (name, svg) => savePng(name, svg).catch(() => tell(WORDS.noPicture)),
  job: (number, parcel) => jobs.add(number, parcel),
  cancel: (number) => jobs.cancel(number),
  unkept: () => tell(WORDS.unkept),
  failed: fail,
};
worker.onmessage = ({ data: [kind, ...details] }) => handlers[kind](...details);
worker.onerror = (event) => fail(hasAnswered ? "stopped" : event.message ? "unstarted" : "unreachable");
handlers.fetched(0);
worker.postMessage(["start", settings, tabName()]);

// Whatever is clicked while Python loads waits in the worker's queue.
const model = {
  get: (name) => values[name],
  on: (name, listener) => (listeners[name] = listener),
  send: (message, _, buffers = []) => worker.postMessage(["act", message, buffers]),
};
page.render({ model, el: element });
