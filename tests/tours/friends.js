import { expectStatus, open, reload, withSettings } from "../support/app.js";
import * as crowns from "../support/crowns.js";
import { dateOf, seed, yearsOfPlay } from "../support/data.js";
import { addressIn, friendOf, messageOf } from "../support/friends.js";
import { TODAY } from "../support/guide.js";
import * as wordle from "../support/wordle.js";

export default {
  "races and the week's table": async (page, { errors, text, press, screen, sheet, visit }) => {
    await visit("#/friends");
    const friend = await friendOf(page, errors, `${dateOf(TODAY)}T11:00Z`);
    await withSettings(friend, { name: "María de los Ángeles" });
    await open(friend, `#/wordle/en/${dateOf(TODAY - 1)}`).then(() => wordle.win(friend));
    const yesterday = await messageOf(friend);
    await open(friend, "#/crowns/daily").then(() => crowns.win(friend));
    const timed = await messageOf(friend);
    await open(friend, "#/wordle/en").then(() => wordle.advance(friend));
    await wordle.win(friend);
    const guessed = await messageOf(friend);
    await open(friend, "#/");
    const day = await messageOf(friend, "Share your day");

    await visit(addressIn(timed), ".their-result");
    await press("friends.start").then(() => screen("[data-rival]"));
    await crowns.win(page).then(() => screen(".result .paces"));
    await visit(addressIn(timed), ".paces");
    await press("race.qr").then(() => sheet(".qr-code"));
    await open(page, addressIn(guessed));
    await press("friends.start").then(() => expectStatus(page, "ready"));
    await wordle.advance(page).then(() => screen("[data-rival] [data-mark]"));
    await wordle.guess(page, "moist");
    await wordle.win(page).then(() => screen(".result .comparison"));
    await visit(addressIn(day), ".row");
    await open(page, addressIn(yesterday));
    await visit("#/friends", "[data-rival] details");
    await page.locator("[data-rival] header button").click().then(() => sheet("input"));
    await page.getByLabel(text["friends.paste.label"]).fill("?");
    await press("friends.paste.open").then(() => screen("[role=alert]"));
  },

  "my dailies and the day's summary": async (page, { press, screen, sheet, visit }) => {
    await open(page, "#/");
    await seed(page, yearsOfPlay(TODAY - 1, 0));
    await reload(page);
    await screen(".streak-news");
    await press("today.mine").then(() => screen("dialog form"));
    for (const on of (await page.getByRole("switch", { checked: true }).elementHandles()).slice(0, 2)) await on.click();
    await sheet();
    await open(page, "#/crowns/daily").then(() => crowns.win(page));
    for (const language of ["en", "es"]) await open(page, `#/wordle/${language}`).then(() => wordle.win(page));
    await visit("#/", ".summary");
  },
};
