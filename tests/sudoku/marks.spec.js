// Several cells at once, corner marks, colours, links, automatic notes and Finish.
import { expectAccessible } from "../support/access.js";
import { PHONE, button, expect, expectStatus, fromMenu, open, reload, spoken, test, toast, withSettings } from "../support/app.js";
import { cell, cells, fill, hint, hintButton, openPuzzle, padKey, press, saveOf, unsolved } from "../support/sudoku.js";
import { fingers } from "../support/touch.js";

/** The selected cells, each as its row and column. */
const selected = (page) =>
  cells(page).evaluateAll((all) => all.filter((one) => one.ariaSelected === "true").map((one) => one.ariaLabel.match(/\d/g).slice(0, 2).join("")).join(" "));
const expectSelected = (page, places) => expect.poll(() => selected(page)).toBe(places);

async function middleOf(page, row, column) {
  const { x, y, width, height } = await cell(page, row, column).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function pressAll(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a mouse and a keyboard select several cells, whose digit is a note and one step", async ({ page }) => {
  await openPuzzle(page);
  const [from, to] = [await middleOf(page, 1, 1), await middleOf(page, 3, 3)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 9 });
  await page.mouse.up();
  await expectSelected(page, "11 22 33");
  await cell(page, 2, 2).click({ modifiers: ["ControlOrMeta"] });
  await cell(page, 2, 1).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Shift+ArrowDown");
  await expectSelected(page, "11 21 31 33");
  await expect(spoken(page)).toHaveText("4 cells selected");

  const noted = page.getByRole("gridcell", { name: /empty, note 2$/ });
  for (const [key, count] of [["2", 4], ["2", 0], ["u", 4], ["u", 0], ["r", 4]]) {
    await page.keyboard.press(key);
    await expect(noted).toHaveCount(count);
  }
  await pressAll(page, "Escape Control+ArrowRight Control+ArrowRight Control+Space");
  await expectSelected(page, "31 33");
  await cell(page, 1, 2).dblclick();
  await expectSelected(page, "12 29 48");
  await cell(page, 5, 1).click();
  await expectSelected(page, "51");
});

test("marks are spoken, undone in order with digits, kept over a reload and shared with a second tab", async ({ page, context }) => {
  await openPuzzle(page);
  await pressAll(page, "t x 5");
  await expectStatus(page, "playing");
  await expect(spoken(page)).toHaveText("row 1, column 1, empty, corner mark 5");
  await pressAll(page, "x ArrowDown ArrowRight 7 ArrowUp ArrowLeft v 2 b 1 3 w 2 ArrowDown 2 Shift+ArrowDown");
  const names = ["corner mark 5, orange, 1 in green, Weak link from its 2 to the 2 in row 2, column 1", "corner mark 5, orange, 1 in green", "corner mark 5, orange", "corner mark 5"];
  await reload(page);
  await expectSelected(page, "21 31");
  await expect(button(page, "Weak link")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".nine path.dashed")).toHaveCount(1);
  await expectAccessible(page);

  const other = await context.newPage();
  await openPuzzle(other);
  for (const name of names) {
    for (const tab of [page, other]) await expect(cell(tab, 1, 1)).toHaveAttribute("aria-label", `row 1, column 1, empty, ${name}`);
    await expect(cell(other, 2, 2)).toHaveAttribute("data-value", "7");
    await other.keyboard.press("u");
  }
  await expect(cell(page, 2, 2)).toHaveAttribute("data-value", "");
  await pressAll(other, "u");
  await expect(button(other, "Undo")).toHaveAttribute("aria-disabled", "true");
  await pressAll(other, "r r r");
  await expect(cell(page, 1, 1)).toHaveAttribute("aria-label", /corner mark 5, orange$/);
  expect((await saveOf(page)).assisted).toBe(false);
});

test("a mark shows under a hint, which stays, and going back leaves the mark", async ({ page }) => {
  await openPuzzle(page);
  await pressAll(page, "2 h");
  await expect(hint(page)).toContainText("The 2 in R1C1 is wrong.");
  await pressAll(page, "t x ArrowDown 5");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/corner mark 5$/);
  await button(page, /^Go back/).click();
  await expect(cell(page, 1, 1)).toHaveAttribute("data-value", "");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/corner mark 5$/);
});

test("half a link does not outlast its puzzle", async ({ page }) => {
  await withSettings(page, { "sudoku-tools": "on" });
  await open(page, "#/sudoku");
  const [first] = await unsolved(page);
  await page.keyboard.press("s");
  await fill(page, [first]);
  await expect(page.locator(".link-start")).toHaveCount(1);
  await page.locator(".subtitle").click();
  await page.getByRole("dialog").getByRole("button", { name: "Medium" }).click();
  await expect(page.locator(".subtitle")).toContainText("Medium");
  await expect(page.locator(".link-start")).toHaveCount(0);
});

test("what Check showed outlasts a reload, until the digit goes", async ({ page }) => {
  await openPuzzle(page);
  await pressAll(page, "2 c");
  await reload(page);
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/2, wrong$/);
  await press(page, 1, 1, "Backspace");
  await press(page, 1, 1, "2");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/, 2$/);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  async function slide(page, from, to) {
    const finger = await fingers(page);
    const [start, end] = [await middleOf(page, ...from), await middleOf(page, ...to)];
    await finger.down(start);
    for (const share of [0.25, 0.5, 0.75, 1]) await finger.move({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share });
    await finger.up();
  }

  test("a sliding finger chooses one cell until the tools are asked for", async ({ page }) => {
    await openPuzzle(page);
    await expect(button(page, "Corner marks")).toHaveCount(0);
    await slide(page, [2, 2], [2, 3]);
    await expectSelected(page, "22");
    await padKey(page, 7).click();
    await expect(cell(page, 2, 2)).toHaveAttribute("data-value", "7");

    await fromMenu(page, "Corner marks, colours and links");
    await button(page, "Close").tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await cell(page, 1, 1).tap();
    await slide(page, [1, 1], [3, 1]);
    await button(page, "Select several cells").click();
    await cell(page, 3, 3).tap();
    await cell(page, 2, 1).tap();
    await expectSelected(page, "11 31 33");
    await button(page, "Colour cells").tap();
    await button(page, "3, green").tap();
    await expect(page.getByRole("gridcell", { name: /green$/ })).toHaveCount(3);
    await expectAccessible(page);
    await fromMenu(page, "Clear colours and links");
    await expect(page.getByRole("gridcell", { name: /green$/ })).toHaveCount(0);
  });

  test("Several adds each tapped cell, until it is switched off", async ({ page }) => {
    await withSettings(page, { "sudoku-tools": "on" });
    await openPuzzle(page);
    await button(page, "Select several cells").tap();
    await cell(page, 3, 3).tap();
    await expectSelected(page, "11 33");
    await button(page, "Select several cells").tap();
    await expectSelected(page, "33");
  });

  test("Finish moves nothing, asks first, and counts as help", async ({ page }) => {
    await open(page, "#/sudoku");
    const left = await unsolved(page);
    await fill(page, left.slice(10));
    await expect(button(page, "Finish")).toHaveCount(0);
    const board = await page.getByRole("grid").boundingBox();
    await fill(page, [left[9]]);
    // It stays, and so gives no mistake away.
    const [index, digit] = left[0];
    await fill(page, [[index, (digit % 9) + 1]]);
    await reload(page);
    await button(page, "Finish").tap();
    await button(page, "Cancel").tap();
    await fill(page, [[index, 0]]);
    await button(page, "Finish").tap();
    expect(await page.getByRole("grid", { includeHidden: true }).boundingBox()).toEqual(board);
    await expect(page.getByRole("dialog")).toContainText("no best time");
    await button(page, "Fill it in").tap();
    await expectStatus(page, "won");
    expect(await saveOf(page)).toMatchObject({ assisted: true, hints: 1 });
  });
});

test("automatic notes follow the digits, and can be struck", async ({ page }) => {
  await withSettings(page, { "sudoku-auto-notes": "on" });
  await openPuzzle(page);
  await expect(cell(page, 3, 1)).toHaveAccessibleName(/notes 1 2 3 5 8$/);
  await expectStatus(page, "ready");
  await press(page, 3, 1, "Shift+Digit8");
  await press(page, 1, 1, "1");
  await expect(cell(page, 3, 1)).toHaveAccessibleName(/notes 2 3 5$/);
  await press(page, 1, 1, "Backspace");
  await expect(cell(page, 3, 1)).toHaveAccessibleName(/notes 1 2 3 5$/);
});

test("a corrected slip is no mistake, and going back stops at the mistake that stands", async ({ page }) => {
  await openPuzzle(page);
  await pressAll(page, "Shift+Digit2 Shift+Digit1 Shift+Digit1 f");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/notes 1 2 5$/);
  const [last, ...right] = (await unsolved(page)).slice(-11);
  await fill(page, [[0, 2], ...right, [28, 6], [0, 1], last]);
  await hintButton(page).click();
  await button(page, "Go back 3 moves").click();
  await expect(cell(page, 4, 2)).toHaveAttribute("data-value", "");
  await expect(cell(page, 9, 9)).not.toHaveAttribute("data-value", "");
});

for (const [width, height] of [[320, 568], [667, 375], [1280, 800]]) {
  test(`at ${width}×${height} a hint's candidates are readable, and a toast covers no cell`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPuzzle(page);
    await pressAll(page, "f Shift+Digit1 h");
    await expect(hint(page)).toBeVisible();
    expect(await page.locator(".nine i").first().evaluate((note) => parseFloat(getComputedStyle(note).fontSize))).toBeGreaterThanOrEqual(9.5);
    await page.keyboard.press("c");
    await toast(page).evaluate((one) => one.getAnimations().forEach((animation) => animation.finish()));
    const [board, message] = [await page.getByRole("grid").boundingBox(), await toast(page).boundingBox()];
    expect(message.y + message.height <= board.y || message.x >= board.x + board.width).toBe(true);
  });
}
