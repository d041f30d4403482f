import { button, downloadOf, expect, expectStatus, loaded, open, reload, setHidden, test } from "./support/app.js";
import { fillStorage, freeStorage } from "./support/data.js";
import { EACH_GAME, GAMES, everything, moves, results } from "./support/games.js";
import { guess } from "./support/wordle.js";

const notice = (page) => page.locator(".notice");

test.describe("a value that cannot be read is set aside, announced and can be downloaded", () => {
  const unplayable = (text) => JSON.stringify({ ...JSON.parse(text), moves: "0:<b>nonsense</b> " });
  for (const [kind, spoil, message] of [
    ["cut short", (text) => text.slice(0, 40), "damaged"],
    ["with an impossible move", unplayable, "damaged"],
    ["from a newer release", (text) => text.replace('"v":1', '"v":2'), "newer version"],
  ]) {
    for (const game of EACH_GAME) {
      test(`${game.name}, ${kind}`, async ({ page }) => {
        await open(page, game.address);
        await game.advance(page);
        await open(page, "#/settings");
        const [key] = Object.keys(await moves(page));
        const spoilt = spoil((await everything(page))[key]);
        await page.evaluate(([key, text]) => localStorage.setItem(`deduce:${key}`, text), [key, spoilt]);
        await open(page, game.address);
        await expectStatus(page, "ready");
        await expect(notice(page)).toContainText(message);
        await open(page, "#/settings");
        await reload(page);
        const file = await downloadOf(page, () => button(page, "Download what was set aside").click());
        expect(JSON.parse(file.text).values.map(([, value]) => JSON.parse(value).value)).toEqual([spoilt]);
      });
    }
  }
});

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

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, every game plays, and the notice's backup has them all`, async ({ page }) => {
    await page.addInitScript(cause);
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

    await expect(notice(page)).toContainText(fault === "full" ? "not being kept" : "will not be kept");
    const { values } = JSON.parse((await downloadOf(page, () => button(page, "Backup").click())).text);
    expect(values.filter(([key, text]) => key.startsWith("save:") && JSON.parse(text).moves)).toHaveLength(3);
  });
}

test("a write that waited for room merges with another tab's, and the notice returns when storage fills again", async ({ page, context }) => {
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
    const [[key, before]] = Object.entries(await everything(page)).filter(([key]) => key.startsWith("save:"));
    const other = await context.newPage();
    await open(other, "#/settings");
    await guess(page, "nymph");
    await expect.poll(async () => (await moves(other))[key]).toContain("nymph");
    // The other tab writes what it would have, had it not yet seen that guess.
    const raced = JSON.stringify({ ...JSON.parse(before), moves: `${JSON.parse(before).moves}900000:birds ` });
    await other.evaluate(([key, text]) => localStorage.setItem(`deduce:${key}`, text), [key, raced]);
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
    await other.evaluate((key) => (localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), elapsed: 600_000 })), "deduce:save:minesweeper/current");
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
    await button(other, "Reset data").click();
    await button(other, "Remove everything").click();
    await expectStatus(page, "ready");
    expect(await moves(page)).toEqual({});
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
