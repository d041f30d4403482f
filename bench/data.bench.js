// Ten years of every daily and 20,000 other games, beside a device that has none.
import { readFileSync } from "node:fs";
import { backupFile, dateOf, yearsOfPlay } from "../tests/support/data.js";
import { PHONE, keyCost, median, report, session, slowDown } from "./support.js";

/** @typedef {import("@playwright/test").Page} Page */

const [DAYS, OTHERS, RUNS] = [3650, 20_000, 5];
/** How many times as long as on an empty device anything may take. */
const RATIO = 1.2;
const FREEZE_MS = 200;
const QUOTA = 5_200_000;
const [HOME, STATISTICS] = [".today .dailies a", "main:not(:has(.waiting)) .figures"];

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * The seconds that `work` takes, and the longest task of the page meanwhile.
 * @type {(page: Page, work: () => Promise<unknown>) => Promise<{ seconds: number, freeze: number }>}
 */
async function watch(page, work) {
  await page.evaluate(() => {
    window.freeze = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((task) => (window.freeze = Math.max(window.freeze, task.duration)))).observe({ type: "longtask" });
  });
  const start = performance.now();
  await work();
  return { seconds: (performance.now() - start) / 1000, freeze: await page.evaluate(() => window.freeze) };
}

/** @type {(page: Page, file: string | { name: string, mimeType: string, buffer: Buffer }) => Promise<void>} */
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

/** @type {(page: Page, url: string) => Promise<Record<string, number>>} */
async function timings(page, url) {
  await page.goto("about:blank");
  await page.goto(url, { waitUntil: "commit" });
  const start = await until(page, HOME);
  const first = await until(page, STATISTICS, "#/stats");
  const home = await until(page, HOME, "#/");
  return { "Start-up": start, "Statistics, the first time": first, Home: home, "Statistics, again": await until(page, STATISTICS, "#/stats") };
}

await session(async (browser, url) => {
  const device = async () => {
    const page = await browser.newPage({ ...PHONE, timezoneId: "UTC", serviceWorkers: "block" });
    page.setDefaultTimeout(600_000);
    // Playwright's own clock would replace performance.now too.
    await page.addInitScript((shift) => {
      window.Date = class extends Date {
        static now = () => super.now() + shift;
        constructor(...parts) {
          super(...(parts.length > 0 ? parts : [Date.now()]));
        }
      };
    }, Date.parse(`${dateOf(DAYS)}T12:00Z`) - Date.now());
    await page.goto(`${url}#/settings`);
    return page;
  };
  const [old, full, empty] = [await device(), await device(), await device()];
  const plain = Buffer.from(backupFile(yearsOfPlay(DAYS, OTHERS)));
  await restore(old, { name: "years.json", mimeType: "application/json", buffer: plain });
  let path = "";
  const packing = await watch(old, async () => (path = await download(old)));
  const restoring = await watch(full, () => restore(full, path));
  const lettersOf = (path) => readFileSync(path, "utf8").length;
  const [chooser] = await Promise.all([old.waitForEvent("filechooser"), press(old, "Restore a backup or open a saved game")]);
  await chooser.setFiles(await download(full));
  await old.getByText("already has everything").waitFor();
  const room = await full.getByRole("button", { name: /^Room in use/ }).textContent();
  const lost = 4 * (DAYS - 1) + OTHERS - Number(room?.match(/(\d+) replays/)?.[1]);
  const used = await full.evaluate(() => Object.entries(localStorage).flat().join("").length);
  const size = lettersOf(path) / 1e6;
  await old.close();

  const runs = [[], []];
  for (const page of [empty, full]) await slowDown(page);
  for (let run = 0; run < RUNS; run += 1) for (const [index, page] of [empty, full].entries()) runs[index].push(await timings(page, url));
  const costs = [];
  for (const page of [empty, full]) {
    await until(page, "main[data-status=ready] [data-board]", "#/wordle/en");
    costs.push(await keyCost(page, ["a", "Backspace"]));
  }
  const times = Object.keys(runs[0][0]).map((name) => [name, ...runs.map((all) => median(all.map((run) => run[name])))]);
  report(`Ten years of dailies and ${OTHERS} other games. Screens and the move are on a slowed phone, against an empty one`, [
    ...[...times, ["A move", ...costs]].map(([name, none, years]) => [`${name} (${none.toFixed(1)} ms when empty)`, years / none, "times", RATIO]),
    ["localStorage in use", (100 * used) / QUOTA, "%", 50],
    ["The data as JSON", plain.length / 1e6, "MB"],
    ["Its backup", size, "MB"],
    ["Making the backup", packing.seconds, "s"],
    ["The longest freeze while making it", packing.freeze, "ms", FREEZE_MS],
    ["Restoring it", restoring.seconds, "s"],
    ["The longest freeze while restoring", restoring.freeze, "ms", FREEZE_MS],
    ["Replays missing afterwards", lost, "", 0],
  ]);
});
