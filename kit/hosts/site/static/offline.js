// Keeps a whole copy of the site, so that it opens with no network. The build fills in the first two values.

const VERSION = "$VERSION";
const SIZES = JSON.parse('$SIZES');
const HOME = registration.scope;
const PREFIX = `atlantis ${HOME} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 2500;

// A file in a subfolder never changes, as the folder is named after its contents.
const isFixed = (name) => name.includes("/");

// Nothing, if the file was cut short, as it is while it is being uploaded to the host.
async function whole(name, response) {
  const body = response?.ok && (await response.blob());
  if (!body || body.size < SIZES[name]) return undefined;
  // Some hosts redirect index.html to its folder, and a browser refuses to open a page that came by a redirect.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function copyOf(name) {
  const address = HOME + name;
  const earlier = isFixed(name) && ((await whole(name, await caches.match(address))) ?? (await whole(name, await fetch(address))));
  const copy = earlier || (await whole(name, await fetch(address, { cache: "reload" })));
  if (!copy) throw new Error(`${name} is missing or cut short.`);
  return [address, copy];
}

// A browser may empty the cache and keep this worker, so every visit has the copy completed.
async function completeCopy() {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const copies = await Promise.all(Object.keys(SIZES).filter((name) => !kept.some(({ url }) => url === HOME + name)).map(copyOf));
  const cache = await caches.open(CACHE);
  await Promise.all(copies.map((copy) => cache.put(...copy)));
}

// The version before stays too, as an open tab may yet ask for one of its files.
async function tidy() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

// The host is asked first, so that an update shows at once. A slow or broken one is not waited for.
async function newest(request, name) {
  const kept = await caches.match(HOME + name, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const asked = fetch(request, { cache: "no-cache" }).then((response) => (response.ok ? response : kept), () => kept);
  return Promise.race([asked, new Promise((done) => setTimeout(done, PATIENCE_MS, kept))]);
}

async function fixed(request, name) {
  return (await caches.match(HOME + name, name in SIZES ? { cacheName: CACHE } : {})) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(completeCopy().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("message", (event) => {
  event.waitUntil(completeCopy().then(() => true, () => false).then((isWhole) => event.source.postMessage(isWhole)));
});
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const name = request.url.slice(HOME.length).replace(/[?#].*/, "") || "index.html";
  if (isFixed(name)) event.respondWith(fixed(request, name));
  else if (name in SIZES) event.respondWith(newest(request, name));
});
