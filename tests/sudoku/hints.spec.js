// What hints say and draw.
import { readFileSync } from "node:fs";
import { button, expect, expectStatus, open, test } from "../support/app.js";
import { followHints } from "../support/sudoku-techniques.js";
import { P, cell, fill, hint, hintButton, openPuzzle, press, unsolved, values } from "../support/sudoku.js";

/** Arto Inkala's puzzle of 2012, which needs more than dynamic chains. */
const BEYOND = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

const read = (path) => readFileSync(path, "utf8");
/** A puzzle that needs each technique that grades. */
const SEEDS = Object.fromEntries([...read("crates/sudoku/src/teach/examples.txt").matchAll(/^([\w-]+)!? (\S+)/gm)].map(([, name, clues]) => [name, clues]));
const TECHNIQUES = Object.keys(SEEDS);

const practise = (page, name) => open(page, `#/sudoku?puzzle=${SEEDS[name]}&practice=${name}`);

/** Presses H up to a hint's last frame, and gives each frame's sentence and the classes of its lines. */
async function readHint(page) {
  await page.keyboard.press("h");
  return hint(page).evaluate(async (card) => {
    const frames = [];
    for (;;) {
      const lines = [...document.querySelectorAll(".nine path:is(.solid, .dashed)")].map((line) => line.getAttribute("class"));
      frames.push({ text: card.querySelector("p").textContent, lines });
      const [frame, last] = card.querySelector(".dots").ariaLabel.match(/\d+/g);
      if (frame === last) return frames;
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

test("hints finish a puzzle, a single in three taps, and repeat none", async ({ page }) => {
  await openPuzzle(page);
  const steps = [];
  while ((await values(page)).includes("0")) {
    steps.push(await readHint(page));
    await page.keyboard.press("h");
    await expect(hint(page)).toHaveCount(0);
  }
  await expectStatus(page, "won");
  expect(steps[0].map(({ text }) => text)).toEqual([
    "In the top left box, one digit has only one place left.",
    "The marked 7s rule out the rest of the top left box, so its 7 goes in R2C2.",
  ]);
  expect(new Set(steps.map((frames) => frames.at(-1).text)).size).toBe(steps.length);
});

for (const locale of ["en", "es"]) {
  test.describe(() => {
    test.use({ locale });
    test(`every technique's practice link opens at its step, told a sentence at a time, in ${locale}`, async ({ page }) => {
      const texts = JSON.parse(read(`src/games/sudoku/${locale}.json`));
      expect(TECHNIQUES).toHaveLength(35);
      for (const name of TECHNIQUES) {
        const title = (technique) => texts[`sudoku.technique.${technique.replaceAll("-", "_")}`];
        await practise(page, name);
        await expect(page.locator(".subtitle")).toContainText(title(name));
        for (const { text } of await readHint(page)) expect(text, name).toMatch(/^[A-Z][^.{}]+\.$/);
        await expect(hint(page).getByRole("heading")).toHaveText(title(name));
        await expect(page.locator(".nine :is(.struck, .proved)").first(), name).toBeVisible();
      }
    });
  });
}

test("a forcing chain advances a link at a tap, with a colour for each case", async ({ page }) => {
  await practise(page, "cell-forcing-chains");
  const frames = await readHint(page);
  const cases = frames.filter(({ text }) => text.startsWith("Suppose")).length;
  // An arrow is two lines, its shaft and its head. A link within one cell has none.
  frames.slice(2, -1).forEach(({ text, lines }, index) => {
    const added = /leaves only|cannot also/.test(text) ? 0 : 2;
    expect(lines.length, text).toBe(text.startsWith("Suppose") ? 0 : frames[index + 1].lines.length + added);
  });
  const colours = await page.locator(".nine path.solid").evaluateAll((lines) => lines.map((line) => getComputedStyle(line).stroke));
  expect([cases > 1, new Set(colours).size]).toEqual([true, cases]);
});

test("a player who only wants the move skips to it, and can step back", async ({ page }) => {
  await practise(page, "xy-chain");
  await hintButton(page).click();
  await button(page, "Skip").click();
  await expect(hint(page)).toContainText("Either way, that rules out");
  await button(page, "Previous step").click();
  await expect(hint(page)).toContainText("or else");
  await button(page, "Next").click();
  const notes = await page.locator(".nine i:not(.struck)").count();
  await button(page, /^Rule (it|them) out$/).click();
  await expect(page.locator(".nine i")).toHaveCount(notes);
});

test("a chip says its coordinates, and points at its cells", async ({ page }) => {
  await openPuzzle(page);
  await readHint(page);
  await hint(page).getByRole("img", { name: "the top left box" }).hover();
  await expect(page.locator(".pointed")).toHaveCount(9);
  await hint(page).getByRole("img", { name: "row 2, column 2" }).hover();
  await expect(page.locator(".pointed")).toHaveAccessibleName(/^row 2, column 2,/);
});

test("a hint stays while its removals are made by hand, pencilled in or not", async ({ page }) => {
  await practise(page, "naked-triple");
  await readHint(page);
  const removals = await page.locator(".nine .struck").evaluateAll((all) => all.map((note) => [...note.parentNode.ariaLabel.match(/\d/g).slice(0, 2).map(Number), note.textContent]));
  expect(removals.length).toBeGreaterThan(1);
  await press(page, removals[0][0], removals[0][1], "Backspace");
  await readHint(page);
  for (const [row, column, digit] of removals) {
    await expect(hint(page)).toBeVisible();
    await press(page, row, column, `Shift+Digit${digit}`);
  }
  await expect(hint(page)).toHaveCount(0);
  for (const [row, column, digit] of removals) await expect(cell(page, row, column)).not.toContainText(digit);
});

test("a legal but wrong digit is named first, with the way back to just before it", async ({ page }) => {
  await openPuzzle(page);
  const [, first, ...rest] = await unsolved(page);
  await fill(page, [first]);
  const before = await values(page);
  await fill(page, [[0, 2], ...rest.slice(-10)]);
  await hintButton(page).click();
  await expect(hint(page)).toContainText("The 2 in R1C1 is wrong.");
  await button(page, "Go back 11 moves").click();
  await expect.poll(() => values(page)).toBe(before);
});

test("striking out the answer is a mistake too", async ({ page }) => {
  await openPuzzle(page);
  await page.keyboard.press("f");
  await press(page, 1, 1, "Shift+Digit1");
  await hintButton(page).click();
  await expect(hint(page)).toContainText("The answer of R1C1 has been struck out");
  await expect(button(page, "Go back 1 move")).toBeVisible();
  await button(page, "Just put it back").click();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/notes 1 /);
});

test("beyond the techniques, a hint says so and reveals a cell", async ({ page }) => {
  test.slow();
  await openPuzzle(page, BEYOND);
  await followHints(page);
  await expect(hint(page)).toContainText("No skill that Deduce teaches applies here");
  const left = (await unsolved(page)).length;
  await button(page, "Reveal the cell").click();
  await expect.poll(async () => (await unsolved(page)).length).toBe(left - 1);
});

test("a practice link leaves the same puzzle's own game as it was", async ({ page }) => {
  await openPuzzle(page);
  await press(page, 1, 1, "1");
  await open(page, `#/sudoku?puzzle=${P}&practice=xy-wing`);
  await expect(page.locator(".subtitle")).toHaveText("Practice · XY-Wing");
  await openPuzzle(page);
  expect(await values(page)).toBe(`1${P.slice(1)}`);
});
