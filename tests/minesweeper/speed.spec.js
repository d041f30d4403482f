// Boards by logic, quick restarts, the options and figures of speed play, and other programs' files.
import { readFileSync } from "node:fs";
import { button, expect, expectStatus, figure, fromAdvanced, fromMenu, levels, open, pickFile, reload, showDetails, test, withSettings } from "../support/app.js";
import { SMALL, advance, click, cursor, customise, expectCell, goTo, idOf, lose, moves, openBoard, pick, press, save, showWholeBoard, unflaggedMines, win } from "../support/minesweeper.js";

const result = (page) => page.getByRole("region", { name: "Result" });
const subtitle = (page) => page.locator(".subtitle");

test.describe("a chosen logic", () => {
  test("is laid from the first dig, is named with its patterns, and has records of its own", async ({ page }) => {
    await withSettings(page, { "minesweeper-expert": "on", "result-details": "on" });
    await open(page, "#/minesweeper");
    await pick(page, "Patterns");
    await button(page, "Beginner").click();
    await reload(page);
    await expect(subtitle(page)).toHaveText("Beginner · Patterns");
    await win(page);
    await expect(result(page)).toContainText("Your first win!");
    await expect(result(page)).toContainText(/This board’s logic is “Patterns”\. It calls for .*\d/);
    await button(page, "Statistics").click();
    await expect(figure(page, "Played")).toHaveText("1");
    await expect(levels(page)).toHaveText([/^Beginner · Patterns/]);
    await page.keyboard.press("Escape");
    await button(page, "New game").click();
    await lose(page);
    await showWholeBoard(page);
    await button(page, "Try again").click();
    await expect(subtitle(page)).toHaveText("Beginner · Patterns");
  });

  test("is refused with the reason where it is not made", async ({ page }) => {
    await open(page, "#/minesweeper");
    await pick(page, "Evil");
    await expect(button(page, "Easy")).toBeDisabled();
    await expect(page.getByRole("row", { name: /^Easy/ })).toContainText("needs at least");
    await button(page, "Master").click();
    await expect(subtitle(page)).toHaveText("Master · Evil");
    await customise(page, { Columns: 20, Rows: 20, Mines: 5 });
    await button(page, "Play").click();
    await expect(page.locator(".custom p")).toContainText(/needs at least \d+ mines/);
    await button(page, "Any").click();
    await button(page, "Play").click();
    await expect(subtitle(page)).toHaveText("Custom · no guessing");
  });
});

test.describe("a restart", () => {
  const flagSix = async (page) => {
    for (const mine of (await unflaggedMines(page)).slice(0, 6)) await press(page, mine, "f");
  };

  test("comes at once from F2, R or the button, and asks only after real progress", async ({ page }) => {
    await page.clock.install();
    await open(page, "#/minesweeper");
    await page.clock.pauseAt(Date.now() + 600_000);
    for (const restart of [() => page.keyboard.press("F2"), () => page.keyboard.press("r"), () => button(page, "Restart").click()]) {
      await advance(page);
      await restart();
      await expectStatus(page, "ready");
    }
    await flagSix(page);
    await page.keyboard.press("F2");
    await button(page, "Cancel").click();
    await expectStatus(page, "playing");
  });

  test("never asks once that is switched off", async ({ page }) => {
    await open(page, "#/minesweeper");
    await flagSix(page);
    await fromMenu(page, "Settings");
    await fromAdvanced(page, /^Ask before/, "switch");
    await page.keyboard.press("Escape");
    await page.keyboard.press("r");
    await expectStatus(page, "ready");
  });
});

test("a tap on a number can flag its cells, once they must all be mines", async ({ page }) => {
  await withSettings(page, { "minesweeper-quick-flags": "on" });
  await openBoard(page, SMALL);
  for (const cell of [[2, 1], [3, 1], [2, 1]]) await click(page, cell);
  await expect.poll(() => moves(page)).toEqual(["c102", "d103", "f3", "f203"]);
});

test("a finished number can dim", async ({ page }) => {
  await withSettings(page, { "minesweeper-dim": "on" });
  await openBoard(page, idOf(["S.*.*."]));
  await goTo(page, [1, 0]);
  const box = await cursor(page).boundingBox();
  const darkest = () =>
    page.locator("[data-board] canvas").evaluate((canvas, { x, y, width }) => {
      const origin = canvas.getBoundingClientRect();
      return Math.min(...canvas.getContext("2d").getImageData(x - origin.x, y - origin.y, width, width).data);
    }, box);
  expect(await darkest()).toBeLessThan(100);
  await press(page, [2, 0], "f");
  await expect.poll(darkest).toBeGreaterThan(150);
});

test("a win by flags shows the rest, and its figures unfold, from the history too", async ({ page }) => {
  await openBoard(page, "8x8:3,3,u0320800005104060");
  await win(page);
  await expectCell(page, [0, 7], "2, not cleared");
  await showDetails(page);
  await expect(figure(page, "Points")).toBeVisible();
  await expect(figure(page, "ZiNi")).toHaveCount(0);
  await open(page, "#/settings");
  await page.getByRole("link", { name: "Minesweeper" }).click();
  await fromAdvanced(page, /^Expert figures/, "switch");
  await open(page, "#/history");
  await page.getByRole("link", { name: /^Minesweeper.*Won/ }).click();
  await expect(figure(page, "NF")).toHaveText("No");
  await expect(figure(page, "Correctness")).toHaveText("100%");
  for (const name of ["High score", "3BV", "ZiNi", "Est. time", "RQP", "STNB"]) await expect(figure(page, name)).toHaveText(/\d/);
});

test("on a desktop, the clock and the counter are above the board", async ({ page }) => {
  await openBoard(page, SMALL);
  const [meters, board] = [await page.locator(".meters").boundingBox(), await page.locator("[data-board]").boundingBox()];
  expect(meters.y + meters.height).toBeLessThanOrEqual(board.y);
  expect(meters.x + meters.width / 2).toBeCloseTo(board.x + board.width / 2, 0);
});

test.describe("other programs' boards", () => {
  const ID = "4x3:0,0,u011";
  const MBF = [4, 3, 0, 2, 3, 1, 3, 2];
  const expectBoard = (page) => expect(page).toHaveURL(/board=4x3:\d,\d,u011$/);
  const paste = (page, text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);

  test("are read when pasted on the page", async ({ page }) => {
    for (const text of [`https://example.org/puzzles/js/mines.html#${ID}`, "....\n...*\n...*", Buffer.from(MBF).toString("hex")]) {
      await open(page, "#/minesweeper");
      await paste(page, text);
      await expectBoard(page);
    }
  });

  test("are written and read as MBF files", async ({ page }) => {
    await openBoard(page, ID);
    const [download] = await Promise.all([page.waitForEvent("download"), fromMenu(page, "Save the board as MBF")]);
    expect([download.suggestedFilename(), ...readFileSync(await download.path())]).toEqual(["minesweeper.mbf", ...MBF]);
    await open(page, "#/minesweeper");
    await fromMenu(page, "Import a board");
    await pickFile(page, () => button(page, "Open a file").click(), MBF.slice(0, -1));
    await expect(page.getByRole("alert")).toContainText("has 7 bytes, and its count of mines needs 8");
    await pickFile(page, () => button(page, "Open a file").click(), MBF);
    await expectBoard(page);
  });

  for (const [language, cause] of [["en", "Line 2: This row’s length is 3"], ["es", "Línea 2: Esta fila mide 3"]]) {
    test(`are refused with the line and the cause, in ${language}`, async ({ page }) => {
      await withSettings(page, { language });
      await open(page, "#/minesweeper");
      const before = await save(page);
      await paste(page, "....\n..*\n...*");
      await expect(page.getByRole("alert")).toContainText(cause);
      await expect(page.getByRole("textbox")).toHaveValue("....\n..*\n...*");
      expect(await save(page)).toEqual(before);
    });
  }
});
