// Years of every daily and 2,000 other games a year: their migration, their backup, and the screens beside a device that has none.
import { statSync } from "node:fs";
import { dateOf, yearsOfPlay } from "../tests/support/data.js";
import { oldKeys, plant } from "../tests/support/neighbours.js";
import { PHONE, keyCost, median, report, session, slowDown } from "./support.js";

/** @typedef {import("@playwright/test").Page} Page */

const [OTHERS_A_YEAR, RUNS] = [2000, 5];
/** How many times as long as on an empty device anything may take. */
const RATIO = 1.2;
const FREEZE_MS = 200;
const QUOTA = 5_200_000;
const [HOME, STATISTICS, HISTORY] = [".today .dailies a", "main:not(:has(.waiting)) .figures", ".history :is(.row, .empty:not([hidden]))"];

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * The seconds that `work` takes, and the longest task of the page meanwhile.
 * @type {(page: Page, work: () => Promise<unknown>) => Promise<{ seconds: number, freeze: number }>}
 */
async function watch(page, work) {
  await page.evaluate(() => (window.freeze = 0));
  const start = performance.now();
  await work();
  return { seconds: (performance.now() - start) / 1000, freeze: await page.evaluate(() => window.freeze) };
}

/** @type {(page: Page, file: string) => Promise<void>} */
async function restore(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Restore a backup or open a saved game")]);
  await chooser.setFiles(file);
  await page.getByRole("progressbar").waitFor();
  await press(page, "Restore");
  await page.getByText("Backup restored").waitFor();
}

/** @type {(page: Page) => Promise<string>} */
const download = async (page) => (await Promise.all([page.waitForEvent("download"), press(page, "Download a backup")]))[0].path();

/** The milliseconds until `selector` matches: from a change of address, or else from the page's start. @type {(page: Page, selector: string, hash?: string) => Promise<number>} */
const until = (page, selector, hash) =>
  page.evaluate(
    async ([selector, hash]) => {
      const start = hash ? performance.now() : 0;
      if (hash) location.hash = hash;
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    [selector, hash],
  );

/** @type {(page: Page) => Promise<Record<string, number>>} */
async function timings(page) {
  /** @type {(hash: string, selector: string) => Promise<number>} */
  const start = async (hash, selector) => {
    await page.goto("about:blank");
    await page.goto(hash, { waitUntil: "commit" });
    return until(page, selector);
  };
  /** A player reads a screen before leaving it. @type {(hash: string, selector: string) => Promise<number>} */
  const visit = async (hash, selector) => {
    await page.waitForTimeout(1000);
    return until(page, selector, hash);
  };
  return {
    "A start on the history": await start("#/history", HISTORY),
    "Start-up": await start("#/", HOME),
    "Statistics, the first time": await visit("#/stats", STATISTICS),
    "The history's first screen": await visit("#/history", HISTORY),
    Home: await visit("#/", HOME),
    "Statistics, again": await visit("#/stats", STATISTICS),
  };
}

/** @type {(page: Page) => Promise<number>} */
async function gamesKept(page) {
  await page.goto("#/settings");
  return parseInt((await page.getByText(/games? in its database/).textContent()) ?? "");
}

await session(async (browser, url) => {
  /** A phone on the day after so many years. @type {(years: number) => Promise<Page>} */
  const device = async (years) => {
    const page = await browser.newPage({ ...PHONE, baseURL: url, timezoneId: "UTC", serviceWorkers: "block" });
    page.setDefaultTimeout(900_000);
    await page.addInitScript((shift) => {
      // Playwright's own clock would replace performance.now too.
      window.Date = class extends Date {
        static now = () => super.now() + shift;
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [Date.now()]));
        }
      };
      window.freeze = 0;
      new PerformanceObserver((list) => list.getEntries().forEach((task) => (window.freeze = Math.max(window.freeze, task.duration)))).observe({ type: "longtask" });
    }, Date.parse(`${dateOf(365 * years)}T12:00Z`) - Date.now());
    return page;
  };

  /** Starts the app on a phone that has so many years from release 2. */
  const migrate = async (/** @type {number} */ years) => {
    const [page, values] = [await device(years), yearsOfPlay(365 * years, OTHERS_A_YEAR * years)];
    const [results, saves] = ["results:", "save:"].map((kind) => values.filter(([key]) => key.startsWith(kind)));
    await plant(page, { localStorage: Object.fromEntries(results.map(([key, text]) => [`deduce:${key}`, text])), indexedDB: Object.fromEntries(saves) });
    let first = 0;
    const { seconds, freeze } = await watch(page, async () => {
      await page.goto("#/", { waitUntil: "commit" });
      first = await until(page, HOME);
      await page.locator(".notice progress[value]").waitFor();
      await page.locator(".notice progress").waitFor({ state: "detached" });
    });
    const [left, kept] = [(await oldKeys(page)).length, await gamesKept(page)];
    report(`Migrating ${years} years, which are ${saves.length} games`, [
      ["Until home shows", first / 1000, "s"],
      ["Until the last game has come", seconds, "s"],
      ["The longest freeze", freeze, "ms", FREEZE_MS],
      ["Games missing afterwards", saves.length - kept, "", 0],
      ["Old values left", left, "", 0],
    ]);
    return { page, games: saves.length };
  };

  const [ten, other] = [await migrate(10), await device(10)];
  let path = "";
  const packing = await watch(ten.page, async () => (path = await download(ten.page)));
  await other.goto("#/settings");
  const restoring = await watch(other, () => restore(other, path));
  await other.reload();
  report("A backup of those ten years", [
    ["Its size", statSync(path).size / 1e6, "MB"],
    ["Making it", packing.seconds, "s"],
    ["The longest freeze while making it", packing.freeze, "ms", FREEZE_MS],
    ["Restoring it, with its preview", restoring.seconds, "s"],
    ["The longest freeze while restoring", restoring.freeze, "ms", FREEZE_MS],
    ["Games missing afterwards", ten.games - (await gamesKept(other)), "", 0],
  ]);
  await Promise.all([ten.page.close(), other.close()]);

  const [empty, full] = [await device(30), (await migrate(30)).page];
  const used = await full.evaluate(() => Object.entries(localStorage).flat().join("").length);
  const runs = [[], []];
  for (const page of [empty, full]) await slowDown(page);
  for (let run = 0; run < RUNS; run += 1) {
    for (const [index, page] of [empty, full].entries()) {
      runs[index].push(await timings(page));
      await page.goto("about:blank");
    }
  }
  const costs = [];
  for (const page of [empty, full]) {
    await page.goto("#/wordle/en");
    await until(page, "main[data-status=ready] [data-board]");
    costs.push(await keyCost(page, ["a", "Backspace"]));
    await page.close();
  }
  const times = Object.keys(runs[0][0]).map((name) => [name, ...runs.map((all) => median(all.map((run) => run[name])))]);
  report("Thirty years on a slowed phone, against an empty one", [
    ...[...times, ["A move", ...costs]].map(([name, none, years]) => [`${name} (${none.toFixed(1)} ms when empty)`, years / none, "times", RATIO]),
    ["localStorage in use", (100 * used) / QUOTA, "%", 70],
  ]);
});
