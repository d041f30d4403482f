import { ANIMATED, PHONE, button, expect, expectStatus, figure, fromMenu, loaded, open, reload, spoken, test, toast, withSettings } from "../support/app.js";
import { DAY, answer, at, board, guess, hint, marks, playWord, result, win } from "../support/wordle.js";

test.use(ANIMATED);

test.beforeEach(({ page }) => at(page, `${DAY}T12:00Z`));

test("a refused guess says why and costs no row", async ({ page }) => {
  await open(page, "#/wordle/en");
  await guess(page, "cra");
  await expect(toast(page)).toContainText("Too short");
  await guess(page, "zz");
  await expect(toast(page)).toContainText("Not in the word list");
  await expect(board(page)).toHaveText("CRAZZ");
  expect(await marks(page)).toBe("");
});

test("a key keeps its best mark, and a screen reader hears the row", async ({ page }) => {
  const link = await playWord(page, "en", "shore");
  expect(link).not.toMatch(/shore/i);
  await guess(page, "shows");
  await expect(spoken(page)).toHaveText("S correct, H correct, O correct, W absent, S absent");
  await expect(button(page, "S correct")).toHaveAttribute("data-best", "correct");
});

test("hard mode is remembered, names the broken rule, and is left only after a question", async ({ page }) => {
  await open(page, "#/wordle/en");
  await fromMenu(page, "Hard mode");
  await playWord(page, "en", "cynic");
  await guess(page, "cecum", "candy");
  await expect(toast(page)).toHaveText("Hard mode: the guess must contain C 2 times");
  await fromMenu(page, "Hard mode");
  await button(page, "Cancel").click();
  await expect(page.locator(".subtitle")).toContainText("Hard");
  await fromMenu(page, "Hard mode");
  await button(page, "Switch it off").click();
  await expect(page.locator(".subtitle")).not.toContainText("Hard");
  await fromMenu(page, "Hard mode");
  await expect(toast(page)).toContainText("only before the first guess");
  await open(page, "#/wordle/en/practice");
  await expect(page.locator(".subtitle")).toContainText("Hard");
});

test("Ñ is a letter, and the answer is shown with its accent", async ({ page }) => {
  await playWord(page, "es", "cañón");
  await guess(page, "canon");
  await expect.poll(() => marks(page)).toBe("CC-CC");
  for (const key of ["C correct", "A correct", "Ñ", "O correct", "N correct", "Enter"]) await button(page, key).click();
  await expectStatus(page, "won");
  await expect(result(page)).toContainText("CAÑÓN");
});

test("dead keys and decomposed text type one letter each", async ({ page, context }) => {
  await open(page, "#/wordle/es");
  const system = await context.newCDPSession(page);
  for (const [accent, letter] of [["´", "á"], ["~", "ñ"]]) {
    await system.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", windowsVirtualKeyCode: 229 });
    await system.send("Input.imeSetComposition", { text: accent, selectionStart: 1, selectionEnd: 1 });
    await system.send("Input.insertText", { text: letter });
  }
  await page.keyboard.insertText("n\u0303e\u0301");
  await system.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead" });
  await system.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ü", text: "ü" });
  await expect(board(page)).toHaveText("AÑÑEU");
});

test("shortcuts type nothing, and Enter after a clicked key sends the guess", async ({ page }) => {
  await open(page, "#/wordle/en");
  for (const shortcut of ["Control+c", "Meta+c", "Alt+c", "F2", "1"]) await page.keyboard.press(shortcut);
  await page.keyboard.type("cran");
  await button(page, "E").click();
  await page.keyboard.press("Enter");
  await expect(board(page).locator("[data-mark]")).toHaveCount(5);
  await expect(board(page)).toHaveText("CRANE");
});

test("no key is dropped while rows turn or the list loads, and a half-typed row survives a reload", async ({ page }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/words/*", (route) => arrived.then(() => route.continue()));
  await page.goto("#/wordle/en");
  await expect(board(page)).toBeAttached();
  await guess(page, "crane");
  arrive();
  await guess(page, "moist");
  await page.keyboard.type("du");
  await expect(board(page)).toHaveText("CRANEMOISTDU");
  await reload(page);
  await expect(board(page)).toHaveText("CRANEMOISTDU");
});

test("a saved game is on screen before its list, and a press on Hint then waits for the list", async ({ page }) => {
  await open(page, "#/wordle/en");
  await guess(page, "jumps");
  await expectStatus(page, "playing");
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/words/*", (route) => arrived.then(() => route.continue()));
  await reload(page);
  await button(page, "Hint").click();
  arrive();
  await expect(page.locator("[data-hint]")).toBeVisible();
});

test("six misses lose, and show the word", async ({ page }) => {
  await playWord(page, "en", "cynic");
  await guess(page, "crane", "moist", "plumb", "dwarf", "those", "geese");
  await expectStatus(page, "lost");
  await expect(result(page)).toContainText("CYNIC");
});

test("a word is pasted after a click on the board", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/wordle/en");
  await page.evaluate(() => navigator.clipboard.writeText("Crane"));
  await board(page).click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(board(page)).toHaveText("CRANE");
});

test("tiles and keys are kept from translators, and are in the word's language", async ({ page }) => {
  await open(page, "#/wordle/es");
  await expect(page.locator(".tile[lang=es][translate=no]")).toHaveCount(30);
  await expect(page.locator(".key [lang=es][translate=no]")).toHaveCount(27);
});

test("in the dark theme, keys that are ruled out recede", async ({ page }) => {
  await withSettings(page, { theme: "dark" });
  await playWord(page, "en", "cynic");
  await guess(page, "those");
  const brightness = (name) =>
    button(page, name).evaluate((key) => {
      const { color, backgroundColor } = getComputedStyle(key);
      return [color, backgroundColor].map((colour) => Number(colour.match(/\d+/g)[1]));
    });
  const [unused, out] = [await brightness("Q"), await brightness("T absent")];
  expect(Math.min(unused[0] - out[0], unused[1] - out[1])).toBeGreaterThan(40);
});

test("practice is unlimited, stays when it is finished, and is outside the statistics", async ({ page }) => {
  await open(page, "#/wordle/en/practice");
  for (let game = 0; game < 2; game += 1) {
    await expectStatus(page, "ready");
    await win(page);
    await reload(page);
    await expectStatus(page, "won");
    await button(page, "Another word").click();
  }
  await button(page, "Statistics").click();
  await expect(figure(page, "Played")).toHaveText("0");
});

test("an unfinished practice word can be skipped, and is told", async ({ page }) => {
  await open(page, "#/wordle/en/practice");
  const word = await answer(page);
  await guess(page, "cecum");
  await fromMenu(page, "New game");
  await button(page, "Another word").click();
  await expect(page.getByRole("dialog")).toContainText("Your records do not change");
  await button(page, "Start a new one").click();
  await expectStatus(page, "ready");
  await expect(toast(page)).toHaveText(`The word was ${word.toUpperCase()}`);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("a double tap on Another word types nothing", async ({ page }) => {
    await open(page, "#/wordle/en/practice");
    await win(page);
    const { x, y, width, height } = await button(page, "Another word").boundingBox();
    for (let tap = 0; tap < 2; tap += 1) await page.touchscreen.tap(x + width * 0.7, y + height / 2);
    await expectStatus(page, "ready");
    await button(page, "Q").tap();
    await expect(board(page)).toHaveText("Q");
  });
});

test.describe("at 320×568 in Spanish", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("board and keyboard fit without scrolling", async ({ page }) => {
    await withSettings(page, { language: "es" });
    await page.goto("#/wordle");
    await loaded(page);
    await expect(page).toHaveURL(/wordle\/es$/);
    for (const part of [board(page), page.locator(".keyboard")]) await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
    expect((await button(page, "Ñ").boundingBox()).height).toBeGreaterThanOrEqual(44);
  });

  for (const size of ["100%", "200%"]) {
    test(`every key stays in view beside a hint, with text at ${size}`, async ({ page }) => {
      await withSettings(page, { language: "es" });
      await open(page, "#/wordle/es");
      await page.evaluate((size) => void (document.documentElement.style.fontSize = size), size);
      await guess(page, "piano", "terco");
      await button(page, "Pista").tap();
      await button(page, "Siguiente").tap();
      await expect(hint(page)).toBeVisible();
      await expect(page.locator(".keyboard")).toBeInViewport({ ratio: 1 });
    });
  }
});
