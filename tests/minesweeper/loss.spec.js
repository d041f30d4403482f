// A loss explains its fatal move.
import { ANIMATED, PHONE, button, expect, expectStatus, open, reload, test, withSettings } from "../support/app.js";
import { SMALL, chipsOf, cursor, expectCell, idOf, lose, lossCard, meter, moves, openBoard, press, save, seen, showWholeBoard } from "../support/minesweeper.js";

test.use(ANIMATED);

/** The 1 at [1, 0] touches only the mine beside it. */
const LINE = idOf(["S.*.*."]);

test("a proved mine is explained by its number, on the board as it was, and the whole board is a tap away", async ({ page }) => {
  await openBoard(page, LINE);
  await press(page, [2, 0], "Enter");
  expect(await chipsOf(lossCard(page))).toEqual([[1, 0], [2, 0]]);
  await expectCell(page, [1, 0], "1, ringed");
  await expectCell(page, [2, 0], "detonated mine");
  await expectCell(page, [4, 0], "covered");
  await showWholeBoard(page);
  await expectCell(page, [4, 0], "missed mine");
  await button(page, "Why?").click();
  await expectCell(page, [4, 0], "covered");
  await reload(page);
  await expect(lossCard(page)).toBeVisible();
  expect((await save(page)).hints).toBe(0);
});

test("the move can be taken back, or practised", async ({ page }) => {
  await openBoard(page, SMALL);
  await press(page, [0, 3], "f");
  await press(page, [3, 0], "Enter");
  await button(lossCard(page), "Practise this").click();
  await expect(page.locator("main")).toHaveAttribute("data-drill", "asking");
  await page.goBack();
  await button(lossCard(page), "Take it back").click();
  await expectStatus(page, "playing");
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  expect(await moves(page)).toEqual(["f300"]);
});

test("a chord is explained by its wrong flag", async ({ page }) => {
  await openBoard(page, SMALL);
  for (const cell of [[3, 0], [3, 1]]) await press(page, cell, "f");
  await press(page, [2, 1], "Enter");
  await expect(lossCard(page)).toContainText(/flag/);
  expect(await chipsOf(lossCard(page))).toContainEqual([3, 1]);
});

test("a true guess has its odds", async ({ page }) => {
  await openBoard(page, idOf(["S.*", "..."]));
  await press(page, [2, 0], "Enter");
  await expect(lossCard(page)).toContainText("50%");
});

test("while the tutor is slow, the board waits as it was and the card's buttons work", async ({ page }) => {
  await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await openBoard(page, LINE);
  await press(page, [2, 0], "Enter");
  await expectCell(page, [4, 0], "covered");
  await button(page, "Whole board").click();
  await expectCell(page, [4, 0], "missed mine");
});

test("a loss can be taken back when the tutor cannot load", async ({ page, context, errors }) => {
  await context.route("**/minesweeper-tutor*.wasm", (route) => route.abort());
  await openBoard(page, LINE);
  await press(page, [2, 0], "Enter");
  await button(page.getByRole("region", { name: "Result" }), "Take it back").click();
  await expectCell(page, [2, 0], "covered");
  await context.unrouteAll({ behavior: "ignoreErrors" });
  errors.length = 0;
});

test("the meters follow a replay", async ({ page }) => {
  await page.clock.install();
  await openBoard(page, SMALL);
  await press(page, [0, 3], "f");
  await page.clock.runFor(5000);
  for (const cell of [[3, 1], [3, 0]]) await press(page, cell, "Enter");
  await button(lossCard(page), "Review").click();
  await expect(meter(page, "Points")).toHaveText("10");
  await button(page, "Whole game").click();
  await page.getByRole("slider").press("Home");
  for (const [name, value] of Object.entries({ Points: "9", "Mines left": "5", Time: "0:00" })) await expect(meter(page, name)).toHaveText(value);
});

test.describe(() => {
  test.use(PHONE);
  test("the second tap of a double tap on Whole board reaches no button, under it or beside it", async ({ page }) => {
    await openBoard(page, SMALL);
    await press(page, [3, 0], "Enter");
    const whole = button(lossCard(page), "Whole board");
    await whole.evaluate((it) => Promise.all(it.closest("section").getAnimations().map((rise) => rise.finished)));
    const { x, y, width, height } = await whole.boundingBox();
    await Promise.all([0, 1].map(() => page.touchscreen.tap(x + width / 2, y + height / 2)));
    await button(page, "Details").tap();
    await expect(page.getByText("Efficiency")).toBeVisible();
  });

  test("the second tap of a double tap on More boards chooses no board", async ({ page }) => {
    await open(page, "#/minesweeper");
    await page.locator(".subtitle").tap();
    const more = button(page, /^More boards/);
    await more.evaluate((it) => Promise.all(it.closest("dialog").getAnimations().map((rise) => rise.finished)));
    const { x, y, width, height } = await more.boundingBox();
    await Promise.all([0, 1].map(() => page.touchscreen.tap(x + width / 2, y + height / 2)));
    await expect(page.locator(".boards")).toBeVisible();
    await button(page, "Close").tap();
    await expect(page.locator(".subtitle")).toHaveText("Easy · no guessing");
  });

  test("on the largest board, the fatal cell is in view in the explanation and the review", async ({ page }) => {
    await withSettings(page, { "minesweeper-board": "100x100n1000" });
    await open(page, "#/minesweeper");
    await lose(page);
    const fatal = await seen(page);
    for (const step of [() => expect(lossCard(page)).toBeVisible(), () => button(page, "Review").click().then(() => expect(page.locator(".replay")).toBeVisible())]) {
      await step();
      await expect(cursor(page)).toBeInViewport({ ratio: 0.9 });
      expect(await seen(page)).toEqual(fatal);
      expect((await cursor(page).boundingBox()).width).toBeGreaterThan(16);
    }
  });
});
