// Files in, and text out to other apps.

/**
 * Asks for a file, whatever its name, or else for a new photo.
 * @param {boolean} fromCamera
 * @returns {Promise<File>}
 */
export function pickFile(fromCamera) {
  const input = document.createElement("input");
  input.type = "file";
  if (fromCamera) {
    input.accept = "image/*";
    input.setAttribute("capture", "environment");
  }
  input.hidden = true;
  // Safari forgets an input that is not in the page, and a modal sheet makes the rest of it inert.
  (document.querySelector("dialog[open]") ?? document.body).append(input);
  input.oncancel = (event) => {
    event.stopPropagation();
    input.remove();
  };
  return new Promise((resolve) => {
    input.onchange = () => {
      const file = input.files?.[0];
      input.remove();
      if (file) resolve(file);
    };
    input.click();
  });
}

/**
 * A file as UTF-8, or as UTF-16 after a byte-order mark, which `Blob.text` does not read.
 * @param {Blob} file
 * @returns {Promise<unknown>}
 */
export function readText(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => (reader.onloadend = () => resolve(reader.result)));
}

/**
 * Tries the share sheet if `useSheet`, then the clipboard. Rejects if neither took the text.
 * @param {string} text
 * @param {boolean} useSheet
 * @returns {Promise<boolean>} Whether it went to the clipboard.
 */
export async function shareText(text, useSheet) {
  if (useSheet && navigator.share) {
    try {
      await navigator.share({ text });
      return false;
    } catch (error) {
      if (/** @type {Error} */ (error).name === "AbortError") return false;
    }
  }
  await navigator.clipboard.writeText(text);
  return true;
}

/** A computer's share sheet may have no way to copy, as a phone's has. @returns {boolean} */
export const sheetMayLackCopy = () => "share" in navigator && !matchMedia("(pointer: coarse)").matches;

/** The clipboard's text. Rejects if the browser does not allow it. @returns {Promise<string>} */
export const readClipboard = async () => navigator.clipboard.readText();

/** @type {(text: string) => Blob} */
export const textPart = (text) => new Blob([text]);

/**
 * Sends a file through the share sheet if `useSheet` and the browser can, or else downloads it.
 * @param {string} name
 * @param {Blob[]} parts
 * @param {boolean} useSheet
 * @returns {void}
 */
export function sendFile(name, parts, useSheet) {
  const files = [new File(parts, name, { type: "text/plain" })];
  const download = () => window.deducePage.download(name, files[0]);
  if (useSheet && navigator.canShare?.({ files })) navigator.share({ files }).catch((error) => error.name === "AbortError" || download());
  else download();
}

/** Lets the page draw and take input. A hidden tab would slow a timer down. @returns {Promise<unknown>} */
export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Firefox puts the question to the player. Other browsers decide by themselves. @returns {boolean} */
export const persistingPrompts = () => navigator.userAgent.includes("Firefox/");

/** Asks the browser not to clear our storage when it runs short. @returns {void} */
export function persistStorage() {
  navigator.storage?.persist?.().catch(() => undefined);
}
