// Installing, offline use and new releases: the page's side of sw.js.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let installPrompt;
/** @type {(news: string, address?: string) => void} */
let tell = () => undefined;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = /** @type {typeof installPrompt} */ (event);
  tell("installable");
});
addEventListener("appinstalled", () => tell("installed"));

/**
 * Reports "installable", "installed", "offline-ready", "online-only", "update", and "moved" with an
 * address that leads to the site's new place.
 * @param {typeof tell} listener
 * @returns {void}
 */
export function watchUpdates(listener) {
  tell = listener;
  if (installPrompt) tell("installable");
  if (document.documentElement.dataset.release) register().catch(() => tell("online-only"));
  else tell("online-only");
}

/** @returns {Promise<void>} */
async function register() {
  const workers = navigator.serviceWorker;
  const { release } = document.documentElement.dataset;
  // On a first visit, let the game that was asked for have the connection to itself.
  for (let tries = 0; !workers.controller && tries < 100; tries += 1) {
    if (document.querySelector(".view > main:not([data-status=loading])")) break;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  // A page that came from the network can be newer than the worker that it started under.
  const first = workers.controller;
  const ours = await workers.register("sw.js", { updateViaCache: "none" });
  registration = ours;

  // Each worker refills its cache, and answers with its release and whether the cache is complete.
  const check = () => {
    if (ours.active?.state === "activated") ours.active.postMessage(release);
    if (ours.active) ours.waiting?.postMessage(release);
  };
  workers.onmessage = ({ data, source }) => {
    if (data.moved) return tell("moved", data.moved);
    if (source === ours.active) tell(data.complete ? "offline-ready" : "online-only");
    const isNewer = source === ours.waiting || (source === workers.controller && source !== first);
    if (data.release !== release && isNewer) tell("update");
  };
  const follow = () => {
    for (const worker of [ours.installing, ours.waiting, ours.active]) {
      if (!worker) continue;
      worker.onstatechange = () => (ours.installing || ours.waiting || ours.active ? check() : tell("online-only"));
    }
  };
  const locate = () => workers.controller?.postMessage("locate");
  const wake = () => {
    if (document.hidden) return;
    // This fails offline, and is tried again at the next waking.
    (ours.active ? ours.update() : register()).catch(() => undefined);
    check();
    locate();
  };
  ours.onupdatefound = follow;
  workers.oncontrollerchange = check;
  document.onvisibilitychange = wake;
  window.ononline = wake;
  follow();
  check();
  locate();
}

/** Moves to the new release. Only the player's tap calls this. @returns {void} */
export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("activate");
}

/** @returns {void} */
export function install() {
  // A prompt can be shown once. The browser sends another if the player declines.
  installPrompt?.prompt().catch(() => undefined);
  installPrompt = undefined;
  tell("installed");
}

/** Whether this is a browser tab on an iPhone or iPad, which has no install prompt. @returns {boolean} */
export function isAppleTab() {
  const apple = /iPhone|iPad|iPod/.test(navigator.userAgent) || ("standalone" in navigator && navigator.maxTouchPoints > 1);
  return apple && !Reflect.get(navigator, "standalone");
}

/** Whether this is a tab of Safari on a Mac, which clears a site's data as an iPhone's does. @returns {boolean} */
export function isMacSafariTab() {
  const isSafari = /Macintosh.*Version\/.*Safari/.test(navigator.userAgent) && !isAppleTab();
  return isSafari && !Reflect.get(navigator, "standalone") && !matchMedia("(display-mode: standalone)").matches;
}
