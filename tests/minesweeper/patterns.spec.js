// Named patterns, and the path that teaches them.
import { PHONE, button, expect, open, test } from "../support/app.js";
import { SKILLS, idOf, openBoard, seen, tap } from "../support/minesweeper.js";

const card = (page) => page.locator("[data-hint]");
const expectDrill = (page, state) => expect(page.locator("main")).toHaveAttribute("data-drill", state);

/** Plays the card to its end, and gives the first cell that it concludes anything of. */
async function readAnswer(page) {
  await expect(card(page)).toBeVisible();
  const [, frames] = (await card(page).locator(".dots").getAttribute("aria-label")).match(/\d+/g);
  let answer;
  for (let frame = 1; frame <= frames; frame += 1) {
    await expect(card(page).locator(".dots")).toHaveAccessibleName(new RegExp(`\\b${frame} `));
    await expect(card(page)).not.toContainText(/[{}]/);
    const chips = await card(page).locator(".chip.cell:not(.supposed)").evaluateAll((all) => all.map((chip) => [chip.className, chip.ariaLabel]));
    answer ??= chips[0];
    if (frame < frames) await button(card(page), "Next").click();
  }
  const [, row, col] = answer[1].match(/row (\d+), column (\d+)/);
  return { cell: [col - 1, row - 1], isMine: answer[0].includes("mine") };
}

test("a hint names its pattern, and leads to the lesson", async ({ page }) => {
  await openBoard(page, idOf(["S..", "...", "*.*", "...", ".*."]));
  await button(page, "Hint").click();
  await expect(card(page).getByRole("heading")).toHaveText("Pattern: 1-2-1");
  await card(page).getByRole("link").click();
  await expect(page).toHaveURL(/learn\/1-2-1$/);
  await expect(card(page)).toContainText("the mines face the 1s");
});

test("the path lists every skill, and a chapter ends with a real board", async ({ page }) => {
  await open(page, "#/minesweeper/learn");
  const rows = page.locator("[data-skill]");
  await expect(rows).toHaveCount(SKILLS.length + 1);
  expect(await rows.evaluateAll((all) => all.map((row) => row.dataset.skill))).toEqual(["basics", ...SKILLS]);
  const chapter = page.locator("details", { has: page.locator("[data-skill=counting]") });
  await chapter.locator("summary").click();
  await chapter.getByText("Play a puzzle that needs this").click();
  await expect(page.locator(".meter").first()).toBeVisible();
  await expect.poll(async () => (await seen(page)).cols).toBe(9);
});

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  for (const skill of ["last-mines", "1-2-1", "2-2-2-corner", "counting-layouts", "guessing"]) {
    test(`a drill of ${skill} is shown, and then answered by touch on a small phone`, async ({ page }) => {
      await open(page, `#/minesweeper/learn/${skill}/drill`);
      await expectDrill(page, "asking");
      await button(page, "Show me").tap();
      const { cell, isMine } = await readAnswer(page);
      await button(card(page), "Your turn").tap();
      if (isMine) await button(page, "Flag").tap();
      await page.locator("[data-board]").tap({ trial: true });
      await tap(page, cell);
      await expectDrill(page, "right");
    });
  }
});
