// The word game's review in the browser, from a worker that has just started.
import { PHONE, median, report, session, slowDown } from "./support.js";

/** Poor guesses leave the most answers to search, so they are the slowest to review. */
const GAMES = {
  en: [["crane", "moist", "plumb", "fjord", "nymph", "waltz"], ["xysts", "xylyl", "fuzzy", "immix", "queue", "mamma"]],
  es: [["terco", "salud", "piano", "mujer", "libro", "hueva"], ["yuyos", "pufos", "tufos", "cucus", "bubis", "fufus"]],
};

await session(async (browser, url) => {
  const [inWorker, waited, memory] = [[], [], []];
  for (const [language, games] of Object.entries(GAMES)) {
    for (const [index, words] of [...games, ...games].entries()) {
      const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
      // Chromium cannot slow a worker, so its share is timed apart, and multiplied by four below.
      await context.route("**/js/worker.js", async (route) => {
        const probe = `const real = WebAssembly.instantiateStreaming;
          WebAssembly.instantiateStreaming = async (...all) => { const made = await real(...all); self.began = performance.now(); self.memory = made.instance.exports.memory; return made; };
          const post = self.postMessage;
          self.postMessage = (data) => { if (data !== "working") self.took = performance.now() - self.began; post(data); };`;
        await route.fulfill({ contentType: "text/javascript", body: probe + (await (await route.fetch()).text()) });
      });
      const page = await context.newPage();
      await page.goto(`${url}#/wordle/${language}/2026-02-0${index + 1}`);
      await page.locator("[data-status=ready]").waitFor();
      await page.keyboard.type(words.join("\n"));
      await slowDown(page);
      const total = await page.evaluate(() => {
        const start = performance.now();
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        return new Promise((resolve) =>
          new MutationObserver(() => document.querySelector(".review b") && resolve(performance.now() - start)).observe(document, { subtree: true, childList: true }),
        );
      });
      const [took, bytes] = await page.workers()[0].evaluate(() => [self.took, self.memory.buffer.byteLength]);
      inWorker.push(took * 4);
      waited.push(total + took * 3);
      memory.push(bytes / 1e6);
      await context.close();
    }
  }
  report(`Five Letters: ${waited.length} lost games, CPU slowed four times`, [
    ["A review, median", median(inWorker), "ms", 500],
    ["A review, slowest", Math.max(...inWorker), "ms", 500],
    ["From the last guess to the review, with the worker's start, median", median(waited), "ms"],
    ["The worker's memory, most", Math.max(...memory), "MB", 32],
  ]);
});
