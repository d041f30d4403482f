import { button, expect, open, pressQuickly } from "./app.js";
import { lastTry } from "./stored.js";

// Finding cells by their role takes longer than most moves.
export const cells = (page) => page.locator("[role=gridcell]");
/** Rows and columns count from 1. */
export const cell = (page, row, column) => page.locator(`[role=grid] > :nth-child(${row}) > :nth-child(${column})`);

/** The board in reading order, with 0 for an empty cell. */
export const values = (page) => cells(page).evaluateAll((all) => all.map((cell) => cell.dataset.value || "0").join(""));

/** The key of a digit, in either language. */
export const padKey = (page, digit) => page.getByRole("button", { name: new RegExp(`^${digit}(,|$)`) });

/** The record of the game on screen, which is the one with its clues. */
export async function saveOf(page) {
  await expect(page.locator("[role=gridcell].given").first()).toBeAttached();
  const clues = await page.locator("[role=gridcell]").evaluateAll((all) => all.map((cell) => (cell.matches(".given") ? cell.dataset.value : "0")).join(""));
  return lastTry(page, ({ game, puzzle }) => game.startsWith("sudoku") && puzzle.slice(0, 81).replace(/[a-i]/g, "0") === clues);
}

export async function solutionOf(page) {
  const { puzzle } = await saveOf(page);
  return puzzle.slice(0, 81).replace(/[a-i]/g, (letter) => letter.charCodeAt(0) - 96);
}

/** The cells that do not hold their answer, each as its index and that answer. */
export async function unsolved(page) {
  const [solution, board] = [await solutionOf(page), await values(page)];
  return [...solution].map((digit, index) => [index, digit]).filter(([index, digit]) => board[index] !== digit);
}

/** Writes each digit in the cell of that index. */
export async function fill(page, entries) {
  await expect(cells(page).first()).toBeVisible();
  await pressQuickly(page, entries.map(([index, digit]) => [String(digit), index]));
}

/** Fills three cells rightly, by the keys on screen. */
export async function advance(page) {
  for (const [index, digit] of (await unsolved(page)).slice(0, -1).slice(0, 3)) {
    await cells(page).nth(index).click();
    await padKey(page, digit).click();
  }
  await expect(page.locator("main")).toHaveAttribute("data-status", "playing");
}

export async function win(page) {
  await fill(page, await unsolved(page));
  await expect(page.locator("main")).toHaveAttribute("data-status", "won");
}

/** An Expert puzzle of our own, rated 4.2, whose first cell could take a 2 but is a 1. */
export const P = "060038009000100006000000700907801060010050070030409108001000000700003000400590020";

export const openPuzzle = (page, puzzle = P) => open(page, `#/sudoku?puzzle=${puzzle}`);

/** Presses a key on a cell. */
export async function press(page, row, column, key) {
  await cell(page, row, column).focus();
  await page.keyboard.press(key);
}

/** The explanation on screen. */
export const hint = (page) => page.locator("[data-hint]");
export const hintButton = (page) => button(page, /^(Hint|Pista)$/);

/** Every empty cell that is the last of a row, a column or a box, with its digit. */
export function lastCells(board) {
  const units = (at) => [`row ${Math.floor(at / 9)}`, `column ${at % 9}`, `box ${Math.floor(at / 27)} ${Math.floor((at % 9) / 3)}`];
  const missing = (unit) => [..."123456789"].filter((digit) => ![...board].some((other, at) => other === digit && units(at).includes(unit)));
  return [...board].flatMap((digit, at) => (digit === "0" ? units(at).map(missing).filter((left) => left.length === 1).map(([left]) => [at, left]) : []));
}

/** Every empty cell that is a digit's only place in its box, row or column, with that digit. */
export function hiddenSingles(board) {
  const units = (at) => [`row ${Math.floor(at / 9)}`, `column ${at % 9}`, `box ${Math.floor(at / 27)} ${Math.floor((at % 9) / 3)}`];
  const all = [...board].map((digit, at) => ({ digit, at, units: units(at) }));
  return [..."123456789"].flatMap((digit) => {
    const taken = all.flatMap((cell) => (cell.digit === digit ? cell.units : []));
    const places = all.filter((cell) => cell.digit === "0" && !cell.units.some((unit) => taken.includes(unit)));
    const isAlone = (cell) => cell.units.some((unit) => places.filter((other) => other.units.includes(unit)).length === 1);
    return places.filter(isAlone).map(({ at }) => [at, digit]);
  });
}
