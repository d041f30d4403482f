// Crowns' generator and drills in the browser.
import { PHONE, mean, median, report, session, timeJobs } from "./support.js";

const LEVELS = ["easy", "medium", "hard", "expert"];
const PUZZLES = 200;
const DRILLS = 50;
const SKILLS = 10;
/** `Request::Deal` of `Order::Generate`, by their variants' numbers. */
const generate = (size, level) => [0, 0, size, 1, level];
/** `Request::Lesson`, of five bytes: `LessonRequest::Drill` of `Exercise::Technique`, and the seed. */
const drill = (technique) => [4, 5, 0, 1, technique];

await session(async (browser, url) => {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(`${url}#/crowns`);
  await page.locator("[data-status=ready]").waitFor();
  const time = async (job, count) => {
    const { times, replies } = await timeJobs(page.workers()[0], job, count);
    if (!replies.every((reply) => /[a-k]{5}\/[a-k]{5}/i.test(reply))) throw new Error(`The job ${job} gave no puzzle.`);
    return times.toSorted((a, b) => a - b);
  };
  const rows = [];
  for (let size = 5; size <= 11; size += 1) {
    for (const [number, level] of LEVELS.slice(0, size < 7 ? 2 : 4).entries()) {
      const times = await time(generate(size, number), PUZZLES);
      rows.push([`${size}×${size} ${level}, 99 of 100 (mean ${mean(times).toFixed(1)})`, times[PUZZLES * 0.99 - 1], "ms", 300]);
    }
  }
  const drills = [];
  for (let technique = 0; technique < SKILLS; technique += 1) drills.push(await time(drill(technique), DRILLS));
  report(`Crowns: ${PUZZLES} puzzles of each size and level, and ${DRILLS} drills of each skill`, [
    ...rows,
    ["A drill of the slowest skill, median", Math.max(...drills.map(median)), "ms", 300],
    ["The slowest drill", Math.max(...drills.flat()), "ms", 2000],
  ]);
});
