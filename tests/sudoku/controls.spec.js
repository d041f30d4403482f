// Fingers that tap twice, and keyboards of other layouts.
import { PHONE, button, expect, expectStatus, open, test } from "../support/app.js";
import { P, cell, fill, hint, hintButton, openPuzzle, padKey, unsolved, values } from "../support/sudoku.js";

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

for (const [width, height] of [[320, 568], [375, 667], [667, 375], [1280, 800]]) {
  test.describe(() => {
    test.use({ ...PHONE, viewport: { width, height } });

    test(`Hint never moves at ${width}×${height}`, async ({ page }) => {
      await openPuzzle(page);
      const place = await hintButton(page).boundingBox();
      for (const text of ["one place left", "goes in R2C2", undefined, "one place left"]) {
        await page.touchscreen.tap(...middleOf(place));
        await (text ? expect(hint(page)).toContainText(text) : expect(hint(page)).toHaveCount(0));
        await expect.poll(() => hintButton(page).boundingBox()).toEqual(place);
      }
      await expect(cell(page, 2, 2)).toHaveAttribute("data-value", "7");
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("a tap on a cell gives the digits back, and Hint then shows its text again", async ({ page }) => {
    await openPuzzle(page);
    await hintButton(page).tap();
    await button(page, "Next").tap();
    await cell(page, 2, 2).tap();
    await expect(hint(page)).toHaveCount(0);
    await expect(padKey(page, 7)).toBeVisible();
    await expect(page.locator(".nine .answer")).toBeVisible();
    await hintButton(page).tap();
    await expect(hint(page)).toContainText("goes in R2C2");
    expect(await values(page)).toBe(P);
  });

  test("a double tap on a hint's Close types no digit", async ({ page }) => {
    await openPuzzle(page);
    await hintButton(page).tap();
    await hint(page).getByRole("button", { name: /^Close/ }).dblclick();
    await expect(hint(page)).toHaveCount(0);
    expect(await values(page)).toBe(P);
  });

  test("one more tap after a hint's winning move does nothing", async ({ page }) => {
    await open(page, "#/sudoku");
    await fill(page, (await unsolved(page)).slice(1));
    await hintButton(page).tap();
    await button(page, "Next").tap();
    await hintButton(page).dblclick();
    await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
    await expectStatus(page, "won");
  });
});

test.describe("with a keyboard", () => {
  test.beforeEach(async ({ page }) => {
    await openPuzzle(page);
    await cell(page, 1, 3).focus();
  });

  const send = (page, key, code, more = {}) => page.locator(":focus").dispatchEvent("keydown", { key, code, ...more });

  test("a Cyrillic layout's shortcuts go by the key's position", async ({ page }) => {
    await send(page, "а", "KeyF");
    await expect(cell(page, 1, 3)).toHaveAccessibleName(/notes/);
    await send(page, "я", "KeyZ", { ctrlKey: true });
    await expect(cell(page, 1, 3)).toHaveAccessibleName(/empty$/);
    await send(page, "т", "KeyN");
    await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
  });

  test("AZERTY's 2, which takes Shift, is a digit", async ({ page }) => {
    await send(page, "2", "Digit2", { shiftKey: true });
    await expect(cell(page, 1, 3)).toHaveAttribute("data-value", "2");
  });

  test("the number pad's arrow is Shift and a digit with NumLock on, and a move with it off", async ({ page }) => {
    await send(page, "ArrowLeft", "Numpad4", { modifierNumLock: true });
    await expect(cell(page, 1, 3)).toHaveAccessibleName("row 1, column 3, empty, note 4");
    await send(page, "ArrowLeft", "Numpad4");
    await expect(cell(page, 1, 2)).toBeFocused();
  });

  test("after Enter on Hint and a typed digit, Enter is for the board", async ({ page }) => {
    await hintButton(page).press("Enter");
    await expect(hint(page)).toBeVisible();
    for (const key of ["5", "Enter"]) await page.keyboard.press(key);
    await expect(cell(page, 1, 3)).toBeFocused();
    await expect(cell(page, 1, 3)).toHaveAttribute("data-value", "5");
  });
});
