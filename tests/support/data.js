// Stored data: backups, other devices, and years of play.
import { readFileSync } from "node:fs";
import { button, downloadOf, expect, open, pickFile, toast } from "./app.js";
import { dateOf } from "./stored.js";

export { archived, dateOf } from "./stored.js";

export const dialog = (page) => page.getByRole("dialog");

/** A page of another browser, which closes with the test's own. */
export async function otherDevice(page, options = {}) {
  const baseURL = page.url().split("#")[0];
  const device = await page.context().browser().newPage({ baseURL, locale: "en-GB", timezoneId: "UTC", serviceWorkers: "block", ...options });
  page.once("close", () => device.close().catch(() => undefined));
  return device;
}

export async function openFile(page, contents, name) {
  await open(page, "#/settings");
  await pickFile(page, () => button(page, "Restore a backup or open a saved game").click(), contents, name);
}

export async function confirmRestore(page) {
  await button(page, "Restore").click();
  await expect(toast(page)).toHaveText("Backup restored");
}

export async function restore(page, contents) {
  await openFile(page, contents);
  await confirmRestore(page);
}

export async function backupOf(page) {
  await open(page, "#/settings");
  return (await downloadOf(page, () => button(page, "Download a backup").click())).text;
}

/** Writes values into localStorage, as release 1 would have left them. The next page load takes them in. */
export const seed = (page, values) => page.evaluate((values) => values.forEach(([key, text]) => localStorage.setItem(`deduce:${key}`, text)), values);

/** Fills localStorage with a neighbour's values. It runs in the page. */
export function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1; ) {
    try {
      localStorage.setItem(`filler-${key++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

export const freeStorage = (page) => page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler-") && localStorage.removeItem(key)));

/** A file of release 1's values. */
export const backupFile = (values) => JSON.stringify({ app: "deduce", v: 1, values });

const DAY_MS = 86_400_000;
const FIRST = Date.parse("2026-01-01");

/**
 * The values of release 1 for a win at every daily on the first `days` days, and `others` more wins.
 * The games are the samples' own, each with another id and other times.
 */
export function yearsOfPlay(days, others) {
  const samples = JSON.parse(readFileSync("tests/samples/v1/backup.json", "utf8")).values;
  const won = (game) => samples.filter(([key]) => key.startsWith(`save:${game}/2`)).map(([, text]) => JSON.parse(text)).find((save) => save.status === "won");
  const english = { ...won("wordle-es"), puzzle: "en:train", moves: "0:clubs 1:nymph 2:train " };
  const games = ["minesweeper", "sudoku", "wordle-en", "wordle-es"].map((game) => [game, game === "wordle-en" ? english : won(game)]);
  let state = 1;
  const random = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
  const [values, shards] = [[], {}];
  const play = ([game, sample], day, number) => {
    const [isDaily, id] = [number === undefined, random(2 ** 30) * 1024 + random(1024)];
    let elapsed = 0;
    const moves = sample.moves.replace(/\d+:/g, () => `${(elapsed += 300 + random(9000))}:`);
    values.push([`save:${game}/${isDaily ? dateOf(day) : nameOf(id)}`, JSON.stringify({ ...sample, id, elapsed, assisted: false, started: day, moves })]);
    const result = [isDaily ? day : id, FIRST + day * DAY_MS + random(DAY_MS), day, sample.level, 5, elapsed, game.startsWith("wordle") ? moves.split(" ").length - 1 : 0];
    (shards[`results:${game}${isDaily ? "-daily" : ""}:${result[0] % 32}`] ??= []).push(`${result.map((field) => field.toString(16)).join(" ")};`);
  };
  for (let day = 0; day < days; day += 1) for (const game of games) play(game, day);
  for (let number = 0; number < others; number += 1) play(games[number % games.length], Math.floor((number * days) / others), number);
  return [...values, ...Object.entries(shards).map(([key, lines]) => [key, JSON.stringify({ v: 1, results: lines.join("") })])];
}

/** The place of a finished game, which is the FNV-1a hash of its id. */
const nameOf = (id) => [...String(id)].reduce((hash, digit) => BigInt.asUintN(64, (hash ^ BigInt(digit.charCodeAt(0))) * 0x100000001b3n), 0xcbf29ce484222325n).toString(16);
