// Players in browsers of their own, and the messages that they send each other.
import { expect, button } from "./app.js";
import { otherDevice } from "./data.js";

/** Another player's page at a time, which fails the test as the first would on an error. */
export async function friendOf(page, errors, time, options = {}) {
  const friend = await otherDevice(page, options);
  friend.on("pageerror", (error) => errors.push(error.stack));
  friend.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await friend.clock.install({ time });
  return friend;
}

/** The message that a button shares. */
export async function messageOf(page, name = "Share") {
  await page.evaluate(() => {
    window.message = undefined;
    delete Navigator.prototype.share;
    navigator.clipboard.writeText = async (text) => void (window.message = text);
  });
  await button(page, name).click();
  await expect.poll(() => page.evaluate(() => window.message)).toBeDefined();
  return page.evaluate(() => window.message);
}

/** The address on a message's last line. */
export const addressIn = (message) => new URL(message.split("\n").at(-1)).hash;

export const rival = (page) => page.locator("[data-rival]");
export const comparison = (page) => page.locator(".comparison");
