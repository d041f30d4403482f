import { ANIMATED, PHONE, button, expect, expectStatus, figure, open, reload, showDetails, test } from "./support/app.js";
import { EACH_GAME } from "./support/games.js";
import * as sudoku from "./support/sudoku.js";

test.use(ANIMATED);

const result = (page) => page.getByRole("region", { name: "Result" });

test("each daily leads to the next, until none is left", async ({ page }) => {
  await page.clock.setFixedTime("2026-04-01T12:00Z");
  const game = (variant) => EACH_GAME.find((game) => game.variant === variant);
  await open(page, "#/sudoku/daily");
  for (const [variant, next] of [["sudoku", "Crowns"], ["crowns", "Five Letters"], ["wordle-en", "Minesweeper"], ["minesweeper"]]) {
    await expect(page).toHaveURL(new RegExp(`${game(variant).daily}$`));
    await expectStatus(page, "ready");
    await game(variant).win(page);
    await expect(result(page).getByRole("img", { name: "This week: 1 day won" })).toBeVisible();
    await expect(result(page).locator(".pill.accent")).toHaveText(next ? `Next: ${next}` : "New game");
    if (next) await result(page).getByRole("link", { name: `Next: ${next}` }).click();
  }
});

test("a win leads with a first, then a record, and its details stay as they were left", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/sudoku");
  await sudoku.advance(page);
  await page.clock.fastForward("05:00");
  await sudoku.win(page);
  await expect(result(page)).toContainText(/Solved in 5:\d\dYour first win!/);
  await expect(figure(page, "Mistakes")).toHaveCount(0);
  await showDetails(page);
  await button(page, "New game").click();
  await expectStatus(page, "ready");
  await sudoku.win(page);
  await reload(page);
  await expect(result(page)).toContainText(/Your best on Easy, by [45]:\d\d/);
  await expect(figure(page, "Mistakes")).toHaveText("0");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("every game's menu has the same frame, and fits without scrolling", async ({ page }) => {
    for (const { address } of EACH_GAME) {
      await open(page, address);
      await button(page, "Menu").click();
      const groups = page.getByRole("dialog").locator(".group");
      await expect(groups).toHaveText(["New gameEarlier days", /.*/, "LearnHow to play", "Share or importSettings"]);
      await expect(groups.last()).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test("an empty chart or list says what will appear there", async ({ page }) => {
  await open(page, "#/stats");
  await expect(page.locator(".card .empty")).toHaveText(Array(3).fill(/will appear here/));
  await expect(page.locator(".chart")).toHaveCount(0);
  await open(page, "#/history");
  await expect(page.locator(".empty")).toContainText("will appear here");
});
