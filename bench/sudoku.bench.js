// Sudoku's generator and hints in the browser.
import { puzzlesNeeding } from "../tests/support/sudoku-techniques.js";
import { PHONE, mean, report, session, slowestPercent, timeJobs, timeKey } from "./support.js";

const LEVELS = ["easy", "medium", "hard", "expert", "master"];
const PUZZLES = 500;
const PLAYED = 4;
/** `Request::Deal` of `Order::Generate`, by their variants' numbers. */
const GENERATE = [0, 0];

/**
 * Takes every hint of a puzzle, and gives the time of each.
 * @type {(page: import("@playwright/test").Page, url: string, clues: string) => Promise<number[]>}
 */
async function timeHints(page, url, clues) {
  await page.goto("about:blank");
  await page.goto(`${url}#/sudoku?puzzle=${clues}`);
  await page.locator("[data-status=ready]").waitFor();
  const times = [];
  while (!(await page.locator("[data-status=won]").count())) {
    times.push(await timeKey(page, "h", "[data-hint]"));
    while (await page.locator("[data-hint]").count()) await page.keyboard.press("h");
  }
  return times;
}

await session(async (browser, url) => {
  const [rows, first, later] = [[], [], []];
  for (const [number, level] of LEVELS.entries()) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${url}#/sudoku`);
    await page.locator("[data-status=ready]").waitFor();
    const { times, replies } = await timeJobs(page.workers()[0], [...GENERATE, number], PUZZLES);
    rows.push([`Generating ${level}, mean`, mean(times), "ms"], [`Generating ${level}, slowest 1% from`, slowestPercent(times), "ms"]);

    for (const reply of replies.slice(0, PLAYED)) {
      const [opening, ...rest] = await timeHints(page, url, reply.match(/([1-9a-i]{81}):/)[1].replace(/[a-i]/g, "0"));
      first.push(opening);
      later.push(...rest);
    }
    await page.close();
  }
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const beyond = [];
  for (const clues of puzzlesNeeding("dynamic-forcing-chains").slice(0, 2)) beyond.push(...(await timeHints(page, url, clues)));
  report(`Sudoku: ${PUZZLES} puzzles of each level, and every hint of ${PLAYED} of each`, [
    ...rows,
    ["A hint, from the key to the card, mean", mean(later), "ms", 100],
    [`The slowest of ${later.length}`, Math.max(...later), "ms", 100],
    ["A first hint, which starts the worker, slowest", Math.max(...first), "ms", 100],
    ["A hint in two puzzles that need dynamic chains, slowest", Math.max(...beyond), "ms", 2000],
  ]);
});
