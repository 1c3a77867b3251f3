// The site's own thread. It stands in for a widget's model, so that page.js runs as it does in Jupyter.

import { JobQueue } from "./job_queue.js";
import page, { save, tabName } from "./page.js";

const PNG_ZOOM = 2;

const settings = { ...JSON.parse(document.body.dataset.settings), home: new URL("./", location.href).href };
const element = document.getElementById("page");
const status = document.getElementById("status");
const [statusWords, statusBar, statusButton] = status.children;
const listeners = {}, earlyClicks = [];
const values = { _bulk: "", _around_bulk: [element.firstElementChild.innerHTML], _alarms: { silent: "", gone: "" } };
const emit = (name, ...details) => listeners[name]?.(...details);
let hasAnswered = false, failure = "", words;

function takeWords() {
  words = JSON.parse(document.querySelector(`template[lang="${document.documentElement.lang}"]`).dataset.words);
  Object.assign(values._alarms, { silent: hasAnswered && !failure ? words.silent : "", gone: words.stopped });
}

// language.js reads this at the next visit, long before Python can say.
function speak(tag) {
  document.documentElement.lang = tag;
  takeWords();
  try {
    localStorage.setItem(`atlantis language ${new URL(settings.home).pathname}`, tag);
  } catch {}
}

// With a `share`, or NaN for an unknown one, it is progress. Otherwise it is trouble, which stays until it is answered.
function tell(news, share, reloads = false) {
  if (failure) return;
  status.hidden = !news;
  statusWords.textContent = news;
  statusBar.hidden = share === undefined;
  if (share >= 0) statusBar.value = share;
  else statusBar.removeAttribute("value");
  statusButton.hidden = share !== undefined;
  statusButton.textContent = reloads ? words.reload : words.close;
  statusButton.onclick = () => (reloads ? location.reload() : tell(""));
}

function fail(reason) {
  tell(words[reason], undefined, true);
  failure = reason;
  dispatchEvent(new Event("error")); // For mending.js.
  takeWords();
}

async function savePng(name, svg) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * PNG_ZOOM, height: image.height * PNG_ZOOM });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  save(name, [(await new Promise((done) => canvas.toBlob(done))).slice()]);
}

// The page says that it works offline only when offline.js has found its copy whole.
function keepOffline(copier) {
  const ask = () => copier.ready.then(({ active }) => active.postMessage("complete"));
  copier.onmessage = ({ data: isWhole }) => document.body.classList.toggle("is-offline-ready", isWhole);
  copier.oncontrollerchange = ask;
  addEventListener("online", ask);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  copier.register("offline.js").catch(console.warn);
  ask();
}

// Copying the rest of the site waits until the first view works, so as not to compete with it.
function settleIn() {
  hasAnswered = true;
  earlyClicks.forEach((click) => send(click));
  takeWords();
  document.body.classList.add("has-started");
  if (navigator.serviceWorker) keepOffline(navigator.serviceWorker);
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
}

const worker = new Worker(new URL("page_worker.js", import.meta.url), { type: "module" });
const jobs = new JobQueue(settings, (...message) => worker.postMessage(message), () => words.noJob);
const handlers = {
  fetched: (share) => (share < 1 ? tell(isSecureContext ? words.fetching : words.fetchingOnline, share) : tell(words.starting, NaN)),
  library: () => tell(words.library, NaN),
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
  language: speak,
  fault: (fault) => emit("msg:custom", { fault }),
  download: (name, data) => save(name, [data]),
  png: (name, svg) => savePng(name, svg).catch(() => tell(words.noPicture)),
  job: (number, parcel) => jobs.add(number, parcel),
  cancel: (number) => jobs.cancel(number),
  kept(isKept) {
    if (!isKept) tell(words.unkept);
    else if (statusWords.textContent === words.unkept) tell("");
  },
  failed: fail,
};
worker.onmessage = ({ data: [kind, ...details] }) => handlers[kind](...details);
worker.onerror = (event) => fail(hasAnswered ? "stopped" : event.message ? "unstarted" : "unreachable");
takeWords();
handlers.fetched(0);
worker.postMessage(["start", settings, tabName(), [...navigator.languages]]);

// Of the clicks made while Python loads, only the last counts. page.js still wants an answer to each.
function send(message, _, buffers = []) {
  const isClick = !("value" in message);
  if (hasAnswered || !isClick) return worker.postMessage(["act", message, buffers]);
  earlyClicks.fill({}).push(message);
  for (const button of element.querySelectorAll("[data-act]")) button.classList.toggle("ak-awaited", button.dataset.act === message.action);
}

const model = {
  get: (name) => values[name],
  on: (name, listener) => (listeners[name] = listener),
  send,
};
page.render({ model, el: element });
