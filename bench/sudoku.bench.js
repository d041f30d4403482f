// Sudoku's generator and hints in the browser.
import { PHONE, mean, report, session, slowestPercent, timeJobs, timeKey } from "./support.js";

const LEVELS = ["easy", "medium", "hard", "expert", "master"];
const PUZZLES = 500;
const PLAYED = 4;
/** `Request::Deal` of `Order::Generate`, by their variants' numbers. */
const GENERATE = [0, 0];

await session(async (browser, url) => {
  const [rows, first, later] = [[], [], []];
  for (const [number, level] of LEVELS.entries()) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${url}#/sudoku`);
    await page.locator("[data-status=ready]").waitFor();
    const { times, replies } = await timeJobs(page.workers()[0], [...GENERATE, number], PUZZLES);
    rows.push([`Generating ${level}, mean`, mean(times), "ms"], [`Generating ${level}, slowest 1% from`, slowestPercent(times), "ms"]);

    for (const reply of replies.slice(0, PLAYED)) {
      await page.goto("about:blank");
      await page.goto(`${url}#/sudoku?puzzle=${reply.match(/([1-9a-i]{81}):/)[1].replace(/[a-i]/g, "0")}`);
      await page.locator("[data-status=ready]").waitFor();
      for (let list = first; !(await page.locator("[data-status=won]").count()); list = later) {
        list.push(await timeKey(page, "h", "[data-hint]"));
        while (await page.locator("[data-hint]").count()) await page.keyboard.press("h");
      }
    }
    await page.close();
  }
  report(`Sudoku: ${PUZZLES} puzzles of each level, and every hint of ${PLAYED} of each`, [
    ...rows,
    ["A hint, from the key to the card, mean", mean(later), "ms", 100],
    [`The slowest of ${later.length}`, Math.max(...later), "ms", 100],
    ["A first hint, which starts the worker, slowest", Math.max(...first), "ms", 100],
  ]);
});
