// The first lesson, and drills from the player's own games.
import { PHONE, button, expect, expectStatus, open, test, withSettings } from "../support/app.js";
import { SMALL, chipsOf, cursor, idOf, lose, lossCard, openBoard, press, tap } from "../support/minesweeper.js";

const expectDrill = (page, state) => expect(page.locator("main")).toHaveAttribute("data-drill", state);

/** Each step's task, and its answer. */
const STEPS = [
  ["your first dig is always safe", [0, 0], "dig"],
  ["A number counts the mines", [2, 2], "flag"],
  ["already has its mine", [3, 2], "dig"],
  ["touches two mines", [4, 2], "flag"],
  ["has both its flags", [3, 2], "dig"],
  ["Now win", [2, 4], "flag"],
];

async function takeLesson(page, answer) {
  await open(page, "#/minesweeper/learn/basics");
  for (const [step, [task, cell, action]] of STEPS.entries()) {
    await expect(page.locator(".task")).toContainText(task);
    await expectDrill(page, "asking");
    await answer(cell, action);
    await expectDrill(page, "right");
    await button(page, step + 1 < STEPS.length ? "Next" : "Play an easy game").click();
  }
  await expect(page.locator(".subtitle")).toHaveText(/^Easy · Simple/);
  await expectStatus(page, "ready");
  await page.goBack();
  await expect(page.locator("[data-skill=basics]")).toHaveAttribute("data-learnt");
}

test("the first lesson is played by keys, and ends in an easy game", ({ page }) =>
  takeLesson(page, (cell, action) => press(page, cell, action === "flag" ? "f" : "Enter")));

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the first lesson is played by touch on a small phone, whatever the settings", async ({ page }) => {
    await withSettings(page, { "minesweeper-flagging": "on", "minesweeper-check": "on" });
    await takeLesson(page, async (cell, action) => {
      if (action === "flag") await button(page, "Flag").tap();
      await page.locator("[data-board]").tap({ trial: true });
      await tap(page, cell);
    });
  });
});

test("a fatal move comes back as a drill, which says why it was wrong", async ({ page }) => {
  await openBoard(page, SMALL);
  await press(page, [3, 0], "Enter");
  await expect(lossCard(page)).toContainText("had to be a mine");
  await open(page, "#/minesweeper/learn");
  await button(page, /^Try it/).click();
  await expectDrill(page, "asking");
  await press(page, [3, 0], "Enter");
  await expectDrill(page, "wrong");
  while (await button(page, "Next").isVisible()) await button(page, "Next").click();
  await button(page, "Try again").click();
  await expectDrill(page, "asking");
  await press(page, [3, 0], "f");
  await expectDrill(page, "right");
});

test("Flag stays chosen from one drill to the next, and a wrong dig is named as that", async ({ page }) => {
  await open(page, "#/minesweeper/learn/all-mines/drill");
  await expectDrill(page, "asking");
  await button(page, "Flag").click();
  await button(page, "Show me").click();
  await button(page, "Next").click();
  const mine = (await chipsOf(page.locator("[data-hint]"))).at(-1);
  await button(page, "Your turn").click();
  await press(page, mine, "Enter");
  await expect(page.locator("[data-drill=wrong] [data-hint]")).toContainText("flag it instead of digging it");
  while (await button(page, "Next").isVisible()) await button(page, "Next").click();
  await button(page, "Try again").click();
  await press(page, mine, "f");
  await expectDrill(page, "right");
  await button(page, "Next").click();
  await expectDrill(page, "asking");
  await expect(button(page, "Flag")).toHaveAttribute("aria-pressed", "true");
});

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("a drill from a large game of the player's own has its place at playing size", async ({ page }) => {
    await openBoard(page, idOf(Array.from({ length: 16 }, (_, row) => ({ 0: "S", 2: "..*", 8: "*".repeat(30) })[row]?.padEnd(30, ".") ?? ".".repeat(30))));
    const playing = (await cursor(page).boundingBox()).width;
    await lose(page);
    await open(page, "#/minesweeper/learn");
    await button(page, /^Try it/).tap();
    await expectDrill(page, "asking");
    await expect.poll(async () => (await cursor(page).boundingBox()).width).toBe(playing);
    await expect(cursor(page)).toBeInViewport();
  });
});
