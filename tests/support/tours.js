// A walk through every screen and sheet, for checks that hold on all of them.
import { readFileSync, readdirSync } from "node:fs";
import { expect, expectStatus, fromMenu, open, pickFile, withSettings } from "./app.js";
import * as crowns from "./crowns.js";
import * as minesweeper from "./minesweeper.js";
import * as sudoku from "./sudoku.js";
import * as wordle from "./wordle.js";

/** What a tour needs to find its way in a language, and to run `check` at each stop. Controls go by their texts' keys. */
export async function guide(page, language, check) {
  await withSettings(page, { language });
  await page.clock.setFixedTime("2026-06-01T12:00Z");
  const files = readdirSync("src", { recursive: true }).filter((path) => path.endsWith(`/${language}.json`));
  const parts = files.map((path) => JSON.parse(readFileSync(`src/${path}`)));
  const text = Object.assign({}, ...parts);
  const press = (key) => page.getByRole("button", { name: text[key], exact: true }).last().click();
  const screen = async (selector = "main") => {
    await expect(page.locator(selector).first()).toBeVisible();
    await check(page);
  };
  const sheet = () => screen("dialog").then(() => page.keyboard.press("Escape"));
  const gameSheets = async (...lines) => {
    await page.locator(".subtitle").click().then(sheet);
    for (const key of ["menu", "statistics"]) await press(key).then(sheet);
    for (const key of ["help", "settings", ...lines]) await fromMenu(page, text[key]).then(sheet);
  };
  return { text, press, screen, sheet, gameSheets };
}

export const TOURS = {
  "the hub": async (page, { press, screen, sheet }) => {
    const backup = readFileSync("tests/samples/v1/backup.json");
    await open(page, "#/settings").then(() => screen());
    await press("data.reset").then(sheet);
    for (const file of ["not a backup", backup]) await pickFile(page, () => press("data.open"), file).then(sheet);
    await pickFile(page, () => press("data.open"), backup);
    await press("restore.yes");
    await open(page, "#/");
    await press("calendar").then(sheet);
    // A damaged value brings up a notice.
    await page.evaluate(() => localStorage.setItem("deduce:save:wordle-es/current", "damaged"));
    for (const address of ["#/", "#/stats", "#/history", "#/nowhere"]) await open(page, address).then(() => screen());
    await page.evaluate(() => window.deducePage.fail("crash")).then(() => screen());
  },

  Minesweeper: async (page, { text, press, screen, sheet, gameSheets }) => {
    await open(page, "#/minesweeper/daily");
    await page.keyboard.press("o");
    await page.keyboard.type("hh");
    await screen("section.hint");
    await gameSheets("minesweeper.go_to", "minesweeper.import");
    await minesweeper.pick(page, text["minesweeper.custom"]).then(sheet);
    await minesweeper.advance(page);
    await press("minesweeper.restart").then(sheet);
    await press("pause").then(() => screen(".cover"));
    await press("resume");
    await minesweeper.lose(page).then(() => screen("[data-hint] .loss"));
    await press("minesweeper.loss.whole");
    await press("minesweeper.figures").then(() => screen(".figures + .figures"));
    await press("minesweeper.review").then(() => screen(".replay"));
    await open(page, "#/minesweeper");
    await minesweeper.win(page).then(() => screen(".result"));
  },

  Sudoku: async (page, { text, press, screen, sheet, gameSheets }) => {
    await sudoku.openPuzzle(page);
    await page.keyboard.type("f3");
    await screen(".conflict");
    await press("hint").then(() => screen(".hint"));
    await page.keyboard.type("uh");
    await screen(".hint");
    await page.keyboard.type("h");
    await screen(".nine .answer");
    await gameSheets("sudoku.share.title");
    await fromMenu(page, text["sudoku.import.title"]);
    await page.getByRole("textbox").fill(`${sudoku.P}\n${sudoku.P}`);
    await press("import.read");
    await expect(page.locator(".preview")).toBeVisible().then(sheet);
    await sudoku.win(page).then(() => screen(".result"));
    await open(page, "#/sudoku/learn").then(() => screen());
    await open(page, "#/sudoku/learn/xy-chain").then(() => screen(".nine"));
  },

  Crowns: async (page, { press, screen, gameSheets }) => {
    await crowns.openPuzzle(page);
    for (const column of [1, 7]) await crowns.press(page, 2, column, "Enter");
    await screen(".conflict");
    await page.keyboard.type("uu");
    await press("hint").then(() => screen(".hint"));
    await page.keyboard.type("hh");
    await screen(".found-cross");
    await gameSheets("crowns.import.title");
    await crowns.win(page).then(() => screen(".result"));
    await press("review").then(() => screen(".playback"));
    await open(page, "#/crowns/learn").then(() => screen(".chapter"));
    await open(page, "#/crowns/learn/two-lines").then(() => screen("[data-hint]"));
    await open(page, "#/crowns/learn/basics").then(() => screen(".realm [data-value]"));
  },

  "Five Letters": async (page, { press, screen, gameSheets }) => {
    await open(page, "#/wordle/en");
    await wordle.guess(page, "jumps", "clubs");
    await press("hint").then(() => screen(".hint"));
    await gameSheets("calendar", "wordle.challenge");
    await wordle.win(page);
    await expectStatus(page, "won").then(() => screen(".meaning:not(:empty)"));
    await press("wordle.review").then(() => screen(".review li"));
    await open(page, "#/wordle/en/review").then(() => screen("form"));
  },
};
