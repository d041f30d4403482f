// The techniques beyond the grades: their hints, the list of every step, and a puzzle for one.
import { expectAccessible } from "../support/access.js";
import { PHONE, button, expect, expectStatus, figure, fromMenu, open, reload, showDetails, test } from "../support/app.js";
import { followHints, puzzlesNeeding } from "../support/sudoku-techniques.js";
import { cell, hint, hintButton, openPuzzle, press, values, win } from "../support/sudoku.js";

test("hints finish a puzzle that needs dynamic chains, and reveal no cell", async ({ page }) => {
  test.slow();
  await openPuzzle(page, puzzlesNeeding("dynamic-forcing-chains")[0]);
  const said = await followHints(page);
  expect(said).toContain("Dynamic forcing chains");
  expect(said).not.toContain("Beyond the lessons");
});

test("a puzzle for a technique starts from its clues, and its hints use that technique", async ({ page }) => {
  await open(page, "#/sudoku");
  const before = await values(page);
  await fromMenu(page, "New game");
  await button(page, "A puzzle for a skill").click();
  await expectAccessible(page);
  await button(page, "W-Wing").click();
  await expect.poll(() => values(page)).not.toBe(before);
  await expectStatus(page, "ready");
  expect(await followHints(page)).toContain("W-Wing");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("any step of the list is explained, outlasts a reload and can be made, and the list counts as one hint", async ({ page }) => {
    await openPuzzle(page, puzzlesNeeding("als-xz")[0]);
    await fromMenu(page, "Every step from here");
    const pointing = page.locator("[data-technique=pointing]");
    await pointing.locator("summary").tap();
    await expectAccessible(page);
    const step = pointing.getByRole("button").last();
    const [, digit, row, column] = (await step.textContent()).match(/(\d) in R(\d)C(\d)/);
    await step.tap();
    await expect(hint(page)).toContainText("Pointing");
    const first = await hint(page).textContent();
    await hintButton(page).tap();
    await expect(hint(page)).not.toHaveText(first);
    const second = await hint(page).textContent();
    await reload(page);
    await expect(hint(page)).toHaveText(second);
    while (await hint(page).count()) await hintButton(page).tap();
    await expect(cell(page, Number(row), Number(column))).toHaveAccessibleName(new RegExp(`notes? [^${digit}]+$`));
    await win(page);
    await showDetails(page);
    await expect(figure(page, "Hints")).toHaveText("1");
  });

  test("no step is listed while a mistake stands", async ({ page }) => {
    await openPuzzle(page);
    await press(page, 1, 1, "2");
    await fromMenu(page, "Every step from here");
    await expect(page.getByRole("dialog")).toContainText("There is a mistake on the board");
    await expect(page.locator("[data-technique]")).toHaveCount(0);
  });
});
