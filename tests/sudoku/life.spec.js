// A game through reloads, other screens, second tabs, midnight and slow workers.
import { button, expect, expectStatus, figure, fromMenu, loaded, open, reload, showDetails, test } from "../support/app.js";
import { results } from "../support/games.js";
import { P, advance, cell, hint, hintButton, openPuzzle, press, values, win } from "../support/sudoku.js";

const result = (page) => page.getByRole("region", { name: "Result" });
const dialog = (page) => page.getByRole("dialog");

async function chooseLevel(page, level) {
  await fromMenu(page, "New game");
  await dialog(page).getByRole("button", { name: level }).click();
}

test("a finished game stays, over a reload, a visit home and a second tab, until another is started", async ({ page, context }) => {
  await open(page, "#/sudoku");
  await win(page);
  const solved = await values(page);
  await reload(page);
  await open(page, "#/");
  for (const tab of [page, await context.newPage()]) {
    await open(tab, "#/sudoku");
    await expect(result(tab)).toBeVisible();
    expect(await values(tab)).toBe(solved);
  }
  await button(page, "New game").click();
  await expectStatus(page, "ready");
  expect(await results(page)).toHaveLength(1);
});

test.describe("a daily", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: "2026-03-30T23:50:00Z" });
    await open(page, "#/sudoku/daily");
    await win(page);
  });

  test("keeps its result past midnight, and offers the new day", async ({ page }) => {
    await page.clock.fastForward("15:00");
    await expect(page).toHaveURL(/daily\/2026-03-30$/);
    await result(page).getByRole("link", { name: "Play today’s puzzle" }).click();
    await expect(page.locator(".subtitle")).toContainText("31 Mar");
  });

  test("counts in its level's records", async ({ page }) => {
    await expect(result(page)).toContainText("Your first win!");
    await button(page, "Statistics").click();
    await expect(figure(page, "Wins")).toHaveText("1");
  });

  test("is shared with its date", async ({ page }) => {
    await button(page, "Share").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Deduce · Sudoku · Easy · 30 Mar 2026\nSolved in [\d:]+\n.+\n.*#\/race\?r=\S+$/);
  });
});

test("a hint outlasts a reload and a change of language, and counts once", async ({ page }) => {
  await openPuzzle(page);
  await hintButton(page).click();
  await button(page, "Next").click();
  await reload(page);
  await expect(hint(page)).toContainText("goes in R2C2");
  await fromMenu(page, "Settings");
  await button(page, "Español").click();
  await expect(hint(page)).toContainText("va en F2C2");
  await button(page, "English").click();
  await dialog(page).getByRole("button", { name: "Close" }).click();
  await button(page, "Place the 7").click();
  await win(page);
  await showDetails(page);
  await expect(figure(page, "Hints")).toHaveText("1");
});

test("a hint goes when another tab deals a new puzzle", async ({ page, context }) => {
  await open(page, "#/sudoku");
  await hintButton(page).click();
  await expect(hint(page)).toBeVisible();
  const other = await context.newPage();
  await open(other, "#/sudoku");
  await chooseLevel(other, "Medium");
  await expect(page.locator(".subtitle")).toContainText("Medium");
  await expect(hint(page)).toHaveCount(0);
});

test("a hint whose worker hangs can be cancelled, and one whose worker fails can be tried again", async ({ page, context, errors }) => {
  const [tutor, held] = ["**/sudoku-tutor*.wasm", []];
  await context.route(tutor, (route) => held.push(route));
  await openPuzzle(page);
  await hintButton(page).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();

  await context.route(tutor, (route) => route.abort());
  await hintButton(page).click();
  await expect(button(page, "Try again")).toBeVisible();
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Try again").click();
  await expect(hint(page)).toBeVisible();
  errors.length = 0;
});

test("New puzzle on another screen names the hidden game, and offers to continue it", async ({ page }) => {
  await open(page, "#/sudoku");
  await advance(page);
  const begun = await values(page);
  await open(page, "#/sudoku/daily");
  await chooseLevel(page, "Hard");
  await expect(dialog(page)).toContainText(/It is Easy · 0:\d\d/);
  await page.getByRole("link", { name: "Continue it" }).click();
  await expect.poll(() => values(page)).toBe(begun);
  expect(await results(page)).toEqual([]);

  await openPuzzle(page);
  await chooseLevel(page, "Hard");
  await button(page, "Start a new one").click();
  await expect(page.locator(".subtitle")).toContainText("Hard");
  expect(await results(page)).toHaveLength(1);
});

test("a pause outlasts a reload, Escape resumes, and How to play stops the clock", async ({ page }) => {
  await openPuzzle(page);
  await press(page, 1, 1, "1");
  await page.keyboard.press("Escape");
  await expectStatus(page, "paused");
  await reload(page);
  await expectStatus(page, "paused");
  await page.keyboard.press("Escape");
  await expectStatus(page, "playing");
  await button(page, "How to play").click();
  await expectStatus(page, "paused");
  await page.keyboard.press("Escape");
  await expectStatus(page, "playing");
});

test("Back from All settings or a lesson finds the mode, the cursor and the hint as they were", async ({ page }) => {
  await openPuzzle(page);
  await press(page, 3, 5, "n");
  await hintButton(page).click();
  const toSettings = () => fromMenu(page, "Settings").then(() => page.getByRole("link", { name: "All settings" }).click());
  const toLesson = () => page.getByRole("link", { name: "Open the lesson" }).click();
  for (const [leave, address] of [[toSettings, /#\/settings$/], [toLesson, /learn\/hidden-single-in-box$/]]) {
    await leave();
    await expect(page).toHaveURL(address);
    await page.goBack();
    await expect(button(page, "Notes")).toHaveAttribute("aria-pressed", "true");
    await expect(cell(page, 3, 5)).toHaveAttribute("aria-selected", "true");
    await expect(hint(page)).toBeVisible();
  }
});

test("Back closes a sheet first, and is no dead press after a reload with one open", async ({ page }) => {
  await open(page, "#/sudoku");
  await openPuzzle(page);
  await button(page, "Menu").click();
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  expect(await values(page)).toBe(P);
  await button(page, "Menu").click();
  await expect(dialog(page)).toBeVisible();
  await reload(page);
  await page.goBack();
  await expect(page).toHaveURL(/#\/sudoku$/);
  await loaded(page);
});
