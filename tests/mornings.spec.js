// My dailies, the day's summary, rest days, the reminder and the daily Minesweeper's board.
import { readFileSync } from "node:fs";
import { PHONE, button, downloadOf, expect, expectStatus, figure, levels, open, reload, test, withSettings } from "./support/app.js";
import { backupFile, dateOf, restore, yearsOfPlay } from "./support/data.js";
import * as mines from "./support/minesweeper.js";
import { recordAt } from "./support/stored.js";
import * as wordle from "./support/wordle.js";

const circles = (page) => page.locator(".dailies a");
const streak = (page) => page.getByRole("img", { name: /^Streak/ });

test("home has the word in the player's language, and sums up the dailies that they have chosen", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-05T12:00Z");
  await withSettings(page, { language: "es" });
  await open(page, "#/");
  await expect(circles(page)).toHaveText([/Buscaminas/, /Sudoku/, /Coronas/, /^ES/]);
  await open(page, "#/settings");
  await button(page, "English").click();
  await open(page, "#/");
  await button(page, "My dailies").click();
  for (const name of ["Sudoku", "Crowns"]) await page.getByRole("switch", { name, exact: true }).click();
  await reload(page);
  await expect(circles(page)).toHaveText(["MinesweeperSimple", "ENFive LettersEnglish"]);
  await circles(page).first().click();
  await mines.win(page);
  await page.getByRole("link", { name: "Next: Five Letters" }).click();
  await expectStatus(page, "ready");
  await wordle.win(page);
  await open(page, "#/");
  await expect(page.locator(".today")).toContainText(/All done for 5 Jan.*1\/6Tomorrow: Minesweeper \(Patterns\)Share your day/);
  await page.clock.setFixedTime("2027-01-06T00:01Z");
  await expect(page.locator(".today h2")).toHaveText("Today, 6 Jan");
});

test("once the daily word is done, Play deals a practice word each time", async ({ page }) => {
  await open(page, "#/wordle/en");
  await wordle.win(page);
  for (let round = 0; round < 2; round += 1) {
    await page.getByRole("link", { name: "Home" }).click();
    await page.getByRole("link", { name: "Play: Five Letters" }).click();
    await expect(page.locator(".subtitle")).toHaveText("Free play");
    await expectStatus(page, "ready");
    await wordle.win(page);
    await expectStatus(page, "won");
  }
  await reload(page);
  await expectStatus(page, "won");
});

test("a week earns a rest day, which home says when it is used", async ({ page }) => {
  const at = (day) => page.clock.setFixedTime(`${dateOf(day)}T12:00Z`);
  await at(6);
  await restore(page, backupFile(yearsOfPlay(7, 0)));
  await open(page, "#/");
  await expect(page.getByText("A whole week!")).toBeVisible();
  await at(8);
  await expect(page.getByText("A rest day kept your streak. You have none left.")).toBeVisible();
  await expect(streak(page)).toHaveText("7");
  await open(page, "#/wordle/en");
  await wordle.win(page);
  await open(page, "#/");
  await expect(streak(page)).toHaveText("8");
  await at(10);
  await expect(streak(page)).toHaveText("0");
  await expect(page.locator(".streak-news")).toHaveCount(0);
});

test("the reminder repeats every day at the chosen time", async ({ page, site }) => {
  await page.clock.setFixedTime("2026-06-01T12:00Z");
  await open(page, "#/");
  await button(page, "My dailies").click();
  await page.getByLabel("Every day at").fill("07:45");
  const { name, text } = await downloadOf(page, () => button(page, "Download a calendar reminder").click());
  expect(name).toBe("deduce.ics");
  expect(text.split("\r\n")).toEqual(expect.arrayContaining(["DTSTART:20260601T074500", "RRULE:FREQ=DAILY", `URL:${site.url}`, "BEGIN:VALARM"]));
});

test.describe("the daily Minesweeper from 4 January 2027", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("is the native engine's board, has cells for a thumb, and keeps records of its own", async ({ page }) => {
    await page.clock.setFixedTime("2027-01-10T12:00Z");
    const week = readFileSync("crates/minesweeper/tests/engine/graded-dailies.txt", "utf8").split("\n").slice(0, 7);
    for (const [date, board] of week.map((line) => line.split(" "))) {
      await open(page, `#/minesweeper/daily/${date}`);
      expect((await recordAt(page, "minesweeper", date)).puzzle).toBe(`${board} no-guess opened`);
    }
    await expect(page.locator(".subtitle")).toHaveText("10 Jan · Evil");
    await button(page.locator(".first-lesson"), /./).tap();
    expect(await mines.seen(page)).toMatchObject({ cols: 10, rows: 16 });
    await expect.poll(async () => (await mines.cursor(page).boundingBox()).width).toBeGreaterThanOrEqual(29);
    await mines.win(page);
    await button(page, "Statistics").tap();
    await expect(levels(page)).toHaveText([/^10×16 · Evil/]);
    await expect(figure(page, "Played")).toHaveText("1");
  });
});

for (const language of ["en", "es"]) {
  test.describe(() => {
    test.use({ ...PHONE, viewport: { width: 375, height: 667 } });
    test(`a phone shows all of home at a glance, in ${language}`, async ({ page }) => {
      await page.clock.setFixedTime("2027-01-08T12:00Z");
      await withSettings(page, { language });
      await open(page, "#/wordle").then(() => wordle.win(page));
      await open(page, "#/");
      await expect(page.locator(".also a")).toHaveCount(1);
      for (const part of [".today", ".games", ".training-line", ".more-ways"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    });
  });
}
