import { readFileSync } from "node:fs";
import { button, fromMenu, open } from "./app.js";
import { recordAt } from "./stored.js";

export const DAY = "2026-03-30";
export const board = (page) => page.locator("[data-board]");
export const hint = (page) => page.locator("[data-hint]");
export const result = (page) => page.getByRole("region", { name: "Result" });
export const at = (page, time) => page.clock.setFixedTime(time);

export const list = (language) => JSON.parse(readFileSync(`public/words/${language}.json`, "utf8"));

/** The word of a date such as "2026-03-30", worked out apart from the app. */
export function answerOn(language, date) {
  const { answers } = list(language);
  return answers[((Date.parse(date) - Date.parse("2026-01-01")) / 86_400_000) % answers.length];
}

export async function guess(page, ...words) {
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press("Enter");
  }
}

/** The marks so far, as C for correct, P for present and - for absent. */
export const marks = (page) =>
  page
    .locator("[data-board] [data-mark]")
    .evaluateAll((tiles) => tiles.map((tile) => ({ correct: "C", present: "P", absent: "-" })[tile.dataset.mark]).join(""));

/** The open game's word, from its record. */
export async function answer(page) {
  const [, language, place] = new URL(page.url()).hash.match(/wordle\/(\w\w)\/?(.*)/);
  const today = await page.evaluate(() => new Date().toLocaleDateString("sv"));
  return (await recordAt(page, `wordle-${language}`, place.replace("practice?saved=", "").replace("practice", "current") || today)).puzzle.slice(3);
}

/** Plays one guess that is a word in both languages, and is not the answer. */
export async function advance(page) {
  await guess(page, (await answer(page)) === "piano" ? "radio" : "piano");
}

export async function win(page) {
  await guess(page, await answer(page));
}

/** Opens a game with a word of the test's choice, as a player would by making a challenge. */
export async function playWord(page, language, word) {
  await open(page, `#/wordle/${language}`);
  await fromMenu(page, "Challenge a friend");
  await page.getByLabel("Your word").fill(word);
  await button(page, "Make the link").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await open(page, new URL(link).hash);
  return link;
}

/** Goes to the other language, by the line under the title. */
export const switchTo = (page, language) => button(page, new RegExp(`Switch to ${language}$`)).click();
