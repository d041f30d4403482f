// Screenshots of made-up Sudoku and Crowns apps, drawn by the browser, with what each one holds.
// The reader was tuned on the styles in `tuning`. Those in `heldOut` are only for measuring it.
import { execFileSync } from "node:child_process";

/** @type {(...words: string[]) => (input?: string) => string[]} */
export const deduce = (...words) => (input) => execFileSync(process.env.DEDUCE, words, { input, encoding: "utf8" }).trim().split("\n");

const SCREENS = [
  { width: 390, height: 780, scale: 2, board: 372 },
  { width: 1280, height: 760, scale: 1, board: 504 },
  { width: 360, height: 700, scale: 3, board: 356 },
  { width: 1440, height: 860, scale: 1.5, board: 450 },
  { width: 412, height: 800, scale: 1, board: 380 },
];

const PLAIN = { page: "#fff", paper: "#fff", thin: "#c4cad6", thick: "#344861", clue: "#344861", entry: "#325aaf", font: "Liberation Sans", size: 0.72, weights: [400, 400] };
const NIGHT = { ...PLAIN, page: "#121212", paper: "#25262b", thin: "#44464e", thick: "#8b8f99", clue: "#e6e6e6", entry: "#7db4ff" };

/** `lit` has the fills of the selected cell, of its peers and of its digit's copies. */
const SUDOKU = {
  tuning: {
    "blue entries": { ...PLAIN, lit: ["#bbdefb", "#e2ebf3", "#c3d7ea"] },
    night: { ...NIGHT, font: "DejaVu Sans", size: 0.6, lit: ["#1f4f80", "#303239", "#3a4250"] },
    "shaded clues": { ...PLAIN, thin: "#999", thick: "#888", clue: "#000", entry: "#000", shade: "#dfdfdf", weights: [700, 700], lit: ["#ffda00"] },
    "bold clues": { ...PLAIN, thin: "#888", thick: "#000", clue: "#000", entry: "#000", font: "Liberation Serif", weights: [700, 400], centred: true },
    tiles: { ...PLAIN, page: "#e9edf5", gaps: [2, 7], radius: 5, entry: "#0a8f5b", size: 0.6, weights: [700, 400] },
    "dark tiles": { ...NIGHT, gaps: [3, 6], radius: 3, entry: "#f2c14e", size: 0.55, lit: ["#e8e8e8"], litInk: "#111" },
    "chequered boxes": { ...PLAIN, page: "#f5ecd7", paper: "#fdf6e3", boxes: "#e6d9b8", thin: "#b5a582", thick: "#5b4a2f", clue: "#3b2f1c", entry: "#a0522d", font: "DejaVu Serif", size: 0.6 },
    "open edges": { ...PLAIN, frame: 0, thin: "#e2e2e2", thick: "#666", clue: "#222", entry: "#888", size: 0.55 },
  },
  heldOut: {
    violet: { ...PLAIN, page: "#faf7ff", thin: "#d9d2ea", thick: "#4b3b78", clue: "#1d1633", entry: "#7a3ff2", font: "Cantarell", size: 0.66, lit: ["#d9c9ff", "#f1ebff", "#e3d8ff"] },
    navy: { ...NIGHT, page: "#0a1428", paper: "#11203d", thin: "#263a63", thick: "#5f7fbf", clue: "#fff", entry: "#5eead4", font: "Karla", size: 0.74, weights: [700, 400], lit: ["#28498a", "#172a50"] },
    black: { ...NIGHT, page: "#000", paper: "#000", thin: "#333", thick: "#ddd", clue: "#fff", entry: "#ff9f0a", font: "Clear Sans", centred: true },
    slate: { ...NIGHT, page: "#2b2f36", paper: "#3b414b", thin: "#262a30", thick: "#111", clue: "#d5d9e0", entry: "#9ece6a", font: "Oxygen-Sans", size: 0.62, lit: ["#566070"] },
    newsprint: { ...PLAIN, page: "#f2f0e9", paper: "#fbfaf5", thin: "#777", thick: "#111", frame: 4, clue: "#111", entry: "#1450c8", font: "Go", size: 0.64, weights: [700, 400] },
    "grey clues": { ...PLAIN, thin: "#aaa", thick: "#333", shade: "#e4e7eb", clue: "#222", entry: "#1a66d6", font: "B612", size: 0.56, lit: ["#fff3b0"] },
    pebbles: { ...PLAIN, page: "#dfe9e3", paper: "#f8fbf9", gaps: [3, 9], radius: 9, clue: "#23392e", entry: "#d9730d", font: "Karla", weights: [700, 400], lit: ["#2f7d5b"], litInk: "#fff" },
    "mint boxes": { ...PLAIN, boxes: "#e3f4ef", frame: 0, thin: "#cfdad6", thick: "#7fa89b", clue: "#000", entry: "#008577", font: "Clear Sans", size: 0.6, centred: true },
  },
};

const hues = (saturation, lightness, first = 0) => Array.from({ length: 11 }, (_, at) => `hsl(${first + at * 131} ${saturation}% ${lightness + (at % 3) * 5}%)`);
const path = (outline) => (ink) => `<svg viewBox="0 0 20 20"><path d="${outline}" fill="${ink}"/></svg>`;
const stroke = (outline, width) => (ink) => `<svg viewBox="0 0 20 20"><path d="${outline}" fill="none" stroke="${ink}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
const letter = (character, size) => (ink) => `<svg viewBox="0 0 20 20"><text x="10" y="10" font-size="${size}" font-family="DejaVu Sans" text-anchor="middle" dominant-baseline="central" fill="${ink}">${character}</text></svg>`;
const DAY = { page: "#fff", thin: "#0008", thick: "#000", widths: [1, 3], ink: "#111", crown: path("M4 7l3 3 3-5 3 5 3-3-1 6H5zM5 14h10v1.5H5z"), cross: stroke("M8 8l4 4m0-4l-4 4", 0.8) };

const CROWNS = {
  tuning: {
    pastel: { ...DAY, fills: ["#bba3e2", "#ffc992", "#96beff", "#b3dfa0", "#dfdfdf", "#ff7b60", "#e6f388", "#b9b29e", "#dfa0bf", "#a3d2d8", "#62efea"] },
    "dark page": { ...DAY, page: "#1b1f23", fills: hues(65, 68), crown: letter("♛", 15) },
    "dark fills": { ...DAY, page: "#111", thin: "#fff3", thick: "#eee", ink: "#fff", fills: hues(40, 26), cross: stroke("M10 10h0", 3) },
    borderless: { ...DAY, thin: "#fff", thick: "#fff", widths: [1, 1], fills: hues(75, 70, 40), crown: letter("★", 15), cross: letter("✕", 10) },
    tiles: { ...DAY, page: "#20242c", gap: 4, radius: 6, fills: hues(60, 60, 80), crown: stroke("M4 15V6l3.5 4L10 4l2.5 6L16 6v9z", 1.2) },
    flat: { ...DAY, widths: [0, 0], fills: hues(70, 72, 10), ink: "#0009" },
  },
  heldOut: {
    vivid: { ...DAY, page: "#f4f4f5", widths: [1, 4], fills: ["#f87171", "#fb923c", "#facc15", "#a3e635", "#34d399", "#22d3ee", "#60a5fa", "#a78bfa", "#f472b6", "#d6d3d1", "#fde68a"], crown: letter("♕", 16), cross: letter("×", 11) },
    chalk: { ...DAY, page: "#fffdf7", thin: "#0002", thick: "#555", widths: [1, 2], ink: "#444", fills: hues(55, 78, 200), cross: stroke("M7 7l6 6m0-6l-6 6", 1.2) },
    gold: { ...DAY, page: "#0d1117", thin: "#0006", ink: "#ffd54a", fills: hues(45, 32, 170), crown: path("M3 6l4 4 3-6 3 6 4-4-2 10H5z"), cross: stroke("M7.5 7.5l5 5m0-5l-5 5", 1) },
    sweets: { ...DAY, gap: 3, radius: 10, ink: "#fff", fills: hues(62, 48, 300), crown: letter("♚", 15), cross: stroke("M10 10h0", 4) },
    hairlines: { ...DAY, page: "#2a2a2e", thin: "#222", thick: "#222", widths: [1, 1], fills: hues(50, 64, 95), crown: letter("★", 13), cross: letter("✖", 7) },
    plain: { ...DAY, page: "#101014", widths: [0, 0], fills: hues(58, 62, 250), ink: "#000", crown: letter("♛", 14) },
  },
};

let seed = 1;
/** A seeded number from 0 up to `bound`. */
const below = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;

const around = (style, screen, board, keys) => `<body style="margin:0;background:${style.page};color:#888;font:16px Liberation Sans">
  <div style="width:${screen.board}px;margin:auto"><p>9:41 · 5G · 87%</p><h2>Daily puzzle 1,024</h2><p>Medium · Mistakes 0/3 · 04:56</p>${board}
  <div style="display:flex;gap:3px;margin-top:14px">${keys.map((key) => `<b style="flex:1;padding:7px 0;font-size:22px;text-align:center;border:1px solid;border-radius:6px">${key}</b>`).join("")}</div></div>`;

function sudoku(style, screen, { puzzle, solution }) {
  const [filled, noted, selected] = [[0, 8, 35, 70][below(4)], [0, 25, 45][below(3)], below(81)];
  const entered = [...puzzle].map((clue, at) => (clue === "." && below(100) < filled ? solution[at] : ".")).join("");
  const digit = (at) => (puzzle[at] === "." ? entered[at] : puzzle[at]);
  const units = (at) => [Math.floor(at / 9), at % 9, Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3)];
  const side = screen.board / 9;
  const cell = (at) => {
    const isClue = puzzle[at] !== ".";
    const lit = [at === selected, units(at).some((unit, kind) => unit === units(selected)[kind]), digit(at) !== "." && digit(at) === digit(selected)];
    const fill = style.lit?.[lit.indexOf(true)] ?? (isClue ? style.shade : undefined) ?? (units(at)[2] % 2 ? style.boxes : undefined) ?? style.paper;
    const ink = (at === selected && style.litInk) || (isClue ? style.clue : style.entry);
    const notes = [..."123456789"].map((note) => (below(100) < noted ? note : ""));
    const small = style.centred
      ? `<span style="font-size:${side * 0.27}px">${notes.join("").slice(0, 5)}</span>`
      : `<div style="display:grid;grid-template:repeat(3,1fr)/repeat(3,1fr);place-items:center;position:absolute;inset:5%;font-size:${side * 0.26}px">${notes.map((note) => `<span>${note}</span>`).join("")}</div>`;
    return `<div style="position:relative;display:grid;place-items:center;background:${fill};color:${ink};font-weight:${style.weights[isClue ? 0 : 1]};border-radius:${style.radius ?? 0}px">${digit(at) === "." ? small : digit(at)}</div>`;
  };
  const [thin, thick] = style.gaps ?? [1, 2];
  const nine = (gap, lines, rest, item) =>
    `<div style="display:grid;grid-template:repeat(3,minmax(0,1fr))/repeat(3,minmax(0,1fr));gap:${gap}px;background:${style.gaps ? style.page : lines};${rest}">${Array.from({ length: 9 }, (_, at) => item(at)).join("")}</div>`;
  const box = (number) => nine(thin, style.thin, "", (at) => cell(Math.floor(number / 3) * 27 + (number % 3) * 3 + Math.floor(at / 3) * 9 + (at % 3)));
  const board = nine(thick, style.thick, `box-sizing:border-box;height:${screen.board}px;padding:${style.frame ?? 2}px;font:${side * style.size}px/1 '${style.font}'`, box);
  return { html: around(style, screen, board, [..."123456789"]), holds: { puzzle, entered } };
}

/** A board's rows, with its regions lettered as they first appear. */
const relettered = (rows) => rows.replace(/\w/g, (region) => String.fromCharCode(65 + [...new Set(rows.match(/\w/g))].indexOf(region)));

function crowns(style, screen, { puzzle, solution }) {
  const [size, letters] = [solution.length, puzzle.replaceAll("/", "")];
  const [crowned, crossed, turn] = [below(100), [0, 20, 70][below(3)], below(11)];
  const order = [...new Set(letters)];
  const holds = { puzzle: relettered(puzzle), crowns: [], crosses: [] };
  const cells = [...letters].map((region, at) => {
    const [row, column] = [Math.floor(at / size) + 1, (at % size) + 1];
    const mark = solution[row - 1] === column ? below(100) < crowned && "crown" : below(100) < crossed && "cross";
    if (mark) holds[mark === "crown" ? "crowns" : "crosses"].push([row, column]);
    const line = (isInner) => (style.gap ? "0" : `${style.widths[isInner ? 0 : 1]}px solid ${isInner ? style.thin : style.thick}`);
    const lines = `border-right:${line(column < size && letters[at + 1] === region)};border-bottom:${line(letters[at + size] === region)}`;
    return `<div style="display:grid;grid-template:100%/100%;background:${style.fills[(order.indexOf(region) + turn) % 11]};border-radius:${style.radius ?? 0}px;${lines}">${mark ? style[mark](style.ink) : ""}</div>`;
  });
  const [tracks, edge] = [`repeat(${size},minmax(0,1fr))`, `${style.gap ? 0 : style.widths[1]}px solid ${style.thick}`];
  const board = `<div style="display:grid;grid-template:${tracks}/${tracks};gap:${style.gap ?? 0}px;box-sizing:border-box;height:${screen.board}px;border-top:${edge};border-left:${edge}">${cells.join("")}</div>`;
  return { html: around(style, screen, board, ["Undo", "Hint"]), holds };
}

function puzzles(game, number) {
  const kind = game === "sudoku" ? ["--level", ["easy", "medium", "hard"][number % 3]] : ["--level", "medium", "--size", `${5 + (number % 7)}`];
  return JSON.parse(deduce(game, "solve")(deduce(game, "generate", ...kind, "--seed", `${number}`)()[0])[0]);
}

/**
 * Saves `each` screenshots of every style of a set in a folder. One in three is a JPEG.
 * @param {import("@playwright/test").Browser} browser
 * @param {"tuning" | "heldOut"} set
 */
export async function screenshots(browser, set, each, folder) {
  const pages = await Promise.all(SCREENS.map(({ width, height, scale }) => browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale })));
  const taken = [];
  for (const [game, styles, draw] of [["sudoku", SUDOKU, sudoku], ["crowns", CROWNS, crowns]]) {
    for (const [name, style] of Object.entries(styles[set])) {
      for (let count = 0; count < each; count += 1) {
        const [number, screen] = [taken.length, count % SCREENS.length];
        const { html, holds } = draw(style, SCREENS[screen], puzzles(game, number));
        const file = `${folder}/${game}-${name.replaceAll(" ", "-")}-${count}.${number % 3 ? "png" : "jpg"}`;
        await pages[screen].setContent(html);
        await pages[screen].screenshot({ path: file });
        taken.push({ game, file, holds });
      }
    }
  }
  await Promise.all(pages.map((page) => page.close()));
  return taken;
}

/** Plays some of a puzzle in Deduce, and says what its board then holds. */
async function play(page, url, game, number) {
  const { puzzle, solution } = puzzles(game, number);
  await page.goto(`${url}#/${game}?puzzle=${puzzle}`);
  await page.locator(`.${game}[data-status=ready]`).waitFor();
  const cells = page.getByRole("gridcell");
  const press = (at, key) => cells.nth(at).focus().then(() => page.keyboard.press(key));
  if (game === "sudoku") {
    const entered = [...puzzle].map((clue, at) => (clue === "." && below(4) === 0 ? solution[at] : "."));
    for (const [at, digit] of entered.entries()) if (digit !== ".") await press(at, digit);
    await cells.nth(below(81)).click();
    return { puzzle, entered: entered.join("") };
  }
  const size = solution.length;
  for (let at = 1; at < size * size; at += 4) if (solution[Math.floor(at / size)] !== (at % size) + 1) await press(at, "x");
  for (const row of [0, 3]) await press(row * size + solution[row] - 1, "Enter");
  const values = await cells.evaluateAll((all) => all.map((cell) => cell.dataset.value));
  const marked = (mark) => values.flatMap((value, at) => (value === mark ? [[Math.floor(at / size) + 1, (at % size) + 1]] : []));
  return { puzzle: relettered(puzzle), crowns: marked("crown"), crosses: marked("cross") };
}

/**
 * Saves screenshots of Deduce's own boards in a folder, in both themes and on each screen.
 * @param {import("@playwright/test").Browser} browser
 */
export async function ownBoards(browser, url, folder) {
  const taken = [];
  for (const colorScheme of ["light", "dark"]) {
    for (const { width, height, scale } of SCREENS) {
      const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: scale, colorScheme, reducedMotion: "reduce", serviceWorkers: "block" });
      for (const game of ["sudoku", "crowns"]) {
        const [file, holds] = [`${folder}/own-${game}-${colorScheme}-${width}.png`, await play(page, url, game, taken.length)];
        await page.screenshot({ path: file });
        taken.push({ game, file, holds });
      }
      await page.close();
    }
  }
  return taken;
}
