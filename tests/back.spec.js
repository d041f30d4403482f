// Back returns to where the player was.
import { PHONE, button, expect, expectStatus, open, test } from "./support/app.js";
import { backupFile, restore, yearsOfPlay } from "./support/data.js";

test.use(PHONE);

test("from a row far down the history, by the browser and by the arrow", async ({ page }) => {
  await restore(page, backupFile(yearsOfPlay(20, 0)));
  await open(page, "#/");
  await page.getByRole("link", { name: "Statistics" }).tap();
  await page.getByRole("link", { name: "History" }).tap();
  await button(page, "Show more").tap();
  const row = page.locator(".history .row").nth(70);
  for (const goBack of [() => page.goBack(), () => button(page, "Back").tap()]) {
    await row.tap();
    await expectStatus(page, "won");
    await goBack();
    await expect(row).toBeInViewport();
  }
});

test("from an earlier day, to its month in the calendar", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-30T12:00Z");
  await open(page, "#/");
  await button(page, "Earlier days").tap();
  await button(page, "Crowns").tap();
  await button(page, "Previous month").tap();
  await page.getByRole("link", { name: "9 February", exact: true }).tap();
  await expectStatus(page, "ready");
  await page.goBack();
  await expect(page.getByRole("dialog")).toContainText("February 2026");
  await expect(button(page, "Crowns")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("heading", { name: "Deduce" })).toBeVisible();
});
