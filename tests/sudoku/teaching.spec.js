// Hints and the Learn pages.
import { button, expect, expectStatus, fromMenu, loaded, open, test } from "../support/app.js";
import { P, cell, fill, openPuzzle, press, unsolved, values } from "../support/sudoku.js";

const hint = (page) => page.getByRole("region", { name: /^(Hint|Pista)$/ });

/** Arto Inkala's puzzle of 2012, which needs more than static chains. */
const BEYOND = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

/** Takes one hint's three taps, and gives its explanation. */
async function followHint(page) {
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("Hint again shows why");
  expect(await page.locator(".toast").count()).toBe(0);
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("Hint again makes the move");
  const [text, links] = [await hint(page).innerText(), await page.locator(".nine path:is(.solid, .dashed)[d*=M]").count()];
  await page.keyboard.press("h");
  await expect(hint(page)).toHaveCount(0);
  return { text, links };
}

test("hints finish a puzzle in three taps a step, draw their links, and repeat none", async ({ page }) => {
  await openPuzzle(page);
  const steps = [];
  while ((await values(page)).includes("0")) steps.push(await followHint(page));
  await expectStatus(page, "won");
  expect(new Set(steps.map(({ text }) => text)).size).toBe(steps.length);
  expect(steps.find(({ text }) => text.includes("XY-Wing")).links).toBeGreaterThan(0);
});

test("a legal but wrong digit is named first, with the way back to just before it", async ({ page }) => {
  await openPuzzle(page);
  const [, first, ...rest] = await unsolved(page);
  await fill(page, [first]);
  const before = await values(page);
  await fill(page, [[0, 2], ...rest.slice(-10)]);
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("The 2 in row 1, column 1 is wrong.");
  await button(page, "Go back 11 moves").click();
  await expect.poll(() => values(page)).toBe(before);
});

test("striking out the answer is a mistake too", async ({ page }) => {
  await openPuzzle(page);
  await page.keyboard.press("f");
  await press(page, 1, 1, "Shift+Digit1");
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("The answer of row 1, column 1 has been struck out");
  await button(page, "Go back 1 move").click();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/notes 1 /);
});

test("beyond the techniques, a hint says so and reveals a cell", async ({ page }) => {
  await openPuzzle(page, BEYOND);
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("No technique that Deduce knows applies here");
  const left = (await unsolved(page)).length;
  await button(page, "Reveal the cell").click();
  await expect.poll(async () => (await unsolved(page)).length).toBe(left - 1);
});

for (const locale of ["en", "es"]) {
  test.describe(() => {
    test.use({ locale });
    test(`Learn shows every technique on a live example, in ${locale}`, async ({ page }) => {
      await open(page, "#/sudoku/learn");
      const lessons = await page.locator("a.row").evaluateAll((links) => links.map((link) => link.hash));
      expect(lessons).toHaveLength(35);
      for (const lesson of lessons) {
        await open(page, lesson);
        await expect(page.locator(".example > p"), lesson).toHaveText(/^[^{}]*\d[^{}]*\.$/);
        await expect(page.locator(".example > p"), lesson).not.toContainText("undefined");
        await expect(page.locator(".nine :is(.evidence, .special, .answer)").first(), lesson).toBeVisible();
      }
    });
  });
}

test("Learn deals a puzzle whose next step is the technique, and ends no game", async ({ page }) => {
  await openPuzzle(page);
  await press(page, 1, 1, "1");
  await fromMenu(page, "Learn the techniques");
  await page.getByRole("link", { name: /^X-Wing/ }).click();
  await button(page, "Practise").click();
  await expect(page.locator(".subtitle")).toHaveText("Practice · X-Wing");
  await loaded(page);
  expect((await followHint(page)).text).toMatch(/^X-Wing/);
  await openPuzzle(page);
  expect(await values(page)).toBe(`1${P.slice(1)}`);
});
