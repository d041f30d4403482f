import { ANIMATED, expect, open, reload, setHidden, test } from "./support/app.js";
import { GAMES, addressOf, moves, records } from "./support/games.js";
import { archived, everything } from "./support/stored.js";
import { list } from "./support/wordle.js";

test.use(ANIMATED);

const ADDRESSES = [...new Set(GAMES.flatMap(({ address, daily }) => [address, address, daily])), "#/wordle/en/practice", "#/sudoku/learn", "#/sudoku/learn/pointing/drill", "#/minesweeper/learn/basics", "#/history", "#/", "#/stats", "#/settings"];
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter", "Space", "Backspace", "Escape", ..."fhnuz123456789"];

/** A linear congruential generator, so that a failure can be repeated. */
function seeded(seed) {
  const next = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  return { next, pick: (items) => items[Math.floor(next() * items.length)] };
}

test("2,000 random actions end with no error, and every record readable", async ({ page }) => {
  test.setTimeout(900_000);
  const { next, pick } = seeded(2026);
  const words = list("en").answers;
  await page.addInitScript(() => {
    // The puzzles are seeded too, and printing would wait for a person.
    let state = Number((sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1));
    crypto.getRandomValues = (bytes) => (bytes.forEach((_, at) => (bytes[at] = (state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 16)), bytes);
    window.print = () => undefined;
    // Back takes a while, and a reload would abort it, so it leaves a promise to wait for. From the
    // first entry it would leave the app.
    history.go = (steps) => {
      const entry = navigation.entries()[navigation.currentEntry.index + steps];
      if (entry) window.journey = Promise.allSettled(Object.values(navigation.traverseTo(entry.key)));
    };
  });
  page.on("filechooser", () => undefined);

  const pointOn = (selector) =>
    page.evaluate(
      ([selector, which, x, y]) => {
        const scope = document.querySelector("dialog[open]") ?? document;
        const all = [...scope.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.matches(".danger, [target]"));
        const chosen = all[Math.floor(which * all.length)];
        chosen?.scrollIntoView({ block: "nearest" });
        const box = chosen?.getBoundingClientRect();
        return box && [box.x + box.width * x, box.y + box.height * y];
      },
      [selector, next(), 0.05 + next() * 0.9, 0.05 + next() * 0.9],
    );
  const click = async (selector, button) => {
    const point = await pointOn(selector);
    if (point) await page.mouse.click(...point, { button });
  };
  const actions = [
    [30, () => page.keyboard.press(pick(KEYS))],
    [20, () => click("[data-board]", "left")],
    [6, () => click("[data-board]", "right")],
    [28, () => click("button, a, summary", "left")],
    [6, async () => (await page.locator(".words").count()) && page.keyboard.type(`${pick(words)}\n`)],
    [5, () => page.evaluate((address) => (location.hash = address), pick(ADDRESSES))],
    [2, () => reload(page)],
    [1, () => setHidden(page, true).then(() => setHidden(page, false))],
    [1, () => page.evaluate(() => history.go(-1))],
    [1, () => page.setViewportSize(pick([{ width: 360, height: 640 }, { width: 1000, height: 700 }]))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  await open(page, "#/minesweeper");
  for (let count = 0; count < 2000; count += 1) {
    await pick(actions)();
    await page.evaluate(async () => {
      for (let journey; journey !== window.journey; ) await (journey = window.journey);
    });
  }

  const played = Object.keys(await moves(page));
  for (const game of ["minesweeper", "sudoku", "wordle"]) expect(played.join()).toContain(game);
  await open(page, "#/stats");
  for (const key of Object.keys(await records(page))) {
    await open(page, addressOf(key));
    await expect(page.locator(key.includes("-rush/") ? "main[data-lives]" : "[data-board]"), key).toBeAttached();
  }
  expect(Object.keys({ ...(await everything(page)), ...(await archived(page, "aside:")) }).filter((key) => key.startsWith("aside:"))).toEqual([]);
});
