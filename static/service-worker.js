// Keeps one whole release for offline play. The build fills in RELEASE.
// Its `later` files are large and seldom wanted, so each is kept only once it has been used.
const RELEASE = { version: "", files: {}, later: [] };

// Other projects, and other copies of this one, may share the origin.
const PREFIX = `casino:${registration.scope}:`;
const CACHE = PREFIX + RELEASE.version;
const HASHES = new Map(
  Object.entries(RELEASE.files).map(([path, hash]) => [new URL(path, location).href, hash]),
);

const fileName = (url) => url.split("/").pop();
const isLater = (url) => HASHES.has(url) && RELEASE.later.includes(fileName(url));

// Once, so that no later visit has to. With its true type, its machine code is kept beside it.
function unpacked(url, response) {
  const type = url.includes(".wasm") ? "application/wasm" : "text/javascript";
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": type, Unpacked: "yes" },
  });
}

async function download(url) {
  const get = (cache) => fetch(url, { cache, mode: "same-origin", integrity: HASHES.get(url) });
  if (url.endsWith(".wasm")) return get("only-if-cached").catch(() => download(`${url}.gzip`));
  const response = await get("force-cache").catch(() => get("reload"));
  return url.endsWith(".gzip") ? unpacked(url, response) : response;
}

// Every file is checked against its hash. After one failure nothing is stored, so an installation
// fails and the release that is already here stays in charge.
async function store(urls) {
  const responses = await Promise.all(urls.map(async (url) => [url, await download(url)]));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([url, response]) => cache.put(url, response)));
}

async function wanted() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const used = new Set(kept.flat().map((request) => fileName(request.url)));
  const urls = [...HASHES.keys()].filter((url) => !url.endsWith(".wasm.gzip")); // It has a twin.
  return urls.filter((url) => !isLater(url) || used.has(fileName(url)));
}

const storeAll = async () => store(await wanted());

// Anything on the origin may have emptied the cache.
async function refill() {
  const kept = (await (await caches.open(CACHE)).keys()).map((request) => request.url);
  await store((await wanted()).filter((url) => !kept.includes(url)));
}

// Another tab may be running an older release, and will want its files until it closes.
async function dropOtherReleases() {
  const names = await caches.keys();
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const tabs = pages.filter((page) => page.url.startsWith(registration.scope));
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  // A folder is named after its contents, so a file in one may come from any release's cache.
  const cacheName = /\/(app|lib)-[0-9a-f]{10}\//.test(url) && !HASHES.has(url) ? undefined : CACHE;
  const match = () => caches.match(url, { cacheName, ignoreVary: true }).catch(() => {});
  // Chromium keeps the machine code from a first visit beside its HTTP cache's copy, not ours.
  if (url.endsWith(".wasm")) {
    const kept = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
    if (kept?.ok) return kept;
  }
  if (isLater(url) && !(await match())) await store([url]).catch(() => {});
  return (await match()) ?? fetch(request);
}

// What a page may say.
const MESSAGES = {
  "take over": () => skipWaiting(),
  // In turn: refilling opens every cache, which would bring a dropped one back.
  started: () => Promise.allSettled([refill()]).then(dropOtherReleases),
  "cannot start": () => Promise.allSettled([storeAll()]), // Perhaps a kept file is damaged.
};

addEventListener("install", (event) => event.waitUntil(storeAll()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(MESSAGES[event.data]?.()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
