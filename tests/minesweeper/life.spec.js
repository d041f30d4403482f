// A game through reloads, second tabs, midnight and slow workers, and its controls under a finger.
import { ANIMATED, PHONE, button, expect, expectStatus, figure, fromAdvanced, fromMenu, levels, open, reload, showDetails, test, toast, withSettings } from "../support/app.js";
import { results } from "../support/games.js";
import { SMALL, advance, boardOf, cursor, customise, expectCell, goTo, lose, moves, openBoard, pick, press, save, seen, tap, win } from "../support/minesweeper.js";

test.use(ANIMATED);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const hint = (page) => page.locator("[data-hint]");
const review = (page) => page.getByRole("region", { name: "Review" });

/** Keeps every job from the workers, until the function that this gives is called. */
async function stallWorkers(page) {
  await page.evaluate(() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (...job) {
      held.push(() => post.apply(this, job));
    };
    window.release = () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  });
  return () => page.evaluate(() => window.release());
}

test("a lost game stays through a reload, a visit home and a second tab, and counts once", async ({ page, context }) => {
  await open(page, "#/minesweeper");
  await lose(page);
  await reload(page);
  await expectStatus(page, "lost");
  await open(page, "#/");
  await open(page, "#/minesweeper");
  const other = await context.newPage();
  await open(other, "#/minesweeper");
  await button(other, "Review").click();
  await expect(review(other)).toBeVisible();
  await expectStatus(page, "lost");
  expect(await results(page)).toHaveLength(1);
});

test("Back closes the review, and leaves the result", async ({ page }) => {
  await openBoard(page, SMALL);
  await lose(page);
  await button(page, "Review").click();
  await expect(review(page)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
});

test("a hint outlasts a reload, and counts once", async ({ page }) => {
  await openBoard(page, SMALL);
  await button(page, "Hint").click();
  await expect(hint(page)).toBeVisible();
  await reload(page);
  await expect(hint(page)).toContainText("Look at");
  await button(page, "Hint").click();
  expect((await save(page)).hints).toBe(1);
});

test("Hint works after a stalled hint, a restart and a cancelled dig", async ({ page }) => {
  await open(page, "#/minesweeper");
  await advance(page);
  const release = await stallWorkers(page);
  await button(page, "Hint").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Restart").click();
  await cursor(page).press("Enter");
  await button(page, "Cancel").click();
  await release();
  await advance(page);
  await button(page, "Hint").click();
  await expect(hint(page)).toBeVisible();
});

test("restarting is called a loss only where the statistics count it", async ({ page }) => {
  await open(page, "#/minesweeper");
  await advance(page);
  await customise(page, { Columns: 10, Rows: 10, Mines: 20 });
  await button(page, "Play").click();
  await expect(page.getByRole("dialog")).toContainText("as a loss");
  await button(page, "Start a new one").click();
  await expectStatus(page, "ready");
  await advance(page);
  await pick(page, "Easy");
  await expect(page.getByRole("dialog")).toContainText("Your records do not change");
});

test("a board chosen from the daily names the game that it would end", async ({ page }) => {
  await open(page, "#/minesweeper");
  await advance(page);
  await open(page, "#/minesweeper/daily");
  await pick(page, "Medium");
  await expect(page.getByRole("dialog")).toContainText("It is Easy");
  await page.getByRole("link", { name: "Continue it" }).click();
  await expect(page.locator(".subtitle")).toHaveText("Easy · no guessing");
  await expectStatus(page, "playing");
});

test.describe("the daily", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: "2026-06-01T23:50" });
    await open(page, "#/minesweeper/daily");
  });

  test("lost after midnight and won on another try keeps the streak", async ({ page }) => {
    await advance(page);
    await page.clock.fastForward("15:00");
    await expect(page).toHaveURL(/daily\/2026-06-01$/);
    await lose(page);
    await button(page, "Try again").click();
    await win(page);
    await open(page, "#/");
    await expect(page.getByRole("img", { name: "Streak: 1 day" })).toBeVisible();
  });

  test("keeps its result past midnight, counts at its level, and is shared by its date", async ({ page }) => {
    await win(page);
    await page.clock.fastForward("15:00");
    await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
    await button(page, "Share").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Deduce · Minesweeper · Medium · no guessing · 1 Jun 2026\nSolved in 0:\d\d\n.+\n.*#\/race\?r=\S+$/);
    await button(page, "Statistics").click();
    await expect(levels(page)).toHaveText([/^Medium · no guessing/]);
    await expect(figure(page, "Played")).toHaveText("1");
  });
});

test("a pause outlasts a reload, Esc ends it, and the rules stop the clock", async ({ page }) => {
  await openBoard(page, SMALL);
  await advance(page);
  await page.keyboard.press("Escape");
  await reload(page);
  await expectStatus(page, "paused");
  await page.keyboard.press("Escape");
  await expectStatus(page, "playing");
  await button(page, "How to play").click();
  await expectStatus(page, "paused");
  await page.keyboard.press("Escape");
  await expectStatus(page, "playing");
});

test("the cursor, the view and the odds are kept over a visit to the settings", async ({ page }) => {
  await open(page, "#/minesweeper");
  await pick(page, "Lunatic");
  await page.keyboard.press("Enter");
  await expectStatus(page, "playing");
  await page.keyboard.press("o");
  await expect(page.locator(".legend")).toBeVisible();
  await goTo(page, [70, 81]);
  const before = await cursor(page).boundingBox();
  await fromMenu(page, "Settings");
  await page.getByRole("link", { name: "All settings" }).click();
  await expect(page).toHaveURL(/settings$/);
  await page.goBack();
  await expect(page.locator(".legend")).toBeVisible();
  expect(await seen(page)).toMatchObject({ col: 70, row: 81 });
  await expect.poll(() => cursor(page).boundingBox()).toEqual(before);
});

test("a win that waits for Check comes on resuming, if Check was switched off in the pause", async ({ page }) => {
  await withSettings(page, { "minesweeper-check": "on" });
  await openBoard(page, SMALL);
  for (const cell of boardOf(SMALL).mines) await press(page, cell, "f");
  await button(page, "Pause").click();
  await fromMenu(page, "Settings");
  await fromAdvanced(page, /Check/, "switch");
  await page.keyboard.press("Escape");
  await button(page, "Resume").click();
  await expectStatus(page, "won");
});

test("a board with no mines sets no high score", async ({ page }) => {
  await withSettings(page, { "minesweeper-board": "100x100n0", "minesweeper-expert": "on" });
  await open(page, "#/minesweeper");
  await page.keyboard.press("Enter");
  await showDetails(page);
  await expect(figure(page, "Points")).toHaveText("10000");
  await expect(figure(page, "High score")).toHaveText("0");
});

test("a board or a minimap that the browser wiped is drawn again", async ({ page }) => {
  await withSettings(page, { "minesweeper-board": "50x50n500" });
  await open(page, "#/minesweeper");
  for (const canvas of [page.locator("[data-board] canvas"), page.locator(".minimap canvas")]) {
    const isDrawn = () => canvas.evaluate((it) => it.getContext("2d").getImageData(it.width / 2, it.height / 2, 1, 1).data[3] > 0);
    await expect.poll(isDrawn).toBe(true);
    await canvas.evaluate((it) => it.getContext("2d").reset());
    await canvas.dispatchEvent("contextrestored");
    await expect.poll(isDrawn).toBe(true);
  }
});

test.describe("the keys", () => {
  test.beforeEach(({ page }) => openBoard(page, SMALL));

  test("go by their position on a Cyrillic layout", async ({ page }) => {
    await goTo(page, [3, 0]);
    await cursor(page).dispatchEvent("keydown", { key: "а", code: "KeyF" });
    await expectCell(page, [3, 0], "flag");
  });

  test("are the board's again after Enter on Hint", async ({ page }) => {
    await button(page, "Hint").press("Enter");
    await expect(hint(page)).toBeVisible();
    await press(page, [3, 1], "Enter");
    expect(await moves(page)).toEqual(["d103"]);
  });

  test("leave their draft in a sheet that is closed", async ({ page }) => {
    await fromMenu(page, "Import a board");
    await page.getByRole("textbox").fill("9x9:4,4");
    await page.goBack();
    await fromMenu(page, "Import a board");
    await expect(page.getByRole("textbox")).toHaveValue("9x9:4,4");
  });
});

test.describe("under a finger", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 667 } });

  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

  test("Hint has a label on Medium, never moves, and says what its next tap does", async ({ page }) => {
    await open(page, "#/minesweeper/daily/2026-01-01");
    const [ask, box] = [button(page, "Hint"), await button(page, "Hint").boundingBox()];
    await expect(ask.getByText("Hint")).toHaveCSS("opacity", "1");
    await page.touchscreen.tap(...middle(box));
    await expect(ask).toHaveAccessibleDescription("Shows the next step");
    while (await button(page, "Next").isVisible()) await page.touchscreen.tap(...middle(box));
    await expect(ask).toHaveAccessibleDescription("Makes the move");
    await expect(ask).toHaveText("Hint");
    await expect.poll(() => ask.boundingBox()).toEqual(box);
    await page.touchscreen.tap(...middle(box));
    await expect.poll(() => moves(page)).not.toEqual([]);
  });

  test("one more tap on Hint after its winning move does nothing", async ({ page }) => {
    await openBoard(page, "4x1:0,0,u2");
    const spot = middle(await button(page, "Hint").boundingBox());
    await page.touchscreen.tap(...spot);
    await expect(hint(page)).toBeVisible();
    while (await button(page, "Next").isVisible()) await page.touchscreen.tap(...spot);
    await Promise.all([page.touchscreen.tap(...spot), page.touchscreen.tap(...spot)]);
    await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
    await expect(review(page).or(toast(page))).toHaveCount(0);
  });

  test("the first tap digs, in Flag mode too", async ({ page }) => {
    await withSettings(page, { "minesweeper-flagging": "on" });
    await open(page, "#/minesweeper");
    await tap(page, [2, 2]);
    await expect.poll(() => moves(page)).toEqual(["d202"]);
  });
});
