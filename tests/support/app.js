// What every browser test starts from: the built site under a sub-path, on a server of its own.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";

export { expect };
export const SITE = process.env.DEDUCE_SITE ?? "dist";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const ANIMATED = { contextOptions: { reducedMotion: "no-preference" } };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve(SITE, { base: "/a/b/" });
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  // A test fails if any page logs an error or asks another origin for anything.
  // One that expects errors empties this list.
  errors: [
    async ({ context, site }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack ?? error.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("request", (request) => request.url().includes(new URL(site.url).origin) || errors.push(request.url()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const expectStatus = (page, status) => expect(page.locator("main")).toHaveAttribute("data-status", status);

/** Waits until the app has replaced the first screen, and any puzzle has been dealt. */
export const loaded = (page) =>
  // An assertion would look less and less often, and sleep through most of a load.
  page.waitForFunction(() => document.querySelector(".view > main:not([data-status=loading])")?.checkVisibility(), null, { polling: 20 });

/** Opens an address such as "#/sudoku". */
export async function open(page, address) {
  await page.evaluate(() => document.querySelector(".view > main")?.setAttribute("data-status", "loading"));
  if (page.url().endsWith(address)) await page.reload();
  else await page.goto(address);
  await loaded(page);
}

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Chooses a line of a game's menu, or of its sheet for sharing and importing. */
export async function fromMenu(page, name) {
  await button(page, /^Men[uú]$/).click();
  const line = (text) => page.getByRole("dialog").getByText(text, { exact: true });
  const sharing = line(/^(Share or import|Compartir o importar)$/);
  await sharing.waitFor();
  if (!(await line(name).count())) await sharing.click();
  await line(name).click();
}

/** Unfolds the figures of the result on screen. */
export const showDetails = (page) => button(page, /^(Details|Detalles)$/).click();

/** Unfolds the rare settings, if they are folded. */
export async function showAdvanced(page) {
  const line = page.locator("summary", { hasText: /^(Advanced|Opciones avanzadas)$/ });
  if (await line.evaluate((summary) => !summary.parentElement.open)) await line.click();
}

/** Unfolds them, and chooses one of their lines. */
export const fromAdvanced = (page, name, role = "button") => showAdvanced(page).then(() => page.getByRole(role, { name }).click());

/** The levels that the open statistics list, each with its facts. */
export const levels = (page) => page.getByRole("dialog").locator(".level");

/** The skills of a game's path, after its first lesson. */
export async function skillsOf(page, game) {
  await open(page, `#/${game}/learn`);
  return page.locator("[data-skill]").evaluateAll((rows) => rows.slice(1).map((row) => row.dataset.skill));
}

/** The stored value at a key, without the prefix. */
export const stored = (page, key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`deduce2:${key}`)), key);

/** The stored value of a setting. */
export const setting = async (page, name) => (await stored(page, "map:settings"))?.[name]?.[1];

/** Stores settings before the app starts, unless the player has changed them since. */
export const withSettings = (page, settings) =>
  page.addInitScript((settings) => {
    const map = JSON.parse(localStorage["deduce2:map:settings"] ?? "{}");
    for (const [name, value] of Object.entries(settings)) map[name] ??= [1, value];
    localStorage["deduce2:map:settings"] = JSON.stringify(map);
  }, settings);

/** Makes the app deal the same puzzles at every run. */
export const withSeed = (page) =>
  page.addInitScript(() => {
    const next = () => (sessionStorage.seed = ((sessionStorage.seed ?? 1) * 48_271) % 2_147_483_647);
    crypto.getRandomValues = (bytes) => Object.assign(bytes, bytes.map(next));
  });

/** Hides or shows the tab, as far as the page can tell. */
export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** The name and the text of the file that `action` downloads. */
export async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Answers the file picker that `action` opens. */
export async function pickFile(page, action, contents, name = "file.json") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

/** What the page has last said to a screen reader. */
export const spoken = (page) => page.locator("#app > .messages .spoken");

/** The large number over a name such as "Played", in the open sheet if there is one. */
export const figure = (page, name) =>
  page.locator(":is(dialog[open], main:not(:has(dialog[open]))) .figures > div").filter({ has: page.getByText(name, { exact: true }) }).getByRole("definition");

export const toast = (page) => page.locator(".toast");

export const readyOffline = (page) => expect(page.getByText("Ready to play offline")).toBeVisible();

/**
 * Makes many moves from inside the page, which is ten times as quick. Each is a key and, if it goes to
 * another cell than the one with the focus, that cell's index.
 */
export const pressQuickly = (page, presses) =>
  page.evaluate(async (presses) => {
    const cells = document.querySelectorAll("[role=gridcell]");
    for (const [key, index] of presses) {
      cells[index]?.focus();
      const code = /\d/.test(key) ? `Digit${key}` : key.length === 1 ? `Key${key.toUpperCase()}` : key;
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true, cancelable: true }));
      await scheduler.yield();
    }
  }, presses);
