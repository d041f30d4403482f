// Par, ratings, the skills that real games show, the newcomer's test and the day's training.
import { button, expect, expectStatus, open, reload, test, withSeed } from "./support/app.js";
import * as crowns from "./support/crowns.js";
import { backupOf, dateOf, otherDevice, restore, seed, yearsOfPlay } from "./support/data.js";
import * as sudoku from "./support/sudoku.js";

const expectDrill = (page, state) => expect(page.locator("main")).toHaveAttribute("data-drill", state);
const figures = (page) => page.locator(".coach-figures");
const ratings = (page) => page.locator("[data-rating]").evaluateAll((cards) => cards.map((card) => card.dataset.rating));

/** Wins the Sudoku on screen by singles, as a person would, for as long as there are any. */
async function solve(page) {
  let board = await sudoku.values(page);
  for (let single; (single = sudoku.hiddenSingles(board)[0]); board = board.slice(0, single[0]) + single[1] + board.slice(single[0] + 1)) {
    await sudoku.fill(page, [single]);
  }
  if (board.includes("0")) await sudoku.win(page);
}

async function answerSingle(page) {
  await expectDrill(page, "asking");
  const board = await sudoku.values(page);
  await sudoku.fill(page, [sudoku.lastCells(board)[0] ?? sudoku.hiddenSingles(board)[0]]);
  await expectDrill(page, "right");
}

test("a win is set against par, then against the player's own, and three give a rating", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/stats");
  await expect(page.locator(".progress")).toHaveCount(0);
  await open(page, "#/crowns");
  for (const [seconds, line] of [[600, /over par: a typical player takes \d:\d\d$/], [600, /over par/], [600, /over par.* · Rating \d+$/], [5, /under your par of .* · Rating \d+ \(\+\d+\)$/]]) {
    await expectStatus(page, "ready");
    await page.clock.fastForward(seconds * 1000);
    await crowns.win(page);
    await expect(figures(page)).toHaveText(line);
    if (seconds > 5) await page.locator(".result .accent").click();
  }
  const line = await figures(page).textContent();
  await reload(page);
  await expect(figures(page)).toHaveText(line);
  await open(page, "#/stats");
  await expect(page.locator(".progress")).toContainText([/Rating in Crowns.*Up \d+ this week, in 4 games/]);
  expect(await ratings(page)).toEqual([line.match(/Rating (\d+)/)[1]]);
  await open(page, "#/crowns");
  await page.locator(".subtitle").click();
  await expect(page.locator("dialog .row:has(.suits-you)")).toContainText("Easy");
});

test("ratings start from the history of release 1, and another device agrees", async ({ page }) => {
  await page.clock.setFixedTime(`${dateOf(8)}T12:00Z`);
  await open(page, "#/");
  await seed(page, yearsOfPlay(8, 8));
  await reload(page);
  await expect(page.locator(".training-line small")).not.toContainText("The rules");
  const device = await otherDevice(page);
  await device.clock.setFixedTime(`${dateOf(8)}T12:00Z`);
  await restore(device, await backupOf(page));
  for (const each of [page, device]) {
    await open(each, "#/stats");
    await expect(each.locator(".progress .curve")).toHaveCount(4);
  }
  await expect.poll(() => ratings(device)).toEqual(await ratings(page));
});

test("the skills of an unaided win are credited, and the path opens at the first that is lacking", async ({ page }) => {
  await withSeed(page);
  await open(page, "#/sudoku/learn");
  await button(page, "Play an easy game").click();
  await expectStatus(page, "ready");
  await solve(page);
  await expect(page.locator(".coach-news")).toContainText("Learnt in play");
  await page.getByRole("link", { name: "All lessons" }).click();
  for (const skill of ["basics", "last-cell", "hidden-single-in-box"]) await expect(page.locator(`[data-skill=${skill}]`)).toHaveAttribute("data-learnt");
  await expect(page.locator(".chapter[open]")).toHaveCount(1);
  await expect(page.locator(".chapter[open] [data-skill]:not([data-learnt]) .accent")).toHaveText("Start");
  await expect(page.getByRole("link", { name: /two-minute test/ })).toHaveCount(0);
  await open(page, "#/");
  await expect(page.locator(".training-line small")).toHaveText(/^Sudoku: (?!The rules|Last cell)/);
});

test("the test credits what a newcomer shows, and stops at what they do not know", async ({ page }) => {
  await open(page, "#/sudoku/learn");
  await page.getByRole("link", { name: /two-minute test/ }).click();
  await expect(page.locator(".task p")).toHaveText("Enter a digit that logic proves.");
  await answerSingle(page);
  await button(page, "Next").click();
  await expectDrill(page, "asking");
  await button(page, "I don’t know").click();
  while (await button(page, "Next").isVisible()) await button(page, "Next").click();
  await button(page, "See where to start").click();
  await expect(page.locator("[data-learnt]")).toHaveCount(3);
  await expect(page.locator("[data-skill=hidden-single-in-line]")).toContainText("Start");
});

test("the day's training has a mistake, reviews, a new skill and a real puzzle, and gives up no game", async ({ page }) => {
  await page.clock.setFixedTime("2026-06-01T12:00Z");
  await withSeed(page);
  await crowns.openPuzzle(page);
  await crowns.press(page, 1, 1, "Enter");
  await crowns.press(page, 7, 3, "Enter");
  await crowns.press(page, 1, 1, "Delete");
  await crowns.win(page);
  await expect(figures(page)).toContainText("par");
  await open(page, "#/sudoku").then(() => sudoku.advance(page));
  await open(page, "#/sudoku/learn/test").then(() => answerSingle(page));
  await page.clock.setFixedTime("2026-06-04T12:00Z");
  await open(page, "#/");
  await page.getByRole("link", { name: /^Today’s five minutes/ }).click();
  await expect(page.locator(".training li")).toHaveText([/mistake of yours in Crowns/, /A new skill: Hidden single in a line/, /refreshers on skills that you know/, /A real game of Sudoku/]);
  await button(page, "Start").click();

  await expect(page.locator("h1")).toHaveText("From your games");
  await expectDrill(page, "asking");
  await crowns.press(page, 2, 7, "x");
  await button(page, "Next").click();
  await expect(page.locator(".top-bar")).toContainText("Lesson");
  await reload(page);
  await button(page, "Skip").click();
  await button(page, "Your turn").click();
  await expect(page.locator(".top-bar")).toContainText("0 of 5 right");
  await open(page, "#/");
  await open(page, "#/train");
  await button(page, "Continue").click();
  const [first, count] = (await page.locator(".top-bar .dots").textContent()).split("/");
  let reviews = 0;
  for (let number = first; number < +count; number++) {
    await expect(page.locator(".top-bar .dots")).toHaveText(`${number}/${count}`);
    await expectDrill(page, "asking");
    if ((await page.locator("main.sudoku h1").allTextContents())[0] === "Refresher") {
      await expect(page.locator(".task p")).toHaveText("Enter a digit that logic proves.");
      await answerSingle(page);
      await expect(page.locator("[data-hint] h2")).toContainText("You still know it");
      reviews += 1;
      await button(page, "Next").click();
    } else await button(page, "Skip this exercise").click();
  }
  expect(reviews).toBe(2);

  await expect(page).toHaveURL(/#\/sudoku$/);
  await expectStatus(page, "ready");
  await expect(page.locator("main")).not.toContainText("Hidden single");
  await solve(page);
  await expect(page.locator(".coach-news")).toContainText(/This puzzle needed “Hidden single in a line”. You found it in \d:\d\d/);
  await page.goBack();
  await expect(page.locator(".training")).toContainText(/Done for today\s*This puzzle needed/);
  await open(page, "#/");
  await expect(page.locator(".training-line")).toContainText("Done for today");
  await expect(page.locator(".others .row")).toContainText("Sudoku");
});

test("a skill that keeps costing hints is named, with a way to practise it", async ({ page }) => {
  await withSeed(page);
  for (let game = 0; game < 4; game += 1) {
    await open(page, "#/stats");
    await expect(page.locator("[data-weakest]")).toHaveCount(0);
    // The same puzzle in a mirror is another game, and not another try.
    await crowns.openPuzzle(page, crowns.ROWS.split("/").map((row) => (game % 2 ? [...row].reverse().join("") : row))[game > 1 ? "reverse" : "slice"]().join("/"));
    await page.keyboard.press("h");
    await expect(crowns.hint(page)).toBeVisible();
    while (!(await crowns.marked(page, "crown").count())) await page.keyboard.press("h");
    await crowns.win(page);
    await expect(figures(page)).toContainText("par");
  }
  await open(page, "#/stats");
  await expect(page.locator("[data-weakest]")).toContainText("hints or mistakes");
  await page.getByRole("link", { name: /^Practise: / }).click();
  await expectDrill(page, "asking");
});
