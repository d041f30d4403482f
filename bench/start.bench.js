// How fast the app starts on a slow phone, with nothing stored and with 50,000 results.
import { PHONE, keyCost, median, report, session, slowDown } from "./support.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const RUNS = 5;

/** Notes in the page when the app first shows a page that can be played. @returns {void} */
function noteStart() {
  new MutationObserver(() => {
    if (document.querySelector(".view > main:not([data-status=loading])")) window.started ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** @type {(context: import("@playwright/test").BrowserContext, url: string) => Promise<{ page: import("@playwright/test").Page, paint: number, start: number }>} */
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
  }));
  return { page, ...times };
}

/** Four years of dailies, and other games to make up 50,000. @returns {number} The characters stored. */
function storeResults() {
  const shards = {};
  const add = (series, id, day) => {
    const fields = [id, 1_767_225_600_000 + day * 86_400_000, day, 1, 5, 100_000 + (id % 500_000), 216];
    (shards[`${series}:${id % 32}`] ??= []).push(`${fields.map((field) => field.toString(16)).join(" ")};`);
  };
  for (const game of ["minesweeper", "sudoku", "wordle-en", "wordle-es"]) for (let day = 0; day < 1500; day += 1) add(`${game}-daily`, day, day);
  for (let n = 0; n < 44_000; n += 1) add(n % 2 ? "minesweeper" : "sudoku", 2 ** 39 + (n >> 1) * 7919, n % 1500);
  for (const [key, lines] of Object.entries(shards)) localStorage[`deduce:results:${key}`] = JSON.stringify({ v: 1, results: lines.join("") });
  return Object.entries(localStorage).flat().join("").length;
}

await session(async (browser, url) => {
  const rows = [];
  const paints = [];
  for (const [name, address] of [["Minesweeper", "#/minesweeper"], ["Sudoku", "#/sudoku"], ["Five Letters", "#/wordle/en"]]) {
    const starts = [];
    for (let run = 0; run < RUNS; run += 1) {
      const context = await browser.newContext(PHONE);
      const { paint, start } = await visit(context, url + address);
      paints.push(paint);
      starts.push(start);
      await context.close();
    }
    rows.push([`First visit to ${name}`, median(starts), "ms", 3000]);
  }
  rows.unshift(["First paint", median(paints), "ms", 1000]);

  const context = await browser.newContext(PHONE);
  const { page: first } = await visit(context, url);
  await first.getByText("Ready to play offline").waitFor();
  // A page of the same origin that runs nothing, for writing to storage.
  await first.goto(`${url}manifest.webmanifest`);
  for (const label of ["", ", 50,000 results"]) {
    if (label) rows.push(["50,000 results", await first.evaluate(storeResults), "characters", 2_500_000]);
    for (const [name, address] of [["home", ""], ["Sudoku", "#/sudoku"]]) {
      const starts = [];
      for (let run = 0; run < RUNS; run += 1) {
        const { page, start } = await visit(context, url + address);
        starts.push(start);
        await page.close();
      }
      rows.push([`Repeat visit to ${name}${label}`, median(starts), "ms", 1000]);
    }
    const { page } = await visit(context, `${url}#/wordle/en`);
    await page.waitForLoadState("networkidle");
    rows.push([`A typed letter${label}`, await keyCost(page, ["a", "Backspace"]), "ms"]);
    await page.close();
  }
  report(`Starting: 1.6 Mbit/s, 150 ms of latency, CPU slowed four times, median of ${RUNS}`, rows);
});
