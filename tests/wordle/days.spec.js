import { button, expect, expectStatus, figure, fromMenu, open, reload, setHidden, showDetails, test } from "../support/app.js";
import { DAY, answerOn, at, guess, switchTo } from "../support/wordle.js";

test.beforeEach(({ page }) => at(page, `${DAY}T12:00Z`));

test.use({ timezoneId: "Europe/Madrid" });
const wordOfToday = async (page, language, date) => {
  await guess(page, answerOn(language, date));
  await expectStatus(page, "won");
};

test("half an hour after midnight, the night after the clocks changed, is the new day", async ({ page }) => {
  await at(page, "2026-03-30T00:30+02:00");
  await open(page, "#/wordle/es");
  await wordOfToday(page, "es", "2026-03-30");
  await expect(page.getByRole("timer")).toHaveText("Next word in 23 h 30 min");
});

test("the countdown allows for a day of 23 hours", async ({ page }) => {
  await at(page, "2026-03-29T00:30+01:00");
  await open(page, "#/wordle/es");
  await wordOfToday(page, "es", "2026-03-29");
  await expect(page.getByRole("timer")).toHaveText("Next word in 22 h 30 min");
});

test("an untouched game gives way to the new word, and a finished one stays and offers it", async ({ page }) => {
  await open(page, "#/wordle/en");
  await at(page, "2026-03-31T00:00:01+02:00");
  await expect(page.locator(".subtitle")).toContainText("31 Mar");
  await wordOfToday(page, "en", "2026-03-31");
  await setHidden(page, true);
  await at(page, "2026-04-02T09:00+02:00");
  await setHidden(page, false);
  await expect(page).toHaveURL(/en\/2026-03-31$/);
  await expectStatus(page, "won");
  await page.getByRole("link", { name: "Play today’s puzzle" }).click();
  await expectStatus(page, "ready");
  await wordOfToday(page, "en", "2026-04-02");
});

test("a game begun at 23:59 keeps its word, counts for that day, and offers the new one", async ({ page }) => {
  await at(page, "2026-03-30T23:59+02:00");
  await open(page, "#/wordle/en");
  await guess(page, "crane");
  await at(page, "2026-03-31T00:01+02:00");
  await expect(page).toHaveURL(/en\/2026-03-30$/);
  await reload(page);
  await wordOfToday(page, "en", "2026-03-30");
  await showDetails(page);
  await expect(figure(page, "Streak")).toHaveText("1");
  await page.getByRole("link", { name: "Play today’s puzzle" }).click();
  await expectStatus(page, "ready");
  await wordOfToday(page, "en", "2026-03-31");
  await expect(figure(page, "Streak")).toHaveText("2");
});

test("a begun game still opens after travel back across midnight", async ({ page }) => {
  await at(page, "2026-03-31T00:30+02:00");
  await open(page, "#/wordle/en");
  await guess(page, "crane");
  await at(page, "2026-03-30T22:00+02:00");
  await expect(page).toHaveURL(/en\/2026-03-31$/);
  await reload(page);
  await wordOfToday(page, "en", "2026-03-31");
});

test("Monday, Tuesday and Thursday make streaks of 1, 2 and 1, in that language only", async ({ page }) => {
  for (const [date, streak] of [["2026-03-30", "1"], ["2026-03-31", "2"], ["2026-04-02", "1"]]) {
    await at(page, `${date}T12:00Z`);
    await page.goto("about:blank");
    await open(page, "#/wordle/en");
    await wordOfToday(page, "en", date);
    if (date === "2026-03-30") await showDetails(page);
    await expect(figure(page, "Streak")).toHaveText(streak);
  }
  await fromMenu(page, "Earlier days");
  await expect(page.getByRole("link", { name: "3 April" })).toHaveCount(0);
  await page.getByRole("link", { name: "1 April" }).click();
  await expectStatus(page, "ready");
  await wordOfToday(page, "en", "2026-04-01");
  await expect(figure(page, "Streak")).toHaveText("1");
  await expect(figure(page, "Longest")).toHaveText("2");
  await switchTo(page, "Spanish");
  await expectStatus(page, "ready");
  await button(page, "Statistics").click();
  await expect(page.getByRole("dialog").locator(".figures dd")).toHaveText(["0", "0", "0%", "0", "0"]);
});

test("a streak stands past midnight while its word is under way, and Spanish is then today's", async ({ page }) => {
  await at(page, "2026-03-29T12:00Z");
  await open(page, "#/wordle/en");
  await wordOfToday(page, "en", "2026-03-29");
  await at(page, "2026-03-30T23:59+02:00");
  await open(page, "#/wordle/en");
  await guess(page, "crane");
  await at(page, "2026-03-31T00:01+02:00");
  await expect(page).toHaveURL(/en\/2026-03-30$/);
  await button(page, "Statistics").click();
  await expect(figure(page, "Streak")).toHaveText("1");
  await button(page, "Close").click();
  await wordOfToday(page, "en", "2026-03-30");
  await switchTo(page, "Spanish");
  await expect(page.locator(".titles > button")).toHaveText(["Spanish", "31 Mar"]);
});
