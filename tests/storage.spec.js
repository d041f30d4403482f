import { button, downloadOf, expect, expectStatus, fromAdvanced, loaded, open, reload, setHidden, test } from "./support/app.js";
import { fillStorage, freeStorage } from "./support/data.js";
import { EACH_GAME, GAMES, everything, moves, results } from "./support/games.js";
import { visitNeighbour } from "./support/neighbours.js";
import { archived, describe, recordAt } from "./support/stored.js";
import { guess } from "./support/wordle.js";

const notice = (page) => page.locator(".notice");

const removeDatabase = () => Object.defineProperty(window, "indexedDB", { value: undefined });

/** Plays a little, and leaves for a page of the origin that is not the app. It gives the record's key and text. */
async function playAndLeave(page, game) {
  await open(page, game.address);
  await game.advance(page);
  await open(page, "#/settings");
  const [key] = Object.keys(await moves(page));
  await expect.poll(async () => (await archived(page))[key] === (await everything(page))[key]).toBe(true);
  const text = (await everything(page))[key];
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await page.goto("blank");
  return [key, text];
}

const writeLocally = (page, key, text) => page.evaluate(([key, text]) => localStorage.setItem(`deduce2:${key}`, text), [key, text]);

async function writeToBoth(page, key, text) {
  await writeLocally(page, key, text);
  await page.evaluate(
    async ([key, text]) => {
      const opening = indexedDB.open("deduce2");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("values", "readwrite");
      transaction.objectStore("values").put({ text, inUse: 1 }, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [key, text],
  );
}

const changed = (text, fields) => JSON.stringify({ ...JSON.parse(text), ...fields });

/** A record's text with one more move, made in another tab of the same device. */
function withMove(text, move) {
  const { log } = JSON.parse(text);
  const [[[device, visit]]] = log;
  return changed(text, { log: [...log, [[device, (visit ^ 1) >>> 0], [[900_000, move]]]] });
}

test.describe("a value that cannot be read is set aside, announced and can be downloaded", () => {
  async function expectSetAside(page, spoilt) {
    await expect(notice(page)).toContainText("damaged, or is from a newer version");
    await open(page, "#/settings");
    await reload(page);
    const file = await downloadOf(page, () => button(page, "Download what was set aside").click());
    expect(JSON.parse(file.text).values.map(([, value]) => JSON.parse(value))).toEqual([spoilt]);
  }

  for (const [kind, spoil] of [
    ["cut short", (text) => text.slice(0, 40)],
    ["with an impossible puzzle", (text) => changed(text, { puzzle: "<b>nonsense</b>" })],
    ["from a newer release", (text) => changed(text, { origin: "tournament" })],
  ]) {
    for (const game of EACH_GAME) {
      test(`${game.name}, ${kind}`, async ({ page }) => {
        const [key, text] = await playAndLeave(page, game);
        await writeToBoth(page, key, spoil(text));
        await open(page, `./${game.address}`);
        await expectStatus(page, "ready");
        await expectSetAside(page, spoil(text));
      });
    }
  }

  test("and the game goes on from the database's copy", async ({ page }) => {
    const [key, text] = await playAndLeave(page, GAMES[1]);
    await writeLocally(page, key, text.slice(0, 40));
    await open(page, "./#/sudoku");
    await expectStatus(page, "playing");
    expect(await moves(page)).toEqual({ [key]: describe(JSON.parse(text)).moves.join(" ") });
    await expectSetAside(page, text.slice(0, 40));
  });
});

for (const game of EACH_GAME) {
  test(`${game.name} opens past an impossible move, which stays in its record`, async ({ page }) => {
    const [key, text] = await playAndLeave(page, game);
    await writeToBoth(page, key, withMove(text, "<b>nonsense</b>"));
    await open(page, `./${game.address}`);
    await expectStatus(page, "playing");
    await expect(page.locator("main")).not.toContainText("nonsense");
    await game.win(page);
    await expectStatus(page, "won");
    expect((await moves(page))[key]).toContain("nonsense");
  });
}

const FAULTS = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  missing: () => Object.defineProperty(window, "localStorage", { value: null }),
  full: fillStorage,
};

async function playThreeGames(page) {
  await open(page, "#/minesweeper");
  await page.keyboard.press("Enter");
  await expectStatus(page, "playing");
  await open(page, "#/sudoku");
  for (let column = 0; column < 9; column += 1) for (const key of ["1", "ArrowRight"]) await page.keyboard.press(key);
  await expectStatus(page, "playing");
  await open(page, "#/wordle/en");
  await guess(page, "jumps");
  await expectStatus(page, "playing");
  await open(page, "#/");
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveCount(3);
}

const playedIn = (values) => values.filter(([key, text]) => key.startsWith("game:") && describe(JSON.parse(text)).moves.length > 0);

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with storage ${fault} and no database, every game plays, and the notice's backup has them all`, async ({ page }) => {
    for (const script of [cause, removeDatabase]) await page.addInitScript(script);
    await playThreeGames(page);
    await expect(notice(page)).toContainText(fault === "full" ? "not being kept" : "will not be kept");
    const { values } = JSON.parse((await downloadOf(page, () => button(page, "Backup").click())).text);
    expect(playedIn(values)).toHaveLength(3);
  });

  test(`with storage ${fault}, the database keeps every game, and the notice says so`, async ({ page }) => {
    await page.addInitScript(cause);
    await playThreeGames(page);
    await expect(notice(page)).toContainText("Your games are still kept");
    await expect.poll(async () => playedIn(Object.entries(await archived(page)))).toHaveLength(3);
    await reload(page);
    await expect(page.getByRole("link", { name: /^Continue/ })).toHaveCount(3);
  });
}

test("a write that waited for room merges with another tab's, and the notice returns when storage fills again", async ({ page, context }) => {
  await context.addInitScript(removeDatabase);
  await open(page, "#/wordle/en");
  await guess(page, "jumps");
  await page.evaluate(fillStorage);
  await guess(page, "nymph");
  await button(page, "Dismiss").click();
  await open(page, "#/");
  const other = await context.newPage();
  await open(other, "#/wordle/en");
  await freeStorage(other);
  await expect(other.locator(".keyboard")).toBeVisible();
  // In one go, before the first tab writes: the letters that it had room for are rubbed out first.
  await other.evaluate(() => {
    for (const key of [...Array(5).fill("Backspace"), ..."birds", "Enter", ..."clubs", "Enter"]) {
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  });
  await expect(other.locator("[data-board]")).toHaveText(/^(?=.*NYMPH)JUMPS.*BIRDS.*CLUBS/);
  await other.close();
  await open(page, "#/wordle/en");
  await page.evaluate(fillStorage);
  await guess(page, "walks");
  await expect(notice(page)).toContainText("Storage is full");
});

test.describe("persistent storage", () => {
  const asked = (page) => page.evaluate(() => window.asked);
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => (window.asked += 1);
    });
  });

  test("is asked for after a game, and not during it", async ({ page }) => {
    await open(page, "#/wordle/en");
    await guess(page, "jumps");
    expect(await asked(page)).toBe(0);
    await GAMES[2].win(page);
    await expect.poll(() => asked(page)).toBe(1);
  });

  test.describe("in a browser that puts the question to the player", () => {
    test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });
    test("is asked for once, from home, with the reason", async ({ page }) => {
      await open(page, "#/wordle/en");
      await GAMES[2].win(page);
      await open(page, "#/");
      await expect(notice(page)).toContainText("may clear your games");
      expect(await asked(page)).toBe(0);
      await button(page, "Keep them").click();
      expect(await asked(page)).toBe(1);
      await open(page, "#/wordle/es");
      await GAMES[3].win(page);
      await open(page, "#/");
      await expect(notice(page)).toHaveCount(0);
    });
  });
});

test.describe("two tabs", () => {
  for (const game of EACH_GAME) {
    test(`on ${game.name} lose no move and count the result once`, async ({ page, context }) => {
      await open(page, game.address);
      const other = await context.newPage();
      await open(other, game.address);
      await game.advance(page);
      await expectStatus(other, "playing");
      const [first] = Object.values(await moves(page));
      await game.win(other);
      await expectStatus(page, "won");
      await expectStatus(other, "won");
      expect(Object.values(await moves(page))[0].startsWith(first)).toBe(true);
      await other.close();
      await reload(page);
      expect(await results(page)).toHaveLength(1);
    });
  }

  test("that write at the same instant keep both moves", async ({ page, context }) => {
    await open(page, "#/wordle/en");
    await guess(page, "jumps");
    const [[key, before]] = Object.entries(await everything(page)).filter(([key]) => key.startsWith("game:"));
    const other = await context.newPage();
    await open(other, "#/settings");
    await guess(page, "nymph");
    await expect.poll(async () => (await moves(other))[key]).toContain("nymph");
    // The other tab writes what it would have, had it not yet seen that guess.
    await writeLocally(other, key, withMove(before, "birds"));
    await expect(page.locator("[data-board]")).toHaveText("JUMPSNYMPHBIRDS");
    await expect.poll(async () => (await moves(other))[key]).toMatch(/jumps.*nymph.*birds/);
  });

  test("keep a hint open when the other only stores its clock", async ({ page, context }) => {
    await open(page, "#/minesweeper");
    await GAMES[0].advance(page);
    await button(page, "Hint").click();
    await expect(page.locator("[data-hint]")).toBeVisible();
    const other = await context.newPage();
    await open(other, "#/settings");
    const key = `game:minesweeper/${(await recordAt(other, "minesweeper", "current")).id.toString(16)}`;
    await writeLocally(other, key, changed((await everything(other))[key], { clock: 600_000 }));
    await expect(page.getByRole("timer")).toContainText("10:0");
    await expect(page.locator("[data-hint]")).toBeVisible();
  });

  test("drop a question about a game that the other has replaced", async ({ page, context }) => {
    const askForAnother = async (tab) => {
      await tab.locator(".subtitle").click();
      await button(tab, /^Medium/).click();
      await expect(button(tab, "Start a new one")).toBeVisible();
    };
    await open(page, "#/sudoku");
    await GAMES[1].advance(page);
    await askForAnother(page);
    const other = await context.newPage();
    await open(other, "#/sudoku");
    await askForAnother(other);
    await button(other, "Start a new one").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await results(page)).toHaveLength(1);
  });

  test("do not bring back data that one of them has reset", async ({ page, context }) => {
    await open(page, "#/sudoku");
    await GAMES[1].advance(page);
    await setHidden(page, true);
    const other = await context.newPage();
    await open(other, "#/settings");
    await fromAdvanced(other, "Reset data");
    await button(other, "Remove everything").click();
    await expectStatus(page, "ready");
    expect(await moves(page)).toEqual({});
  });

  test("do not mend what a reset has removed so far", async ({ page, context }) => {
    await open(page, "#/sudoku");
    await GAMES[1].advance(page);
    await setHidden(page, true);
    const other = await context.newPage();
    await visitNeighbour(other);
    await page.evaluate(() => addEventListener("storage", ({ key }) => (window.lastChanged = key)));
    await other.evaluate(() => {
      localStorage.setItem("deduce2:note:reset", "null");
      for (const key of Object.keys(localStorage)) if (key.startsWith("deduce2:game:")) localStorage.removeItem(key);
      localStorage.setItem("neighbour", "last");
    });
    await page.waitForFunction(() => window.lastChanged === "neighbour");
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("deduce2:game:")))).toEqual([]);
  });
});

test.describe("crashes", () => {
  for (const [how, kill] of Object.entries({
    "is closed": () => self.close(),
    throws: () => setTimeout(() => undefined.crash()),
  })) {
    test(`a worker that ${how} is restarted`, async ({ page, errors }) => {
      await open(page, "#/wordle/en");
      const hint = page.locator("[data-hint]");
      await button(page, "Hint").click();
      await expect(hint).toBeVisible();
      const [worker] = page.workers();
      await Promise.all([worker.waitForEvent("close"), worker.evaluate(kill)]);
      await guess(page, "jumps");
      await expect(hint).toHaveCount(0);
      await button(page, "Hint").click();
      await expect(hint).toBeVisible();
      errors.length = 0;
    });
  }

  test("a worker that cannot load is reported, and the game goes on", async ({ page, context, errors }) => {
    await context.route("**/wordle-worker_bg.wasm", (route) => route.abort());
    await open(page, "#/wordle/en");
    await button(page, "Hint").click();
    await expect(page.getByText("Your game is safe").first()).toBeVisible();
    await guess(page, "jumps");
    await expectStatus(page, "playing");
    errors.length = 0;
  });

  test("a panic offers the backup and a reload", async ({ page, errors }) => {
    await open(page, "#/wordle/en");
    await guess(page, "jumps");
    await page.evaluate(() => {
      document.createElementNS = () => {
        throw new Error("Out of memory");
      };
    });
    await button(page, "Menu").click();
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await expect(page.locator("[data-board]")).toHaveCount(0);
    expect(errors.join()).toContain("panicked");
    expect((await downloadOf(page, () => button(page, "Download a backup").click())).text).toContain("jumps");
    await button(page, "Reload").click();
    await loaded(page);
    await expect(page.locator("[data-board]")).toHaveText("JUMPS");
    errors.length = 0;
  });
});
