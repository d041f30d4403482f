// Sudoku's lessons and drills.
import { expectAccessible } from "../support/access.js";
import { PHONE, button, expect, expectStatus, open, reload, showDetails, skillsOf, spoken, test, withSettings } from "../support/app.js";
import { cell, cells, fill, hint, lastCells, openPuzzle, padKey, press, values, win } from "../support/sudoku.js";

const BASICS = [
  [1, 3, 3],
  [3, 2, 1],
  [4, 1, 4],
  [2, 3, 1],
];

const expectDrill = (page, state) => expect(page.locator("main")).toHaveAttribute("data-drill", state);
const onward = (page) => hint(page).locator("footer .accent");
const notesKey = (page) => button(page, /^Not[ae]s$/);

async function openDrill(page, skill) {
  await open(page, `#/sudoku/learn/${skill}/drill`);
  await expectDrill(page, "asking");
}

/** Goes through the card's frames, and gives each one's sentence and whether all is in the window. */
const readFrames = (page) =>
  hint(page).evaluate(async (card) => {
    const frames = [];
    await Promise.allSettled(card.getAnimations().map((animation) => animation.finished));
    for (;;) {
      const fits = [card, document.querySelector(".nine")].every((part) => part.getBoundingClientRect().bottom <= innerHeight);
      frames.push({ text: card.querySelector("p").textContent, fits });
      const [frame, last] = card.querySelector(".dots").ariaLabel.match(/\d+/g);
      if (frame === last) return frames;
      card.querySelector("footer .accent").click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });

/** The cell's index and the digit that the last frame of an explanation puts or strikes out. */
const conclusion = (page) =>
  cells(page).evaluateAll((all) => {
    const note = document.querySelector(".nine i.proved") ?? document.querySelector(".nine i.struck");
    return [all.indexOf(note.closest("[role=gridcell]")), note.dataset.note];
  });

test("the first lesson is played by the keyboard, says why a move is wrong, and ends in an easy game", async ({ page }) => {
  await open(page, "#/sudoku");
  await page.getByRole("link", { name: /New here/ }).click();
  await expectDrill(page, "asking");
  await expect(spoken(page)).toContainText("Every row holds 1 to 4");
  await expect(cells(page)).toHaveCount(16);
  await press(page, 1, 3, "4");
  await expectDrill(page, "wrong");
  await expect(hint(page)).toContainText("There is already one 4 in row 1");
  await expect(cell(page, 1, 4)).toHaveClass(/evidence/);
  await expect(onward(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await expectDrill(page, "asking");
  await press(page, 3, 2, "1");
  await expect(page.locator(".task")).toContainText("That move is right");
  await expect(cell(page, 3, 2)).toHaveAttribute("data-value", "");

  for (const [row, column, digit] of BASICS) {
    await press(page, row, column, String(digit));
    await expectDrill(page, "right");
    await expect(onward(page)).toBeFocused();
    await page.keyboard.press("Enter");
    await expectDrill(page, "asking");
  }
  await press(page, 7, 1, "7");
  await expect(hint(page)).toContainText("Turn on Notes first");
  await onward(page).click();
  await press(page, 7, 1, "Shift+Digit7");
  await button(page, "Play an easy game").click();
  await expect(page.locator(".subtitle")).toContainText("Easy");
  await expectStatus(page, "ready");
  await expect(page.getByRole("link", { name: /New here/ })).toHaveCount(0);
});

test("five right answers of the player's own finding make a skill learnt, and save no game", async ({ page }) => {
  await openDrill(page, "last-cell");
  for (let right = 1; right <= 5; right += 1) {
    await expectDrill(page, "asking");
    await fill(page, lastCells(await values(page)).slice(-1));
    await expectDrill(page, "right");
    if (right < 5) await onward(page).click();
  }
  await open(page, "#/sudoku/learn");
  await expect(page.locator("[data-skill]")).toHaveCount(1 + 63);
  await expect(page.locator("[data-learnt]")).toHaveAttribute("data-skill", "last-cell");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("game:")))).toEqual([]);
});

test("no key takes a drill's position apart, and a reload keeps it", async ({ page }) => {
  await openDrill(page, "xy-wing");
  const position = () => cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  const before = await position();
  await cells(page).nth((await values(page)).indexOf("0")).focus();
  for (const key of ["u", "Control+z", "Backspace", "0", "f"]) await page.keyboard.press(key);
  expect(await position()).toEqual(before);
  await reload(page);
  await expectDrill(page, "asking");
  expect(await position()).toEqual(before);
});

test("a chapter ends in a real puzzle", async ({ page }) => {
  await open(page, "#/sudoku/learn");
  const fish = page.locator(".chapter", { has: page.locator("[data-skill=x-wing]") });
  await fish.locator("summary").click();
  await fish.getByRole("button", { name: /Play a puzzle/ }).click();
  await expectStatus(page, "ready");
  await win(page);
  await showDetails(page);
  await expect(page.locator(".result")).toContainText(/X-Wing|Swordfish|Jellyfish/);
});

test("a mistake in a game becomes a drill on that position, at the top of the path", async ({ page }) => {
  await openPuzzle(page);
  const position = await values(page);
  await press(page, 1, 1, "2");
  await win(page);
  await open(page, "#/sudoku/learn");
  await button(page, /Try it: A mistake/).click();
  await expectDrill(page, "asking");
  expect(await values(page)).toBe(position);
  await expect(page.locator(".task")).toContainText("you put a wrong 2 in");
  await expect(cell(page, 1, 1).locator(".struck")).toHaveText("2");
  await padKey(page, 1).click();
  await expectDrill(page, "right");
});

test("a fish's lesson speaks of the lines that its example has", async ({ page }) => {
  await open(page, "#/sudoku/learn/x-wing");
  const seen = new Set();
  while (seen.size < 2) {
    const texts = (await readFrames(page)).map(({ text }) => text).join(" ");
    const [, lines] = texts.match(/can go in (rows|columns)/);
    expect(texts).toContain(`When two ${lines} have a digit`);
    seen.add(lines);
    await button(page, "Another example").click();
    await expect(hint(page)).toContainText("When two");
  }
});

for (const [language, skills] of [
  ["en", ["direct-claiming", "hidden-quad", "unique-rectangle", "cycle"]],
  ["es", ["naked-single", "jellyfish", "xyz-wing", "cell-forcing-chains"]],
]) {
  test.describe(`on the smallest phone, in ${language}`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 568 } });
    test.beforeEach(({ page }) => withSettings(page, { language }));

    test("the first lesson is played by touch", async ({ page }) => {
      await openDrill(page, "basics");
      await expectAccessible(page);
      for (const [row, column, digit] of [...BASICS, [7, 1, 7]]) {
        await expectDrill(page, "asking");
        if (row === 7) await notesKey(page).tap();
        // Only one step leaves the cell to find. In the others a digit goes where it is asked for.
        if (row === 2) await cell(page, row, column).tap();
        await expect(padKey(page, digit)).toBeInViewport({ ratio: 1 });
        await padKey(page, digit).tap();
        await expectDrill(page, "right");
        if (row !== 7) await onward(page).tap();
      }
      await expectAccessible(page);
    });

    test("every frame of every lesson is a whole sentence, and fits with its board", async ({ page }) => {
      test.slow();
      for (const skill of await skillsOf(page, "sudoku")) {
        await open(page, `#/sudoku/learn/${skill}`);
        const frames = await readFrames(page);
        expect(frames.length, skill).toBeGreaterThan(3);
        expect(frames.filter(({ text, fits }) => !fits || !/^[^{}]+[.”»]$/.test(text)), skill).toEqual([]);
      }
      await expectAccessible(page);
    });

    test("what Show me concludes is right, as a digit or as a strike", async ({ page }) => {
      for (const skill of skills) {
        await openDrill(page, skill);
        await page.locator(".task button").tap();
        await readFrames(page);
        const [index, digit] = await conclusion(page);
        await onward(page).tap();
        await cells(page).nth(index).tap();
        await expect(notesKey(page)).toBeInViewport({ ratio: 1 });
        await padKey(page, digit).tap();
        await expectDrill(page, "right");
      }
    });
  });
}
