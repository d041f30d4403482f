import { PHONE, button, expect, expectStatus, figure, fromMenu, levels, open, reload, setHidden, showDetails, test, toast, withSettings } from "../support/app.js";
import { P, advance, cell, cells, fill, openPuzzle, padKey, press, saveOf, unsolved, values, win } from "../support/sudoku.js";

const time = (page) => page.getByRole("timer");

test("each level deals a symmetric puzzle, under a title with no rating", async ({ page }) => {
  await open(page, "#/sudoku");
  for (const level of ["Master", "Expert", "Hard", "Medium", "Easy"]) {
    await page.locator(".subtitle").click();
    await page.getByRole("dialog").getByRole("button", { name: level }).click();
    await expect(page.locator(".subtitle")).toHaveText(level);
    const pattern = [...(await values(page))].map((digit) => digit > 0);
    expect(pattern).toEqual(pattern.toReversed());
  }
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a cell and then a digit writes it, the same digit erases it, and a clue stays", async ({ page }) => {
    await openPuzzle(page);
    await cell(page, 1, 1).tap();
    for (const value of ["1", ""]) {
      await padKey(page, 1).tap();
      await expect(cell(page, 1, 1)).toHaveAttribute("data-value", value);
    }
    await cell(page, 1, 2).tap();
    await padKey(page, 1).tap();
    await expect(toast(page)).toContainText("holds a clue");
    expect(await values(page)).toBe(P);
  });

  test("a digit and then cells writes it in each, as a note while Notes is on", async ({ page }) => {
    await openPuzzle(page);
    await fromMenu(page, "Settings");
    await page.getByRole("switch", { name: "Digit first, then cells" }).click();
    await button(page, "Close").tap();
    await padKey(page, 1).tap();
    await cell(page, 1, 1).tap();
    await button(page, "Notes").tap();
    await cell(page, 2, 5).tap();
    await expect(cell(page, 1, 1)).toHaveAccessibleName("row 1, column 1, 1");
    await expect(cell(page, 2, 5)).toHaveAccessibleName("row 2, column 5, empty, note 1");
  });
});

test.describe("on one puzzle", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await openPuzzle(page);
  });

  test("a cell says where it is and what it holds", async ({ page }) => {
    await page.keyboard.press("ArrowRight");
    await expect(cell(page, 1, 2)).toBeFocused();
    await expect(cell(page, 1, 2)).toHaveAccessibleName("row 1, column 2, 6, given");
    await expect(cells(page)).toHaveCount(81);
  });

  test("an arrow moves the cursor even while a button has the focus", async ({ page }) => {
    await page.keyboard.press("ArrowRight");
    await button(page, "Notes").focus();
    await page.keyboard.press("ArrowDown");
    await expect(cell(page, 2, 2)).toBeFocused();
  });

  test("a digit tidies its peers' notes, unless it conflicts, and a conflict shows without colour", async ({ page }) => {
    await button(page, "Fill notes").click();
    await press(page, 1, 1, "3");
    await expect(cell(page, 3, 1)).toHaveAccessibleName(/notes 1 2 3 5 8$/);
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/conflict$/);
    expect(await cell(page, 1, 1).evaluate((one) => getComputedStyle(one, "::before").borderTopWidth)).toBe("2px");
    await press(page, 1, 1, "1");
    await expect(cell(page, 3, 1)).toHaveAccessibleName(/notes 2 3 5 8$/);
    expect((await saveOf(page)).assisted).toBe(false);
  });

  test("a note that was struck out stays so", async ({ page }) => {
    await page.keyboard.press("f");
    await press(page, 3, 1, "Shift+Digit8");
    await press(page, 7, 5, "8");
    await page.keyboard.press("f");
    await expect(cell(page, 3, 1)).toHaveAccessibleName(/notes 1 2 3 5$/);
  });

  test("nine 7s are complete only without a conflict", async ({ page }) => {
    const sevens = (await unsolved(page)).filter(([, digit]) => digit === "7");
    await fill(page, [...sevens.slice(1), [18, 7]]);
    await expect(padKey(page, 7)).not.toHaveAccessibleName(/complete/);
    await fill(page, [[18, 0], sevens[0]]);
    await expect(padKey(page, 7)).toHaveAccessibleName("7, complete");
  });

  test("board, notes, undo and time are back after a reload", async ({ page }) => {
    await press(page, 1, 1, "1");
    await page.clock.runFor(65_000);
    await press(page, 1, 3, "Shift+Digit9");
    await reload(page);
    await expect(time(page)).toContainText(/1:[0-2]\d/);
    await expect(cell(page, 1, 3)).toHaveAccessibleName(/note 9$/);
    for (const key of ["Control+z", "u"]) await page.keyboard.press(key);
    await expect.poll(() => values(page)).toBe(P);
    await button(page, "Redo").click();
    await expect(cell(page, 1, 1)).toHaveAttribute("data-value", "1");
  });

  test("a pause covers the board, and a restart can be undone", async ({ page }) => {
    await advance(page);
    const played = await values(page);
    await button(page, "Pause").click();
    await expect(page.locator("[data-board]")).toBeHidden();
    await button(page, "Resume").click();
    await fromMenu(page, "Restart this puzzle");
    await expect.poll(() => values(page)).toBe(P);
    await button(page, "Undo").click();
    await expect.poll(() => values(page)).toBe(played);
  });

  test("a full but wrong grid says so, Check finds the digit, and the result counts both", async ({ page }) => {
    await fill(page, [[0, 2], ...(await unsolved(page)).slice(1)]);
    await expect(toast(page)).toContainText("full, but something is wrong");
    await button(page, "Check").click();
    await expect(toast(page)).toHaveText("One digit is wrong: R1C1.");
    await win(page);
    expect(await toast(page).count()).toBe(0);
    await showDetails(page);
    for (const [name, value] of Object.entries({ Mistakes: "1", Hints: "0", Checks: "1" })) await expect(figure(page, name)).toHaveText(value);
    await expect(page.getByRole("region", { name: "Result" })).toContainText(/It needed: .*XY-Wing\. Its difficulty is 4\.2/);

    const { clock } = await saveOf(page);
    await setHidden(page, true);
    await page.clock.runFor(60_000);
    await setHidden(page, false);
    await reload(page);
    expect((await saveOf(page)).clock).toBe(clock);

    await fromMenu(page, "Play it again");
    await expect.poll(() => values(page)).toBe(P);
  });
});

for (const state of ["on", "off"]) {
  test(`the aids can all be ${state}`, async ({ page }) => {
    const aids = ["peers", "equals", "conflicts", "counts", "tidy", "check", "hints", "timer"];
    await withSettings(page, Object.fromEntries(aids.map((aid) => [`sudoku-${aid}`, state])));
    await openPuzzle(page);
    await page.keyboard.press("f");
    await press(page, 1, 1, "1");
    await press(page, 1, 3, "6");
    await expect(cell(page, 1, 3)).toHaveAttribute("data-value", "6");
    const shown = [".peer", ".equal", ".conflict", "[data-left]", "[role=timer]"].map((selector) => page.locator(selector).first());
    for (const aid of [...shown, button(page, "Check"), button(page, "Hint")]) await expect(aid).toBeVisible({ visible: state === "on" });
    await expect(cell(page, 3, 1)).toHaveAccessibleName(state === "on" ? /notes 2 3/ : /notes 1 2 3/);
  });
}

test("a win without help enters its level's records", async ({ page }) => {
  await open(page, "#/sudoku");
  await win(page);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Your first win!");
  await button(page, "Statistics").click();
  await expect(figure(page, "Wins")).toHaveText("1");
  await expect(levels(page)).toHaveText([/^Easy Won 1 of 1/]);
});

test("a puzzle is won by keyboard, reading only roles and names", async ({ page }) => {
  await open(page, "#/sudoku");
  await page.keyboard.press("f");
  await expectStatus(page, "playing");
  const units = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((n) => [
    ({ row }) => row === n,
    ({ column }) => column === n,
    ({ row, column }) => row - (row % 3) + Math.floor(column / 3) === n,
  ]);
  for (;;) {
    const names = await cells(page).evaluateAll((all) => all.map((one) => one.ariaLabel));
    const empty = names
      .flatMap((name) => [...name.matchAll(/^row (\d), column (\d), empty, notes? (.*)/g)])
      .map(([, row, column, notes]) => ({ row: row - 1, column: column - 1, notes }));
    if (empty.length === 0) break;
    const places = units.flatMap((unit) => [..."123456789"].map((digit) => [digit, empty.filter((one) => unit(one) && one.notes.includes(digit))]));
    const [digit, [{ row, column }]] = places.find(([, found]) => found.length === 1);
    for (const key of ["Home", "PageUp", ...Array(row).fill("ArrowDown"), ...Array(column).fill("ArrowRight"), digit]) await page.keyboard.press(key);
  }
  await expect(page.getByRole("heading", { name: /^Solved in/ })).toBeVisible();
});
