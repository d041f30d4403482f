// What the browser benchmarks share.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";

export { COMPARED } from "../scripts/compared.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2, locale: "en-GB" };

/** @type {(numbers: number[]) => number} */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * Runs `measure` with a browser and the address of the built site.
 * @param {(browser: import("@playwright/test").Browser, url: string) => Promise<void>} measure
 */
export async function session(measure) {
  const site = await serve(process.env.DEDUCE_SITE ?? "dist");
  const browser = await chromium.launch(launchOptions);
  await measure(browser, site.url).finally(() => Promise.all([browser.close(), site.stop()]));
}

/**
 * Slows a page's CPU four times. Chromium does not slow its workers.
 * @param {import("@playwright/test").Page} page
 */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/**
 * Prints a Markdown table.
 * @param {string} title
 * @param {[name: string, value: number, unit: string, most?: number][]} rows
 */
export function report(title, rows) {
  /** @type {(value: number) => string} */
  const show = (value) => value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
  console.log(`\n${title}\n\n| Measure | Result | Target | Met |\n|---|--:|--:|---|`);
  for (const [name, value, unit, most] of rows) {
    const target = most === undefined ? " | " : `${show(most)} | ${value <= most ? "yes" : "NO"}`;
    console.log(`| ${name} | ${show(value)} ${unit} | ${target} |`);
  }
}

/** @type {(numbers: number[]) => number} */
export const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** The least of the slowest 1%. @type {(numbers: number[]) => number} */
export const slowestPercent = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * 0.99)];

/**
 * Has a page's running worker do one job for each seed from 1 to `count`, and times each there.
 * @param {import("@playwright/test").Worker} worker
 * @param {number[]} job A message in postcard's encoding, less the seed that ends it.
 * @param {number} count
 * @returns {Promise<{ times: number[], replies: string[] }>}
 */
export const timeJobs = (worker, job, count) =>
  worker.evaluate(
    async ([job, count]) => {
      const { run } = await import(new URL(`../${self.name}.js`, self.location).href);
      const [times, replies] = [[], []];
      for (let seed = 1; seed <= count; seed += 1) {
        const bytes = new Uint8Array([...job, (seed & 127) | 128, seed >> 7]);
        const start = performance.now();
        const reply = run(bytes);
        times.push(performance.now() - start);
        replies.push(new TextDecoder().decode(reply));
      }
      return { times, replies };
    },
    [job, count],
  );

/** The megabytes that a worker's module has taken, which it never gives back. */
/** @type {(worker: import("@playwright/test").Worker) => Promise<number>} */
export const memoryOf = (worker) =>
  worker.evaluate(async () => {
    const module = await import(new URL(`../${self.name}.js`, self.location).href);
    return (await module.default()).memory.buffer.byteLength / 1e6;
  });

/**
 * Presses a key, and gives the milliseconds until `selector` matches and the page is laid out.
 * @param {import("@playwright/test").Page} page
 * @param {string} key
 * @param {string} selector
 * @returns {Promise<number>}
 */
export const timeKey = (page, key, selector) =>
  page.evaluate(
    async ([key, selector]) => {
      const start = performance.now();
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      await scheduler.yield();
      while (!document.querySelector(selector)) {
        await new Promise((resolve) => {
          new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document, { subtree: true, childList: true, attributes: true });
        });
      }
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    [key, selector],
  );

/**
 * The milliseconds that a key keeps the page's thread busy, frame included, with the CPU slowed.
 * @param {import("@playwright/test").Page} page
 * @param {string[]} keys They are pressed in turn, one to a frame.
 * @returns {Promise<number>}
 */
export async function keyCost(page, keys) {
  const devtools = await slowDown(page);
  await devtools.send("Performance.enable");
  const busy = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const [before, presses] = [await busy(), 150];
  await page.evaluate(
    async ([keys, presses]) => {
      for (let press = 0; press < presses; press += 1) {
        document.dispatchEvent(new KeyboardEvent("keydown", { key: keys[press % keys.length] }));
        await new Promise(requestAnimationFrame);
      }
    },
    [keys, presses],
  );
  return (((await busy()) - before) * 1000) / presses;
}
