// What a release has stored opens whole in the built app.
import { readFileSync } from "node:fs";
import { expect, expectStatus, figure, open, test } from "./support/app.js";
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
  expect(await moves(page)).toEqual(before);
  expect(Object.keys(await everything(page)).sort()).toEqual(values.map(([key]) => key).sort());
});
