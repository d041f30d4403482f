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
