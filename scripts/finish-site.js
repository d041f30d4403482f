// The build's last step. It moves the release's files into a folder named after their contents, writes
// the service worker's list, and in a release build minifies and adds the Content-Security-Policy.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { boardFiles, linkSplits } from "./splits.js";

/** Browsers and installed apps remember these addresses, so they stay the same in every release. */
const FIXED = /^(index\.html|sw\.js|manifest\.webmanifest|favicon\.ico|icons|licences|screenshots)$/;
/** Play does not need these. */
const NOT_CACHED = /^(sw\.js|favicon\.ico|screenshots\/|icons\/.*\.png)/;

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

/** The folder of a finished site's release. @type {(site: string) => string} */
export const releaseOf = (site) => readdirSync(site).find((name) => name.startsWith("release-")) ?? "";

/**
 * @param {string} site
 * @returns {Promise<void>}
 */
async function minify(site) {
  const esbuild = await import("esbuild").catch(() => undefined);
  if (!esbuild) return console.warn("Scripts and styles are not minified: run `npm ci` first.");
  const options = { minify: true, target: "es2022", charset: /** @type {const} */ ("utf8") };

  // Each import would cost a round trip.
  const entryPoints = ["js/boot.js", "deduce-app.js"];
  const bundle = { entryPoints, outdir: ".", absWorkingDir: site, allowOverwrite: true };
  // wasm-bindgen names the loader once for each split.
  const { metafile } = esbuild.buildSync({ ...bundle, bundle: true, format: "esm", metafile: true, logOverride: { "duplicate-object-key": "silent" } });
  for (const input of Object.keys(metafile.inputs)) if (!entryPoints.includes(input)) rmSync(join(site, input));

  for (const path of listFiles(site)) {
    const file = join(site, path);
    if (path.endsWith(".js")) rewrite(file, (code) => esbuild.transformSync(code, { ...options, format: "esm" }).code);
  }
  rewrite(join(site, "index.html"), (html) =>
    html
      .replace(/<\/style>\s*<style[^>]*>/g, "")
      .replace(/(?<=<style[^>]*>)[^]*?(?=<\/style>)/g, (css) => esbuild.transformSync(css, { ...options, loader: "css" }).code)
      // These must run in a browser that is too old for the rest, to say so.
      .replace(/(?<=<script[^>]*>)[^]*?(?=<\/script>)/g, (code) => esbuild.transformSync(code, { ...options, target: "es2017", supported: { "dynamic-import": true } }).code)
      .replace(/<!--[^]*?-->/g, "")
      .replace(/\n\s*/g, "\n"),
  );
}

/**
 * @param {string} html
 * @returns {string}
 */
function withPolicy(html) {
  /** @type {(tag: string) => string[]} */
  const inline = (tag) => [...html.matchAll(new RegExp(`<${tag}[^>]*>([^]*?)</${tag}>`, "g"))].map(([, code]) => code);
  /** @type {(texts: string[]) => string} */
  const hashes = (texts) => texts.map((text) => `'sha256-${sha256(text, "base64")}'`).join(" ");
  // The page has these compiled in, and shows each as a <style> element of exactly that text.
  const compiled = listFiles("src").filter((path) => basename(path) === "style.css").map((path) => readFileSync(join("src", path), "utf8"));
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes(inline("script"))}`,
    `style-src 'self' ${hashes([...inline("style"), ...compiled])}`,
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
  const boards = boardFiles(site).map((file) => `${release}/${file}`).filter((path) => path in files);
  rewrite(join(site, "sw.js"), (code) => code.replace('"%MANIFEST%"', `'${JSON.stringify({ release, boards, files })}'`));
}

/**
 * Undoes `seal` on a release build, so that a test can change it and seal another release.
 * @param {string} site
 * @returns {void}
 */
export function unseal(site) {
  const release = releaseOf(site);
  for (const name of readdirSync(join(site, release))) renameSync(join(site, release, name), join(site, name));
  rmSync(join(site, release), { recursive: true });
  rewrite(join(site, "index.html"), (html) =>
    html
      .replace(` data-release="${release}"`, "")
      .replace(/<meta http-equiv="Content-Security-Policy".*\n/, "")
      .replaceAll(release, "%RELEASE%"),
  );
  rewrite(join(site, "sw.js"), (code) => code.replace(/'\{"release".*?\}'/, '"%MANIFEST%"'));
}

const { TRUNK_STAGING_DIR: site, TRUNK_PROFILE: profile } = process.env;
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!site || !existsSync(site)) throw new Error("Trunk runs this script: use scripts/build.");
  linkSplits(site);
  const address = process.env.DEDUCE_URL ? new URL(process.env.DEDUCE_URL).href.replace(/\/$/, "") : ".";
  rewrite(join(site, "index.html"), (html) => html.replaceAll("%SITE%", address));
  if (profile === "release") await minify(site);
  seal(site, profile === "release");
}
