// The stored puzzles that need Sudoku's rare techniques, and a way through many hints.
import { readFileSync } from "node:fs";

/** The clues of each stored puzzle whose hints use a technique. */
export const puzzlesNeeding = (name) =>
  [...readFileSync("crates/sudoku/src/teach/rare-positions.txt", "utf8").matchAll(new RegExp(`^${name}! (\\S+)`, "gm"))].map(([, cells]) => cells.replace(/[a-i.]/g, "0"));

/** Takes every hint to the end of the game, or up to an offer to reveal a cell, and gives the text of each one's first frame. */
export const followHints = (page) =>
  page.evaluate(async () => {
    const [texts, card] = [[], () => document.querySelector("[data-hint]")];
    const pressHint = () => document.querySelector("[role=gridcell][tabindex='0']").dispatchEvent(new KeyboardEvent("keydown", { key: "h", code: "KeyH", bubbles: true }));
    const turn = () => new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector("[data-status=won]")) {
      pressHint();
      while (!card()) await turn();
      texts.push(card().textContent);
      if (texts.at(-1).includes("Beyond the lessons")) break;
      [...card().querySelectorAll("button")].find((button) => button.textContent === "Skip")?.click();
      for (; card(); await turn()) pressHint();
    }
    return texts.join("\n");
  });
