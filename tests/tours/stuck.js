import { open } from "../support/app.js";
import { ROWS } from "../support/crowns.js";
import { choose, paste, screenshot, sudokuCells } from "../support/stuck.js";
import { P } from "../support/sudoku.js";

export default {
  "the door for a stuck puzzle": async (page, { screen }) => {
    await open(page, "#/stuck").then(() => screen());
    await paste(page, `${ROWS}\n${ROWS}`).then(() => screen(".preview"));
    await choose(page, await screenshot(page, [{}], { drawn: 0 })).then(() => screen(".corners-photo"));
    await choose(page, await screenshot(page, sudokuCells(P, "1"))).then(() => screen(".original"));
    await open(page, "#/crowns/type").then(() => screen(".palette"));
    await paste(page, ROWS).then(() => screen("[data-letter=E]"));
  },
};
