import { expect, expectStatus, open, withSettings } from "../support/app.js";
import * as minesweeper from "../support/minesweeper.js";

export default {
  Minesweeper: async (page, { text, press, screen, sheet, visit, choose, gameSheets, result, review }) => {
    await withSettings(page, { "minesweeper-expert": "on" });
    await visit("#/minesweeper/daily");
    await page.keyboard.press("o");
    await page.keyboard.type("hh");
    await screen("section.hint");
    await gameSheets("minesweeper.go_to", "minesweeper.import");
    await minesweeper.pick(page, text["minesweeper.custom"]).then(() => sheet());
    await minesweeper.advance(page);
    await press("minesweeper.restart").then(() => sheet());
    await press("pause").then(() => screen(".cover"));
    await press("resume");
    await minesweeper.lose(page).then(() => screen("[data-hint] .loss"));
    await press("minesweeper.loss.whole").then(() => result());
    await review();
    await minesweeper.openBoard(page, minesweeper.SMALL);
    await minesweeper.win(page).then(() => screen(".result"));
    await open(page, "#/minesweeper");
    await press("statistics").then(() => sheet(".level"));
    await minesweeper.allBoards(page).then(() => sheet(".boards"));
    await minesweeper.pick(page, text["minesweeper.custom"]);
    for (const [field, value] of ["30", "30", "700"].entries()) await page.getByRole("textbox").nth(field).fill(value);
    await press("minesweeper.custom.play");
    // Now and then the search does find such a board.
    for (const offer = page.locator(".waiting-card .accent"); ; await page.keyboard.press("F2")) {
      await expectStatus(page, "ready").then(() => minesweeper.cursor(page).press("Enter"));
      await expect(offer.or(page.locator("[data-status=playing]"))).toBeVisible();
      if (await offer.isVisible()) break;
    }
    await screen(".waiting-card .accent");
    // The boards that cannot have this logic say why.
    await minesweeper.pick(page, text["minesweeper.logic.evil"]).then(() => sheet(".boards [colspan]"));
    await choose("calendar").then(() => sheet(".days"));
  },

  "Minesweeper's lessons": async (page, { visit, classroom }) => {
    await minesweeper.openBoard(page, minesweeper.SMALL).then(() => minesweeper.lose(page));
    await visit("#/minesweeper/learn", ".own-games");
    await classroom("minesweeper", "1-2-2-1", {
      right: () => minesweeper.press(page, [0, 0], "Enter"),
      wrong: () => minesweeper.press(page, [2, 2], "Enter"),
    });
  },
};
