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

/** @type {Promise<WebAssembly.Module> | undefined} */
let pack;

/**
 * One of the small chunks that scripts/splits.js has packed into the custom sections of one module.
 * @param {URL} url
 * @param {string} name
 * @returns {Promise<Response>}
 */
export async function fetchPacked(url, name) {
  pack ??= compile(fetch(url)).catch((error) => {
    pack = undefined;
    throw error;
  });
  return new Response(WebAssembly.Module.customSections(await pack, name)[0]);
}
