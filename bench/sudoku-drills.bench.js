// How long a Sudoku drill takes to appear, for every technique.
import { PHONE, median, report, session } from "./support.js";

const DRILLS = Number(process.env.DRILLS ?? 3);

/**
 * Goes from the path to a new drill, and gives the milliseconds until it asks. That includes
 * starting the worker, which a run of drills does only once.
 * @param {import("@playwright/test").Page} page
 * @param {string} technique
 * @returns {Promise<number>}
 */
const timeDrill = (page, technique) =>
  page.evaluate(async (technique) => {
    /** @type {(address: string, selector: string) => Promise<void>} */
    const visit = async (address, selector) => {
      location.replace(address);
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    };
    await visit("#/sudoku/learn", "[data-skill]");
    const start = performance.now();
    await visit(`#/sudoku/learn/${technique}/drill`, "[data-drill=asking]");
    return performance.now() - start;
  }, technique);

await session(async (browser, url) => {
  const path = await browser.newPage();
  await path.goto(`${url}#/sudoku/learn`);
  await path.locator("[data-skill]").first().waitFor();
  const timed = await path.locator("[data-skill]").evaluateAll((rows) => rows.slice(1).map((row) => ({ name: row.dataset.skill, times: [] })));
  await path.close();
  // A tab remembers each drill until it is answered, so every round has a new one.
  for (let round = 0; round < DRILLS; round += 1) {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    await page.goto(`${url}#/sudoku/learn/basics`);
    await page.locator("[data-drill=asking]").waitFor();
    for (const { name, times } of timed) times.push(await timeDrill(page, name));
    await page.close();
  }
  const skills = timed.map(({ name, times }) => ({ name, times, usual: median(times), worst: Math.max(...times) }));
  const [slowest] = skills.toSorted((a, b) => b.usual - a.usual);
  const [worst] = skills.toSorted((a, b) => b.worst - a.worst);
  report(`Sudoku: ${DRILLS} drills of each technique`, [
    ["A drill, median", median(skills.flatMap(({ times }) => times)), "ms", 300],
    [`The slowest technique's median (${slowest.name})`, slowest.usual, "ms", 300],
    [`The slowest drill (${worst.name})`, worst.worst, "ms", 2000],
  ]);
});
