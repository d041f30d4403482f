import { PHONE, button, expect, expectStatus, open, test, withSettings } from "../support/app.js";
import { board, guess, hint, playWord } from "../support/wordle.js";

const expectDrill = (page, state) => expect(page.locator("main")).toHaveAttribute("data-drill", state);

test.describe("by touch at 320×568", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  for (const [language, words, next, play] of [
    ["en", ["pitch", "party", "table", "plant"], "Next", /easy game/],
    ["es", ["media", "mango", "dulce", "mundo"], "Siguiente", /fácil/],
  ]) {
    test(`the first lesson in ${language} is four words, and ends in a game`, async ({ page }) => {
      await withSettings(page, { language });
      await open(page, `#/wordle/${language}/learn/basics`);
      for (const word of words) {
        await expectDrill(page, "asking");
        await expect(page.locator(".keyboard")).toBeInViewport({ ratio: 1 });
        for (const letter of word.toUpperCase()) await page.locator(".key").getByText(letter, { exact: true }).tap();
        await page.locator(".key.wide").first().tap();
        await expectDrill(page, "right");
        await button(page, word === words[3] ? play : next).tap();
      }
      await expect(page).toHaveURL(new RegExp(`${language}/practice$`));
      await expectStatus(page, "ready");
    });
  }
});

test("a wrong answer is taken back, with its reason on the board", async ({ page }) => {
  await open(page, "#/wordle/en/learn/basics");
  await expectDrill(page, "asking");
  await guess(page, "pitch");
  await button(page, "Next").click();
  await expectDrill(page, "asking");
  await guess(page, "crane");
  await expectDrill(page, "wrong");
  await expect(hint(page)).toContainText("P was known to be the first letter, but CRANE has a different letter there.");
  await expect(board(page)).toHaveText("PITCH");
  await expect(page.locator(".tile.ringed")).toHaveText("P");
});

for (const language of ["en", "es"]) {
  test(`every skill's drill in ${language} takes the word that Show me gives`, async ({ page }) => {
    for (const skill of ["reading-the-marks", "last-place", "repeated-letters", "vowels", "likely-shapes", "trap"]) {
      await open(page, `#/wordle/${language}/learn/${skill}/drill`);
      await button(page, "Show me").click();
      await expect(hint(page)).toBeVisible();
      while (await button(page, "Next").count()) await button(page, "Next").press("Enter");
      const word = await hint(page).locator(".chip.word").textContent();
      await button(page, "Your turn").press("Enter");
      await guess(page, word);
      await expectDrill(page, "right");
    }
  });
}

test("a trap that the player fell into becomes a drill on that board", async ({ page }) => {
  await playWord(page, "en", "might");
  await guess(page, "crowd", "bulky", "sight", "fight", "might");
  await expectStatus(page, "won");
  await open(page, "#/wordle/en/learn");
  await button(page, /The trap/).click();
  await expectDrill(page, "asking");
  await expect(board(page)).toHaveText("CROWDBULKYSIGHT");
  await guess(page, "fence");
  await expectDrill(page, "right");
});
