import * as crowns from "../support/crowns.js";

export default {
  Crowns: async (page, { press, screen, gameSheets, result, review }) => {
    await crowns.openPuzzle(page).then(() => screen());
    for (const column of [1, 7]) await crowns.press(page, 2, column, "Enter");
    await screen(".conflict");
    await page.keyboard.type("uu");
    await press("hint").then(() => screen(".hint"));
    await page.keyboard.type("hh");
    await screen(".found-cross");
    await gameSheets("crowns.import.title");
    await crowns.win(page).then(() => result());
    await review();
  },

  "Crowns' lessons": (page, { classroom }) =>
    classroom("crowns", "two-lines", { right: () => crowns.press(page, 2, 2, "Enter"), wrong: () => crowns.press(page, 1, 1, "Enter") }),
};
