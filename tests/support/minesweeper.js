import { button, expect, expectStatus, open, pressQuickly } from "./app.js";
import { lastTry, recordAt } from "./stored.js";

/** A game ID from rows of "*" for a mine, "S" for the start and "." for any other cell. */
export function idOf(rows) {
  const cells = rows.join("");
  const [cols, start] = [rows[0].length, cells.indexOf("S")];
  const bits = cells.replace(/[^*]/g, "0").replaceAll("*", "1");
  const hex = bits.match(/.{1,4}/g).map((four) => parseInt(four.padEnd(4, "0"), 2).toString(16));
  return `${cols}x${rows.length}:${start % cols},${Math.floor(start / cols)},u${hex.join("")}`;
}

/** The size, the start and the mines of an unmasked game ID. A cell is `[col, row]`, from 0. */
export function boardOf(id) {
  const [, cols, rows, x, y, hex] = id.match(/^(\d+)x(\d+):(\d+),(\d+),u(\w+)/);
  const board = { cols: +cols, rows: +rows, start: [+x, +y], mines: [], safe: [] };
  for (let at = 0; at < cols * rows; at += 1) {
    const isMine = parseInt(hex[at >> 2], 16) & (8 >> at % 4);
    (isMine ? board.mines : board.safe).push([at % cols, Math.floor(at / cols)]);
  }
  return board;
}

/** The record of the game on screen. */
export async function save(page) {
  const [hash, today] = await page.evaluate(() => [location.hash, new Date().toLocaleDateString("sv")]);
  const [path, query] = hash.split("?");
  const [, , daily, date] = path.split("/");
  const [board, saved] = ["board", "saved"].map((name) => new URLSearchParams(query).get(name));
  if (!board) return recordAt(page, "minesweeper", saved ?? (daily ? (date ?? today) : "current"));
  const isLinked = ({ game, origin }) => game === "minesweeper" && origin === "linked";
  // A record has a masked game ID in its plain form.
  return (await lastTry(page, (record) => isLinked(record) && record.puzzle.startsWith(board))) ?? lastTry(page, isLinked);
}

/** The moves so far, such as "f102". */
export const moves = async (page) => (await save(page)).moves;

export const cursor = (page) => page.getByRole("gridcell");
export const meter = (page, name) => page.locator(`.meter[title="${name}"] b`);

/** The columns and rows as they are seen, and the cursor's place among them from 0. */
export const seen = (page) =>
  page.locator("[data-board]").evaluate((board) => {
    const read = (name) => +(board.closest(`[${name}]`) ?? board.querySelector(`[${name}]`)).getAttribute(name);
    return { cols: read("aria-colcount"), rows: read("aria-rowcount"), col: read("aria-colindex") - 1, row: read("aria-rowindex") - 1 };
  });

/** The middle of a cell as it is seen, on the page. */
export async function pointOf(page, [col, row]) {
  const [at, box] = [await seen(page), await cursor(page).boundingBox()];
  return { x: box.x + (col - at.col + 0.5) * box.width, y: box.y + (row - at.row + 0.5) * box.height };
}

export async function click(page, cell, options) {
  const { x, y } = await pointOf(page, cell);
  await page.mouse.click(x, y, options);
}

export async function tap(page, cell) {
  const { x, y } = await pointOf(page, cell);
  await page.touchscreen.tap(x, y);
}

/** Moves the cursor to a cell as it is seen, by the arrows. */
export async function goTo(page, [col, row]) {
  const at = await seen(page);
  for (const [distance, back, forward] of [[col - at.col, "Left", "Right"], [row - at.row, "Up", "Down"]]) {
    const key = `Arrow${distance < 0 ? back : forward}`;
    for (let left = Math.abs(distance); left > 0; left -= left < 5 ? 1 : 5) await page.keyboard.press(left < 5 ? key : `Shift+${key}`);
  }
}

export async function press(page, cell, key) {
  await goTo(page, cell);
  await page.keyboard.press(key);
}

/** The mines that have no flag yet, as they are seen. It makes the first dig if that is still to come. */
export async function unflaggedMines(page) {
  await cursor(page).focus();
  if (!(await save(page)).puzzle.includes(":")) {
    await page.keyboard.press("Enter");
    await expectStatus(page, "playing");
  }
  const { cols, rows, mines } = boardOf((await save(page)).puzzle);
  const played = (await moves(page)).map((move) => move.toLowerCase());
  const isFlagged = ([col, row]) => played.findLast((move) => /^[fqu]/.test(move) && +move.slice(1) === 100 * row + col)?.[0] === "f";
  const isTurned = (await seen(page)).cols !== cols;
  return mines.filter((mine) => !isFlagged(mine)).map(([col, row]) => (isTurned ? [rows - 1 - row, col] : [col, row]));
}

/** Makes a few correct moves, and leaves the game in play. */
export async function advance(page) {
  for (const mine of (await unflaggedMines(page)).slice(0, -1).slice(0, 2)) {
    await press(page, mine, "f");
    await expect(cursor(page)).toHaveAccessibleName(/flag|bandera/);
  }
  await expectStatus(page, "playing");
}

/** Wins by flagging every mine. */
export async function win(page) {
  const [mines, { col, row }] = [await unflaggedMines(page), await seen(page)];
  const steps = (distance, back, forward) => Array(Math.abs(distance)).fill([`Arrow${distance < 0 ? back : forward}`]);
  const wayTo = ([x, y], [fromX, fromY] = [col, row]) => [...steps(x - fromX, "Left", "Right"), ...steps(y - fromY, "Up", "Down"), ["f"]];
  await pressQuickly(page, mines.flatMap((mine, at) => wayTo(mine, mines[at - 1])));
  await expectStatus(page, "won");
}

export async function lose(page) {
  await press(page, (await unflaggedMines(page))[0], "Enter");
  await expectStatus(page, "lost");
}

/** The card that explains a loss. */
export const lossCard = (page) => page.locator("[data-hint]:has(.loss)");

/** Goes from a loss's explanation to its result. */
export const showWholeBoard = (page) => button(lossCard(page), "Whole board").click();

/** Its start opens the top left 3×3. The 2 at [2, 1] touches the mines at [3, 0] and [3, 2]. */
export const SMALL = idOf(["S..*..", "......", "...*..", "*.*...", ".....*", "......"]);

export const openBoard = (page, id) => open(page, `#/minesweeper?board=${id}`);

/** Opens the table of boards. */
export async function allBoards(page) {
  await page.locator(".subtitle").click();
  await button(page, /^(More boards|Más tableros)/).click();
}

/** Chooses a line of it. */
export async function pick(page, name) {
  await allBoards(page);
  await button(page, name).click();
}

/** Opens the form for a custom board, and types into its fields by name. */
export async function customise(page, fields) {
  await pick(page, "Custom board");
  for (const [name, value] of Object.entries(fields)) await page.getByRole("textbox", { name }).fill(`${value}`);
}

/** Expects a cell to be spoken as `content`. */
export async function expectCell(page, cell, content) {
  await goTo(page, cell);
  await expect(cursor(page)).toHaveAccessibleName(`Row ${cell[1] + 1}, column ${cell[0] + 1}: ${content}`);
}

/** The first cell that each chip of an explanation points at, as it is seen. */
export async function chipsOf(explanation) {
  await expect(explanation.locator(".chip").first()).toBeVisible();
  const names = await explanation.locator(".chip").evaluateAll((chips) => chips.map((chip) => chip.ariaLabel));
  return names.map((name) => name.match(/row (\d+), column (\d+)/)).map(([, row, col]) => [col - 1, row - 1]);
}

/** The path's skills after the first lesson, in order. */
export const SKILLS = "all-mines all-safe last-mines 1-1 1-2 1-2-1 1-2-2-1 reduced hole triangle 1-3-1-corner 2-2-2-corner squeeze chain suppose counting counting-layouts fifty-fifty guessing".split(" ");
