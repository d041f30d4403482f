import { PHONE, button, expect, expectStatus, figure, fromMenu, loaded, open, reload, setHidden, spoken, test, toast, withSettings } from "./support/app.js";
import { answerOn, guess, list, marks } from "./support/wordle.js";

const DAY = "2026-03-30";
const board = (page) => page.locator("[data-board]");
const at = (page, time) => page.clock.setFixedTime(time);

/** Opens a game with a word of the test's choice, as a player would by making a challenge. */
async function playWord(page, language, word) {
  await open(page, `#/wordle/${language}`);
  await fromMenu(page, "Challenge a friend");
  await page.getByLabel("Your word").fill(word);
  await button(page, "Make the link").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await open(page, new URL(link).hash);
  return link;
}

test.beforeEach(({ page }) => at(page, `${DAY}T12:00Z`));

test.describe("playing", () => {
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

  test("hard mode is remembered, names the broken rule, and cannot be switched on late", async ({ page }) => {
    await open(page, "#/wordle/en");
    await fromMenu(page, "Hard mode");
    await playWord(page, "en", "cynic");
    await guess(page, "cecum", "candy");
    await expect(toast(page)).toHaveText("Hard mode: the guess must contain C 2 times");
    await fromMenu(page, "Hard mode");
    await page.getByRole("switch").click();
    await expect(toast(page).last()).toContainText("only before the first guess");
  });

  test("Ñ is a letter, and the answer is shown with its accent", async ({ page }) => {
    await playWord(page, "es", "cañón");
    await guess(page, "canon");
    await expect.poll(() => marks(page)).toBe("CC-CC");
    for (const key of ["C correct", "A correct", "Ñ", "O correct", "N correct", "Enter"]) await button(page, key).click();
    await expectStatus(page, "won");
    await expect(page.getByRole("region", { name: "Result" })).toContainText("CAÑÓN");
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

  test("six misses lose, and show the word", async ({ page }) => {
    await playWord(page, "en", "cynic");
    await guess(page, "crane", "moist", "plumb", "dwarf", "those", "geese");
    await expectStatus(page, "lost");
    await expect(page.getByRole("region", { name: "Result" })).toContainText("CYNIC");
  });

  test("a challenge's word must be in the list", async ({ page }) => {
    await open(page, "#/wordle/en");
    await fromMenu(page, "Challenge a friend");
    await page.getByLabel("Your word").fill("zzzzz");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toHaveText("Not in the word list");
  });
});

test.describe("days", () => {
  test.use({ timezoneId: "Europe/Madrid" });
  const wordOfToday = async (page, language, date) => {
    await guess(page, answerOn(language, date));
    await expectStatus(page, "won");
  };

  test("half an hour after midnight, the night after the clocks changed, is the new day", async ({ page }) => {
    await at(page, "2026-03-30T00:30+02:00");
    await open(page, "#/wordle/es");
    await wordOfToday(page, "es", "2026-03-30");
    await expect(page.getByRole("timer")).toHaveText("Next word in 23:30:00");
  });

  test("the countdown allows for a day of 23 hours", async ({ page }) => {
    await at(page, "2026-03-29T00:30+01:00");
    await open(page, "#/wordle/es");
    await wordOfToday(page, "es", "2026-03-29");
    await expect(page.getByRole("timer")).toHaveText("Next word in 22:30:00");
  });

  test("an untouched or a finished game gives way to the new word, in an open tab and on waking", async ({ page }) => {
    await open(page, "#/wordle/en");
    await at(page, "2026-03-31T00:00:01+02:00");
    await expect(page.locator(".subtitle")).toContainText("31 Mar");
    await wordOfToday(page, "en", "2026-03-31");
    await setHidden(page, true);
    await at(page, "2026-04-02T09:00+02:00");
    await setHidden(page, false);
    await expectStatus(page, "ready");
    await wordOfToday(page, "en", "2026-04-02");
  });

  test("a game begun at 23:59 keeps its word, counts for that day, and offers the new one", async ({ page }) => {
    await at(page, "2026-03-30T23:59+02:00");
    await open(page, "#/wordle/en");
    await guess(page, "crane");
    await at(page, "2026-03-31T00:01+02:00");
    await expect(page).toHaveURL(/en\/2026-03-30$/);
    await reload(page);
    await wordOfToday(page, "en", "2026-03-30");
    await expect(figure(page, "Streak")).toHaveText("1");
    await page.getByRole("link", { name: "Play today’s puzzle" }).click();
    await expectStatus(page, "ready");
    await wordOfToday(page, "en", "2026-03-31");
    await expect(figure(page, "Streak")).toHaveText("2");
  });

  test("a begun game still opens after travel back across midnight", async ({ page }) => {
    await at(page, "2026-03-31T00:30+02:00");
    await open(page, "#/wordle/en");
    await guess(page, "crane");
    await at(page, "2026-03-30T22:00+02:00");
    await expect(page).toHaveURL(/en\/2026-03-31$/);
    await reload(page);
    await wordOfToday(page, "en", "2026-03-31");
  });

  test("Monday, Tuesday and Thursday make streaks of 1, 2 and 1, in that language only", async ({ page }) => {
    for (const [date, streak] of [["2026-03-30", "1"], ["2026-03-31", "2"], ["2026-04-02", "1"]]) {
      await at(page, `${date}T12:00Z`);
      await page.goto("about:blank");
      await open(page, "#/wordle/en");
      await wordOfToday(page, "en", date);
      await expect(figure(page, "Streak")).toHaveText(streak);
    }
    await fromMenu(page, "Earlier days");
    await expect(page.getByRole("link", { name: "3 April" })).toHaveCount(0);
    await page.getByRole("link", { name: "1 April" }).click();
    await expectStatus(page, "ready");
    await wordOfToday(page, "en", "2026-04-01");
    await expect(figure(page, "Streak")).toHaveText("1");
    await expect(figure(page, "Longest")).toHaveText("2");
    await button(page, "Español").click();
    await expectStatus(page, "ready");
    await button(page, "Statistics").click();
    await expect(page.getByRole("dialog").locator(".figures dd")).toHaveText(["0", "0", "0%", "0", "0"]);
  });
});

test.describe("help and review", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("hints come step by step, and a shared result shows them but not the word", async ({ page }) => {
    await open(page, "#/wordle/en");
    const hint = page.getByRole("region", { name: "Hint" });
    for (const text of [`${list("en").answers.length} answers remain`, /Try [A-Z]: it is in \d+ of/, "CRATE could be the word"]) {
      await button(page, "Hint").click();
      await expect(hint).toContainText(text);
    }
    await guess(page, "crate", answerOn("en", DAY));
    await expect(hint).toHaveCount(0);
    await expect(page.locator(".review").first()).toContainText(/\d+ of 1861 answers leftSkill 100 · Luck \d+The best guess/);
    await button(page, "Share").click();
    await expect(toast(page)).toHaveText("Copied");
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(/^Five Letters · English · 30 Mar 2026 2\/6\n💡 3 hints used\n.+\n🟩🟩🟩🟩🟩\n/u);
    expect(text.toLowerCase()).not.toContain(answerOn("en", DAY));
  });

  test("sharing uses the share sheet, and with everything denied gives text to select", async ({ page }) => {
    await open(page, "#/wordle/en");
    await guess(page, answerOn("en", DAY));
    await page.evaluate(() => void (navigator.share = async ({ text }) => (window.shared = text)));
    await button(page, "Share").click();
    expect(await page.evaluate(() => window.shared)).toContain("1/6");
    await page.evaluate(() => {
      navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    await button(page, "Share").click();
    await expect(page.getByRole("textbox", { name: "Text to copy" })).toHaveValue(/1\/6/);
    await expect(toast(page)).toHaveCount(0);
  });

  test("practice is unlimited, and outside the statistics", async ({ page }) => {
    await open(page, "#/wordle/en/practice");
    for (let game = 0; game < 2; game += 1) {
      await expectStatus(page, "ready");
      await guess(page, await page.evaluate(() => JSON.parse(localStorage["deduce:save:wordle-en/current"]).puzzle.slice(3)));
      await page.getByRole("link", { name: "Another word" }).click();
    }
    await button(page, "Statistics").click();
    await expect(figure(page, "Played")).toHaveText("0");
  });
});

test("the game is won by keyboard, reading only roles and names", async ({ page }) => {
  await open(page, "#/wordle/es");
  const hint = page.getByRole("button", { name: "Hint", exact: true });
  for (let row = 1; row <= 6; row += 1) {
    await page.keyboard.press("Shift+Tab");
    await expect(hint).toBeFocused();
    for (const step of [1, 2, 3]) {
      await page.keyboard.press("Enter");
      await expect(page.getByRole("heading", { name: `Hint ${step} of 3` })).toBeVisible();
    }
    const [word] = (await page.getByRole("region", { name: "Hint" }).ariaSnapshot()).match(/\p{Lu}{5}/u);
    await page.keyboard.press("Tab");
    await guess(page, word);
    const scored = page.getByRole("img", { name: new RegExp(`^Row ${row}: . (correct|present|absent)`) });
    if (!/present|absent/.test(await scored.ariaSnapshot())) break;
  }
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/In (two|three|four|five)!/);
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
});
