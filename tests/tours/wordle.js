import { expectStatus, open } from "../support/app.js";
import * as wordle from "../support/wordle.js";

export default {
  "Five Letters": async (page, { text, press, screen, sheet, unfold, visit, choose, gameSheets, result }) => {
    await open(page, "#/wordle/es");
    await wordle.guess(page, "piano", "radio", "media", "mango", "dulce", "mundo");
    await expectStatus(page, "lost").then(() => screen(".result"));
    await visit("#/wordle/en");
    await choose("wordle.hard");
    await page.keyboard.press("Escape");
    await wordle.guess(page, "jumps");
    await choose("wordle.hard").then(() => screen("dialog .actions"));
    await press("wordle.hard.leave.yes");
    await press("hint").then(() => screen(".hint"));
    await gameSheets();
    await choose("wordle.challenge");
    await page.getByRole("dialog").getByRole("textbox").fill("crane");
    await press("wordle.challenge.make").then(() => sheet("[readonly]"));
    await press("statistics");
    await press("wordle.bring");
    await press("wordle.bring.save").then(() => sheet("[role=alert]"));
    await wordle.win(page);
    await expectStatus(page, "won").then(() => result(".meaning:not(:empty)"));
    await press("review").then(() => screen(".review li"));
    await open(page, "#/wordle/en/review");
    await page.getByLabel(text["wordle.elsewhere.guesses"]).fill("crane qqqqq might");
    await page.getByLabel(text["wordle.elsewhere.answer"]).fill("might");
    await press("wordle.elsewhere.submit").then(() => screen("[role=alert]"));
    await press("wordle.elsewhere.insist");
    await unfold(".review li").then(() => screen(".splits"));
  },

  "Five Letters' lessons": (page, { classroom }) =>
    classroom("wordle/en", "trap", { right: () => wordle.guess(page, "pitch"), wrong: () => wordle.guess(page, "crane") }),
};
