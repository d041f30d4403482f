// Records are true: the clock is honest, looking changes nothing, and every screen says the same.
import { button, downloadOf, expect, expectStatus, figure, fromAdvanced, fromMenu, loaded, open, reload, setHidden, showDetails, test } from "./support/app.js";
import * as crowns from "./support/crowns.js";
import { backupOf, confirmRestore, fillStorage, freeStorage, openFile, otherDevice, restore } from "./support/data.js";
import * as mines from "./support/minesweeper.js";
import { visitNeighbour } from "./support/neighbours.js";
import * as sudoku from "./support/sudoku.js";
import * as wordle from "./support/wordle.js";

const NOON = "2026-03-30T12:00Z";
const timer = (page) => page.getByRole("timer");
const result = (page) => page.getByRole("region", { name: "Result" });
const rows = (page) => page.locator(".history .row");

async function history(page, count) {
  await open(page, "#/history");
  await expect(rows(page)).toHaveCount(count);
  return rows(page).allInnerTexts();
}

async function openRow(page, count, text) {
  await history(page, count);
  await rows(page).filter({ hasText: text }).first().click();
  await loaded(page);
}

async function expectFigures(page, figures) {
  await button(page, "Statistics").click();
  for (const [name, value] of Object.entries(figures)) await expect(figure(page, name)).toHaveText(value);
  await button(page.getByRole("dialog"), "Close").click();
}

async function giveUpSudoku(page) {
  await page.locator(".subtitle").click();
  await button(page, /^Medium/).click();
  await button(page, "Start a new one").click();
  await expectStatus(page, "ready");
}

test.describe("the clock", () => {
  test.beforeEach(({ page }) => page.clock.install({ time: NOON }));

  for (const address of ["#/crowns", "#/sudoku", "#/minesweeper/daily"]) {
    test(`runs from the first sight of ${address}, which is not yet in progress`, async ({ page }) => {
      await open(page, address);
      await page.clock.fastForward("05:00");
      await expect(timer(page)).toContainText("5:");
      await expectStatus(page, "ready");
      await open(page, "#/");
      await expect(page.getByRole("link", { name: /^Continue|in progress/ })).toHaveCount(0);
      await page.clock.fastForward("30:00");
      await open(page, address);
      await reload(page);
      await expect(timer(page)).toContainText(/ 5:/);
      await setHidden(page, true);
      await page.clock.fastForward("30:00");
      await setHidden(page, false);
      await expectStatus(page, "ready");
      await expect(timer(page)).toContainText(/ 5:/);
    });
  }

  test("counts the study of a Crowns that is then entered at once", async ({ page }) => {
    await open(page, "#/crowns");
    await page.clock.fastForward("05:00");
    await crowns.win(page);
    await expect(result(page)).toContainText("Solved in 5:");
  });

  test("stops only with the board out of sight", async ({ page }) => {
    await open(page, "#/sudoku");
    await button(page, "Pause").click();
    await expect(page.locator("[data-board]")).toBeHidden();
    await page.clock.fastForward("05:00");
    await button(page, "Resume").click();
    await expectStatus(page, "ready");
    await expect(timer(page)).toContainText(" 0:");
  });

  test("waits for the first dig on a board with nothing open", async ({ page }) => {
    await open(page, "#/minesweeper");
    await page.clock.fastForward("05:00");
    await mines.advance(page);
    await expect(timer(page)).toContainText(" 0:");
  });

  test("makes no loss of a puzzle that was only looked at", async ({ page }) => {
    await open(page, "#/sudoku");
    await page.clock.fastForward("05:00");
    await page.locator(".subtitle").click();
    await button(page, /^Hard/).click();
    await expect(page.locator(".subtitle")).toContainText("Hard");
    await expect(timer(page)).toContainText(" 0:");
    await history(page, 0);
  });
});

test.describe("looking changes nothing", () => {
  test.beforeEach(({ page }) => page.clock.setFixedTime(NOON));

  test("a daily Minesweeper that is taken back and won is a loss, and keeps the streak on another try", async ({ page }) => {
    await open(page, "#/minesweeper/daily");
    await mines.lose(page);
    await button(page, "Take it back").click();
    await mines.win(page);
    await expect(result(page)).toContainText("on another try");
    await expectFigures(page, { Played: "1", "Win rate": "0%" });
    await open(page, "#/");
    await expect(page.getByRole("link", { name: /^Daily: Minesweeper.*won.*on another try/ })).toBeVisible();
    await expect(page.getByRole("img", { name: "Streak: 1 day" })).toBeVisible();
    const before = await history(page, 2);
    expect(before.join()).toContain("on another try");
    expect(before.join()).not.toContain("with help");
    await page.clock.setFixedTime("2026-04-03T12:00Z");
    await openRow(page, 2, "Lost");
    await expectStatus(page, "lost");
    await expect(page.locator(".subtitle")).toHaveText("30 Mar · Medium");
    await expectFigures(page, { Played: "1", "Win rate": "0%" });
    expect(await history(page, 2)).toEqual(before);
  });

  test("a game that was given up shows as it ended, and another try at it counts for nothing", async ({ page }) => {
    await open(page, "#/sudoku");
    await sudoku.advance(page);
    const board = await sudoku.values(page);
    await giveUpSudoku(page);
    await openRow(page, 1, "Given up");
    await expectStatus(page, "lost");
    await expect(result(page)).toContainText("Given up");
    await sudoku.fill(page, [[board.indexOf("0"), 1]]);
    expect(await sudoku.values(page)).toBe(board);
    await button(page, "Play it again").click();
    await expectStatus(page, "ready");
    await reload(page);
    await sudoku.win(page);
    await expect(result(page)).toContainText("on another try");
    await expectFigures(page, { Played: "1", Wins: "0" });
  });

  test("a best time and its row open the win, whatever is played on its board later", async ({ page }) => {
    await open(page, "#/minesweeper");
    await mines.win(page);
    await button(page, "New game").last().click();
    await openRow(page, 1, "Won");
    await expect(page.locator(".subtitle")).not.toContainText("Shared");
    const address = page.url();
    await page.keyboard.press("r");
    await expectStatus(page, "ready");
    await mines.advance(page);
    await openRow(page, 1, "Won");
    await expectStatus(page, "won");
    await open(page, "#/stats");
    await page.locator(".minesweeper .best-times button").click();
    await expectStatus(page, "won");
    expect(page.url()).toBe(address);
  });

  test("a game is listed as what it was", async ({ page }) => {
    await open(page, "#/wordle/en/practice");
    await wordle.advance(page);
    await page.locator(".subtitle").click();
    await button(page, /Another word/).click();
    await button(page, "Start a new one").click();
    await expectStatus(page, "ready");
    await openRow(page, 1, "Skipped");
    await expect(page.locator(".subtitle")).toContainText("Free play");
    await open(page, "#/sudoku/type");
    await page.keyboard.type(sudoku.P);
    await expect(page.getByText(/^One solution/)).toBeVisible();
    await page.keyboard.press("Enter");
    await expect(timer(page)).toBeVisible();
    await sudoku.advance(page);
    await open(page, "#/");
    await expect(page.locator(".others")).toContainText("Typed in");
  });
});

test.describe("the headline agrees with the statistics", () => {
  async function bringStreak(page) {
    await button(page, "Statistics").click();
    await button(page, "Bring your streak").click();
    for (const [index, number] of [[0, 60], [1, 50], [2, 50], [3, 1], [6, 54]]) await page.locator(".bring input").nth(index).fill(String(number));
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }

  test("a practice word is no first win, and nor is one after a streak that was brought", async ({ page }) => {
    await page.clock.setFixedTime(NOON);
    await open(page, "#/wordle/en/practice");
    await wordle.win(page);
    await expect(result(page)).toContainText("The word was");
    await expect(result(page)).not.toContainText("first win");
    await open(page, "#/wordle/en");
    await bringStreak(page);
    await wordle.win(page);
    await expect(result(page)).toContainText("51 days in a row");
    await expectFigures(page, { Streak: "51", "Average guesses": "3.89" });
  });

  test("a streak that is brought after a loss goes on the next day", async ({ page }) => {
    await page.clock.setFixedTime(NOON);
    await open(page, "#/wordle/en");
    await wordle.guess(page, ...Array(6).fill("jumps"));
    await expectStatus(page, "lost");
    await bringStreak(page);
    await page.clock.setFixedTime("2026-03-31T12:00Z");
    await open(page, "#/wordle/en/2026-03-31");
    await wordle.win(page);
    await expectFigures(page, { Streak: "51" });
  });

  test("an earlier day's puzzle counts on every card, and keeps no streak", async ({ page }) => {
    await page.clock.setFixedTime(NOON);
    await open(page, "#/crowns/daily/2026-03-23");
    await crowns.win(page);
    await expectFigures(page, { Played: "1", Wins: "1" });
    await open(page, "#/stats");
    await expect(figure(page, "Streak").first()).toHaveText("0");
  });
});

test.describe("help counts once, and only if it was shown", () => {
  test("odds that do not load cost no record", async ({ page, context, errors }) => {
    await context.route("**/minesweeper-tutor*", (route) => route.abort());
    await open(page, "#/minesweeper");
    await mines.advance(page);
    await page.keyboard.press("o");
    await expect(page.getByText("Your game is safe").first()).toBeVisible();
    await mines.win(page);
    await expect(result(page)).toContainText("Your first win!");
    errors.length = 0;
  });

  test("the list of steps is one hint, however often it is opened", async ({ page }) => {
    await open(page, "#/sudoku");
    for (let time = 0; time < 3; time += 1) {
      await fromMenu(page, "Every step from here");
      await expect(page.locator(".steps")).toBeVisible();
      await page.keyboard.press("Escape");
    }
    await sudoku.win(page);
    await showDetails(page);
    await expect(figure(page, "Hints")).toHaveText("1");
  });

  test("a word's hint is the same after hard mode is switched on", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(page, "#/wordle/en");
    await button(page, "Hint").click();
    await expect(wordle.hint(page)).toBeVisible();
    await fromMenu(page, "Hard mode");
    await page.keyboard.press("Escape");
    await expect(page.locator(".subtitle")).toContainText("Hard");
    await button(page, "Hint").click();
    await expect(wordle.hint(page)).toBeVisible();
    await wordle.win(page);
    await button(page, "Share").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("1 hint used");
  });
});

for (const [name, game, address, card] of [["Crowns", crowns, "#/crowns", ".playback"], ["Minesweeper", mines, "#/minesweeper", ".ending"]]) {
  test(`a review of ${name} stays where it was over a reload`, async ({ page }) => {
    await open(page, address);
    await game.win(page);
    await button(page, "Review").click();
    await expect(page.locator(card).getByRole("heading")).not.toContainText(/Solved|Cleared/);
    if (await button(page, "Whole game").count()) await button(page, "Whole game").click();
    const scrubber = page.locator(card).getByRole("slider");
    await scrubber.fill("2");
    await reload(page);
    await expect(scrubber).toHaveValue("2");
    await page.goBack();
    await expect(result(page)).toBeVisible();
  });
}

test.describe("either store is enough", () => {
  async function playSome(page) {
    await page.clock.setFixedTime(NOON);
    await open(page, "#/crowns/daily/2026-03-23");
    await crowns.win(page);
    await open(page, "#/sudoku");
    await sudoku.advance(page);
    const board = await sudoku.values(page);
    await open(page, "#/settings");
    await expect(page.getByText("2 games in its database")).toBeAttached();
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("game:crowns");
    return board;
  }

  async function expectKept(page, board) {
    await history(page, 1);
    await open(page, "#/sudoku");
    await expect.poll(() => sudoku.values(page)).toBe(board);
    await open(page, "#/crowns/daily/2026-03-23");
    await expect(crowns.marked(page, "crown").first()).toBeVisible();
    await expectStatus(page, "won");
  }

  test("a neighbour that clears localStorage takes nothing, whether or not Deduce is open", async ({ page, context }) => {
    const board = await playSome(page);
    const neighbour = await context.newPage();
    await visitNeighbour(neighbour);
    await neighbour.evaluate(() => localStorage.clear());
    await expectKept(page, board);
    await page.goto("about:blank");
    await neighbour.evaluate(() => localStorage.clear());
    await open(page, "#/sudoku");
    expect(await sudoku.values(page)).toBe(board);
    await expectKept(page, board);
  });

  test("a connection that the browser has closed is opened again", async ({ page }) => {
    await page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      window.connections = new Set();
      IDBDatabase.prototype.transaction = function (...options) {
        window.connections.add(this);
        return transaction.apply(this, options);
      };
    });
    const close = () => page.evaluate(() => window.connections.forEach((connection) => connection.close()));
    const board = await playSome(page);
    await close();
    await expectKept(page, board);
    await close();
    expect(await backupOf(page)).toContain("game:crowns");
  });

  test("a game that cannot be read is not taken for one that was never played", async ({ page }) => {
    const board = await playSome(page);
    await page.evaluate(() => {
      window.transaction = IDBDatabase.prototype.transaction;
      IDBDatabase.prototype.transaction = null;
    });
    await open(page, "#/crowns/daily/2026-03-23");
    await expectStatus(page, "won");
    await expect(page.getByRole("alert")).toContainText("could not be read");
    await page.evaluate(() => (IDBDatabase.prototype.transaction = window.transaction) && undefined);
    await button(page, "Try again").click();
    await expect(crowns.marked(page, "crown").first()).toBeVisible();
    await expectKept(page, board);
  });

  test("the crash screen's backup is whole", async ({ page, errors }) => {
    const board = await playSome(page);
    await page.evaluate(() => void (window.deduce.formatDate = () => new Intl.DateTimeFormat("en-US_POSIX")));
    await page.evaluate(() => (location.hash = "#/"));
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    const { text } = await downloadOf(page, () => button(page, "Download a backup").click());
    const other = await otherDevice(page);
    await other.clock.setFixedTime(NOON);
    await restore(other, text);
    await expectKept(other, board);
    errors.length = 0;
  });

  test("a win with no room anywhere is kept once another page makes some, and closing asks first", async ({ page, context }) => {
    await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
    const wouldAsk = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await open(page, "#/crowns/daily");
    await page.evaluate(fillStorage);
    const solution = await crowns.solutionOf(page);
    for (const at of solution) await crowns.press(page, ...at, "Enter");
    await expectStatus(page, "won");
    await expect(page.locator(".notice")).toContainText("not being kept");
    expect(await wouldAsk()).toBe(true);
    const neighbour = await context.newPage();
    await visitNeighbour(neighbour);
    await freeStorage(neighbour);
    await expect(page.locator(".notice")).toHaveCount(0);
    expect(await wouldAsk()).toBe(false);
    await page.close();
    await history(neighbour, 1);
  });
});

test("a backup with a game that was removed says so, and can bring it back", async ({ page }) => {
  await open(page, "#/sudoku");
  await sudoku.advance(page);
  const [board, backup] = [await sudoku.values(page), await backupOf(page)];
  await fromAdvanced(page, /^Room in use/);
  await button(page, /^Remove Sudoku/).click();
  await button(page, "Remove").click();
  await expect(page.getByText("You have none.")).toBeVisible();
  await openFile(page, backup);
  await expect(page.getByRole("dialog")).toContainText("1 game that you removed");
  await expect(page.getByRole("dialog")).not.toContainText("already has everything");
  await button(page, "Restore, and bring it back").click();
  await expect(page.getByText("Backup restored")).toBeVisible();
  await open(page, "#/sudoku");
  expect(await sudoku.values(page)).toBe(board);
});

test("a daily that is begun on one device and won on another is won on both", async ({ page }) => {
  await open(page, "#/crowns/daily");
  await crowns.advance(page);
  const other = await otherDevice(page);
  await open(other, "#/crowns/daily");
  await crowns.win(other);
  await openFile(page, await backupOf(other));
  await confirmRestore(page);
  await open(page, "#/");
  await expect(page.getByRole("link", { name: /^Daily: Crowns.*won/ })).toBeVisible();
  await expect(page.locator(".others")).toHaveCount(0);
  await openFile(other, await backupOf(page));
  await expect(other.getByText("already has everything")).toBeVisible();
});

test("a language tag that Intl refuses does not stop the app", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en-US_POSIX"] }));
  await open(page, "#/");
  await expect(page.getByRole("heading", { name: /^Today, / })).toBeVisible();
});

test.describe("in Safari on a Mac", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15" });

  test("home leads to installing or a backup once there is something to lose", async ({ page }) => {
    const notice = page.locator(".notice");
    await open(page, "#/");
    await expect(notice).toHaveCount(0);
    await open(page, "#/crowns");
    await crowns.advance(page);
    await open(page, "#/");
    await expect(notice).toContainText("Safari clears your games");
    await button(notice, "Keep them").click();
    await expect(page.getByRole("dialog")).toContainText("Add to Dock");
    expect((await downloadOf(page, () => button(page, "Download a backup").click())).text).toContain("game:crowns");
    await page.keyboard.press("Escape");
    await button(notice, "Dismiss").click();
    await reload(page);
    await expect(notice).toHaveCount(0);
  });
});
