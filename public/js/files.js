// Files in, and text out to other apps.

/**
 * Asks for a file, whatever its name. Gives its bytes, or undefined for one of more than `limit`.
 * @param {number} limit
 * @returns {Promise<Uint8Array | undefined>}
 */
export function pickFile(limit) {
  const input = document.createElement("input");
  input.type = "file";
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
      if (file) resolve(file.size > limit ? undefined : file.arrayBuffer().then((bytes) => new Uint8Array(bytes)));
    };
    input.click();
  });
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

/** Asks the browser not to clear our storage when it runs short. @returns {void} */
export function persistStorage() {
  navigator.storage?.persist?.().catch(() => undefined);
}
