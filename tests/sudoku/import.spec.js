// Puzzles in, and puzzles out.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { button, expect, fromMenu, open, pickFile, reload, test } from "../support/app.js";
import { P, openPuzzle, press, values } from "../support/sudoku.js";

const FORMATS = "../shared/sudoku/formats";
const OTHER = "907503160000690080000000000015076000002000700000930420000000000030058000086109507";
const ROWS = P.match(/.{9}/g);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => open(page, "#/sudoku"));

async function type(page, text) {
  await fromMenu(page, "Import a puzzle");
  await page.getByLabel("Type or paste a puzzle").fill(text);
  await button(page, "Import").click();
}

async function openFile(page, contents) {
  await fromMenu(page, "Import a puzzle");
  await pickFile(page, () => button(page, "Open a file").click(), contents, "puzzle.txt");
}

async function expectPuzzle(page, puzzle) {
  await expect(page).toHaveURL(new RegExp(`puzzle=${puzzle}$`));
  await expect.poll(() => values(page)).toBe(puzzle);
}

test("a typed grid under a title opens", async ({ page }) => {
  await type(page, `Sunday 14 March, no. 1234\n\n${ROWS.join("\n").replaceAll("0", ".")}`);
  await expectPuzzle(page, P);
});

test("spreadsheet cells can be pasted onto the board", async ({ page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), ROWS.map((row) => [...row].join("\t").replaceAll("0", "")).join("\r\n"));
  await page.keyboard.press("ControlOrMeta+v");
  await expectPuzzle(page, P);
});

test("of several puzzles in a UTF-16 file, the player chooses one", async ({ page }) => {
  await openFile(page, Buffer.from(`\uFEFF${P}\r\n${OTHER}\r\n`, "utf16le"));
  await expect(page.getByRole("alert")).toHaveText("Puzzle 1 of 2");
  await page.getByLabel("Which puzzle?").fill("2");
  await expect(page.getByRole("alert")).toHaveText("Puzzle 2 of 2");
  await page.getByRole("link", { name: "Play" }).click();
  await expectPuzzle(page, OTHER);
});

test("every collected format opens, after a caveat where it needs one", async ({ page }) => {
  test.skip(!existsSync(FORMATS), "the collected formats are missing");
  const dotted = readFileSync(`${FORMATS}/line-dots.txt`, "utf8").trim();
  for (const name of readdirSync(FORMATS)) {
    await open(page, "#/sudoku");
    await openFile(page, readFileSync(`${FORMATS}/${name}`));
    if (name.includes("pm-grid")) {
      await expect(page.getByRole("alert"), name).toContainText("cannot tell clues from solved cells");
      await page.getByRole("link", { name: "Play" }).click();
    }
    // A grid of candidates has solved cells among its clues.
    const entered = /progress|copy-for-ss/.test(name) ? "&entered=10{80}" : "";
    await expect(page, name).toHaveURL(new RegExp(`puzzle=${name.includes("pm-grid") ? dotted : dotted.replaceAll(".", "0")}${entered}$`));
  }
});

for (const [text, cause] of [
  [P.slice(1), "Wrong number of cells"],
  [`6${P.slice(1)}`, "Conflicting clues"],
  [`2${P.slice(1)}`, "no solution"],
  [`${"0".repeat(27)}${P.slice(27)}`, "several solutions"],
]) {
  test(`a text and a link are refused with "${cause}"`, async ({ page }) => {
    await type(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByLabel("Type or paste a puzzle")).toHaveValue(text);
    await page.goto(`#/sudoku?puzzle=${text}`);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.getByRole("alert")).toContainText(cause);
  });
}

test("a refusal shows its line as text, a skipped line is told of, and flawed clues can be corrected", async ({ page }) => {
  const read = (text) => page.getByLabel("Type or paste a puzzle").fill(text).then(() => button(page, "Import").click());
  await type(page, ROWS.with(2, "<b>000700").join("\n"));
  await expect(page.getByRole("alert")).toContainText("On line 3");
  await expect(page.getByRole("alert").locator("pre")).toHaveText("<b>000700");
  await read(`${P}\nsee page 4\n${OTHER}`);
  await expect(page.locator(".found pre")).toHaveText("Line 2: see page 4");
  await read(`6${P.slice(1)}`);
  await button(page, "Correct it").click();
  await expect(page).toHaveURL(/sudoku\/type$/);
  await expect.poll(() => values(page)).toBe(`6${P.slice(1)}`);
});

test("the sheet keeps its draft after a tap outside, Back and a reload, until it has been imported", async ({ page }) => {
  const [field, draft] = [page.getByLabel("Type or paste a puzzle"), ROWS.slice(0, 4).join("\n")];
  await fromMenu(page, "Import a puzzle");
  await field.fill(draft);
  for (const leave of [() => page.mouse.click(5, 5), () => page.goBack(), () => reload(page)]) {
    await leave();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await fromMenu(page, "Import a puzzle");
    await expect(field).toHaveValue(draft);
  }
  await field.fill(P);
  await button(page, "Import").click();
  await expectPuzzle(page, P);
  await fromMenu(page, "Import a puzzle");
  await expect(field).toHaveValue("");
});

test("markup stays text, and a file over 1 MB is refused", async ({ page }) => {
  await type(page, "<img src=x>");
  await expect(page.getByRole("alert")).toContainText("No puzzle was found");
  await expect(page.locator("img")).toHaveCount(0);
  await pickFile(page, () => button(page, "Open a file").click(), `${P}\n`.repeat(13_000));
  await expect(page.getByRole("alert")).toContainText("the limit is 1 MB");
});

test("a puzzle is shared as a link or a line, and printed without the player's digits", async ({ page }) => {
  await openPuzzle(page);
  await press(page, 1, 1, "1");
  for (const [how, text] of [["Share a link", page.url()], ["Copy as text", P.replaceAll("0", ".")]]) {
    await fromMenu(page, how);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".dock")).toBeHidden();
  await expect(page.locator("[data-value]").first()).toBeHidden();
  await expect(page.locator(".given").first()).toBeVisible();
});
