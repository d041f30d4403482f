// Finds Chromium for tests, benchmarks and pictures: $CHROMIUM, else on PATH.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {(...names: string[]) => string | undefined} */
export const onPath = (...names) =>
  names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(existsSync);

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    onPath("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser") ??
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"].find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exitCode = launchOptions.executablePath ? 0 : 1;
