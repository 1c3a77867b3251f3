// Shows the page that Python draws, and reports what the user does. See views/page.py for the attributes.

import { holdFocus } from "./page_parts/focus.js";
import { showTitlesOnLongPress } from "./page_parts/long_press.js";
import { prepareMotion, wantsStillness } from "./page_parts/motion.js";
import { FIELDS, focusNear, parse, patchChildren } from "./page_parts/patching.js";
import { bringIntoView, pickedOut, sceneOf, scrolls, showTop } from "./page_parts/scrolling.js";

const SILENCE_MS = 6000;
// Changes that come faster than this, as from a linked slider, do not glide: each would repaint the board for a second.
const RUSH_MS = 600;
const DOUBLE_TAP = { ms: 350, pixels: 24 };
const LARGEST_UPLOAD = 2 ** 20;
// A scrollbar or a phone's address bar changes the window by less than this, and is no reason to wind a board anew.
const RESIZE = { across: 24, down: 100 };

// What a key types, and then what it would type on a US keyboard, for layouts that lack our letters or shift our digits.
function keyNames({ key, code, shiftKey }) {
  const isNamed = key.length > 1 && !["Process", "Dead", "Unidentified"].includes(key);
  if (isNamed) return [shiftKey ? `Shift+${key}` : key];
  const place = code === "Slash" ? "/" : /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  return place && !/^[a-z0-9]$/i.test(key) ? [key.toLowerCase(), place] : [key.toLowerCase()];
}

const freshName = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (n) => n.toString(16).padStart(2, "0")).join("");

export function tabName() {
  try {
    return (sessionStorage.atlantisTab ??= freshName());
  } catch {
    return freshName();
  }
}

// A cookie, unlike local storage, is the same whichever port the app gets.
function greeting() {
  const learner = /(?:^|; )atlantis-learner=([0-9a-f]{32})/.exec(document.cookie)?.[1] ?? freshName();
  document.cookie = `atlantis-learner=${learner}; max-age=${400 * 86400}; path=/; samesite=lax`;
  return { learner, tab: tabName(), languages: [...navigator.languages] };
}

// Android adds ".txt" to the name of a download that has no type.
export function save(name, parts) {
  const file = new Blob(parts, { type: "application/octet-stream" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// The clipboard is closed to a page that came over plain http, where only a selected field can be copied.
async function copy(button) {
  button.parentElement.querySelector("input, textarea")?.select();
  const copied = await navigator.clipboard?.writeText(button.dataset.copy).then(() => true, () => false);
  if (copied || document.execCommand("copy")) button.classList.add("ak-copied");
}

function render({ model, el }) {
  el.innerHTML = '<div class="ak" tabindex="-1" data-lm-suppress-shortcuts="true"></div><p class="ak-alarm" role="alert" hidden></p><p class="ak-tip" hidden></p>';
  el.classList.add("ak-widget");
  const [root, alarm, tip] = el.children;
  // The rooms that Python has been told of, and the size of the window then.
  let rooms = new Set(), roomsFor = [0, 0], isNarrow;
  // Only a press by this user scrolls the page, and not pointing, or a change made from a cell.
  let isWatched = false, wasPressed = false, marked;
  let waiting = 0, queued = null, hovered = null, clicked, lastClick, followed, silence, tick;
  // How many answers are due until the last visit has had its own; undefined before the first visit.
  let untilVisited;
  // One message may change both parts of the page, and each is reported, but it is drawn once.
  let drawn, changedAt = -Infinity;
  const markup = () => model.get("_around_bulk").join(model.get("_bulk"));
  const alarms = () => model.get("_alarms");

  function raise(words) {
    alarm.textContent = words;
    alarm.hidden = !words;
  }

  // Python may be busy with another cell, and then the user has asked for nothing that is overdue.
  function measure() {
    const boxes = [...root.querySelectorAll("[data-room]")].filter((box) => !rooms.has(box.dataset.room) && box.clientWidth);
    if (!boxes.length) return;
    roomsFor = [root.clientWidth, innerHeight];
    isNarrow = scrolls(boxes[0]);
    boxes.forEach((box) => rooms.add(box.dataset.room));
    const sizes = boxes.map((box) => `${box.dataset.room}=${box.clientWidth}x${isNarrow ? 0 : box.clientHeight}`);
    send({ action: "rooms", value: sizes.join(" ") });
    clearTimeout(silence);
    raise("");
    return true;
  }

  function resized() {
    const [across, down] = [root.clientWidth, innerHeight].map((size, i) => Math.abs(size - roomsFor[i]));
    const box = root.querySelector("[data-room]");
    const isRestacked = box && scrolls(box) !== isNarrow;
    if (root.clientWidth && (isRestacked || across > RESIZE.across || (!isNarrow && down > RESIZE.down))) rooms = new Set();
    if (!waiting) measure();
  }

  function send(message, buffers) {
    waiting += 1;
    root.setAttribute("aria-busy", "true");
    raise("");
    clearTimeout(silence);
    silence = setTimeout(() => raise(alarms().silent), SILENCE_MS);
    try {
      model.send(message, undefined, buffers);
    } catch {
      clearTimeout(silence);
      raise(alarms().gone);
    }
  }

  // Pointing, dragging and typing outrun the kernel, so only the latest waits its turn.
  function sendLatest(message) {
    if (waiting) queued = message;
    else send(message);
  }

  function sendNow(message, buffers) {
    if (queued && "value" in queued) send(queued);
    queued = null;
    send(message, buffers);
  }

  function visit() {
    if (!root.querySelector("[data-address]")) return;
    sendNow({ action: "visit", value: location.href });
    untilVisited = waiting;
  }

  // A link gives way to the short address of what it opened, so that a reload does not open it afresh.
  function showAddress(isVisit) {
    const address = root.querySelector("[data-address]")?.dataset.address;
    if (address === undefined || untilVisited) return;
    if (untilVisited === undefined) visit();
    else if (location.hash !== `#${address}`) history[isVisit ? "replaceState" : "pushState"](null, "", `#${address}`);
  }

  function keepInView(isNewScene) {
    const [mark, where] = isNarrow ? pickedOut(root) : [];
    if (isWatched && isNewScene) showTop(root);
    else if (isWatched && mark && where !== marked) bringIntoView(mark, root, wantsStillness() ? "auto" : "smooth");
    marked = where;
  }

  function show(isVisit = false, isRushed = false) {
    const restoreFocus = holdFocus(root, root.contains(focusNear(root)) ? focusNear(root) : null);
    const fresh = parse((drawn = markup()));
    const isNewScene = sceneOf(fresh) !== sceneOf(root);
    const startMotion = isNewScene || isRushed ? null : prepareMotion(root, fresh);
    patchChildren(root, fresh, !waiting && !queued);
    startMotion?.();
    if (measure()) root.dataset.measuring = "";
    else if (!waiting) delete root.dataset.measuring;
    keepInView(isNewScene);
    restoreFocus(wasPressed);
    wasPressed &&= waiting > 0;
    const current = root.querySelector('[data-follow] :is([aria-pressed="true"], [aria-current="true"])');
    if (current && current.dataset.act !== followed) {
      const list = current.closest("[data-follow]");
      list.scrollTop += current.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 2;
    }
    followed = current?.dataset.act;
    clearTimeout(tick);
    const timed = root.querySelector("[data-tick]");
    if (timed) tick = setTimeout(() => send({ action: timed.dataset.act }), Number(timed.dataset.tick));
    showAddress(isVisit);
    // Only the app names a language. In a notebook the document is not ours.
    const language = root.querySelector(".ak-menu")?.lang;
    if (language) document.documentElement.lang = language;
  }

  function changedByPython() {
    if (waiting || markup() === drawn) return;
    show(false, performance.now() - changedAt < RUSH_MS);
    changedAt = performance.now();
  }

  function answered() {
    waiting = Math.max(0, waiting - 1);
    clearTimeout(silence);
    if (alarm.textContent === alarms().silent) raise("");
    show(untilVisited > 0 && --untilVisited === 0);
    const next = queued;
    queued = null;
    if (next) send(next);
    else if (!waiting) root.removeAttribute("aria-busy");
  }

  function hover(action) {
    if (action && action !== hovered) {
      isWatched = false;
      sendLatest({ action });
    }
    hovered = action;
  }

  function press(target) {
    if (!target || target.disabled) return;
    clicked = target.matches(".ak-spot") ? target.dataset.act : null;
    hovered = null;
    isWatched = wasPressed = true;
    sendNow({ action: target.dataset.act });
  }

  // By the second half of a double click, something else may lie under the pointer. Only a button for stepping takes it.
  function isEcho(event) {
    if (!lastClick) return false;
    const isNear = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y) < DOUBLE_TAP.pixels;
    const isDoubleTap = event.pointerType === "touch" && isNear && event.timeStamp - lastClick.at < DOUBLE_TAP.ms;
    return (event.detail > 1 || isDoubleTap) && !(lastClick.repeats && event.target.closest("[data-repeat]"));
  }

  showTitlesOnLongPress(root, tip);
  root.addEventListener("mousedown", (event) => isEcho(event) && event.preventDefault());
  root.addEventListener("click", (event) => {
    if (isEcho(event)) return event.preventDefault();
    if (event.target.matches("[data-copy]")) return copy(event.target);
    const target = event.target.closest("[data-act]");
    lastClick = target && { x: event.clientX, y: event.clientY, at: event.timeStamp, repeats: "repeat" in target.dataset };
    press(target);
  });
  root.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    const target = event.target.closest("[data-hover], [data-leave]");
    hover(target?.dataset.hover ?? target?.dataset.leave);
  });
  root.addEventListener("pointerout", (event) => {
    const area = event.target.closest("[data-leave]");
    if (area && event.pointerType !== "touch" && !area.contains(event.relatedTarget)) hover(area.dataset.leave);
  });
  root.addEventListener("focusin", (event) => event.target.matches(":focus-visible") && hover(event.target.dataset.hover));
  root.addEventListener("input", ({ target }) => {
    isWatched = target.type === "range";
    if ("live" in target.dataset) sendLatest({ action: target.dataset.change, value: target.value });
  });
  root.addEventListener("change", async ({ target }) => {
    const action = target.dataset.change;
    if (!action || "live" in target.dataset) return;
    if (target.type !== "file") return sendNow({ action, value: target.value });
    const files = [...target.files];
    const read = Number(target.dataset.largest ?? LARGEST_UPLOAD) + 1; // One byte more is enough for Python to refuse it.
    const contents = await Promise.all(files.map((file) => file.slice(0, read).arrayBuffer()));
    if (files.length) sendNow({ action, value: files.map((file) => file.name).join("\n") }, contents);
    target.value = "";
  });
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Enter" && !event.isComposing && target.matches("input[type=text]")) {
      // JupyterLab cancels the key before the field reports its change. Leaving the field reports it.
      event.preventDefault();
      target.blur();
      return target.focus();
    }
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches(FIELDS)) return;
    const activates = key === "Enter" || key === " ";
    const keyed = keyNames(event).map((name) => root.querySelector(`[data-key="${CSS.escape(name)}"]`)).find(Boolean);
    const pressOnce = (element) => (!event.repeat || "repeat" in element.dataset) && press(element);
    const spots = [...root.querySelectorAll(".ak-spot")];
    if (activates && target.matches("summary, a, [data-copy]")) return event.stopPropagation();
    // The focus rests on the spot just chosen, and Enter there again means the page's own Enter.
    if (activates && target.dataset.act && !(keyed && target.getAttribute("data-act") === clicked)) pressOnce(target);
    else if (keyed) pressOnce(keyed);
    else if ((key === "ArrowDown" || key === "ArrowUp") && spots.length) {
      const index = spots.indexOf(target), first = Math.max(0, spots.findIndex((spot) => spot.tabIndex === 0));
      spots.at(index < 0 ? first : (index + (key === "ArrowDown" ? 1 : -1)) % spots.length).focus();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });

  for (const part of ["_bulk", "_around_bulk"]) model.on(`change:${part}`, changedByPython);
  model.on("change:_handled", answered);
  model.on("msg:custom", (message, buffers) => {
    if (message.fault) raise(message.fault);
    if (message.download && waiting) save(message.download, buffers); // With two views open, only the one that asked.
  });
  addEventListener("hashchange", visit);
  addEventListener("resize", resized);
  const observer = new ResizeObserver(resized);
  observer.observe(root);
  show();
  if (model.get("_wants_greeting")) send(greeting());
  return () => {
    [silence, tick].forEach(clearTimeout);
    removeEventListener("hashchange", visit);
    removeEventListener("resize", resized);
    observer.disconnect();
  };
}

export default { render };
