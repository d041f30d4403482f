// A smoke test in Firefox and in WebKit, through their WebDriver servers.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { Builder, By, Key, until } from "selenium-webdriver";
import { onPath } from "../scripts/chromium.js";
import { expect, open as openIn, test } from "./support/app.js";
import { COLUMNS, ROWS, solutionOf, win } from "./support/crowns.js";
import { addressIn, messageOf } from "./support/friends.js";
import { store } from "./support/neighbours.js";
import { screenshot, sudokuCells } from "./support/stuck.js";
import { P, lastCells } from "./support/sudoku.js";

const BROWSERS = {
  Firefox: {
    needs: [onPath("geckodriver"), onPath("firefox-esr", "firefox")],
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", 0],
    capabilities: ([, binary]) => ({ browserName: "firefox", "moz:firefoxOptions": { binary, args: ["-headless"] } }),
  },
  WebKit: {
    needs: [onPath("WebKitWebDriver"), onPath("xvfb-run")],
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
};

const freePort = () =>
  new Promise((resolve) => {
    const probe = createServer().listen(0, "127.0.0.1", () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });

/** Waits until `read` gives what the matcher that follows asks for. */
const soon = (read) => expect.poll(read, { intervals: [50] });

/** What a player does and sees, in WebDriver's terms. */
function playerOf(driver, url) {
  const inPage = (script, ...values) => driver.executeScript(script, ...values);
  const main = (name) => soon(() => inPage((name) => document.querySelector(".view > main")?.dataset[name], name));
  const press = (...keys) => driver.actions().sendKeys(...keys).perform();
  const each = (selector, attribute) =>
    inPage((selector, attribute) => [...document.querySelectorAll(selector)].map((element) => element.getAttribute(attribute)), selector, attribute);
  return {
    inPage,
    /** As much of Playwright's page as the helpers that only run scripts need. */
    page: { evaluate: inPage },
    main,
    press,
    each,
    reload: () => driver.navigate().refresh(),
    click: (locator) => driver.wait(until.elementLocated(locator), 20_000, undefined, 50).click(),
    text: (selector) => soon(() => inPage((selector) => document.querySelector(selector)?.textContent ?? "", selector)),
    async open(address) {
      // The screen that is going must not answer for the next.
      await inPage(() => document.querySelector(".view > main")?.removeAttribute("data-status"));
      await driver.get(url + address);
    },
    async pressOn(cell, key) {
      await inPage((cell) => document.querySelectorAll("[role=gridcell]")[cell].focus(), cell);
      await press(key);
    },
  };
}

/** Each game's address, and a first move. */
const FIRST_MOVES = {
  "#/minesweeper": ({ press }) => press(Key.ENTER),
  "#/sudoku": async ({ click, press }) => {
    await click(By.css("[role=gridcell][data-value='']"));
    await press("5");
  },
  "#/crowns": ({ pressOn }) => pressOn(0, "x"),
  "#/wordle/en/practice": ({ press }) => press("jumps", Key.ENTER),
};

async function playAndResume(player, address) {
  const { open, main, each, reload, click, text } = player;
  const board = async () => [...(await each("[role=gridcell]", "aria-label")), ...(await each("[data-board] [data-mark]", "data-mark"))];
  await open(address);
  await main("status").toBe("ready");
  const dealt = await board();
  await FIRST_MOVES[address](player);
  await main("status").toBe("playing");
  await soon(board).not.toEqual(dealt);
  const played = await board();
  await reload();
  await main("status").toBe("playing");
  await soon(board).toEqual(played);
  await click(By.css("button[aria-label=Hint]"));
  await text("[data-hint] p").toMatch(/\w/);
}

async function answerADrill({ open, main, each, pressOn }) {
  await open("#/sudoku/learn/last-cell/drill");
  await main("drill").toBe("asking");
  const digits = await each("[role=gridcell]", "data-value");
  await pressOn(...lastCells(digits.map((digit) => digit || "0").join("")).at(-1));
  await main("drill").toBe("right");
}

async function loadOnDemand({ open, inPage, text }) {
  const isFetched = () => inPage(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/split_settings.wasm")));
  expect(await isFetched()).toBe(false);
  await open("#/settings");
  await text("main h1").toBe("Settings");
  await soon(isFetched).toBe(true);
}

async function archiveAndOpen({ open, main, each, inPage, pressOn, reload, click }) {
  await open(`#/crowns?puzzle=${ROWS}`);
  await main("status").toBe("ready");
  for (const [row, column] of COLUMNS.entries()) await pressOn(row * COLUMNS.length + column - 1, Key.ENTER);
  await main("status").toBe("won");
  await open("#/history");
  const copiesIn = (texts) => texts.filter((text) => text.toUpperCase().includes(ROWS)).length;
  await soon(() => inPage(() => window.deduce.useDatabase("scan", "deduce2", ["game:", ""])).then(copiesIn)).toBe(1);
  await soon(() => inPage(() => Object.values(localStorage)).then(copiesIn)).toBe(0);
  await reload();
  await click(By.css(".history .row"));
  await main("status").toBe("won");
  expect(await each("[data-value=crown]", "role")).toHaveLength(COLUMNS.length);
}

async function migrate({ open, page, text, main, each }) {
  const [device, screens] = ["device", "screens"].map((name) => JSON.parse(readFileSync(`tests/samples/v1-release-2/${name}.json`, "utf8")));
  const game = screens.games.find(({ key }) => key === "save:sudoku/ec56e8be870ce8c5");
  await open("licences/outfit.txt");
  await store(page, device);
  await open("#/history");
  await text(".history").toContain(screens.history.count);
  await open(game.address);
  await main("status").toBe(game.status);
  expect((await each("[role=gridcell]", "data-value")).map((digit) => digit || 0).join("")).toBe(game.board);
}

/** A friend in Chromium wins a daily, and shares it. */
async function invitationFrom(friend) {
  await openIn(friend, "#/crowns/daily/2026-01-05");
  const solution = await solutionOf(friend);
  await win(friend);
  return { address: addressIn(await messageOf(friend)), solution };
}

async function race({ open, main, click, text, pressOn }, { address, solution }) {
  await open(address);
  await click(By.css("main .pill.accent"));
  await main("status").toBe("ready");
  await text("[data-rival]").toContain("Your friend");
  for (const [row, column] of solution) await pressOn((row - 1) * solution.length + column - 1, Key.ENTER);
  await text(".comparison .verdict").toMatch(/win|draw/);
}

async function hintAKiller({ open, main, each, click, text }) {
  await open("#/sudoku/daily/2026-01-04?variant=killer");
  await main("status").toBe("ready");
  expect((await each(".sum", "class")).length).toBeGreaterThan(20);
  await click(By.css("button[aria-label=Hint]"));
  await text("[data-hint] p").toMatch(/cage|45/);
}

async function readAPicture({ open, page, text, each, inPage }) {
  await open("#/stuck");
  await text("main h1").toBe("Stuck on a puzzle?");
  await inPage((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
    document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  }, [...(await screenshot(page, sudokuCells(P)))]);
  await soon(async () => (await each("[role=gridcell]", "data-value")).map((digit) => digit || 0).join("")).toBe(P);
}

async function tryEverything(player, invitation) {
  for (const address of Object.keys(FIRST_MOVES)) await test.step(`a move, a reload and a hint at ${address}`, () => playAndResume(player, address));
  await test.step("a drill", () => answerADrill(player));
  await test.step("a load on demand", () => loadOnDemand(player));
  await test.step("the archive", () => archiveAndOpen(player));
  await test.step("a race", () => race(player, invitation));
  await test.step("a Killer", () => hintAKiller(player));
  await test.step("a picture", () => readAPicture(player));
  await test.step("the offline copy", () => player.open("#/").then(() => player.text("main").toContain("Ready to play offline")));
}

for (const [name, { needs, command, capabilities }] of Object.entries(BROWSERS)) {
  test(`each game, a drill, the archive, a race, a picture and the migration work in ${name}`, async ({ site, page }) => {
    test.skip(needs.includes(undefined), `${name} or its driver is not installed`);
    test.slow();
    const [port, invitation] = [await freePort(), await invitationFrom(page)];
    const [program, ...words] = command(port);
    const server = spawn(program, words.map(String), { detached: true, stdio: "ignore", env: { ...process.env, LANG: "en_US.UTF-8" } });
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect.poll(() => fetch(`${address}/status`).then(({ ok }) => ok, () => false)).toBe(true);
      // Each gets a new profile.
      for (const visit of [tryEverything, migrate]) {
        const driver = await new Builder().usingServer(address).withCapabilities(capabilities(needs)).build();
        await visit(playerOf(driver, site.url), invitation).finally(() => driver.quit());
      }
    } finally {
      process.kill(-server.pid);
    }
  });
}
