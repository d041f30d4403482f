// Trunk's last step. It moves the release's files into a folder named after their contents, writes
// the service worker's list, and in a release build minifies and adds the Content-Security-Policy.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** Browsers and installed apps remember these addresses, so they stay the same in every release. */
const FIXED = /^(index\.html|sw\.js|manifest\.webmanifest|favicon\.ico|icons|licences|screenshots)$/;
/** Play does not need these. */
const NOT_CACHED = /^(sw\.js|favicon\.ico|licences\/|screenshots\/|icons\/.*\.png)/;

/** @type {(data: string | Buffer, encoding: "hex" | "base64") => string} */
const sha256 = (data, encoding) => createHash("sha256").update(data).digest(encoding);

/** @type {(site: string) => string[]} */
export const listFiles = (site) =>
  readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();

/** @type {(file: string, change: (text: string) => string) => void} */
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

/**
 * wasm-bindgen ends each import's name with a hash, which gzip cannot shrink. A count of the same
 * length tells the names apart as well, and moves no byte of the module.
 * @param {string} wasm
 * @returns {void}
 */
function countImports(wasm) {
  const names = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasm))).map(({ name }) => name);
  /** @type {(name: string, stem: string) => string} */
  const counted = (name, stem) => {
    const place = names.filter((other) => other.startsWith(stem)).indexOf(name);
    return place < 0 ? name : stem + String(place).padStart(16, "0");
  };
  for (const file of [wasm, wasm.replace(/_bg\.wasm$/, ".js")]) {
    writeFileSync(file, readFileSync(file, "latin1").replace(/(__wbg_\w+?_)[0-9a-f]{16}/g, counted), "latin1");
  }
}

/**
 * @param {string} site
 * @returns {Promise<void>}
 */
async function minify(site) {
  for (const path of listFiles(site)) if (path.endsWith(".wasm")) countImports(join(site, path));
  const esbuild = await import("esbuild").catch(() => undefined);
  if (!esbuild) return console.warn("Scripts and styles are not minified: run `npm ci` first.");
  const options = { minify: true, target: "es2022", charset: /** @type {const} */ ("utf8") };

  // One request in place of five.
  const boot = join(site, "js/boot.js");
  const bundle = { entryPoints: [boot], outfile: boot, absWorkingDir: site, allowOverwrite: true };
  const { metafile } = esbuild.buildSync({ ...bundle, bundle: true, format: "esm", metafile: true });
  for (const input of Object.keys(metafile.inputs)) if (input !== "js/boot.js") rmSync(join(site, input));

  for (const path of listFiles(site)) {
    const file = join(site, path);
    if (path.endsWith(".js")) rewrite(file, (code) => esbuild.transformSync(code, { ...options, format: "esm" }).code);
    if (path.startsWith("locales/")) rewrite(file, (json) => JSON.stringify(JSON.parse(json)));
  }
  rewrite(join(site, "index.html"), (html) =>
    html
      .replace(/<\/style>\s*<style[^>]*>/g, "")
      .replace(/(?<=<style[^>]*>)[^]*?(?=<\/style>)/g, (css) => esbuild.transformSync(css, { ...options, loader: "css" }).code)
      .replace(/(?<=<script[^>]*>)[^]*?(?=<\/script>)/g, (code) => esbuild.transformSync(code, options).code)
      .replace(/<!--[^]*?-->/g, "")
      .replace(/\n\s*/g, "\n"),
  );
}

/**
 * @param {string} html
 * @returns {string}
 */
function withPolicy(html) {
  /** @type {(tag: string) => string} */
  const hashes = (tag) =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, "g"))]
      .map(([, code]) => `'sha256-${sha256(code, "base64")}'`)
      .join(" ");
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes("script")}`,
    `style-src 'self' ${hashes("style")}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<title>`);
}

/**
 * Makes a release of the files in `site`, whose index.html and sw.js still have their blanks.
 * @param {string} site
 * @param {boolean} isRelease
 * @returns {void}
 */
export function seal(site, isRelease) {
  const contents = listFiles(site).map((path) => path + sha256(readFileSync(join(site, path)), "hex"));
  const release = `release-${sha256(contents.join(), "hex").slice(0, 10)}`;
  const moving = readdirSync(site).filter((name) => !FIXED.test(name));
  mkdirSync(join(site, release));
  for (const name of moving) renameSync(join(site, name), join(site, release, name));

  rewrite(join(site, "index.html"), (blank) => {
    const html = blank.replaceAll("%RELEASE%", release);
    // A development build has no service worker, and Trunk adds a script to it.
    return isRelease ? withPolicy(html.replace("<html", `<html data-release="${release}"`)) : html;
  });
  const cached = listFiles(site).filter((path) => !NOT_CACHED.test(path));
  const files = Object.fromEntries(cached.map((path) => [path, `sha256-${sha256(readFileSync(join(site, path)), "base64")}`]));
  rewrite(join(site, "sw.js"), (code) => code.replace('"%MANIFEST%"', `'${JSON.stringify({ release, files })}'`));
}

const { TRUNK_STAGING_DIR: site, TRUNK_PROFILE: profile } = process.env;
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!site || !existsSync(site)) throw new Error("Trunk runs this script: use scripts/build.");
  if (profile === "release") await minify(site);
  seal(site, profile === "release");
}
