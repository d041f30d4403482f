// Gives the app the browser services that are smaller in JavaScript than in wasm, and runs it.
// The modules of src/platform/ are their only callers.
import * as engines from "./engines.js";
import * as files from "./files.js";
import * as text from "./text.js";
import * as updates from "./updates.js";

/** @type {(name: string) => Promise<any>} */
const load = (name) => import(new URL(name, import.meta.url).href);

/** @type {Promise<typeof import("./audio.js")> | undefined} */
let audio;

/** Sound is off by default, so its code is fetched when first needed. */
function loadAudio() {
  return (audio ??= load("./audio.js"));
}

/** Compiles the app while its text is on the way. @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await fetch(new URL("../deduce-app_bg.wasm", import.meta.url));
  // Streaming refuses a file that its server gives another type.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @returns {Promise<void>} */
export async function boot() {
  const services = {
    ...engines,
    ...files,
    ...text,
    ...updates,
    /** @param {string} name */
    sound: (name) => loadAudio().then((module) => module.sound(name), console.warn),
    canVibrate: () => "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches,
    /** Browsers log an error for a vibration before the first tap. @param {number} millis */
    vibrate: (millis) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(millis),
    /** @param {boolean} on */
    music: (on) => (on || audio) && loadAudio().then((module) => module.music(on), console.warn),
  };
  Object.assign(window, { deduce: services });
  const [app, wasm] = await Promise.all([load("../deduce-app.js"), compile(), text.loadLanguage(document.documentElement.lang)]);
  await app.default({ module_or_path: wasm });
}
