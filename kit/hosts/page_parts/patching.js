// Turns the page on show into a fresh drawing.

export const FIELDS = "input, textarea, select";

// Inside a shadow root, as in marimo, the document knows only that the focus is somewhere in that root.
export const focusNear = (element) => element.getRootNode().activeElement ?? null;

// Parsing is the dearest part of showing a page, so a steady element is first parsed as an empty stub.
// `sources` holds the markup that each stub, and each steady element on the page, stands for.
const sources = new WeakMap();
const ITEM = "<!--|-->";

export function parse(html) {
  const steady = [];
  const page = document.createElement("template");
  page.innerHTML = html.replace(/<!--steady-->(<(\w+).*?)<!--\/steady-->/gs, (_, source, tag) => {
    steady.push(source);
    return `<${tag} data-stub></${tag}>`;
  });
  page.content.querySelectorAll("[data-stub]").forEach((stub, i) => sources.set(stub, steady[i]));
  return page.content;
}

function expanded(stub) {
  const holder = document.createElementNS(stub.namespaceURI, stub.localName);
  holder.innerHTML = sources.get(stub);
  sources.set(holder.firstChild, sources.get(stub));
  return holder.firstChild;
}

function whole(fresh) {
  if (sources.has(fresh)) return expanded(fresh);
  fresh.querySelectorAll?.("[data-stub]").forEach((stub) => stub.replaceWith(expanded(stub)));
  return fresh;
}

// The nodes after each comment, up to the next one, which ends that run.
function runsIn(element) {
  const runs = [];
  for (let node = element.firstChild; node; node = node.nextSibling) {
    if (node.nodeType !== Node.COMMENT_NODE) runs.at(-1)?.nodes.push(node);
    else {
      if (runs.length) runs.at(-1).end = node;
      runs.push({ nodes: [] });
    }
  }
  return runs;
}

// Of a steady list that keeps its length, such as a board's tiles, only the items that differ are parsed.
function patchItems(old, source) {
  const [had, wanted] = [sources.get(old) ?? "", source].map((each) => each.split(ITEM));
  if (had.length < 3 || had.length !== wanted.length || had[0] !== wanted[0]) return false;
  const changed = [...wanted.keys()].filter((i) => had[i] !== wanted[i]);
  const holder = document.createElementNS(old.namespaceURI, old.localName);
  holder.innerHTML = changed.map((i) => ITEM + wanted[i]).join("");
  const [oldRuns, freshRuns] = [old, holder].map(runsIn);
  changed.forEach((i, rank) => patchNodes(old, oldRuns[i - 1].nodes, freshRuns[rank].nodes, false, oldRuns[i - 1].end));
  sources.set(old, source);
  return true;
}

// Changing only what differs keeps the focus, the scroll and the pointer, and nothing blinks.
function patch(old, fresh, force) {
  const source = sources.get(fresh);
  if (source && source === sources.get(old)) return;
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(whole(fresh));
  if (source && patchItems(old, source)) return;
  if (source) {
    sources.set(old, source);
    fresh = expanded(fresh);
  } else sources.delete(old);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const field = old.matches(FIELDS);
  if (!field && old.isEqualNode(fresh) && (old instanceof SVGElement || !old.querySelector(FIELDS))) return;
  const sameField = old.dataset.change === fresh.dataset.change;
  for (const { name } of [...old.attributes]) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [typed, given] = [old.value, fresh.value];
  patchChildren(old, fresh, force);
  if (!field || old.type === "file") return;
  const typing = old === focusNear(old) && sameField && !(force && old.matches("select, [type=range]"));
  const value = typing ? typed : given;
  if (old.value !== value) old.value = value;
}

function patchNodes(parent, had, wanted, force, end = null) {
  wanted.forEach((child, i) => (had[i] ? patch(had[i], child, force) : parent.insertBefore(whole(child), end)));
  had.slice(wanted.length).forEach((child) => child.remove());
}

export function patchChildren(old, fresh, force) {
  patchNodes(old, [...old.childNodes], [...fresh.childNodes], force);
}
