// The word game's review in the browser, from the tap, with a worker that has yet to start.
import { PHONE, median, report, session } from "./support.js";

/** Poor guesses leave the most answers to search, so they are the slowest to review. */
const GAMES = {
  en: [["crane", "moist", "plumb", "fjord", "nymph", "waltz"], ["xysts", "xylyl", "fuzzy", "immix", "queue", "mamma"]],
  es: [["terco", "salud", "piano", "mujer", "libro", "hueva"], ["yuyos", "pufos", "tufos", "cucus", "bubis", "fufus"]],
};

/** The page starts its worker early. This holds that back until the tap, and then times the review. */
function startWorkerAtTheTap() {
  const RealWorker = Worker;
  window.Worker = class {
    constructor(...options) {
      this.start = () => {
        this.real = new RealWorker(...options);
        this.real.onmessage = (event) => this.onmessage(event);
      };
    }
    postMessage(job) {
      if (!this.real) this.start();
      this.real.postMessage(job);
    }
  };
  addEventListener("click", () => {
    const start = performance.now();
    new MutationObserver(() => {
      if (document.querySelector(".review li")) window.took ??= performance.now() - start;
    }).observe(document, { subtree: true, childList: true });
  }, true);
}

await session(async (browser, url) => {
  const [waited, memory] = [[], []];
  for (const [language, games] of Object.entries(GAMES)) {
    for (const [index, words] of [...games, ...games].entries()) {
      const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
      const page = await context.newPage();
      await page.addInitScript(startWorkerAtTheTap);
      await page.goto(`${url}#/wordle/${language}/2026-02-0${index + 1}`);
      await page.locator("[data-status=ready]").waitFor();
      await page.keyboard.type(`${words.join("\n")}\n`);
      await page.getByRole("button", { name: "Review" }).click();
      // Chromium cannot slow a worker, so nothing is slowed, and the whole wait counts four times.
      waited.push(4 * (await (await page.waitForFunction(() => window.took)).jsonValue()));
      const bytes = await page.workers()[0].evaluate(async () => {
        const engine = await import(new URL(`../${self.name}.js`, self.location).href);
        return (await engine.default()).memory.buffer.byteLength;
      });
      memory.push(bytes / 1e6);
      await context.close();
    }
  }
  report(`Five Letters: ${waited.length} lost games, at four times the measured time`, [
    ["From the tap to the review, with the worker's start, median", median(waited), "ms", 500],
    ["The same, slowest", Math.max(...waited), "ms", 500],
    ["The worker's memory, most", Math.max(...memory), "MB", 32],
  ]);
});
