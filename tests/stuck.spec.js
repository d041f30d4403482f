// A puzzle from elsewhere: through the door, confirmed, and played on from where its player was.
import { readFileSync } from "node:fs";
import { PHONE, button, expect, expectStatus, open, reload, test } from "./support/app.js";
import * as crowns from "./support/crowns.js";
import { choose, crownsCells, paste, screenshot, sudokuCells } from "./support/stuck.js";
import { P, cell, padKey, values } from "./support/sudoku.js";
import { fingers } from "./support/touch.js";

const sample = (name) => readFileSync(`crates/cli/tests/command/imports/${name}`);
const verdict = (page) => page.locator(".meters").getByRole("status");
const expectGrid = (page, grid) => expect.poll(() => values(page)).toBe(grid);

test("a text goes to the game that it is of, and a link of Deduce's to its address", async ({ page }) => {
  for (const [text, address] of [
    [P, /sudoku\/type$/],
    [sample("crowns-indented.json"), /crowns\/type$/],
    [sample("mines-zero-one-spaced.txt"), /minesweeper\?board=9x9/],
    ["Deduce · Crowns\n🟩🟩🟨🟩\nhttps://example.org/#/crowns/daily/2026-01-02", /crowns\/daily\/2026-01-02$/],
  ]) {
    await open(page, "#/stuck");
    await paste(page, String(text));
    await expect(page).toHaveURL(address);
  }
  await open(page, "#/stuck");
  for (const [contents, cause] of [["Hello there", "No puzzle was found"], [P.slice(1), "has 80"]]) {
    await choose(page, contents, "file");
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await choose(page, "2x2:c4a4_3b3_2a2c", "small.txt");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(padKey(page, 5)).toHaveCount(0);
});

test("a wrong digit of the player's is named first, and then the singles can be skipped", async ({ page }) => {
  await open(page, "#/sudoku/type");
  await paste(page, P);
  await expectGrid(page, P);
  await page.keyboard.type("m2");
  await expect(verdict(page)).toHaveText("Your 2 in row 1, column 1 is wrong.");
  await expect(button(page, "Skip to the hard part")).toHaveCount(0);
  await button(page, "Play").click();
  await expectGrid(page, `2${P.slice(1)}`);
  await button(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toContainText("R1C1");

  await page.goBack();
  await cell(page, 1, 1).click();
  await button(page, "My digits").click();
  await padKey(page, 1).click();
  await expect(verdict(page)).toContainText("Your digits are right so far");
  await button(page, "Skip to the hard part").dblclick();
  await expect(page).toHaveURL(/&entered=10{80}&practice=hard-part$/);
  await expectStatus(page, "playing");
  const skipped = await values(page);
  expect(skipped.replaceAll("0", "").length).toBeGreaterThan(P.replaceAll("0", "").length + 1);
  await reload(page);
  await expectGrid(page, skipped);
  await button(page, "Hint").click();
  await expect(page.locator("[data-hint] h2")).not.toContainText(/single|last cell/i);
});

test("a file's crowns are kept, and a link plays on to a technique", async ({ page }) => {
  await open(page, "#/crowns");
  await paste(page, String(sample("crowns-with-progress.txt")));
  await expect(crowns.marked(page, "crown")).toHaveCount(4);
  await expect(page).toHaveURL(/&entered=00c0/);
  await open(page, `#/crowns?puzzle=${crowns.ROWS}&practice=last-cell`);
  await expect(crowns.marked(page, "cross")).not.toHaveCount(0);
  await button(page, "Hint").click();
  await expect(page.locator("[data-hint]")).toBeVisible();
  await open(page, "#/crowns/type");
  await paste(page, "BBBBC/EABCC/EEDCC/EEDDD/EEEDD");
  await expect(verdict(page)).toContainText("One solution");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a board is painted by finger, a sweep at a time, and its wrong crown is named", async ({ page }) => {
    await open(page, "#/stuck");
    await page.getByRole("link", { name: "Paint a Crowns board" }).tap();
    await button(page, "Smaller").tap();
    await expect(crowns.cells(page)).toHaveCount(49);
    const [finger, painted] = [await fingers(page), page.locator("[role=gridcell][data-letter=E]")];
    await button(page, "Region E").tap();
    await finger.down(await crowns.middle(page, 1, 1));
    for (const column of [2, 3, 4]) await finger.move(await crowns.middle(page, 1, column));
    await finger.up();
    await expect(painted).toHaveCount(4);
    await button(page, "Play").tap();
    await expect(verdict(page)).toHaveText("45 cells have no region yet.");
    await button(page, "Undo").tap();
    await expect(painted).toHaveCount(0);

    await crowns.cell(page, 1, 1).focus();
    await page.keyboard.type(crowns.ROWS.replaceAll("/", "").toLowerCase());
    await expect(verdict(page)).toContainText("One solution (7×7");
    await button(page, "My crowns").tap();
    await crowns.cell(page, 2, 2).tap();
    await reload(page);
    await expect(verdict(page)).toHaveText("Your crown in row 2 column 2 is wrong.");
    await button(page, "Play").tap();
    await expectStatus(page, "playing");
    await expect(crowns.cell(page, 2, 2)).toHaveAttribute("data-value", "crown");
  });

  test("a screenshot is confirmed beside its picture, which outlasts a reload", async ({ page }) => {
    await open(page, "#/stuck");
    await choose(page, await screenshot(page, sudokuCells(P, "1")));
    await expectGrid(page, `1${P.slice(1)}`);
    await expect(cell(page, 1, 1)).not.toHaveClass(/given/);
    await reload(page);
    await expect(page.getByRole("img", { name: "Your picture" })).toBeInViewport({ ratio: 1 });
    await expect(verdict(page)).toContainText("Your digits are right so far");

    await open(page, "#/stuck");
    await paste(page, await screenshot(page, crownsCells(crowns.ROWS)));
    await expect(verdict(page)).toContainText("One solution (7×7");
  });

  test("where no grid is found, its corners are placed", async ({ page }) => {
    await open(page, "#/stuck");
    await choose(page, await screenshot(page, sudokuCells(P), { drawn: 0.3 }));
    await expect(page.getByRole("alert")).toContainText("No grid");
    const [corner, finger] = [(number) => button(page, new RegExp(`^Corner ${number}`)), await fingers(page)];
    await corner(1).scrollIntoViewIfNeeded();
    const [{ x, y }, { width }] = [await corner(1).boundingBox(), await page.locator("canvas").boundingBox()];
    await finger.down({ x: x + 22, y: y + 22 });
    for (const part of [0.2, 0.05]) await finger.move({ x: x + 22 + width * part, y: y + 22 + width * part });
    await finger.up();
    await expect(corner(1)).toHaveAccessibleName(/20% across, 20% down/);
    for (const [number, ...keys] of [[2, "Left", "Down"], [3, "Left", "Up"], [4, "Right", "Up"]]) {
      for (const key of keys) await corner(number).press(`Shift+Arrow${key}`);
    }
    await button(page, "Read inside the corners").click();
    await expectGrid(page, P);
  });
});

test("a picture past a limit is refused with the cause", async ({ page }) => {
  await open(page, "#/stuck");
  await choose(page, await screenshot(page, [{}], { side: 60 }));
  await expect(page.getByRole("alert")).toContainText("too small");
  await paste(page, [1, 2, 3]);
  await expect(page.getByRole("alert")).toContainText("cannot open that picture");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(40_000_001)], "large.jpg", { type: "image/jpeg" }));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.getByRole("alert")).toContainText("64 megapixels and 40 MB");
});

test("a shared word result types nothing on the board, and one with its words is reviewed", async ({ page }) => {
  await open(page, "#/wordle/en");
  await paste(page, String(sample("word-paste-on-board.txt")));
  await paste(page, "ab");
  await expect(page.locator("[data-board]")).toHaveText("AB");
  await open(page, "#/wordle/en/review");
  await page.getByLabel("Your guesses, in order").fill(String(sample("word-review-paste.txt")));
  await button(page, "Review").click();
  await expect(page.locator("main")).toContainText(/SLOSH.*Skill/s);
});
