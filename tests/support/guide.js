// The guide of tests/tours, which walk through every screen and sheet for checks that hold on all of them.
import { readFileSync, readdirSync } from "node:fs";
import { expect, fromMenu, open, withSeed, withSettings } from "./app.js";
import { dateOf } from "./data.js";

/** The number of the day on which every tour takes place. */
export const TODAY = 40;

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
  /** Opens every fold, once this is on the screen. */
  const unfold = async (selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  };
  /** Stops at a review's key moments, and then at its whole game. */
  const review = async () => {
    await press("review").then(() => screen(".key-moments"));
    await press("review.whole").then(() => screen(".scrubber"));
  };
  const visit = (address, selector) => open(page, address).then(() => screen(selector));
  const choose = (key) => fromMenu(page, text[key]);
  const gameSheets = async (...lines) => {
    await page.locator(".subtitle").click().then(() => sheet());
    for (const key of ["menu", "statistics"]) await press(key).then(() => sheet());
    for (const key of ["help", "menu.sharing", ...lines]) await choose(key).then(() => sheet());
    await choose("settings");
    await unfold("dialog .switch").then(() => sheet());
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
    await unfold(".chapter").then(() => screen("[data-skill]"));
    await visit(`#/${game}/learn/${skill}`, "[data-hint]");
    await press("hint.skip").then(() => screen("[data-hint] a.accent"));
    await visit(`#/${game}/learn/${skill}/drill`, "[data-drill=asking]");
    await visit(`#/${game}/learn/basics`, "[data-drill=asking]");
    await right().then(() => screen("[data-drill=right] [data-hint]"));
    await press("hint.next");
    await expect(page.locator("[data-drill=asking]")).toBeVisible();
    await wrong().then(() => screen("[data-drill=wrong] [data-hint]"));
  };
  return { text, press, screen, sheet, unfold, visit, choose, gameSheets, result, review, classroom };
}
