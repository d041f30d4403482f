// Two releases, served in turn at one address with the headers of GitHub Pages.
import { cpSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { releaseOf, seal, unseal } from "../scripts/finish-site.js";
import { serve } from "../scripts/serve.js";
import { SITE, button, expect, expectStatus, loaded, open, readyOffline, reload, setHidden, test } from "./support/app.js";
import { guess } from "./support/wordle.js";

/** The same build with one more file, which gives every file a new address. */
let NEXT;
test.beforeAll(() => {
  NEXT = mkdtempSync(join(tmpdir(), "deduce-"));
  cpSync(SITE, NEXT, { recursive: true });
  unseal(NEXT);
  writeFileSync(join(NEXT, "next.txt"), "next");
  seal(NEXT, true);
});
test.afterAll(() => rmSync(NEXT, { recursive: true }));

const running = (page) => page.locator("html").getAttribute("data-release");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const offer = (page) => button(page, "Update");

/** The releases whose files the page has loaded. */
const releasesUsed = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\w+/) ?? []))]);

/** Looks for a new release, and waits until its installation has failed. */
async function failedUpdate(page) {
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const failed = new Promise((resolve) =>
      registration.addEventListener("updatefound", () =>
        registration.installing.addEventListener("statechange", ({ target }) => target.state === "redundant" && resolve()),
      ),
    );
    await registration.update();
    await failed;
  });
}

test.use({ serviceWorkers: "allow" });

test.beforeEach(async ({ page }) => {
  await open(page, "#/");
  await readyOffline(page);
  await page.evaluate(async () => (await caches.open("neighbour")).put("/theirs", new Response("kept")));
});

test("a new release is offered, reloads nothing by itself, and keeps the game", async ({ page, site }) => {
  await open(page, "#/wordle/en");
  await guess(page, "clubs");
  await page.evaluate(() => (window.sameLoad = true));
  site.folder = NEXT;
  await setHidden(page, false);
  await expect(offer(page)).toBeVisible();
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);

  await reload(page);
  await expect(offer(page)).toBeVisible();
  expect(await releasesUsed(page)).toEqual([releaseOf(SITE)]);

  await site.stop();
  await Promise.all([page.waitForEvent("load"), offer(page).click()]);
  await expectStatus(page, "playing");
  await expect(page.locator("[data-board]")).toHaveText("CLUBS");
  expect(await releasesUsed(page)).toEqual([releaseOf(NEXT)]);
  await expect.poll(() => cacheNames(page)).toEqual(["neighbour", `deduce /a/b/ ${releaseOf(NEXT)}`]);
  expect(await running(page)).toBe(releaseOf(NEXT));
  await expect(offer(page)).toHaveCount(0);
});

test("a tab that stays on the old release keeps getting that release's files", async ({ page, context, site }) => {
  site.folder = NEXT;
  const other = await context.newPage();
  await open(other, "#/");
  await Promise.all([other.waitForEvent("load"), offer(other).click()]);
  await readyOffline(other);
  expect(await running(other)).toBe(releaseOf(NEXT));

  await open(page, "#/wordle/es");
  await button(page, "Hint").click();
  await expect(page.getByRole("region", { name: "Hint" })).toBeVisible();
  expect(await releasesUsed(page)).toEqual([releaseOf(SITE)]);
  await expect(offer(page)).toBeVisible();
});

test("a broken download leaves the old release working", async ({ page, site, errors }, info) => {
  site.folder = info.outputPath("broken");
  cpSync(NEXT, site.folder, { recursive: true });
  truncateSync(join(site.folder, releaseOf(NEXT), "words/es.json"), 1000);
  await failedUpdate(page);
  await site.stop();
  await open(page, "#/wordle/es");
  await reload(page);
  await expectStatus(page, "ready");
  await expect(offer(page)).toHaveCount(0);
  expect(await cacheNames(page)).toEqual([`deduce /a/b/ ${releaseOf(SITE)}`, "neighbour"]);
  errors.length = 0;
});

test("a cache that a neighbour deleted is filled again", async ({ page, site }) => {
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await reload(page);
  await readyOffline(page);
  await site.stop();
  await page.goto("#/wordle/es");
  await reload(page);
  await expectStatus(page, "ready");
});

test("a deleted cache and a new release together mix no files", async ({ page, context, site, errors }) => {
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.folder = NEXT;
  await page.reload();
  await loaded(page);
  expect(await releasesUsed(page)).toEqual([releaseOf(NEXT)]);
  await readyOffline(page);
  await expect(offer(page)).toHaveCount(0);
  errors.length = 0;
});

test("a page of another release is never kept as this one's", async ({ page, site, errors }, info) => {
  site.folder = info.outputPath("half-deployed");
  cpSync(NEXT, site.folder, { recursive: true });
  cpSync(join(SITE, "index.html"), join(site.folder, "index.html"));
  await failedUpdate(page);
  expect(await cacheNames(page)).toEqual([`deduce /a/b/ ${releaseOf(SITE)}`, "neighbour"]);
  errors.length = 0;
});

test.describe("when the site has moved", () => {
  let elsewhere;
  test.beforeEach(async () => (elsewhere = await serve(SITE)));
  test.afterEach(() => elsewhere.stop());

  /** Answers the requests that `moves` picks with a 301 to the same file at the new address. */
  function redirect(site, { cors, moves = () => true }) {
    const headers = cors ? { "Access-Control-Allow-Origin": "*" } : {};
    elsewhere.intercept = (_, response) => response.setHeaders(new Headers(headers));
    site.intercept = ({ pathname, search }, response) => {
      const path = pathname.slice(new URL(site.url).pathname.length);
      if (moves(path)) response.writeHead(301, { ...headers, Location: elsewhere.url + path + search }).end();
    };
  }

  /** Takes the app's place as the listener, and gives the address that comes with "moved". */
  const reportedAddress = (page) =>
    page.evaluate(() => new Promise((resolve) => window.deduce.watchUpdates((news, address) => news === "moved" && resolve(address))));

  for (const [what, moves] of [["every file", undefined], ["the page", (path) => !path], ["the service worker", (path) => path === "sw.js"]]) {
    test(`a redirect of ${what} reports the new address, and the old one still plays`, async ({ page, site, errors }) => {
      redirect(site, { cors: true, moves });
      await reload(page);
      expect(await reportedAddress(page)).toBe(elsewhere.url);
      await open(page, "#/wordle/en");
      await expectStatus(page, "ready");
      errors.length = 0;
    });
  }

  test("a host that hides the new address gives one that leads there", async ({ page, site, errors }) => {
    redirect(site, { cors: false });
    await reload(page);
    await page.goto(await reportedAddress(page));
    await loaded(page);
    expect(page.url().startsWith(elsewhere.url)).toBe(true);
    errors.length = 0;
  });
});
