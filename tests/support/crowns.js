import { expect, expectStatus, open } from "./app.js";
import { lastTry } from "./stored.js";

/** Its crowns are in these columns, row by row. */
export const ROWS = "EEEECCA/BBEECCA/GDEECCF/GDDEEFF/GGEEEFF/GGGGFFF/GGGGFFF";
export const COLUMNS = [7, 1, 5, 2, 4, 6, 3];

export const openPuzzle = (page, rows = ROWS) => open(page, `#/crowns?puzzle=${rows}`);

export const cells = (page) => page.getByRole("gridcell");
/** Rows and columns count from 1. */
export const cell = (page, row, column) => page.locator(`[data-board] > :nth-child(${row}) > :nth-child(${column})`);
export const marked = (page, value) => page.locator(`[role=gridcell][data-value=${value}]`);
export const hint = (page) => page.locator("[data-hint]");

/** The middle of a cell, on the screen. */
export async function middle(page, row, column) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The board's rows of letters, as a screen reader hears them. */
export const rowsOf = (page) =>
  page.locator("[data-board] > *").evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel.match(/(\w):/)[1]).join("")).join("/"));

/** The record of the game on screen. */
export async function saveOf(page) {
  await expect(cells(page).first()).toBeAttached();
  const rows = await rowsOf(page);
  return lastTry(page, ({ game, puzzle }) => game === "crowns" && puzzle.toUpperCase() === rows);
}

/** The solution's cells, each as its row and column. */
export const solutionOf = async (page) => (await saveOf(page)).puzzle.split("/").map((row, index) => [index + 1, row.search(/[a-z]/) + 1]);

/** Presses a key on a cell. */
export async function press(page, row, column, key) {
  await cell(page, row, column).focus();
  await page.keyboard.press(key);
}

/** Crowns the first cell of the solution. */
export async function advance(page) {
  await press(page, ...(await solutionOf(page))[0], "Enter");
  await expectStatus(page, "playing");
}

export async function win(page) {
  for (const at of await solutionOf(page)) {
    if ((await cell(page, ...at).getAttribute("data-value")) !== "crown") await press(page, ...at, "Enter");
  }
  await expectStatus(page, "won");
}
