import * as crowns from "./crowns.js";
import * as minesweeper from "./minesweeper.js";
import * as sudoku from "./sudoku.js";
import * as wordle from "./wordle.js";

/** Each game with `advance`, which makes a few moves, and `win`. */
export const GAMES = [
  { ...minesweeper, name: "Minesweeper", address: "#/minesweeper", daily: "#/minesweeper/daily", variant: "minesweeper" },
  { ...sudoku, name: "Sudoku", address: "#/sudoku", daily: "#/sudoku/daily", variant: "sudoku" },
  { ...wordle, name: "the English word", address: "#/wordle/en", daily: "#/wordle/en", variant: "wordle-en" },
  { ...wordle, name: "the Spanish word", address: "#/wordle/es", daily: "#/wordle/es", variant: "wordle-es" },
  { ...crowns, name: "Crowns", address: "#/crowns", daily: "#/crowns/daily", variant: "crowns" },
];

/** One variant of each game. */
export const EACH_GAME = GAMES.filter(({ variant }) => variant !== "wordle-es");

/** Everything of ours in storage, by key without the prefix. */
export const everything = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("deduce:"))
        .map(([key, value]) => [key.slice("deduce:".length), value]),
    ),
  );

/** The stored moves of each game that has any. */
export async function moves(page) {
  const saves = Object.entries(await everything(page)).filter(([key]) => key.startsWith("save:"));
  return Object.fromEntries(saves.map(([key, text]) => [key, JSON.parse(text).moves]).filter(([, moves]) => moves));
}

/** Every logged result, as its line. */
export async function results(page) {
  const logs = Object.entries(await everything(page)).filter(([key]) => key.startsWith("results:"));
  return logs.flatMap(([, text]) => JSON.parse(text).results.split(";").slice(0, -1)).sort();
}

/** The address that opens the save at a key. */
export function addressOf(key) {
  const [, variant, place] = key.match(/^save:(.+)\/(.+)/);
  if (variant === "sudoku-easy") return place.includes("-") ? `#/sudoku/daily/${place}?level=easy` : `#/sudoku?saved=${place}`;
  const { address, daily } = GAMES.find((game) => game.variant === variant);
  const current = address === daily ? `${address}/practice` : address;
  return place === "current" ? current : place.includes("-") ? `${daily}/${place}` : `${current}?saved=${place}`;
}
