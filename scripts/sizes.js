// Prints the gzipped sizes of dist/, in KB of 1,000 bytes.
// --check fails if one is past its limit or has grown past bench/sizes.json; --accept rewrites that.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "./finish-site.js";
import { compress } from "./serve.js";

const SITE = process.env.DEDUCE_SITE ?? "dist";
const BASELINE = "bench/sizes.json";
/** Versions of Rust, wasm-opt and zlib differ by about this much on the same source. */
const TOLERANCE = 1.02;

const files = listFiles(SITE).map((path) => ({ path, size: compress(path, readFileSync(join(SITE, path))).length }));
const serviceWorker = readFileSync(join(SITE, "sw.js"), "utf8");

/** @type {(wanted: (path: string) => boolean) => number} */
const total = (wanted) => files.reduce((sum, { path, size }) => sum + (wanted(path) ? size : 0), 0);
/** @type {(pattern: RegExp) => number} */
const matching = (pattern) => total((path) => pattern.test(path));

// Spanish is the longer text. A game counts with the worker or the list that it needs to begin.
const page = matching(/^index\.html|^manifest|icon\.svg|deduce-app|boot\.js|fonts\/|locales\/es\//);
const games = {
  Minesweeper: page + matching(/minesweeper-worker|js\/worker\.js/),
  Sudoku: page + matching(/sudoku-dealer|js\/worker\.js/),
  "Five Letters": page + Math.max(matching(/words\/en/), matching(/words\/es/)),
};
const sizes = [
  { name: "First screen", size: matching(/^index\.html/), limit: 20_000 },
  ...Object.entries(games).map(([game, size]) => ({ name: `First game: ${game}`, size, limit: 300_000 })),
  { name: "Kept for offline play", size: total((path) => path === "sw.js" || serviceWorker.includes(`"${path}"`)), limit: 520_000 },
];

/** @type {(bytes: number) => string} */
const kb = (bytes) => (bytes / 1000).toFixed(1);
console.log("| File | KB |\n|---|--:|");
for (const { path, size } of files.filter(({ path, size }) => size > 4000 && serviceWorker.includes(`"${path}"`))) {
  console.log(`| ${path.replace(/^release-\w+\//, "")} | ${kb(size)} |`);
}
console.log("\n| Download | KB | Limit | Met |\n|---|--:|--:|---|");
for (const { name, size, limit } of sizes) console.log(`| ${name} | ${kb(size)} | ${limit / 1000} | ${size <= limit ? "yes" : "NO"} |`);

if (process.argv.includes("--accept")) {
  writeFileSync(BASELINE, `${JSON.stringify(Object.fromEntries(sizes.map(({ name, size }) => [name, size])), null, 2)}\n`);
}
if (process.argv.includes("--check")) {
  /** @type {Record<string, number>} */
  const baseline = JSON.parse(readFileSync(BASELINE, "utf8"));
  for (const { name, size, limit } of sizes) {
    if (size <= Math.min(limit, baseline[name] * TOLERANCE)) continue;
    console.error(`${name} is ${kb(size)} KB; its baseline is ${kb(baseline[name])} and its limit ${kb(limit)}.`);
    console.error("If growth within the limit is meant, run: node scripts/sizes.js --accept");
    process.exitCode = 1;
  }
}
