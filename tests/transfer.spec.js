// Merging, and moving between devices.
import { button, downloadOf, expect, expectStatus, fromAdvanced, fromMenu, open, reload, test, toast } from "./support/app.js";
import { archived, backupFile, backupOf, confirmRestore, dateOf, dialog, openFile, otherDevice, restore, yearsOfPlay } from "./support/data.js";
import { GAMES, everything, moves, records, results } from "./support/games.js";
import { describe, isCounted } from "./support/stored.js";
import { answer, board, guess } from "./support/wordle.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const [, SUDOKU, WORD] = GAMES;
test.use(CLIPBOARD);

const streak = (page) => page.getByRole("img", { name: /^Streak/ });

async function copyCode(page) {
  await open(page, "#/settings");
  await button(page, "Move to another device").click();
  await expect(dialog(page)).toContainText("It has everything");
  await button(page, "Copy the code").click();
  await expect(toast(page)).toHaveText("Copied");
  await button(page, "Close").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function pasteCode(page, code) {
  await open(page, "#/settings");
  await page.evaluate((code) => navigator.clipboard.writeText(code), code);
  await button(page, "Paste a code").click();
}

test("codes, quoted by mail, in both directions leave both devices the same", async ({ page }) => {
  await open(page, WORD.address);
  await WORD.win(page);
  await open(page, SUDOKU.address);
  await SUDOKU.advance(page);
  await open(page, "#/");
  const other = await otherDevice(page, CLIPBOARD);
  await open(other, SUDOKU.address);
  await SUDOKU.advance(other);
  await open(other, "#/settings");
  await button(other, "Dark").click();

  const quoted = (await copyCode(page)).replace(/.{1,60}/g, "> $&\r\n");
  await pasteCode(other, `Ana wrote:\r\n${quoted}Sent from my phone`);
  await expect(dialog(other)).toContainText(/1 result.*2 saved games/);
  await confirmRestore(other);
  await pasteCode(page, await copyCode(other));
  await expect(dialog(page)).toContainText(/1 saved game.*1 setting.*1 game moves to “Also in progress”/);
  await confirmRestore(page);
  expect(await everything(page)).toEqual(await everything(other));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a code that is cut short or damaged is refused with the cause, and a whole one can be typed in", async ({ page }) => {
  await open(page, WORD.address);
  await WORD.win(page);
  const code = await copyCode(page);
  const other = await otherDevice(page);
  await open(other, "#/settings");
  await other.evaluate(() => void (navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await button(other, "Paste a code").click();
  for (const [text, cause] of [
    [code.slice(0, -40), "cut short"],
    [code.slice(0, 90) + code.slice(95), "damaged"],
    ["<img src=x>", "not a Deduce backup"],
  ]) {
    await other.getByRole("textbox").fill(text);
    await expect(other.getByRole("alert")).toContainText(cause);
  }
  expect(await everything(other)).toEqual({});
  await other.getByRole("textbox").fill(code);
  await confirmRestore(other);
  expect(await results(other)).toEqual(await results(page));
});

test("the code, and the file that goes through the share sheet, each carry the old replays", async ({ page }) => {
  await restore(page, backupFile(yearsOfPlay(3, 0)));
  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => (window.sent = { name: file.name, text: await file.text() });
  });
  await button(page, "Move to another device").click();
  await button(page, "Send the file").click();
  const { name, text } = await (await page.waitForFunction(() => window.sent)).jsonValue();
  expect(name).toMatch(/\.txt$/);
  const other = await otherDevice(page, CLIPBOARD);
  await pasteCode(other, await copyCode(page));
  await expect(dialog(other)).toContainText(/12 results.*12 saved games/);
  await expect(dialog(other)).not.toContainText("left out");
  await confirmRestore(other);
  const third = await otherDevice(page);
  await restore(third, text);
  for (const device of [other, third]) expect(await archived(device)).toEqual(await archived(page));
});

test("a restore of a lost daily takes away no win, and one of a win brings its board", async ({ page }) => {
  await open(page, WORD.address);
  const word = await answer(page);
  await guess(page, ...["jumps", "nymph", "birds", "clubs", "walks", "pings"]);
  await expectStatus(page, "lost");
  const other = await otherDevice(page);
  await open(other, WORD.address);
  await guess(other, word);
  const win = await results(other);
  await restore(other, await backupOf(page));
  await restore(page, await backupOf(other));
  for (const device of [page, other]) {
    expect((await results(device)).filter(isCounted)).toEqual(win);
    await open(device, WORD.address);
    await expectStatus(device, "won");
    await open(device, "#/");
    await expect(streak(device)).toHaveText("1");
  }
});

test("the daily is the one that is further along", async ({ page }) => {
  await open(page, WORD.address);
  await guess(page, "jumps", "nymph", "birds");
  const other = await otherDevice(page);
  await open(other, WORD.address);
  await other.keyboard.type("a");
  await restore(other, await backupOf(page));
  await open(other, WORD.address);
  await expect(board(other)).toHaveText("JUMPSNYMPHBIRDS");
  expect(Object.keys(await moves(other))).toHaveLength(1);
});

test("a game with a move that its rules refuse replaces nothing", async ({ page }) => {
  await open(page, SUDOKU.address);
  await SUDOKU.advance(page);
  await open(page, "#/settings");
  const [before, [[key, record]]] = [await moves(page), Object.entries(await records(page))];
  record.log.at(-1)[1].push([999_999, "t1x4"]);
  const values = [[key, JSON.stringify(record)], ["map:settings", '{"theme":[1,"dark"]}']];
  await openFile(page, JSON.stringify({ app: "deduce", v: 2, whole: true, values }));
  await expect(dialog(page)).toContainText("1 item that this version cannot read");
  await confirmRestore(page);
  expect(await moves(page)).toEqual(before);
});

test("the file of a game that has since been finished opens that game", async ({ page }) => {
  await open(page, "#/wordle/en/practice");
  await guess(page, "jumps");
  const { text } = await downloadOf(page, () => fromMenu(page, "Save this game to a file"));
  await WORD.win(page);
  await button(page, "Another word").click();
  await expectStatus(page, "ready");
  await openFile(page, text);
  await expectStatus(page, "won");
  await expect(board(page)).toContainText("JUMPS");
});

test("a game that is only opened chooses no setting, so a backup's stands", async ({ page }) => {
  for (const game of GAMES.slice(0, 2)) await open(page, game.address);
  expect(await everything(page)).not.toHaveProperty(["map:settings"]);
});

test("a restore and a reset are confirmed in the language that they leave, and a reset ends a notice", async ({ page }) => {
  await openFile(page, backupFile([["setting:language", '{"v":1,"value":"es"}'], ["setting:sounds", '{"v":1,"value":"off"}']]));
  await button(page, "Restore").click();
  await expect(toast(page)).toHaveText("Copia restaurada");
  await page.evaluate(() => localStorage.setItem("deduce2:map:links", "{"));
  await reload(page);
  await expect(page.locator(".notice")).toBeVisible();
  await fromAdvanced(page, "Borrar los datos");
  await button(page, "Borrarlo todo").click();
  await expect(toast(page)).toHaveText("Your data has been removed");
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("a year goes only as a file, restores whole from a compressed backup, and a tab on home redraws once", async ({ page, context }) => {
  const now = `${dateOf(365)}T12:00Z`;
  await context.clock.setFixedTime(now);
  const values = yearsOfPlay(365, 0);
  const padding = ["aside:save:old:1", JSON.stringify({ v: 1, value: "x".repeat(1_500_000) })];
  const home = await context.newPage();
  await open(home, "#/");
  await streak(home).evaluate((element) => {
    window.streaks = [];
    new MutationObserver(() => window.streaks.push(element.textContent)).observe(element, { subtree: true, characterData: true, childList: true });
  });
  await restore(page, backupFile([...values, padding]));
  await expect(streak(home)).toHaveText("365");
  expect(await home.evaluate(() => window.streaks)).toEqual(["365"]);

  await button(page, "Move to another device").click();
  await expect(dialog(page)).toContainText("too long for a code");
  await expect(dialog(page).locator(".actions button")).toHaveText(["Send the file"]);

  const backup = await backupOf(page);
  expect(backup).toMatch(/^DEDUCE-CODE-2:/);
  const other = await otherDevice(page);
  await other.clock.setFixedTime(now);
  await restore(other, backup);
  const saves = values.filter(([key]) => key.startsWith("save:")).map(([, text]) => JSON.parse(text));
  const restored = await records(other);
  expect(restored).toEqual(await records(page));
  expect(Object.values(restored).map(describe).map(({ puzzle, clock, moves }) => `${puzzle} ${clock} ${moves.join(" ")}`).sort()).toEqual(
    saves.map(({ puzzle, elapsed, moves }) => `${puzzle} ${elapsed} ${moves.replace(/\d+:/g, "").trim()}`).sort(),
  );
  expect(await results(other)).toHaveLength(4 * 365);
});

test("a tab that is closed in the middle of a restore loses nothing, and the restore can be finished", async ({ page, context }) => {
  const values = yearsOfPlay(100, 0);
  await open(page, SUDOKU.address);
  await SUDOKU.advance(page);
  await openFile(page, backupFile(values));
  const before = await moves(page);
  await page.evaluate(() => {
    const { useDatabase } = window.deduce;
    const isBatch = (action, changes) => action === "write" && changes.filter(([key]) => key.startsWith("game:")).length > 1;
    window.writes = 0;
    window.deduce.useDatabase = (action, name, argument) =>
      isBatch(action, argument) && ++window.writes > 1 ? new Promise(() => undefined) : useDatabase(action, name, argument);
  });
  await button(page, "Restore").click();
  await page.waitForFunction(() => window.writes > 1);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.close();

  const again = await context.newPage();
  await openFile(again, backupFile(values));
  await expect(dialog(again)).toContainText("300 saved games");
  await confirmRestore(again);
  expect(await moves(again)).toMatchObject(before);
  expect(Object.keys(await archived(again))).toHaveLength(401);
});

test("a computer's share sheet comes with a way to copy", async ({ page }) => {
  await open(page, WORD.address);
  await WORD.win(page);
  await open(page, "#/");
  await page.evaluate(() => void (navigator.share = async () => undefined));
  await button(page, "Share your day").click();
  await button(page, "Copy").click();
  await expect(toast(page)).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("1/6");
});
