// Draws the PNG icons and the favicon from public/icons/icon.svg.
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const rounded = readFileSync("public/icons/icon.svg", "utf8");
/** Launchers cut their own shape, so these fill the square and keep a margin around the tiles. */
/** @type {(margin: number) => string} */
const filled = (margin) =>
  rounded
    .replace('viewBox="0 0 64 64"', `viewBox="${-margin} ${-margin} ${64 + 2 * margin} ${64 + 2 * margin}"`)
    .replace('width="64" height="64" rx="14"', 'x="-32" y="-32" width="128" height="128"');

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();

/** @type {(svg: string, side: number) => Promise<Buffer>} */
async function draw(svg, side) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  return page.screenshot({ omitBackground: true });
}

writeFileSync("public/icons/icon-192.png", await draw(rounded, 192));
writeFileSync("public/icons/icon-512.png", await draw(rounded, 512));
writeFileSync("public/icons/maskable-512.png", await draw(filled(6), 512));
writeFileSync("public/icons/apple-touch-icon.png", await draw(filled(0), 180));

// An .ico file of one 32×32 PNG: a header, the picture's length and offset, and the picture.
const favicon = await draw(rounded, 32);
const header = Buffer.from([0, 0, 1, 0, 1, 0, 32, 32, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
header.writeUInt32LE(favicon.length, 14);
writeFileSync("public/favicon.ico", Buffer.concat([header, favicon]));
await browser.close();
