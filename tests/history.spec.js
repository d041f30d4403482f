// The history, the archive behind it, and the records.
import { button, expect, expectStatus, figure, fromAdvanced, fromMenu, open, reload, showAdvanced, test, toast } from "./support/app.js";
import { archived, backupFile, backupOf, dateOf, dialog, openFile, restore, seed, yearsOfPlay } from "./support/data.js";
import { GAMES, everything, moves, results } from "./support/games.js";
import { SMALL, openBoard } from "./support/minesweeper.js";
import { board, guess, hint } from "./support/wordle.js";

const [MINES, SUDOKU, WORD] = GAMES;
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const rows = (page) => page.locator(".history .row");
const on = (page, day) => page.context().clock.setFixedTime(`${dateOf(day)}T12:00Z`);
const inUse = async (page) => Object.keys(await everything(page)).filter((key) => key.startsWith("game:")).sort();
const expectArchived = (page, count) => expect.poll(async () => Object.keys(await archived(page)).length).toBe(count);

/** Opens the app on a day, with what release 1 would have stored by then. */
async function afterPlaying(page, days, others) {
  await on(page, days);
  await open(page, "#/");
  await seed(page, yearsOfPlay(days, others));
  await reload(page);
  await expectArchived(page, 4 * days + others);
}

test("a game that another has replaced opens from the history, on its result, and Back returns", async ({ page }) => {
  await open(page, "#/wordle/en/practice");
  await guess(page, "jumps");
  await WORD.win(page);
  await button(page, "Another word").click();
  await expectStatus(page, "ready");
  await open(page, "#/stats");
  await expectArchived(page, 2);
  await expect.poll(() => inUse(page)).toHaveLength(1);
  await page.getByRole("link", { name: "History" }).click();
  await expect(rows(page)).toHaveText([/Five Letters · English.*Won2\/6/]);
  await rows(page).click();
  await expectStatus(page, "won");
  await reload(page);
  await expect(board(page)).toContainText("JUMPS");
  await button(page, "Review").click();
  await page.goBack();
  await page.goBack();
  await expect(rows(page)).toHaveCount(1);
  expect(await results(page)).toHaveLength(1);
});

test("release 1's old games move to the archive, and open from the calendar, a best time and the chart", async ({ page }) => {
  await afterPlaying(page, 5, 8);
  await expect.poll(() => inUse(page)).toEqual(GAMES.slice(0, 4).map((game) => `game:${game.variant}/4`));
  await button(page, "Earlier days").click();
  await page.getByRole("link", { name: "2 January, won" }).click();
  await expectStatus(page, "won");
  for (const control of [".best-times button", ".chart button"]) {
    await open(page, "#/stats");
    await page.locator(`.sudoku ${control}`).last().click();
    await expectStatus(page, "won");
  }
  expect(await results(page)).toHaveLength(28);
});

test("a finished game from a link opens as it was left, once it is archived", async ({ page }) => {
  await openBoard(page, SMALL);
  await MINES.win(page);
  await open(page, "#/");
  await expectArchived(page, 1);
  await expect.poll(() => inUse(page)).toEqual([]);
  await openBoard(page, SMALL);
  await expectStatus(page, "won");
});

test("the history is filtered by game and level, keeps that over a reload, and follows another tab", async ({ page, context }) => {
  await afterPlaying(page, 14, 4);
  await open(page, "#/history");
  await expect(page.getByText("60 finished games")).toBeVisible();
  await expect(rows(page)).toHaveCount(50);
  await button(page, "Show more").click();
  await expect(rows(page)).toHaveCount(60);
  await button(page, "Filter").click();
  await page.getByLabel("Game").selectOption("Minesweeper");
  await expect(rows(page)).toHaveCount(15);
  const other = await context.newPage();
  await open(other, MINES.address);
  await MINES.lose(other);
  await expect(rows(page).first()).toContainText(/Easy.*Lost/);
  await page.getByLabel("Level").selectOption({ index: 1 });
  await reload(page);
  await expect(rows(page)).toHaveCount(1);
});

test("old replays are removed after a question, leave their results, and stay away until they are brought back", async ({ page }) => {
  await afterPlaying(page, 40, 0);
  const backup = await backupOf(page);
  const old = (await results(page)).filter(({ finished }) => finished <= Date.parse(`${dateOf(40 - 31)}T12:00Z`));
  expect(old.length).toBeGreaterThanOrEqual(36);
  await showAdvanced(page);
  await expect(button(page, /^Room in use/)).toContainText(/1% of.*160 games/);
  await fromAdvanced(page, /^Room in use/);
  await button(page, "Remove those older than a month").click();
  await expect(dialog(page)).toContainText(`${old.length} replays will be removed`);
  await button(page, "Remove").click();
  await expect(button(page, /^Room in use/)).toContainText(`${160 - old.length} games`);
  await openFile(page, backup);
  await expect(dialog(page)).toContainText(`${old.length} games that you removed. They stay away`);
  await expect(button(page, "Restore")).toHaveCount(0);
  await open(page, "#/history");
  await button(page, "Filter").click();
  await page.getByLabel("Game").selectOption("Sudoku");
  await expect(rows(page).filter({ hasText: "result only" })).toHaveCount(old.filter(({ game }) => game === "sudoku").length);
  await rows(page).last().click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/Won.*Only the result of that game is kept/);
  await open(page, "#/");
  await expect(page.getByRole("img", { name: "Streak: 40 days" })).toBeVisible();
  await openFile(page, backup);
  await button(page, "Restore, and bring them back").click();
  await showAdvanced(page);
  await expect(button(page, /^Room in use/)).toContainText("160 games");
});

test("a game in progress is removed after a question, and stays away", async ({ page }) => {
  for (const game of [MINES, SUDOKU]) await open(page, game.address).then(() => game.advance(page));
  const backup = await backupOf(page);
  await fromAdvanced(page, /^Room in use/);
  await button(page, /^Remove Sudoku/).click();
  await button(page, "Remove").click();
  await expect(toast(page)).toHaveText("Removed");
  await openFile(page, backup);
  await expect(dialog(page)).toContainText("1 game that you removed. It stays away");
  expect([Object.keys(await moves(page)), await results(page)]).toEqual([[expect.stringMatching(/^game:minesweeper/)], []]);
});

test("a reset empties the archive too", async ({ page }) => {
  await afterPlaying(page, 3, 0);
  await open(page, "#/settings");
  await fromAdvanced(page, "Reset data");
  await button(page, "Remove everything").click();
  await expect(toast(page)).toHaveText("Your data has been removed");
  expect([await archived(page, ""), await everything(page)]).toEqual([{}, {}]);
});

test("without IndexedDB every game plays, the player is told, and a restore says what it left out", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await openBoard(page, SMALL);
  await MINES.win(page);
  await open(page, "#/history");
  await expect(page.getByText("does not let Deduce use its database")).toBeVisible();
  await rows(page).click();
  await expectStatus(page, "won");
  const dithering = "0:+hard 0:-hard ".repeat(2000);
  const long = yearsOfPlay(30, 0).map(([key, text]) => [key, key.startsWith("save:wordle") ? text.replace('"moves":"', `$&${dithering}`) : text]);
  await openFile(page, backupFile(long));
  await expect(dialog(page)).toContainText(/\d+ replays are left out/, { timeout: 60_000 });
  await button(page, "Restore").click();
  await expect(page.getByRole("alert")).toContainText("There was no room for", { timeout: 60_000 });
  expect(await results(page)).toHaveLength(121);
});

test.describe("records", () => {
  for (const game of [MINES, SUDOKU]) {
    test(`the daily of ${game.name} counts at its level, and its statistics open there`, async ({ page }) => {
      await on(page, 4);
      await open(page, game.daily);
      await game.win(page);
      await open(page, "#/stats");
      await expect(page.locator(`.${game.variant} .figures > div`).filter({ hasText: "Played" })).toHaveText("Played1");
      await expect(page.locator(`.${game.variant} .best-times button`)).toHaveCount(1);
    });
  }

  test("a level shows its average and its trend, and 299 wins of 300 are 99%", async ({ page }) => {
    const line = (id) => `${[1000 + id, id, 0, 0, id ? 5 : 4, id < 290 ? 120_000 : 90_000, 0].map((field) => field.toString(16)).join(" ")};`;
    await restore(page, backupFile([["results:sudoku:0", JSON.stringify({ v: 1, results: Array.from({ length: 300 }, (_, id) => line(id)).join("") })]]));
    await open(page, SUDOKU.address);
    await button(page, "Statistics").click();
    for (const [name, value] of Object.entries({ "Win rate": "99%", "Average time": "1:58", Trend: "−25%" })) await expect(figure(page, name)).toHaveText(value);
    await page.locator(".best-times button").first().click();
    await expect(page.getByRole("region", { name: "Result" })).toContainText("Only the result of that game is kept.");
  });

  test("a lost daily that can be tried again says so at home and in the calendar, even once it is archived", async ({ page }) => {
    await on(page, 9);
    await open(page, MINES.daily);
    await MINES.lose(page);
    await open(page, "#/");
    await expect(page.getByRole("link", { name: "Daily: Minesweeper, Medium, lost. Try again" })).toContainText("Try again");
    await on(page, 14);
    await reload(page);
    await expect.poll(() => inUse(page)).toEqual([]);
    await button(page, "Earlier days").click();
    await page.getByRole("link", { name: "10 January, lost, try again" }).click();
    await expectStatus(page, "lost");
  });

  test("a daily that is begun or won late has its mark, in a calendar that opens at its month", async ({ page }) => {
    await on(page, 45);
    await open(page, `${WORD.daily}/2026-01-24`);
    await WORD.win(page);
    await open(page, `${WORD.daily}/2026-01-25`);
    await WORD.advance(page);
    await fromMenu(page, "Earlier days");
    for (const name of ["24 January, won late", "25 January, in progress"]) await expect(page.getByRole("link", { name })).toBeVisible();
    await open(page, "#/");
    await expect(page.locator(".others")).toContainText("25 Jan");
  });

  test("the shared day marks a win that had help", async ({ page }) => {
    await open(page, WORD.daily);
    await button(page, "Hint").click();
    await expect(hint(page)).toBeVisible();
    await WORD.win(page);
    await open(page, "#/");
    await button(page, "Share your day").click();
    await expect(toast(page)).toHaveText("Copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("1/6, with help");
  });
});
