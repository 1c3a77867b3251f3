// Turns the page on show into a fresh drawing.

export const FIELDS = "input, textarea, select";

// Inside a shadow root, as in marimo, the document knows only that the focus is somewhere in that root.
export const focusNear = (element) => element.getRootNode().activeElement ?? null;

// Parsing is the dearest part of showing a page, so a steady element is first parsed as an empty stub.
// `sources` holds the markup that each stub, and each steady element on the page, stands for.
const sources = new WeakMap();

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

// Changing only what differs keeps the focus, the scroll and the pointer, and nothing blinks.
function patch(old, fresh, force) {
  const source = sources.get(fresh);
  if (source && source === sources.get(old)) return;
  if (old.nodeName !== fresh.nodeName) return old.replaceWith(whole(fresh));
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

export function patchChildren(old, fresh, force) {
  const had = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  wanted.forEach((child, i) => (had[i] ? patch(had[i], child, force) : old.append(whole(child))));
  had.slice(wanted.length).forEach((child) => child.remove());
}
