import { readFileSync } from "node:fs";
import { expect, expectStatus, open, pickFile, reload, showAdvanced, toast } from "../support/app.js";
import * as crowns from "../support/crowns.js";
import { archived, backupFile, seed, yearsOfPlay } from "../support/data.js";
import * as sudoku from "../support/sudoku.js";
import * as wordle from "../support/wordle.js";
import { TODAY } from "../support/guide.js";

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

export default {
  "the hub": async (page, { press, screen, sheet, unfold, visit }) => {
    for (const address of ["#/", "#/stats", "#/history", "#/settings"]) await visit(address);
    await unfold(".fold").then(() => screen(".licences"));
    await visit("#/settings/sudoku", ".switch");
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
    await press("history.filter").then(() => screen(".filters"));
    await open(page, "#/stats");
    await expect(page.locator("p.waiting")).toHaveCount(0);
    await unfold(".best-times").then(() => screen(".best-times"));
  },

  "the sheets about data": async (page, { text, press, screen, sheet }) => {
    const backup = readFileSync("tests/samples/v1/backup.json");
    const room = () => page.getByRole("button", { name: text.room }).click();
    await playForWeeks(page);
    await crowns.openPuzzle(page).then(() => crowns.advance(page));
    await open(page, "#/settings").then(() => showAdvanced(page));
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
    await open(page, "#/settings").then(() => showAdvanced(page));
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
};
