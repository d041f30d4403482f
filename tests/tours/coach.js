import { expect, open, reload } from "../support/app.js";
import { seed, yearsOfPlay } from "../support/data.js";

export default {
  "the coach": async (page, { press, screen, sheet, visit }) => {
    await visit("#/sudoku/learn/test", "[data-drill=asking]");
    await seed(page, yearsOfPlay(4, 0));
    await open(page, "#/").then(() => reload(page));
    await press("rush.title").then(() => sheet());
    await open(page, "#/stats");
    await expect(page.locator(".progress .curve")).toHaveCount(4);
    await screen(".progress");
    await visit("#/train", ".training li");
    await press("learn.start").then(() => screen("[data-hint], [data-drill=asking]"));
  },

  Rush: async (page, { press, screen, visit, text }) => {
    await visit("#/minesweeper/rush", ".start");
    await press("learn.start").then(() => screen("[data-drill=asking]"));
    for (const lives of [2, 1, 0]) await press("rush.pass").then(() => expect(page.locator("main")).toHaveAttribute("data-lives", `${lives}`));
    await screen(".misses");
    await page.getByRole("button", { name: text["learn.show_me"] }).first().click();
    await screen("[data-hint]");
  },
};
