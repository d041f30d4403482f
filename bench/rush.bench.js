// How long the slowed phone waits between two positions of a Rush.
import { hiddenSingles } from "../tests/support/sudoku.js";
import { PHONE, median, report, session, slowDown } from "./support.js";

const CHANGES = 100;
/** The milliseconds for which a quick player looks at a position. */
const THOUGHT = 400;
/** Sudoku's first positions have a hidden single, which this script can find. */
const SOLVED = 6;

/**
 * Answers with a key on the cell that has the focus, or else passes. It gives the milliseconds until the
 * frame of the next position has been drawn.
 * @type {(page: import("@playwright/test").Page, key?: string) => Promise<number>}
 */
const timeAnswer = (page, key) =>
  page.evaluate(async (key) => {
    const main = document.querySelector("main");
    const state = () => `${main.dataset.score} ${main.dataset.lives}`;
    const [before, start] = [state(), performance.now()];
    if (key) document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    else document.querySelector(".task .pill").click();
    do await new Promise(requestAnimationFrame);
    while (state() === before || main.dataset.drill !== "asking");
    await scheduler.yield();
    return performance.now() - start;
  }, key);

await session(async (browser, url) => {
  const rows = [];
  for (const game of ["minesweeper", "sudoku", "crowns"]) {
    const [page, times] = [await browser.newPage({ ...PHONE, serviceWorkers: "block" }), []];
    await page.goto(`${url}#/${game}/rush`);
    const devtools = await slowDown(page);
    /** @type {(rate: number) => Promise<unknown>} */
    const slowBy = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
    while (times.length < CHANGES) {
      await page.getByRole("button", { name: "Start" }).click();
      await page.locator("[data-drill=asking]").waitFor();
      await slowBy(4);
      // The last life ends the run, and no position follows.
      const hasLifeToSpare = async () => Number(await page.locator("main").getAttribute("data-lives")) > 1;
      for (let solved = 0; game === "sudoku" && solved < SOLVED && (await hasLifeToSpare()); solved += 1) {
        const cells = page.getByRole("gridcell");
        const [[at, digit]] = hiddenSingles(await cells.evaluateAll((all) => all.map((cell) => cell.dataset.value || "0").join("")));
        await cells.nth(at).focus();
        await page.waitForTimeout(THOUGHT);
        times.push(await timeAnswer(page, digit));
      }
      while (await hasLifeToSpare()) times.push(await page.waitForTimeout(THOUGHT).then(() => timeAnswer(page)));
      // What lies between two runs is not measured.
      await slowBy(1);
      await page.locator(".task .pill").click();
    }
    rows.push([`${game}, 99 of 100 (median ${median(times).toFixed(0)})`, times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1], "ms", 100]);
    await page.close();
  }
  report("Between two positions of a Rush, slowed: after a right answer or a pass in Sudoku, and a pass in the others", rows);
});
