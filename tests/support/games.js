import * as crowns from "./crowns.js";
import * as minesweeper from "./minesweeper.js";
import * as sudoku from "./sudoku.js";
import * as wordle from "./wordle.js";

export { everything, moves, records, results } from "./stored.js";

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

const SIDE_DAILIES = { "sudoku-easy": "level=easy", "sudoku-6x6": "variant=6x6", "sudoku-killer": "variant=killer" };

/** The address that opens the record at a key. */
export function addressOf(key) {
  const [, variant, id] = key.match(/^game:(.+)\/(.+)/);
  if (variant in SIDE_DAILIES) return `#/sudoku?saved=${id}&${SIDE_DAILIES[variant]}`;
  if (variant.endsWith("-rush")) return `#/${variant.replace("-", "/")}?saved=${id}`;
  const { address, daily } = GAMES.find((game) => game.variant === variant);
  return `${address}${address === daily ? "/practice" : ""}?saved=${id}`;
}
