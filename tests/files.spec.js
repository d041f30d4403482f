import { readFileSync } from "node:fs";
import { button, downloadOf, expect, expectStatus, fromMenu, open, reload, stored, test } from "./support/app.js";
import { dialog, openFile } from "./support/data.js";
import { EACH_GAME, GAMES, everything, moves, results } from "./support/games.js";
import { guess } from "./support/wordle.js";

const SAMPLE = readFileSync("tests/samples/v1/backup.json", "utf8");

for (const game of EACH_GAME) {
  test(`${game.name} is saved to a file, and won from it on another device`, async ({ page, browser, site }) => {
    await open(page, game.address);
    await game.advance(page);
    const { text } = await downloadOf(page, () => fromMenu(page, "Save this game to a file"));
    await expectStatus(page, "playing");

    const device = await browser.newPage({ baseURL: site.url });
    await openFile(device, `\uFEFF${text.replaceAll("\n", "\r\n")}`, "attachment (1).txt");
    await expectStatus(device, "playing");
    expect(await moves(device)).toEqual(await moves(page));
    await game.win(device);
    await expectStatus(device, "won");
    await device.close();
  });
}

test("a finished game from a file opens with its result", async ({ page }) => {
  await open(page, "#/minesweeper");
  await GAMES[0].lose(page);
  await openFile(page, (await downloadOf(page, () => fromMenu(page, "Save this game to a file"))).text);
  await expectStatus(page, "lost");
  expect(await results(page)).toHaveLength(1);
});

test("a game from a file ends no game in progress, and home leads back to it", async ({ page }) => {
  await open(page, "#/wordle/en/practice");
  await guess(page, "jumps");
  const { text } = await downloadOf(page, () => fromMenu(page, "Save this game to a file"));
  await openFile(page, text.replace("jumps", "nymph"));
  await expect(page.locator("[data-board]")).toHaveText("NYMPH");
  await open(page, "#/");
  await page.getByRole("link", { name: /Practice/ }).click();
  await expect(page.locator("[data-board]")).toHaveText("JUMPS");
  await open(page, "#/");
  await page.getByRole("link", { name: /From a link or a file/ }).click();
  await expect(page.locator("[data-board]")).toHaveText("NYMPH");
});

test("restoring shows what will change, merges, and changes nothing the second time", async ({ page }) => {
  await open(page, "#/sudoku");
  await GAMES[1].advance(page);
  await open(page, "#/settings");
  await button(page, "Light").click();
  const [before, ours] = [await everything(page), await moves(page)];

  await openFile(page, SAMPLE);
  await expect(dialog(page)).toContainText(/\d+ results.*\d+ saved games.*\d+ settings/);
  expect(await everything(page)).toEqual(before);
  await button(page, "Restore").click();
  await expect(page.locator(".toast")).toHaveText("Backup restored");
  expect(await moves(page)).toMatchObject(ours);
  expect((await stored(page, "setting:theme")).value).toBe("light");
  expect((await results(page)).length).toBeGreaterThan(3);

  const once = await everything(page);
  await openFile(page, SAMPLE);
  await expect(dialog(page)).toContainText("already has everything");
  expect(await everything(page)).toEqual(once);
});

test("Reset asks first, offers a backup that brings everything back, and leaves a neighbour's keys", async ({ page }) => {
  await open(page, "#/wordle/en");
  await GAMES[2].win(page);
  await open(page, "#/settings");
  await page.evaluate(() => localStorage.setItem("neighbour", "not JSON"));
  const before = await everything(page);
  await button(page, "Reset data").click();
  const { text } = await downloadOf(page, () => dialog(page).getByRole("button", { name: "Download a backup" }).click());
  expect(await everything(page)).toEqual(before);
  await button(page, "Remove everything").click();
  await reload(page);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ neighbour: "not JSON" });
  await openFile(page, text);
  await button(page, "Restore").click();
  await expect.poll(() => everything(page)).toEqual(before);
});

const gameFile = (save) => JSON.stringify({ app: "deduce", v: 1, values: [["save:sudoku/current", save]] });
const sampleSave = JSON.parse(new Map(JSON.parse(SAMPLE).values).get("save:sudoku/current"));

for (const [kind, contents, cause] of [
  ["a page of markup", "<img src=x onerror=alert(1)>", "not a Deduce backup"],
  ["an empty file", "", "not a Deduce backup"],
  ["half a backup", SAMPLE.slice(0, 500), "damaged or incomplete"],
  ["a newer release's backup", '{"app":"deduce","v":2}', "newer version"],
  ["a game with markup for a puzzle", gameFile(JSON.stringify({ ...sampleSave, puzzle: "<img src=x>" })), "damaged"],
  ["a backup of 100,001 values", JSON.stringify({ app: "deduce", v: 1, values: Array(100_001).fill(["", ""]) }), /at most 100,?000 values/],
  ["33 MB", Buffer.alloc(33_000_000), "at most 32 MB"],
]) {
  test(`${kind} is refused with the cause, and changes nothing`, async ({ page }) => {
    await openFile(page, contents);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("img")).toHaveCount(0);
    expect(await everything(page)).toEqual({});
  });
}
