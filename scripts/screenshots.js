// Takes the pictures of the manifest and the README from dist/.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { serve } from "./serve.js";

/** @typedef {import("@playwright/test").Page} Page */

const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };

const site = await serve(process.env.DEDUCE_SITE ?? "dist");
const browser = await chromium.launch(launchOptions);

/** @type {(device: object) => Promise<Page>} */
async function newPage(device) {
  const page = await browser.newPage({ ...device, baseURL: site.url, locale: "en-GB", reducedMotion: "reduce" });
  page.setDefaultTimeout(20_000);
  await page.clock.setFixedTime("2026-03-26T12:00Z");
  return page;
}

/** Opens a daily, and asks for hints until the last one shows its reasoning. */
/** @type {(page: Page, game: string, hints: number) => Promise<void>} */
async function followHints(page, game, hints) {
  await page.goto(`#/${game}/daily`);
  await page.locator(`main.${game}[data-status=ready]`).waitFor();
  const card = page.locator("[data-hint]");
  for (let played = 0; played <= hints; played += 1) {
    await page.keyboard.press("h");
    await card.waitFor();
    const onward = card.locator("footer .accent");
    while ((await onward.textContent()) === "Next") await onward.dispatchEvent("click");
    if (played === hints) return;
    await onward.dispatchEvent("click");
    await card.waitFor({ state: "detached" });
  }
}

/** @type {(page: Page, name: string) => Promise<Buffer>} */
async function shoot(page, name) {
  await page.locator(".toast").waitFor({ state: "detached" });
  return page.screenshot({ path: `public/screenshots/${name}.png` });
}

const phone = await newPage(PHONE);
await followHints(phone, "minesweeper", 14);
await shoot(phone, "minesweeper");
await followHints(phone, "sudoku", 6);
await shoot(phone, "sudoku");
await phone.goto("#/wordle/en");
await phone.locator("main.wordle[data-status=ready]").waitFor();
const { answers } = JSON.parse(readFileSync("public/words/en.json", "utf8"));
await phone.keyboard.type(`crate\nsolid\n${answers[84].slice(0, 3)}`);
await shoot(phone, "wordle");
await phone.keyboard.type(`${answers[84].slice(3)}\n`);
await phone.goto("#/");
await phone.getByText("Ready to play offline").waitFor();
await shoot(phone, "home");

const desktop = await newPage(DESKTOP);
await followHints(desktop, "sudoku", 6);
await shoot(desktop, "wide");

const strip = await newPage({ viewport: { width: 1400, height: 690 } });
const pictures = ["home", "minesweeper", "sudoku", "wordle"].map(
  (name) => `<img width="330" style="border-radius: 22px" src="data:image/png;base64,${readFileSync(`public/screenshots/${name}.png`, "base64")}">`,
);
await strip.setContent(`<body style="margin: 0; height: 100vh; display: flex; align-items: center; justify-content: space-evenly; background: #1f2430">${pictures.join("")}`);
await strip.screenshot({ path: "docs/screenshot.png" });

await Promise.all([browser.close(), site.stop()]);
