// What a release has stored opens whole in the built app. tests/samples.rs checks every board and result.
import { readFileSync } from "node:fs";
import { button, expect, expectStatus, figure, loaded, open, test } from "./support/app.js";
import { fillStorage, freeStorage, openFile, restore } from "./support/data.js";
import { oldKeys, plant, visitNeighbour } from "./support/neighbours.js";
import { values } from "./support/sudoku.js";
import { board, guess } from "./support/wordle.js";

const sample = (path) => readFileSync(`tests/samples/${path}`, "utf8");
const [DEVICE, SCREENS] = ["device", "screens"].map((name) => JSON.parse(sample(`v1-release-2/${name}.json`)));
/** Release 2 had a second name for two of the games. */
const renamed = (text) => text.replace("Mines,", "Minesweeper,").replace("Word,", "Five Letters,");
const gameAt = (key) => SCREENS.games.find((game) => game.key === key);

async function expectReleaseTwosLists(page) {
  await open(page, "#/");
  await expect(page.getByRole("img", { name: SCREENS.home.streak })).toBeVisible();
  // Release 2 showed the word in both languages.
  for (const name of SCREENS.home.dailies.filter((name) => !name.includes("Spanish")).map(renamed)) await expect(page.getByRole("link", { name, exact: true })).toBeVisible();
  for (const { line, button } of SCREENS.home.cards) await expect(page.locator(".game-card", { has: page.getByRole("link", { name: button }) })).toContainText(line);
  await expect(page.locator(".others a")).toHaveCount(SCREENS.home.alsoInProgress.length);
  await open(page, "#/history");
  await expect(page.getByText(SCREENS.history.count)).toBeVisible();
  await expect(page.getByText("result only")).toHaveCount(SCREENS.history.rows.filter((row) => !row.address).length);
}

test.describe("a device of release 2", () => {
  test.beforeEach(({ page }) => page.clock.setFixedTime(DEVICE.today));

  test("shows what it showed, and its old keys go", async ({ page }) => {
    await plant(page, DEVICE);
    await expectReleaseTwosLists(page);
    await expect.poll(() => oldKeys(page)).toEqual([]);
    await expect(page.locator(".notice")).toHaveCount(0);
    await open(page, "#/stats");
    const card = page.locator(".card.wordle");
    for (const name of ["Played", "Wins", "Streak", "Longest"]) {
      await expect(card.locator(".figures > div", { has: page.getByText(name, { exact: true }) }).getByRole("definition")).toHaveText(SCREENS.statistics["Five Letters"][0].figures[name]);
    }
    await open(page, "#/sudoku/type");
    expect(await values(page)).toBe(SCREENS.typedClues);
  });

  test("opens each game at the address that it had", async ({ page }) => {
    await plant(page, DEVICE);
    for (const { address, status, about } of SCREENS.games) {
      await open(page, address);
      // Release 2 let a game that was given up be played on.
      await expectStatus(page, /given.up|skipped/i.test(about) ? "lost" : status);
    }
  });

  for (const key of ["save:sudoku/ec56e8be870ce8c5", "save:sudoku/66833a46cdec315f", "save:sudoku/4387f572e1cdad13"]) {
    test(`comes back to ${gameAt(key).address}, which was open during the update`, async ({ page }) => {
      const game = gameAt(key);
      await plant(page, DEVICE);
      await open(page, game.address);
      await expectStatus(page, game.status);
      expect(await values(page)).toBe(game.board);
    });
  }

  test("with its storage full loses nothing", async ({ page }) => {
    await plant(page, DEVICE);
    await page.evaluate(fillStorage);
    await expectReleaseTwosLists(page);
    await freeStorage(page);
    await page.reload();
    await expectReleaseTwosLists(page);
    await expect.poll(() => oldKeys(page)).toEqual([]);
  });

  test("takes in what a tab that is still on release 2 writes", async ({ page, context }) => {
    await plant(page, DEVICE);
    await open(page, "#/wordle/es/2026-04-07");
    await expect.poll(() => oldKeys(page)).toEqual([]);
    const key = "deduce:save:wordle-es/2026-04-07";
    const save = JSON.parse(DEVICE.localStorage[key]);
    const oldTab = await context.newPage();
    await visitNeighbour(oldTab);
    const won = { ...save, status: "won", elapsed: 900_000, moves: `${save.moves}900000:${save.puzzle.slice(3).normalize("NFD").replace(/\u0301/g, "")} ` };
    await oldTab.evaluate(([key, text]) => localStorage.setItem(key, text), [key, JSON.stringify(won)]);
    await expectStatus(page, "won");
  });

  for (const name of ["backup.json", "compressed-backup.txt"]) {
    test(`restores from ${name}`, async ({ page }) => {
      await restore(page, sample(`v1-release-2/${name}`));
      await expectReleaseTwosLists(page);
    });
  }

  test("restores from its code, which says that it left out old replays", async ({ page }) => {
    await openFile(page, sample("v1-release-2/code.txt"));
    await expect(page.getByText("Old replays were left out")).toBeVisible();
    await button(page, "Restore").click();
    await expect(page.getByText("Backup restored")).toBeVisible();
    await open(page, "#/wordle/en/2026-03-30");
    await expectStatus(page, "lost");
    await expect(page.getByRole("region", { name: "Result" })).toContainText("Lost · X/6");
    await guess(page, "jumps");
    await expect(board(page)).toBeHidden();
    await expectStatus(page, "lost");
  });
});

test("every value of release 1 opens", async ({ page }) => {
  const { values } = JSON.parse(sample("v1/backup.json"));
  await page.clock.setFixedTime("2026-03-30T18:00Z");
  await plant(page, { localStorage: Object.fromEntries(values.map(([key, text]) => [`deduce:${key}`, text])) });
  await open(page, "#/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("img", { name: "Streak: 2 days" })).toBeVisible();
  for (const [key, text] of values.filter(([key]) => key.startsWith("save:"))) {
    const [, game, place] = key.match(/^save:(.+)\/(.+)/);
    const isWord = game.startsWith("wordle");
    const [current, daily] = isWord ? [`${game.replace("-", "/")}/practice`, game.replace("-", "/")] : [game, `${game}/daily`];
    await open(page, `#/${place === "current" ? current : place.includes("-") ? `${daily}/${place}` : `${current}?saved=${place}`}`);
    await expectStatus(page, JSON.parse(text).status);
  }
  await open(page, "#/stats");
  await expect(figure(page, "High score in points, on any board")).toHaveText("39");
  await expect.poll(() => oldKeys(page)).toEqual([]);
  await page.reload();
  await loaded(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a Sudoku's corner marks, colours and links open, with their history", async ({ page }) => {
  await openFile(page, sample("v1-markup/game.json"));
  const [first, third] = [0, 2].map((index) => page.getByRole("gridcell").nth(index));
  await expect(first).toHaveAccessibleName(/note 2, corner mark 5, blue, Strong link from its 2 to the 2 in row 1, column 3$/);
  await expect(third).toHaveAccessibleName(/note 2, corner mark 5, 4 in green, Strong link/);
  for (let step = 0; step < 7; step += 1) await page.keyboard.press("u");
  for (const cell of [first, third]) await expect(cell).toHaveAccessibleName(/empty$/);
});
