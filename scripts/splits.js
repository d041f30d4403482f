// Links the parts that wasm-split has cut the page into.
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The loader that wasm-split writes. */
export const LOADER = "__wasm_split.js";

/** @type {(name: string) => string[]} */
const worker = (name) => ["js/worker.js", `${name}.js`, `${name}_bg.wasm`];
/** The files that a board waits for once its code runs, named after the words of its address. */
const DEALERS = {
  minesweeper_daily: worker("minesweeper-dealer"),
  sudoku: worker("sudoku-dealer"),
  crowns: worker("crowns-worker"),
  wordle_en: ["words/en.json"],
  wordle_es: ["words/es.json"],
};
/** The splits of the games' boards. */
export const BOARDS = [...new Set(Object.keys(DEALERS).map((name) => name.split("_")[0]))];

/**
 * Reads which files each split needs, its shared chunks included, from the loader's two kinds of
 * definition. A split whose code all went elsewhere has no file of its own.
 * @param {string} loader
 * @returns {Record<string, string[]>}
 */
export function readSplits(loader) {
  /** @type {Record<string, string[]>} */
  const needs = {};
  for (const [, name, code] of loader.matchAll(/const (__chunk_\d+|__wasm_split_load_\w+) = ([^]*?\]\)+;)\n/g)) {
    const chunks = code.match(/__chunk_\d+/g) ?? [];
    needs[name] = [...chunks.flatMap((chunk) => needs[chunk]), ...(code.match(/\w+\.wasm/) ?? [])];
  }
  const splits = Object.entries(needs).filter(([name]) => !name.startsWith("__chunk_"));
  return Object.fromEntries(splits.map(([name, files]) => [name.replace("__wasm_split_load_", ""), [...new Set(files)]]));
}

/**
 * Tells the page which files to preload.
 * @param {string} site
 * @returns {void}
 */
export function linkSplits(site) {
  /** @type {Record<string, string[]>} */
  let splits = {};
  if (existsSync(join(site, LOADER))) {
    splits = readSplits(readFileSync(join(site, LOADER), "utf8"));
    const unread = readdirSync(site).some((name) => /(?<!_bg)\.wasm$/.test(name) && !Object.values(splits).flat().includes(name));
    if (unread) throw new Error(`${LOADER} has a form that this script cannot read.`);
  }
  const page = join(site, "index.html");
  const html = readFileSync(page, "utf8").replace('"%SPLITS%"', `'${JSON.stringify(splits)}'`);
  writeFileSync(page, html.replace('"%DEALERS%"', `'${JSON.stringify(DEALERS)}'`));
}

/**
 * The files that each split of a finished site needs, by their names in its release's folder.
 * @param {string} site
 * @returns {Record<string, string[]>}
 */
export function splitsOf(site) {
  return JSON.parse(readFileSync(join(site, "index.html"), "utf8").match(/JSON\.parse\(["'`](\{.*?\})["'`]\)/)?.[1] ?? "{}");
}

/**
 * The files without which some game's board cannot show.
 * @param {string} site
 * @returns {string[]}
 */
export function boardFiles(site) {
  const splits = splitsOf(site);
  return [...new Set([...BOARDS.flatMap((board) => splits[board] ?? []), ...Object.values(DEALERS).flat()])];
}
