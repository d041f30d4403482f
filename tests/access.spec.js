import { readdirSync } from "node:fs";
import { expectRoomy, misfits, violations } from "./support/access.js";
import { PHONE, expect, fromMenu, open, test } from "./support/app.js";
import { EACH_GAME } from "./support/games.js";
import { guide } from "./support/guide.js";

const files = await Promise.all(readdirSync("tests/tours").map((name) => import(`./tours/${name}`)));
const TOURS = Object.assign({}, ...files.map((file) => file.default));
const SMALL_PHONE = { width: 320, height: 568 };
const ON_ITS_SIDE = { width: 667, height: 331 };

const setTextSize = (page, size) => page.evaluate((size) => void (document.documentElement.style.fontSize = size), size);

/** Runs axe on the screen, and measures it as it is, at 320 px, in landscape, and on a phone with text at 200%. */
async function faultsOf(page) {
  const own = page.viewportSize();
  const faults = await violations(page);
  const measure = async (layout) => faults.push(...(await misfits(page)).map((fault) => `${layout}, ${fault}`));
  await measure(`at ${own.width} px`);
  if (own.width > SMALL_PHONE.width) await page.setViewportSize(SMALL_PHONE).then(() => measure("at 320 px"));
  await page.setViewportSize(ON_ITS_SIDE).then(() => measure("in landscape"));
  await page.setViewportSize(PHONE.viewport);
  await setTextSize(page, "200%").then(() => measure("at 200%"));
  await setTextSize(page, "");
  await page.setViewportSize(own);
  return faults;
}

for (const [language, options] of Object.entries({ en: { colorScheme: "dark" }, es: { colorScheme: "light", ...PHONE, viewport: SMALL_PHONE } })) {
  test.describe(`in ${language}, ${options.colorScheme}`, () => {
    test.use(options);
    for (const [part, tour] of Object.entries(TOURS)) {
      test(`axe finds nothing, and everything fits, in ${part}`, async ({ page, errors }) => {
        test.slow();
        const faults = [];
        const check = async (stop) => faults.push(...(await faultsOf(page)).map((fault) => `${stop}: ${fault}`));
        await tour(page, { errors, ...(await guide(page, language, check)) }).finally(() => expect.soft(faults).toEqual([]));
      });
    }
  });
}

test("the checks find each kind of fault", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  const show = (html) => page.setContent(`<!doctype html><html lang="en"><title>A page</title><main><h1>A page</h1>${html}</main>`);
  await show(`<p style="width: 5em">Lines may break between well-chosen words</p>`);
  expect([await violations(page), await misfits(page)]).toEqual([[], []]);
  await show(`<p style="color: #ccc">Faint</p>`);
  expect(await violations(page)).toEqual([expect.stringContaining("color-contrast")]);
  for (const [html, fault] of [
    [`<p style="width: 3em; overflow-wrap: break-word">La configuración</p>`, `"configuración" is broken`],
    [`<p style="width: 3em">Minesweeper</p>`, "sticks out of p"],
    [`<div style="position: relative; width: 3em; height: 2em; overflow: hidden"><b style="position: absolute">Minesweeper</b></div>`, "sticks out of div"],
    [`<p style="width: 3em; height: 1em; overflow: hidden">One line too many</p>`, "falls out of p"],
    [`<p style="position: fixed; left: 300px">Minesweeper</p>`, "is off the screen"],
    [`<div style="width: 400px; height: 1px"></div>`, "scrolls sideways"],
    [`<select style="width: 4em"><option>Minesweeper</select>`, "cuts its choice short"],
    [`<p style="margin-bottom: -2em">Minesweeper</p><p>Sudoku</p>`, "collides with"],
    [`<button>Go</button>`, "is under 44 px"],
  ]) {
    await show(html);
    expect(await misfits(page)).toContainEqual(expect.stringContaining(fault));
  }
});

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
  "a small phone": SMALL_PHONE,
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
  await page.emulateMedia({ reducedMotion: "no-preference" });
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
