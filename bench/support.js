// What the browser benchmarks share.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";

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
  const show = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
  console.log(`\n${title}\n\n| Measure | Result | Target | Met |\n|---|--:|--:|---|`);
  for (const [name, value, unit, most] of rows) {
    const target = most === undefined ? " | " : `${show(most)} | ${value <= most ? "yes" : "NO"}`;
    console.log(`| ${name} | ${show(value)} ${unit} | ${target} |`);
  }
}
