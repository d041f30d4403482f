// Crowns by finger, mouse, keyboard and screen reader.
import { readFileSync } from "node:fs";
import { PHONE, button, expect, expectStatus, figure, open, reload, showDetails, spoken, test } from "../support/app.js";
import { COLUMNS, cell, cells, marked, middle, openPuzzle, press, rowsOf, win } from "../support/crowns.js";
import { fingers } from "../support/touch.js";

const expectValue = (locator, value) => expect(locator).toHaveAttribute("data-value", value);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap gives a cross, then a crown, then nothing, and double taps win without a mistake", async ({ page }) => {
    await openPuzzle(page);
    for (const value of ["cross", "crown", ""]) {
      await cell(page, 1, 1).tap();
      await expectValue(cell(page, 1, 1), value);
    }
    for (const [row, column] of COLUMNS.entries()) {
      const { x, y } = await middle(page, row + 1, column);
      for (let tap = 0; tap < 2; tap += 1) await page.touchscreen.tap(x, y);
    }
    await expectStatus(page, "won");
    await showDetails(page);
    await expect(figure(page, "Mistakes")).toHaveText("0");
  });

  test("a drag crosses out its cells in one move, spares crowns, and rubs out from a cross", async ({ page }) => {
    await openPuzzle(page);
    await press(page, 2, 3, "Enter");
    const finger = await fingers(page);
    const drag = async (from, to, crosses) => {
      await finger.down(await middle(page, ...from));
      await finger.move(await middle(page, ...to));
      await expect(marked(page, "cross")).toHaveCount(crosses);
      await finger.up();
    };
    await drag([2, 1], [2, 7], 6);
    await expect(spoken(page)).toHaveText("6 cells crossed out");
    await drag([2, 5], [2, 2], 3);
    await expectValue(cell(page, 2, 3), "crown");
    for (const crosses of [6, 0]) {
      await button(page, "Undo").tap();
      await expect(marked(page, "cross")).toHaveCount(crosses);
    }
  });

  test("a finger that slips over a border is still a tap", async ({ page }) => {
    await openPuzzle(page);
    const [finger, { x, y }] = [await fingers(page), await cell(page, 3, 4).boundingBox()];
    await finger.down({ x: x - 3, y: y + 20 });
    await finger.move({ x: x + 14, y: y + 20 });
    await finger.up();
    await expectValue(cell(page, 3, 3), "cross");
    await expect(marked(page, "cross")).toHaveCount(1);
  });
});

test("the keys play the whole game", async ({ page }) => {
  await openPuzzle(page);
  for (const key of ["Shift+End", "Enter", "ArrowDown", "x", "ArrowLeft", "Space", "Space", "Delete"]) await page.keyboard.press(key);
  await expect(marked(page, "cross")).toHaveCount(7);
  await expect(cell(page, 2, 6)).toBeFocused();
  await page.keyboard.press("u");
  await expectValue(cell(page, 2, 6), "crown");
  await page.keyboard.press("r");
  for (const column of COLUMNS.slice(1)) {
    for (const key of ["Home", ...Array(column - 1).fill("ArrowRight"), "Enter", "ArrowDown"]) await page.keyboard.press(key);
  }
  await expectStatus(page, "won");
});

test("a screen reader hears each cell's place, region and content, and can go round a region", async ({ page }) => {
  await openPuzzle(page);
  await expect(page.getByRole("grid", { name: "Crowns board, 7 by 7" }).getByRole("row")).toHaveCount(7);
  await expect(cell(page, 2, 1)).toHaveAccessibleName("Row 2, column 1, region B: empty");
  await cell(page, 2, 1).dispatchEvent("click");
  await expect(spoken(page)).toHaveText("Row 2, column 1, region B: cross");
  await press(page, 1, 7, "g");
  await expect(spoken(page)).toHaveText("This region has 2 empty cells.");
  await expect(cell(page, 2, 7)).toBeFocused();
  await expect(page.locator("[data-board] [tabindex='0']")).toHaveCount(1);
});

test("conflicts show and are spoken, for as long as they stand", async ({ page }) => {
  await openPuzzle(page);
  for (const column of [1, 7]) await cell(page, 2, column).click({ button: "right" });
  await expect(spoken(page)).toHaveText("Row 2, column 7, region A: crown, in conflict");
  await expect(page.locator(".conflict")).toHaveCount(2);
  await expect(page.locator(".crowded")).toHaveCount(7);
  await cell(page, 2, 7).click();
  await expect(page.locator(".conflict, .crowded")).toHaveCount(0);
});

test("automatic crosses come and go with their crown, and leave the player's own", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Auto ×").click();
  await press(page, 1, 1, "x");
  await press(page, 1, 7, "Enter");
  await reload(page);
  await expect(marked(page, "cross")).toHaveCount(13);
  await cell(page, 1, 7).click();
  await expect(marked(page, "cross")).toHaveCount(1);
});

test("a size and a level are chosen, remembered and counted in the records", async ({ page }) => {
  await open(page, "#/crowns");
  await page.locator(".subtitle").click();
  await button(page, "8").click();
  await button(page, /^8×8 · Medium/).click();
  await expect(cells(page)).toHaveCount(64);
  await win(page);
  await expect(page.locator(".result")).toContainText("Your first win!");
  await button(page, "New game").click();
  await expectStatus(page, "ready");
  await expect(page.locator(".subtitle")).toHaveText("8×8 · Medium");
  await button(page, "Statistics").click();
  await expect(figure(page, "Wins")).toHaveText("1");
});

test("the daily is the engine's, and outlasts midnight and a second tab", async ({ page, context }) => {
  const rows = readFileSync("crates/crowns/tests/crowns/dailies.txt", "utf8").match(/^2026-01-11 (.*)/m)[1];
  await context.clock.install({ time: new Date("2026-01-11T23:50Z") });
  await open(page, "#/crowns/daily");
  expect(await rowsOf(page)).toBe(rows);
  await expect(page.locator(".subtitle")).toContainText("11×11 · Expert");
  await press(page, 1, 1, "x");
  const other = await context.newPage();
  await open(other, "#/crowns/daily");
  await press(other, 1, 2, "x");
  await expect(marked(page, "cross")).toHaveCount(2);
  await other.close();
  await context.clock.fastForward("20:00");
  await expect(page).toHaveURL(/#\/crowns\/daily\/2026-01-11$/);
  await win(page);
  await expect(page.getByRole("link", { name: "Play today’s puzzle" })).toBeVisible();
});

test("the regions' letters show only in a hint, or by the setting", async ({ page }) => {
  const letters = () => cells(page).evaluateAll((all) => all.filter((cell) => getComputedStyle(cell, "::before").content !== "none").length);
  await openPuzzle(page);
  expect(await letters()).toBe(0);
  await button(page, "Hint").click();
  await expect.poll(letters).toBe(7);
  await open(page, "#/settings/crowns");
  await page.getByRole("switch", { name: /letter/ }).click();
  await openPuzzle(page);
  expect(await letters()).toBe(49);
});
