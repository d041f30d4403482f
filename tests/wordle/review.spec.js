import { readFileSync } from "node:fs";
import { button, expect, expectStatus, fromMenu, open, readyOffline, reload, test } from "../support/app.js";
import { DAY, answerOn, at, guess, playWord, result } from "../support/wordle.js";

test.beforeEach(({ page }) => at(page, `${DAY}T12:00Z`));

const cards = (page) => page.locator(".review li");

async function typeGame(page, guesses, answer) {
  await page.getByLabel("Your guesses, in order").fill(guesses);
  await page.getByLabel("The answer").fill(answer);
  await button(page, "Review").click();
}

test("a verdict leads, and each guess has a sentence, then folded figures, a picture and the words that it left", async ({ page }) => {
  await playWord(page, "en", "might");
  await guess(page, "crowd", "buddy", "sight", "fight", "might");
  await button(page, "Review").click();
  await expect(cards(page).locator(".remark")).toContainText([/./, "D was already ruled out", /./, "trap of look-alikes: _IGHT", "you chose the right one"]);
  await expect(page.locator(".lead")).toHaveText(/^A win, with .*MIGHTGuess 5 decided it: out of 5 words/);
  await expect(cards(page).getByRole("img", { name: /could get/ })).toHaveCount(0);
  for (const card of [0, 3]) await cards(page).nth(card).getByText(/^From \d+ words to \d+$/).click();
  await expect(cards(page).first()).toContainText(/From 1861 words.*Skill \d+ · Luck \d+ · Best guess: CRATE.*each block stands for/);
  await expect(cards(page).first().getByRole("img", { name: /^(CROWD|CRATE) could get/ })).toHaveCount(2);
  await cards(page).nth(3).getByText("words that were left").click();
  await expect(cards(page).nth(3).locator(".left p")).toHaveText("EIGHT LIGHT MIGHT NIGHT TIGHT");
  await page.goBack();
  await expect(result(page)).toBeVisible();
  await expect(cards(page)).toHaveCount(0);
});

test("a review stays as midnight passes", async ({ page }) => {
  await open(page, "#/wordle/en");
  await guess(page, answerOn("en", DAY));
  await button(page, "Review").click();
  await expect(cards(page)).toHaveCount(1);
  await at(page, "2026-03-31T12:00Z");
  await expect(page).toHaveURL(/2026-03-30$/);
  await expect(cards(page)).toHaveCount(1);
});

test("a review whose worker fails can be tried again", async ({ page, context, errors }) => {
  await context.route("**/wordle-worker*", (route) => route.abort());
  await open(page, "#/wordle/en");
  await guess(page, answerOn("en", DAY));
  await button(page, "Review").click();
  await expect(page.getByRole("alert")).toContainText("try again");
  await context.unroute("**/wordle-worker*");
  await button(page, "Try again").click();
  await expect(cards(page)).toHaveCount(1);
  errors.length = 0;
});

test("meanings are fetched only after the game", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("meanings") && fetched.push(request.url()));
  await open(page, "#/wordle/es");
  await guess(page, "piano");
  await expectStatus(page, "playing");
  expect(fetched).toEqual([]);
  await guess(page, answerOn("es", DAY));
  await expect(page.locator(".meaning[lang=es]")).not.toBeEmpty();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a meaning and the review of a game from elsewhere work offline, and log nothing", async ({ page, site }) => {
    await open(page, "#/");
    await readyOffline(page);
    await site.stop();
    await open(page, "#/wordle/es/review");
    await reload(page);
    await typeGame(page, "terco, comió", "comió");
    await expect(cards(page).first()).toContainText("From 1381 words");
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /game:|results:/.test(key)))).toEqual([]);
    await open(page, "#/wordle/es");
    await guess(page, answerOn("es", DAY));
    const meanings = JSON.parse(readFileSync("public/words/meanings-es.json", "utf8"));
    await expect(page.locator(".meaning")).toHaveText(meanings[answerOn("es", DAY)]);
  });
});

test("a game from elsewhere outlasts a reload, and Back returns to its words", async ({ page }) => {
  await open(page, "#/wordle/en");
  await fromMenu(page, "Review a game from elsewhere");
  await typeGame(page, "crane\nmoist\nplant", "plant");
  await expect(cards(page)).toHaveCount(3);
  await reload(page);
  await expect(cards(page)).toHaveCount(3);
  await page.goBack();
  await expect(page.getByLabel("The answer")).toHaveValue("plant");
  await page.goBack();
  await expectStatus(page, "ready");
});

test("what is wrong with a game from elsewhere is named", async ({ page }) => {
  await open(page, "#/wordle/en/review");
  for (const [guesses, answer, reason] of [
    ["", "plant", "Type at least one guess"],
    ["crane", "", "The answer must have five letters"],
    ["crane <b>x", "plant", "“<b>x” is not five letters"],
    ["plant crane", "plant", "“crane” comes after"],
    ["crnae", "plant", "CRNAE is not in the word list"],
  ]) {
    await typeGame(page, guesses, answer);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await button(page, "Review it anyway").click();
  await expect(cards(page)).toHaveCount(1);
});
