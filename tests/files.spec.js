import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { button, downloadOf, expect, expectStatus, fromAdvanced, fromMenu, open, reload, setting, test } from "./support/app.js";
import { dialog, openFile, otherDevice } from "./support/data.js";
import { EACH_GAME, GAMES, everything, moves, results } from "./support/games.js";
import { archived } from "./support/stored.js";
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
  const other = await otherDevice(page);
  await open(other, "#/wordle/en/practice");
  await guess(other, "nymph");
  await openFile(page, (await downloadOf(other, () => fromMenu(other, "Save this game to a file"))).text);
  await expect(page.locator("[data-board]")).toHaveText("NYMPH");
  await open(page, "#/");
  await page.getByRole("link", { name: /Free play/ }).click();
  await expect(page.locator("[data-board]")).toHaveText("JUMPS");
  await open(page, "#/");
  await page.locator(".others a[href*=saved]").click();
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
  expect(await setting(page, "theme")).toBe("light");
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
  await fromAdvanced(page, "Reset data");
  const { text } = await downloadOf(page, () => dialog(page).getByRole("button", { name: "Download a backup" }).click());
  expect(await everything(page)).toEqual(before);
  await button(page, "Remove everything").click();
  await expect(page.locator(".toast")).toHaveText("Your data has been removed");
  await reload(page);
  expect(await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key !== "deduce2:note:reset"))).toEqual([["neighbour", "not JSON"]]);
  expect(await archived(page, "")).toEqual({});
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
  ["a newer release's backup", '{"app":"deduce","v":3}', "newer version"],
  ["a game with markup for a puzzle", gameFile(JSON.stringify({ ...sampleSave, puzzle: "<img src=x>" })), "damaged"],
  ["a backup of 500,010 values", JSON.stringify({ app: "deduce", v: 2, values: Array(500_010).fill(["", ""]) }), /at most 500,?000 values/],
]) {
  test(`${kind} is refused with the cause, and changes nothing`, async ({ page }) => {
    await openFile(page, contents);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("img")).toHaveCount(0);
    expect([await everything(page), await archived(page, "")]).toEqual([{}, {}]);
  });
}

test("151 MB is refused with the cause, and changes nothing", async ({ page }) => {
  const path = test.info().outputPath("large.json");
  writeFileSync(path, "");
  truncateSync(path, 151_000_000);
  await open(page, "#/settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, /^Restore a backup/).click()]);
  await chooser.setFiles(path);
  await expect(page.getByRole("alert")).toContainText("at most 150 MB");
  expect(await everything(page)).toEqual({});
});
