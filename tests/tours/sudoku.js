import { expect, open, withSettings } from "../support/app.js";
import * as sudoku from "../support/sudoku.js";

export default {
  Sudoku: async (page, { text, press, screen, sheet, choose, gameSheets, result, review }) => {
    await sudoku.openPuzzle(page).then(() => screen());
    await choose("sudoku.steps.title").then(() => sheet(".steps"));
    await sudoku.press(page, 1, 1, "f");
    await page.keyboard.press("3");
    await screen(".conflict");
    await press("hint").then(() => screen(".hint"));
    await page.keyboard.type("uh");
    await screen(".hint");
    await page.keyboard.type("h");
    await screen(".nine .answer");
    await gameSheets();
    await page.locator(".subtitle").click();
    await press("sudoku.needing.title").then(() => sheet("h3"));
    await choose("sudoku.import.title");
    await page.getByRole("textbox").fill(`${sudoku.P}\n${sudoku.P}`);
    await press("import.read").then(() => sheet(".preview"));
    await sudoku.win(page).then(() => result());
    await review();
    await open(page, "#/sudoku").then(() => sudoku.advance(page));
    await page.locator(".subtitle").click();
    await page.getByRole("button", { name: text["sudoku.about.easy"] }).click().then(() => sheet(".actions"));
  },

  "Sudoku's tools": async (page, { press, screen, sheet, visit, choose }) => {
    await withSettings(page, { "sudoku-tools": "on", "sudoku-auto-notes": "on" });
    await visit("#/sudoku/daily", ".modes");
    await press("sudoku.mode.colours").then(() => screen(".modes"));
    await choose("help").then(() => sheet());
    await press("sudoku.mode.colours");
    await sudoku.fill(page, (await sudoku.unsolved(page)).slice(3));
    await screen(".finish button");
    await press("sudoku.finish").then(() => sheet());
    await visit("#/sudoku/type");
    await page.keyboard.type("66");
    await screen(".conflict");
  },

  "Sudoku's lessons": async (page, { press, screen, visit, classroom }) => {
    await classroom("sudoku", "xy-chain", { right: () => sudoku.press(page, 1, 3, "3"), wrong: () => sudoku.press(page, 3, 2, "4") });
    await open(page, "#/sudoku/learn/last-cell/drill");
    for (let right = 0; right < 5; right += 1) {
      if (right > 0) await press("hint.next");
      await expect(page.locator("[data-drill=asking]")).toBeVisible();
      await sudoku.fill(page, sudoku.lastCells(await sudoku.values(page)).slice(-1));
    }
    await screen("[data-hint] a.accent");
    await visit("#/sudoku/learn", "[data-learnt]");
  },
};
