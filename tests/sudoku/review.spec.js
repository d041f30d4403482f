// The review of a finished game.
import { expectAccessible } from "../support/access.js";
import { PHONE, button, expect, expectStatus, reload, test, withSettings } from "../support/app.js";
import { fill, hint, openPuzzle, press, unsolved, win } from "../support/sudoku.js";

const review = (page) => page.locator(".playback");
const slider = (page) => page.getByRole("slider");
const replayed = (page) => page.locator(".replay [data-value]");
const filled = (page) => page.locator('.replay [data-value]:not([data-value=""], .given)');

/** Wins with a mistake after two moves, a hint after five and a pause of 1:50 after eight. */
async function playUnevenly(page) {
  await page.clock.install();
  await openPuzzle(page);
  const rest = (await unsolved(page)).slice(1);
  await fill(page, rest.slice(0, 2));
  await press(page, 1, 1, "2");
  await press(page, 1, 1, "1");
  await fill(page, rest.slice(2, 3));
  await page.keyboard.press("h");
  await expect(hint(page)).toBeVisible();
  await fill(page, rest.slice(3, 6));
  await page.clock.fastForward(110_000);
  await win(page);
}

test("a review stops at each mistake, hint and long pause, after a reload too", async ({ page }) => {
  await playUnevenly(page);
  await reload(page);
  await button(page, "Review").click();
  const moments = page.getByRole("group", { name: "Key moments" }).getByRole("button");
  await expect(moments).toHaveText([/^Mistake/, /^Hint/, /^Pause/]);
  await expect(slider(page)).toHaveCount(0);
  await moments.last().click();
  await reload(page);
  await expect(review(page)).toContainText(/You thought for 1:5\d here/);
  await moments.first().click();
  await button(page, "Whole game").click();
  for (const [played, remark] of [
    ["2", /Your next move, in R1C1, was a mistake\. The simplest step was \w/],
    ["5", /You took a hint here/],
    ["8", /You thought for 1:5\d here/],
    ["2", /was a mistake/],
  ]) {
    await expect(slider(page)).toHaveValue(played);
    await expect(review(page)).toContainText(remark);
    await button(page, "Next moment").click();
  }
  const chart = review(page).getByRole("img", { name: /The longest took 1:5\d, after move 8/ });
  await chart.locator("[data-cause=pause]").click();
  await expect(slider(page)).toHaveValue("8");
});

test("the scrubber replays the game by the keys, and Show me explains the step on that position", async ({ page }) => {
  await playUnevenly(page);
  await button(page, "Review").click();
  await expect(button(page, /^Mistake/)).toBeFocused();
  await button(page, "Whole game").click();
  await expect(slider(page)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(replayed(page).first()).toHaveAttribute("aria-label", /2, wrong/);
  await expect(button(page, "Show me")).toBeDisabled();
  await page.keyboard.press("Home");
  await expect(filled(page)).toHaveCount(0);
  await page.keyboard.press("End");
  await expect(review(page)).toContainText("Solved.");

  await button(page, "Next moment").click();
  await button(page, "Show me").click();
  await expect(filled(page)).toHaveCount(2);
  await hint(page).getByRole("button", { name: "Next" }).click();
  await expect(page.locator(".replay .answer")).toHaveCount(1);
  await hint(page).getByRole("button", { name: /Close/ }).click();
  await expect(slider(page)).toHaveValue("2");
});

test("Back and Esc close the review, and the game stays won", async ({ page }) => {
  await openPuzzle(page);
  await win(page);
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape")]) {
    await button(page, "Review").click();
    await expect(review(page)).toContainText("No mistakes, hints or long pauses.");
    await close();
    await expect(review(page)).toHaveCount(0);
    await expectStatus(page, "won");
    await expect(page.getByRole("grid")).toBeVisible();
  }
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the review fits and is accessible in Spanish", async ({ page }) => {
    await withSettings(page, { language: "es" });
    await playUnevenly(page);
    await button(page, "Análisis").tap();
    await expect(button(page, "Ver")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".replay")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
