import { button, expect, figure, open, reload, showDetails, test } from "../support/app.js";
import { backupOf, restore } from "../support/data.js";
import { DAY, answerOn, at, guess } from "../support/wordle.js";

test.beforeEach(({ page }) => at(page, `${DAY}T12:00Z`));

const NUMBERS = { Played: "1,200", "Current streak": "30", "Longest streak": "45", "3 guesses": "600", "4 guesses": "500" };

async function bring(page, numbers, opener = "Bring your streak") {
  await button(page, "Statistics").click();
  await button(page, opener).click();
  for (const [name, number] of Object.entries(numbers)) await page.getByLabel(name, { exact: true }).fill(number);
}

async function expectFigures(page, figures) {
  await button(page, "Statistics").click();
  for (const [name, number] of Object.entries(figures)) await expect(figure(page, name)).toHaveText(number);
  await button(page, "Close").click();
}

test("our statistics go on from the numbers that were brought, which can be changed and removed", async ({ page }) => {
  await open(page, "#/wordle/en");
  await bring(page, NUMBERS);
  await button(page, "Save").click();
  await guess(page, answerOn("en", DAY));
  await showDetails(page);
  await expect(figure(page, "Streak")).toHaveText("31");
  await bring(page, { "Current streak": "45" }, "Change the numbers you brought");
  await button(page, "Save").click();
  await reload(page);
  await expectFigures(page, { Played: "1201", Wins: "1101", Streak: "46", Longest: "46" });
  await button(page, "Statistics").click();
  await page.getByRole("dialog").getByRole("button", { name: "Spanish" }).click();
  await expect(figure(page, "Played")).toHaveText("0");
  await button(page, "Bring your streak").click();
  await expect(page.getByRole("dialog", { name: /Spanish/ }).getByLabel("Played")).toHaveValue("");
  await button(page, "Close").click();
  await bring(page, {}, "Change the numbers you brought");
  await button(page, "Remove them").click();
  await expectFigures(page, { Played: "1", Streak: "1" });
});

test("numbers that cannot be true are refused with the reason, and stay to be corrected", async ({ page }) => {
  await open(page, "#/wordle/en");
  await bring(page, { ...NUMBERS, Played: "1000" });
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toHaveText("The wins add up to 1100, but you have played only 1000 games.");
  await page.goBack();
  await bring(page, { "2 guesses": "1.5" });
  await expect(page.getByLabel("Played")).toHaveValue("1000");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("“2 guesses” must be a whole number");
});

test("numbers that two devices brought are counted once", async ({ page, browser, baseURL }) => {
  const other = await (await browser.newContext({ baseURL, locale: "en-GB" })).newPage();
  await at(other, `${DAY}T13:00Z`);
  for (const [device, Played] of [[page, "1200"], [other, "1201"]]) {
    await open(device, "#/wordle/en");
    await bring(device, { ...NUMBERS, Played });
    await button(device, "Save").click();
  }
  const backup = await backupOf(other);
  await other.context().close();
  await open(page, "#/settings");
  await restore(page, backup);
  await open(page, "#/wordle/en");
  await expectFigures(page, { Played: "1201", Streak: "30" });
});
