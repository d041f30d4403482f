// Compiles the page's core for boot.js, and its other parts for wasm-split's loader.

/**
 * @param {Promise<Response>} download
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(download) {
  const response = await download;
  // Streaming refuses a file that its server gives another type.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {Record<string, Promise<WebAssembly.Module> | undefined>} */
const packs = {};

/**
 * One of the small chunks that scripts/splits.js has packed into the custom sections of a module.
 * @param {string} pack
 * @param {string} base
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
export async function unpack(pack, base, name) {
  packs[pack] ??= compile(fetch(new URL(pack, base))).catch((error) => {
    packs[pack] = undefined;
    throw error;
  });
  return new WebAssembly.Module(WebAssembly.Module.customSections(await packs[pack], name)[0]);
}
