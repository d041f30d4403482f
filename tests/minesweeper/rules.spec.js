// Boards, rules, the bar, the end of a game, records and sharing.
import { button, downloadOf, expect, expectStatus, figure, fromAdvanced, fromMenu, levels, open, reload, setHidden, showDetails, test, toast, withSettings } from "../support/app.js";
import { isCounted, results } from "../support/stored.js";
import { SMALL, advance, allBoards, boardOf, click, customise, expectCell, lose, meter, openBoard, pick, press, save, seen, showWholeBoard, win } from "../support/minesweeper.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const result = (page) => page.getByRole("region", { name: "Result" });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const time = (page) => meter(page, "Time");

test.describe("boards", () => {
  test("the picker leads with four, and adds the one that was chosen last", async ({ page }) => {
    const offered = () => page.locator(".subtitle").click().then(() => page.locator("dialog .row b"));
    await open(page, "#/minesweeper");
    await expect(await offered()).toHaveText(["Beginner", "Easy", "Medium", "Difficult"]);
    await page.keyboard.press("Escape");
    await pick(page, "Insane");
    await expect(await offered()).toHaveText(["Beginner", "Easy", "Medium", "Difficult", "Insane"]);
    await button(page, /^More boards/).click();
    await button(page, "Evil").click();
    await page.keyboard.press("Escape");
    await expect(await offered()).not.toContainText(["Easy"]);
  });

  test("each preset is in the picker's table, and is laid around its first dig", async ({ page }) => {
    await open(page, "#/minesweeper");
    for (const [name, cols, rows, mines, density] of [
      ["Beginner", 9, 9, 10, "12.3%"],
      ["Easy", 8, 8, 10, "15.6%"],
      ["Medium", 16, 16, 40, "15.6%"],
      ["Difficult", 30, 16, 99, "20.6%"],
      ["Master", 30, 20, 130, "21.7%"],
      ["Hardcore", 30, 24, 200, "27.8%"],
      ["Insane", 50, 50, 500, "20%"],
      ["Lunatic", 100, 100, 2000, "20%"],
    ]) {
      await allBoards(page);
      await expect(page.getByRole("row", { name }).getByRole("cell")).toHaveText([`${cols}×${rows}`, `${mines}`, density]);
      await button(page, name).click();
      await expectStatus(page, "ready");
      await page.keyboard.press("f");
      await expect(toast(page)).toContainText("Dig any cell to begin");
      expect((await save(page)).puzzle).toBe(`${cols}x${rows}n${mines} no-guess`);
      await page.keyboard.press("Enter");
      await expectStatus(page, "playing");
      const board = boardOf((await save(page)).puzzle);
      expect([board.cols, board.rows, board.mines.length]).toEqual([cols, rows, mines]);
      expect(board.mines.filter((mine) => mine.every((line, axis) => Math.abs(line - board.start[axis]) <= 1))).toEqual([]);
      await lose(page);
    }
  });

  test("the custom form names each limit, reads a comma, and says how a density feels", async ({ page }) => {
    await open(page, "#/minesweeper");
    await customise(page, { Columns: 5, Rows: 5, Mines: 17 });
    const [note, field] = [page.locator(".custom p"), (name) => page.getByRole("textbox", { name })];
    await expect(note).toHaveText("A board of this size takes 0 to 16 mines.");
    await button(page, "Play").click();
    await expect(note).toBeVisible();
    for (const [name, value, words] of [
      ["Columns", "101", "4 to 100 columns"],
      ["Columns", "20", "Balanced"],
      ["Rows", "3", "4 to 100 rows"],
      ["Rows", "10", "Relaxing"],
      ["Density", "101", "0 to 100"],
      ["Density", "23,5", "Challenging"],
    ]) {
      await field(name).fill(value);
      await expect(note).toContainText(words);
    }
    await expect(field("Mines")).toHaveValue("47");
    await page.getByRole("slider", { name: "Columns" }).fill("40");
    await expect(field("Mines")).toHaveValue("94");
    await button(page, "24×16/100").click();
    await button(page, "Play").click();
    await expect.poll(() => seen(page)).toMatchObject({ cols: 24, rows: 16 });
    await allBoards(page);
    await expect(page.getByRole("row", { name: "Custom" }).getByRole("cell")).toHaveText(["24×16", "100", "26%"]);
  });

  for (const [side, mines] of [[4, 0], [100, 1]]) {
    test(`${side}×${side} with ${mines} opens at once`, async ({ page }) => {
      await open(page, "#/minesweeper");
      await customise(page, { Columns: side, Rows: side, Mines: mines });
      await button(page, "Play").click();
      await page.keyboard.press("Enter");
      await expect.poll(async () => +(await meter(page, "Points").textContent())).toBeGreaterThan(side * side - 5);
      if (mines === 0) await expectStatus(page, "won");
    });
  }
});

test.describe("winning", () => {
  const { mines, safe } = boardOf(SMALL);

  test("by opening every safe cell flags the mines that are left", async ({ page }) => {
    await openBoard(page, SMALL);
    for (const cell of safe) await click(page, cell);
    await expectStatus(page, "won");
    await expect(meter(page, "Mines left")).toHaveText("0");
    await showDetails(page);
    await expect(figure(page, "Points")).toHaveText("31");
  });

  test("waits while a ? stands, and says so", async ({ page }) => {
    await openBoard(page, SMALL);
    for (const cell of [[5, 0], [5, 0], ...mines]) await press(page, cell, "f");
    await expect(toast(page)).toContainText("Only the “?” marks are left");
    await expectStatus(page, "playing");
    await press(page, [5, 0], "f");
    await expectStatus(page, "won");
  });

  test("by flags can wait for Check, which costs nothing when it fails", async ({ page }) => {
    await withSettings(page, { "minesweeper-check": "on", "minesweeper-questions": "off" });
    await openBoard(page, SMALL);
    for (const cell of [[5, 0], ...mines.slice(1)]) await press(page, cell, "f");
    const before = await save(page);
    await button(page, "Check").click();
    await expect(toast(page)).toHaveText("Not yet: a flag is missing or wrong.");
    expect(await save(page)).toEqual(before);
    for (const cell of [[5, 0], mines[0]]) await press(page, cell, "f");
    await expectCell(page, [5, 0], "covered");
    await expectStatus(page, "playing");
    await button(page, "Check").click();
    await expectStatus(page, "won");
  });

  test("by flags comes when Check is switched off", async ({ page }) => {
    await withSettings(page, { "minesweeper-check": "on" });
    await openBoard(page, SMALL);
    for (const cell of mines) await press(page, cell, "f");
    await fromMenu(page, "Settings");
    await fromAdvanced(page, /Check/, "switch");
    await expectStatus(page, "won");
  });
});

test.describe("the clock", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: "2026-06-01T12:00Z" });
    await open(page, "#/minesweeper");
    await page.clock.pauseAt("2026-06-01T13:00Z");
    await advance(page);
    await page.clock.runFor(3500);
  });

  test("stops, and the board is covered, in a pause and in a hidden tab", async ({ page }) => {
    for (const leave of [() => button(page, "Pause").click(), () => setHidden(page, true)]) {
      await leave();
      await page.clock.runFor(60_000);
      await setHidden(page, false);
      await expectStatus(page, "paused");
      await expect(page.locator("[data-board]")).toBeHidden();
      await button(page, "Resume").click();
      await expect(time(page)).toHaveText("0:03");
    }
  });

  test("still counts while a double click hides it", async ({ page }) => {
    await page.getByRole("timer").dblclick();
    await expect(time(page)).toBeHidden();
    await page.clock.runFor(2000);
    await page.getByRole("timer").dblclick();
    await expect(time(page)).toBeVisible();
    await expect(time(page)).toHaveText("0:05");
  });

  test("runs from zero in the game after a loss", async ({ page }) => {
    await lose(page);
    await page.clock.runFor(9000);
    await expect(time(page)).toHaveText("0:03");
    await button(page, "New game").click();
    await advance(page);
    await page.clock.runFor(2500);
    await expect(time(page)).toHaveText("0:02");
  });

  test("gives the records their times: best, top five, and a restart as a loss", async ({ page }) => {
    await win(page);
    await expect(result(page)).toContainText("Your first win!");
    await button(page, "New game").click();
    await advance(page);
    await page.clock.runFor(8000);
    await win(page);
    await expect(result(page)).toContainText("Your second best on Easy");
    await button(page, "New game").click();
    await advance(page);
    await page.clock.runFor(16_000);
    await button(page, "Restart").click();
    await button(page, "Cancel").click();
    await expectStatus(page, "playing");
    await button(page, "Restart").click();
    await button(page, "Start a new one").click();
    await expectStatus(page, "ready");

    await button(page, "Statistics").click();
    for (const [name, value] of Object.entries({ Played: "3", Wins: "2", "In a row": "0", "Most in a row": "2" })) await expect(figure(page, name)).toHaveText(value);
    await expect(page.getByRole("dialog").getByRole("cell")).toHaveText(["1", "0:03.5", "1 Jun 2026", "2", "0:08.0", "1 Jun 2026"]);
    const file = await downloadOf(page, () => button(page, "Save the scores").click());
    expect(file.name).toBe("minesweeper_scores.txt");
    expect(file.text).toContain("Easy · no guessing\nPlayed: 3. Wins: 2. Most in a row: 2. In a row: 0.\n1. 0:03.5  2026-06-01\n2. 0:08.0");
    await expect(levels(page)).toHaveText(["Easy · no guessing Won 2 of 3 · Best 0:03"]);
  });
});

test("a loss tells every kind of cell apart, in words and as text, beside its result", async ({ page }) => {
  await openBoard(page, SMALL);
  for (const cell of [[3, 0], [5, 0]]) await press(page, cell, "f");
  await press(page, [0, 3], "Enter");
  await showWholeBoard(page);
  for (const [cell, words] of [[[0, 3], "detonated mine"], [[3, 0], "flagged mine"], [[5, 4], "missed mine"], [[5, 0], "wrong flag"], [[0, 0], "0, cleared"]]) {
    await expectCell(page, cell, words);
  }
  await showDetails(page);
  await expect(result(page).getByRole("term")).toHaveText(["Time", "Points", "3BV/s", "Efficiency"]);
  await expect(page.locator("[data-board]")).toBeInViewport({ ratio: 1 });
  await fromMenu(page, "Copy board");
  await expect(toast(page)).toHaveText("Copied");
  expect((await clipboard(page)).split("\n").slice(0, 4)).toEqual([".x .x 1x F  1  !", ".x .x 2x 2  2  .", "1x 2x 2x *  1  .", "@  2  *  2  2  1"]);
});

test.describe("sharing", () => {
  const unranked = async (page) => (await results(page)).filter((result) => !isCounted(result)).length;

  test("a link opens the same board, ends no other game, and enters no records", async ({ page }) => {
    await open(page, "#/minesweeper");
    await advance(page);
    const ours = await save(page);
    await fromMenu(page, "Share a link");
    await expect(toast(page)).toHaveText("Copied");
    await open(page, await clipboard(page));
    await expect(page.locator(".subtitle")).toHaveText("Shared · no guessing");
    expect(await seen(page)).toMatchObject({ col: boardOf(ours.puzzle).start[0], row: boardOf(ours.puzzle).start[1] });
    await win(page);
    await showDetails(page);
    await expect(result(page)).toContainText(/All by yourself.*not in your statistics/);
    expect(await unranked(page)).toBe(1);
    await open(page, "#/minesweeper");
    expect((await save(page)).moves).toEqual(ours.moves);
  });

  test("a masked game ID from Mines opens its board", async ({ page }) => {
    await withSettings(page, { "minesweeper-expert": "on" });
    await open(page, "#/minesweeper");
    await fromMenu(page, "Import a board");
    await page.keyboard.type("9x9:4,4,mb071");
    await button(page, "Import").click();
    await expect(page.getByRole("alert")).toContainText("needs 21 hex digits, and it has 4");
    await page.getByRole("textbox").fill("9x9:4,4,mb071b49fbd1cb6a0d5868");
    await button(page, "Import").click();
    await expect(page).toHaveURL(/board=9x9:4,4,u004000007c00010022080$/);
    await win(page);
    await showDetails(page);
    await expect(figure(page, "3BV")).toHaveText(/\b14$/);
  });

  test("a lost board is tried again outside the records", async ({ page }) => {
    await open(page, "#/minesweeper");
    await lose(page);
    const { mines } = boardOf((await save(page)).puzzle);
    await showWholeBoard(page);
    await button(page, "Try again").click();
    await reload(page);
    expect(boardOf((await save(page)).puzzle).mines).toEqual(mines);
    await win(page);
    expect([(await results(page)).length, await unranked(page)]).toEqual([2, 1]);
  });

  for (const [id, reason] of [
    ["<img src=x>", "not a game ID"],
    ["101x4:0,0,u0", "1 to 100 cells"],
    ["4x1:0,0,u8", "start cell is a mine"],
  ]) {
    test(`a link to ${id} is refused with its cause`, async ({ page }) => {
      await page.goto(`#/minesweeper?board=${id}`);
      await expect(page.getByRole("alert")).toContainText(reason);
      await expect(page.locator("img")).toHaveCount(0);
    });
  }
});

test("classic boards are one switch away", async ({ page }) => {
  await open(page, "#/minesweeper");
  await allBoards(page);
  await page.getByRole("switch", { name: "No-guess boards" }).click();
  await page.keyboard.press("Escape");
  await page.locator(".subtitle").click();
  await expect(button(page, /^More boards/)).toContainText("You chose classic boards");
  await button(page, /^Medium/).click();
  await win(page);
  await expect(page.locator(".subtitle")).toHaveText("Medium · classic");
  expect((await results(page)).map(({ level }) => level)).toEqual([0x11]);
});

test("a lost daily can be tried again, for the streak but without a time", async ({ page }) => {
  await page.clock.setFixedTime("2026-06-01T12:00Z");
  await open(page, "#/minesweeper/daily");
  await lose(page);
  await button(page, "Try again").click();
  await win(page);
  await expect(result(page)).toContainText("Won on another try, and it keeps your streak");
  await open(page, "#/");
  await expect(page.getByRole("link", { name: "Daily: Minesweeper, Medium, won, Solved, on another try" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Streak: 1 day" })).toBeVisible();
});
