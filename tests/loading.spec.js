// A game loads in parts, and its board comes first.
import { boardFiles } from "../scripts/splits.js";
import { PHONE, SITE, button, expect, expectStatus, open, readyOffline, test } from "./support/app.js";
import { EACH_GAME } from "./support/games.js";

test.use(PHONE);

const PANELS = "**/split_*_panels.wasm";

/** Holds the panels back, and gives the function that lets them through. */
async function holdPanels(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(PANELS, (route) => released.then(() => route.continue()));
  return release;
}

for (const game of EACH_GAME) {
  test(`${game.name} is played before its panels have come, and a tap on Menu waits for them`, async ({ page }) => {
    const release = await holdPanels(page);
    await open(page, game.address);
    await game.advance(page);
    await expectStatus(page, "playing");
    await button(page, "Menu").tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    release();
    await expect(page.getByRole("dialog").getByText("Share or import")).toBeVisible();
  });

  test(`${game.name}, won before its panels have come, shows its result when they do`, async ({ page }) => {
    const release = await holdPanels(page);
    await open(page, game.daily);
    await game.win(page);
    await expectStatus(page, "won");
    release();
    await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  });
}

test("panels that fail to load are told of only when one is needed, and can be tried again", async ({ page, errors }) => {
  await page.route(PANELS, (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), open(page, "#/crowns")]);
  await expect(page.locator(".dock [role=alert]")).toHaveCount(0);
  await button(page, "Hint").tap();
  await expect(page.locator(".dock [role=alert]")).toBeVisible();
  await page.unroute(PANELS);
  await button(page, "Try again").tap();
  await expect(page.locator("[data-hint]")).toBeVisible();
  await expect(page.locator(".dock [role=alert]")).toHaveCount(0);
  errors.length = 0;
});

for (const [address, file] of [["#/sudoku", "sudoku-dealer_bg.wasm"], ["#/crowns/daily", "crowns-worker_bg.wasm"], ["#/minesweeper/daily", "minesweeper-dealer_bg.wasm"], ["#/wordle/es", "words/es.json"]]) {
  test(`${address} fetches ${file} without waiting for the core`, async ({ page, site }) => {
    await page.route("**/deduce-app_bg.wasm", () => undefined);
    await page.goto(address, { waitUntil: "commit" });
    await expect.poll(() => site.requests.some((path) => path.endsWith(file))).toBe(true);
  });
}

test.describe("from home", () => {
  test.use({ serviceWorkers: "allow" });

  test("the four boards are fetched before any panel, lesson or tutor", async ({ page, site }) => {
    await open(page, "#/");
    await readyOffline(page);
    const places = boardFiles(SITE).map((file) => site.requests.findIndex((path) => path.endsWith(`/${file}`)));
    expect(Math.min(...places)).toBeGreaterThan(0);
    expect(Math.max(...places)).toBeLessThan(site.requests.findIndex((path) => /_panels|_learn|-tutor/.test(path)));
  });
});
