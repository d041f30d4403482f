// Hints, the review, lessons and drills.
import { expectAccessible } from "../support/access.js";
import { PHONE, button, expect, expectStatus, figure, open, reload, showDetails, skillsOf, test, toast, withSettings } from "../support/app.js";
import { cell, hint, marked, openPuzzle, press, win } from "../support/crowns.js";

const expectDrill = (page, state) => expect(page.locator("main")).toHaveAttribute("data-drill", state);
const onward = (page) => hint(page).locator("footer .accent");

/** Goes to the last frame of the explanation. */
async function readOn(page) {
  const [frame, last] = (await hint(page).locator(".dots").getAttribute("aria-label")).match(/\d+/g);
  for (let next = Number(frame); next < last; next += 1) await onward(page).press("Enter");
}

test("hints alone finish a puzzle, and each counts once", async ({ page }) => {
  await openPuzzle(page);
  let hints = 0;
  for (; !(await page.locator("[data-status=won]").count()); hints += 1) {
    await page.keyboard.press("h");
    await expect(hint(page)).toContainText("Look at");
    if (hints === 0) await reload(page).then(() => expect(hint(page)).toContainText("Look at"));
    while (await hint(page).count()) await page.keyboard.press("h");
  }
  await showDetails(page);
  await expect(figure(page, "Hints")).toHaveText(String(hints));
});

test("a hint's chips point at the board, and Back returns from its lesson", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("Look at region B.");
  await onward(page).click();
  await hint(page).getByRole("img", { name: "row 2" }).hover();
  await expect(page.locator(".pointed")).toHaveCount(7);
  await hint(page).getByRole("link", { name: "Open the lesson" }).click();
  await expect(page).toHaveURL(/#\/crowns\/learn\/region-in-line$/);
  await page.goBack();
  await expect(hint(page)).toContainText("Every cell left in region B is in row 2");
});

test("a wrong crown that clashes with nothing is followed to its dead end, on numbered rows", async ({ page }) => {
  await openPuzzle(page);
  await press(page, 1, 1, "Enter");
  await page.keyboard.press("h");
  await onward(page).press("Enter");
  await expect(hint(page)).toContainText("Suppose that a crown went in");
  await expect(page.locator(".realm text")).toHaveCount(14);
  await readOn(page);
  await button(page, "Previous step").click();
  await expect(hint(page)).toContainText("with no cell for its crown");
  await expect(page.locator(".realm .faded").first()).toBeVisible();
});

test("a hint is never read without the automatic crosses that it rests on", async ({ page }) => {
  await withSettings(page, { "crowns-automatic-crosses": "on" });
  await openPuzzle(page);
  await press(page, 1, 7, "Enter");
  await page.keyboard.press("h");
  await expect(hint(page)).toBeVisible();
  await button(page, "Auto ×").click();
  await expect(hint(page)).toHaveCount(0);
  await expect(marked(page, "cross")).toHaveCount(0);
  await page.keyboard.press("h");
  await expect(marked(page, "cross")).toHaveCount(13);
});

test("a wrong crown that a hint removes at once is a mistake", async ({ page }) => {
  await openPuzzle(page);
  await press(page, 1, 1, "Enter");
  await page.keyboard.press("h");
  await readOn(page);
  await button(page, "Remove it").click();
  await win(page);
  await showDetails(page);
  await expect(figure(page, "Mistakes")).toHaveText("1");
});

test("a hint goes back to before a mistake, which the review then offers as a drill", async ({ page }) => {
  await openPuzzle(page);
  await press(page, 7, 7, "x");
  await press(page, 1, 1, "Enter");
  await press(page, 7, 6, "x");
  await page.keyboard.press("h");
  await readOn(page);
  await expect(cell(page, 1, 1)).toHaveClass(/wrong/);
  await button(page, "Go back to before it").click();
  await expect(marked(page, "cross")).toHaveCount(1);
  await expect(marked(page, "crown")).toHaveCount(0);
  await win(page);
  await button(page, "Review").click();
  await expect(page.locator(".playback")).toContainText("Your next move, in this cell, was a mistake. The simplest step was A region in one line.");
  await expect(page.locator(".replay [data-value=cross]")).toHaveCount(1);
  await button(page, "Try it").click();
  await expectDrill(page, "asking");
  await press(page, 2, 7, "x");
  await expectDrill(page, "right");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the first lesson is played by touch, answers back, and ends in an easy game", async ({ page }) => {
    await open(page, "#/crowns/learn/basics");
    const tap = async (...places) => {
      await expectDrill(page, "asking");
      for (const place of places) await cell(page, Math.floor(place / 10), place % 10).tap();
    };
    await tap(11, 11);
    await expectDrill(page, "wrong");
    await readOn(page);
    await onward(page).tap();
    for (const places of [[22, 22], [21, 23, 24, 25, 12, 32, 42, 52], [11, 13, 31, 33], [14, 14], [35, 35], [51, 51]]) {
      await tap(...places);
      await expectDrill(page, "right");
      await onward(page).tap();
    }
    await expect(page.locator(".subtitle")).toHaveText("6×6 · Easy");
    await expectStatus(page, "ready");
  });

  test("a drill's own marks stay as they are", async ({ page }) => {
    await open(page, "#/crowns/learn/crown-reach/drill");
    await marked(page, "crown").tap();
    await expect(toast(page)).toHaveText("That cell is already decided.");
    await expect(marked(page, "crown")).toHaveCount(1);
  });

  for (const language of ["en", "es"]) {
    test(`every skill has a lesson that fits, and a drill that its own answer gets right (${language})`, async ({ page }) => {
      await withSettings(page, { language });
      const skills = await skillsOf(page, "crowns");
      expect(skills).toHaveLength(10);
      for (const skill of skills) {
        await open(page, `#/crowns/learn/${skill}`);
        await readOn(page);
        await expect(onward(page)).toBeInViewport({ ratio: 1 });
        await open(page, `#/crowns/learn/${skill}/drill`);
        await page.locator(".task .pill").click();
        await readOn(page);
        const found = (name) => page.getByRole("gridcell").evaluateAll((all, name) => all.flatMap((cell, index) => (cell.matches(name) ? [index] : [])), name);
        const [crowns, crosses] = [await found(".found-crown"), await found(".found-cross")];
        await onward(page).press("Enter");
        await expectDrill(page, "asking");
        for (const index of skill === "crown-reach" ? crosses : [crowns[0] ?? crosses[0]]) {
          await page.getByRole("gridcell").nth(index).press(crowns.length ? "Enter" : "x");
        }
        await expectDrill(page, "right");
      }
      await expectAccessible(page);
    });
  }
});

test("a true crown that is double-tapped in a drill for a cross is true by other means", async ({ page }) => {
  await openPuzzle(page);
  await cell(page, 2, 2).dblclick();
  await press(page, 7, 3, "Enter");
  await cell(page, 2, 2).click();
  await win(page);
  await button(page, "Review").click();
  await button(page, "Try it").click();
  await expectDrill(page, "asking");
  await expect(marked(page, "cross")).toHaveCount(0);
  await expect(page.locator(".task")).toContainText("Find a region that fits in one line");
  await cell(page, 1, 7).dblclick({ delay: 60 });
  await expect(page.locator(".task")).toContainText("right, but for another reason");
  await expect(cell(page, 1, 7)).toHaveAttribute("data-value", "");
  await cell(page, 1, 7).click();
  await expectDrill(page, "wrong");
});

test("a mistake is offered before the hints of its game, and each is told from the others", async ({ page }) => {
  await openPuzzle(page);
  for (let hints = 0; hints < 3; hints += 1) {
    await page.keyboard.press("h");
    await expect(hint(page)).toBeVisible();
    while (await hint(page).count()) await page.keyboard.press("h");
  }
  await press(page, 7, 7, "Enter");
  await press(page, 7, 3, "Enter");
  await press(page, 7, 7, "Delete");
  await win(page);
  await open(page, "#/crowns/learn");
  const rows = page.locator(".own-games .row");
  await expect(rows).toHaveText([/move 4.*A mistake/, /move 1.*A hint/, /move 2.*A hint/]);
});
