// Links and import.
import { button, expect, fromMenu, open, pickFile, test } from "../support/app.js";
import { ROWS, cells, openPuzzle, rowsOf } from "../support/crowns.js";

const REFUSED = [
  ["AABB/AABB/CCDD", "not square"],
  ["AABB/AABB/CCCC/CCCC", "number of regions is wrong"],
  ["ABCC/CCCC/DDDD/DDDD", "no solution"],
  ["AABB/AABB/CCDD/CCDD", "several solutions"],
];

/** Seventeen crowns are regions of one cell, and cut the last region into pieces. */
const LARGEST = Array.from({ length: 18 }, (_, row) => {
  const column = (row * 2 + 1 + Math.floor(row / 9) * 17) % 18;
  return "R".repeat(column) + String.fromCharCode(65 + row) + "R".repeat(17 - column);
}).join("/");

test("a link opens in any case and with any separator, up to 18×18", async ({ page }) => {
  for (const rows of [ROWS.toLowerCase(), encodeURIComponent(ROWS), ROWS.replaceAll("/", ""), ROWS.replaceAll("/", "%0D%0A")]) {
    await openPuzzle(page, rows);
    expect(await rowsOf(page)).toBe(ROWS);
  }
  await openPuzzle(page, LARGEST);
  expect(await rowsOf(page)).toBe(LARGEST);
});

test("each piece of a region shows its letter", async ({ page }) => {
  await openPuzzle(page, "CBBBC/EABCC/EEDCC/EEDDD/EEEDD");
  await expect(page.locator("[data-labelled][data-letter=C]")).toHaveCount(2);
});

test("a bad link and a bad import are refused with the cause, and the text stays", async ({ page }) => {
  for (const [rows, cause] of REFUSED) {
    await page.goto(`#/crowns?puzzle=${rows}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await open(page, "#/crowns");
  await fromMenu(page, "Import a puzzle");
  for (const [rows, cause] of REFUSED) {
    await page.getByRole("textbox").fill(rows);
    await button(page, "Import").click();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("textbox")).toHaveValue(rows);
  }
});

test("a file opens as a game of its own, and Back returns to the one before", async ({ page }) => {
  await open(page, "#/crowns");
  const before = await rowsOf(page);
  await fromMenu(page, "Import a puzzle");
  await pickFile(page, () => button(page, "Open a file").click(), Buffer.from(`\ufeff${ROWS.replaceAll("/", "\r\n")}`, "utf16le"), "board.txt");
  await expect(cells(page)).toHaveCount(49);
  expect(page.url()).toContain(`#/crowns?puzzle=${ROWS}`);
  await page.goBack();
  await expect.poll(() => rowsOf(page)).toBe(before);
});
