// Minesweeper's reasoning in the browser: boards by logic, guesses and drills.
import { execFileSync } from "node:child_process";
import { SKILLS, boardOf } from "../tests/support/minesweeper.js";
import { PHONE, median, report, session, timeJobs } from "./support.js";

/** @typedef {import("@playwright/test").Page} Page */

const GRADES = ["Simple", "Patterns", "Hard", "Evil"];
/** Each size, and the grades that it offers. */
const SIZES = [[8, 8, 10, 0, 2], [9, 9, 10, 0, 2], [16, 16, 40, 0, 3], [30, 16, 99, 0, 3], [30, 20, 130, 0, 3], [30, 24, 200, 1, 3]];
const [COVERED, FLAGGED] = [9, 10];

/** @type {(number: number) => number[]} */
const varint = (number) => (number < 128 ? [number] : [(number & 127) | 128, number >> 7]);

/** @type {(command: string, input?: string) => string} */
const deduce = (command, input) => execFileSync(process.env.DEDUCE ?? "deduce", ["minesweeper", ...command.split(" ")], { input, encoding: "utf8", maxBuffer: 1 << 28 });

/** @type {(page: Page, role: string) => Promise<import("@playwright/test").Worker>} */
async function workerOf(page, role) {
  for (let tries = 0; tries < 300; tries += 1) {
    for (const worker of page.workers()) {
      // It runs no job until its code has loaded.
      const isReady = await timeJobs(worker, [], 1).then(Boolean, () => false);
      if (isReady && (await worker.evaluate(() => self.name)).endsWith(role)) return worker;
    }
    await page.waitForTimeout(100);
  }
  throw new Error(`No ${role} started`);
}

/** What the player sees once these steps are played, in reading order. */
/** @type {(walk: { id: string, steps: { safe: number[][], mines: number[][] }[] }) => number[]} */
function seenAfter({ id, steps }) {
  const { cols, rows, start, mines } = boardOf(id);
  const seen = Array(cols * rows).fill(COVERED);
  const dig = ([col, row]) => {
    if (col < 0 || row < 0 || col >= cols || row >= rows || seen[row * cols + col] !== COVERED) return;
    seen[row * cols + col] = mines.filter(([x, y]) => Math.abs(x - col) <= 1 && Math.abs(y - row) <= 1).length;
    if (seen[row * cols + col] === 0) for (let way = 0; way < 9; way += 1) dig([col + (way % 3) - 1, row + Math.floor(way / 3) - 1]);
  };
  for (const cell of [start, ...steps.flatMap((step) => step.safe)]) dig(cell);
  for (const [col, row] of steps.flatMap((step) => step.mines)) seen[row * cols + col] = FLAGGED;
  return seen;
}

/** From the path to a drill that asks, which includes starting the worker. */
/** @type {(page: Page, skill: string) => Promise<number>} */
const timeDrill = (page, skill) =>
  page.evaluate(async (skill) => {
    const visit = async (address, selector) => {
      location.replace(address);
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    };
    await visit("#/minesweeper/learn", "[data-skill]");
    const start = performance.now();
    await visit(`#/minesweeper/learn/${skill}/drill`, "[data-drill=asking]");
    return performance.now() - start;
  }, skill);

await session(async (browser, url) => {
  const open = async (address) => {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${url}#/minesweeper${address}`, { waitUntil: "networkidle" });
    return page;
  };
  const [dealer, boards] = [await workerOf(await open(""), "dealer"), []];
  for (const [cols, rows, mines, first, last] of SIZES) {
    for (let grade = first; grade <= last; grade += 1) {
      const { times, replies } = await timeJobs(dealer, [0, 2, cols, rows, ...varint(mines), grade, 3, 3], 100);
      if (!replies.every((reply) => reply.includes(`${cols}x${rows}:3,3,u`))) throw new Error("The worker made no board");
      boards.push([`${GRADES[grade]} on ${cols}×${rows}, ${mines}`, times.toSorted((a, b) => a - b)[98], "ms", 250]);
    }
  }
  report("Minesweeper: boards by logic, the 99th slowest of 100", boards);

  const [tutor, guesses] = [await workerOf(await open("/learn/basics"), "tutor"), []];
  const walks = deduce("steps", deduce("generate --size 30x16 --mines 99 --classic --start 3,3 --seed 1 --count 200")).trim().split("\n");
  for (const walk of walks.map((line) => JSON.parse(line)).filter(({ solved }) => !solved)) {
    const { times, replies } = await timeJobs(tutor, [1, 30, 16, 99, ...varint(480), ...seenAfter(walk), 0, 0, 0], 1);
    if (replies[0].length < 10) throw new Error("The worker gave no hint");
    guesses.push(times[0]);
  }

  // A tab remembers each drill until it is answered, so every round has a new one.
  const drills = SKILLS.map(() => []);
  for (let round = 0; round < Number(process.env.DRILLS ?? 7); round += 1) {
    const page = await open("/learn/basics");
    for (const [index, skill] of SKILLS.entries()) drills[index].push(await timeDrill(page, skill));
    await page.close();
  }
  report("Minesweeper: guesses on classic 30×16, and drills", [
    [`A guess, median of ${guesses.length}`, median(guesses), "ms"],
    ["The slowest guess", Math.max(...guesses), "ms", 300],
    ["A drill, median", median(drills.flat()), "ms", 300],
    ["The slowest skill's median", Math.max(...drills.map(median)), "ms", 300],
    ["The slowest drill", Math.max(...drills.flat()), "ms", 2000],
  ]);
});
