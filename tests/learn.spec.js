// What Learn does for every game, tried on Sudoku's simplest skill.
import { PHONE, button, downloadOf, expect, expectStatus, fromAdvanced, open, pickFile, reload, test } from "./support/app.js";
import { everything } from "./support/games.js";
import { fill, lastCells, values } from "./support/sudoku.js";

const DRILL = "#/sudoku/learn/last-cell/drill";

const expectDrill = (page, state) => expect(page.locator("main")).toHaveAttribute("data-drill", state);
const onward = (page) => page.locator("[data-hint] footer .accent");
const row = (page) => page.locator("[data-skill=last-cell]");
const offer = (page) => page.getByRole("link", { name: /New here/ });

async function answer(page) {
  await expectDrill(page, "asking");
  await fill(page, lastCells(await values(page)).slice(-1));
  await expectDrill(page, "right");
}

async function learn(page) {
  await open(page, DRILL);
  for (let right = 1; right <= 5; right += 1) {
    if (right > 1) await onward(page).click();
    await answer(page);
  }
  await expect(page.locator("[data-hint] h2")).toContainText("You have learnt it");
  await expect(page.locator(".milestone")).toHaveText(/Skill learnt\s*Last cell/);
}

test("an answer after Show me is not counted, even after a reload, and a reload counts none twice", async ({ page }) => {
  await open(page, DRILL);
  await button(page, "Show me").click();
  await expect(page.locator("[data-hint]")).toBeVisible();
  await reload(page);
  await answer(page);
  await expect(page.locator(".top-bar")).toContainText("0 of 5 right");
  await onward(page).click();
  await answer(page);
  await reload(page);
  await expectDrill(page, "asking");
  await expect(page.locator(".top-bar")).toContainText("1 of 5 right");
});

test("a skill that is learnt comes back for review, and later each time", async ({ page }) => {
  await page.clock.setFixedTime("2026-06-01T12:00Z");
  await learn(page);
  await open(page, "#/sudoku/learn");
  await expect(row(page)).toContainText("Refresher on 3 Jun");
  await open(page, "#/");
  await expect(page.locator(".training-line small")).toHaveText("Sudoku: Hidden single in a box");
  await page.clock.setFixedTime("2026-06-03T12:00Z");
  await expect(page.locator(".training-line small")).toContainText("Refreshers due");
  await open(page, "#/sudoku/learn");
  await row(page).click();
  await expect(page.locator(".top-bar")).toContainText("A refresher");
  await expect(page.getByRole("link", { name: "Open the lesson" })).toHaveAttribute("href", "#/sudoku/learn/last-cell");
  await answer(page);
  await expect(page.locator("[data-hint] h2")).toContainText("You still know it");
  await open(page, "#/sudoku/learn");
  await expect(row(page)).toContainText("Refresher on 8 Jun");
});

test("progress shows in another tab, is all that drills store, and travels in a backup", async ({ page, context, browser, site }) => {
  const other = await context.newPage();
  await open(other, "#/sudoku/learn");
  await learn(page);
  await expect(row(other)).toHaveAttribute("data-learnt");
  expect(Object.keys(await everything(page)).filter((key) => key !== "map:learn")).toEqual([]);

  await open(page, "#/settings");
  const { text } = await downloadOf(page, () => button(page, "Download a backup").click());
  const device = await browser.newPage({ baseURL: site.url, locale: "en-GB", serviceWorkers: "block" });
  await open(device, "#/settings");
  await pickFile(device, () => button(device, /^Restore a backup/).click(), text);
  await button(device, "Restore").click();
  await expect(device.getByText("Backup restored")).toBeVisible();
  await open(device, "#/sudoku/learn");
  await expect(row(device)).toHaveAttribute("data-learnt");
  await device.close();

  await fromAdvanced(page, "Reset data");
  await page.getByRole("dialog").locator(".danger").click();
  await expect(row(other)).not.toHaveAttribute("data-learnt");
});

test("each game's card on home leads to its path, which begins with the rules", async ({ page }) => {
  await open(page, "#/");
  const paths = page.getByRole("link", { name: /^Learn / });
  const games = await page.locator(".game-card").count();
  expect(games).toBeGreaterThan(2);
  for (let game = 0; game < games; game += 1) {
    await paths.nth(game).click();
    await page.locator("[data-skill]").first().click();
    await expect(page).toHaveURL(/learn\/basics$/);
    await expectDrill(page, "asking");
    await page.goBack();
    await page.getByRole("link", { name: "Home" }).click();
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  for (const address of ["#/minesweeper", "#/sudoku", "#/wordle/en"]) {
    test(`${address} offers its first lesson clear of the board, until that is declined`, async ({ page }) => {
      await open(page, address);
      await expectStatus(page, "ready");
      const [board, banner] = [await page.locator(".stage").boundingBox(), await offer(page).boundingBox()];
      expect(banner.y).toBeGreaterThanOrEqual(board.y + board.height);
      await button(page, "Do not offer the lesson again").tap();
      await reload(page);
      await expect(offer(page)).toHaveCount(0);
    });
  }

  test("a lesson ends in its drills, and Back returns to the same example", async ({ page }) => {
    await open(page, "#/sudoku/learn/pointing");
    const example = await values(page);
    await button(page, "Skip").tap();
    await page.getByRole("link", { name: "Your turn" }).tap();
    await expectDrill(page, "asking");
    await page.goBack();
    await expect.poll(() => values(page)).toBe(example);
  });
});

test("a lesson whose worker does not load says so, and can be tried again", async ({ page, context, errors }) => {
  await context.route("**/sudoku-tutor*", (route) => route.abort());
  await page.goto(DRILL);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expectDrill(page, "asking");
  errors.length = 0;
});

test("an unknown skill is refused", async ({ page }) => {
  await page.goto("#/sudoku/learn/castling/drill");
  await expect(page.getByRole("alert")).toContainText("no page at this address");
});
