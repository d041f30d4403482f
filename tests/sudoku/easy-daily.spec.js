// The Easy puzzle that stands beside a harder daily.
import { readFileSync } from "node:fs";
import { button, expect, expectStatus, figure, fromMenu, open, test } from "../support/app.js";
import { restore } from "../support/data.js";
import { addressIn, messageOf } from "../support/friends.js";
import { archived, dayOf, describe, recordAt, records, results } from "../support/stored.js";
import { fill, values } from "../support/sudoku.js";

const [MONDAY, FRIDAY] = ["2026-01-05", "2026-01-09"];
const pinned = (file, date) => readFileSync(`crates/sudoku/tests/${file}`, "utf8").match(`${date} (.*)`)[1].replaceAll(".", "0");
const expectGrid = (page, grid) => expect.poll(() => values(page)).toBe(grid);

/** The empty cells of Friday's Easy puzzle, each with its answer. */
async function answers(page) {
  const { puzzle } = await recordAt(page, "sudoku-easy", FRIDAY);
  return [...puzzle.slice(0, 81).matchAll(/[a-i]/g)].map((letter) => [letter.index, letter[0].charCodeAt(0) - 96]);
}

test("it is a puzzle of its own on a harder day, and the day's own on an Easy day", async ({ page }) => {
  await page.clock.setFixedTime(`${FRIDAY}T12:00Z`);
  await open(page, "#/sudoku/daily");
  await page.getByRole("link", { name: "Switch to Easy" }).click();
  await expect(page).toHaveURL(/daily\?level=easy$/);
  await expectGrid(page, pinned("easy-dailies.txt", FRIDAY));
  await page.getByRole("link", { name: "Switch to Hard" }).click();
  await expectGrid(page, pinned("dailies.txt", FRIDAY));

  await fromMenu(page, "Earlier days");
  await button(page, "Easy puzzles").click();
  await page.getByRole("link", { name: /\b8 January/ }).click();
  await expect(page).toHaveURL(/daily\/2026-01-08\?level=easy$/);
  await expectGrid(page, pinned("easy-dailies.txt", "2026-01-08"));

  await open(page, `#/sudoku/daily/${MONDAY}?level=easy`);
  await expectGrid(page, pinned("dailies.txt", MONDAY));
  expect(await recordAt(page, "sudoku-easy", MONDAY)).toBeUndefined();
});

test("begun before midnight and won after it, it keeps the streak and counts at Easy", async ({ page }) => {
  await page.clock.install({ time: `${FRIDAY}T12:00Z` });
  await open(page, "#/sudoku/daily?level=easy");
  const [first, ...rest] = await answers(page);
  await fill(page, [first]);
  await page.clock.fastForward("24:00:00");
  await expect(page).toHaveURL(new RegExp(`daily/${FRIDAY}\\?level=easy$`));
  await fill(page, rest);
  await expectStatus(page, "won");
  await open(page, addressIn(await messageOf(page)));
  await expect(page.getByRole("link", { name: "Open your game" })).toHaveAttribute("href", `#/sudoku/daily/${FRIDAY}?level=easy`);
  expect(await results(page)).toMatchObject([{ game: "sudoku-easy", day: dayOf(FRIDAY) }]);

  await open(page, "#/");
  await expect(page.getByRole("img", { name: "Streak: 1 day" })).toBeVisible();
  await open(page, "#/sudoku");
  await button(page, "Statistics").click();
  await expect(figure(page, "Played")).toHaveText("1");
  await page.keyboard.press("Escape");
  await fromMenu(page, "Earlier days");
  await expect(page.getByRole("link", { name: /9 January. The Easy puzzle was won/ })).toBeVisible();
});

test("stored ones restore whole, go to the archive, and open from the history", async ({ page }) => {
  const backup = readFileSync("tests/samples/v1-easy-daily/backup.json");
  const kept = JSON.parse(backup).values.filter(([key]) => key.startsWith("save:")).map(([, text]) => JSON.parse(text));
  await page.clock.setFixedTime("2026-01-14T12:00Z");
  await restore(page, backup);
  expect(await archived(page)).toHaveProperty([`game:sudoku-easy/${dayOf(FRIDAY).toString(16)}`]);
  const restored = Object.values(await records(page)).map(describe).map(({ puzzle, moves }) => [puzzle, moves]);
  expect(restored.sort()).toEqual(kept.map(({ puzzle, moves }) => [puzzle, moves.match(/(?<=:)\S+/g) ?? []]).sort());
  await open(page, "#/history");
  await page.getByRole("link", { name: /Sudoku · Easy/ }).click();
  await expect(page).toHaveURL(new RegExp(`daily/${FRIDAY}\\?level=easy$`));
  await expectStatus(page, "won");
  await open(page, "#/sudoku/daily/2026-01-10?level=easy");
  await expectStatus(page, "playing");
});
