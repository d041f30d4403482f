import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";
import { PHONE, SITE, button, expect, expectStatus, loaded, open, readyOffline, reload, test } from "./support/app.js";
import { GAMES, moves } from "./support/games.js";

test.use({ ...PHONE, serviceWorkers: "allow" });

test("after one visit, with the server stopped, all four games are won across a reload", async ({ page, site }) => {
  await open(page, "#/");
  await readyOffline(page);
  await site.stop();
  for (const game of GAMES) {
    await open(page, game.address);
    await game.advance(page);
    await expectStatus(page, "playing");
    const before = await moves(page);
    await reload(page);
    await expectStatus(page, "playing");
    expect(await moves(page)).toEqual(before);
    await game.win(page);
    await expectStatus(page, "won");
  }
});

test("offline, the other language and every daily start, from any form of the site's address", async ({ page, site }) => {
  await open(page, "#/");
  await readyOffline(page);
  await site.stop();
  await open(page, "index.html#/settings");
  await button(page, "Español").tap();
  await expect(page.getByRole("heading", { name: "Ajustes" })).toBeVisible();
  for (const game of GAMES) {
    await open(page, `./?from=friend${game.daily}`);
    await expectStatus(page, "ready");
    await expect(button(page, "Menú")).toBeVisible();
  }
});

test("the same build installs from the root and from a sub-path", async ({ playwright, site }) => {
  // Chromium installs nothing from a private window, so this needs a profile.
  const profile = mkdtempSync(join(tmpdir(), "deduce-"));
  const context = await playwright.chromium.launchPersistentContext(profile, { ...launchOptions, serviceWorkers: "allow" });
  const root = await serve(SITE);
  for (const { url } of [root, site]) {
    const page = await context.newPage();
    await page.goto(url);
    await loaded(page);
    await readyOffline(page);
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { icons, screenshots } = JSON.parse(data);
    for (const { src, sizes } of [...icons, ...screenshots]) {
      const png = await (await page.request.get(url + src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    expect(await page.evaluate(() => caches.match("screenshots/home.png"))).toBeUndefined();
  }
  await Promise.all([context.close(), root.stop()]);
  rmSync(profile, { recursive: true });
});

test("the page's policy refuses any script that is not ours", async ({ page, errors }) => {
  await open(page, "#/");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'self';/);
  expect(policy).not.toMatch(/unsafe-inline|'unsafe-eval|https?:|\*|data:/);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => errors.join()).toContain("Content Security Policy");
  errors.length = 0;
});
