// Keeps a whole copy of the site, so that it opens with no network. The build fills in the first two values.

const VERSION = "$VERSION";
const FILES = "$FILES".split(" ");
const HOME = registration.scope;
const PREFIX = `atlantis ${HOME} `;
const CACHE = PREFIX + VERSION;
const PATIENCE_MS = 2500;

// A file in a subfolder never changes, as the folder is named after its contents.
const isFixed = (name) => name.includes("/");

async function copySite() {
  const copies = await Promise.all(FILES.map(async (name) => {
    const earlier = isFixed(name) && (await caches.match(HOME + name));
    const response = earlier || (await fetch(HOME + name, { cache: isFixed(name) ? "default" : "no-cache" }));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // Some hosts redirect index.html to its folder, and a browser refuses to open a page that came by a redirect.
    return [name, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } })];
  }));
  const cache = await caches.open(CACHE);
  await Promise.all(copies.map(([name, response]) => cache.put(HOME + name, response)));
  await skipWaiting();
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

addEventListener("install", (event) => event.waitUntil(copySite()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const name = request.url.slice(HOME.length).replace(/[?#].*/, "") || "index.html";
  if (isFixed(name)) event.respondWith(caches.match(HOME + name).then((kept) => kept ?? fetch(request)));
  else if (FILES.includes(name)) event.respondWith(newest(request, name));
});
