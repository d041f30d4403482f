// Serves a built site on this computer as GitHub Pages would: gzip, max-age=600 and plain 404s.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** A file's bytes as they travel. @type {(path: string, bytes: Buffer) => Buffer} */
export const compress = (path, bytes) => (/\.(png|woff2)$/.test(path) ? bytes : gzipSync(bytes));

/** @type {Map<string, { bytes: Buffer, body: Buffer }>} */
const compressed = new Map();

/** @type {typeof compress} */
function cachedCompress(path, bytes) {
  const known = compressed.get(path);
  if (known?.bytes.equals(bytes)) return known.body;
  const body = compress(path, bytes);
  compressed.set(path, { bytes, body });
  return body;
}

/**
 * @typedef {object} Site
 * @property {string} url
 * @property {string} folder Set this to deploy another build.
 * @property {string[]} requests The path of every request so far.
 * @property {(url: URL, response: import("node:http").ServerResponse) => unknown} [intercept] Set this to
 *   see each request first. It may delay one, and one that it has answered goes no further.
 * @property {() => Promise<void>} stop
 */

/**
 * @param {string} folder
 * @param {{ base?: string, port?: number, maxAge?: number }} [options]
 * @returns {Promise<Site>}
 */
export async function serve(folder, { base = "/", port = 0, maxAge = 600 } = {}) {
  const server = createServer(async (request, response) => {
    try {
      // Parsing resolves any "..", so the path stays inside the folder.
      const url = new URL(request.url ?? "", "http://localhost");
      const { pathname } = url;
      site.requests.push(pathname);
      await site.intercept?.(url, response);
      if (response.writableEnded) return;
      if (!pathname.startsWith(base)) throw new Error("Outside the site");
      const path = join(site.folder, pathname.slice(base.length) || "index.html");
      const bytes = await readFile(path);
      const body = cachedCompress(path, bytes);
      response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
      response.setHeader("Cache-Control", `max-age=${maxAge}`);
      if (!body.equals(bytes)) response.setHeader("Content-Encoding", "gzip");
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${address.port}${base}`,
    folder,
    requests: [],
    stop: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return site;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.env.PORT ?? 8080);
  const { url } = await serve("dist", { port, maxAge: 0 }).catch((error) => {
    console.error(`Cannot serve on port ${port} (${error.code}). Choose another, as in: PORT=8081 scripts/run`);
    process.exit(1);
  });
  console.log(`Deduce is at ${url}`);
}
