// Rush, mostly on Sudoku, whose first positions a test can solve for itself.
import { ANIMATED, PHONE, button, expect, open, reload, test } from "./support/app.js";
import { backupOf, otherDevice, restore } from "./support/data.js";
import { cells, fill, hiddenSingles, padKey, values } from "./support/sudoku.js";

test.use(ANIMATED);

const main = (page) => page.locator("main");

async function expectRun(page, score, lives) {
  await expect(main(page)).toHaveAttribute("data-score", `${score}`);
  await expect(main(page)).toHaveAttribute("data-lives", `${lives}`);
}

async function asked(page) {
  await expect(main(page)).toHaveAttribute("data-drill", "asking");
  return values(page);
}

async function start(page, address) {
  await open(page, address);
  await button(page, "Start").click();
  await expect(main(page)).toHaveAttribute("data-drill", "asking");
}

/** Answers the position on screen rightly, or with the next digit. */
async function answer(page, isRight = true) {
  const board = await asked(page);
  const [at, digit] = hiddenSingles(board)[0];
  await fill(page, [[at, isRight ? digit : (digit % 9) + 1]]);
  await expect.poll(async () => (await values(page)).replace(/./g, (now, index) => (index === at ? "0" : now))).not.toBe(board);
}

async function passAll(page) {
  for (let lives = await main(page).getAttribute("data-lives"); lives > 0; lives -= 1) {
    await button(page, "Pass").click();
    await expect(main(page)).toHaveAttribute("data-lives", `${lives - 1}`);
  }
}

test("a run counts right moves and misses, survives a reload, and ends with its misses explained", async ({ page }) => {
  await open(page, "#/sudoku/rush");
  await expect(page.locator("[data-board]")).toHaveCount(0);
  await button(page, "Start").click();
  await answer(page);
  await answer(page, false);
  await answer(page);
  await expectRun(page, 2, 2);
  await expect(page.locator(".task p")).toHaveText("Enter a digit that logic proves.");
  const position = await asked(page);
  await reload(page);
  await expectRun(page, 2, 2);
  expect(await asked(page)).toBe(position);
  await passAll(page);
  await expect(page.locator(".result h2")).toHaveText("2 right");
  await expect(page.locator(".misses .row")).toHaveCount(3);
  await button(page, /^Show me/).nth(1).click();
  await expect(page.locator("[data-hint]")).toBeVisible();
  expect(await values(page)).toBe(position);
  await page.goBack();
  await page.getByRole("link", { name: /^Lesson/ }).first().click();
  await expect(page).toHaveURL(/#\/sudoku\/learn\/(last-cell|hidden-single)/);

  await start(page, "#/sudoku/rush");
  await expectRun(page, 0, 3);
  await passAll(page);
  await expect(page.locator(".result")).toContainText("Your best is 2.");
  await open(page, "#/history");
  await expect(page.locator(".history a.row")).toHaveText([/Sudoku · Rush.*Finished\s*0 right/, /Finished\s*2 right/]);
  await page.locator(".history a.row").last().click();
  await expect(page.locator(".result h2")).toHaveText("2 right");
  await expect(page.locator(".misses .row")).toHaveCount(3);
  await expect(button(page, "Start")).toHaveCount(0);
});

test("a run ends after three minutes on screen, and an untimed one does not", async ({ page }) => {
  await page.clock.install();
  await start(page, "#/crowns/rush");
  await page.clock.fastForward(100_000);
  await open(page, "#/");
  await page.clock.fastForward(600_000);
  await open(page, "#/crowns/rush");
  await button(page, "Continue").click();
  await expect(page.getByRole("timer")).toHaveText(/^1:[01]\d|1:20$/);
  await page.clock.fastForward(81_000);
  await expect(page.locator(".result h2")).toHaveText("0 right");
  await page.getByRole("switch", { name: "Untimed" }).click();
  await button(page, "Start").click();
  await page.clock.fastForward(600_000);
  await expect(main(page)).toHaveAttribute("data-drill", "asking");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await passAll(page);
  await expect(page.locator(".result")).toContainText("That is the score to beat.");
});

test("the daily Rush is the same on another device, is played once, and keeps no streak", async ({ page }) => {
  await start(page, "#/sudoku/rush/daily");
  const device = await otherDevice(page);
  await start(device, "#/sudoku/rush/daily");
  for (const each of [page, device]) await answer(each);
  expect(await asked(device)).toBe(await asked(page));
  await passAll(page);
  await restore(device, await backupOf(page));
  await open(device, "#/sudoku/rush/daily");
  await expect(device.locator(".result h2")).toHaveText("1 right");
  await expect(button(device, "Start")).toHaveCount(0);
  await open(device, "#/");
  await expect(device.locator(".streak")).toHaveText("0");
});

test.describe("by touch", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("home leads to each game's Rush, and a double tap answers one position", async ({ page }) => {
    await open(page, "#/");
    await button(page, "Rush").tap();
    await page.getByRole("dialog").getByRole("link", { name: "Sudoku" }).tap();
    await button(page, "Start").tap();
    const [at, digit] = hiddenSingles(await asked(page))[0];
    await cells(page).nth(at).tap();
    const { x, y } = await padKey(page, digit).boundingBox();
    await page.touchscreen.tap(x + 10, y + 10);
    await expectRun(page, 1, 3);
    await page.touchscreen.tap(x + 10, y + 10);
    await answer(page);
    await expectRun(page, 2, 3);
  });
});

test("a second run on the same visit takes moves", async ({ page }) => {
  await start(page, "#/sudoku/rush");
  await passAll(page);
  await button(page, "Start").click();
  await answer(page);
  await expectRun(page, 1, 3);
});

test("every answer glows, the second of a sort too", async ({ page }) => {
  await start(page, "#/sudoku/rush");
  await page.locator(".flash").evaluate((flash) => {
    window.glows = [];
    flash.addEventListener("animationstart", () => window.glows.push(getComputedStyle(flash).borderStyle));
  });
  const glows = [];
  for (const isRight of [true, true, false]) {
    await answer(page, isRight);
    glows.push(isRight ? "solid" : "dashed");
    await expect.poll(() => page.evaluate(() => window.glows)).toEqual(glows);
  }
});
