// A smoke test of each game in Firefox and in WebKit, through their WebDriver servers.
import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { Builder, By, Key } from "selenium-webdriver";
import { onPath } from "../scripts/chromium.js";
import { expect, test } from "./support/app.js";

const BROWSERS = {
  Firefox: {
    needs: [onPath("geckodriver"), onPath("firefox-esr", "firefox")],
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", 0],
    capabilities: ([, binary]) => ({ browserName: "firefox", "moz:firefoxOptions": { binary, args: ["-headless"] } }),
  },
  WebKit: {
    needs: [onPath("WebKitWebDriver"), onPath("xvfb-run")],
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
};

const freePort = () =>
  new Promise((resolve) => {
    const probe = createServer().listen(0, "127.0.0.1", () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });

async function playEachGame(driver, url) {
  const inPage = (script) => driver.executeScript(script);
  const status = (wanted) =>
    expect.poll(() => inPage("return document.querySelector('.view > main')?.dataset.status")).toBe(wanted);
  const press = (...keys) => driver.actions().sendKeys(...keys).perform();
  const start = async (address) => {
    await driver.get(url + address);
    await status("ready");
  };
  const resumesWithAHint = async () => {
    await status("playing");
    await driver.navigate().refresh();
    await status("playing");
    await driver.findElement(By.xpath("//button[normalize-space()='Hint']")).click();
    await expect.poll(() => inPage("return document.querySelector('section.hint')?.textContent ?? ''")).toMatch(/\w/);
  };

  await start("#/minesweeper");
  await press(Key.ENTER);
  await resumesWithAHint();

  await start("#/sudoku");
  await driver.findElement(By.css("[role=gridcell][data-value='']")).click();
  await press("5");
  await resumesWithAHint();

  await start("#/wordle/en");
  await press("jumps", Key.ENTER);
  await resumesWithAHint();
  const { puzzle } = await inPage("return JSON.parse(localStorage['deduce:save:wordle-en/' + new Date().toLocaleDateString('sv')])");
  await press(puzzle.slice(3), Key.ENTER);
  await status("won");

  await driver.findElement(By.css("a[aria-label=Home]")).click();
  await expect.poll(() => inPage("return document.body.innerText")).toContain("Ready to play offline");
}

for (const [name, { needs, command, capabilities }] of Object.entries(BROWSERS)) {
  test(`each game plays in ${name}`, async ({ site }) => {
    test.skip(needs.includes(undefined), `${name} or its driver is not installed`);
    test.slow();
    const port = await freePort();
    const [program, ...words] = command(port);
    const server = spawn(program, words.map(String), { detached: true, stdio: "ignore", env: { ...process.env, LANG: "en_US.UTF-8" } });
    try {
      const address = `http://127.0.0.1:${port}`;
      await expect.poll(() => fetch(`${address}/status`).then(({ ok }) => ok, () => false)).toBe(true);
      const driver = await new Builder().usingServer(address).withCapabilities(capabilities(needs)).build();
      await playEachGame(driver, site.url).finally(() => driver.quit());
    } finally {
      process.kill(-server.pid);
    }
  });
}
