// Minesweeper in the browser: moves, painting and panning on a slow phone, and the worker's jobs.
import { execFileSync } from "node:child_process";
import { boardOf } from "../tests/support/minesweeper.js";
import { PHONE, keyCost, mean, median, memoryOf, report, session, slowDown, timeJobs, timeKey } from "./support.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Browser} Browser */

const PRESETS = { Easy: [8, 8, 10, 10_000], Medium: [16, 16, 40, 4000], Difficult: [30, 16, 99, 1000], Hardcore: [30, 24, 200, 500], Insane: [50, 50, 500, 300], Lunatic: [100, 100, 2000, 60] };
const FRAME = 1000 / 60;

/** @type {(cols: number, rows: number, mines: number, count: number) => string[]} */
const generate = (cols, rows, mines, count) =>
  execFileSync(process.env.DEDUCE ?? "deduce", `minesweeper generate --size ${cols}x${rows} --mines ${mines} --start 3,3 --seed 1 --count ${count}`.split(" "), { encoding: "utf8" }).split("\n");

/** The save of a game in which every mine of the top half is flagged, and every other cell there dug. */
/** @type {(id: string) => string} */
function halfCleared(id) {
  const { rows, mines, safe } = boardOf(id);
  const played = (letter, cells) => cells.filter(([, row]) => row < rows / 2).map(([col, row]) => letter + (100 * row + col));
  const moves = [...played("f", mines), ...played("d", safe)].map((move, turn) => `${turn * 700}:${move} `).join("");
  return JSON.stringify({ v: 1, id: 1, level: 15, status: "playing", elapsed: 0, hints: 0, assisted: false, ranked: true, started: 0, draft: "", puzzle: `${id} no-guess opened`, moves });
}

/** A phone with Minesweeper on screen, from this save and these settings. */
/** @type {(browser: Browser, url: string, stored: { save?: string, settings?: object }) => Promise<Page>} */
async function openGame(browser, url, { save, settings = {} }) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.addInitScript((values) => Object.assign(localStorage, values), {
    ...(save && { "deduce:save:minesweeper/current": save }),
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [`deduce:setting:minesweeper-${name}`, JSON.stringify({ v: 1, value })])),
  });
  await page.goto(`${url}#/minesweeper`, { waitUntil: "networkidle" });
  return page;
}

/** What marking a covered cell costs the page's thread: the move, its save and its frame. */
/** @type {(page: Page) => Promise<number>} */
async function moveTime(page) {
  await page.keyboard.press("PageDown");
  while (!(await page.getByRole("gridcell").getAttribute("aria-label")).endsWith("covered")) await page.keyboard.press("ArrowRight");
  const cost = await keyCost(page, ["f"]);
  await page.close();
  return cost;
}

/** The time from a first dig that opens the whole of 100×100 until the frame that shows it is done. */
/** @type {(browser: Browser, url: string) => Promise<number>} */
async function floodTime(browser, url) {
  const page = await openGame(browser, url, { settings: { board: "100x100n1" } });
  await slowDown(page);
  const time = await page.evaluate(async () => {
    const start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    await new Promise((resolve) => new MutationObserver(resolve).observe(document.querySelector("main"), { attributeFilter: ["data-status"] }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
  await page.close();
  return time;
}

/** The gaps between 240 frames, in each of which the board is panned. */
/** @type {(page: Page) => Promise<number[]>} */
async function panningFrames(page) {
  await slowDown(page);
  const gaps = await page.evaluate(async () => {
    const [board, gaps] = [document.querySelector("[data-board]"), []];
    for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < 240; frame += 1) {
      const way = Math.floor(frame / 40) % 2 ? 12 : -12;
      board.dispatchEvent(new WheelEvent("wheel", { deltaX: way, deltaY: way }));
      gaps.push(-last + (last = await new Promise(requestAnimationFrame)));
    }
    return gaps;
  });
  await page.close();
  return gaps;
}

await session(async (browser, url) => {
  const [small, large] = [halfCleared(generate(8, 8, 10, 1)[0]), halfCleared(generate(100, 100, 2000, 1)[0])];
  const [onSmall, onLarge, floods] = [[], [], []];
  for (let run = 0; run < 3; run += 1) {
    onSmall.push(await moveTime(await openGame(browser, url, { save: small })));
    onLarge.push(await moveTime(await openGame(browser, url, { save: large })));
  }
  for (let run = 0; run < 9; run += 1) floods.push(await floodTime(browser, url));
  const gaps = await panningFrames(await openGame(browser, url, { save: large }));
  report("Minesweeper: CPU slowed four times, medians", [
    ["A move on 8×8", median(onSmall), "ms"],
    [`A move on a half-cleared 100×100, whose save has ${large.length} characters`, median(onLarge), "ms", 2 * median(onSmall)],
    ["100×100 with one mine, from the dig to the frame", median(floods), "ms", 100],
    ["The slowest of those 9", Math.max(...floods), "ms"],
    ["Panning 100×100: the mean frame", mean(gaps), "ms", FRAME * 1.05],
    ["Panning 100×100: frames missed, of 240", gaps.filter((gap) => gap > FRAME * 1.5).length, "frames"],
  ]);

  const [odds, memory] = [[], []];
  for (const id of generate(100, 100, 2000, 5).slice(0, 5)) {
    const page = await openGame(browser, url, { save: halfCleared(id) });
    await page.keyboard.press("PageDown");
    odds.push(await timeKey(page, "o", "[role=gridcell][aria-label*=chance]"));
    memory.push(await memoryOf(page.workers()[0]));
    await page.close();
  }
  const page = await openGame(browser, url, {});
  const rows = [];
  for (const [name, [cols, rowCount, mines, count]] of Object.entries(PRESETS)) {
    // Both sides go in turn and keep their best, to shed the machine's noise.
    const [native, wasm] = [[], []];
    for (let run = 0; run < 3; run += 1) {
      const start = performance.now();
      generate(cols, rowCount, mines, count);
      native.push((performance.now() - start) / count);
      const job = [0, 0, cols, rowCount, (mines & 127) | 128, mines >> 7, 0, 3, 3];
      const { times, replies } = await timeJobs(page.workers()[0], job, count);
      if (!replies.every((reply) => reply.includes(`${cols}x${rowCount}:3,3,u`))) throw new Error("The worker made no board");
      wasm.push(mean(times));
    }
    rows.push([`Generating ${name}, mean (natively ${Math.min(...native).toFixed(3)})`, Math.min(...wasm), "ms", 2 * Math.min(...native)]);
  }
  report("Minesweeper: the worker, at full speed", [
    ["Odds for a half-played 100×100, from the key to the board, slowest of 5", Math.max(...odds), "ms", 100],
    ["The worker's memory, most", Math.max(...memory, await memoryOf(page.workers()[0])), "MB", 64],
    ...rows,
  ]);
});
