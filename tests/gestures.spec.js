// What a finger may and may not do, on every board.
import { ANIMATED, PHONE, button, expect, expectStatus, open, test, withSettings } from "./support/app.js";
import * as crowns from "./support/crowns.js";
import * as mines from "./support/minesweeper.js";
import * as sudoku from "./support/sudoku.js";
import { fingers } from "./support/touch.js";

test.use(ANIMATED);

test.use(PHONE);

const by = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

async function middleOf(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Ways to put a second finger down. None spreads, so the page stays at its size. */
const CROWDS = [
  (finger, at) => [() => finger.down(at), () => finger.down(at, by(at, 0, 90))],
  (finger, at) => [() => finger.down(at), () => finger.move(by(at, 16)), () => finger.down(by(at, 16), by(at, 0, 90))],
  (finger, at) => [() => finger.down(at), () => finger.move(by(at, 90)), () => finger.down(by(at, 90), by(at, 0, 90))],
  (finger, at) => [() => finger.down(at), () => finger.down(at, { x: 4, y: 70 })],
  (finger, at) => [() => finger.down({ x: 4, y: 70 }), () => finger.down({ x: 4, y: 70 }, at)],
];

async function crowd(page, cell) {
  const [finger, at] = [await fingers(page), await middleOf(cell)];
  for (const steps of CROWDS) {
    for (const step of [...steps(finger, at), finger.up]) await step();
  }
}

test("a second finger leaves no cross in Crowns", async ({ page }) => {
  await crowns.openPuzzle(page);
  await crowd(page, crowns.cell(page, 3, 3));
  await crowns.press(page, 7, 7, "x");
  await expect(crowns.cell(page, 7, 7)).toHaveAttribute("data-value", "cross");
  await expect(crowns.marked(page, "cross")).toHaveCount(1);
});

test("a second finger writes no held digit in Sudoku", async ({ page }) => {
  await withSettings(page, { "sudoku-digit-first": "on" });
  await sudoku.openPuzzle(page);
  await sudoku.padKey(page, 1).tap();
  await crowd(page, sudoku.cell(page, 3, 3));
  await sudoku.press(page, 1, 1, "1");
  await expect.poll(() => sudoku.values(page)).toBe(`1${sudoku.P.slice(1)}`);
});

test("on a magnified page a sliding finger crosses nothing out", async ({ page }) => {
  await crowns.openPuzzle(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect(page.locator("[data-board]")).toHaveCSS("touch-action", "manipulation");
  const [finger, at] = [await fingers(page), await crowns.middle(page, 1, 3)];
  await finger.down(at);
  for (const across of [-30, -60, -90]) await finger.move(by(at, across));
  await finger.up();
  await crowns.press(page, 7, 7, "x");
  await expect(crowns.cell(page, 7, 7)).toHaveAttribute("data-value", "cross");
  await expect(crowns.marked(page, "cross")).toHaveCount(1);
});

test("a double tap on a crown is kept from the browser, which would zoom", async ({ page }) => {
  await crowns.openPuzzle(page);
  await page.evaluate(() => document.addEventListener("touchend", (event) => (document.body.dataset.kept = event.defaultPrevented)));
  for (let taps = 0; taps < 2; taps += 1) await crowns.cell(page, 1, 7).tap();
  await expect(crowns.cell(page, 1, 7)).toHaveAttribute("data-value", "crown");
  await expect(page.locator("body")).toHaveAttribute("data-kept", "true");
});

test("a double tap on a Sudoku's digit selects its equals, once the tools are on", async ({ page }) => {
  await withSettings(page, { "sudoku-tools": "on" });
  await page.clock.install();
  await sudoku.openPuzzle(page);
  const { x, y } = await middleOf(sudoku.cell(page, 1, 2));
  await page.clock.pauseAt(Date.now() + 600_000);
  for (let taps = 0; taps < 2; taps += 1) await page.touchscreen.tap(x, y);
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(3);
});

test("a slow double tap on tiny cells only zooms", async ({ page }) => {
  await withSettings(page, { "minesweeper-board": "100x100n1000", "minesweeper-zoom": "100x100:0" });
  await page.clock.install();
  await open(page, "#/minesweeper");
  await expect.poll(async () => (await mines.cursor(page).boundingBox()).width).toBeLessThan(4);
  const [finger, at] = [await fingers(page), await mines.pointOf(page, [30, 60])];
  await page.clock.pauseAt(Date.now() + 600_000);
  for (let taps = 0; taps < 2; taps += 1) {
    await finger.down(at);
    await page.clock.runFor(120);
    await finger.up();
    await page.clock.runFor(300);
  }
  await page.clock.resume();
  await expect.poll(async () => (await mines.cursor(page).boundingBox()).width).toBe(28);
  await expect(page.locator("[data-board]")).not.toHaveAttribute("aria-busy");
  await expectStatus(page, "ready");
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("a board that slid aside for a hint stays under a double tap on the hint's cell", async ({ page }) => {
    // The start opens all but the bottom rows, so any hint is about them.
    const rows = ["S".padEnd(16, "."), ...Array(13).fill(".".repeat(16)), ".*..*..*..*..*.*", ".".repeat(16)];
    await page.clock.install();
    await mines.openBoard(page, mines.idOf(rows));
    await button(page, "Hint").tap();
    const hint = page.locator("[data-hint]");
    await expect(hint).toBeVisible();
    await hint.evaluate((card) => Promise.all(card.getAnimations().map((rise) => rise.finished)));
    await page.clock.pauseAt(Date.now() + 600_000);
    const at = await mines.pointOf(page, [2, 14]);
    for (let taps = 0; taps < 2; taps += 1) {
      await page.touchscreen.tap(at.x, at.y);
      await page.clock.runFor(200);
      await expect.poll(async () => (await mines.pointOf(page, [2, 14])).y).toBeCloseTo(at.y, 0);
    }
    expect(await mines.moves(page)).toEqual(["d1402", "c1402"]);
  });
});

test.describe(() => {
  test.use({ viewport: { width: 375, height: 667 } });

  test("the tap that brings Sudoku's digits back does not write the held one", async ({ page }) => {
    await withSettings(page, { "sudoku-digit-first": "on" });
    await sudoku.openPuzzle(page);
    await sudoku.padKey(page, 2).tap();
    await sudoku.hintButton(page).tap();
    await expect(sudoku.padKey(page, 2)).toBeHidden();
    await sudoku.cell(page, 1, 1).tap();
    await expect(sudoku.padKey(page, 2)).toBeVisible();
    expect(await sudoku.values(page)).toBe(sudoku.P);
  });
});
