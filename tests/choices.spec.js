// A kind of game is remembered only once a game of it begins.
import { button, expect, open, test } from "./support/app.js";
import * as crowns from "./support/crowns.js";
import * as minesweeper from "./support/minesweeper.js";
import * as sudoku from "./support/sudoku.js";

const settingsOf = (page) => page.evaluate(() => localStorage["deduce2:map:settings"]?.match(/"(minesweeper-board|sudoku-level|crowns-kind)":[^\]]*/g) ?? []);

for (const [name, game, choice] of [["minesweeper", minesweeper, /^Difficult/], ["sudoku", sudoku, /^Expert/], ["crowns", crowns, /· Hard/]]) {
  test(`a choice in ${name} whose question is cancelled is not remembered`, async ({ page }) => {
    await open(page, `#/${name}`);
    await game.advance(page);
    const before = await settingsOf(page);
    await page.locator(".subtitle").click();
    await button(page, choice).click();
    await button(page, "Cancel").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await settingsOf(page)).toEqual(before);
  });
}
