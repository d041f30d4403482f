import { button, expect, expectStatus, fromMenu, loaded, open, reload, spoken, test } from "../support/app.js";
import { recordAt } from "../support/stored.js";
import { DAY, advance, at, board, guess, hint, playWord, result, switchTo, win } from "../support/wordle.js";

test.beforeEach(({ page }) => at(page, `${DAY}T12:00Z`));

const sentence = (page) => hint(page).locator("p");
const hintsCounted = async (page, place) => (await recordAt(page, "wordle-en", place)).hints;

test("a hint reasons from the tiles, draws what it says, and names a word only last", async ({ page }) => {
  await playWord(page, "en", "nurse");
  await guess(page, "crane", "flirt", "rouge");
  await button(page, "Hint").click();
  await expect(sentence(page)).toHaveText("R is in the word, but it is not the first, second or fourth letter.");
  await expect(spoken(page)).toContainText(/The last place. R \(row \d, letter \d\) is in the word/);
  await expect(page.locator(".tile.ringed")).toHaveText(["R", "R", "R"]);
  await button(page, "Next").click();
  await expect(sentence(page)).toHaveText(/so R goes third/);
  await expect(page.locator(".current .tile").nth(2)).toHaveAttribute("data-pencil", "R");
  await expect(hint(page)).not.toContainText("NURSE");
  await button(page, "Skip").click();
  await page.keyboard.type("ab");
  await button(page, "Play NURSE").click();
  await expectStatus(page, "won");
  await expect(board(page)).toHaveText("CRANEFLIRTROUGENURSE");
});

test("a hint outlasts a reload and a visit to the other language, and counts once", async ({ page }) => {
  await open(page, "#/wordle/en");
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await reload(page);
  await switchTo(page, "Spanish");
  await expect(hint(page)).toHaveCount(0);
  await switchTo(page, "English");
  await expect(sentence(page)).toContainText("The commonest letters are");
  await button(page, "Previous step").click();
  await button(page, "Hint").click();
  await expect(sentence(page)).toContainText("The commonest letters are");
  expect(await hintsCounted(page, DAY)).toBe(2);
});

test("a hint goes when another tab deals a new word", async ({ page, context }) => {
  await open(page, "#/wordle/en/practice");
  await button(page, "Hint").click();
  await expect(hint(page)).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await loaded(other);
  await win(other);
  await button(other, "Another word").click();
  await expectStatus(other, "ready");
  await expectStatus(page, "ready");
  await advance(page);
  await expectStatus(page, "playing");
  await expect(hint(page)).toHaveCount(0);
  expect(await hintsCounted(page, "current")).toBe(0);
});

test("after hard mode is switched on, the hint's word is the review's best", async ({ page }) => {
  await playWord(page, "en", "nurse");
  await button(page, "Hint").click();
  await button(page, "Skip").click();
  await expect(sentence(page)).toContainText("CRATE could be the word");
  await fromMenu(page, "Hard mode");
  await page.keyboard.press("Escape");
  await expect(hint(page)).toHaveCount(0);
  await button(page, "Hint").click();
  await button(page, "Skip").click();
  await button(page, /^Play /).click();
  await guess(page, "nurse");
  await button(page, "Review").click();
  await expect(page.locator(".review li").first()).toContainText("The best guess");
});

test("the count of words does not give a rare word away", async ({ page }) => {
  await playWord(page, "en", "cecum");
  await button(page, "Hint").click();
  await button(page, "Skip").click();
  await expect(sentence(page)).toContainText("of the 1861 words");
});

test("one more tap on Hint after its winning move does nothing", async ({ page }) => {
  await playWord(page, "en", "crate");
  await button(page, "Hint").click();
  await expect(hint(page)).toBeVisible();
  const { x, y } = await button(page, "Hint").boundingBox();
  for (let tap = 0; tap < 4; tap += 1) await page.mouse.click(x + 30, y + 20);
  await expect(result(page)).toContainText("In one!");
  await expect(page.locator(".review, dialog")).toHaveCount(0);
});

test("the game is won by keyboard, reading only roles and names", async ({ page }) => {
  await open(page, "#/wordle/es");
  const card = page.getByRole("region", { name: "Hint" });
  for (let row = 1; row <= 6; row += 1) {
    await page.keyboard.press("Shift+Tab");
    await expect(button(page, "Hint")).toBeFocused();
    await page.keyboard.press("Enter");
    const [, steps] = (await card.ariaSnapshot()).match(/Step 1 of (\d+)/);
    for (let step = 1; step < steps; step += 1) await page.keyboard.press("Enter");
    const [word] = (await card.getByRole("button", { name: /^Play/ }).ariaSnapshot()).match(/\p{Lu}{5}/u);
    // The focus is still on Hint, and Enter must send the guess.
    await guess(page, word);
    const scored = page.getByRole("img", { name: new RegExp(`^Row ${row}: . (correct|present|absent)`) });
    if (!/present|absent/.test(await scored.ariaSnapshot())) break;
  }
  await expect(result(page)).toContainText(/In (two|three|four|five)!/);
});

test("a challenge's plural is not called a rare word", async ({ page }) => {
  await playWord(page, "en", "books");
  await guess(page, "looks");
  await button(page, "Hint").click();
  const [, frames] = (await hint(page).locator(".dots").getAttribute("aria-label")).match(/\d+/g);
  for (let frame = 1; frame < frames; frame += 1) await button(page, "Next").click();
  await expect(sentence(page)).toContainText("such as a plural");
});
