import { readFileSync } from "node:fs";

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
