// Plays any release, by keys, the markup of docs/addresses.md and the saves of docs/storage.md alone.
import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * @typedef {object} Game
 * @property {string} address
 * @property {() => string} key Where its save is.
 * @property {(page: Page) => Promise<unknown>} [begin] What it takes for the puzzle to be stored.
 * @property {(puzzle: string) => any[]} plan Steps that each store one move. It takes them all to win.
 * @property {(page: Page, step: any) => Promise<void>} play
 * @property {(page: Page, steps: any[]) => Promise<unknown>} [expectShown]
 */

/** @type {(page: Page, key: string, times: number) => Promise<void>} */
async function repeat(page, key, times) {
  for (let count = 0; count < times; count += 1) await page.keyboard.press(key);
}

/** Its board promises no markup for a flag, but a lost flag would keep it from being won. @type {Game} */
const minesweeper = {
  address: "#/minesweeper",
  key: () => "minesweeper/current",
  begin: (page) => page.keyboard.press("Enter"),
  plan(puzzle) {
    const [, cols, rows, hex] = puzzle.match(/^(\d+)x(\d+):\d+,\d+,u(\w+)/);
    const mines = [...Array(cols * rows).keys()].filter((at) => parseInt(hex[at >> 2], 16) & (8 >> at % 4));
    return mines.map((at) => ({ col: at % cols, row: Math.floor(at / cols), side: Math.max(cols, rows) }));
  },
  async play(page, { col, row, side }) {
    for (const [key, times] of [["Left", side], ["Up", side], ["Right", col], ["Down", row]]) await repeat(page, `Arrow${key}`, times);
    await page.keyboard.press("f");
  },
};

/** @type {Game} */
const sudoku = {
  address: "#/sudoku",
  key: () => "sudoku/current",
  // A clue is stored as its digit, and any other answer as a letter.
  plan: (puzzle) => [...puzzle.slice(0, 81).matchAll(/[a-i]/g)].map(({ 0: letter, index }) => ({ index, digit: `${letter.charCodeAt(0) - 96}` })),
  async play(page, { index, digit }) {
    await page.getByRole("gridcell").nth(index).focus();
    await page.keyboard.press(digit);
  },
  async expectShown(page, steps) {
    for (const { index, digit } of steps) await expect(page.getByRole("gridcell").nth(index)).toHaveAttribute("data-value", digit);
  },
};

/** @type {Game} */
const wordle = {
  address: "#/wordle/en",
  key: () => `wordle-en/${new Date().toISOString().slice(0, 10)}`,
  // A daily is stored once it is touched.
  begin: (page) => page.keyboard.press("a").then(() => page.keyboard.press("Backspace")),
  plan(puzzle) {
    const answer = puzzle.slice(3);
    return [...["clubs", "piano", "radio", "month", "fiery", "waltz"].filter((word) => word !== answer).slice(0, 5), answer];
  },
  play: (page, word) => page.keyboard.type(`${word}\n`),
  expectShown: (page, words) => expect(page.locator("[data-board] [data-mark]")).toHaveCount(5 * words.length),
};

export const GAMES = { minesweeper, sudoku, wordle };

/** @type {(page: Page, status: string | RegExp) => Promise<void>} */
export const expectStatus = (page, status) => expect(page.locator("main")).toHaveAttribute("data-status", status);

/** Opens a game by way of home, without loading the page again. @type {(page: Page, game: Game) => Promise<void>} */
export async function enter(page, game) {
  await page.goto("#/");
  await expect(page.locator("[data-board]")).toHaveCount(0);
  await page.goto(game.address);
  await expectStatus(page, /ready|playing/);
}

/** @type {(page: Page, game: Game) => Promise<{ puzzle: string, moves: string } | null>} */
const saveOf = (page, game) => page.evaluate((key) => JSON.parse(localStorage.getItem(`deduce:save:${key}`)), game.key());

/** @type {(page: Page, game: Game) => Promise<string[]>} */
export const movesOf = async (page, game) => (await saveOf(page, game))?.moves.match(/\S+/g) ?? [];

/** Opens a new game, and gives the steps that win it. @type {(page: Page, game: Game) => Promise<any[]>} */
export async function begin(page, game) {
  await enter(page, game);
  await game.begin?.(page);
  let steps;
  await expect(async () => (steps = game.plan((await saveOf(page, game)).puzzle))).toPass({ timeout: 20_000 });
  return steps;
}

/** Plays steps, each once the last is stored, and expects the earlier moves to stay as they were. */
/** @type {(page: Page, game: Game, steps: any[]) => Promise<void>} */
export async function play(page, game, steps) {
  for (const step of steps) {
    const before = await movesOf(page, game);
    await game.play(page, step);
    await expect.poll(() => movesOf(page, game)).toEqual([...before, expect.any(String)]);
  }
}

/** The stored values whose keys begin so. @type {(page: Page, prefix: string) => Promise<string[]>} */
export const storedUnder = (page, prefix) =>
  page.evaluate((prefix) => Object.keys(localStorage).filter((key) => key.startsWith(`deduce:${prefix}`)).map((key) => localStorage[key]), prefix);

/** @type {(page: Page) => Promise<string[]>} */
export const resultsOf = async (page) => (await storedUnder(page, "results:")).flatMap((log) => JSON.parse(log).results.match(/[^;]+/g) ?? []);
