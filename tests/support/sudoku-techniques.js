// Sudoku's techniques and their stored positions, read from the engine's source.
import { readFileSync } from "node:fs";

const read = (path) => readFileSync(`crates/sudoku/src/${path}`, "utf8");
const names = (path) => [...read(path).matchAll(/, "([a-z-]+)", \d+;/g)].map(([, name]) => name);

export const TECHNIQUES = [...names("step.rs"), ...names("methods/method.rs")];

/** The clues of each stored puzzle whose hints use a technique. */
export const puzzlesNeeding = (name) =>
  [...read("app/teaching/rare-positions.txt").matchAll(new RegExp(`^${name}! (\\S+)`, "gm"))].map(([, cells]) => cells.replace(/[a-i.]/g, "0"));
