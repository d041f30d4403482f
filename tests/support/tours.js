// A walk through every screen and sheet, for checks that hold on all of them.
import { readFileSync, readdirSync } from "node:fs";
import { expect, expectStatus, fromMenu, open, pickFile, reload, toast, withSeed, withSettings } from "./app.js";
import * as crowns from "./crowns.js";
import { archived, backupFile, dateOf, seed, yearsOfPlay } from "./data.js";
import * as minesweeper from "./minesweeper.js";
import * as sudoku from "./sudoku.js";
import * as wordle from "./wordle.js";

/** The number of the day on which every tour takes place. */
const TODAY = 40;

/**
 * What a tour needs to find its way in a language. Controls go by their texts' keys.
 * `check` is called at each stop, with a name for it.
 */
export async function guide(page, language, check) {
  await withSettings(page, { language });
  await page.clock.setFixedTime(`${dateOf(TODAY)}T12:00Z`);
  await withSeed(page);
  const files = readdirSync("src", { recursive: true }).filter((path) => path.endsWith(`/${language}.json`));
  const parts = files.map((path) => JSON.parse(readFileSync(`src/${path}`)));
  const text = Object.assign({}, ...parts);
  const press = (key) => page.getByRole("button", { name: text[key], exact: true }).last().click();
  /** Stops at the screen, once this is on it. */
  const screen = async (selector = "main") => {
    await expect(page.locator(selector).first()).toBeVisible();
    const title = await page.evaluate(() => document.querySelector("dialog[open]")?.ariaLabel);
    await check(`${new URL(page.url()).hash.slice(0, 40)} ${title ?? selector}`);
  };
  /** Stops at the sheet, once this is in it, and closes it. */
  const sheet = (selector = ".sheet-body") => screen(`dialog ${selector}`).then(() => page.keyboard.press("Escape"));
  const visit = (address, selector) => open(page, address).then(() => screen(selector));
  const choose = (key) => fromMenu(page, text[key]);
  const gameSheets = async (...lines) => {
    await page.locator(".subtitle").click().then(() => sheet());
    for (const key of ["menu", "statistics"]) await press(key).then(() => sheet());
    for (const key of ["help", "settings", "menu.sharing", ...lines]) await choose(key).then(() => sheet());
  };
  /** Stops at a game's result, with its details folded and unfolded. */
  const result = async (selector = ".result") => {
    await screen(selector);
    await press("result.details").then(() => screen(".result .figures"));
    await press("result.details");
  };
  /** A game's path, a lesson and its drill, and the first lesson with a right answer and then a wrong one. */
  const classroom = async (game, skill, { right, wrong }) => {
    await open(page, `#/${game}/learn`);
    await page.locator(".chapter").evaluateAll((chapters) => chapters.forEach((chapter) => (chapter.open = true)));
    await screen("[data-skill]");
    await visit(`#/${game}/learn/${skill}`, "[data-hint]");
    await press("hint.skip").then(() => screen("[data-hint] a.accent"));
    await visit(`#/${game}/learn/${skill}/drill`, "[data-drill=asking]");
    await visit(`#/${game}/learn/basics`, "[data-drill=asking]");
    await right().then(() => screen("[data-drill=right] [data-hint]"));
    await press("hint.next");
    await expect(page.locator("[data-drill=asking]")).toBeVisible();
    await wrong().then(() => screen("[data-drill=wrong] [data-hint]"));
  };
  return { text, press, screen, sheet, visit, choose, gameSheets, result, classroom };
}

/** Stores a win at four dailies on every day until today, and some other games. */
async function playForWeeks(page) {
  await open(page, "#/");
  await seed(page, yearsOfPlay(TODAY, 12));
  await reload(page);
  await expect.poll(async () => Object.keys(await archived(page)).length).toBe(4 * TODAY + 12);
}

/** Then a field takes the clipboard's place. */
const refuseClipboard = (page) =>
  page.evaluate(() => {
    delete Navigator.prototype.share;
    navigator.clipboard.readText = navigator.clipboard.writeText = () => Promise.reject(new Error("Refused"));
  });

export const TOURS = {
  "the hub": async (page, { press, screen, sheet, visit }) => {
    for (const address of ["#/", "#/stats", "#/history", "#/settings"]) await visit(address);
    await playForWeeks(page);
    await open(page, "#/wordle/en").then(() => wordle.win(page));
    await open(page, "#/wordle/es").then(() => wordle.advance(page));
    await crowns.openPuzzle(page).then(() => crowns.advance(page));
    await visit("#/");
    await refuseClipboard(page);
    await press("today.share").then(() => sheet("textarea"));
    // A computer with a share sheet asks first.
    if (await page.evaluate(() => !matchMedia("(pointer: coarse)").matches)) {
      await page.evaluate(() => void (navigator.share = async () => undefined));
      await press("today.share").then(() => sheet(".rows"));
    }
    await press("calendar").then(() => sheet(".days"));
    await visit("#/history", ".history .row");
    await open(page, "#/stats");
    await expect(page.locator("p.waiting")).toHaveCount(0);
    await screen(".best-times");
  },

  "the sheets about data": async (page, { text, press, screen, sheet }) => {
    const backup = readFileSync("tests/samples/v1/backup.json");
    const room = () => page.getByRole("button", { name: text.room }).click();
    await playForWeeks(page);
    await crowns.openPuzzle(page).then(() => crowns.advance(page));
    await open(page, "#/settings");
    await press("send").then(() => sheet(".accent:enabled"));
    await refuseClipboard(page);
    await press("paste");
    await page.getByRole("textbox").fill("not a code").then(() => sheet("[role=alert]"));
    await pickFile(page, () => press("data.open"), "not a backup").then(() => sheet("[role=alert]"));
    await pickFile(page, () => press("data.open"), backup).then(() => sheet(".actions .accent"));
    await room().then(() => screen("dialog .row .round"));
    await page.locator("dialog .row .round").first().click().then(() => sheet(".danger"));
    await room();
    await press("room.older.month").then(() => sheet(".danger"));
    await press("data.reset").then(() => sheet());
  },

  "games of the past": async (page, { text, press, screen, sheet }) => {
    await playForWeeks(page);
    await open(page, "#/sudoku").then(() => sudoku.advance(page));
    await page.locator(".subtitle").click();
    await page.getByRole("button", { name: text["sudoku.about.easy"] }).click();
    await press("give_up.yes");
    await expectStatus(page, "ready");
    await open(page, "#/history");
    await page.locator(".history .row").first().click().then(() => screen(".as-it-ended"));
    await open(page, "#/settings");
    await page.getByRole("button", { name: text.room }).click();
    await press("room.older.all");
    await press("room.remove");
    await expect(toast(page)).toHaveText(text["room.removed"]);
    await pickFile(page, () => press("data.open"), backupFile(yearsOfPlay(TODAY, 12)));
    await sheet(".sheet-body:not(:has(progress)) button");
    await open(page, "#/history");
    await page.locator(".history .row", { hasText: text["history.result_only"] }).first().click().then(() => screen(".stage .result"));
  },

  "Safari's notice": async (page, { press, sheet, visit }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "Macintosh Version/18.0 Safari/605.1.15" }));
    await open(page, "#/wordle/en").then(() => wordle.advance(page));
    await visit("#/", ".notice");
    await press("notice.ask").then(() => sheet());
  },

  "notices and failures": async (page, { errors, press, screen, sheet, visit }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "iPhone" }));
    await visit("#/nowhere", "[role=alert]");
    await page.evaluate(() => localStorage.setItem("deduce2:game:wordle-es/1", "damaged"));
    await reload(page);
    await visit("#/", ".notice");
    await press("install").then(() => sheet());
    await page.goto("#/crowns?puzzle=AB").then(() => screen("[role=alert]"));
    await page.route(/split_history|words\//, (route) => route.abort());
    await page.goto("#/wordle/en").then(() => screen(".stage [role=alert]"));
    await page.goto("#/history").then(() => screen(".page > [role=alert]"));
    errors.length = 0;
    await page.evaluate(() => window.deducePage.fail("crash")).then(() => screen());
  },

  Minesweeper: async (page, { text, press, screen, sheet, visit, choose, gameSheets, result }) => {
    await visit("#/minesweeper/daily");
    await page.keyboard.press("o");
    await page.keyboard.type("hh");
    await screen("section.hint");
    await gameSheets("minesweeper.go_to", "minesweeper.import");
    await minesweeper.pick(page, text["minesweeper.custom"]).then(() => sheet());
    await minesweeper.advance(page);
    await press("minesweeper.restart").then(() => sheet());
    await press("pause").then(() => screen(".cover"));
    await press("resume");
    await minesweeper.lose(page).then(() => screen("[data-hint] .loss"));
    await press("minesweeper.loss.whole").then(() => result());
    await press("review").then(() => screen(".replay"));
    await minesweeper.openBoard(page, minesweeper.SMALL);
    await minesweeper.win(page).then(() => screen(".result"));
    await open(page, "#/minesweeper");
    await minesweeper.pick(page, text["minesweeper.custom"]);
    for (const [field, value] of ["30", "30", "700"].entries()) await page.getByRole("textbox").nth(field).fill(value);
    await press("minesweeper.custom.play");
    await minesweeper.cursor(page).press("Enter").then(() => screen(".waiting-card .accent"));
    // The boards that cannot have this logic say why.
    await minesweeper.pick(page, text["minesweeper.logic.evil"]).then(() => sheet(".boards [colspan]"));
    await choose("calendar").then(() => sheet(".days"));
  },

  "Minesweeper's lessons": async (page, { visit, classroom }) => {
    await minesweeper.openBoard(page, minesweeper.SMALL).then(() => minesweeper.lose(page));
    await visit("#/minesweeper/learn", ".own-games");
    await classroom("minesweeper", "1-2-2-1", {
      right: () => minesweeper.press(page, [0, 0], "Enter"),
      wrong: () => minesweeper.press(page, [2, 2], "Enter"),
    });
  },

  Sudoku: async (page, { text, press, screen, sheet, choose, gameSheets, result }) => {
    await sudoku.openPuzzle(page).then(() => screen());
    await choose("sudoku.steps.title").then(() => sheet(".steps"));
    await sudoku.press(page, 1, 1, "f");
    await page.keyboard.press("3");
    await screen(".conflict");
    await press("hint").then(() => screen(".hint"));
    await page.keyboard.type("uh");
    await screen(".hint");
    await page.keyboard.type("h");
    await screen(".nine .answer");
    await gameSheets();
    await page.locator(".subtitle").click();
    await press("sudoku.needing.title").then(() => sheet("h3"));
    await choose("sudoku.import.title");
    await page.getByRole("textbox").fill(`${sudoku.P}\n${sudoku.P}`);
    await press("import.read").then(() => sheet(".preview"));
    await sudoku.win(page).then(() => result());
    await press("review").then(() => screen(".playback"));
    await open(page, "#/sudoku").then(() => sudoku.advance(page));
    await page.locator(".subtitle").click();
    await page.getByRole("button", { name: text["sudoku.about.easy"] }).click().then(() => sheet(".actions"));
  },

  "Sudoku's tools": async (page, { press, screen, sheet, visit, choose }) => {
    await withSettings(page, { "sudoku-tools": "on", "sudoku-auto-notes": "on" });
    await visit("#/sudoku/daily", ".modes");
    await press("sudoku.mode.colours").then(() => screen(".modes"));
    await choose("help").then(() => sheet());
    await press("sudoku.mode.colours");
    await sudoku.fill(page, (await sudoku.unsolved(page)).slice(3));
    await screen(".finish button");
    await press("sudoku.finish").then(() => sheet());
    await visit("#/sudoku/type");
    await page.keyboard.type("66");
    await screen(".conflict");
  },

  "Sudoku's lessons": async (page, { press, screen, visit, classroom }) => {
    await classroom("sudoku", "xy-chain", { right: () => sudoku.press(page, 2, 6, "5"), wrong: () => sudoku.press(page, 6, 2, "9") });
    await open(page, "#/sudoku/learn/last-cell/drill");
    for (let right = 0; right < 5; right += 1) {
      if (right > 0) await press("hint.next");
      await expect(page.locator("[data-drill=asking]")).toBeVisible();
      await sudoku.fill(page, sudoku.lastCells(await sudoku.values(page)).slice(-1));
    }
    await screen("[data-hint] a.accent");
    await visit("#/sudoku/learn", "[data-learnt]");
  },

  Crowns: async (page, { press, screen, gameSheets, result }) => {
    await crowns.openPuzzle(page).then(() => screen());
    for (const column of [1, 7]) await crowns.press(page, 2, column, "Enter");
    await screen(".conflict");
    await page.keyboard.type("uu");
    await press("hint").then(() => screen(".hint"));
    await page.keyboard.type("hh");
    await screen(".found-cross");
    await gameSheets("crowns.import.title");
    await crowns.win(page).then(() => result());
    await press("review").then(() => screen(".playback"));
  },

  "Crowns' lessons": (page, { classroom }) =>
    classroom("crowns", "two-lines", { right: () => crowns.press(page, 2, 2, "Enter"), wrong: () => crowns.press(page, 1, 1, "Enter") }),

  "Five Letters": async (page, { text, press, screen, sheet, visit, choose, gameSheets, result }) => {
    await open(page, "#/wordle/es");
    await wordle.guess(page, "piano", "radio", "media", "mango", "dulce", "mundo");
    await expectStatus(page, "lost").then(() => screen(".result"));
    await visit("#/wordle/en");
    await choose("wordle.hard");
    await page.keyboard.press("Escape");
    await wordle.guess(page, "jumps");
    await choose("wordle.hard").then(() => screen("dialog .actions"));
    await press("wordle.hard.leave.yes");
    await press("hint").then(() => screen(".hint"));
    await gameSheets();
    await choose("wordle.challenge");
    await page.getByRole("dialog").getByRole("textbox").fill("crane");
    await press("wordle.challenge.make").then(() => sheet("[readonly]"));
    await press("statistics");
    await press("wordle.bring");
    await press("wordle.bring.save").then(() => sheet("[role=alert]"));
    await wordle.win(page);
    await expectStatus(page, "won").then(() => result(".meaning:not(:empty)"));
    await press("review").then(() => screen(".review li"));
    await open(page, "#/wordle/en/review");
    await page.getByLabel(text["wordle.elsewhere.guesses"]).fill("crane qqqqq might");
    await page.getByLabel(text["wordle.elsewhere.answer"]).fill("might");
    await press("wordle.elsewhere.submit").then(() => screen("[role=alert]"));
    await press("wordle.elsewhere.insist").then(() => screen(".review li"));
  },

  "Five Letters' lessons": (page, { classroom }) =>
    classroom("wordle/en", "trap", { right: () => wordle.guess(page, "pitch"), wrong: () => wordle.guess(page, "crane") }),
};
