// How soon the app starts on a slow phone and what a move costs, beside another commit in the same run.
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../scripts/serve.js";
import { GAMES, LIMITS, hasGame, sizeOf } from "../scripts/sizes.js";
import { COMPARED, PHONE, median, session, slowDown } from "./support.js";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").BrowserContext} BrowserContext */
/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../scripts/serve.js").Site} Site */

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const RUNS = 3;
/** The most that a board's first visit, and a repeat visit or a typed move, may take of the other commit's time. */
const [BOARD_SHARE, REPEAT_SHARE] = [0.8, 0.7];

/** A puzzle, the keys that lead to a free cell, and keys that make a move and take it back. */
const MOVES = [
  { name: "A flag", address: "#/minesweeper?board=6x6:0,0,u100128040", first: Array(4).fill("ArrowRight"), keys: ["f"], share: 1 },
  { name: "A digit", address: "#/sudoku?puzzle=060038009000100006000000700907801060010050070030409108001000000700003000400590020", cell: 0, keys: ["1", "Backspace"], share: REPEAT_SHARE },
  { name: "A letter", address: "#/wordle/en", keys: ["a", "Backspace"], share: REPEAT_SHARE },
];

/** Where Play leads. @type {(game: string) => string} */
const addressOf = (game) => (game === "wordle" ? "#/wordle/en" : `#/${game}`);

/** Notes in the page when the app first shows a page that can be used. @returns {void} */
function noteStart() {
  new MutationObserver(() => {
    const selector = location.hash.length > 2 ? "main:is([data-status=ready], [data-status=playing]) [data-board]" : "main:not([data-status=loading])";
    if (document.querySelector(selector)) window.started ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** @type {(context: BrowserContext, url: string) => Promise<{ page: Page, paint: number, start: number, origin: number }>} */
async function visit(context, url) {
  const page = await context.newPage();
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(noteStart);
  await page.goto(url);
  await page.waitForFunction(() => window.started && performance.getEntriesByName("first-contentful-paint")[0]);
  const times = await page.evaluate(() => ({
    paint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    start: window.started,
    origin: performance.timeOrigin,
  }));
  return { page, ...times };
}

/**
 * The bytes are those of every file that was asked for before the page could be used.
 * @type {(browser: Browser, site: Site, address: string) => Promise<{ paint: number, start: number, kb: number }>}
 */
async function firstVisit(browser, site, address) {
  const asked = [];
  site.intercept = ({ pathname }) => asked.push({ path: pathname.slice(1) || "index.html", at: Date.now() });
  const context = await browser.newContext(PHONE);
  const { paint, start, origin } = await visit(context, site.url + address);
  await context.close();
  const bytes = asked.filter(({ at }) => at <= origin + start).reduce((sum, { path }) => sum + sizeOf(site.folder, path), 0);
  return { paint, start, kb: bytes / 1000 };
}

/**
 * Chromium's throttle does not reach a service worker, so here the server has the slow connection.
 * @type {(browser: Browser, site: Site, game: string) => Promise<{ wait: number }>}
 */
async function playFromHome(browser, site, game) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await slowDown(page);
  await page.addInitScript(noteStart);
  let freeAt = 0;
  site.intercept = async ({ pathname }) => {
    const bytes = sizeOf(site.folder, pathname.slice(1) || "index.html");
    freeAt = Math.max(freeAt, Date.now() + NETWORK.latency) + (1000 * bytes) / NETWORK.downloadThroughput;
    await sleep(freeAt - Date.now());
  };
  await page.goto(site.url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.started);
  await sleep(5000);
  const pressed = await page.evaluate((address) => {
    [window.started, location.hash] = [undefined, address];
    return performance.now();
  }, addressOf(game));
  const shown = await (await page.waitForFunction(() => window.started)).jsonValue();
  await context.close();
  site.intercept = undefined;
  return { wait: shown - pressed };
}

/** Visits once the offline copy is whole. @type {(browser: Browser, site: Site) => Promise<{ home: number, sudoku: number }>} */
async function repeatVisit(browser, site) {
  const context = await browser.newContext(PHONE);
  const first = await context.newPage();
  await first.goto(`${site.url}#/sudoku`);
  await first.waitForFunction(() => navigator.serviceWorker.controller && document.querySelector("main[data-status=ready]"));
  await first.close();
  /** @type {(address: string) => Promise<number>} */
  const time = async (address) => {
    const { page, start } = await visit(context, site.url + address);
    await page.close();
    return start;
  };
  const times = { home: await time(""), sudoku: await time("#/sudoku") };
  await context.close();
  return times;
}

/**
 * The milliseconds that a move keeps the page's thread busy, with its save and its frame.
 * @type {(browser: Browser, site: Site, move: (typeof MOVES)[number]) => Promise<{ busy: number }>}
 */
async function moveCost(browser, site, { name, address, first = [], cell, keys }) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  await page.locator("main:is([data-status=ready], [data-status=playing])").waitFor();
  if (cell !== undefined) await page.getByRole("gridcell").nth(cell).focus();
  for (const key of first) await page.keyboard.press(key);
  const devtools = await slowDown(page);
  await devtools.send("Performance.enable");
  const busy = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  // An odd number leaves the last move standing.
  const [before, presses] = [await busy(), 41];
  for (let press = 0; press < presses; press += 1) {
    await page.keyboard.press(keys[press % keys.length]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const seconds = (await busy()) - before;
  const played = await page.evaluate(() => Object.values(localStorage).some((value) => /"(moves|draft)":"[^"]|"log":\[./.test(value)));
  if (!played) throw new Error(`${name} made no move in ${site.folder}`);
  await page.close();
  return { busy: (seconds * 1000) / presses };
}

/**
 * Measures the sites in turn, so that a busy spell slows them alike, and gives each one's medians.
 * @type {(sites: Site[], measure: (site: Site) => Promise<Record<string, number>>) => Promise<Record<string, number>[]>}
 */
async function inTurn(sites, measure) {
  const runs = sites.map(() => []);
  for (let run = 0; run < RUNS; run += 1) for (const [index, site] of sites.entries()) runs[index].push(await measure(site));
  return runs.map((all) => Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((run) => run[key]))])));
}

/** @type {(name: string, value: number, before: number | undefined, target: number | undefined) => void} */
function printRow(name, value, before, target) {
  const show = (number) => number?.toLocaleString("en", { maximumFractionDigits: number < 1000 ? 1 : 0 }) ?? "";
  const met = target === undefined ? "" : value <= target ? "yes" : "NO";
  console.log(`| ${name} | ${show(value)} | ${show(before)} | ${show(target)} | ${met} |`);
}

/** @type {(browser: Browser, ours: Site, old: Site | undefined) => Promise<void>} */
async function compare(browser, ours, old) {
  const both = old ? [ours, old] : [ours];
  console.log(`\nFirst visits: 1.6 Mbit/s, 150 ms of latency, CPU slowed four times, median of ${RUNS}\n`);
  console.log(`| Measure | Result | ${COMPARED?.name ?? ""} | Target | Met |\n|---|--:|--:|--:|---|`);
  const [home, oldHome] = await inTurn(both, (site) => firstVisit(browser, site, ""));
  printRow("First paint, ms", home.paint, oldHome?.paint, 1000);
  printRow("Home works, KB", home.kb, oldHome?.kb, LIMITS.home / 1000);
  printRow("Home works, ms", home.start, oldHome?.start, oldHome?.start);
  for (const game of GAMES) {
    const sites = old && hasGame(old.folder, game) ? both : [ours];
    const [now, before] = await inTurn(sites, (site) => firstVisit(browser, site, addressOf(game)));
    printRow(`The board of ${game} is ready, KB`, now.kb, before?.kb, LIMITS.game / 1000);
    printRow(`The board of ${game} is ready, ms`, now.start, before?.start, before && before.start * BOARD_SHARE);
    const [played, playedBefore] = await inTurn(sites, (site) => playFromHome(browser, site, game));
    printRow(`Play shows ${game} after five seconds on home, ms`, played.wait, playedBefore?.wait, 1000);
  }
  for (const move of MOVES) {
    const [now, before] = await inTurn(both, (site) => moveCost(browser, site, move));
    printRow(`${move.name}, ms`, now.busy, before?.busy, before && before.busy * move.share);
  }
  const [repeat, oldRepeat] = await inTurn(both, (site) => repeatVisit(browser, site));
  printRow("A repeat visit to home, ms", repeat.home, oldRepeat?.home, oldRepeat?.home);
  printRow("A repeat visit to Sudoku, ms", repeat.sudoku, oldRepeat?.sudoku, oldRepeat && oldRepeat.sudoku * REPEAT_SHARE);
}

await session(async (browser) => {
  const [ours, old] = [await serve(process.env.DEDUCE_SITE ?? "dist"), COMPARED && (await serve(COMPARED.folder))];
  await compare(browser, ours, old).finally(() => Promise.all([ours.stop(), old?.stop()]));
});
