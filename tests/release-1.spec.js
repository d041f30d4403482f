// Players have release 1, built here from its commit. Nothing of theirs may be lost to this build.
import { releaseOf } from "../scripts/finish-site.js";
import { RELEASE_1 } from "../scripts/release-1.js";
import { SITE, expect, test } from "./support/app.js";
import { GAMES, begin, enter, expectStatus, movesOf, play, resultsOf, storedUnder } from "./support/release-1.js";

test.skip(!RELEASE_1, "Release 1 has not been built: run scripts/test in a clone that has its commit.");
test.use({ serviceWorkers: "allow" });

const expectRelease = (page, site) => expect(page.locator("html")).toHaveAttribute("data-release", releaseOf(site));

/** Deploys this build, and takes release 1's offer of it. */
async function update(page, site) {
  site.folder = SITE;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update", exact: true }).click()]);
  await expectRelease(page, SITE);
}

/** Opens the pages that read all that is stored, any of which would set aside what it cannot read. */
async function expectNothingAside(page) {
  for (const address of ["#/stats", "#/settings", "#/"]) {
    await page.goto(address);
    await expect(page.locator("main:not([data-status=loading])")).toBeVisible();
  }
  expect(await storedUnder(page, "aside:")).toEqual([]);
}

test.beforeEach(async ({ page, site }) => {
  site.folder = RELEASE_1;
  await page.goto("./");
  await expect(page.getByText("Ready to play offline")).toBeVisible();
});

test("an update from release 1 keeps results, settings and a game in progress of each kind", async ({ page, site }) => {
  await page.goto("#/settings");
  await page.getByRole("button", { name: "Dark" }).click();
  await play(page, GAMES.sudoku, await begin(page, GAMES.sudoku));
  await page.evaluate(() => localStorage.removeItem("deduce:save:sudoku/current"));
  await page.goto("#/");
  await page.reload();
  const [result] = await resultsOf(page);
  expect(result).toBeDefined();

  const begun = [];
  for (const game of Object.values(GAMES)) {
    const steps = await begin(page, game);
    await play(page, game, steps.slice(0, 2));
    begun.push({ game, steps, moves: await movesOf(page, game) });
  }
  await update(page, site);
  await site.stop();

  await expectStatus(page, "playing");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  for (const { game, steps, moves } of begun) {
    await enter(page, game);
    await expectStatus(page, "playing");
    expect(await movesOf(page, game)).toEqual(moves);
    await game.expectShown?.(page, steps.slice(0, 2));
    await play(page, game, steps.slice(2));
    await expectStatus(page, "won");
  }
  await expectNothingAside(page);
  expect(await resultsOf(page)).toHaveLength(1 + begun.length);
  expect(await resultsOf(page)).toContain(result);
});

for (const [name, game] of Object.entries(GAMES)) {
  for (const [first, index] of [["release 1", 0], ["this build", 1]]) {
    test(`${name}, begun in ${first}, is played in turn by a release 1 tab and a new one`, async ({ page: old, context, site }) => {
      const current = await context.newPage();
      await current.goto("./");
      await expect(current.getByText("Ready to play offline")).toBeVisible();
      await update(current, site);
      const tabs = index ? [current, old] : [old, current];

      const steps = await begin(tabs[0], game);
      await expect.poll(() => storedUnder(tabs[1], "save:")).toEqual(await storedUnder(tabs[0], "save:"));
      await enter(tabs[1], game);
      // The tabs take one step each, twice over. Then the first plays on, and the second makes the last move.
      const ends = [1, 2, 3, 4, steps.length - 1, steps.length];
      for (const [turn, end] of ends.entries()) {
        const [mover, other] = [tabs[turn % 2], tabs[1 - (turn % 2)]];
        await mover.bringToFront();
        await play(mover, game, steps.slice(ends[turn - 1] ?? 0, end));
        await expect.poll(() => movesOf(other, game)).toEqual(await movesOf(mover, game));
        for (const tab of tabs) await game.expectShown?.(tab, steps.slice(0, end));
      }

      for (const tab of tabs) await expectStatus(tab, "won");
      for (const tab of tabs) {
        await expectNothingAside(tab);
        expect(await resultsOf(tab)).toHaveLength(1);
      }
      await expectRelease(old, RELEASE_1);
    });
  }
}
