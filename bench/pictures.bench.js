// The reader of pictures: screenshots in styles that it was not tuned on, its time and its size.
// `node bench/pictures.bench.js tuning` reads the styles that it was tuned on instead.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { listFiles } from "../scripts/finish-site.js";
import { sizeOf } from "../scripts/sizes.js";
import { deduce, ownBoards, screenshots } from "./screenshots.js";
import { PHONE, median, report, session } from "./support.js";

const SITE = process.env.DEDUCE_SITE ?? "dist";
const EACH_STYLE = 15;

function scan(game, file) {
  try {
    return JSON.parse(deduce(game, "scan", file)()[0]);
  } catch {
    return { refused: true, unsure: [] };
  }
}

/** The rows of a report on some screenshots. */
function accuracy(name, taken) {
  const wrong = taken.flatMap(({ game, file, holds }) => {
    const { unsure, ...read } = scan(game, file);
    if (isDeepStrictEqual(read, holds)) return [];
    console.error(`Misread: ${file}`);
    return [{ isSilent: !read.refused && unsure.length === 0 }];
  });
  return [
    [`${name}: misread, of ${taken.length}`, (100 * wrong.length) / taken.length, "%", 1],
    [`${name}: misread with no cell marked`, wrong.filter(({ isSilent }) => isSilent).length, "", 0],
  ];
}

/** A screenshot as a JPEG of 4,000 × 3,000: askew, half in shadow and grainy. */
async function photograph(page, file) {
  const url = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const context = canvas.getContext("2d");
    context.setTransform(0.99, 0.08, -0.1, 0.97, 900, -600);
    context.drawImage(picture, 0, 0, 2400, (2400 * picture.height) / picture.width);
    const pixels = context.getImageData(0, 0, 4000, 3000);
    for (let at = 0; at < pixels.data.length; at += 1) {
      pixels.data[at] = at % 4 === 3 ? 255 : pixels.data[at] * (0.9 - (at % 16_000) / 40_000) + Math.random() * 14;
    }
    context.putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.9);
  }, [...readFileSync(file)]);
  return Buffer.from(url.split(",")[1], "base64");
}

/** The milliseconds from choosing a photo until what was read shows, with the worker's start. */
async function timeReading(browser, url, buffer) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(`${url}#/stuck`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: /^Choose a picture/ }).click()]);
  const start = performance.now();
  await chooser.setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await page.locator("[role=gridcell].given").first().waitFor();
  const time = performance.now() - start;
  return page.close().then(() => time);
}

await session(async (browser, url) => {
  const folder = mkdtempSync(`${tmpdir()}/deduce-pictures-`);
  const drawn = await screenshots(browser, process.argv[2] ?? "heldOut", EACH_STYLE, folder);
  const own = await ownBoards(browser, url, folder);
  const of = (game) => drawn.filter((it) => it.game === game);
  const photo = await photograph(await browser.newPage(), own[0].file);
  const times = [];
  for (let run = 0; run < 5; run += 1) times.push(await timeReading(browser, url, photo));
  const files = listFiles(SITE).filter((path) => path.includes("vision-worker"));
  report("Pictures", [
    ...accuracy("Screenshots of Sudoku", of("sudoku")),
    ...accuracy("Screenshots of Crowns", of("crowns")),
    ...accuracy("Deduce's own boards", own),
    ["A 12-megapixel photo, median", median(times), "ms", 1500],
    ["The reader, gzipped", files.reduce((sum, path) => sum + sizeOf(SITE, path), 0) / 1000, "KB", 300],
  ]);
  rmSync(folder, { recursive: true });
});
