import { button, expect, expectStatus, open, reload, test, withSeed } from "./support/app.js";

const links = (page) => page.locator("figure:has(.qr-code)").evaluateAll((all) => all.map((figure) => figure.dataset.link));
const ready = (page, text) => expect(page.locator(".choices [role=status]")).toContainText(text);
const choose = (page, group, name) => button(page.getByRole("group", { name: group }), name).click();

/** The width and height of each page of the PDF, in millimetres. */
async function printed(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) => box.slice(1).map((points) => Math.round((points * 25.4) / 72)).join("×"));
}

test.beforeEach(({ page }) => withSeed(page));

test("a pack has every kind, and each puzzle's link opens the puzzle that is drawn", async ({ page }) => {
  await open(page, "#/print");
  await page.getByLabel("How many").fill("7");
  for (const kind of ["4×4 Sudoku", "6×6 Sudoku", "X Sudoku", "Jigsaw Sudoku", "Killer Sudoku", "Crowns"]) await button(page, kind).click();
  await choose(page, "Size of Crowns", "6");
  await button(page, "Easy").click();
  await ready(page, "7 puzzles on 3 pages");
  const names = ["Sudoku · Medium", "Sudoku · 4×4", "Sudoku · 6×6 · Medium", "Sudoku · X · Medium", "Sudoku · Jigsaw · Medium", "Sudoku · Killer · Medium", "Crowns · 6×6 · Medium"];
  await expect(page.locator("figcaption b")).toHaveText([...names, ...names].map((name, at) => `${(at % 7) + 1}. ${name}`));

  const digits = (name) => page.getByRole("img", { name, exact: true }).locator(".clue, .answer").allTextContents();
  const drawn = [];
  for (const [at, link] of (await links(page)).entries()) drawn.push({ link, clues: await digits(`Puzzle ${at + 1}`), answer: await digits(`Answer to puzzle ${at + 1}`) });
  const crowns = (await page.locator(".crowned[d^=M]").getAttribute("d")).matchAll(/M(\d+) /g);
  const columns = [...crowns].map(([, x]) => x / 100);

  for (const [at, { link, clues, answer }] of drawn.entries()) {
    await open(page, new URL(link).hash);
    const cells = page.getByRole("gridcell");
    await expect(cells).toHaveCount([81, 16, 36, 81, 81, 81, 36][at]);
    expect(await page.locator("[role=gridcell].given").evaluateAll((all) => all.map((cell) => cell.dataset.value))).toEqual(clues);
    // The printed answers win the small ones.
    const keys = at === 6 ? columns.map((column, row) => [row * 6 + column, "Enter"]) : at === 1 ? [...answer.entries()] : [];
    for (const [cell, key] of keys) {
      if (!(await cells.nth(cell).evaluate((it) => it.matches(".given")))) await cells.nth(cell).focus().then(() => page.keyboard.press(key));
    }
    if (keys.length) await expectStatus(page, "won");
  }
});

test("the printer gets as many pages as the screen says, on the chosen paper", async ({ page }) => {
  await open(page, "#/print");
  await page.getByLabel("How many").fill("13");
  await ready(page, "13 puzzles on 6 pages");
  const before = await links(page);
  expect(new Set(before).size).toBe(13);
  for (const [paper, size] of [["A4", "210×297"], ["Letter", "216×279"]]) {
    await choose(page, "Paper", paper);
    for (const [perPage, pages] of [["1", 15], ["2", 9], ["4", 6], ["6", 5]]) {
      await choose(page, "Puzzles to a page", perPage);
      await ready(page, `on ${pages} pages`);
      expect(await printed(page)).toEqual(Array(pages).fill(size));
    }
  }
  await page.getByRole("switch", { name: "Answers at the back" }).click();
  await ready(page, "on 3 pages");
  expect(await links(page)).toEqual(before);

  await page.evaluate(() => void (window.print = () => (document.body.dataset.printed = "yes")));
  await button(page, "Print").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "yes");
  await button(page, "New puzzles").click();
  await expect.poll(async () => (await links(page)).filter((link) => !before.includes(link)).length).toBe(13);
  await reload(page);
  await ready(page, "8 puzzles on 2 pages");
  await expect(page.locator(".pack")).toHaveAttribute("data-paper", "letter");
});

test.describe("in the United States", () => {
  test.use({ locale: "en-US" });

  test("the paper is Letter, a pack is never empty, and a dealer that does not load can be tried again", async ({ page, context, errors }) => {
    await context.route("**/sudoku-dealer*", (route) => route.abort());
    await open(page, "#/print");
    await ready(page, "could not be made");
    await expect(button(page, "Print")).toBeDisabled();
    await context.unrouteAll();
    await button(page, "New puzzles").click();
    await ready(page, "8 puzzles");
    errors.length = 0;
    await expect(page.locator(".pack")).toHaveAttribute("data-paper", "letter");

    await button(page, "Sudoku").click();
    await expect(button(page, "Sudoku")).toHaveAttribute("aria-pressed", "true");
    await page.getByLabel("How many").fill("-3");
    await page.keyboard.press("Tab");
    await expect(page.getByLabel("How many")).toHaveValue("1");
    await ready(page, "1 puzzle on 2 pages");
  });
});
