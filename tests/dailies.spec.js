import { button, expect, expectStatus, open, stored, test } from "./support/app.js";
import { GAMES } from "./support/games.js";
import { answerOn } from "./support/wordle.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const streak = (page) => page.getByRole("img", { name: /^Streak/ });

async function win(page, game, address = game.daily) {
  await open(page, address);
  await game.win(page);
  await expectStatus(page, "won");
  await open(page, "#/");
}

test("any one daily, won on its day, keeps the hub's streak; an earlier day does not", async ({ page }) => {
  for (const [index, game] of GAMES.entries()) {
    await page.clock.setFixedTime(`2026-06-0${index + 1}T12:00Z`);
    await page.goto("about:blank");
    await win(page, game);
    await expect(streak(page)).toHaveText(`${index + 1}`);
  }
  await page.clock.setFixedTime("2026-06-06T12:00Z");
  await expect(streak(page)).toHaveText("0");
  await win(page, GAMES[2], "#/wordle/en/2026-06-05");
  await expect(streak(page)).toHaveText("0");

  await button(page, "Earlier days").click();
  await expect(page.getByRole("link", { name: "1 June, won" })).toBeVisible();
  await button(page, "Previous month").click();
  await page.getByRole("link", { name: "31 May" }).click();
  await expect(page).toHaveURL(/minesweeper\/daily\/2026-05-31$/);
});

test("home shows the day's four, and shares them", async ({ page }) => {
  await page.clock.setFixedTime("2026-06-01T12:00Z");
  await win(page, GAMES[3]);
  await expect(page.getByRole("link", { name: /^Daily/ })).toHaveText(["Mines", "Sudoku", "ENEnglish", "1/6"]);
  await button(page, "Share your day").click();
  await expect(page.locator(".toast")).toHaveText("Copied");
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines.slice(0, 6)).toEqual(["Deduce · 1 Jun 2026", "⬜ Mines", "⬜ Sudoku", "⬜ English", "✅ Spanish 1/6", "🔥 Streak: 1 day"]);
  await open(page, "#/stats");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Dailies", "Minesweeper", "Sudoku", "Five Letters"]);
});

for (const language of ["en", "es"]) {
  test(`the browser deals the first 60 words of the ${language} schedule`, async ({ page }) => {
    await page.clock.setFixedTime("2026-06-01T12:00Z");
    for (let day = 0; day < 60; day += 1) {
      const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
      await page.goto(`#/wordle/${language}/${date}`);
      await page.waitForFunction((key) => key in localStorage, `deduce:save:wordle-${language}/${date}`);
      expect((await stored(page, `save:wordle-${language}/${date}`)).puzzle).toBe(`${language}:${answerOn(language, date)}`);
    }
  });
}
