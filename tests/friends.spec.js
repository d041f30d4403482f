// Races by link, and the week's table.
import { readFileSync } from "node:fs";
import { PHONE, button, expect, expectStatus, open, readyOffline, reload, showDetails, test, toast, withSettings } from "./support/app.js";
import * as crowns from "./support/crowns.js";
import { backupOf, restore } from "./support/data.js";
import { addressIn, comparison, friendOf, messageOf, rival } from "./support/friends.js";
import { EACH_GAME } from "./support/games.js";
import { recordAt } from "./support/stored.js";
import * as sudoku from "./support/sudoku.js";
import { answerOn, guess } from "./support/wordle.js";

const [TUESDAY, WEDNESDAY] = ["2026-03-31", "2026-04-01"];
const NOON = `${TUESDAY}T12:00Z`;
const streak = (page) => page.getByRole("img", { name: /^Streak/ });

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: NOON });
  await withSettings(page, { name: "Ana" });
});

async function start(page, message) {
  await open(page, addressIn(message));
  await button(page, "Start").click();
  await expectStatus(page, "ready");
}

/** Wins a day's English word after these guesses, and gives its message. */
async function wordOf(page, date, ...misses) {
  await open(page, `#/wordle/en/${date}`);
  await guess(page, ...misses, answerOn("en", date));
  return messageOf(page);
}

async function paste(page, text) {
  await open(page, "#/friends");
  await page.getByLabel("Paste a link or a whole message").fill(text);
  await button(page, "Open").click();
}

test("a daily is raced against the sender's pace, compared, tried again where time was lost, and sent back", async ({ page, errors }) => {
  await open(page, "#/crowns/daily");
  await page.clock.fastForward("00:30");
  await crowns.advance(page);
  await page.clock.fastForward("02:00");
  await crowns.win(page);
  const message = await messageOf(page);
  expect(message).toMatch(/^Deduce · Crowns · .+ · 31 Mar 2026\nSolved in 2:\d\d\n[🟩🟨🟥]{8}\nhttp\S+#\/race\?r=[\w-]+$/u);
  expect(message.split("\n")[3].length).toBeLessThan(500);

  const bo = await friendOf(page, errors, NOON, PHONE);
  await open(bo, addressIn(message));
  await expect(bo.locator(".their-result")).toHaveText(/^Ana2:\d\d$/);
  await button(bo, "Start").tap();
  const bar = rival(bo).getByRole("progressbar", { name: "Ana’s progress" });
  await expect(bar).toHaveJSProperty("value", 0);
  await crowns.advance(bo);
  await bo.clock.fastForward("01:00");
  await expect(bar).toHaveJSProperty("value", Math.floor(24 / (await crowns.solutionOf(bo)).length));
  const board = await bo.locator("[data-board]").boundingBox();
  await button(bo, "Hide Ana’s progress").tap();
  await expect(rival(bo)).toHaveCount(0);
  expect(await bo.locator("[data-board]").boundingBox()).toEqual(board);
  await button(bo, "Show Ana’s progress").tap();
  await bo.clock.fastForward("03:00");
  await expect(rival(bo)).toContainText("Ana has finished: 2:");
  await crowns.win(bo);
  await reload(bo);
  await expect(comparison(bo)).toContainText(/Ana wins by 1:\d\d.*You4:\d\d.*Ana2:\d\d.*Your biggest setback came after 0:\d\d on the clock\. It cost you [12]:\d\d/);
  await expect(comparison(bo).getByRole("img", { name: /^Chart of the two paces/ })).toBeVisible();
  await expect(bo.locator(".result .pill.accent")).toHaveText("Send yours back");
  const reply = await messageOf(bo, "Send yours back");
  await expect(comparison(bo)).toContainText("The simplest step there: ");
  await button(bo, "Try it").tap();
  await expect(bo.locator("main")).toHaveAttribute("data-drill", "asking");
  await expect(crowns.marked(bo, "crown")).toHaveCount(1);
  await open(bo, "#/");
  await expect(bo.getByRole("link", { name: /^Daily: Crowns.*won/ })).toBeVisible();
  await expect(streak(bo)).toHaveText("1");

  await open(page, addressIn(reply));
  await expect(comparison(page)).toContainText("You win by 1:");
  await expect(button(page, "Start")).toHaveCount(0);
  await open(page, addressIn(message));
  await expect(page.getByText("This is your own link")).toBeVisible();
  await open(page, "#/friends");
  await expect(rival(page)).toHaveText([/^Your friend.*Head to head: you 1, Your friend 0/]);
});

for (const game of EACH_GAME) {
  test(`${game.name}, dealt to one player, is raced by another, and the answer finds the first game`, async ({ page, errors }) => {
    await open(page, game.address === game.daily ? `${game.address}/practice` : game.address);
    await game.advance(page);
    await game.win(page);
    const message = await messageOf(page);
    expect(message).toMatch(/^Deduce · .+\n(Solved in |2\/6).*\n([🟩🟨🟥🟠▫]|\uFE0F|\n)+\nhttp\S+$/u);
    const bo = await friendOf(page, errors, NOON);
    await start(bo, message);
    await expect(rival(bo)).toContainText("Ana");
    // The helper reads a word from the record at an address that it knows.
    if (game.address === game.daily) await guess(bo, await game.answer(page));
    else await game.win(bo);
    await expect(comparison(bo)).toBeVisible();
    await open(page, addressIn(await messageOf(bo, "Send yours back")));
    await expect(comparison(page).locator(".sides b")).toHaveText([/\d/, /\d/]);
    await page.getByRole("link", { name: "Open your game" }).click();
    await expectStatus(page, "won");
  });
}

test("a Sudoku of another kind is raced by its daily and by its game ID", async ({ page, errors }) => {
  const solve = async (player, puzzle) => {
    const empty = [...puzzle.split(":")[0].matchAll(/[a-i]/g)];
    await sudoku.fill(player, empty.map((letter) => [letter.index, letter[0].charCodeAt(0) - 96]));
  };
  await open(page, "#/sudoku/daily?variant=6x6");
  const bo = await friendOf(page, errors, NOON);
  const puzzles = [(await recordAt(page, "sudoku-6x6", TUESDAY)).puzzle, "a23434122143432a"];
  for (const [index, address] of ["#/sudoku/daily?variant=6x6", "#/sudoku?puzzle=2x2:a2_3_4_3_4_1_2_2_1_4_3_4_3_2a"].entries()) {
    await open(page, address);
    await solve(page, puzzles[index]);
    await start(bo, await messageOf(page));
    await expect(rival(bo)).toContainText("Ana");
    await solve(bo, puzzles[index]);
    await expect(comparison(bo)).toBeVisible();
  }
  await open(bo, "#/friends");
  await expect(rival(bo)).toContainText("Sudoku · 6×6");
});

test("a word from Asia opens in America, shows its marks row by row, and counts when its day comes", async ({ page, errors }) => {
  const time = `${TUESDAY}T20:00Z`;
  await open(page, "#/");
  const tokyo = await friendOf(page, errors, time, { timezoneId: "Asia/Tokyo" });
  const message = await wordOf(tokyo, WEDNESDAY, "piano", "radio");
  expect(message.toLowerCase()).not.toContain(answerOn("en", WEDNESDAY));

  const lima = await friendOf(page, errors, time, { timezoneId: "America/Lima" });
  await open(lima, addressIn(message));
  await expect(lima.getByText("This counts as your daily when that day comes here")).toBeVisible();
  await button(lima, "Start").click();
  await expect(rival(lima)).toHaveText("Racing: Your friend");
  await expect(rival(lima).locator("[data-mark]")).toHaveCount(0);
  await guess(lima, "piano");
  const marksIn = (place) => place.locator("[data-mark]").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.mark));
  await expect(rival(lima).locator("[data-mark]")).toHaveCount(5);
  expect(await marksIn(rival(lima))).toEqual(await marksIn(lima.locator("[data-board]")));
  await guess(lima, answerOn("en", WEDNESDAY));
  await expect(comparison(lima)).toContainText("You win this one");
  await expect(lima.getByText("It will count on 1 April", { exact: true })).toBeVisible();
  await open(lima, "#/");
  await expect(streak(lima)).toHaveText("0");
  await lima.clock.fastForward("12:00:00");
  await expect(streak(lima)).toHaveText("1");
  await expect(lima.getByRole("link", { name: "Daily: Five Letters, English, won, 2/6" })).toBeVisible();

  // Wednesday begins in Kiribati at 10:00 on Tuesday.
  for (const address of [addressIn(message), `#/sudoku/daily/${WEDNESDAY}`]) {
    await page.clock.setFixedTime(`${TUESDAY}T09:59Z`);
    await open(page, address);
    await expect(page.getByRole("alert")).toHaveText("That day has not come yet.");
    await page.clock.setFixedTime(`${TUESDAY}T10:00Z`);
    await reload(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("three players' links make one table, in any order and twice, which is renamed, backed up and pruned", async ({ page, errors }) => {
  const MARKUP = "<img src=x onerror=a()>!";
  const own = [await wordOf(page, "2026-03-30", "piano"), await wordOf(page, TUESDAY, "piano")];
  const [bo, cy] = [await friendOf(page, errors, NOON), await friendOf(page, errors, NOON)];
  await open(bo, "#/friends");
  await bo.getByLabel(/^Your name/).pressSequentially(`${MARKUP} and more`);
  await withSettings(cy, { name: "Ana" });
  const ofBo = [await wordOf(bo, "2026-03-30"), await wordOf(bo, TUESDAY, "piano", "radio")];
  const ofCy = await wordOf(cy, TUESDAY, "radio");

  for (const message of [ofBo[1], ofCy, ofBo[1]]) await open(page, addressIn(message));
  await paste(page, [ofCy, own[0], ofBo[0].replace(/.{60}(?=\S+$)/, "$&\n> ")].join("\n[12:01] Hi\n"));
  await expect(toast(page)).toHaveText("3 links added");
  const table = [`${MARKUP}.*2 dailies solved.*you 1, .* 1Five`.replace("()", "\\(\\)"), "Ana.*1 daily solved.*you 0, Ana 0, and 1 draw"].map((row) => new RegExp(`^${row}`));
  await expect(rival(page)).toHaveText(table);
  await expect(page.locator("main img")).toHaveCount(0);

  const earlier = await backupOf(page);
  const desk = await friendOf(page, errors, `${WEDNESDAY}T12:00Z`);
  await restore(desk, earlier);
  await open(desk, "#/friends");
  await expect(rival(desk)).toHaveText(table);
  await button(desk, "Rename or remove: Ana").click();
  await desk.getByLabel("Your name for this person").fill("Cy");
  await button(desk, "Rename").click();
  await button(desk, `Rename or remove: ${MARKUP}`).click();
  await button(desk, "Remove").click();
  await button(desk.getByRole("dialog", { name: "Remove this person?" }), "Remove").click();
  await expect(rival(desk)).toHaveText([/^Cy/]);
  await restore(page, await backupOf(desk));
  await paste(page, ofCy);
  await expect(comparison(page)).toContainText("It is a drawYou2/6Cy2/6");
  await open(page, "#/friends");
  await expect(rival(page)).toHaveText([/^Cy/]);
});

test("a link that is cut or altered is refused with the cause, and an earlier release's can be pasted", async ({ page }) => {
  const address = addressIn(await wordOf(page, TUESDAY));
  await showDetails(page);
  await button(page, "Show a QR code").click();
  await expect(page.getByRole("img", { name: /^QR code/ })).toBeVisible();
  const altered = address.replace(/(?<=r=.{20})./, (letter) => (letter === "A" ? "B" : "A"));
  for (const [bad, cause] of [[address.slice(0, -9), "cut short"], [altered, "altered"]]) {
    await open(page, bad);
    await expect(page.getByRole("alert")).toContainText(cause);
    await paste(page, `Look: https://a.example/${bad}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await paste(page, "Hello");
  await expect(page.getByRole("alert")).toContainText("no Deduce link");
  await expect(rival(page)).toHaveCount(0);
  await paste(page, "Sudoku · Easy\nSolved in 4:00\nhttps://a.example/#/sudoku/daily/2026-03-30");
  await expect(page.locator(".subtitle")).toContainText("30 Mar");
});

test("the day's link carries each of its games", async ({ page, errors }) => {
  await wordOf(page, TUESDAY);
  await open(page, "#/sudoku/daily");
  await sudoku.win(page);
  await open(page, "#/");
  const bo = await friendOf(page, errors, NOON);
  await open(bo, addressIn(await messageOf(page, "Share your day")));
  await expect(bo.getByRole("link", { name: /Your turn/ })).toHaveText([/^Sudoku · Easy/, /^Five Letters · English.*1\/6$/]);
  await bo.getByRole("link", { name: /^Sudoku/ }).click();
  await button(bo, "Start").click();
  await expect(rival(bo)).toContainText("Ana");
  await open(bo, "#/friends");
  await expect(rival(bo)).toContainText("2 dailies solved");
});

test("a stored table, name and choice of dailies open whole", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-31T12:00Z");
  await restore(page, readFileSync("tests/samples/v2-friends/backup.json"));
  await open(page, "#/friends");
  await expect(rival(page)).toHaveText([/^Mum.*Sudoku · Medium.*4:07$/]);
  await expect(page.getByLabel(/^Your name/)).toHaveValue("Bo");
  await open(page, "#/");
  await expect(page.locator(".dailies b")).toHaveText(["Minesweeper", "Sudoku", "Five Letters"]);
});

test("a page has a preview for chats", async ({ page, request }) => {
  await open(page, "#/");
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await tag("title"), await tag("description")]).toEqual(["Deduce", expect.stringContaining("Sudoku")]);
  const image = await request.get((await tag("image")).match(/screenshots\/.*/)[0]);
  expect(image.headers()["content-type"]).toBe("image/png");
});

test("a race is run and compared with the server stopped", async ({ page, errors, site }) => {
  await open(page, "#/crowns/daily");
  await crowns.win(page);
  const message = await messageOf(page);
  const bo = await friendOf(page, errors, NOON, { serviceWorkers: "allow" });
  await open(bo, "#/");
  await readyOffline(bo);
  await site.stop();
  await start(bo, message);
  await expect(rival(bo)).toContainText("Ana");
  await crowns.win(bo);
  await expect(comparison(bo)).toBeVisible();
  await open(bo, "#/friends");
  await expect(rival(bo)).toContainText("Head to head");
});
