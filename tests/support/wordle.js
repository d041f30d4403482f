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

/** The open game's word, from its save. */
async function answer(page) {
  const [, language, place] = new URL(page.url()).hash.match(/wordle\/(\w\w)\/?(.*)/);
  return page.evaluate(
    ([language, place]) => {
      const slot = place === "practice" ? "current" : place || new Date().toLocaleDateString("sv");
      return JSON.parse(localStorage[`deduce:save:wordle-${language}/${slot}`]).puzzle.slice(3);
    },
    [language, place],
  );
}

/** Plays one guess that is a word in both languages, and is not the answer. */
export async function advance(page) {
  await guess(page, (await answer(page)) === "piano" ? "radio" : "piano");
}

export async function win(page) {
  await guess(page, await answer(page));
}
