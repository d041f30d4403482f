import { readFileSync } from "node:fs";
import { button, expect, expectStatus, open, test } from "./support/app.js";
import { GAMES } from "./support/games.js";
import { recordAt } from "./support/stored.js";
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
  test.slow();
  for (const [index, game] of GAMES.entries()) {
    await page.clock.setFixedTime(`2026-06-0${index + 1}T12:00Z`);
    await page.goto("about:blank");
    await win(page, game);
    await expect(streak(page)).toHaveText(`${index + 1}`);
  }
  await page.clock.setFixedTime("2026-06-07T12:00Z");
  await expect(streak(page)).toHaveText("0");
  await win(page, GAMES[2], "#/wordle/en/2026-06-06");
  await expect(streak(page)).toHaveText("0");

  await button(page, "Earlier days").click();
  await expect(button(page, "Five Letters · English")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Minesweeper").click();
  await expect(page.getByRole("link", { name: "1 June, won" })).toBeVisible();
  await button(page, "Previous month").click();
  await page.getByRole("link", { name: "31 May" }).click();
  await expect(page).toHaveURL(/minesweeper\/daily\/2026-05-31$/);
});

test("home shows the player's dailies and any other that they have played, and shares them", async ({ page }) => {
  await page.clock.setFixedTime("2026-06-01T12:00Z");
  await win(page, GAMES[3]);
  await expect(page.getByRole("link", { name: /^Daily/ })).toHaveText(["MinesweeperMedium", /^Sudoku(Easy|Medium|Hard|Expert)$/, /^Crowns(Easy|Medium|Hard|Expert)$/, "ENFive LettersEnglish"]);
  await expect(page.getByRole("link", { name: "Spanish · 1/6" })).toBeVisible();
  await button(page, "Share your day").click();
  await expect(page.locator(".toast")).toHaveText("Copied");
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines.slice(0, 8)).toEqual(["Deduce · 1 Jun 2026", "1 of 5 won", "⬜ Minesweeper", "⬜ Sudoku", "⬜ Crowns", "⬜ Five Letters · English", "✅ Five Letters · Spanish 1/6", "🔥 Streak: 1 day"]);
  await open(page, "#/stats");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([/^Rating in Five Letters · Spanish/, "Dailies", "Minesweeper", "Sudoku", "Crowns", "Five Letters"]);
});

const FIRST_DAYS = Array.from({ length: 60 }, (_, day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10));

/** The lines that the native tests pin, by date. */
const pinned = (file) => new Map(readFileSync(file, "utf8").split("\n").map((line) => line.split(" ")));
const BOARDS = pinned("crates/minesweeper/tests/engine/dailies.txt");
const GRIDS = pinned("crates/sudoku/tests/dailies.txt");
const REGIONS = pinned("crates/crowns/tests/crowns/dailies.txt");

/** Whether the puzzle in a record is that of its date, by variant. */
const CHECKS = {
  minesweeper: (puzzle, date) => expect(puzzle).toBe(`${BOARDS.get(date)} no-guess opened`),
  sudoku: (puzzle, date) => expect(puzzle.slice(0, 81).replace(/[a-i]/g, ".")).toBe(GRIDS.get(date)),
  crowns: (puzzle, date) => expect(puzzle.toUpperCase()).toBe(REGIONS.get(date)),
  "wordle-en": (puzzle, date) => expect(puzzle).toBe(`en:${answerOn("en", date)}`),
  "wordle-es": (puzzle, date) => expect(puzzle).toBe(`es:${answerOn("es", date)}`),
};

for (const { name, daily, variant } of GAMES) {
  test(`the browser deals the same first 60 days of ${name} as the native engine`, async ({ page }) => {
    await page.clock.setFixedTime("2026-06-01T12:00Z");
    for (const date of FIRST_DAYS) {
      await open(page, `${daily}/${date}`);
      CHECKS[variant]((await recordAt(page, variant, date)).puzzle, date);
    }
  });
}
