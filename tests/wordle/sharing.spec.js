import { PHONE, button, expect, expectStatus, fromMenu, open, test, toast } from "../support/app.js";
import { DAY, answerOn, at, board, guess, playWord, result, switchTo } from "../support/wordle.js";

test.beforeEach(({ page }) => at(page, `${DAY}T12:00Z`));

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function shared(page) {
  await button(page, "Share").click();
  await expect(toast(page)).toHaveText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a shared daily has its hints, its marks and its date, but not the word", async ({ page }) => {
  await open(page, "#/wordle/en");
  await button(page, "Hint").click();
  await button(page, "Skip").click();
  await button(page, "Play CRATE").click();
  await guess(page, answerOn("en", DAY));
  const text = await shared(page);
  expect(text).toMatch(/^Deduce · Five Letters · English · 30 Mar 2026\n2\/6 · 3 hints used\n.+\n🟩🟩🟩🟩🟩\n.+#\/race\?r=\S+$/u);
  expect(text.toLowerCase()).not.toContain(answerOn("en", DAY));
});

test.describe("on a phone", () => {
  test.use(PHONE);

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
});

test("a challenge's word must be in the list", async ({ page }) => {
  await open(page, "#/wordle/en");
  await fromMenu(page, "Challenge a friend");
  await page.getByLabel("Your word").fill("zzzzz");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Not in the word list");
});

test("a challenge's link follows its field, which outlasts the sheet", async ({ page }) => {
  await open(page, "#/wordle/en");
  await fromMenu(page, "Challenge a friend");
  await page.getByLabel("Your word").fill("crane");
  await button(page, "Make the link").click();
  await page.getByLabel("Your word").fill("toast");
  const link = (await shared(page)).split(" ").pop();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(link);
  expect(link).not.toContain("jbb33j9v");
  await page.goBack();
  await fromMenu(page, "Challenge a friend");
  await expect(page.getByLabel("Your word")).toHaveValue("toast");
  await open(page, new URL(link).hash);
  await guess(page, "toast");
  await expectStatus(page, "won");
});

test("a friend is told the word as the sender wrote it", async ({ page }) => {
  await playWord(page, "es", "animó");
  await guess(page, "animo");
  await expect(result(page)).toContainText("The word was ANIMÓ");
  await expect(page.locator(".meaning")).toBeEmpty();
});

test("a challenge that is made before the list has loaded waits for it", async ({ page }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/words/*", (route) => arrived.then(() => route.continue()));
  await page.goto("#/wordle/en");
  await fromMenu(page, "Challenge a friend");
  await page.getByLabel("Your word").fill("crane");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Loading…");
  arrive();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/challenge=jbb33j9v$/);
});

test("Spanish and then English lead back to the challenge", async ({ page }) => {
  await open(page, "#/wordle/en?challenge=jbb33j9v");
  await guess(page, "moist");
  await switchTo(page, "Spanish");
  await expect(page.locator(".titles > button")).toHaveText(["Spanish", "30 Mar"]);
  await switchTo(page, "English");
  await expect(page.locator(".titles > button")).toHaveText(["English", "Challenge"]);
  await expect(board(page)).toHaveText("MOIST");
});
