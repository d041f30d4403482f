import { ANIMATED, PHONE, button, expect, expectStatus, fromMenu, loaded, open, reload, setting, showAdvanced, test } from "./support/app.js";

test.use(ANIMATED);

const heading = (page) => page.getByRole("heading", { level: 1 });

test.describe("Back", () => {
  test("closes an open sheet first, then goes home", async ({ page }) => {
    await open(page, "#/");
    await page.getByRole("link", { name: "Play: Five Letters" }).click();
    await fromMenu(page, "How to play");
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(heading(page)).toHaveText("Five Letters");
    await page.goBack();
    await expect(heading(page)).toHaveText("Deduce");
  });

  test("pressed twice before the browser has moved stays in the app", async ({ page }) => {
    await open(page, "#/stats");
    await page.getByRole("link", { name: "Home" }).evaluate((arrow) => [arrow.click(), arrow.click()]);
    await expect(heading(page)).toHaveText("Deduce");
    await page.getByRole("link", { name: "Settings" }).click();
    await expect(heading(page)).toHaveText("Settings");
  });

  for (const [how, close] of Object.entries({
    "its button": (page) => button(page, "Close").click(),
    Escape: (page) => page.keyboard.press("Escape"),
    "the backdrop": (page) => page.mouse.click(5, 5),
  })) {
    test(`goes home in one step after a sheet was closed by ${how}`, async ({ page }) => {
      await open(page, "#/wordle/en");
      await button(page, "Menu").click();
      await close(page);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await page.goBack();
      await expect(heading(page)).toHaveText("Deduce");
    });
  }

  test("returns to the screen that the player came from, after a reload too, and Forward undoes that", async ({ page }) => {
    await open(page, "#/sudoku/daily");
    await fromMenu(page, "Settings");
    await page.getByRole("link", { name: "All settings" }).click();
    await expect(heading(page)).toHaveText("Settings");
    await reload(page);
    await page.goBack();
    await expect(heading(page)).toHaveText("Sudoku");
    await page.goForward();
    await button(page, "Back").click();
    await expect(page).toHaveURL(/sudoku\/daily$/);
    await page.goBack();
    await expect(heading(page)).toHaveText("Deduce");
  });

  test("returns from an earlier day to today's", async ({ page }) => {
    await page.clock.setFixedTime("2026-06-10T12:00Z");
    await open(page, "#/wordle/en");
    await fromMenu(page, "Earlier days");
    await page.getByRole("link", { name: "3 June", exact: true }).click();
    await expect(page).toHaveURL(/2026-06-03$/);
    await page.goBack();
    await expect(page).toHaveURL(/wordle\/en$/);
  });

  test("is no dead press after a reload with a sheet open", async ({ page }) => {
    await open(page, "#/wordle/en");
    await button(page, "Menu").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await reload(page);
    await page.goBack();
    await expect(heading(page)).toHaveText("Deduce");
  });

  test("leaves the app from home", async ({ page }) => {
    await open(page, "#/settings");
    await page.getByRole("link", { name: "Home" }).click();
    await expect(heading(page)).toHaveText("Deduce");
    await page.goBack();
    await expect(page).toHaveURL("about:blank");
  });
});

test.describe("in a Spanish browser with a dark theme", () => {
  test.use({ locale: "es-MX", colorScheme: "dark", ...PHONE });

  test("the app follows both, until the player chooses", async ({ page }) => {
    await open(page, "#/settings");
    const root = page.locator("html");
    await expect(heading(page)).toHaveText("Ajustes");
    await expect(root).toHaveAttribute("data-theme", "dark");
    await page.emulateMedia({ colorScheme: "light" });
    await expect(root).toHaveAttribute("data-theme", "light");
    await button(page, "Oscuro").tap();
    await button(page, "English").tap();
    await expect(heading(page)).toHaveText("Settings");
    await reload(page);
    await expect(root).toHaveAttribute("lang", "en");
    await expect(root).toHaveAttribute("data-theme", "dark");
  });

  test("the first screen is Spanish before any wasm has arrived", async ({ page }) => {
    await page.route("**/*.wasm", () => undefined);
    await page.goto("./", { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("heading", { name: "Los retos de hoy" })).toBeVisible();
  });
});

test("a game that has begun is continued from home", async ({ page }) => {
  await open(page, "#/wordle/es");
  await page.keyboard.type("mu");
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: "Continue: Five Letters" }).click();
  await expect(page).toHaveURL(/#\/wordle\/es$/);
  await expect(page.locator("[data-board]")).toHaveText("MU");
});

test("language and theme are changed inside a game, which keeps its sheet and its moves", async ({ page }) => {
  await open(page, "#/wordle/en");
  await page.keyboard.type("mu");
  await fromMenu(page, "Settings");
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("button", { name: "Dark" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await sheet.getByRole("button", { name: "Español" }).click();
  await expect(sheet.getByRole("heading")).toHaveText("Ajustes");
  await page.goBack();
  await expect(sheet).toHaveCount(0);
  await expect(heading(page)).toHaveText("Cinco letras");
  await expect(page.locator("[data-board]")).toHaveText("MU");
});

test.describe("under a finger", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  const middleOf = async (control) => {
    await control.scrollIntoViewIfNeeded();
    await control.hover();
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  };

  test("a double tap on Reset data leaves the question open, wherever on the screen it lands", async ({ page }) => {
    await open(page, "#/settings");
    await page.getByRole("switch", { name: "Sounds" }).click();
    const reset = button(page, "Reset data");
    await showAdvanced(page).then(() => reset.click());
    const [x, y] = await middleOf(button(page, "Remove everything"));
    await reload(page).then(() => showAdvanced(page));
    await reset.evaluate((row, y) => Object.assign(row.style, { position: "fixed", left: 0, top: `${y - 24}px`, zIndex: 2 }), y);
    await Promise.all([page.touchscreen.tap(x, y), page.waitForFunction(() => document.querySelector("dialog[open]"))]);
    await page.touchscreen.tap(x, y);
    await button(page, "Cancel").click();
    expect(await setting(page, "sounds")).toBe("on");
  });

  test("each tap on Previous month, in one place, goes back a month", async ({ page }) => {
    await page.clock.setFixedTime("2026-09-10T12:00Z");
    await open(page, "#/");
    await button(page, "Earlier days").tap();
    const spot = await middleOf(button(page, "Previous month"));
    for (const month of ["August", "July", "June", "May", "April", "March", "February"]) {
      await page.touchscreen.tap(...spot);
      await expect(page.locator(".calendar h3")).toHaveText(`${month} 2026`);
    }
  });
});

test("P toggles the music, except where it is a letter", async ({ page }) => {
  await open(page, "#/settings");
  const music = page.getByRole("switch", { name: "Music" });
  await expect(music).not.toBeChecked();
  await expect(page.getByRole("switch", { name: "Sounds" })).not.toBeChecked();
  await page.keyboard.press("p");
  await expect(music).toBeChecked();
  await open(page, "#/wordle/en");
  await page.keyboard.press("p");
  await expect(page.locator("[data-board]")).toHaveText("P");
  expect(await setting(page, "music")).toBe("on");
});

test("a move makes a sound only once sounds are on", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.tones += 1);
  });
  await open(page, "#/wordle/en");
  await page.keyboard.press("a");
  await open(page, "#/settings");
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await page.getByRole("switch", { name: "Sounds" }).click();
  await open(page, "#/wordle/en");
  await page.keyboard.press("b");
  await page.waitForFunction(() => window.tones > 0);
});

for (const [address, reason] of [
  ["#/chess", "no page at this address"],
  ["#/wordle/fr", "no page at this address"],
  ["#/wordle/en/2026-02-30", "not a date"],
  ["#/wordle/en/2025-12-31", "1 January 2026"],
  ["#/wordle/en/2999-01-01", "not come yet"],
  ["#/sudoku/daily/2999-01-01", "not come yet"],
  ["#/minesweeper/daily/2999-01-01", "not come yet"],
  ["#/sudoku?saved=abc", "not saved on this device"],
  ["#/wordle/en?challenge=<img src=x>", "mistyped"],
  [`#/sudoku?puzzle=${"1".repeat(20_000)}`, "too long"],
]) {
  test(`${address.slice(0, 40)} is refused with its cause`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(page.locator("img")).toHaveCount(0);
  });
}

test.describe("when the app cannot start, the page says", () => {
  test("that JavaScript is needed", async ({ browser, site }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(site.url);
    await expect(page.locator("noscript p").first()).toBeVisible();
    expect(await page.locator("body").innerText()).toContain("needs JavaScript");
    await page.close();
  });

  test("that WebAssembly is needed", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  });

  for (const file of ["*.wasm", "boot.js"]) {
    test(`that loading failed, without ${file}`, async ({ page, errors }) => {
      await page.route(`**/${file}`, (route) => route.abort());
      await page.goto("./");
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await page.unrouteAll();
      await button(page, "Reload").click();
      await loaded(page);
      errors.length = 0;
    });
  }

  test("that a word list is missing, and can try again", async ({ page, errors }) => {
    await page.route("**/words/*", (route) => route.abort());
    await page.goto("#/wordle/en");
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expectStatus(page, "ready");
    errors.length = 0;
  });
});

test("the Install button shows the browser's prompt", async ({ page }) => {
  await open(page, "#/");
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install").click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test.describe("on an iPhone", () => {
  test.use({ ...PHONE, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1" });

  test("Install gives instructions, and says how to carry the data across", async ({ page }) => {
    await open(page, "#/");
    await button(page, "Install").tap();
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
    await expect(page.getByRole("dialog")).toContainText("does not see Safari’s data");
    await expect(button(page, "Download a backup")).toBeVisible();
  });
});
