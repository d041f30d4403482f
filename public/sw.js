// The service worker: it keeps one whole release for offline play.
//
// A release's files are in a folder named after their contents, and only index.html names that
// folder. So a page can only ever ask for the files of its own release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Filled in by scripts/finish-site.js: each file's path, and the hash that it must have. */
/** @type {{ release: string, files: Record<string, string> }} */
const { release, files } = JSON.parse("%MANIFEST%");

const SCOPE = worker.registration.scope;
/** Other sites, and other copies of Deduce, may share this origin's caches. */
const OURS = `deduce ${new URL(SCOPE).pathname} `;
const CACHE = OURS + release;

/**
 * Fetches a file, and fails unless it is this release's to the byte.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function fetchExact(path) {
  const integrity = files[path];
  // Some hosts redirect index.html to its folder, and a redirected response cannot start a page.
  const url = SCOPE + (path === "index.html" ? "" : path);
  // The browser's cache spares a second download, unless it holds another release's file.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/** Adds whatever the cache lacks. @returns {Promise<boolean>} Whether it is now complete. */
async function fill() {
  const cache = await caches.open(CACHE);
  const results = await Promise.allSettled(
    Object.keys(files).map(async (path) => {
      if (!(await cache.match(SCOPE + path))) await cache.put(SCOPE + path, await fetchExact(path));
    }),
  );
  return results.every(({ status }) => status === "fulfilled");
}

/** @returns {Promise<string[]>} */
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(OURS));
}

/** Deletes other releases, once no open page can need them and none is on its way in. */
async function tidy() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || pages.filter(({ url }) => url.startsWith(SCOPE)).length > 1) return;
  await Promise.all((await ourCaches()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function respond(request, path) {
  // A tab that was open before an update still asks for its own release's folder.
  for (const cacheName of path in files ? [CACHE] : await ourCaches()) {
    const cached = await caches.match(SCOPE + path, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => {
  const install = async () => {
    if (await fill()) return;
    await caches.delete(CACHE);
    throw new Error("The release did not download whole");
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") return event.waitUntil(worker.skipWaiting());
  const check = async () => {
    const complete = await fill();
    event.source?.postMessage({ release, complete });
    // A page that already runs this release has no need to be asked about it.
    if (event.data === release) await Promise.all([worker.skipWaiting(), tidy()]);
  };
  event.waitUntil(check());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length) || "index.html";
  if (path in files || path.startsWith("release-")) {
    event.respondWith(respond(event.request, path).catch(() => fetch(event.request)));
  }
});
