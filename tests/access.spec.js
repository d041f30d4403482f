// The hub's and the word game's screens. The other games check their own states.
import { readFileSync } from "node:fs";
import { expectAccessible, expectRoomy } from "./support/access.js";
import { PHONE, expect, fromMenu, open, pickFile, test } from "./support/app.js";
import { GAMES } from "./support/games.js";
import { guess, win } from "./support/wordle.js";

const SAMPLE = readFileSync("tests/samples/v1/backup.json");

/** Calls `check` on each screen and sheet in turn. */
async function tour(page, language, check) {
  const text = Object.assign({}, ...["shell", "wordle"].map((part) => JSON.parse(readFileSync(`locales/${language}/${part}.json`))));
  const press = (key) => page.getByRole("button", { name: text[key], exact: true }).last().click();
  const checkSheet = async () => {
    await expect(page.getByRole("dialog")).toBeVisible();
    await check(page);
    await page.keyboard.press("Escape");
  };

  await open(page, "#/settings");
  await check(page);
  await press("data.reset");
  await checkSheet();
  await pickFile(page, () => press("data.open"), SAMPLE);
  await checkSheet();
  await pickFile(page, () => press("data.open"), SAMPLE);
  await press("restore.yes");

  await open(page, "#/wordle/en");
  await guess(page, "jumps", "clubs");
  await press("hint");
  await expect(page.locator(".hint")).toBeVisible();
  await check(page);
  for (const key of ["menu", "statistics"]) await press(key).then(checkSheet);
  for (const key of ["help", "calendar", "wordle.challenge"]) await fromMenu(page, text[key]).then(checkSheet);
  await win(page);
  await expect(page.locator(".review b").first()).toBeVisible();
  await check(page);

  // A damaged value brings up a notice.
  await page.evaluate(() => localStorage.setItem("deduce:save:wordle-es/current", "damaged"));
  for (const address of ["#/", "#/stats", "#/nowhere"]) await open(page, address).then(() => check(page));
  await page.evaluate(() => deducePage.fail("crash")); // eslint-disable-line no-undef
  await check(page);
}

for (const language of ["en", "es"]) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(() => {
      const isPhone = (language === "es") === (colorScheme === "light");
      test.use({ locale: language, colorScheme, ...(isPhone && { ...PHONE, viewport: { width: 320, height: 568 } }) });
      test(`axe finds nothing in ${language}, ${colorScheme}`, ({ page }) => tour(page, language, expectAccessible));
    });
  }
}

test.describe("with text at 200%", () => {
  test.use({ ...PHONE, locale: "es" });
  test.beforeEach(({ page }) => page.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%"))));

  test("the hub and the word game still fit", ({ page }) => tour(page, "es", expectRoomy));

  test("so do the other games", async ({ page }) => {
    for (const { address } of GAMES.slice(0, 2)) await open(page, address).then(() => expectRoomy(page));
  });
});

for (const [layout, viewport] of Object.entries({
  "a small phone": { width: 320, height: 568 },
  "a phone on its side": { width: 640, height: 360 },
  "a tablet": { width: 820, height: 1180 },
  "a desktop": { width: 1280, height: 800 },
})) {
  test(`on ${layout}, each board and its controls are in view, and the board uses the room`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const { address } of GAMES.slice(0, 3)) {
      await open(page, address);
      await expectRoomy(page);
      for (const part of ["[data-board]", ".dock"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      const { width, height } = await page.locator("[data-board]").boundingBox();
      expect(Math.max(width / viewport.width, height / viewport.height), address).toBeGreaterThan(0.48);
    }
  });
}

test("nothing moves under reduced motion", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.motions = [];
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, ({ target }) => window.motions.push(target.className), true);
  });
  for (const game of GAMES.slice(0, 3)) {
    await open(page, game.address);
    await game.win(page);
    await fromMenu(page, "How to play");
    await expect(page.getByRole("dialog").locator("kbd").first()).toBeVisible();
  }
  expect(await page.evaluate(() => window.motions)).toEqual([]);
});

test("an idle game asks for no frames", async ({ page }) => {
  await page.clock.install();
  for (const game of GAMES.slice(0, 3)) {
    await open(page, game.address);
    await game.advance(page);
    await page.clock.runFor(3000);
    await page.evaluate(() => {
      window.frames_ = 0;
      window.realFrame ??= requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (window.frames_ += 1) && window.realFrame(callback);
    });
    await page.clock.runFor(5000);
    expect(await page.evaluate(() => window.frames_), game.name).toBe(0);
  }
});
