import { readFileSync } from "node:fs";
import * as sudoku from "../support/sudoku.js";

const IDS = readFileSync("crates/sudoku/tests/solo-ids.txt", "utf8").split("\n");
const idOf = (parameters) => IDS.find((id) => id.startsWith(`${parameters}:`));

export default {
  "Sudoku's kinds": async (page, { text, press, screen, sheet, visit, choose }) => {
    for (const parameters of ["2x2", "3x3x", "9j", "3x3k"]) {
      await sudoku.openPuzzle(page, idOf(parameters));
      await sudoku.press(page, 1, 1, "f").then(() => screen("[data-note]"));
    }
    await choose("help").then(() => sheet(".kind-help"));
    await press("hint").then(() => screen(".hint"));
    await page.locator(".subtitle").click();
    await page.locator(".kinds").getByRole("button", { name: text["sudoku.kind.killer"] }).click();
    await sheet(".kinds");
    await visit("#/sudoku/daily?variant=6x6", "[data-kind='6x6']");
    await visit("#/sudoku/daily?variant=killer", ".sums");
    await visit("#/sudoku/learn/rule-of-45-cells", "[data-hint]");
  },
};
