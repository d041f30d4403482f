// Links the parts that wasm-split has cut the page into.
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The loader that wasm-split writes. */
const LOADER = "__wasm_split.js";
/** A pack is downloaded whole, so a larger chunk is cheaper by itself. */
const SMALL_BYTES = 2000;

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
const BOARDS = [...new Set(Object.keys(DEALERS).map((name) => name.split("_")[0]))];

/**
 * Reads which files each split needs, its shared chunks included, from the loader's two kinds of
 * definition. A split whose code all went elsewhere has no file of its own.
 * @param {string} loader
 * @returns {Record<string, string[]>}
 */
function readSplits(loader) {
  /** @type {Record<string, string[]>} */
  const needs = {};
  for (const [, name, code] of loader.matchAll(/const (__chunk_\d+|__wasm_split_load_\w+) = ([^]*?\]\)+;)\n/g)) {
    const chunks = code.match(/__chunk_\d+/g) ?? [];
    needs[name] = [...chunks.flatMap((chunk) => needs[chunk]), ...(code.match(/\w+\.wasm/) ?? [])];
  }
  const splits = Object.entries(needs).filter(([name]) => !name.startsWith("__chunk_"));
  return Object.fromEntries(splits.map(([name, files]) => [name.replace("__wasm_split_load_", ""), [...new Set(files)]]));
}

/** A number as WebAssembly writes it, seven bits to a byte. @type {(number: number) => number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);

/**
 * wasm-split makes a chunk for every set of splits that share code, and most are tiny. Those that the same
 * boards need go into one file, as the custom sections of an empty module, which saves hundreds of requests.
 * @param {string} site
 * @param {string} loader
 * @returns {string} The loader, which now takes them from those files.
 */
function packSmallChunks(site, loader) {
  const splits = readSplits(loader);
  /** @type {Record<string, Buffer[]>} */
  const packs = {};
  const packing = loader.replace(/compile\(fetch\(new URL\("\.\/(chunk_(\d+)\.wasm)", import\.meta\.url\)\)\)/g, (call, file, name) => {
    const chunk = readFileSync(join(site, file));
    if (chunk.length > SMALL_BYTES) return call;
    const pack = `pack_${BOARDS.map((board) => Number(splits[board].includes(file))).join("")}.wasm`;
    const section = Buffer.concat([Buffer.from([name.length]), Buffer.from(name), chunk]);
    (packs[pack] ??= [Buffer.from("\0asm\x01\0\0\0", "latin1")]).push(Buffer.from([0, ...leb128(section.length)]), section);
    rmSync(join(site, file));
    return `unpack("./${pack}", import.meta.url, "${name}")`;
  });
  for (const [pack, parts] of Object.entries(packs)) writeFileSync(join(site, pack), Buffer.concat(parts));
  return packing;
}

/**
 * Tells the page which files to preload, and has the loader accept them under any content type.
 * @param {string} site
 * @returns {void}
 */
export function linkSplits(site) {
  /** @type {Record<string, string[]>} */
  let splits = {};
  if (existsSync(join(site, LOADER))) {
    const tolerant = readFileSync(join(site, LOADER), "utf8")
      .replace(/(?<=const src = )fetch\(.*\)(?=;)/g, "compile($&)")
      .replaceAll("WebAssembly.instantiateStreaming(src,", "WebAssembly.instantiate(await src,");
    const loader = packSmallChunks(site, tolerant);
    splits = readSplits(loader);
    const unread = readdirSync(site).some((name) => /(?<!_bg)\.wasm$/.test(name) && !Object.values(splits).flat().includes(name));
    if (unread || loader.includes("instantiateStreaming")) throw new Error(`${LOADER} has a form that this script cannot read.`);
    writeFileSync(join(site, LOADER), `import { compile, unpack } from "./js/wasm.js";\n${loader}`);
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
