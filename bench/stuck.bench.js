// A 12-megapixel photo, from being chosen to being shown as a grid.
import { PHONE, median, report, session } from "./support.js";

const CLUES = "060050030000306000007000400030000060014020790700000001000000000900147005051609870";
const RUNS = 5;

/**
 * Draws a grid at a slant on grainy paper under a shadow, as a camera's JPEG of 4000 by 3000.
 * @param {string} clues
 * @returns {Promise<void>}
 */
async function takePhoto(clues) {
  const canvas = new OffscreenCanvas(4000, 3000);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const light = context.createLinearGradient(0, 0, 4000, 3000);
  light.addColorStop(0, "#ebe6da");
  light.addColorStop(1, "#8f8a80");
  context.fillStyle = light;
  context.fillRect(0, 0, 4000, 3000);
  context.setTransform(1, 0.07, -0.1, 0.96, 1050, 330);
  Object.assign(context, { fillStyle: "#222", font: "170px sans-serif", textAlign: "center", textBaseline: "middle" });
  for (let line = 0; line <= 9; line += 1) {
    context.fillRect(line * 250, 0, line % 3 ? 6 : 16, 2266);
    context.fillRect(0, line * 250, 2266, line % 3 ? 6 : 16);
  }
  [...clues].forEach((clue, at) => context.fillText(clue.replace("0", ""), (at % 9) * 250 + 130, Math.floor(at / 9) * 250 + 140));
  const pixels = context.getImageData(0, 0, 4000, 3000);
  for (let at = 0, seed = 1; at < pixels.data.length; at += 1) {
    if (at % 4 < 3) pixels.data[at] += ((seed = (seed * 75) % 65_537) % 25) - 12;
  }
  context.putImageData(pixels, 0, 0);
  Object.assign(window, { photo: await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 }) });
}

/** Drops the photo, and gives the milliseconds until its grid shows. @returns {Promise<number>} */
async function timeReading() {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Reflect.get(window, "photo")], "photo.jpg", { type: "image/jpeg" }));
  const start = performance.now();
  document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  while (!document.querySelector(".original, [role=alert]")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

await session(async (browser, url) => {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(`${url}#/stuck`);
  await page.evaluate(takePhoto, CLUES);
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    await page.locator(".stuck").waitFor();
    times.push(await page.evaluate(timeReading));
    const read = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.dataset.value || "0").join(""));
    if (read !== CLUES) throw new Error(`The photo was read as "${read}".`);
    await page.goBack();
  }
  const megabytes = await page.evaluate(() => Reflect.get(window, "photo").size / 1e6);
  report(`A drawn photo of 12 megapixels and ${megabytes.toFixed(1)} MB, decoded, read and shown`, [
    ["The first, which loads the reader", times[0], "ms", 1500],
    [`Median of ${RUNS}`, median(times), "ms", 1500],
  ]);
});
