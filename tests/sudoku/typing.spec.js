// A printed puzzle, typed into an empty grid.
import { PHONE, button, expect, expectStatus, open, reload, test } from "../support/app.js";
import { P, cell, padKey, press, values } from "../support/sudoku.js";
import { fingers } from "../support/touch.js";

const EMPTY = "0".repeat(81);
const verdict = (page) => page.locator(".meters").getByRole("status");
const expectGrid = (page, grid) => expect.poll(() => values(page)).toBe(grid);

test("the verdict follows the keys from several solutions to one and to none, and the puzzle is played", async ({ page }) => {
  await open(page, "#/sudoku/type");
  await page.keyboard.type(P.slice(0, 60).replaceAll("00", ". "));
  await expect(verdict(page)).toContainText("several solutions so far");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("A clue may be missing");
  await page.keyboard.type(P.slice(60));
  await expect(verdict(page)).toContainText(/One solution.*Expert/);
  await press(page, 1, 1, "2");
  await expect(verdict(page)).toContainText("no solution");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(new RegExp(`puzzle=${P}$`));
  await expectStatus(page, "ready");

  // Until a move is made the clues can still be corrected. Then the grid is free for the next puzzle.
  await page.goBack();
  await expect(verdict(page)).toContainText("One solution");
  await button(page, "Play").dblclick();
  await expect(button(page, "Hint")).toBeVisible();
  await press(page, 1, 1, "1");
  await expectStatus(page, "playing");
  await page.goBack();
  await expectGrid(page, EMPTY);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("conflicts show at once, and the draft outlasts Back, a reload and the tab", async ({ page, context }) => {
    await open(page, "#/sudoku");
    await page.locator(".subtitle").tap();
    await page.getByRole("link", { name: "Type in a puzzle" }).click();
    await cell(page, 1, 2).tap();
    await padKey(page, 6).tap();
    await button(page, "Next cell").tap();
    await padKey(page, 6).tap();
    const draft = `0606${EMPTY.slice(4)}`;
    await expect(page.locator(".conflict")).toHaveCount(2);
    await expect(verdict(page)).toContainText("Conflicting clues");
    await page.goBack();
    await expect(button(page, "Hint")).toBeVisible();
    await page.goForward();
    await expectGrid(page, draft);
    await reload(page);
    await button(page, "Clear all").tap();
    await expectGrid(page, EMPTY);
    await button(page, "Undo").tap();

    const other = await context.newPage();
    await open(other, "#/sudoku/type");
    await expectGrid(other, draft);
    await press(other, 1, 4, "Backspace");
    await expectGrid(page, `06${EMPTY.slice(2)}`);
  });
});

test.describe("under a finger", () => {
  test.use(PHONE);
  test("a tap that slides chooses its cell, and the eraser takes back the last clue", async ({ page }) => {
    await open(page, "#/sudoku/type");
    const [{ x, y }, finger] = [await cell(page, 5, 5).boundingBox(), await fingers(page)];
    await finger.down({ x: x + 4, y: y + 4 });
    await finger.move({ x: x + 26, y: y + 4 });
    await finger.up();
    await padKey(page, 7).tap();
    await expect(cell(page, 5, 5)).toHaveAttribute("data-value", "7");
    await button(page, "Erase").tap();
    await expectGrid(page, EMPTY);
  });
});
