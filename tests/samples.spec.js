// What a release has stored opens whole in the built app.
import { readFileSync } from "node:fs";
import { expect, expectStatus, figure, open, test } from "./support/app.js";
import { archived, openFile, restore } from "./support/data.js";
import { addressOf, everything, moves } from "./support/games.js";

test("every value of version 1 opens, and none is set aside", async ({ page }) => {
  const { values } = JSON.parse(readFileSync("tests/samples/v1/backup.json", "utf8"));
  await page.clock.setFixedTime("2026-03-30T18:00Z");
  await open(page, "#/");
  await page.evaluate((values) => values.forEach(([key, text]) => localStorage.setItem(`deduce:${key}`, text)), values);
  const before = await moves(page);
  await open(page, "#/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("img", { name: "Streak: 2 days" })).toBeVisible();
  for (const [key, text] of values.filter(([key]) => key.startsWith("save:"))) {
    await open(page, addressOf(key));
    await expectStatus(page, JSON.parse(text).status);
  }
  await open(page, "#/stats");
  await expect(figure(page, "High score in points, on any board")).toHaveText("39");
  // Finished games move to the archive.
  const after = { ...(await everything(page)), ...(await archived(page)) };
  for (const [key, moves] of Object.entries(before)) expect(JSON.parse(after[key]).moves, key).toBe(moves);
  expect(Object.keys(after).filter((key) => !key.startsWith("side:")).sort()).toEqual(values.map(([key]) => key).sort());
});

for (const name of ["backup.json", "code.txt"]) {
  test(`the dated values, annexes and maps of ${name} restore whole`, async ({ page }) => {
    const { values } = JSON.parse(readFileSync("tests/samples/v1-merging/backup.json", "utf8"));
    await restore(page, readFileSync(`tests/samples/v1-merging/${name}`));
    const kept = values.filter(([key]) => !key.startsWith("side:")).map(([key, text]) => [key.replace("past:", "save:"), text]);
    expect({ ...(await everything(page)), ...(await archived(page)) }).toEqual(Object.fromEntries(kept));
  });
}

test("a game file brings its annex", async ({ page }) => {
  const file = readFileSync("tests/samples/v1-merging/game.json", "utf8");
  await openFile(page, file);
  await expectStatus(page, "playing");
  expect(await everything(page)).toMatchObject(Object.fromEntries(JSON.parse(file).beside));
});

test("a Sudoku's corner marks, colours and links open, with their history", async ({ page }) => {
  await openFile(page, readFileSync("tests/samples/v1-markup/game.json", "utf8"));
  const [first, third] = [0, 2].map((index) => page.getByRole("gridcell").nth(index));
  await expect(first).toHaveAccessibleName(/note 2, corner mark 5, blue, Strong link from its 2 to the 2 in row 1, column 3$/);
  await expect(third).toHaveAccessibleName(/note 2, corner mark 5, 4 in green, Strong link/);
  for (let step = 0; step < 7; step += 1) await page.keyboard.press("u");
  for (const cell of [first, third]) await expect(cell).toHaveAccessibleName(/empty$/);
});
