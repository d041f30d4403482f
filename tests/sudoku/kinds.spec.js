// Sudoku's kinds beyond the classic.
import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/access.js";
import { PHONE, button, expect, expectStatus, levels, open, reload, test, withSettings } from "../support/app.js";
import { restore } from "../support/data.js";
import { followHints } from "../support/sudoku-techniques.js";
import { cell, cells, hint, hintButton, openPuzzle, padKey, press, values } from "../support/sudoku.js";

const IDS = readFileSync("crates/sudoku/tests/solo-ids.txt", "utf8").trim().split("\n");
const idOf = (parameters) => IDS.find((id) => id.startsWith(`${parameters}:`));
/** Its first cages are 18 down column 1, and 15 in the next two cells of row 1. */
const KILLER = idOf("3x3k");

const subtitle = (page) => page.locator(".subtitle");
const kinds = (page) => page.getByRole("group", { name: "Kind of Sudoku" });

async function deal(page, kind, level) {
  await subtitle(page).click();
  await kinds(page).getByRole("button", { name: kind, exact: true }).click();
  await page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${level}`) }).click();
}

test("each kind is dealt by its picture and a level, with a pad of its own digits, and is finished by its hints", async ({ page }) => {
  test.slow();
  await open(page, "#/sudoku");
  await cell(page, 9, 9).click();
  for (const [kind, level, title, side] of [
    ["4×4", "Easy", "4×4", 4],
    ["X", "Hard", "X · Hard", 9],
    ["6×6", "Medium", "6×6 · Medium", 6],
    ["Jigsaw", "Hard", "Jigsaw · Hard", 9],
    ["Killer", "Easy", "Killer · Easy", 9],
  ]) {
    await deal(page, kind, level);
    await expect(subtitle(page)).toContainText(title);
    await expect(cells(page)).toHaveCount(side * side);
    await expect(page.locator(".pad button")).toHaveCount(side + 1);
    await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveClass(/cursor/);
    expect(await followHints(page)).not.toMatch(/Beyond the lessons|[{}]/);
    await expectStatus(page, "won");
  }
  await button(page, "New game").click();
  await expectStatus(page, "ready");
  await expect(subtitle(page)).toContainText("Killer · Easy");
});

test("a small grid keeps to its cells and digits, survives a reload, and has records of its own", async ({ page }) => {
  await withSettings(page, { "sudoku-kind": "4x4", "sudoku-level": "master" });
  await open(page, "#/sudoku");
  await expect(cells(page)).toHaveCount(16);
  await cell(page, 4, 4).focus();
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(cell(page, 4, 4)).toBeFocused();
  await cells(page).nth((await values(page)).indexOf("0")).focus();
  const before = await values(page);
  await page.keyboard.press("5");
  await expect(page.getByText("This grid has only the digits 1 to 4.").first()).toBeVisible();
  await page.keyboard.press("f");
  await reload(page);
  await expect(page.locator("[data-note]").first()).toBeVisible();
  expect(await values(page)).toBe(before);
  await followHints(page);
  await open(page, "#/sudoku?puzzle=" + idOf("3x2"));
  await expect(cells(page)).toHaveCount(36);
  await button(page, "Statistics").click();
  await expect(levels(page)).toHaveText([/^4×4 Won 1 of 1/]);
});

test("a Killer tells a cage's combinations, a selection's sum and a sum that is missed", async ({ page }) => {
  await openPuzzle(page, KILLER);
  const sums = page.locator(".sums");
  await cell(page, 1, 2).click();
  await expect(sums).toContainText("15 in 2 cells: 6+9, 7+8");
  await expect(cell(page, 1, 2)).toHaveAccessibleName("row 1, column 2, empty, cage of 15 with row 1, column 3");
  await page.keyboard.press("9");
  await expect(sums.locator(".reader-only")).toHaveText("6+9");
  await press(page, 1, 3, "5");
  await expect(cell(page, 1, 2)).toHaveClass(/conflict/);
  await expect(sums).toContainText("cannot make 15");
  await page.keyboard.press("u");
  await page.keyboard.press("Control+a");
  await expect(sums).toContainText("These 81 cells add up to 405.");
  await expect(cell(page, 1, 1)).toHaveAttribute("data-tint");
});

test("regions and diagonals are drawn, spoken and enforced", async ({ page }) => {
  await openPuzzle(page, idOf("3x3x"));
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/the falling diagonal, the rising diagonal/);
  await press(page, 1, 1, "3");
  await press(page, 9, 9, "3");
  await expect(cell(page, 1, 1)).toHaveClass(/conflict/);
  const boxes = await page.locator(".nine .thick").getAttribute("d");
  await openPuzzle(page, idOf("9j"));
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/region 1$/);
  await expect(page.locator(".nine .thick")).not.toHaveAttribute("d", boxes);
});

test("a link that cannot be played is refused by name", async ({ page }) => {
  for (const [id, cause] of [
    ["4x4:zzzzzzzzzv", "This is a 16×16 Sudoku"],
    ["3x3xk:zzzc,a,a", "both Killer and X"],
    [KILLER.replace(",18_", ",30_"), "The cage at row 1, column 1 cannot reach its sum"],
    [KILLER.replace(",18_15a", ",18_15_15_"), "Two cages overlap at row 1, column 2"],
  ]) {
    await page.goto(`#/sudoku?puzzle=${id}`);
    await expect(page.locator(".stage")).toContainText(cause);
  }
});

test("the daily 6×6 and the daily Killer are games of their own, on today and on a date", async ({ page }) => {
  await open(page, "#/sudoku");
  await subtitle(page).click();
  await kinds(page).getByRole("button", { name: "6×6" }).click();
  await page.getByRole("link", { name: "Play today’s 6×6" }).click();
  await expect(page).toHaveURL(/daily\?variant=6x6$/);
  await expect(cells(page)).toHaveCount(36);
  await followHints(page);
  await open(page, "#/sudoku/daily");
  await expectStatus(page, "ready");
  await open(page, "#/sudoku/daily/2026-01-04?variant=killer");
  await expect(subtitle(page)).toContainText("Killer · Expert");
  const pinned = readFileSync("crates/sudoku/tests/dailies-of-kinds.txt", "utf8").match(/^2026-01-04 3x3k:.*,(.*)$/m)[1];
  await expect(page.locator(".nine .sum")).toHaveText(pinned.match(/\d+/g));
  await open(page, "#/sudoku/daily?variant=6x6");
  await expectStatus(page, "won");
});

test("the stored sample of each kind opens whole", async ({ page }) => {
  await restore(page, readFileSync("tests/samples/v2-kinds/backup.json", "utf8"));
  await open(page, "#/sudoku/daily/2026-01-01?variant=6x6");
  await expectStatus(page, "won");
  for (const [address, title] of [
    ["#/sudoku/daily/2026-01-01?variant=killer", "Killer · Medium"],
    ["#/sudoku", "Jigsaw · Easy"],
    [`#/sudoku?puzzle=${idOf("2x2")}`, "4×4"],
    [`#/sudoku?puzzle=${idOf("3x3x")}`, "X · Medium"],
  ]) {
    await open(page, address);
    await expect(subtitle(page)).toContainText(title);
    await expectStatus(page, "playing");
    await expect(page.locator("[data-note]").first()).toBeVisible();
  }
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a Killer's sums keep clear of every note, and it is played by touch", async ({ page }) => {
    await openPuzzle(page, KILLER);
    await button(page, "Fill notes").tap();
    await expect(page.locator("[data-note]")).toHaveCount(729);
    const collisions = await page.locator(".nine .sum").evaluateAll((sums) =>
      sums.filter((sum) => [...sum.parentElement.querySelectorAll("i")].some((note) => note.getBoundingClientRect().top < sum.getBoundingClientRect().bottom)).length,
    );
    expect(collisions).toBe(0);
    await cell(page, 1, 2).tap();
    await padKey(page, 9).tap();
    await expect(cell(page, 1, 2)).toHaveAttribute("data-value", "9");
    await expectAccessible(page);
  });

  test("the rule of 45 shows its sums on the board, a sentence at a time", async ({ page }) => {
    await open(page, "#/sudoku/learn/rule-of-45");
    const reach = (text) => expect(async () => {
      if (!text.test(await hint(page).textContent())) await hint(page).locator("footer .accent").tap();
      expect(await hint(page).textContent()).toMatch(text);
    }).toPass({ intervals: [20] });
    await reach(/The digits 1 to 9 add up to 45/);
    await expect(page.locator(".nine .total")).toHaveText("45");
    await reach(/The marked cages? makes?/);
    const total = (await hint(page).locator("p").textContent()).match(/(\d+)\.$/)[1];
    const shown = await page.locator(".summed > .sum").allTextContents();
    expect(shown.reduce((sum, each) => sum + Number(each), 0)).toBe(Number(total));
    await openPuzzle(page, KILLER);
    await hintButton(page).tap();
    await expect(hint(page)).toContainText("Look at the cage of");
  });
});
