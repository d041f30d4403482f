import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A shared runner can stall. A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    timezoneId: "UTC",
    // Animations cost a sixth of the time. The tests in which they can matter ask for them.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    // The tests of offline play and updates allow it.
    serviceWorkers: "block",
  },
});
