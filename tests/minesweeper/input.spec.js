// The mouse, fingers and keys, and the view that they move.
import { ANIMATED, PHONE, button, expect, expectStatus, open, reload, spoken, test, withSettings } from "../support/app.js";
import { SMALL, click, cursor, expectCell, goTo, idOf, meter, moves, openBoard, pick, pointOf, save, seen, tap } from "../support/minesweeper.js";
import { fingers } from "../support/touch.js";

test.use(ANIMATED);

const points = (page) => meter(page, "Points");
const cellSide = async (page) => (await cursor(page).boundingBox()).width;

test.describe("with a mouse", () => {
  test.beforeEach(({ page }) => openBoard(page, SMALL));

  const hover = async (page, cell) => page.mouse.move(...Object.values(await pointOf(page, cell)));

  test("left digs on release, and right marks on press: flag, ?, none", async ({ page }) => {
    await hover(page, [3, 1]);
    await page.mouse.down();
    expect(await moves(page)).toEqual([]);
    await page.mouse.up();
    await expect(points(page)).toHaveText("10");
    await hover(page, [3, 0]);
    for (const content of ["flag", "question mark", "covered"]) {
      await page.mouse.down({ button: "right" });
      await expect(cursor(page)).toHaveAccessibleName(`Row 1, column 4: ${content}`);
      await page.mouse.up({ button: "right" });
    }
  });

  for (const buttons of [["left"], ["middle"], ["left", "right"]]) {
    test(`${buttons.join(" and ")} on a number chords`, async ({ page }) => {
      for (const mine of [[3, 0], [3, 2]]) await click(page, mine, { button: "right" });
      await hover(page, [2, 1]);
      // On Linux the middle button would paste.
      await page.evaluate(() => addEventListener("paste", () => (window.hasPasted = true), true));
      for (const button of buttons) await page.mouse.down({ button });
      for (const button of buttons) await page.mouse.up({ button });
      await expect(points(page)).toHaveText("10");
      expect(await page.evaluate(() => "hasPasted" in window)).toBe(false);
      expect(await moves(page)).toEqual(["f3", "f203", "c102"]);
    });
  }
});

test.describe("with a thumb", () => {
  test.use(PHONE);
  test.beforeEach(({ page }) => page.clock.install());

  async function hold(page, cell, during = () => undefined) {
    const finger = await fingers(page);
    await finger.down(await pointOf(page, cell));
    await page.clock.runFor(300);
    await during();
    await finger.up();
  }

  test("a long press is exactly one flag, with or without a context menu after it", async ({ page }) => {
    await openBoard(page, SMALL);
    await hold(page, [3, 0]);
    await hold(page, [3, 2], () => page.locator("[data-board]").dispatchEvent("contextmenu"));
    await tap(page, [2, 1]);
    await expect(points(page)).toHaveText("10");
    expect(await moves(page)).toEqual(["f3", "f203", "c102"]);
  });

  test("the long press can be made longer", async ({ page }) => {
    await withSettings(page, { "minesweeper-hold": "600" });
    await openBoard(page, SMALL);
    await page.clock.pauseAt(Date.now() + 600_000);
    await hold(page, [3, 1]);
    await expect(points(page)).toHaveText("10");
  });

  test("a tap on a flag, and a tap or a hold on a 2 with one flag, open nothing", async ({ page }) => {
    await openBoard(page, SMALL);
    await hold(page, [3, 0]);
    await tap(page, [3, 0]);
    await tap(page, [2, 1]);
    await hold(page, [2, 1]);
    await expectCell(page, [3, 0], "flag");
    await expect(points(page)).toHaveText("9");
  });

  test("Flag swaps the tap and the long press, still chords, and is shown after going home", async ({ page }) => {
    await openBoard(page, SMALL);
    await button(page, "Flag").tap();
    await open(page, "#/");
    await openBoard(page, SMALL);
    await expect(button(page, "Flag")).toHaveAttribute("aria-pressed", "true");
    for (const cell of [[3, 0], [3, 2], [2, 1]]) await tap(page, cell);
    await hold(page, [1, 3]);
    await expect.poll(() => moves(page)).toEqual(["f3", "f203", "c102", "d301"]);
  });

  test("a drag pans and a pinch zooms, neither plays, and the zoom is remembered", async ({ page }) => {
    await open(page, "#/minesweeper");
    await pick(page, "Insane");
    await page.keyboard.press("Enter");
    await expectStatus(page, "playing");
    const [before, finger] = [await cursor(page).boundingBox(), await fingers(page)];
    expect(before.width).toBeGreaterThanOrEqual(28);
    await expect(page.locator(".minimap")).toBeVisible();
    await finger.down({ x: 60, y: 160 });
    await finger.move({ x: 160, y: 200 });
    await page.clock.runFor(1000);
    await finger.up();
    await expect.poll(() => cursor(page).boundingBox()).toMatchObject({ x: before.x + 100, y: before.y + 40 });
    await finger.down({ x: 130, y: 300 }, { x: 230, y: 300 });
    await finger.move({ x: 80, y: 300 }, { x: 280, y: 300 });
    await finger.up();
    await expect.poll(() => cellSide(page)).toBeCloseTo(56, -0.5);
    expect(await moves(page)).toHaveLength(1);
    await reload(page);
    await expect.poll(() => cellSide(page)).toBeCloseTo(56, -0.5);

    await button(page, "Fit").tap();
    await expect.poll(async () => (await cellSide(page)) * 50).toBeLessThan(360);
    await expect(page.locator(".minimap")).toBeHidden();
  });

  for (const flagging of ["off", "on"]) {
    test(`no pan or pinch plays, however slow or late, with Flag mode ${flagging}`, async ({ page }) => {
      await withSettings(page, { "minesweeper-flagging": flagging });
      await openBoard(page, SMALL);
      const [finger, at, other, outside] = [await fingers(page), await pointOf(page, [3, 2]), await pointOf(page, [5, 4]), { x: 120, y: 70 }];
      const rest = () => page.clock.runFor(400);
      const by = (point, x) => ({ ...point, x: point.x - x });
      const crawl = Array.from({ length: 10 }, (_, step) => [() => page.clock.runFor(100), () => finger.move(by(at, 3 * step + 3))]).flat();
      for (const steps of [
        [() => finger.down(at), rest, () => finger.move(by(at, 60)), () => finger.move(at)],
        [() => finger.down(at), ...crawl],
        [() => finger.down(at), rest, () => finger.down(at, other), rest],
        [() => finger.down(at), rest, () => finger.down(at, outside)],
        [() => finger.down(outside), () => finger.down(outside, at), rest],
      ]) {
        for (const step of [...steps, finger.up]) await step();
      }
      await tap(page, [2, 1]);
      await expect.poll(() => moves(page)).toEqual(["c102"]);
    });
  }

  test("a tap or a double tap on tiny cells zooms in, and the next one digs", async ({ page }) => {
    await withSettings(page, { "minesweeper-board": "100x100n1000", "minesweeper-zoom": "100x100:0" });
    await open(page, "#/minesweeper");
    await expect.poll(() => cellSide(page)).toBeLessThan(4);
    const { x, y } = await pointOf(page, [30, 60]);
    await page.clock.pauseAt(Date.now() + 600_000);
    for (let taps = 0; taps < 2; taps += 1) await page.touchscreen.tap(x, y);
    await page.clock.resume();
    await expect.poll(() => cellSide(page)).toBe(28);
    await expect(page.locator("[data-board]")).not.toHaveAttribute("aria-busy");
    await expectStatus(page, "ready");
    await page.clock.runFor(500);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => moves(page)).toEqual(["d6030"]);
  });

  test("Medium is whole", async ({ page }) => {
    await open(page, "#/minesweeper/daily/2026-01-01");
    const box = await page.locator("[data-board]").boundingBox();
    await expect.poll(() => cellSide(page)).toBeGreaterThan(20);
    const [first, last] = [await pointOf(page, [-0.5, -0.5]), await pointOf(page, [15.5, 15.5])];
    expect(Math.min(first.x - box.x, first.y - box.y, box.x + box.width - last.x, box.y + box.height - last.y)).toBeGreaterThan(-0.5);
  });

  test("a wide board is turned while the phone is upright", async ({ page }) => {
    await open(page, "#/minesweeper");
    await pick(page, "Difficult");
    await expect.poll(() => seen(page)).toMatchObject({ cols: 16, rows: 30 });
    await page.setViewportSize({ width: 640, height: 360 });
    await expect.poll(() => seen(page)).toMatchObject({ cols: 30, rows: 16 });
  });
});

for (const deviceScaleFactor of [1, 1.5, 2.625]) {
  test.describe(() => {
    test.use({ deviceScaleFactor });
    test(`the canvas has a pixel for each of the screen's at a density of ${deviceScaleFactor}, and the board is centred`, async ({ page }) => {
      await openBoard(page, SMALL);
      const canvas = page.locator("[data-board] canvas");
      const box = await canvas.boundingBox();
      expect(await canvas.evaluate(({ width }) => width)).toBeCloseTo(box.width * deviceScaleFactor, 0);
      const middle = await pointOf(page, [2.5, 2.5]);
      expect(Math.hypot(middle.x - box.x - box.width / 2, middle.y - box.y - box.height / 2)).toBeLessThan(2);
    });
  });
}

test.describe("with the keys", () => {
  test("the cursor stays at an edge, and says where it is", async ({ page }) => {
    await openBoard(page, SMALL);
    await page.keyboard.press("End");
    await page.keyboard.press("i");
    await expect(spoken(page)).toContainText("5 mines left. 9 points.");
    await page.keyboard.press("ArrowRight");
    await expect(spoken(page)).toHaveText("Row 1, column 6: covered");
  });

  test("G goes to a row and a column of the largest board, and names their limits", async ({ page }) => {
    await open(page, "#/minesweeper");
    await pick(page, "Lunatic");
    await page.keyboard.press("g");
    await page.getByLabel("Row", { exact: true }).fill("101");
    await page.getByLabel("Column", { exact: true }).fill("3");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("The rows go from 1 to 100");
    await page.getByLabel("Row", { exact: true }).fill("97");
    await page.keyboard.press("Enter");
    await expect(cursor(page)).toBeFocused();
    await expect(cursor(page)).toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press("Enter");
    await expectStatus(page, "playing");
    expect((await save(page)).puzzle).toMatch(/^100x100:2,96,/);
  });

  test("a game is won by reading only roles and names", async ({ page }) => {
    await openBoard(page, idOf(["S...*.", "......", "......", "*.....", "......", ".*...."]));
    const isWon = () => page.getByRole("region", { name: "Result" }).isVisible();
    const [, rows, cols] = (await page.getByRole("grid").getAttribute("aria-label")).match(/(\d+) rows by (\d+)/).map(Number);
    const cells = Array.from({ length: rows * cols }, (_, at) => [at % cols, Math.floor(at / cols)]);
    for (let turn = 0; turn < 20 && !(await isWon()); turn += 1) {
      const names = new Map();
      for (const cell of cells) names.set(cell, await goTo(page, cell).then(async () => (await cursor(page).getAttribute("aria-label")).split(": ")[1]));
      const around = ([col, row], name) => cells.filter((other) => Math.abs(other[0] - col) < 2 && Math.abs(other[1] - row) < 2 && names.get(other) === name);
      for (const number of cells.filter((cell) => /^\d$/.test(names.get(cell)))) {
        const [covered, needed] = [around(number, "covered"), names.get(number) - around(number, "flag").length];
        for (const cell of needed === 0 || needed === covered.length ? covered : []) {
          await goTo(page, cell);
          await page.keyboard.press(needed ? "f" : "Enter");
          names.set(cell, needed ? "flag" : "open");
        }
      }
    }
    await expect(page.getByRole("heading", { name: /^Cleared in/ })).toBeVisible();
  });
});
