// Gives the app the browser services that are smaller in JavaScript than in wasm, and runs it.
// The modules of src/platform/ are their only callers.
import { database } from "./database.js";
import * as engines from "./engines.js";
import * as files from "./files.js";
import * as format from "./format.js";
import * as taps from "./taps.js";
import * as updates from "./updates.js";
import { compile } from "./wasm.js";

/** @type {(name: string) => Promise<any>} */
const load = (name) => import(new URL(name, import.meta.url).href);

/** @type {Promise<typeof import("./audio.js")> | undefined} */
let audio;

/** Sound is off by default, so its code is fetched when first needed. */
function loadAudio() {
  return (audio ??= load("./audio.js"));
}

/**
 * @param {string} path A file of this release.
 * @returns {Promise<Response>}
 */
async function fetchFile(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @returns {Promise<void>} */
export async function boot() {
  const services = {
    ...engines,
    ...files,
    ...format,
    ...taps,
    ...updates,
    /** @param {string} path */
    fetchText: async (path) => (await fetchFile(path)).text(),
    /** @param {keyof typeof database} action @param {string} name @param {any} argument */
    useDatabase: async (action, name, argument) => database[action](name, argument),
    /** @param {string} name */
    sound: (name) => loadAudio().then((module) => module.sound(name), console.warn),
    /** How far Back can go within the app. Without the Navigation API, that is at most the history's length. */
    entriesBehind: () => window.navigation?.currentEntry?.index ?? history.length - 1,
    canVibrate: () => "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches,
    /** Browsers log an error for a vibration before the first tap. @param {number} millis */
    vibrate: (millis) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(millis),
    /** @param {boolean} on */
    music: (on) => (on || audio) && loadAudio().then((module) => module.music(on), console.warn),
  };
  Object.assign(window, { deduce: services });
  const [app, wasm] = await Promise.all([load("../deduce-app.js"), compile(fetchFile("deduce-app_bg.wasm"))]);
  await app.default({ module_or_path: wasm });
}
