import { expectAccessible, expectRoomy } from "./support/access.js";
import { PHONE, expect, fromMenu, open, test } from "./support/app.js";
import { EACH_GAME } from "./support/games.js";
import { TOURS, guide } from "./support/tours.js";

for (const [part, tour] of Object.entries(TOURS)) {
  for (const language of ["en", "es"]) {
    for (const colorScheme of ["light", "dark"]) {
      test.describe(() => {
        const isPhone = (language === "es") === (colorScheme === "light");
        test.use({ colorScheme, ...(isPhone && { ...PHONE, viewport: { width: 320, height: 568 } }) });
        test(`axe finds nothing in ${part}: ${language}, ${colorScheme}`, async ({ page }) => {
          await tour(page, await guide(page, language, expectAccessible));
        });
      });
    }
  }

  test.describe(() => {
    test.use(PHONE);
    test(`with text at 200%, every screen of ${part} still fits`, async ({ page }) => {
      await page.addInitScript(() => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%")));
      await tour(page, await guide(page, "es", expectRoomy));
    });
  });
}

test("in forced colours, the canvas is drawn in the system's", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "#/minesweeper");
  const [drawn, system] = await page.locator("[data-board] canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width * 0.45, canvas.height * 0.45, 1, 1);
    canvas.style.color = "GrayText";
    return [`rgb(${data.slice(0, 3).join(", ")})`, getComputedStyle(canvas).color];
  });
  expect(drawn).toBe(system);
});

for (const [layout, viewport] of Object.entries({
  "a small phone": { width: 320, height: 568 },
  "a phone on its side": { width: 640, height: 360 },
  "a tablet": { width: 820, height: 1180 },
  "a desktop": { width: 1280, height: 800 },
})) {
  test(`on ${layout}, each board and its controls are in view, and the board uses the room`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const { address } of EACH_GAME) {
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
  for (const game of EACH_GAME) {
    await open(page, game.address);
    await game.win(page);
    await fromMenu(page, "How to play");
    await expect(page.getByRole("dialog").locator("kbd").first()).toBeVisible();
  }
  expect(await page.evaluate(() => window.motions)).toEqual([]);
});

test("an idle game asks for no frames", async ({ page }) => {
  await page.clock.install();
  for (const game of EACH_GAME) {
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
