// wasm-split makes a chunk for every set of splits that share code. Those are hundreds, most of them tiny,
// and a browser pays for each module. This merges them into a few dozen, and rewrites their loader.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BOARDS, LOADER, readSplits } from "./splits.js";

/** One more module takes as long as downloading and compiling about so many bytes. */
const MODULE_BYTES = 4000;
/** How much more it matters what a first screen waits for. @type {(split: string) => number} */
const weightOf = (split) => (BOARDS.includes(split) || split === "syncing" ? 20 : 1);

/** @typedef {{ files: string[], bytes: number, splits: Set<string> }} Group */

/**
 * Cuts the names off the end of a module, since wasm-merge fails on two data segments of one name.
 * @param {string} path
 * @returns {number} The bytes that are left.
 */
function stripNames(path) {
  const bytes = readFileSync(path);
  const [names] = WebAssembly.Module.customSections(new WebAssembly.Module(bytes), "name");
  if (!names) return bytes.length;
  // Before them stand the section's id, its size at seven bits to a byte, and its own name.
  const size = names.byteLength + 5;
  const start = bytes.lastIndexOf(Buffer.from(names)) - 5 - Math.ceil(size.toString(2).length / 7) - 1;
  writeFileSync(path, bytes.subarray(0, start));
  return start;
}

/** What the splits would lose if two groups were one, in bytes. @type {(one: Group, other: Group) => number} */
function costOfMerging(one, other) {
  /** @type {(split: string) => number} */
  const loss = (split) => (one.splits.has(split) ? (other.splits.has(split) ? -MODULE_BYTES : other.bytes) : one.bytes);
  return [...new Set([...one.splits, ...other.splits])].reduce((sum, split) => sum + weightOf(split) * loss(split), 0);
}

/** From the largest down, each chunk joins the group where that gains most, if it gains. @type {(chunks: Group[]) => Group[]} */
function grouped(chunks) {
  /** @type {Group[]} */
  const groups = [];
  for (const chunk of [...chunks].sort((a, b) => b.bytes - a.bytes)) {
    const costs = groups.map((group) => costOfMerging(group, chunk));
    const best = groups[costs.indexOf(Math.min(0, ...costs))];
    if (best) Object.assign(best, { files: [...best.files, ...chunk.files], bytes: best.bytes + chunk.bytes, splits: new Set([...best.splits, ...chunk.splits]) });
    else groups.push(chunk);
  }
  return groups;
}

/**
 * Each chunk imports the core's memory, table and stack pointer. Merged with this module under the name
 * that they import from, they import each once.
 * @type {(folder: string, chunk: string) => string}
 */
function goBetween(folder, chunk) {
  const text = execFileSync("wasm-dis", ["--all-features", chunk], { cwd: folder, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
  const imports = [...text.matchAll(/\(import "__wasm_split" ("\w+") (\((\w+ \S+) .*)\)$/gm)];
  return `(module ${imports.map(([, name, kind]) => `(import "core" ${name} ${kind})`).join(" ")} ${imports.map(([, name, , thing]) => `(export ${name} (${thing}))`).join(" ")})`;
}

/** @type {(file: string, needs: string[]) => string} */
const load = (file, needs) =>
  `makeLoad(() => { const src = ${file ? `compile(fetch(new URL("./${file}", import.meta.url)))` : "undefined"}; src?.catch(() => {}); ` +
  `return async (imports) => src && WebAssembly.instantiate(await src, { ...imports, core: imports.__wasm_split }); }, [${needs.join(", ")}])`;

// The flags that name the features of WebAssembly in use follow the folder.
const [folder, ...features] = process.argv.slice(2);
const loader = readFileSync(join(folder, LOADER), "utf8");
const splits = Object.entries(readSplits(loader));
const chunks = [...new Set(splits.flatMap(([, files]) => files))].filter((file) => file.startsWith("chunk_"));
const groups = grouped(
  chunks.map((file) => ({
    files: [file],
    bytes: stripNames(join(folder, file)),
    splits: new Set(splits.filter(([, files]) => files.includes(file)).map(([split]) => split)),
  })),
);
writeFileSync(join(folder, "core.wat"), goBetween(folder, chunks[0]));
const definitions = groups.map(({ files }, index) => {
  const inputs = ["core.wat", "__wasm_split", ...files.flatMap((file) => [file, file])];
  // Halfway through, it would take the imports for several memories. wasm-opt validates the result.
  execFileSync("wasm-merge", [...inputs, ...features, "--no-validation", "--output", `shared_${index}.wasm`], { cwd: folder, encoding: "utf8", stdio: "pipe" });
  return `const __chunk_${index} = ${load(`shared_${index}.wasm`, [])};\n`;
});
for (const file of ["core.wat", ...chunks]) rmSync(join(folder, file));
for (const [split, files] of splits) {
  const needs = groups.flatMap((group, index) => (group.splits.has(split) ? [`__chunk_${index}`] : []));
  const own = files.find((file) => !chunks.includes(file)) ?? "";
  definitions.push(`export const __wasm_split_load_${split} = wrapAsyncCb(${load(own, needs)});\n`);
}
const helpers = loader.slice(0, loader.search(/^(\/\* |const __chunk_|export const )/m));
writeFileSync(join(folder, LOADER), `import { compile } from "./js/wasm.js";\n${helpers}${definitions.join("")}`);
