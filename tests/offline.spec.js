import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../scripts/chromium.js";
import { releaseOf } from "../scripts/finish-site.js";
import { splitsOf } from "../scripts/splits.js";
import { serve } from "../scripts/serve.js";
import { GAMES as FOLDERS } from "../scripts/sizes.js";
import { PHONE, SITE, button, expect, expectStatus, loaded, open, readyOffline, reload, test } from "./support/app.js";
import { GAMES, moves } from "./support/games.js";

test.use({ ...PHONE, serviceWorkers: "allow" });

test("after one visit, with the server stopped, every game is won across a reload", async ({ page, site }) => {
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

test("a page that was altered on the way still plays offline", async ({ page, site }) => {
  const altered = readFileSync(join(SITE, "index.html"), "utf8").replace("<body>", "<body><!-- Filtered -->");
  site.intercept = ({ pathname }, response) => pathname.endsWith("/") && response.writeHead(200, { "Content-Type": "text/html" }).end(altered);
  await open(page, "#/");
  await readyOffline(page);
  await site.stop();
  await page.goto("#/sudoku");
  await reload(page);
  await expectStatus(page, "ready");
});

test("every licence opens offline", async ({ page, site, errors }) => {
  await open(page, "#/");
  await readyOffline(page);
  await site.stop();
  for (const name of readdirSync("public/licences")) {
    const response = await page.goto(`licences/${name}`);
    expect(await response.text()).toBe(readFileSync(`public/licences/${name}`, "utf8"));
  }
  const crates = await (await page.goto("licences/crates.txt")).text();
  for (const notice of [/^leptos \S+ \(MIT\)/m, /^talc /m, /^imageproc /m, /Permission is hereby granted/, /Redistributions in binary form/]) expect(crates).toMatch(notice);
  // The browser asks for an icon for each.
  errors.length = 0;
});

test("a browser that is too old is told so, though the app might start", async ({ page }) => {
  await page.addInitScript(() => void (CSS.supports = () => false));
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("too old");
  await expect(page.getByRole("alert")).not.toContainText("connection");
});

test.describe("a game's code", () => {
  test.use({ serviceWorkers: "block" });

  const isSplit = (path) => /(?<!_bg)\.wasm$/.test(path);
  const splitsAskedOf = (site) => site.requests.filter(isSplit).map((path) => path.split("/").at(-1)).sort();

  test("is not fetched by home", async ({ page, site }) => {
    await open(page, "#/");
    expect(splitsAskedOf(site).filter((file) => FOLDERS.some((game) => file.includes(game)))).toEqual([]);
  });

  for (const game of FOLDERS) {
    test(`for ${game} is fetched once, without waiting for the core`, async ({ page, site }) => {
      const needed = splitsOf(SITE)[game].toSorted();
      const core = new Promise((resolve) => page.route("**/deduce-app_bg.wasm", resolve));
      await page.goto(`#/${game}`, { waitUntil: "commit" });
      await expect.poll(() => splitsAskedOf(site)).toEqual(needed);
      await (await core).continue();
      await expectStatus(page, "ready");
      expect(splitsAskedOf(site).filter((file) => needed.includes(file))).toEqual(needed);
    });

    test(`for ${game} brings its own styles`, () => {
      const read = (file) => readFileSync(join(SITE, releaseOf(SITE), file));
      const styles = readFileSync(`src/games/${game}/style.css`);
      expect(read("deduce-app_bg.wasm").includes(styles)).toBe(false);
      expect(splitsOf(SITE)[game].some((file) => read(file).includes(styles))).toBe(true);
    });
  }

  test("loads under any content type", async ({ page, site }) => {
    site.intercept = ({ pathname }, response) =>
      pathname.endsWith(".wasm") && response.end(readFileSync(join(SITE, pathname.slice(new URL(site.url).pathname.length))));
    await open(page, "#/sudoku");
    await expectStatus(page, "ready");
  });

  test("that failed to load is fetched again without a reload", async ({ page, site, errors }) => {
    site.intercept = ({ pathname }, response) => isSplit(pathname) && response.writeHead(503).end();
    await page.goto("#/sudoku");
    await expect(page.getByRole("alert")).toBeVisible();
    site.intercept = undefined;
    await open(page, "#/");
    await open(page, "#/sudoku");
    await expectStatus(page, "ready");
    errors.length = 0;
  });
});
