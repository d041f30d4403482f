// Prints the gzipped sizes of dist/, in KB of 1,000 bytes, and under scripts/bench another commit's beside them.
// --check fails if one has passed its limit or grown past bench/sizes.json; --accept rewrites that.
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { COMPARED } from "./compared.js";
import { listFiles } from "./finish-site.js";
import { splitsOf } from "./splits.js";
import { compress } from "./serve.js";

const BASELINE = "bench/sizes.json";
/** Versions of Rust, wasm-opt and zlib differ by about this much on the same source. */
const TOLERANCE = 1.02;

export const LIMITS = { firstScreen: 20_000, home: 215_000, game: 440_000 };
/** Each name is also the game's split, and the first part of its addresses. */
export const GAMES = readdirSync("src/games").filter((name) => existsSync(join("src/games", name, "style.css")));

/** A file's bytes as they travel. @type {(site: string, path: string) => number} */
export const sizeOf = (site, path) => compress(path, readFileSync(join(site, path))).length;

/** Whether a site has a file for a game: an earlier commit's may lack it. */
/** @type {(site: string, game: string) => boolean} */
export const hasGame = (site, game) => listFiles(site).some((path) => basename(path).includes(game));

/** @type {(site: string) => string[]} */
function keptOffline(site) {
  const serviceWorker = readFileSync(join(site, "sw.js"), "utf8");
  return listFiles(site).filter((path) => path === "sw.js" || serviceWorker.includes(`"${path}"`));
}

/**
 * Which worker or word list a board waits for shows only in a browser: bench/start.bench.js adds those.
 * @param {string} site
 * @returns {{ name: string, size: number, limit?: number }[]}
 */
function downloads(site) {
  const [kept, splits] = [keptOffline(site), splitsOf(site)];
  /** @type {(paths: string[]) => number} */
  const total = (paths) => paths.reduce((sum, path) => sum + sizeOf(site, path), 0);
  // Some earlier commits fetch their text, from locales/.
  const home = total(kept.filter((path) => /^index\.html|^manifest|icon\.svg|deduce-app|boot\.js|fonts\/|locales\/en\//.test(path)));
  const games = GAMES.filter((game) => site !== COMPARED?.folder || hasGame(site, game)).map((game) => ({
    name: `Home and the code of ${game}`,
    size: home + total(kept.filter((path) => splits[game]?.includes(basename(path)))),
    limit: LIMITS.game,
  }));
  return [
    { name: "First screen", size: total(["index.html"]), limit: LIMITS.firstScreen },
    { name: "Home", size: home, limit: LIMITS.home },
    ...games,
    { name: "Kept for offline play", size: total(kept) },
  ];
}

/** @type {(bytes: number | undefined) => string} */
const kb = (bytes) => (bytes === undefined ? "" : (bytes / 1000).toFixed(1));

/** @type {(sizes: ReturnType<typeof downloads>) => void} */
function check(sizes) {
  /** @type {Record<string, number | undefined>} */
  const baseline = JSON.parse(readFileSync(BASELINE, "utf8"));
  for (const { name, size, limit = Infinity } of sizes) {
    const accepted = baseline[name] ?? 0;
    if (size <= accepted * TOLERANCE && (size <= limit || accepted > limit)) continue;
    console.error(`${name} is ${kb(size)} KB; its baseline is ${kb(accepted)}${size > limit ? ` and its limit ${kb(limit)}` : ""}.`);
    console.error("If that is meant, run: node scripts/sizes.js --accept");
    process.exitCode = 1;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const site = process.env.DEDUCE_SITE ?? "dist";
  console.log("| File | KB |\n|---|--:|");
  for (const path of keptOffline(site)) {
    const size = sizeOf(site, path);
    if (size > 4000) console.log(`| ${path.replace(/^release-\w+\//, "")} | ${kb(size)} |`);
  }
  const [sizes, before] = [downloads(site), COMPARED ? downloads(COMPARED.folder) : []];
  /** A cell of the column that only a comparison has. @type {(text: string | undefined) => string} */
  const compared = (text) => (COMPARED ? ` ${text} |` : "");
  console.log(`\n| Download | KB |${compared(COMPARED?.name)} Limit | Met |\n|---|--:|${compared("--:")}--:|---|`);
  for (const { name, size, limit } of sizes) {
    const old = before.find((row) => row.name === name)?.size;
    const verdict = limit === undefined ? " | " : `${limit / 1000} | ${size <= limit ? "yes" : "NO"}`;
    console.log(`| ${name} | ${kb(size)} |${compared(kb(old))} ${verdict} |`);
  }
  if (process.argv.includes("--accept")) {
    writeFileSync(BASELINE, `${JSON.stringify(Object.fromEntries(sizes.map(({ name, size }) => [name, size])), null, 2)}\n`);
  }
  if (process.argv.includes("--check")) check(sizes);
}
