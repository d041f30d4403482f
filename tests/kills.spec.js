// The browser's process is killed, so that whatever it had not yet written to the disk is gone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { expect, expectStatus, open, test } from "./support/app.js";
import * as crowns from "./support/crowns.js";
import { backupFile, restore, yearsOfPlay } from "./support/data.js";
import { plant } from "./support/neighbours.js";
import * as sudoku from "./support/sudoku.js";

/** Starts a browser on a profile that outlasts it. */
async function start(profile, url) {
  const flags = [...launchOptions.args, "--headless", "--no-sandbox", "--no-first-run", "--lang=en-GB", "--window-size=1280,800", "--remote-debugging-port=0", `--user-data-dir=${profile}`];
  const browser = spawn(launchOptions.executablePath, [...flags, "about:blank"], { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const kill = async () => {
    if (browser.signalCode) return;
    process.kill(-browser.pid, "SIGKILL");
    await once(browser, "exit");
  };
  const endpoint = await new Promise((resolve) => browser.stderr.on("data", (text) => String(text).replace(/ws:\S+/, resolve)));
  const [page] = (await chromium.connectOverCDP(endpoint)).contexts()[0].pages();
  const goto = page.goto.bind(page);
  return { page: Object.assign(page, { goto: (address) => goto(new URL(address, url).href) }), kill };
}

const killable = test.extend({
  launch: async ({ site }, use, info) => {
    const browsers = [];
    await use(async () => browsers[browsers.push(await start(info.outputPath("profile"), site.url)) - 1]);
    for (const { kill } of browsers) await kill();
  },
});

/** Whether the database has what localStorage has of the games, which takes a fraction of a second. */
const isWritten = (page) =>
  page.evaluate(async () => {
    const games = Object.entries(localStorage).filter(([key]) => key.startsWith("deduce2:game:"));
    const rows = await window.deduce.useDatabase("read", "deduce2", games.map(([key]) => key.slice("deduce2:".length)));
    return games.every(([, text], at) => rows[2 * at] === text);
  });

killable("in mid-game, it keeps the moves and an earlier win", async ({ launch }) => {
  const before = await launch();
  await open(before.page, "#/crowns/daily");
  await crowns.win(before.page);
  await open(before.page, "#/sudoku");
  await sudoku.fill(before.page, (await sudoku.unsolved(before.page)).slice(1));
  const board = await sudoku.values(before.page);
  await expect.poll(() => isWritten(before.page)).toBe(true);
  await before.kill();

  const { page } = await launch();
  await open(page, "#/sudoku");
  await expect.poll(() => sudoku.values(page)).toBe(board);
  await open(page, "#/");
  await expect(page.getByRole("link", { name: /^Daily: Crowns.*won/ })).toBeVisible();
  await open(page, "#/crowns/daily");
  await expectStatus(page, "won");
});

async function expectGames(page, count) {
  await open(page, "#/history");
  await expect(page.getByText(`${count} finished games`)).toBeVisible();
  await open(page, "#/settings");
  await expect(page.getByText(`${count} games in its database`)).toBeAttached({ timeout: 60_000 });
}

killable("at the moment that a restore is done, it keeps all of it", async ({ launch }) => {
  const before = await launch();
  await restore(before.page, backupFile(yearsOfPlay(100, 200)));
  await before.kill();
  await expectGames((await launch()).page, 600);
});

killable("in the middle of a migration, it finishes at the next start", async ({ launch }) => {
  const values = yearsOfPlay(150, 300);
  const [results, saves] = ["results:", "save:"].map((kind) => values.filter(([key]) => key.startsWith(kind)));
  const planter = await launch();
  await plant(planter.page, { localStorage: Object.fromEntries(results.map(([key, text]) => [`deduce:${key}`, text])), indexedDB: Object.fromEntries(saves) });
  await planter.page.goto("#/");
  await planter.page.locator(".notice progress[value]").waitFor();
  await planter.kill();
  await expectGames((await launch()).page, 900);
});
