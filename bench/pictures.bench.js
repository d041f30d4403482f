// The reader of pictures: screenshots in styles that it was not tuned on, and its size.
// `node bench/pictures.bench.js tuning` reads the styles that it was tuned on instead.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { listFiles } from "../scripts/finish-site.js";
import { sizeOf } from "../scripts/sizes.js";
import { deduce, ownBoards, screenshots } from "./screenshots.js";
import { report, session } from "./support.js";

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

await session(async (browser, url) => {
  const folder = mkdtempSync(`${tmpdir()}/deduce-pictures-`);
  const drawn = await screenshots(browser, process.argv[2] ?? "heldOut", EACH_STYLE, folder);
  const own = await ownBoards(browser, url, folder);
  const of = (game) => drawn.filter((it) => it.game === game);
  const files = listFiles(SITE).filter((path) => path.includes("vision-worker"));
  report("Pictures", [
    ...accuracy("Screenshots of Sudoku", of("sudoku")),
    ...accuracy("Screenshots of Crowns", of("crowns")),
    ...accuracy("Deduce's own boards", own),
    ["The reader, gzipped", files.reduce((sum, path) => sum + sizeOf(SITE, path), 0) / 1000, "KB", 300],
  ]);
  rmSync(folder, { recursive: true });
});
