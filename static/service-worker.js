// Keeps one whole release for offline play. The build fills in RELEASE.
const RELEASE = { version: "", files: {} };

// Other projects, and other copies of this one, may share the origin.
const PREFIX = `casino:${registration.scope}:`;
const CACHE = PREFIX + RELEASE.version;

// Every file is checked against its hash. One failure fails the installation, and the release
// that is already here stays in charge.
async function install() {
  const download = async ([path, integrity]) => {
    const get = (cache) => fetch(path, { cache, integrity });
    const response = await get("force-cache").catch(() => get("reload"));
    return [path, response];
  };
  const responses = await Promise.all(Object.entries(RELEASE.files).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
}

async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  // Chromium keeps the machine code from a first visit beside its HTTP cache's copy, not ours.
  if (url.endsWith(".wasm")) {
    const kept = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
    if (kept?.ok) return kept;
  }
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting()); // The player has accepted the update.
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
