// No-guess boards, hints, the odds and the review.
import { PHONE, button, expect, expectStatus, open, showDetails, test, withSeed } from "../support/app.js";
import { results } from "../support/games.js";
import { SMALL, chipsOf, cursor, customise, expectCell, goTo, idOf, lossCard, meter, moves, openBoard, pointOf, press, save, win } from "../support/minesweeper.js";

const hint = (page) => page.getByRole("region", { name: "Hint" });
const review = (page) => page.getByRole("region", { name: "Review" });

/** The two cells of the last column are a coin toss. */
const TOSS = idOf(["S.*", "..."]);

/** Follows the hints to the end of the game, and gives each one's explanation. */
async function followHints(page) {
  const explanations = [];
  while (!/won|lost/.test(await page.locator("main").getAttribute("data-status"))) {
    await page.keyboard.press("h");
    const frames = +(await hint(page).locator(".dots").getAttribute("aria-label")).match(/\d+$/)[0];
    for (let frame = 1; frame < frames; frame += 1) await page.keyboard.press("h");
    explanations.push(await hint(page).innerText());
    await page.keyboard.press("h");
    await expect(hint(page)).toHaveCount(0);
  }
  return explanations;
}

test("a hint says where to look, then why with its evidence, then makes the move", async ({ page }) => {
  await openBoard(page, "9x9:4,4,u004000007c00010022080");
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("Look at the 1.");
  await expectCell(page, (await chipsOf(hint(page)))[0], "1, ringed");
  await button(page, "Next").click();
  await expect(hint(page)).toContainText("The 1 touches only one covered cell, so is a mine.");
  await expectCell(page, (await chipsOf(hint(page)))[1], "covered, a mine");
  expect(await moves(page)).toEqual([]);
  await button(page, "Flag it").click();
  await expect(meter(page, "Mines left")).toHaveText("9");
});

test.describe(() => {
  test.use(PHONE);
  test("a hint's card never hides the number that it is about", async ({ page }) => {
    await page.clock.setFixedTime("2026-06-01T12:00Z");
    await open(page, "#/minesweeper/daily");
    for (let step = 0; step < 40; step += 1) {
      await page.keyboard.press("h");
      const [number] = await chipsOf(hint(page));
      while (await button(page, "Next").isVisible()) await page.keyboard.press("h");
      const room = async () => (await page.locator("[data-board]").evaluate((board) => board.getBoundingClientRect().bottom)) - (await pointOf(page, number)).y;
      await expect.poll(room).toBeGreaterThan(10);
      await page.keyboard.press("h");
      await expect(hint(page)).toHaveCount(0);
    }
  });
});

test("hints alone finish a fresh board, which then sets no best time", async ({ page }) => {
  await open(page, "#/minesweeper");
  await page.keyboard.press("Enter");
  await expectStatus(page, "playing");
  expect((await followHints(page)).join()).not.toContain("guess");
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/With (one hint|\d+ hints)/);
  await showDetails(page);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Only wins without help set records.");
});

test("the last hints of a board can cite the count of mines", async ({ page }) => {
  await openBoard(page, "8x8:1,5,u0223508004100040");
  expect((await followHints(page)).slice(-3).join()).toContain("Counting mines");
  await expectStatus(page, "won");
});

test("a wrong flag is pointed out first", async ({ page }) => {
  await openBoard(page, SMALL);
  await press(page, [3, 1], "f");
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("Look again at the flag");
  expect(await chipsOf(hint(page))).toEqual([[3, 1]]);
});

test("where nothing is safe, the hint gives the best guess and its odds", async ({ page }) => {
  await openBoard(page, TOSS);
  await expect(page.locator(".subtitle")).toHaveText("Shared · needs a guess");
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("No cell is certain to be safe");
  await button(page, "Next").click();
  await expect(hint(page)).toContainText("One of the two cells");
});

test("the overlay gives each cell's exact chance, and counts as help", async ({ page }) => {
  await openBoard(page, TOSS);
  await button(page, "Odds").click();
  await expect(page.locator(".legend")).toContainText("exact chance");
  await goTo(page, [2, 1]);
  await expect(cursor(page)).toHaveAccessibleName("Row 2, column 3: covered, 50% chance of a mine");
  expect((await save(page)).assisted).toBe(true);
});

test("the review explains a safe cell on the board as it was, and each number has its own colour", async ({ page }) => {
  await openBoard(page, "8x8:4,4,u8008400281818001");
  await press(page, [0, 0], "Enter");
  await button(lossCard(page), "Review").click();
  await button(review(page), "Why?").click();
  const colours = await hint(page).locator(".chip").evaluateAll((chips) => chips.map((chip) => getComputedStyle(chip).borderColor));
  expect(new Set(colours).size).toBe(2);
  await expectCell(page, [0, 0], "covered");
  expect((await save(page)).hints).toBe(0);
});

test("the review of a clean win opens on its long pause, whose step can be tried", async ({ page }) => {
  await page.clock.install();
  await openBoard(page, SMALL);
  await press(page, [0, 3], "f");
  await page.clock.fastForward(30_000);
  await win(page);
  await button(page, "Review").click();
  await expect(review(page)).toContainText(/You thought for 0:3\d here.*The simplest step there: \w/);
  await button(page, "Try it").click();
  await expect(page.locator("main")).toHaveAttribute("data-drill", "asking");
});

test("the review marks each guess, says which cell was safe, and goes on outside the records", async ({ page }) => {
  await openBoard(page, SMALL);
  await press(page, [5, 5], "Enter");
  await press(page, [3, 0], "f");
  await press(page, [5, 4], "Enter");
  await button(lossCard(page), "Review").click();
  await expect(page.locator(".verdict")).toContainText("was safe");
  await expect(page.locator(".key-moments button")).toHaveText([/^Guess/, /^Guess/]);
  await button(page, "Whole game").click();
  await expect(review(page).getByRole("heading")).toContainText("Move 2 of 3");
  await expect(page.locator(".guesses i")).toHaveCount(2);
  await review(page).getByRole("slider").fill("0");
  await expect(review(page)).toContainText("You guessed here, though another cell was certain to be safe");
  await cursor(page).focus();
  await expectCell(page, [3, 0], "covered");
  await button(page, "Take it back").click();
  await expectStatus(page, "playing");
  expect(await moves(page)).toEqual(["d505", "f3"]);
  await win(page);
  expect((await results(page)).map(({ verdict, attempt }) => [verdict, attempt])).toEqual([["lost", "first"], ["won", "retry"]]);
});

test.describe("a board too dense to need no guess", () => {
  test.beforeEach(async ({ page }) => {
    // Now and then the search does find such a board.
    await withSeed(page);
    await open(page, "#/minesweeper");
    await customise(page, { Columns: 30, Rows: 30, Mines: 700 });
    await button(page, "Play").click();
  });

  test("says so, and offers a classic one", async ({ page }) => {
    await page.keyboard.press("Enter");
    await expect(page.locator(".waiting-card")).toContainText("With so many mines");
    await expectStatus(page, "ready");
    await button(page, "Play classic").click();
    await expectStatus(page, "playing");
    await expect(page.locator(".subtitle")).toHaveText("Custom · classic");
  });

  test("can be cancelled while it is being looked for", async ({ page }) => {
    // The job never arrives, so the search is still on however fast this computer is.
    await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
    await page.keyboard.press("Enter");
    await button(page, "Cancel").click();
    await expect(page.locator("[data-board]")).not.toHaveAttribute("aria-busy");
    await expectStatus(page, "ready");
  });
});
