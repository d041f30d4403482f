// The service worker: it keeps one whole release for offline play.
//
// A release's files are in a folder named after their contents, and only index.html names that
// folder. So a page can only ever ask for the files of its own release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Filled in by scripts/finish-site.js: the files that the boards need, and each file's hash. */
/** @type {{ release: string, boards: string[], files: Record<string, string> }} */
const { release, boards, files } = JSON.parse("%MANIFEST%");

const SCOPE = worker.registration.scope;
/** Other sites, and other copies of Deduce, may share this origin's caches. */
const OURS = `deduce ${new URL(SCOPE).pathname} `;
const CACHE = OURS + release;
/** This address is always left to the host, which redirects it if the site has moved. */
const FORWARDING = `${SCOPE}?moved`;

/**
 * Fetches a file, and fails unless it is this release's to the byte.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function fetchExact(path) {
  const [url, integrity] = [SCOPE + path, files[path]];
  // The browser's cache spares a second download, unless it holds another release's file.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/**
 * Filters and proxies alter pages on the way, so a page will do if it is whole and names this release.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    // Some hosts redirect index.html to its folder, and a redirected response cannot start a page.
    const response = await fetch(SCOPE, { cache, redirect: "error" });
    const html = await response.clone().text();
    if (response.ok && html.includes(release) && html.includes("</html>")) return response;
  }
  throw new Error("The page is not this release's");
}

/** Adds whatever the cache lacks. @returns {Promise<boolean>} Whether it is now complete. */
async function fill() {
  const cache = await caches.open(CACHE);
  /** @type {(path: string) => Promise<void>} */
  const add = async (path) => {
    if (await cache.match(SCOPE + path)) return;
    await cache.put(SCOPE + path, await (path === "index.html" ? fetchPage() : fetchExact(path)));
  };
  // A player who is still on home will want a board next, and finds it in the browser's cache.
  const results = await Promise.allSettled(boards.map(add));
  results.push(...(await Promise.allSettled(Object.keys(files).filter((path) => !boards.includes(path)).map(add))));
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
 * Where the site is now, if its host redirects it to a place that answers. A service worker cannot
 * update through a redirect, so without this its players would stay on this release for ever.
 * @returns {Promise<string | undefined>}
 */
async function newAddress() {
  /** @type {RequestInit} */
  const probe = { method: "HEAD", cache: "no-store" };
  for (const url of [SCOPE, `${SCOPE}sw.js`]) {
    if ((await fetch(url, { ...probe, redirect: "manual" })).type !== "opaqueredirect") continue;
    // Another origin hides its address unless it allows CORS.
    const response = await fetch(url, probe).catch(() => fetch(url, { ...probe, mode: "no-cors" }));
    if (response.type === "opaque") return FORWARDING;
    const folder = new URL(".", response.url).href;
    if (response.ok && folder !== SCOPE) return folder;
  }
  return undefined;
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
  if (event.data === "locate") {
    // This fails offline, and the page asks again when it next wakes.
    return event.waitUntil(newAddress().then((moved) => moved && event.source?.postMessage({ moved }), () => undefined));
  }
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
  if (event.request.url.split("#")[0] === FORWARDING) return;
  const path = url.slice(SCOPE.length) || "index.html";
  if (path in files || path.startsWith("release-")) {
    event.respondWith(respond(event.request, path).catch(() => fetch(event.request)));
  }
});
