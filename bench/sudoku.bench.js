// Sudoku's generator and hints in the browser.
import { puzzlesNeeding } from "../tests/support/sudoku-techniques.js";
import { PHONE, mean, report, session, slowestPercent, timeJobs, timeKey } from "./support.js";

const LEVELS = ["easy", "medium", "hard", "expert", "master"];
/** The other kinds in the order of their numbers, from 1, each with how many levels it has. */
const KINDS = [["4×4", 1], ["6×6", 2], ["X", 4], ["Jigsaw", 4], ["Killer", 4]];
const PUZZLES = 200;
const PLAYED = 2;
/** `Request::Deal` of `Order::Generate`, by their variants' numbers. A kind and a level follow. */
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
    await page.evaluate(async () => {
      for (; document.querySelector("[data-hint]"); await scheduler.yield()) document.dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    });
  }
  return times;
}

/**
 * The game ID of the puzzle in a reply, which has its solution and then the ID of its empty grid.
 * @type {(reply: string) => string}
 */
function gameId(reply) {
  const [, parameters, rest] = reply.match(/:\d+:\d+:(\w+):[a-z]+([\w,]*)/);
  const side = { "2x2": 4, "2x3": 6 }[parameters] ?? 9;
  const cells = reply.slice(0, reply.search(/:\d+:\d+:/)).slice(-side * side);
  return `${parameters}:${cells.replace(/[a-i]/g, "a").replace(/\d/g, "$&_")}${rest}`;
}

await session(async (browser, url) => {
  const [rows, first, later] = [[], [], []];
  for (const [number, level] of LEVELS.entries()) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${url}#/sudoku`);
    await page.locator("[data-status=ready]").waitFor();
    const { times, replies } = await timeJobs(page.workers()[0], [...GENERATE, 0, number], PUZZLES);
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

  const kinds = [];
  for (const [index, [kind, levels]] of KINDS.entries()) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${url}#/sudoku`);
    await page.locator("[data-status=ready]").waitFor();
    let reply = "";
    for (const [number, level] of LEVELS.slice(0, levels).entries()) {
      const { times, replies } = await timeJobs(page.workers()[0], [...GENERATE, index + 1, number], PUZZLES);
      kinds.push([`Generating ${kind}, ${level}, slowest 1% from`, slowestPercent(times), "ms", 300]);
      reply = replies[0];
    }
    const hints = await timeHints(page, url, gameId(reply));
    kinds.push([`A hint in ${kind}, at its hardest level, slowest of ${hints.length}`, Math.max(...hints), "ms", 100]);
    await page.close();
  }
  report(`Sudoku's other kinds: ${PUZZLES} puzzles of each level`, kinds);
});
